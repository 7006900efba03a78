"""Estimates from paired games, with intervals that allow for how many things are compared.

Every measure is a ratio of two sums over games, such as moves over finished games. The variance
of a ratio, or of the difference of two, follows from the sums of products of those columns (the
delta method). Both sides of a difference come from the same seeds, so whatever luck they share
cancels out.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ruleforge.lab.instruments.readings import Rows

_DRAWS = 40_000


@dataclass(frozen=True)
class Ratio:
    """The sum of one column over the sum of another."""

    top: int
    bottom: int

    def shifted(self, by: int) -> "Ratio":
        return Ratio(self.top + by, self.bottom + by)


@dataclass(frozen=True)
class Moments:
    """The exact sum, over games, of the product of each two columns. Column 0 is all ones."""

    products: NDArray[Any]

    @staticmethod
    def of(columns: Rows) -> "Moments":
        largest = int(np.abs(columns).max(initial=0))
        if largest**2 * len(columns) < 2**53:  # floats are then exact, and far quicker
            floats = columns.astype(np.float64)
            return Moments((floats.T @ floats).astype(np.int64).astype(object))
        whole = columns.astype(object)
        return Moments(whole.T @ whole)

    def __add__(self, other: "Moments") -> "Moments":
        return Moments(self.products + other.products)

    def total(self, column: int) -> int:
        return int(self.products[0, column])

    def value(self, ratio: Ratio) -> float:
        return self.total(ratio.top) / self.total(ratio.bottom)

    def covariance(self, one: Ratio, other: Ratio) -> tuple[int, int]:
        """Of the two estimates, as a numerator and a denominator."""
        top = sum(
            ours * theirs * self.products[row, column]
            for row, ours in self._influence(one)
            for column, theirs in self._influence(other)
        )
        return top, (self.total(one.bottom) * self.total(other.bottom)) ** 2

    def _influence(self, ratio: Ratio) -> list[tuple[int, int]]:
        return [(ratio.top, self.total(ratio.bottom)), (ratio.bottom, -self.total(ratio.top))]

    def variance(self, ratio: Ratio) -> float:
        top, bottom = self.covariance(ratio, ratio)
        return top / bottom

    def difference_variance(self, one: Ratio, other: Ratio) -> float:
        top, bottom = self.covariance(one, other)
        return max(0.0, self.variance(one) + self.variance(other) - 2 * top / bottom)


@dataclass(frozen=True)
class Contrasts:
    """Named pairs of ratios, each for the second less the first, over at least `games`."""

    moments: Moments
    pairs: Mapping[str, tuple[Ratio, Ratio]]
    games: int

    def values(self, name: str) -> tuple[float, float]:
        first, second = self.pairs[name]
        return self.moments.value(first), self.moments.value(second)

    def covariances(self) -> NDArray[np.float64]:
        pairs = list(self.pairs.values())
        found = np.zeros((len(pairs), len(pairs)))
        for row, one in enumerate(pairs):
            for column, other in enumerate(pairs[: row + 1]):
                found[row, column] = found[column, row] = self._covariance(one, other)
            found[row, row] += self._unseen_spread(*one)
        return found

    def _covariance(self, one: tuple[Ratio, Ratio], other: tuple[Ratio, Ratio]) -> float:
        # In whole numbers, so that a difference that never varies has a variance of exactly 0.
        top, bottom = 0, 1
        for ours in (0, 1):
            for theirs in (0, 1):
                above, below = self.moments.covariance(one[ours], other[theirs])
                top = top * below + (above if ours == theirs else -above) * bottom
                bottom *= below
        return top / bottom

    def _unseen_spread(self, *sides: Ratio) -> float:
        """A side with few finished games may have missed a rare event, and so look too steady.

        It is given the other side's spread, to the extent that it has fewer games.
        """
        moments = self.moments
        small, large = sorted(sides, key=lambda side: moments.total(side.bottom))
        share = moments.total(small.bottom) / moments.total(large.bottom)
        return max(0.0, moments.variance(large) / share - moments.variance(small)) * (1 - share)


def margins(families: Sequence[Contrasts], confidence: float) -> list[list[float]]:
    """Half the width of each difference's interval, such that all hold at once with `confidence`.

    Each is the same multiple of its standard error: the quantile of the largest of the t
    statistics, found by drawing them with the correlations that the games show (the max-t
    method). So two measures that always move together count as one comparison, not two.
    Separate families are drawn as independent, which errs on the safe side.
    """
    random = np.random.default_rng(0)
    largest = np.zeros(_DRAWS)
    errors = []
    for family in families:
        covariances = family.covariances()
        error = np.sqrt(np.diag(covariances))
        freedom = max(family.games - 1, 1)
        errors.append(error * sqrt(family.games / freedom))
        if (varies := error > 0).any():
            scale = error[varies]
            sizes, axes = np.linalg.eigh(covariances[varies][:, varies] / np.outer(scale, scale))
            root = axes * np.sqrt(sizes.clip(0)) @ axes.T  # the same on any machine, unlike `axes`
            normal = np.abs(root @ random.standard_normal((len(root), _DRAWS))).max(axis=0)
            spread = np.sqrt(random.chisquare(freedom, _DRAWS) / freedom)
            largest = np.maximum(largest, normal / spread)
    multiple = round(float(np.quantile(largest, confidence)), 2)
    return [(multiple * error).tolist() for error in errors]
