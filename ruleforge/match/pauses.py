"""The moments at which play stops to be looked at, and who has yet to go on from each."""

from collections import deque
from collections.abc import Collection

from ruleforge.match.moments import Moment
from ruleforge.match.pace import Pace
from ruleforge.match.playing_on import PlayingOn
from ruleforge.match.transcript import Transcript


class Pauses:
    """True while there is one. No pause waits for those who are `excused`, or are playing on."""

    def __init__(self, transcript: Transcript, pace: Pace, playing_on: PlayingOn) -> None:
        self._transcript, self._pace, self._playing_on = transcript, pace, playing_on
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

    def awaited(self) -> list[int]:
        """Who has yet to go on. Somebody who is out of the game holds up nobody who is still in."""
        transcript, hurrying = self._transcript, self._playing_on.seats
        here = [seat for seat in transcript.people if seat not in self.excused]
        playing = transcript.run.read(transcript.program.playing)[0]
        looking = [seat for seat in here if playing >> seat & 1] or here
        return [seat for seat in looking if seat not in self._ready and seat not in hurrying]

    def is_dismissed(self) -> bool:
        """Whether somebody has gone on, and nobody else is still looking."""
        return bool(self._ready) and not self.awaited()

    def seconds(self) -> float | None:
        """How long the present one lasts. None if it stays until people go on."""
        (beat, moment), transcript = self._queue[0], self._transcript
        if self._playing_on.seats and not self.awaited():
            return self._pace.brisk
        round_over = moment.opening is not None
        if round_over and self._pace.holds and self.awaited():
            return None
        lines = len(transcript.story(transcript.onlookers, beat, beat))
        return self._pace.to_look(lines, round_over)

    def end(self) -> int:
        """Ends the present one, and gives its beat."""
        self._ready = set()
        return self._queue.popleft()[0]
