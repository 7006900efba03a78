"""Go Boom's figure, from a separate simulator of the same rules."""

from tests.games.figures import assert_meets, uses
from tests.support import THOROUGH, shipped


def test_four_random_players_play_about_31_cards():
    played = uses(shipped("go_boom"), 4, 20_000 if THOROUGH else 1000, "actions.play")
    assert_meets(played, 30.6, 0.07)
