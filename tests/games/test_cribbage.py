"""The scores of all 12,994,800 hands and starters, by the game file's own `hand_points`."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from math import comb

import pytest

from ruleforge.game import edition_of
from ruleforge.lang.probes import Probe
from ruleforge.lang.syntax.parser import parse
from ruleforge.machine.evaluate import getter
from ruleforge.spec.nodes import Text
from tests.support import shipped

RANKS = ["A", *map(str, range(2, 11)), *"JQK"]
SUITS = "CDHS"
STARTER_SUIT = "S"  # the suits are alike, so one stands for all four


def scorer():
    """A function from a hand and a starter to their points."""
    edition = edition_of(shipped("cribbage"))
    run, text = edition.run(2, seed=1), Text("hand_points(hand)", edition.sizes.place)
    _, value = Probe(edition.compiled(2), text, 0).listable(parse(text, "expression"))
    points, program = getter(value, run.code.layout), run.code.program
    run.evaluate(value)  # makes room on the table for what `points` works out on the way
    numbers = {card.text: n for n, card in enumerate(program.cards)}

    def score(hand, starter):
        piles = {"hand[0]": [numbers[card] for card in hand], "starter": [numbers[starter]]}
        piles["stock"] = list(set(numbers.values()).difference(*piles.values()))
        run.table.arrange([piles.get(zone.label, []) for zone in program.zones])
        return points(run.table)

    return score


@cache
def suitings(shape):
    """One way to give suits to a hand for each way in which they can matter, and how many do so.

    `shape` has, for each rank held: how many, whether they are Jacks, whether it is the starter's.
    """
    options = (
        combinations(SUITS.replace(STARTER_SUIT, "") if shared else SUITS, count)
        for count, _, shared in shape
    )
    alike = defaultdict(list)
    for suiting in product(*options):
        suits = {suit for group in suiting for suit in group}
        nobs = any(
            kind[1] and STARTER_SUIT in group for kind, group in zip(shape, suiting, strict=True)
        )
        alike[len(suits) == 1, suits == {STARTER_SUIT}, nobs].append(suiting)
    return [(ways[0], len(ways) * len(SUITS)) for ways in alike.values()]


@pytest.mark.slow
def test_every_hand_and_starter():
    score, found = scorer(), Counter()
    for held in map(Counter, combinations_with_replacement(RANKS, 4)):
        for starter in RANKS:
            shape = tuple((count, rank == "J", rank == starter) for rank, count in held.items())
            for suiting, ways in suitings(shape):
                groups = zip(held, suiting, strict=True)
                hand = [rank + suit for rank, group in groups for suit in group]
                found[score(hand, starter + STARTER_SUIT)] += ways
    assert found.total() == comb(52, 4) * 48
    assert set(range(30)) ^ set(found) == {19, 25, 26, 27}
    assert round(sum(points * ways for points, ways in found.items()) / found.total(), 3) == 4.769
