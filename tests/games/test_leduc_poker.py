"""Leduc poker against OpenSpiel's, which words a check as a call and a bet as a raise."""

import json
import random
from itertools import permutations

import pytest

from tests.games.spiel import DEALS, Twin
from tests.support import shipped

DECK = ["JH", "JS", "QH", "QS", "KH", "KS"]  # in the order of OpenSpiel's numbers
FOLD = 0


def test_deals():
    chance = random.Random(1)
    for _ in range(DEALS * 3):
        cards = chance.sample(DECK, 3)
        ours, twin = shipped("leduc_poker").start(seed=1, stacked=cards), Twin("leduc_poker", str)
        while not twin.state.is_terminal():
            if twin.state.is_chance_node():
                twin.state.apply_action(DECK.index(cards.pop(0)))
                continue
            against_a_bet = FOLD in twin.state.legal_actions()
            twin.wording = str.lower if against_a_bet else {"Call": "check", "Raise": "bet"}.get
            twin.step(ours, chance)
        assert ours.result.scores == twin.state.returns()


def decisions(state):
    """What the acting seat knows, at every decision that can follow."""
    for seat in state.waiting:
        view = json.dumps(state.view(seat).to_dict(), sort_keys=True)
        yield seat, view, tuple(map(str, state.events(seat)))
        for move in state.moves(seat):
            after = state.clone()
            after.apply(seat, move)
            yield from decisions(after)


@pytest.mark.slow
def test_there_are_936_information_states():
    """A leak would give more, and a forgotten card or bet fewer."""
    deals = enumerate(permutations(DECK, 3))
    starts = (shipped("leduc_poker").start(seed=seed, stacked=cards) for seed, cards in deals)
    assert len({known for start in starts for known in decisions(start)}) == 936
