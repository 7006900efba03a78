"""Egyptian Ratscrew: what it shares with Beggar-my-neighbour, and who is asked to slap."""

import pytest

from tests.games.tactics import all_make, finish, times
from tests.support import bot_move, shipped


@pytest.mark.parametrize("players", [2, 5])
def test_with_no_slaps_it_is_beggar_my_neighbour(players):
    for seed in range(3):
        plain = finish(shipped("beggar_my_neighbour").start(players, seed))
        calm = finish(shipped("egyptian_ratscrew").start(players, seed), lambda *_: "wait")
        assert calm.result == plain.result
        assert times(calm, "actions", "flip") == times(plain, "actions", "flip")


def test_everyone_may_slap_after_every_card_even_when_out():
    state, asked_when_out = shipped("egyptian_ratscrew").start(6, 1), 0
    while state.result is None:
        all_make(state, "flip")
        assert state.waiting == list(range(6))
        asked_when_out += bool(state.view(0).to_dict()["out"])
        for seat in state.waiting:
            has_cards = state.zones()[f"stack[{seat}]"]
            state.apply(seat, bot_move(state, seat) if has_cards else "wait")
    assert asked_when_out
    assert len(state.zones()[f"stack[{state.result.winners[0]}]"]) == 52
