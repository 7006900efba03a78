"""Exact sums of a figure that games give, from which its mean and interval follow."""

from dataclasses import dataclass
from math import sqrt

import numpy as np

from ruleforge.lab.instruments.readings import Column, Observed
from ruleforge.lab.stats.intervals import Z95


@dataclass(frozen=True)
class FigureSums:
    """Over the `games` that have the figure. `extremes` are its least and greatest `top`."""

    games: int = 0
    nonzero: int = 0
    top: int = 0
    bottom: int = 0
    products: tuple[int, ...] = (0, 0, 0)  # top and top, top and bottom, bottom and bottom
    extremes: tuple[int, ...] = ()

    @staticmethod
    def of(figure: Observed) -> "FigureSums":
        top, bottom = figure.top, figure.bottom
        games = int(np.count_nonzero(bottom))
        if not games:
            return FigureSums()
        known = top if games == len(top) else top[bottom != 0]
        low, high, nonzero = int(known.min()), int(known.max()), int(np.count_nonzero(top))
        if max(-low, high) ** 2 * games >= 2**63:
            top = top.astype(object)
        products = _dot(top, top), _dot(top, bottom), _dot(bottom, bottom)
        return FigureSums(games, nonzero, int(top.sum()), int(bottom.sum()), products, (low, high))

    def __add__(self, other: "FigureSums") -> "FigureSums":
        ends = self.extremes + other.extremes
        return FigureSums(
            self.games + other.games,
            self.nonzero + other.nonzero,
            self.top + other.top,
            self.bottom + other.bottom,
            tuple(a + b for a, b in zip(self.products, other.products, strict=True)),
            (min(ends), max(ends)) if ends else (),
        )

    @property
    def mean(self) -> float | None:
        return self.top / self.bottom if self.games else None

    @property
    def interval(self) -> list[float] | None:
        """The normal 95% one, if there are games enough to show a spread."""
        if self.games < 2:
            return None
        (tops, mixed, bottoms), top, bottom = self.products, self.top, self.bottom
        spread = tops * bottom**2 - 2 * mixed * top * bottom + bottoms * top**2
        margin = Z95 * sqrt(spread * self.games / ((self.games - 1) * bottom**4))
        return [top / bottom - margin, top / bottom + margin]


def _dot(one: Column, other: Column) -> int:
    return int(np.dot(one, other))
