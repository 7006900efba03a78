"""What a batch of games gives, in the form that both engines share, and the interpreter's batch.

A batch is a flat array of 64-bit numbers with one row for each game. A row starts with the
columns named here. Each seat's score follows, then the count for each of `Program.tallies`,
and then any gauges. A game that ended in an error has zeros in all but the first column.
"""

from array import array
from collections.abc import Callable, Iterator, Sequence

from ruleforge.machine import rng
from ruleforge.machine.code import Code
from ruleforge.machine.errors import RuleError
from ruleforge.machine.gauges import Gauged
from ruleforge.machine.program import Program
from ruleforge.machine.run import Run

ENDINGS = ("finished", "endless", "unfinished", "error")

ENDED = 0  # an index into ENDINGS
MOVES = 1
CHOICES = 2  # the number of legal moves, summed over the moves made
REAL_CHOICES = 3  # moves that were made when there was more than one
WINNERS = 4  # a set of seats
SCORES = 5

Policy = Callable[[Run, int], tuple[int, int]]
"""Gives a waiting seat's offer and argument."""


def row_length(program: Program) -> int:
    return SCORES + program.players + len(program.tallies)


class Gauging:
    """The interpreter's way to play a `Gauged` program."""

    def __init__(self, gauged: Gauged) -> None:
        self.gauged, self.code = gauged, Code(gauged.program)
        self.moves = self.code.layout.cells[gauged.moves]
        self.real_choices = self.code.layout.cells[gauged.real_choices]
        self.code.in_position -= gauged.cells

    def readings(self, run: Run) -> Iterator[int]:
        for var in self.gauged.listed:
            for cell in run.read(var):
                if var.type.many:
                    yield from array("q", cell.to_bytes(8 * self.gauged.words(var), "little"))
                else:
                    yield int(cell)


def play_batch(
    code: Code,
    policies: Sequence[Policy],
    seed: int,
    games: range,
    max_moves: int,
    gauging: Gauging | None = None,
) -> "array[int]":
    """Plays the games with these numbers. Of several waiting seats, the lowest moves first."""
    rows = array("q")
    length = row_length(code.program) + (gauging.gauged.width if gauging else 0)
    for index in games:
        try:
            rows.extend(play_game(code, policies, rng.game_seed(seed, index), max_moves, gauging))
        except RuleError:
            rows.extend([ENDINGS.index("error")] + [0] * (length - 1))
    return rows


def play_game(
    plain: Code, policies: Sequence[Policy], seed: int, max_moves: int, gauging: Gauging | None
) -> list[int]:
    """Its row. Raises RuleError if a rule fails. To a bot, it is a run of the `plain` code."""
    choices = real = 0
    code = gauging.code if gauging else plain
    run = Run(code, seed, (), max_moves)
    run.table.scratch += [0] * len(plain.layout.scratch)
    while run.result is None:
        seat = next(iter(run.legal))
        count = sum(map(int.bit_count, run.legal[seat]))
        choices += count
        real += count > 1
        run.code = plain
        offer, argument = policies[seat](run, seat)
        run.code = code
        if gauging:
            cells = run.table.cells
            cells[gauging.moves], cells[gauging.real_choices] = run.moves_made + 1, real
        run.make(seat, offer, argument)
    winners = sum(1 << seat for seat in run.result.winners)
    head = [ENDINGS.index(run.result.ended), run.moves_made, choices, real, winners]
    return [
        *head,
        *run.result.scores,
        *run.table.tally,
        *(gauging.readings(run) if gauging else ()),
    ]
