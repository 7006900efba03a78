"""Seeds are stored by users, so the generator is pinned."""

import os
import subprocess
import sys
from collections import Counter

import pytest

from ruleforge.machine import rng
from tests.lang.bench import bench
from tests.support import ROOT, bot_move


def test_it_is_splitmix64():
    """The first outputs of the reference implementation, seeded with 1234567."""
    published = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [rng.word(1234567, n) for n in (1, 2, 3)] == published


def test_every_order_is_as_likely():
    orders = Counter(tuple(rng.shuffled(range(4), rng.stream(1, 2, n))) for n in range(12_000))
    assert len(orders) == 24
    assert sum((seen - 500) ** 2 / 500 for seen in orders.values()) < 50  # chi-square, p = 0.001


def test_later_deals_do_not_depend_on_how_earlier_ones_were_played():
    deal = "move deck to stock; shuffle stock; deal 4 from stock to each hand; take one turn each"
    mixing = {"mix": "play hearts -> shuffle stock"}
    game = bench(phases={"playing": deal}, triggers=mixing)
    deals = []
    for choice in 0, -1:
        state = game.start(seed=5)
        for _ in range(12):
            state.apply(state.waiting[0], state.moves(state.waiting[0])[choice])
        deals.append(state.zones())
    assert deals[0] == deals[1] != game.start(seed=5).zones()


def test_interleaved_games_leave_each_other_alone():
    game = bench()
    alone, one, other = (game.start(seed=seed) for seed in (1, 1, 2))
    for states in [[alone]] * 10 + [[one, other]] * 10:
        for state in states:
            state.apply(state.waiting[0], bot_move(state, state.waiting[0], "random"))
    assert alone == one != other


@pytest.mark.slow
def test_python_s_hash_seed_makes_no_difference():
    script = (
        "from tests.support import *\n"
        "for name in GAMES: print(*play_out(shipped(name).start(seed=3, max_moves=60)).events(0))"
    )
    logs = [
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    ]
    assert logs[0] == logs[1] != b""
