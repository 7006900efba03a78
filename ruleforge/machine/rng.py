"""The one random generator: SplitMix64, started afresh for each use.

A stream depends only on the seed, a key that says what it is for, and a serial number. So no use
of randomness disturbs another, and nothing here may ever change: seeds are stored by users.
"""

from collections.abc import Iterable
from zlib import crc32

MASK = 2**64 - 1
STEP = 0x9E3779B97F4A7C15
MIX_1 = 0xBF58476D1CE4E5B9
MIX_2 = 0x94D049BB133111EB


def key(purpose: str) -> int:
    return crc32(purpose.encode())


BOTS = key("bots")
GAMES = key("games")


def mix(x: int) -> int:
    x = (x ^ x >> 30) * MIX_1 & MASK
    x = (x ^ x >> 27) * MIX_2 & MASK
    return x ^ x >> 31


def stream(seed: int, key: int, serial: int) -> int:
    """The stream's starting word, which is itself a random 64-bit number."""
    return mix((mix((seed + key * STEP) & MASK) + serial * STEP) & MASK)


def word(start: int, n: int) -> int:
    """The nth further word of a stream, from 1."""
    return mix((start + n * STEP) & MASK)


def below(word: int, bound: int) -> int:
    """A number from 0 to `bound` - 1, from a word's upper half."""
    return (word >> 32) * bound >> 32


def shuffled(cards: Iterable[int], start: int) -> list[int]:
    """The cards, bottom first: sorted, then each place i from 1 up swaps with one from 0 to i."""
    pile = sorted(cards)
    for i in range(1, len(pile)):
        start = (start + STEP) & MASK
        j = (mix(start) >> 32) * (i + 1) >> 32
        pile[i], pile[j] = pile[j], pile[i]
    return pile


def game_seed(seed: int, index: int) -> int:
    """The seed of game number `index` in a batch. It has 53 bits, so that JSON keeps it whole."""
    return stream(seed, GAMES, index) >> 11
