"""Summing games, and also handing on a row for each without keeping it."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from ruleforge.lab.runs.batches import Outcome, T, gather
from ruleforge.lab.runs.lineup import Lineup, Played
from ruleforge.lab.runs.workers import Workers


@dataclass(frozen=True)
class RowWriter:
    """A worker turns some games into rows with `make`. Here, `take` is given those in order."""

    make: Callable[[Sequence[Played]], Any]
    take: Callable[[Any], object]


@dataclass(frozen=True)
class _Listed(Generic[T]):
    summary: T
    rows: tuple[Any, ...]

    def __add__(self, later: "_Listed[T]") -> "_Listed[T]":
        return _Listed(self.summary + later.summary, self.rows + later.rows)


def _play(
    lineups: Sequence[Lineup],
    summed: Callable[[Sequence[Played]], T],
    make: Callable[[Sequence[Played]], Any] | None,
    games: range,
) -> _Listed[T]:
    played = [lineup.play(games) for lineup in lineups]
    return _Listed(summed(played), (make(played),) if make else ())


def without_numpy_threads() -> AbstractContextManager[object]:
    """On matrices as small as ours, numpy's own threads only get in the way of the workers."""
    from threadpoolctl import threadpool_limits

    limits: Any = threadpool_limits
    limited: AbstractContextManager[object] = limits(1)
    return limited


def gather_listing(
    lineups: Sequence[Lineup],
    summed: Callable[[Sequence[Played]], T],
    games: int,
    workers: Workers,
    progress: Callable[[int], None],
    writer: RowWriter | None,
) -> Outcome[T]:
    """Gathers each lineup's play of the same games. The rows handed on are those of the summary."""

    def unload(part: _Listed[T]) -> _Listed[T]:
        if writer:
            for rows in part.rows:
                writer.take(rows)
        return _Listed(part.summary, ())

    multiplies = any(lineup.kit.holdings for lineup in lineups)
    with without_numpy_threads() if multiplies else nullcontext():
        play = partial(_play, lineups, summed, writer.make if writer else None)
        outcome = gather(play, games, workers, progress, unload)
    return Outcome(outcome.summary.summary, outcome.interrupted, outcome.trouble)
