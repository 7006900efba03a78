"""I Doubt It: the length of a game, secret bluffs, and fair races."""

from random import Random

import pytest

from tests.games.figures import assert_meets
from tests.games.tactics import all_make, assert_even
from tests.support import THOROUGH, shipped

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]


def lay(state, cards):
    (seat,) = state.waiting
    for card in cards:
        state.apply(seat, f"lay {card}")
    state.apply(seat, "done")
    return state


def count_plays(seed):
    """Each lays every card of the rank or one at random, and doubts one play in four or a last."""
    state, rng, plays = shipped("i_doubt_it").start(4, seed), Random(seed), 0
    while state.result is None:
        hand = [move.split()[1] for move in state.moves(state.waiting[0])]
        cards = [card for card in hand if card[:-1] == RANKS[plays % 13]] or [rng.choice(hand)]
        lay(state, cards)
        plays += 1
        for seat in state.waiting:
            state.apply(seat, "doubt" if cards == hand or rng.random() < 0.25 else "wait")
    return plays


@pytest.mark.slow
def test_the_number_of_plays():
    assert_meets(map(count_plays, range(3_000 if THOROUGH else 80)), 144, 1.3)


def seen_by(state, seat):
    return state.view(seat).to_dict(), [str(event) for event in state.events(seat)]


@pytest.mark.parametrize("onlooker", [1, 2, 3])
def test_an_undoubted_bluff_looks_like_the_truth(onlooker):
    state = shipped("i_doubt_it").start(4, 1, stacked="AS 2C 3C 4C 9D")
    truth, bluff = lay(state.clone(), ["AS"]), lay(state.clone(), ["9D"])
    assert seen_by(truth, onlooker) == seen_by(bluff, onlooker)
    assert seen_by(all_make(truth, "wait"), onlooker) == seen_by(all_make(bluff, "wait"), onlooker)
    assert seen_by(truth, 0) != seen_by(bluff, 0)


def test_a_bluff_with_a_card_seen_going_into_the_hand_stays_secret():
    state = lay(shipped("i_doubt_it").start(4, 1, stacked="AS 2C"), ["AS"])
    state.apply(1, "doubt")
    all_make(state, "wait")
    assert "AS" in state.zones()["hand[1]"]
    truth, bluff = lay(state.clone(), ["2C"]), lay(state.clone(), ["AS"])
    assert seen_by(all_make(truth, "wait"), 0) == seen_by(all_make(bluff, "wait"), 0)


def test_no_seat_is_the_fastest_doubter_more_often():
    takers = []
    for seed in range(400):
        state = all_make(lay(shipped("i_doubt_it").start(4, seed, stacked="AS"), ["AS"]), "doubt")
        takers += [seat for seat in range(4) if "AS" in state.zones()[f"hand[{seat}]"]]
    assert len(takers) == 400
    assert_even(takers, [1, 2, 3])
