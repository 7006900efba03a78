"""Euchre against OpenSpiel's.

OpenSpiel departs from the usual rules in dealing the first card to the dealer, which changes no
odds, and it plays only single deals. Some tables let the dealer discard the upcard; neither does.
"""

import random

import pytest

from tests.games.spiel import DEALS, Twin, card_text, one_at_a_time
from tests.support import shipped

DECK = [rank + suit for suit in "CDHS" for rank in ["9", "10", *"JQKA"]]
SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")


def play_deal(ours, chance, dealer, **rules):
    """Gives OpenSpiel the deal that is on our table, plays it in both, and returns its points."""
    zones = ours.zones()
    hands = [zones[f"hand[{(dealer + step) % 4}]"] for step in range(4)]
    twin = Twin("euchre", card_text, **rules)
    twin.state.apply_action(dealer)
    twin.apply(*one_at_a_time(hands), *zones["upcard"])
    dealt = len(twin.state.history())

    def wording(text):
        bids = twin.state.history()[dealt:]
        said = [twin.state.action_to_string(dealer, action) for action in bids]
        if text in SUITS:
            return "order_up" if len(said) < 4 else f"call {text.lower()}"
        if text in ("Pass", "Alone", "Partner"):
            return text.lower()
        return f"{'discard' if said[-1] in SUITS else 'play'} {card_text(text)}"

    twin.wording = wording
    while not twin.state.is_terminal():
        twin.step(ours, chance)
    return [max(value, 0) for value in twin.state.returns()]


@pytest.mark.parametrize("stuck", [True, False])
def test_single_deals(stuck):
    game, chance = shipped("euchre", deals=1, stick_the_dealer=stuck), random.Random(1)
    for _ in range(DEALS):
        ours = game.start(seed=1, stacked=chance.sample(DECK, 24))
        points = play_deal(ours, chance, 3, stick_the_dealer=stuck)
        assert ours.result.scores == points


def test_matches_move_the_deal_and_stop_at_10():
    chance, deals = random.Random(2), 0
    while deals < DEALS:
        ours, totals, dealer = shipped("euchre").start(seed=deals), [0] * 4, 3
        while max(totals) < 10:
            points = play_deal(ours, chance, dealer)
            totals = [total + more for total, more in zip(totals, points, strict=True)]
            deals, dealer = deals + 1, (dealer + 1) % 4
        assert ours.result.scores == totals
        assert ours.result.winners == [seat for seat in range(4) if totals[seat] >= 10]
