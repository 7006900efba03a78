"""Beggar-my-neighbour, on deals from the record list at github.com/matthewmayer/beggarmypython."""

from itertools import product

import pytest

from tests.games.tactics import all_make, finish, times
from tests.support import shipped

ENDLESS = "---K---Q-KQAJ-----AAJ--J--/----------Q----KQ-J-----KA"


def dealt(deal):
    """A deal gives each stack from the top, with `-` for any number card."""
    supply = {rank: iter([rank + suit for suit in "CDHS"]) for rank in "JQKA"}
    supply["-"] = (f"{number}{suit}" for number, suit in product(range(2, 11), "CDHS"))
    stacks = [[next(supply[mark]) for mark in marks] for marks in deal.split("/")]
    in_dealing_order = [card for pair in zip(*map(reversed, stacks), strict=True) for card in pair]
    state = shipped("beggar_my_neighbour").start(2, 1, stacked=in_dealing_order)
    assert [state.zones()[f"stack[{seat}]"] for seat in range(2)] == stacks
    return state


@pytest.mark.parametrize(
    ("deal", "cards"),
    [
        ("K-KK----K-A-----JAA--Q--J-/---Q---Q-J-----J------AQ--", 7_157),
        ("------------KAQ----J------/-JQQK---K----JK--QA-A-JA--", 4_791),
    ],
)
def test_a_record_deal_takes_its_published_number_of_cards(deal, cards):
    state = finish(dealt(deal))
    assert times(state, "actions", "flip") == cards
    assert len(state.zones()[f"stack[{state.result.winners[0]}]"]) == 52


@pytest.mark.slow
def test_the_endless_deal_repeats_when_it_should_and_is_called_endless():
    state, seen = dealt(ENDLESS), set()
    while True:
        zones = state.zones()
        if not zones["pile"]:
            position = (*state.waiting, *map(tuple, zones.values()))
            if position in seen:
                break
            seen.add(position)
        all_make(state, "flip")
    assert times(state, "actions", "flip") == 33_034
    result = finish(state).result
    assert (result.ended, result.winners) == ("endless", [])
