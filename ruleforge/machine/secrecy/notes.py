"""The notes that samples need, for a game on the interpreter.

Play takes none, so that it costs nothing. When they are wanted, the moves made since they were
last worked out are played again by the blocks that do take them.
"""

from dataclasses import replace
from weakref import WeakKeyDictionary

from ruleforge.machine.code import Code
from ruleforge.machine.execute import steps
from ruleforge.machine.run import Checkpoint, Run


class NotingCode(Code):
    """A program that takes notes, in cells that follow its own, with its statements for samples."""

    def __init__(self, plain: Code) -> None:
        program = plain.program
        assert program.study, "only a compiled game can be sampled"
        self.secrecy = secrecy = program.study(program)
        self.first_note = sum(var.size for var in program.state)
        self.blank = [var.initial for var in secrecy.notes for _ in range(var.size)]
        state = (*program.state, *secrecy.notes)
        super().__init__(replace(program, blocks=secrecy.blocks, state=state))
        self.unknown, self.unseen = map(self.layout.slot, (secrecy.unknown, secrecy.unseen))
        self.redraws = {at: steps(body, self.layout) for at, body in secrecy.redraws.items()}
        self.focus = steps(secrecy.clues.focus if secrecy.clues else (), self.layout)

    def adopt(self, run: Run, notes: list[int]) -> Run:
        """A copy of a game, which this code plays."""
        twin = run.copy_for(self)
        twin.table.cells[self.first_note :] = notes or self.blank
        return twin


_noting: "WeakKeyDictionary[Code, NotingCode]" = WeakKeyDictionary()


def noting_code(code: Code) -> NotingCode:
    if code not in _noting:
        _noting[code] = NotingCode(code)
    return _noting[code]


def notes_of(run: Run) -> list[int]:
    """The cells of all the notes, in order."""
    noting = noting_code(run.code)
    if not noting.blank or run.failure:
        return noting.blank
    unread = run.history.since_checkpoint()
    start = unread[0].checkpoint
    assert start
    if start.run is None:
        again = Run(noting, start.seed, start.stacked)
    else:
        again = noting.adopt(start.run, start.notes)
    made, notes = start.made, start.notes
    for history in unread:
        moves = history.moves[made:]
        for move in moves:
            again.make(*move)
        again.table.log.clear()
        kept, notes = again.copy_for(run.code), again.table.cells[noting.first_note :]
        del kept.table.cells[noting.first_note :]
        history.checkpoint, history.earlier = Checkpoint(kept, notes, made + len(moves)), None
        made = 0
    return notes
