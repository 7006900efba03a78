"""Summing games, and also handing on a row for each without keeping it."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any, Generic, Protocol

from ruleforge.lab.runs.batches import Outcome, T, T_co, gather
from ruleforge.lab.runs.lineup import Lineup, Played
from ruleforge.lab.runs.workers import Workers


class LineupStudy(Protocol[T_co]):
    """Plays each of its lineups on the same numbered games."""

    @property
    def lineups(self) -> Sequence[Lineup]: ...

    def summed(self, played: Sequence[Played]) -> T_co: ...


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


@dataclass(frozen=True)
class _ListingStudy(Generic[T]):
    study: LineupStudy[T]
    make: Callable[[Sequence[Played]], Any] | None

    def play(self, games: range) -> _Listed[T]:
        played = [lineup.play(games) for lineup in self.study.lineups]
        return _Listed(self.study.summed(played), (self.make(played),) if self.make else ())


def without_numpy_threads() -> AbstractContextManager[object]:
    """On matrices as small as ours, numpy's own threads only get in the way of the workers."""
    from threadpoolctl import threadpool_limits

    limits: Any = threadpool_limits
    limited: AbstractContextManager[object] = limits(1)
    return limited


def gather_listing(
    study: LineupStudy[T],
    games: int,
    workers: Workers,
    progress: Callable[[int], None],
    writer: RowWriter | None,
) -> Outcome[T]:
    """As `gather`. The rows that were handed on are those of the games in the summary."""

    def unload(part: _Listed[T]) -> _Listed[T]:
        if writer:
            for rows in part.rows:
                writer.take(rows)
        return _Listed(part.summary, ())

    multiplies = any(lineup.kit.holdings for lineup in study.lineups)
    with without_numpy_threads() if multiplies else nullcontext():
        listing = _ListingStudy(study, writer.make if writer else None)
        outcome = gather(listing, games, workers, progress, unload)
    return Outcome(outcome.summary.summary, outcome.interrupted, outcome.trouble)
