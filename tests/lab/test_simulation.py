"""`ruleforge.simulate`."""

import statistics
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

import ruleforge
from ruleforge.machine.rng import game_seed
from tests.lab.toys import FATES
from tests.support import game_from, play_out, shipped


def test_the_summary_is_that_of_the_games_played_one_by_one():
    game = shipped("leduc_poker")
    found = ruleforge.simulate(game, 200, seed=5)
    states = [play_out(game.start(seed=game_seed(5, index))) for index in range(200)]
    moves = [[e.text for e in state.events(0) if e.kind == "move"] for state in states]
    lengths = sorted(map(len, moves))
    assert found.ended == {"finished": 200, "endless": 0, "unfinished": 0, "error": 0}
    assert found.wins == [sum(seat in s.result.winners for s in states) for seat in (0, 1)]
    assert found.moves == {
        "mean": sum(lengths) / 200,
        "median": lengths[99],
        "p99": lengths[197],
        "max": lengths[-1],
    }
    assert found.counts["actions"]["fold"] == sum("folds" in m for ms in moves for m in ms) / 200
    scores = [state.result.scores[0] for state in states]
    mean, reach = statistics.mean(scores), 1.96 * statistics.stdev(scores) / 200**0.5
    assert found.scores["mean"][0] == pytest.approx(mean)
    assert found.scores["intervals"][0] == pytest.approx([mean - reach, mean + reach], abs=1e-3)


def test_neither_jobs_nor_engine_change_a_result():
    game = game_from(FATES)
    how = {"seed": 2**64 - 1, "max_moves": 60, "bots": ["random", "casual"]}
    first = ruleforge.simulate(game, 300, jobs=1, **how)
    assert all(first.ended.values())
    for engine, jobs in [("native", 3), ("interpreter", 1), ("interpreter", 2)]:
        found = ruleforge.simulate(game, 300, engine=engine, jobs=jobs, **how)
        assert found == replace(first, engine=engine)
    assert ruleforge.simulate(game, 300, **how | {"seed": 0}).wins != first.wins


def test_games_that_do_not_finish_are_counted_apart():
    game = game_from(FATES)
    found = ruleforge.simulate(game, 600, seed=1, max_moves=60)
    fates = [game.start(seed=game_seed(1, index)).zones()["fate"][0] for index in range(600)]
    assert found.ended["endless"] == sum(card.endswith("H") for card in fates)
    assert found.ended["unfinished"] == sum(card.endswith("C") for card in fates)
    assert found.ended["error"] == fates.count("AS")
    assert sum(found.wins) == found.ended["finished"]
    assert found.counts["actions"]["claim"] == 1
    assert found.counts["actions"]["sigh"] == 0
    assert found.moves["max"] < 60
    failed = found.replays["error"]
    assert (failed["game"], failed["seed"]) == (fates.index("AS"), game_seed(1, fates.index("AS")))
    assert "`claim`" in failed["message"]


def test_without_a_finished_game_the_stopped_ones_are_described():
    found = ruleforge.simulate(shipped("war"), 10, max_moves=6, engine="interpreter", jobs=1)
    assert (found.ended["unfinished"], found.wins, found.moves["mean"]) == (10, [0, 0], 6)
    assert found.choices == {"mean": 1, "real": 0}
    assert found.scores is None


@pytest.mark.parametrize("engine", ["native", "interpreter"])
def test_ctrl_c_gives_the_first_games_with_no_gaps(engine):
    def press(done):
        if done > 50:
            raise KeyboardInterrupt

    how = {"seed": 1, "engine": engine, "jobs": 2 if engine == "native" else 1}
    with pytest.warns(UserWarning, match="Stopped after"):
        cut = ruleforge.simulate(shipped("leduc_poker"), 10**9, progress=press, **how)
    assert 50 < cut.games < 10**9
    whole = ruleforge.simulate(shipped("leduc_poker"), cut.games, **how)
    assert cut == replace(whole, interrupted=True)


def test_a_fresh_seed_is_reported_and_numpy_numbers_will_do():
    how = {"engine": "interpreter", "jobs": 1}
    found = ruleforge.simulate("leduc_poker", 20, **how)
    assert (
        ruleforge.simulate("leduc_poker", np.int64(20), seed=np.int64(found.seed), **how) == found
    )


@pytest.mark.parametrize(
    ("wrong", "named"),
    [
        ({"games": 0}, "games"),
        ({"games": 2.5}, "games"),
        ({"seed": -1}, "seed"),
        ({"jobs": 0}, "jobs"),
        ({"max_moves": 0}, "max_moves"),
        ({"engine": "fast"}, "engine"),
        ({"bots": "causal"}, "casual"),
        ({"bots": "random,random,random"}, "each of 2"),
    ],
)
def test_a_wrong_argument_is_named(wrong, named):
    with pytest.raises(ValueError, match=named):
        ruleforge.simulate(shipped("war"), **wrong)


def test_a_deck_too_small_is_refused_before_play():
    with pytest.raises(ruleforge.SpecError, match="fewer"):
        ruleforge.simulate(shipped("crazy_eights", hand_size=9), players=7)


@pytest.mark.slow
def test_a_plain_script_needs_no_main_guard_and_import_stays_light(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import sys, ruleforge\n"
        "print([name for name in ('numpy', 'wasmtime') if name in sys.modules])\n"
        "print(ruleforge.simulate('leduc_poker', 9, engine='interpreter', jobs=2).games)\n"
        "print(ruleforge.pettingzoo.env.__name__)\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("[]\n9\nenv\n", "")


def test_a_searching_bot_plays_alike_on_any_engine_and_jobs():
    how = {"seed": 1, "bots": "search:20,casual"}
    native = ruleforge.simulate(shipped("leduc_poker"), 60, jobs=3, **how)
    found = ruleforge.simulate(shipped("leduc_poker"), 60, jobs=1, engine="interpreter", **how)
    assert found == replace(native, engine="interpreter")
