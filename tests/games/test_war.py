"""War: how long it lasts, and how often it never ends."""

import pytest

from ruleforge.game import edition_of
from ruleforge.machine.batch import ENDED, ENDINGS, SCORES, WINNERS, row_length
from ruleforge.native.engine import Engine
from tests.games.figures import assert_meets
from tests.support import THOROUGH, shipped

GAMES = 50_000 if THOROUGH else 2_000


def columns(game):
    """The columns of a batch, and the one that counts battles. Long cycles need many moves."""
    program = edition_of(game).code(2).program
    rows, width = Engine(program, ["random"] * 2).play(1, range(GAMES), 10**7), row_length(program)
    battles = SCORES + 2 + [rule.name for rule in program.tallies].index("battle")
    return [rows[column::width] for column in (ENDED, WINNERS, battles)]


@pytest.mark.parametrize(("name", "figure"), [("war", 441), ("war/three_down", 236)])
def test_the_number_of_battles(name, figure):
    endings, _, battles = columns(shipped(name))
    assert {ENDINGS[ended] for ended in endings} == {"finished"}
    assert_meets(battles, figure, 5)


def test_most_deals_never_end_when_cards_are_picked_up_in_seat_order():
    endings, winners, _ = columns(shipped("war", pickup="seat_order"))
    endless = [ENDINGS[ended] == "endless" for ended in endings]
    assert_meets(endless, 0.82, 0.005)
    assert not any(seats for seats, never in zip(winners, endless, strict=True) if never)
