"""Spoons: the length of a round, sealed passes, and fair races."""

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
from tests.support import THOROUGH, play_out, shipped

SEAT_0_HAS_ACES = "AC 2C 3C 4C  AD 2D 3D 4D  AH 3H 4H 2H  AS 3S 4S 2S"


@pytest.mark.slow
def test_the_number_of_passes():
    games = games_of(shipped("spoons"), 3, 5_000 if THOROUGH else 150)
    assert_meets([times(state, "phases", "passing") for state in games], 56.6, 0.8)


def test_four_passes_in_any_order_give_one_state():
    assert_passes_commute(all_make(shipped("spoons").start(4, 1), "wait"), direction=1)


def test_with_equal_bots_no_seat_loses_more_races():
    games = (shipped("spoons").start(3, seed) for seed in range(5_000 if THOROUGH else 200))
    losers = [play_out(state).result.places.index(3) for state in games]
    assert_even(losers, range(3))


def test_everyone_is_asked_whether_or_not_anyone_has_four_of_a_kind():
    dealt = shipped("spoons").start(4, 1, stacked=SEAT_0_HAS_ACES)
    assert dealt.waiting == shipped("spoons").start(4, 1).waiting == [0, 1, 2, 3]
    assert ["grab" in dealt.moves(seat) for seat in range(4)] == [True, False, False, False]


def test_letters_put_nobody_out_before_the_word_is_spelt():
    state = finish(shipped("spoons/letters", word="PIG").start(3, 1))
    assert 3 <= times(state, "phases", "scramble") <= 7
    assert "has 3 of the 3 letters of PIG" in " ".join(map(str, state.events(0)))
