"""An example that is wrong must fail, and say how."""

import pytest

from tests.lang.bench import example

HAND = {"hand": "5H 6H"}


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ({"then": "count of hand is 9"}, "`count of hand is 9` is not so"),
        ({"given": HAND, "moves": "play 7H"}, "`play 7H` is not allowed"),
        ({"given": HAND, "moves": "refuse play 5H"}, "`play 5H` was allowed"),
        ({"given": HAND, "moves": "refuse play 7H by match"}, "the reason is not `match`"),
        ({"moves": "refuse paly 7H"}, "no move called 'paly'"),
        ({"moves": "others wait"}, "no move called 'wait'"),
        ({"given": {"hand": "5H", "discard": "5H"}}, "more often than the deck has it"),
        ({"given": {"stock": "empty"}}, "nowhere to go"),
        ({"given": {"hnad": "5H"}}, "Nothing here is called `hnad`"),
        ({"options": {"players": 9}}, "for 2-6 players"),
        ({"options": {"options": {"size": 9}}}, "no option `size`"),
        ({"statements": "set n to 1 / n"}, "A rule failed"),
    ],
)
def test_a_wrong_example_fails(case, message):
    (fault,) = example(**case)
    assert message in fault


def test_other_zones_keep_their_sizes():
    given = {"hand": " ".join(f"{rank}H" for rank in range(2, 11)), "current": "seat 2"}
    then = ["count of seat 0.hand is 9", "count of hand is 4", "player is seat 2"]
    assert example(given=given, moves=[], then=then) == []
