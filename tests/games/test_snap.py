"""Snap: the length of a game, and fair races."""

import pytest

from ruleforge.machine.state import run_of
from tests.games.figures import assert_meets
from tests.games.tactics import all_make, assert_even, games_of, times
from tests.support import THOROUGH, shipped


def calling_every_match(state, seat, moves, rng):
    """With no dead heats there is no Jackpot, and no two top cards stay alike."""
    run = run_of(state)
    program = run.code.program
    piles = zip(program.zones, run.table.piles, strict=True)
    tops = [pile[-1] for zone, pile in piles if pile and zone.name == "face_up"]
    return "snap" if len({program.cards[card].text[:-1] for card in tops}) < len(tops) else "wait"


@pytest.mark.slow
def test_the_number_of_flips():
    game = shipped("snap", dead_heat_ms=0)
    games = games_of(game, 4, 1_000 if THOROUGH else 30, calling_every_match)
    assert_meets([times(state, "actions", "flip") for state in games], 601, 10)


@pytest.mark.parametrize("ms", [None, 400], ids=["drawn times", "equal times"])
def test_no_seat_wins_more_races(ms):
    sevens_on_top = [rank + suit for rank in "A2345689" for suit in "CDHS"]
    sevens_on_top += [rank + suit for rank in ["10", *"JQK7"] for suit in "CDHS"]
    winners = []
    for seed in range(400):
        state = shipped("snap", dead_heat_ms=0).start(4, seed, stacked=sevens_on_top)
        for move in ["flip", "wait", "flip"]:
            all_make(state, move)
        for seat in state.waiting:
            state.apply(seat, "snap", ms)
        winners += [seat for seat in range(4) if len(state.zones()[f"stack[{seat}]"]) > 13]
    assert len(winners) == 400
    assert_even(winners, range(4))
