"""People who have asked for their own moves to be made while those leave them no choice."""

from ruleforge.match.pace import Pace
from ruleforge.match.record import Step
from ruleforge.match.transcript import Transcript


class PlayingOn:
    """Only a seat's own person may know that it is among the `seats`: it tells of their cards."""

    def __init__(self, transcript: Transcript, pace: Pace) -> None:
        self._transcript, self._pace = transcript, pace
        self.seats: set[int] = set()

    @property
    def everybody(self) -> bool:
        return bool(self.seats) and self.seats.issuperset(self._transcript.people)

    @property
    def delay(self) -> float:
        """Before each such move. Anybody who is not playing on needs time to follow it."""
        return self._pace.brisk if self.everybody else self._pace.pause

    def stop_at_choices(self) -> bool:
        """Stops for each person who now has a choice, and gives whether there was any."""
        choosing = {seat for seat in self.seats if self._transcript.run.moves(seat)[1:]}
        self.seats -= choosing
        return bool(choosing)

    def next_step(self) -> Step | None:
        run = self._transcript.run
        return next((Step(it, run.moves(it)[0]) for it in run.legal if it in self.seats), None)
