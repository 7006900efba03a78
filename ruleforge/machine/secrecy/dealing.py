"""Dealing the cards that a seat cannot place, so that every clue holds.

Each is dealt to a slot, which may ban some cards. A clue that a hand has one of a set takes a slot
there at random, and bans all else from it. A shuffled deal is then mended: a banned card changes
places until it lands where it may lie. Further swaps at random even out what mending favours.
"""

from collections.abc import Iterator, Sequence
from itertools import count

from ruleforge.machine import rng

ATTEMPTS = 40
STIRS = 3  # swaps tried for each slot
PATIENCE, LEAST_PATIENCE = 8, 200  # swaps tried in mending: for each pair of slots, and besides


def starts_with_oldest(attempt: int) -> bool:
    """The oldest slot that fits leaves most room for other clues, but others are as likely."""
    return attempt % 4 == 3


def dealt(
    pool: list[int], bans: Sequence[int], wants: Sequence[tuple[range, int]], start: int
) -> list[int] | None:
    """The shuffled pool, slot by slot. `wants` are slots, with cards of which they have one."""
    if not wants and not any(bans):
        return pool
    words = (rng.mix(x & rng.MASK) for x in count(start + rng.STEP, rng.STEP))
    cards = sum(1 << card for card in pool)
    for attempt in range(ATTEMPTS):
        banned = list(bans)
        for slots, wanted in wants:
            skip = 0 if starts_with_oldest(attempt) else rng.below(next(words), len(slots))
            order = (*slots[skip:], *slots[:skip])
            if (slot := next((n for n in order if cards & wanted & ~banned[n]), None)) is None:
                break
            banned[slot] |= ~wanted
        else:
            if _mend(pool, banned, words):
                _stir(pool, banned, words)
                return pool
    return None


def _mend(pool: list[int], banned: Sequence[int], words: Iterator[int]) -> bool:
    left = len(pool) ** 2 * PATIENCE + LEAST_PATIENCE
    for slot in range(len(pool)):
        wrong = banned[slot] >> pool[slot] & 1
        while wrong:
            if not (left := left - 1):
                return False
            other = rng.below(next(words), len(pool))
            if not banned[slot] >> pool[other] & 1:
                was_right = not banned[other] >> pool[other] & 1
                pool[slot], pool[other] = pool[other], pool[slot]
                slot, wrong = other, was_right and banned[other] >> pool[other] & 1
    return True


def _stir(pool: list[int], banned: Sequence[int], words: Iterator[int]) -> None:
    for _ in range(STIRS):
        for slot in range(len(pool)):
            other = rng.below(next(words), len(pool))
            if not (banned[slot] >> pool[other] | banned[other] >> pool[slot]) & 1:
                pool[slot], pool[other] = pool[other], pool[slot]
