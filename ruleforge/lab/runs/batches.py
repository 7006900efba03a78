"""Splitting numbered games into batches, and adding up what the workers make of them."""

import atexit
import pickle
import signal
import time
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial, reduce
from operator import add
from typing import Any, Generic, Protocol, Self, TypeVar

from ruleforge.lab.runs.workers import Workers, WorkersError, signal_handler

_SECONDS = 0.2  # for a batch: long beside the cost of handing it out, short beside a wait
_OVERHEADS = 10  # and long beside what any batch costs, which in a wide sweep is much
_BUSIEST = 50  # batches a second, however many workers there are
_GROWTH = 8  # a few quick games say little about the rest
_AHEAD = 3  # batches handed out for each worker, so that none waits for a slow one
_ROWS = 4096  # games whose rows are in memory at once


class _Summary(Protocol):
    def __add__(self, later: Self, /) -> Self: ...


T = TypeVar("T", bound=_Summary)
Found = TypeVar("Found")


@dataclass(frozen=True)
class Outcome(Generic[Found]):
    """A run that was cut short has summed games 0 to n - 1 for some n, with no gaps.

    `trouble` says what became of the workers, if they were the cause.
    """

    summary: Found
    interrupted: bool = False
    trouble: str | None = None


def gather(
    play: Callable[[range], T],
    games: int,
    workers: Workers,
    progress: Callable[[int], None],
    unload: Callable[[T], T] = lambda part: part,
) -> Outcome[T]:
    """Plays games 0 to `games` - 1, or until Ctrl-C. `progress` is told how many are done.

    `play` sums up some games, or none, and a game's part depends only on its number. Threads may
    share it, or it may be pickled. `unload` is given each part in order, and gives what to add up.
    """
    started = time.perf_counter()
    summary = play(range(0))
    least = max(_SECONDS, _OVERHEADS * (time.perf_counter() - started))
    pending: deque[tuple[range, Future[tuple[T, float]]]] = deque()
    handed_out, size = 0, 1
    try:
        work: Callable[[range], tuple[T, float]] = partial(_timed, play)
        if workers.remote:
            work = partial(_play_parcel, zlib.compress(pickle.dumps(play), 1))
        while pending or handed_out < games:
            count = workers.count()
            while handed_out < games and len(pending) < _AHEAD * count:
                fair_share = -((handed_out - games) // (2 * count))
                batch = range(handed_out, handed_out + min(size, fair_share))
                pending.append((batch, workers.submit(work, batch)))
                handed_out = batch.stop
            batch, future = pending.popleft()
            part, seconds = workers.result(future)
            with _undisturbed():
                summary += unload(part)
            aim = max(least, count / _BUSIEST)
            size = max(1, int(len(batch) * aim / max(seconds, aim / _GROWTH)))
            progress(batch.stop)
    except KeyboardInterrupt:
        return Outcome(summary, interrupted=True)
    except WorkersError as error:
        return Outcome(summary, interrupted=True, trouble=str(error))
    return Outcome(summary)


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Puts off Ctrl-C, so that no batch is half written, or written and not counted."""
    pressed: list[int] = []
    with signal_handler(signal.SIGINT, lambda number, frame: pressed.append(number)):
        yield
    if pressed:
        signal.raise_signal(signal.SIGINT)


def _timed(play: Callable[[range], T], games: range) -> tuple[T, float]:
    started = time.perf_counter()
    parts = (play(games[at : at + _ROWS]) for at in range(0, len(games), _ROWS))
    return reduce(add, parts), time.perf_counter() - started


def _play_parcel(parcel: bytes, games: range) -> tuple[Any, float]:
    """Every batch brings the whole of `play`, so that any worker can take any batch."""
    return _timed(_opened(parcel), games)


@lru_cache(maxsize=4)
def _opened(parcel: bytes) -> Any:
    """Keeps what was sent, and so its compiled engines, for its later batches."""
    return pickle.loads(zlib.decompress(parcel))


atexit.register(_opened.cache_clear)  # any later, wasmtime can no longer free the engines
