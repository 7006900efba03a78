"""Klondike's moves against a plain model of the piles, and that every game comes to an end."""

import random

import pytest

from ruleforge.game import edition_of
from ruleforge.machine import batch
from ruleforge.native.engine import Engine
from tests.support import THOROUGH, bot_move, game_from, play_out, shipped

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]


def rank(card):
    return RANKS.index(card[:-1]) + 1


def goes_on(card, column):
    if not column:
        return rank(card) == 13
    return rank(card) + 1 == rank(column[0]) and (card[-1] in "DH") != (column[0][-1] in "DH")


def card_moves(zones):
    """From the player's view, in which piles are listed top first."""
    columns = {f"tableau[{n}]": zones[f"tableau[{n}]"]["cards"] for n in range(1, 8)}
    waste = zones["waste"]["cards"][:1]
    tops = waste + [column[0] for column in columns.values() if column]
    built = {suit: zones[f"foundation[{n}]"]["count"] for n, suit in enumerate("CDHS", 1)}
    placed = {column[-1] for column in columns.values() if column and column[-1][0] == "K"}
    free = {card for pile in (waste, *columns.values()) for card in pile} - {"?"} - placed
    return {f"build {card}" for card in tops if rank(card) == built[card[-1]] + 1} | {
        f"put {card} {name}" for card in free for name in columns if goes_on(card, columns[name])
    }


def test_the_cards_that_may_move_and_those_that_go_with_them():
    chance, longest = random.Random(1), 0
    for seed in range(200 if THOROUGH else 2):
        state = shipped("klondike").start(seed=seed)
        while state.result is None:
            offered = {move for move in state.moves(0) if move.action in ("build", "put")}
            assert offered == card_moves(state.view(0).to_dict()["zones"])
            assert "give_up" in state.moves(0)
            others = [move for move in state.moves(0) if move != "give_up"]
            move = chance.choice([bot_move(state, 0), chance.choice(others or state.moves(0))])
            before = state.zones()
            state.apply(0, move)
            if move.action == "put":
                _, card, target = move.split()
                source = next(pile for pile in before.values() if card in pile)
                moved = source[: source.index(card) + 1]
                assert state.zones()[target] == moved + before[target]
                longest = max(longest, len(moved))
    assert longest > 2


@pytest.mark.parametrize(
    ("bot", "earned", "least"),
    [("casual", False, 0.4), ("casual", True, 0.4), ("random", True, 0.1)],
)
def test_every_game_ends_and_a_fair_share_are_won(bot, earned, least):
    program = edition_of(shipped("klondike", earned_redeals=earned)).compiled(1).program
    rows, length = Engine(program, [bot]).play(1, range(500), 5000), batch.row_length(program)
    assert {batch.ENDINGS[ending] for ending in rows[batch.ENDED :: length]} == {"finished"}
    assert sum(rows[batch.WINNERS :: length]) > 500 * least


def past_an_ace():
    """At the end of a pass through the stock, which began with an Ace and played nothing."""
    dealt, stock = [*"3579JQK"], [*"A2468", "10"]
    cards = [rank + suit for rank in dealt + stock for suit in "CDHS"]
    state = shipped("klondike").start(seed=1, stacked=cards)
    for _ in range(24):
        state.apply(0, "draw")
    return state


def test_the_waste_may_be_turned_over_again_and_again():
    state = past_an_ace()
    for move in [*["redeal", *["draw"] * 24] * 3, "redeal", "draw", "build AC"]:
        state.apply(0, move)
    assert state.zones()["foundation[1]"] == ["AC"]


def test_a_hint_goes_back_for_an_ace_that_was_passed_over():
    state = past_an_ace()
    assert state.moves(0) == ["redeal", "give_up"]
    assert bot_move(state, 0, "search") == "redeal"


@pytest.mark.parametrize(("bot", "games"), [("casual", 20), ("search:20", 4)])
def test_a_bot_gives_up_only_after_a_pass_in_which_no_card_could_be_built(bot, games):
    lost = 0
    for seed in range(games):
        state, could_build = (
            shipped("klondike", draw_size=3).start(seed=seed, max_moves=2000),
            False,
        )
        while state.result is None:
            could_build |= any(move.action == "build" for move in state.moves(0))
            move = bot_move(state, 0, bot)
            if move == "give_up":
                assert not state.zones()["stock"] and not (could_build and state.zones()["waste"])
                lost += 1
            could_build &= move != "redeal"
            state.apply(0, move)
        assert state.result.ended == "finished"
    assert lost


def test_a_house_rule_may_limit_the_redeals_and_a_bot_still_finishes():
    game = game_from("""
        ruleforge: 1
        name: One pass
        extends: klondike
        actions:
          redeal: {must: {worth_another_pass: false}}
          give_up: {must: {stuck: remove}}
    """)
    state = play_out(game.start(seed=1, max_moves=2000))
    assert state.result.ended == "finished"
    assert "redeal" not in [event.move for event in state.events(0) if event.kind == "move"]
