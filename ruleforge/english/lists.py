"""Several things as a list in a sentence: `a, b and c`."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")


def punctuated(items: Iterable[T], joiner: str = "and") -> list[T | str]:
    """The items with what goes between them, for items that are more than plain text."""
    parts: list[T | str] = []
    for item in items:
        parts += [", ", item]
    if len(parts) > 2:
        parts[-2] = f" {joiner} "
    return parts[1:]


def listed(items: Iterable[str], joiner: str = "and") -> str:
    return "".join(punctuated(items, joiner))


def either(words: Iterable[str], joiner: str = "or") -> str:
    """Words that somebody might type, each in backticks."""
    return listed((f"`{word}`" for word in words), joiner)


def in_runs(words: Iterable[str], shortest: int) -> list[str]:
    """The words in order, with `2 to 10` for a run of at least so many numerals."""
    found = []
    for _, pairs in groupby(enumerate(words), lambda p: p[1].isdecimal() and str(int(p[1]) - p[0])):
        run = [word for _, word in pairs]
        found += [f"{run[0]} to {run[-1]}"] if len(run) >= shortest and run[0].isdecimal() else run
    return found


def some_of(items: Sequence[str], most: int = 6) -> str:
    """The first few, and how many more there are. It never says "1 more"."""
    if len(items) <= most + 1:
        return listed(items)
    return listed([*items[:most], f"{len(items) - most} more"])
