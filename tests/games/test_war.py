"""War: how long it lasts, and how often it never ends."""

import pytest

from tests.games.figures import assert_meets
from tests.games.tactics import games_of, times
from tests.support import THOROUGH, shipped


@pytest.mark.parametrize(("name", "figure"), [("war", 441), ("war/three_down", 236)])
def test_the_number_of_battles(name, figure):
    games = games_of(shipped(name), 2, 2_000 if THOROUGH else 60)
    assert_meets([times(state, "phases", "battle") for state in games], figure, 5)


def test_most_deals_never_end_when_cards_are_picked_up_in_seat_order():
    games = games_of(shipped("war", pickup="seat_order"), 2, 600 if THOROUGH else 25)
    results = [state.result for state in games]
    assert_meets([result.ended == "endless" for result in results], 0.82, 0.005)
    assert not any(result.winners for result in results if result.ended == "endless")
