"""`measures`: what they come to, that they never touch play, and what is wrong with bad ones."""

import json
from dataclasses import replace

import numpy as np
import pytest

import ruleforge
from ruleforge.game import edition_of
from ruleforge.lab.runs.plan import Plan
from ruleforge.native.engine import Engine
from tests.lab.toys import FATES, ROLLS, as_json, saved
from tests.support import GAMES, THOROUGH, bot_move, command, game_from, shipped

MEASURES = """\
measures:
  all_points: {value: sum of points over everyone, about: What they all scored.}
  first_won: winners has seat 0
  red_left: {per: player, value: count of hand with red}
  sixes: {per: player, count: roll if pips is 6}
  reds_played: {count: card arrives in discard if card is red}
  rounds_ahead: {per: player, count: end of playing if points > (highest points over others)}
  biggest_hand: {per: player, highest: count of hand}
  fewest_blue: {lowest: count of stock with blue}
  three_ones: {per: player, ever: count of hand with 1 >= 3}
  risky: 12 / (seat 1.points mod 3)
"""


def by_hand(game, seed):
    """The same measures, from the public API."""
    state, seats = game.start(seed=seed), range(3)
    sixes, ahead, biggest, ones, blue, moves = [0] * 3, [0] * 3, [0] * 3, [0] * 3, 99, 0
    points, pips = [1, 0, 0], 0
    while True:
        zones = state.zones()
        blue = min(blue, sum(card[0] == "B" for card in zones["stock"]))
        for seat in seats:
            hand = zones[f"hand[{seat}]"]
            biggest[seat] = max(biggest[seat], len(hand))
            ones[seat] |= sum(card[1:] == "1" for card in hand) >= 3
        if state.result:
            break
        seat = state.waiting[0]
        move = bot_move(state, seat)
        state.apply(seat, move)
        moves += 1
        if move.startswith("roll"):
            pips = int(move.split()[1])
            sixes[seat] += pips == 6
        else:
            points[seat] += pips
        if moves % 6 == 0 and points.count(max(points)) == 1:
            ahead[points.index(max(points))] += 1
    assert points == state.result.scores
    each = {
        "red_left": [sum(card[0] == "R" for card in zones[f"hand[{seat}]"]) for seat in seats],
        "sixes": sixes, "rounds_ahead": ahead, "biggest_hand": biggest, "three_ones": ones,
    }  # fmt: skip
    return {f"{name}_{seat}": values[seat] for name, values in each.items() for seat in seats} | {
        "all_points": sum(points),
        "first_won": 0 in state.result.winners,
        "reds_played": sum(card[0] == "R" for card in zones["discard"]),
        "fewest_blue": blue,
        "risky": 12 // (points[1] % 3) if points[1] % 3 else np.nan,
    }


def test_measures_are_what_the_python_api_gives_on_either_engine():
    game = game_from(ROLLS + MEASURES)
    found = ruleforge.simulate(game, 60, seed=1, rows=True, cards=True, lead=True)
    wanted = [by_hand(game, seed) for seed in found.rows["seed"]]
    for name in wanted[0]:
        np.testing.assert_array_equal(found.rows[name], [row[name] for row in wanted], name)
    slow = ruleforge.simulate(game, 60, seed=1, cards=True, lead=True, engine="interpreter", jobs=1)
    assert slow == replace(found, engine="interpreter")

    total, risky = found.measures["all_points"], found.measures["risky"]
    values = found.rows["all_points"]
    reach = 1.96 * values.std(ddof=1) / 60**0.5
    assert total["interval"] == pytest.approx(values.mean() + np.array([-reach, reach]), abs=1e-3)
    assert (total["min"], total["max"]) == (values.min(), values.max())
    assert 0 < risky["games"] == np.isfinite(found.rows["risky"]).sum() < 60
    assert risky["mean"] == pytest.approx(np.nanmean(found.rows["risky"]))
    ones = np.array([found.rows[f"three_ones_{seat}"] for seat in range(3)])
    assert 0 < found.measures["three_ones"]["happens"] == ones.any(axis=0).mean()
    assert [own["mean"] for own in found.measures["three_ones"]["seats"]] == list(ones.mean(axis=1))


@pytest.mark.parametrize("engine", ["native", "interpreter"])
def test_neither_a_count_nor_a_fault_changes_how_a_game_ends(engine):
    """A count that went up for ever would hide an endless game, if it were in the position."""
    measures = """\
measures:
  shrugs: {count: shrug}
  bad_count: {count: start of turn if 1 / points is 1}
  bad_watch: {highest: (seat 0.points + 1) * 2000000000 * 2}
  nobodys: (first of players where points > 5).points
"""
    how = {"seed": 1, "max_moves": 60, "engine": engine, "jobs": 1}
    plain = ruleforge.simulate(game_from(FATES), 150, **how)
    found = ruleforge.simulate(game_from(FATES + measures), 150, **how)
    assert all(plain.ended.values())
    assert replace(found, measures={}, replays={}) == replace(plain, replays={})
    assert found.measures["shrugs"]["mean"] == plain.counts["actions"]["shrug"] > 0
    assert found.measures["bad_count"]["mean"] == 0
    assert found.measures["bad_watch"]["games"] == found.measures["nobodys"]["games"] == 0


@pytest.mark.parametrize("name", GAMES if THOROUGH else ["spoons"])
def test_shipped_games_play_as_they_do_unmeasured(name, tmp_path):
    rule = f"""\
ruleforge: 1
extends: {name}
measures:
  turns: {{per: player, count: start of turn}}
  returned: {{per: player, count: back arrives in stock if back is stock.top}}
  twins: {{highest: count of stock with stock.top}}
"""
    plain, measured = edition_of(shipped(name)), edition_of(ruleforge.load(saved(tmp_path, rule)))
    bots = ["casual"] * plain.sizes.usual
    usual = Engine(plain.compiled(len(bots)).program, bots).play(1, range(40), 3000)
    fast, slow = (
        Plan(1, 1, 3000, engine, lead=True, cards=True)
        .lineup(measured, len(bots), bots)
        .play(games)
        for engine, games in (("native", range(40)), ("interpreter", range(3)))
    )
    assert fast.readings.usual.ravel().tolist() == usual.tolist()
    assert fast.readings.rows[:3].tolist() == slow.readings.rows.tolist()


def test_a_searching_bot_plays_the_same_games_however_they_are_measured():
    how = {"seed": 1, "bots": "search:12,casual", "players": 2, "rows": True, "jobs": 1}
    plain = ruleforge.simulate(game_from(ROLLS, rounds=2), 8, **how, engine="interpreter")
    found = ruleforge.simulate(
        game_from(ROLLS + MEASURES, rounds=2), 8, **how, cards=True, lead=True
    )
    assert all((found.rows[name] == column).all() for name, column in plain.rows.items())
    assert found.measures["reds_played"]["max"] <= 4  # not those of its playouts


@pytest.mark.slow
def test_a_heavy_measure_cannot_hang_a_run():
    heavy = "count of groups of 1 to 4 from (top 25 of stock)"
    text = ROLLS + f"measures:\n  heavy: sum of (sum of ({heavy}) over deck) over deck\n"
    found = ruleforge.simulate(game_from(text, rounds=1), 1, seed=1)
    assert found.ended["error"] == 1
    assert "`heavy`" in found.replays["error"]["message"]


def test_measures_that_would_be_written_out_too_often_are_refused(monkeypatch):
    monkeypatch.setattr("ruleforge.spec.limits.OPERATIONS", 4000)
    phases = "".join(f"  p{n}: seat 0 takes a turn\n" for n in range(8))
    text = FATES.replace("phases:\n", "phases:\n" + phases).replace(
        "during: playing", f"during: [playing, {', '.join(f'p{n}' for n in range(8))}]"
    )
    long = " + ".join(["count of stock * count of fate"] * 12)
    text += "measures:\n" + "".join(f"  m{n}: {{highest: {long}}}\n" for n in range(8))
    with pytest.raises(ruleforge.SpecError, match="what is measured gets too long"):
        ruleforge.simulate(game_from(text), 1)


def test_the_summary_opens_with_them(tmp_path):
    line = ("simulate", saved(tmp_path, ROLLS + MEASURES), "--games", 200, "--seed", 1)
    found, findings = as_json(*line)["measures"], command(*line).stdout.split("\n\n")[1]
    assert (
        f"`all_points` (What they all scored) averages {found['all_points']['mean']:.1f}"
        in findings
    )
    assert f"`first_won` holds in {found['first_won']['mean']:.1%} of games." in findings
    assert f"It has no value in {1 - found['risky']['games'] / 200:.1%} of games." in findings


def test_an_interval_of_no_width_is_written_like_its_mean(tmp_path):
    path = tmp_path / "first.yaml"
    path.write_text(
        "ruleforge: 1\nextends: go_boom\n"
        "measures: {first: {per: player, value: if player is seat 0 then 1 else 0}}\n"
    )
    assert "0.250 to 0.250" in command("simulate", path, "--players", 4, "--games", 20).output


def test_compare_judges_them_with_its_own(tmp_path):
    line = ("compare", saved(tmp_path, ROLLS + MEASURES), "--set", "snowball=5")
    [pair] = as_json(*line, "--games", 300, "--seed", 1, "--skill-games", 0)["comparisons"]
    changes = {each["measure"]: each for each in pair["differences"]}
    assert changes["measures.all_points"]["significant"]
    assert changes["measures.sixes.2"]["interval"] == [0, 0]  # the same rolls
    assert any(said.startswith("`all_points` is higher") for said in pair["sentences"])


def test_a_house_rule_adds_changes_and_outdates_them(tmp_path):
    saved(tmp_path, FATES + "measures:\n  sighs: {count: sigh}\n  left: count of stock\n")
    rule = """\
ruleforge: 1
extends: toy.yaml
actions: {sigh: remove}
measures: {left: usual + 1, fated: count of fate}
"""
    result = command("simulate", saved(tmp_path, rule, "rule.yaml"), "--games", 30, "--json",
                     "--seed", 2, "--engine", "interpreter", "--jobs", 1)  # fmt: skip
    measures = json.loads(result.stdout)["measures"]
    assert {name: each["mean"] for name, each in measures.items()} == {"left": 52, "fated": 1}


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        ("m: fate", "wrong-type"),
        ("m: points", "whose"),
        ("m: {ever: count of fate}", "wrong-type"),
        ("m: {count: clam}", "unknown-name"),
        ("m: {count: claim if pints > 1}", "unknown-name"),
        ("m: {highest: count of winners}", "unknown-name"),
        ("m: {per: player}", "missing-key"),
        ("m: {value: 1, highest: 1}", "wrong-shape"),
        ("moves: 1", "duplicate-name"),
        ("score: {per: player, value: 1}", "duplicate-name"),
        ("m: {per: player, value: 1}, m_1: 1", "duplicate-name"),
        (", ".join(f"m{n}: 1" for n in range(65)), "too-complex"),
    ],
)
def test_a_faulty_measure_is_refused_with_its_place(entries, code):
    with pytest.raises(ruleforge.SpecError) as caught:
        game_from(FATES + f"measures: {{{entries}}}\n")
    [problem] = [each for each in caught.value.problems if each.severity == "error"]
    assert (problem.code, problem.line) == (code, FATES.count("\n") + 1)
