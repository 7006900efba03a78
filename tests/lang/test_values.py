"""What values and conditions mean."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ruleforge import RuleError, SpecError
from tests.lang.bench import bench, doing, example

POSITION = {
    "hand": "5H 5S 10C JD",
    "seat 1.hand": "AH 2H 3H QS",
    "discard": "KD 5C 9S",
    "n": 7,
    "seat 2.lives": 1,
}
DEFINE = {
    "worth(card)": "if card.rank > 10 then 10 else card.rank",
    "follows(card, led)": "card is led.suit",
}

TRUE = [
    "n + 2 * 3 is 13", "(n + 2) * 3 is 27", "n - 10 is -3", "n / 2 is 3", "-n / 2 is -4",
    "-n mod 3 is 2", "n mod -3 is -2", "n is 6 or 7", "n is not 6 or 8", "n is in (5 to 9)",
    "n * 100 is not in (1 to 9)", "count of (2 to n) is 6", "first of (n to 1) is none",
    "discard.top is King of diamonds", "discard.top is King", "discard.top is diamonds",
    "discard.top is Queen or King", "n is 7 and discard.top is Queen or King",
    "not discard.top is Queen or Jack", "discard.bottom is 9", "discard at 2 is 5 of clubs",
    "discard at 4 is none", "discard at 0 is none", "(discard at 9).suit is none",
    "(discard at 9).rank < Ace", "(discard at 9).rank + 1 is 1", "discard.top.rank is 13",
    "discard.top.rank > Queen", "discard.top.rank.next is Ace", "Ace.previous is King",
    "count of top 2 of discard is 2", "top 2 of discard has 5", "top 99 of discard is discard",
    "hand has 5", "hand has clubs", "not hand has Ace", "hand has Ace or Jack", "hand has n + 3",
    "hand has no Ace", "hand has no Ace or King", "not hand has no Ace or Jack",
    "5 is in hand", "discard.top is not in hand", "discard.top is in discard",
    "count of hand with 5 is 2", "count of hand except 5 is 2", "count of hand plus discard is 7",
    "count of hand with (5 or Jack) is 3", "count of (hand with 5 or King) is 2",
    "(count of hand except 5 or Jack) is 1", "not any hand with Ace or King",
    "count of hand with (hearts or Jack) is 2",
    "count of hand with discard.ranks is 2", "count of hand.suits is 4", "count of ranks is 13",
    "count of (hand where card.rank < n) is 2", "count of (hand where card.rank + 2 is n) is 2",
    "count of (hand where follows(card, discard.top)) is 1",
    "count of (hand as mine where any discard where card is mine.rank) is 2",
    "sum of worth(card) over hand is 30", "highest card.rank over hand is 11",
    "lowest card.rank over hand with Ace is 0", "hand with lowest card.rank is hand with 5",
    "highest count of hand with rank over ranks is 2", "card.rank >= 5 for all hand",
    "not (card.rank > 5 for all hand)", "first of hand with Ace is none",
    "count of (groups of 2 to 4 from hand where sum of worth(card) over group is 15) is 4",
    "count of groups of 2 from hand is 6", "not any groups of 5 from hand",
    "highest count of group over (groups of 1 to 4 from hand where count of group.ranks is 1) is 2",
    "lowest count of group over (groups of 1 to 4 from hand where group has Ace) is 0",
    "players with lowest lives is seat 2", "count of (players where lives is 3) is 3",
    "left is seat 1", "right of seat 0 is seat 3", "player.next is left", "dealer is seat 3",
    "count of others is 3", "count of others.hand is 12", "chosen is none", "chosen is nobody",
    "(Queen of spades).owner is seat 1",
    "discard.top.owner is none", "count of deck is 52", "can play", "not cannot act",
    "(if n > 5 then hearts else clubs) is hearts",
    "count of (if n > 5 then hand else discard) is 4",
]  # fmt: skip


def test_these_hold():
    assert example(given=POSITION, moves=[], then=TRUE, define=DEFINE) == []


@pytest.mark.parametrize("condition", TRUE[::7])
def test_their_opposites_do_not(condition):
    (fault,) = example(given=POSITION, moves=[], then=f"not ({condition})", define=DEFINE)
    assert "is not so" in fault


CONDITIONS = st.recursive(
    st.sampled_from(
        ["card is hearts", "card.rank > n", "n >= card.rank", "card is discard.top.suit", "n is 7"]
        + ["card.rank is discard.top.rank", "card is in hand", "card.rank mod 2 is n mod 2"]
        + ["(if card is Jack then discard.top.suit else card.suit) is spades", "card is n"]
    ),
    lambda inner: st.one_of(
        st.builds("not ({})".format, inner),
        st.builds("({}) and ({})".format, inner, inner),
        st.builds("({}) or ({})".format, inner, inner),
        st.builds("(if {} then ({}) else ({}))".format, inner, inner, inner),
    ),
    max_leaves=5,
)


@settings(max_examples=40, derandomize=True, database=None, deadline=None)
@given(CONDITIONS, st.integers(-2, 15))
def test_a_filter_keeps_the_cards_that_pass_one_by_one(condition, n):
    loop = f"for each card in deck\n  add card to passed if {condition}"
    then = f"passed is (deck where {condition})"
    assert example(loop, given=POSITION | {"n": n}, then=then, vars={"passed": "cards"}) == []


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("set n to 2147483647; add 1 to n", "beyond"),
        ("set n to 100000; set n to n * n", "beyond"),
        ("set n to 1 / n", "divides by 0"),
        ("move 1 from stock to chosen.hand", "`chosen` is `none`"),
        ("set n to unset + 1", "`unset` is `none`"),
        ("set dealer to chosen", "`chosen` is `none`"),
        ("set n to count of groups of 1 to 30 from deck", "groups of cards"),
        ("repeat until n is 1\n  set n to 0", "without anyone having to move"),
    ],
)
def test_a_rule_that_fails_names_itself(statement, message):
    state = doing(statement, vars={"unset": "number"}).start(seed=1)
    with pytest.raises(RuleError, match=message) as caught:
        state.apply(0, "act")
    assert (caught.value.rule, caught.value.line > 1, state.waiting) == ("act", True, [])


def test_a_condition_is_not_tried_on_an_empty_collection():
    assert example(moves=[], then="not any discard where card.rank > chosen.lives") == []


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("set n to hand", "`hand` is a zone, not a number"),
        ("set n to none", "cannot be `none`"),
        ("set chosen to players", "several players, not a player"),
        ("skip hand", "not players"),
        ("player wins if discard.top > 5", "cards have no order"),
        ("player wins if discard.top is 15", "No card is a 15"),
        ("player wins if discard.top.suit is King", "not a suit"),
        ("player wins if n or hand", "not a number"),
        ("player wins if hand is Queen of spades", "`hand` is a zone, not one card"),
        ("player wins if hand.cards is not hearts", "not one card"),
        ("set hand to 1", "cannot be changed"),
        ("take turns", "only in a phase"),
        ("skip fastest", "only in a call, or after a `race`"),
    ],
)
def test_a_value_of_the_wrong_type_is_refused(statement, message):
    with pytest.raises(SpecError, match=message):
        doing(statement)


@pytest.mark.parametrize(
    ("statement", "hint"),
    [
        ("player wins if discard.top is J", "mean `Jack`"),
        ("player wins if discard.top is AS", "mean `Ace of spades`"),
        ("pick 2 cards from hand; player wins if card is 8", "`cards has ...`"),
        ("set chosen to chosen or left", "`if chosen is none then left else chosen`"),
        ("player wins if hand has n + 1 of hearts", "needs brackets"),
    ],
)
def test_the_hint_gives_what_was_meant(statement, hint):
    with pytest.raises(SpecError) as refusal:
        doing(statement)
    assert hint in refusal.value.problems[0].hint


def test_one_player_cannot_be_ranked():
    with pytest.raises(SpecError, match="`player` is just one"):
        bench(setup={"choose": "set chosen to player with highest lives"})


def test_a_card_knows_its_pile():
    assert example("move hand.top.pile to discard", then="hand is empty") == []


def test_the_choices_of_a_variable_are_a_type_a_number_and_a_kind_of_card():
    strain = {"strain": {"choices": ["hearts", "none_at_all"]}, "named": {"type": "strains"}}
    then = ["named has none_at_all", "named has no hearts", "n is 21"]
    act = (
        "set n to count of hand with strain; set strain to none_at_all; "
        "add strain to named; add 10 * strain + count of hand with strain to n"
    )
    assert example(act, given={"hand": "2H 2S"}, then=then, vars=strain) == []


@pytest.mark.parametrize(("hand", "count"), [("2C 3C KH", 2), ("3C 4D", 0)])
def test_a_number_listed_with_a_suit_is_a_rank(hand, count):
    assert example(given={"hand": hand}, then=f"count of hand with (2 or hearts) is {count}") == []
