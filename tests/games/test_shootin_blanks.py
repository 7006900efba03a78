"""Shootin' Blanks: its figure, the worth of every hand, and the passage from round to round."""

from itertools import combinations_with_replacement, product

import pytest

from tests.games.figures import assert_meets, uses
from tests.games.scenes import assert_examples, in_every_order
from tests.support import THOROUGH, shipped

NUMBERED = [(colour, number) for colour in "RBGY" for number in range(1, 9)]


def test_rounds():
    games = 200_000 if THOROUGH else 10_000
    assert_meets(uses(shipped("shootin_blanks"), 4, games, "phases.dealing"), 8.92, 0.03)


def worth(hand):
    """The best sum, found by trying every card for each Wild."""
    choices = [
        NUMBERED if card == "Wild" else [(card[0], int(card[1]))]
        for card in hand
        if card not in ("Blank", "HighLow")
    ]
    sums = (
        sum(number for colour, number in cards if alike in (colour, number))
        for cards in product(*choices)
        for card in cards
        for alike in card
    )
    return max(sums, default=0)


@pytest.mark.slow
def test_the_worth_of_hands():
    cards = [f"{c}{n}" for c, n in NUMBERED if THOROUGH or (c != "Y" and n in (1, 4, 8))]
    copies = dict.fromkeys(cards, 1) | {"Blank": 3, "HighLow": 3, "Wild": 2}
    hands = [
        hand
        for hand in combinations_with_replacement(copies, 3)
        if all(hand.count(card) <= copies[card] for card in hand)
    ]
    example = "{0}: {{given: {{hand: {0}}}, then: worth(hand) is {1}}}"
    examples = [example.format(" ".join(hand), worth(hand)) for hand in hands]
    for start in range(0, len(examples), 200):
        assert_examples("shootin_blanks", [], "\n".join(examples[start : start + 200]))


def test_from_one_round_to_the_next():
    assert_examples(
        "shootin_blanks",
        [],
        """
        the dealer is put out, and the player to their left deals:
          stacked: R8 B8 G8 Y2 R7 B7 G7 B1 R6 B6 G6 G1 Y1
          given: {has_played: true, seat 3.lives: 1}
          moves: &bang
            [bang, draw discard, discard Y1, draw discard, discard Y1, draw discard, discard Y1]
          then: [seat 3 is out, seat 3.hand is empty, dealer is seat 0, waiting is seat 1]
        the next dealer is put out, and the deal passes over them:
          stacked: Y2 B8 G8 R8 B1 B7 G7 R7 G1 B6 G6 R6 Y1
          given: {has_played: true, lives: 1}
          moves: *bang
          then: [seat 0 is out, dealer is seat 1, waiting is seat 2]
        after a low round with a bang, the next starts high with no banger, and lives carry over:
          stacked: R8 B1 G1 Y2 R7 B2 G2 Y3 R6 B3 G3 Y4 Y1
          given: {has_played: true, low_round: true, seat 2.lives: 2}
          moves: *bang
          then:
            - discard.top is not HighLow and not low_round
            - banger is none
            - not has_played for all everyone
            - seat 0.lives is 2 and seat 1.lives is 3 and seat 2.lives is 2
        """,
    )


@in_every_order("bad_bang", "on_the_county")
def test_a_bad_bang_on_the_county(house_rules):
    assert_examples(
        "shootin_blanks",
        house_rules,
        """
        from two lives it leaves you on the county:
          players: 2
          stacked: R1 B8 G2 B7 Y3 B6 Y1
          given: {has_played: true, lives: 2}
          moves: [bang, draw discard, discard Y1]
          then: [seat 0.lives is 0, not game_over]
        from one life it puts you out:
          players: 2
          stacked: R1 B8 G2 B7 Y3 B6 Y1
          given: {has_played: true, lives: 1}
          moves: [bang, draw discard, discard Y1]
          then: [seat 0.lives is 0, winners is seat 1]
        """,
    )
