"""Every shipped game and house rule, at every table that it allows."""

import random

import pytest

from tests.properties.checks import check_game
from tests.support import GAMES, HOUSE_RULES, THOROUGH, play_out, shipped, sweep


@pytest.mark.parametrize("name", sweep(GAMES + HOUSE_RULES))
def test_the_properties_hold(name):
    """Each table has a seed of its own, so a game for many sizes of table needs no second round."""
    game, chance = shipped(name), random.Random(name)
    rounds = 10 if THOROUGH else 1 if len(game.players) > 3 else 2
    for seed in 0, *(chance.getrandbits(64) for _ in range(rounds - 1)):
        for players in game.players:
            check_game(game, players, seed + players, moves=400 if THOROUGH else 70, closely=0.03)


@pytest.mark.parametrize("name", sweep(GAMES))
def test_casual_bots_finish_at_the_smallest_and_largest_table(name):
    game = shipped(name)
    for players in {game.players[0], game.players[-1]}:
        assert play_out(game.start(players, seed=1, max_moves=100_000)).result.ended == "finished"


def test_the_properties_hold_deep_into_a_patience():
    """Random moves soon give up, where they may."""
    for seed in range(2):
        check_game(shipped("klondike", earned_redeals=True), 1, seed, moves=70, closely=0.03)
