"""Go Fish against OpenSpiel's, whose cards have only ranks and whose ask is a single action.

OpenSpiel departs from the usual rules in giving four extra cards for a book in the deal, so such
deals are left out here. An example in the game file covers them.
"""

import random
from collections import Counter
from string import ascii_lowercase

import pytest

from tests.games.spiel import DEALS, Twin, one_at_a_time
from tests.support import shipped

RANKS = ["Ace", *map(str, range(2, 11)), "Jack", "Queen", "King"]
LETTERS = dict(zip(RANKS, ascii_lowercase, strict=False))
DECK = {
    (rank if rank.isdigit() else rank[0]) + suit: LETTERS[rank] for rank in RANKS for suit in "CDHS"
}


def deal_without_a_book(chance, players):
    size = 7 if players == 2 else 5
    while True:
        cards = chance.sample(list(DECK), 52)
        hands = [cards[seat * size : (seat + 1) * size] for seat in range(players)]
        if all(4 not in Counter(map(DECK.get, hand)).values() for hand in hands):
            return hands, cards[players * size :]


def our_asks(ours, seat):
    """Our moves for each ask, by OpenSpiel's text. With two players there is no victim to pick."""
    asks = {}
    for ask in ours.moves(seat):
        letter = LETTERS[ask.removeprefix("ask ")]
        if ours.players == 2:
            asks[f"{1 - seat}{letter}"] = [ask]
            continue
        asked = ours.clone()
        asked.apply(seat, ask)
        for victim in asked.moves(seat):
            asks[victim.removeprefix("victim ") + letter] = [ask, victim]
    return asks


@pytest.mark.slow(keep=1)
@pytest.mark.parametrize("players", [2, 3, 6])
def test_deals(players):
    chance = random.Random(players)
    for _ in range(DEALS if players == 2 else DEALS // 4):
        hands, stock = deal_without_a_book(chance, players)
        ours = shipped("go_fish").start(players, seed=1, stacked=one_at_a_time(hands) + stock)
        twin = Twin("go_fish", str, players=players)
        twin.apply(*(DECK[card] for hand in hands for card in hand))
        while not twin.state.is_terminal():
            if twin.state.is_chance_node():
                twin.apply(DECK[stock.pop(0)])
                continue
            seat = twin.state.current_player()
            assert ours.waiting == [seat]
            asks = our_asks(ours, seat)
            assert sorted(asks) == sorted(twin.actions())
            chosen = chance.choice(sorted(asks))
            twin.apply(chosen)
            for move in asks[chosen]:
                ours.apply(seat, move)
        books = [int(line.split(":")[1]) for line in str(twin.state).splitlines() if ":" in line]
        assert ours.result.scores == books
        assert ours.result.winners == [
            s for s, gain in enumerate(twin.state.returns()) if gain >= 0
        ]
