"""Every shipped game and house rule, at every table that it allows."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.properties.checks import check_game
from tests.support import GAMES, HOUSE_RULES, THOROUGH, play_out, shipped


@pytest.mark.parametrize("name", GAMES + HOUSE_RULES)
@settings(
    max_examples=10 if THOROUGH else 2,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
)
@given(seed=st.integers(0, 2**64 - 1))
def test_the_properties_hold(name, seed):
    game = shipped(name)
    for players in game.players:
        check_game(game, players, seed + players, moves=400 if THOROUGH else 70, closely=0.03)


@pytest.mark.parametrize("name", GAMES)
def test_casual_bots_finish_at_the_smallest_and_largest_table(name):
    game = shipped(name)
    for players in {game.players[0], game.players[-1]}:
        assert play_out(game.start(players, seed=1, max_moves=100_000)).result.ended == "finished"
