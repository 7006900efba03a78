"""Timing people in a race, each from the moment at which they saw it. Times are in seconds."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from ruleforge.machine.state import SLOWEST_MS
from ruleforge.match.pace import Pace
from ruleforge.match.refusals import Refused

# A terminal reports a held key as more presses, the first of them up to two thirds of a second on.
QUIET_GAP = 0.7
# Nobody reacts to a card this quickly, so the key was on its way down before the card was shown.
FALSE_START = 0.1
# A screen that takes longer than this to show a race is said to be holding it up.
PATIENCE = 0.5


@dataclass
class _Stopwatch:
    shown: float | None = None
    lag: float = 0  # the round trip to their screen
    spent: float = 0  # looking at the race, before they themselves interrupted it
    jumped: float = -inf  # when they last pressed, and it did not count


class RaceClock:
    """`overdue` is set once the race has been open for `PATIENCE` with somebody yet to see it."""

    def __init__(self, seats: int, pace: Pace) -> None:
        self._watches, self._pace = [_Stopwatch() for _ in range(seats)], pace
        self.overdue = False

    def reset(self) -> None:
        """For a new decision."""
        self.overdue = False
        for watch in self._watches:
            watch.shown, watch.spent = None, 0

    def start(self, seat: int, at: float, lag: float) -> None:
        self._watches[seat].shown, self._watches[seat].lag = at, lag

    def stop(self, seat: int) -> None:
        """They start again from nothing when they next see the race."""
        self._watches[seat].shown = None

    def interrupt(self, by: int, at: float) -> None:
        """Stops every watch. Whoever did it keeps their time, and so gains no free look."""
        if (shown := self._watches[by].shown) is not None:
            self._watches[by].spent += at - shown
        self.overdue = False
        for watch in self._watches:
            watch.shown = None

    def jumped(self, seat: int, at: float) -> None:
        self._watches[seat].jumped = at

    def unstarted(self, seats: Iterable[int]) -> list[int]:
        return [seat for seat in seats if self._watches[seat].shown is None]

    def deadlines(self, seats: Iterable[int], window: float) -> dict[int, float]:
        head_starts = self._pace.head_starts
        return {
            seat: watch.shown + window + watch.lag + head_starts.get(seat, 0) / 1000
            for seat in seats
            if (watch := self._watches[seat]).shown is not None
        }

    def reaction(self, seat: int, at: float, claimed: float | None) -> int:
        """The milliseconds that count for a call made at that time. Refuses a false start.

        The milliseconds that their own device `claimed` stand, unless quicker than is possible.
        """
        watch = self._watches[seat]
        if watch.shown is not None and at - watch.jumped >= QUIET_GAP:
            seen = at - watch.shown
            seconds = seen if claimed is None else max(claimed / 1000, seen - watch.lag)
            if seconds >= FALSE_START:
                ms = min(round((seconds + watch.spent) * 1000), SLOWEST_MS)
                return max(ms - self._pace.head_starts.get(seat, 0), 0)
        watch.jumped = at
        raise Refused("Too soon: wait for the card.", "false-start")
