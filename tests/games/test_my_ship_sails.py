"""My Ship Sails: the length of a game, the deal, sealed passes, and fair races."""

from collections import Counter

import pytest

from tests.games.figures import assert_meets
from tests.games.tactics import (
    all_make,
    assert_even,
    assert_passes_commute,
    finish,
    games_of,
    times,
)
from tests.support import THOROUGH, shipped

BOTH_SAIL = "AH AS 2H 2S 3H 3S 4H 4S 5H 5S 6H 6S 7H 7S"


def from_the_shortest_suit(state, seat, moves, rng):
    if "shout" in moves:
        return "shout"
    if rng.random() < 0.1:
        return rng.choice(moves)
    held = Counter(move[-1] for move in moves)
    return rng.choice([move for move in moves if held[move[-1]] == min(held.values())])


def test_the_number_of_passes():
    count = 10_000 if THOROUGH else 300
    games = games_of(shipped("my_ship_sails"), 4, count, from_the_shortest_suit)
    assert_meets([times(state, "phases", "passing") for state in games], 10.2, 0.35)


@pytest.mark.parametrize(("players", "share"), [(2, 0.93), (3, 0.28)])
def test_a_deal_that_cannot_be_won_is_replaced_unseen(players, share):
    replaced = []
    for seed in range(5_000 if THOROUGH else 200):
        state = shipped("my_ship_sails").start(players, seed)
        hands = [state.zones()[f"hand[{seat}]"] for seat in range(players)]
        assert max(Counter(card[-1] for hand in hands for card in hand).values()) >= 7
        kinds = Counter(event.kind for event in state.events(0))
        assert kinds["cards"] == players
        replaced.append(kinds["shuffle"] > 1)
    assert_meets(replaced, share, 0.005)


def test_four_passes_in_any_order_give_one_state():
    assert_passes_commute(all_make(shipped("my_ship_sails").start(4, 1), "wait"), direction=-1)


def test_neither_seat_shouts_first_more_often():
    games = (shipped("my_ship_sails").start(2, seed, stacked=BOTH_SAIL) for seed in range(400))
    assert_even([finish(state).result.winners[0] for state in games], range(2))
