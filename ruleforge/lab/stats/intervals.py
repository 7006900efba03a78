"""Intervals and quantiles for one simulation, worked out from exact sums."""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist

Z95 = NormalDist().inv_cdf(0.975)
FEWEST = 30  # games from which a spread can be judged


def joint_z(count: int) -> float:
    """The standard errors at which this many intervals all hold 95% of the time, or more often."""
    return NormalDist().inv_cdf(1 - 0.025 / max(count, 1))


def share_interval(hits: float, tries: float, z: float = Z95) -> list[float]:
    """Wilson's interval, which holds for shares near 0 and 1 too."""
    if not tries:
        return [0.0, 1.0]
    centre = hits + z**2 / 2
    margin = z * sqrt(hits * (tries - hits) / tries + z**2 / 4)
    low, high = ((centre + side) / (tries + z**2) for side in (-margin, margin))
    return [low if hits else 0.0, high if hits < tries else 1.0]


def mean_interval(total: int, squares: int, count: int) -> list[float] | None:
    """The normal 95% interval of a mean, if there are values enough to show a spread."""
    if count < 2:
        return None
    margin = Z95 * sqrt((count * squares - total**2) / (count - 1)) / count
    return [total / count - margin, total / count + margin]


def quantile(counts: Mapping[int, int], percent: int) -> int:
    """The least value that `percent` of the values do not exceed, or 0 if there are none."""
    wanted, seen = percent * sum(counts.values()), 0
    for value in sorted(counts):
        seen += counts[value]
        if 100 * seen >= wanted:
            return value
    return 0
