"""Several things as a list in a sentence: `a, b and c`."""

from collections.abc import Iterable, Sequence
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


def some_of(items: Sequence[str], most: int = 6) -> str:
    """The first few, and how many more there are. It never says "1 more"."""
    if len(items) <= most + 1:
        return listed(items)
    return listed([*items[:most], f"{len(items) - most} more"])
