"""Blackjack: its figures, the house's odds, and what its house rules mean together."""

import random

import pytest

from tests.games.figures import assert_meets, uses, winner_counts
from tests.games.scenes import assert_examples, in_every_order
from tests.support import THOROUGH, shipped

GAMES = 100_000  # the figure for shared wins is rounded, so many more would tell nothing
HOUSE_HANDS = 60_000 if THOROUGH else 3_000
PIPS = {"A": 1, **{str(n): n for n in range(2, 11)}, "J": 10, "Q": 10, "K": 10}
DECK = [rank + suit for rank in PIPS for suit in "CDHS"]


def test_hits():
    assert_meets(uses(shipped("blackjack"), 4, GAMES, "actions.hit"), 2.495, 0.01)


def test_shared_wins():
    counts = winner_counts(shipped("blackjack"), 4, GAMES)
    assert_meets([count > 1 for count in counts], 0.125)


@pytest.mark.slow
@pytest.mark.parametrize(("upcard", "figure"), [("6H", 0.4208), ("7H", 0.2599)])
def test_how_often_the_house_busts(upcard, figure):
    game, chance, busts = shipped("blackjack", "casino"), random.Random(1), []
    rest = [card for card in DECK if card != upcard]
    for seed in range(HOUSE_HANDS):
        # Two cards for each player and the house's hole card come before its upcard.
        state = game.start(2, seed, stacked=[*chance.sample(rest, 5), upcard])
        state.apply(0, "stay")
        state.apply(1, "stay")
        busts.append(sum(PIPS[card[:-1]] for card in state.zones()["house"]) > 21)
    assert_meets(busts, figure)


def test_only_its_owner_sees_a_face_down_card_before_the_showdown():
    state = shipped("blackjack", "casino").start(2, 1, stacked="AS 2H KD 3H 9C 8C 4D")

    def seen_by_seat_1():
        told = f"{state.view(1).to_dict()} {[str(event) for event in state.events(1)]}"
        return {card for card in ("AS", "2H", "KD", "3H", "9C", "8C", "4D") if card in told}

    state.apply(0, "stay")
    state.apply(1, "hit")
    assert seen_by_seat_1() == {"2H", "KD", "3H", "8C", "4D"}
    state.apply(1, "stay")
    assert seen_by_seat_1() >= {"AS", "9C"}


@pytest.mark.slow(keep=1)
@in_every_order("casino", "split", "double_down")
def test_doubling_after_a_split(house_rules):
    assert_examples(
        "blackjack",
        house_rules,
        """
        the first hand wins a doubled stake, and the second loses a single one:
          players: 2
          stacked: 8S 2H 8D 3H 10C 8C 3S KS 9S
          moves: [split, double_down, seat 0 stay, seat 1 stay]
          then: seat 0.chips is 1
        the first hand wins a single stake, and the second busts on a doubled one:
          players: 2
          stacked: 9S 2H 9D 3H 10C 8C KS 7S QS
          moves: [split, stay, seat 0 double_down, seat 1 stay]
          then: seat 0.chips is -1
        split Aces cannot be doubled:
          players: 2
          stacked: AS 2H AD 3H 10C 8C 9S 5S
          moves: [split, refuse double_down by may_hit, stay, refuse double_down by may_hit, stay]
          then: waiting is seat 1
        """,
    )


@in_every_order("split", "five_card_charlie")
def test_a_charlie_against_the_house(house_rules):
    assert_examples(
        "blackjack",
        house_rules,
        """
        a split hand of five cards beats the house's 21:
          players: 2
          stacked: 2S KH 2D QH AC KC 2H 2C 3S 3D 9S
          moves: [split, hit, hit, hit, stay, seat 0 stay, seat 1 stay]
          then: [seat 0.chips is 0, seat 1.chips is -1]
        five cards do nothing for the house:
          players: 2
          stacked: KS KH QS 7H 2C 3C 4C 4D 5C
          moves: [stay, stay]
          then: [count of house is 5, seat 0.chips is 1, seat 1.chips is -1]
        """,
    )
