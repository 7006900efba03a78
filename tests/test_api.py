"""The public Python interface."""

import copy
import json
import pickle

import pytest

import ruleforge
from tests.support import ROOT, play_out, shipped


@pytest.fixture
def state():
    return shipped("crazy_eights", hand_size=1).start(2, seed=1, stacked=["10H", "4C", "10S"])


def test_stacked_cards_are_dealt_one_at_a_time_from_seat_0(state):
    zones = state.zones()
    assert (zones["hand[0]"], zones["hand[1]"], zones["discard"]) == (["10H"], ["4C"], ["10S"])


@pytest.mark.parametrize("text", ["play 10H", "PLAY th", " play  10♥ ", "play T♥️"])
def test_a_move_may_be_typed_in_several_ways(state, text):
    state.apply(0, text)
    assert state.result == ruleforge.Result([0], [1, 2], [1, 0], "finished")
    assert (state.waiting, state.moves(0)) == ([], [])


@pytest.mark.parametrize(
    ("seat", "move", "ms", "message"),
    [
        (1, "play 4C", None, "Seat 1 has no decision"),
        (9, "draw", None, "Seat 9 has no decision"),
        (0, "paly 10H", None, "Did you mean `play`"),
        (0, "play", None, "For example: `play 10H`"),
        (0, "play 11H", None, "not something that `play` can take"),
        (0, "play 4C", None, "from `hand`"),
        (0, "draw", None, "`stuck`"),
        (0, "draw 2", None, "takes nothing"),
        (0, 3, None, "A move is text"),
        (0, "play 10H", -1, "reaction time"),
        (0, "play 10H", float("nan"), "reaction time"),
    ],
)
def test_a_refusal_gives_its_reason(state, seat, move, ms, message):
    with pytest.raises(ruleforge.IllegalMove, match=message):
        state.apply(seat, move, ms)


def test_a_view_is_json_data(state):
    view = state.view(1).to_dict()
    assert json.loads(json.dumps(view)) == view
    assert (view["zones"]["hand[0]"]["cards"], view["waiting"], view["moves"]) == (["?"], [0], [])
    with pytest.raises(ValueError, match="no seat -1"):
        state.view(-1)


def test_games_and_states_can_be_copied_and_pickled():
    game = pickle.loads(pickle.dumps(shipped("crazy_eights")))
    state = game.start(seed=2)
    copies = [pickle.loads(pickle.dumps(state)), copy.deepcopy(state), copy.copy(state)]
    assert all(other == state and hash(other) == hash(state) for other in copies)
    assert all(play_out(other).events(0) == play_out(state.clone()).events(0) for other in copies)
    assert state.result is None


def test_a_move_limit_leaves_a_game_unfinished():
    result = play_out(shipped("crazy_eights").start(seed=1, max_moves=3)).result
    assert (result.ended, result.winners) == ("unfinished", [])


def test_a_game_loads_from_a_path():
    game = ruleforge.load(ROOT / "games" / "crazy_eights.yaml", options={"hand_size": 5})
    assert (game.name, game.players, game.options["hand_size"]) == ("Crazy Eights", range(2, 8), 5)


def test_a_table_that_does_not_fit_is_refused():
    with pytest.raises(ruleforge.SpecError, match="for 2-7 players, not 9"):
        shipped("crazy_eights").start(9)
    with pytest.raises(ruleforge.SpecError, match="not enough cards"):
        shipped("crazy_eights", hand_size=9).start(7)


@pytest.mark.parametrize(
    ("stacked", "message"), [(["1X"], "no card"), (["AS", "as"], "more often")]
)
def test_stacked_cards_must_be_in_the_deck(stacked, message):
    with pytest.raises(ValueError, match=message):
        shipped("crazy_eights").start(stacked=stacked)
