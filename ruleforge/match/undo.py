"""Taking back a person's last move: asking the others, and noting who gained a look by it."""

from collections.abc import Mapping
from typing import Any

from ruleforge.machine.moves import Move, plain
from ruleforge.machine.sentences import sentence
from ruleforge.machine.table import MOVED, SHOWN, TOLD, Table
from ruleforge.match.record import Peek
from ruleforge.match.refusals import Refused
from ruleforge.match.scenes import Choice, Prompt
from ruleforge.match.transcript import Transcript

YES, NO = Move("yes"), Move("no")


class UndoVote:
    """True while somebody, the `asker`, waits for the `deciders`.

    `outcome` says how the last one ended. A method that raises Refused has changed nothing.
    """

    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self.asker: int | None = None
        self.deciders: list[int] = []
        self.outcome = ""
        self._kept = 0  # so many moves stand for good, since one who made them cannot be asked

    def __bool__(self) -> bool:
        return self.asker is not None

    @property
    def is_agreed(self) -> bool:
        return bool(self) and not self.deciders

    @property
    def _name(self) -> str:
        assert self.asker is not None
        return self._transcript.names[self.asker]

    def open(self, seat: int) -> None:
        point = self._transcript.undo_points.get(seat)
        if self:
            raise Refused(f"{self._name} has asked to take back a move already.", "not-offered")
        if point is None or seat not in self._transcript.people:
            raise Refused("There is no move to take back.", "not-offered")
        if point < self._kept:
            words = "That move cannot be taken back: a seat has changed hands since."
            raise Refused(words, "not-offered")
        self.asker, self.outcome = seat, ""
        self.deciders = [other for other in self._transcript.people if other != seat]

    def prompt(self, seat: int, decision: str) -> Prompt:
        question = sentence(f"May {self._name} take back their last move?")
        points = self._transcript.undo_points
        if self.asker is not None and points.get(seat, -1) > points[self.asker]:
            question = sentence(question, " What you have played since goes back too.")
        choices = [Choice(move, sentence(move)) for move in (YES, NO)]
        return Prompt(seat, decision, "undo", question, [YES, NO], choices)

    def answer(self, seat: int, move: str) -> None:
        if plain(move) not in (YES, NO):
            raise Refused("Answer yes or no.", "unknown-move")
        self.deciders.remove(seat)
        if plain(move) == NO:
            self._close(f"{self._transcript.names[seat]} says no, so {self._name}'s move stands.")

    def withdraw(self, seat: int) -> None:
        if seat != self.asker:
            raise Refused("You have not asked to take back a move.", "not-offered")
        self._close(f"{self._name} no longer asks to take back a move.")

    def seat_changes_hands(self, seat: int) -> None:
        """To be called before it does. What its person has played cannot then be undone."""
        if self:
            self._close(f"A seat has changed hands, so {self._name}'s move stands.")
        if seat in self._transcript.people:
            moves = enumerate(self._transcript.record.moves, 1)
            self._kept = max([self._kept, *(n for n, step in moves if step.seat == seat)])

    def carry_out(self) -> None:
        """Goes back to before the asker's move."""
        transcript, asker = self._transcript, self.asker
        assert asker is not None
        record, point, after = transcript.record, transcript.undo_points[asker], transcript.table
        steps = record.moves[:point]
        record.peeks = [peek._replace(at=min(peek.at, point)) for peek in record.peeks]
        transcript.go_to(steps)
        people = sorted(transcript.people, key=lambda seat: seat != asker)
        if wiser := [seat for seat in people if _has_learnt(seat, transcript.table, after)]:
            record.peeks += [Peek(point, it, None if it == asker else asker) for it in wiser]
            transcript.go_to(steps)
        self._close(f"{self._name}'s last move is taken back.")

    def _close(self, outcome: str) -> None:
        self.asker, self.deciders, self.outcome = None, [], outcome

    def under_way(self) -> dict[str, Any]:
        vote = {"vote": [self.asker, self.deciders[:]]} if self else {}
        return vote | ({"kept": self._kept} if self._kept else {})

    def restore(self, data: Mapping[str, Any]) -> None:
        self.asker, deciders = data.get("vote", (None, ()))
        self.deciders, self._kept = list(deciders), data.get("kept", 0)


def _has_learnt(seat: int, before: Table, after: Table) -> bool:
    eyes = 1 << seat
    seen = {card for card in range(len(after.where)) if after.seers(card) & eyes}
    for entry in after.log[len(before.log) :]:
        if entry[0] in (MOVED, SHOWN) and entry[-1] & eyes:
            seen.add(entry[1])
        # Whatever a rule says, or another player does, may tell something.
        elif entry[0] == TOLD and (entry[1].move is None or entry[2][0] != seat):
            return True
    return any(not before.seers(card) & eyes for card in seen)
