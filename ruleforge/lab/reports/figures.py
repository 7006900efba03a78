"""Numbers as a reader wants them."""

from collections.abc import Sequence
from math import floor, log10


def decimals(size: float, figures: int) -> int:
    """How many decimal places show this many figures of a number of this size."""
    return min(max(figures - 1 - floor(log10(abs(size))), 0), 9) if size else 0


def number(value: float) -> str:
    return f"{value:,.{decimals(value, 3)}f}"


def percent(share: float) -> str:
    """Never rounded to none or to all."""
    nearest = 100 * min(share, 1 - share)
    return f"{share:.{max(1, decimals(nearest, 1))}%}"


def give_or_take(mean: float, ends: Sequence[float] | None) -> str:
    margin = ends[1] - mean if ends else 0
    places = decimals(margin, 2) if margin else decimals(mean, 3)
    return f"{mean:,.{places}f}" + (f" ± {margin:,.{places}f}" if ends else "")


def seat_name(seat: int) -> str:
    return f"Player {seat + 1}"
