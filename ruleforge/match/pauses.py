"""The moments at which play stops to be looked at, and who has yet to go on from each."""

from collections import deque
from collections.abc import Collection

from ruleforge.match.moments import Moment
from ruleforge.match.pace import Pace
from ruleforge.match.staging import lines_of
from ruleforge.match.transcript import Transcript


class Pauses:
    """True while there is one. No pause waits for the seats that are `excused`."""

    def __init__(self, transcript: Transcript, pace: Pace) -> None:
        self._transcript, self._pace = transcript, pace
        self._queue: deque[tuple[int, Moment]] = deque()
        self._ready: set[int] = set()
        self.excused: Collection[int] = ()

    def __bool__(self) -> bool:
        return bool(self._queue)

    @property
    def current(self) -> tuple[int, Moment] | None:
        """Its beat, and what is on show."""
        return self._queue[0] if self._queue else None

    def add_latest(self) -> None:
        """Those of the move that has just been made."""
        self._queue.extend(self._transcript.moments.items())

    def clear(self) -> None:
        self._queue.clear()
        self._ready = set()

    def go_on(self, seats: Collection[int]) -> None:
        self._ready.update(seats)

    def awaited(self, hurrying: Collection[int]) -> list[int]:
        """Who has yet to go on, apart from those who are `hurrying` through the game.

        Somebody who is out of it holds up nobody who is still in.
        """
        transcript = self._transcript
        here = [seat for seat in transcript.people if seat not in self.excused]
        playing = transcript.run.read(transcript.program.playing)[0]
        looking = [seat for seat in here if playing >> seat & 1] or here
        return [seat for seat in looking if seat not in self._ready and seat not in hurrying]

    def is_dismissed(self, hurrying: Collection[int]) -> bool:
        """Whether somebody has gone on, and nobody else is still looking."""
        return bool(self._ready) and not self.awaited(hurrying)

    def seconds(self, hurrying: Collection[int]) -> float | None:
        """How long the present one lasts. None if it stays until people go on."""
        (beat, moment), transcript = self._queue[0], self._transcript
        if hurrying and not self.awaited(hurrying):
            return self._pace.brisk
        round_over = moment.opening is not None
        if round_over and self._pace.holds and self.awaited(hurrying):
            return None
        lines = len(lines_of(transcript, transcript.onlookers, beat, beat))
        return self._pace.to_look(lines, round_over)

    def end(self) -> int:
        """Ends the present one, and gives its beat."""
        self._ready = set()
        return self._queue.popleft()[0]
