"""Go Boom's figure, from a separate simulator of the same rules."""

from tests.games.figures import assert_meets
from tests.support import THOROUGH, bot_move, shipped


def cards_played(seed):
    state, played = shipped("go_boom").start(4, seed), 0
    while state.result is None:
        seat = state.waiting[0]
        move = bot_move(state, seat, "random")
        state.apply(seat, move)
        played += move.startswith("play")
    return played


def test_four_random_players_play_about_31_cards():
    assert_meets(map(cards_played, range(20_000 if THOROUGH else 1000)), 30.6, 0.07)
