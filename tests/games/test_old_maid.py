"""Old Maid: who loses, and the order of play as players leave."""

import pytest

from tests.games.figures import assert_meets
from tests.games.tactics import games_of
from tests.support import THOROUGH, shipped


@pytest.mark.slow
def test_the_dealer_loses_half_as_often_as_the_others():
    games = games_of(shipped("old_maid"), 3, 20_000 if THOROUGH else 500)
    winners = [state.result.winners for state in games]
    assert {len(seats) for seats in winners} == {2}
    for seat, share in enumerate([0.393, 0.405, 0.202]):
        assert_meets([seat not in seats for seats in winners], share, 0.005)


@pytest.mark.slow
def test_the_right_seat_acts_once_whoever_goes_out():
    """A large table can lose the dealer in the deal, or giver and taker on one draw."""
    dealer_out = both_out = 0
    for seed in range(150):
        state = shipped("old_maid").start(12, seed)
        last = 11
        dealer_out += not state.zones()["hand[11]"]
        while state.result is None:
            before = state.zones()
            onwards = ((last + step) % 12 for step in range(12))
            giver, taker, *_ = (seat for seat in onwards if before[f"hand[{seat}]"])
            assert state.waiting == [taker]
            assert len(state.moves(taker)) == len(before[f"hand[{giver}]"])
            state.apply(taker, "take 1")
            after, last = state.zones(), taker
            assert len(after[f"hand[{giver}]"]) == len(before[f"hand[{giver}]"]) - 1
            emptied = not after[f"hand[{giver}]"] and not after[f"hand[{taker}]"]
            both_out += emptied and state.result is None
    assert dealer_out
    assert both_out


def test_the_mystery_maid_pairs_with_the_card_set_aside():
    for state in games_of(shipped("old_maid/mystery_maid"), 4, 10):
        (loser,) = set(range(4)) - set(state.result.winners)
        (maid,), (missing,) = state.zones()[f"hand[{loser}]"], state.zones()["set_aside"]
        assert maid[:-1] == missing[:-1]
