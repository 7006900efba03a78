"""The native engine against the interpreter, on every shipped game and house rule."""

import pytest

from ruleforge.bots.roster import policy
from ruleforge.game import edition_of
from ruleforge.machine import batch
from tests.native.twins import Stepper, assert_same_batch, assert_same_steps
from tests.support import GAMES, HOUSE_RULES, THOROUGH, shipped, sweep

COUNT, MAX_MOVES = (100, 5000) if THOROUGH else (3, 1000)


@pytest.mark.parametrize("bot", ["random", "casual"])
@pytest.mark.parametrize("name", sweep(GAMES + HOUSE_RULES))
def test_both_engines_give_the_same_rows(name, bot):
    game = shipped(name)
    for players in {game.players[0], game.players[-1]}:
        program = edition_of(game).compiled(players).program
        rows = assert_same_batch(program, [bot] * players, range(COUNT), MAX_MOVES)
        assert all(batch.ENDINGS[row[batch.ENDED]] != "error" for row in rows)


@pytest.mark.parametrize("name", sweep(GAMES + (HOUSE_RULES if THOROUGH else [])))
def test_a_native_game_can_pause_keep_knowledge_and_take_over(name):
    edition = edition_of(shipped(name))
    players = edition.sizes.usual
    stepper = Stepper(edition.compiled(players).program)
    for seed in range(COUNT // 3):
        assert_same_steps(stepper, seed, MAX_MOVES // 5)

    run, taken_over = edition.run(players, 7, max_moves=300), []
    while run.result is None:
        if run.moves_made % 7 == 0:
            taken_over.append(stepper.play_out(run, 300))
        seat = next(iter(run.legal))
        run.make(seat, *policy("casual")(run, seat))
    assert taken_over
    for row in taken_over:
        assert row[batch.MOVES] == run.moves_made
        assert row[batch.SCORES :] == [*run.result.scores, *run.table.tally]


def test_both_engines_give_the_same_rows_deep_into_a_patience():
    """A random bot soon gives up, where it may."""
    program = edition_of(shipped("klondike", earned_redeals=True)).compiled(1).program
    assert_same_batch(program, ["random"], range(COUNT), MAX_MOVES)
