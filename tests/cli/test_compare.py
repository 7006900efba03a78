"""`ruleforge compare`."""

import pytest

from ruleforge.lab.stats import measures
from tests.lab.toys import FATES, HIGH_CARD, as_json, saved
from tests.support import UNSEARCHABLE, command

NO_SKILL = ("--seed", 1, "--skill-games", 0)
INTERPRETED = ("--engine", "interpreter", "--jobs", 1)


def differences(found, pair=0):
    return {item["measure"]: item for item in found["comparisons"][pair]["differences"]}


def test_three_cards_down_nearly_halve_a_war():
    found = as_json("compare", "war", "--with", "three_down", "--games", 4000, *NO_SKILL)
    battles = differences(found)["counts.phases.battle"]
    assert battles["from"] == pytest.approx(441, abs=25)
    assert battles["to"] == pytest.approx(236, abs=15)
    assert battles["interval"][0] < 236 - 441 < battles["interval"][1] < 0
    said = found["comparisons"][0]["sentences"]
    assert said[0].startswith("Games are shorter")
    assert any(sentence.startswith("The phase `battle` comes up less often") for sentence in said)
    assert said[-1].startswith("Within noise: fairness between seats")


def test_each_side_is_what_simulate_gives_on_any_engine(tmp_path):
    game = saved(tmp_path, HIGH_CARD)
    line = ("compare", game, "--set", "head_start=3", "--games", 300, *NO_SKILL)
    found = as_json(*line, "--jobs", 3)
    alone = as_json("simulate", game, "--set", "head_start=3", "--games", 300, "--seed", 1)
    assert found["variants"][1] == alone | {"label": "High Card with head_start=3", "skill": None}
    assert found["comparisons"] == as_json(*line, *INTERPRETED)["comparisons"]
    changes = differences(found)
    assert changes["wins.0"]["to"] == alone["wins"][0] / 300
    assert changes["scores.0"]["interval"] == pytest.approx([3, 3])  # the same deals
    assert [name for name, change in changes.items() if change["significant"]] == [
        "wins.0", "wins.1", "scores.0",
    ]  # fmt: skip
    shown = " ".join(command(*line, *INTERPRETED).stdout.split())
    assert f"Player 1 wins more often: {changes['wins.0']['to']:.1%}, up from" in shown
    assert "Player 2 wins less often" in shown


@pytest.mark.parametrize(
    ("words", "labels"),
    [
        ("war war/three_down", ["War", "War with three_down"]),
        ("war --with three_down", ["War", "War with three_down"]),
        ("war --set pickup=seat_order", ["War", "War with pickup=seat_order"]),
        (
            "war --with three_down --set pickup=seat_order",
            ["War with pickup=seat_order", "War with three_down, pickup=seat_order"],
        ),
        (
            "war --with three_down --vary pickup=shuffled,seat_order",
            ["War with three_down, pickup=shuffled", "War with three_down, pickup=seat_order"],
        ),
        ("war leduc_poker --set deals=2", ["War", "Leduc Poker with deals=2"]),
        ("crazy_eights war", ["Crazy Eights", "War"]),
        ("war hearts", ["War for 2 players", "Hearts for 4 players"]),
        ("snap --vary players=2,3", ["Snap for 2 players", "Snap for 3 players"]),
        ("war war", ["War", "War (2)"]),
    ],
)
def test_which_variants_a_command_line_means(words, labels):
    found = as_json(
        "compare", *words.split(), "--games", 1, "--max-moves", 1, *INTERPRETED, *NO_SKILL
    )
    assert [variant["label"] for variant in found["variants"]] == labels
    assert found["comparisons"][0]["differences"] == []
    assert "Too few games" in found["comparisons"][0]["sentences"][0]


def test_an_edited_copy_goes_by_its_file_and_new_rules_are_listed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved(tmp_path, HIGH_CARD, "old.yaml")
    saved(tmp_path, HIGH_CARD.replace("showdown:", "reveal:"), "new.yaml")
    found = as_json("compare", "old.yaml", "new.yaml", "--games", 50, *INTERPRETED, *NO_SKILL)
    [pair] = found["comparisons"]
    assert (pair["from"], pair["to"]) == ("old.yaml", "new.yaml")
    assert pair["sentences"][0] == "Every measure came out exactly the same."
    assert pair["sentences"][-2].startswith("New: end rule `reveal`")
    assert pair["sentences"][-1].startswith("Gone: end rule `showdown`")


def test_a_sweep_widens_each_interval_and_table_sizes_compare_by_fair_share(tmp_path):
    line = ("compare", saved(tmp_path, HIGH_CARD), "--set", "head_start=13", "--games", 100)
    pair = as_json(*line, "--vary", "players=2,3", *INTERPRETED, *NO_SKILL)
    sweep = as_json(*line, "--vary", "players=2,3,4", *INTERPRETED, *NO_SKILL)
    first = differences(sweep, 1)["fair_share.first"]
    assert (first["from"], first["to"]) == (2, 4)
    narrow, wide = (differences(found)["counts.actions.swap"] for found in (pair, sweep))
    assert narrow["change"] == wide["change"]
    assert wide["interval"][0] < narrow["interval"][0]


def test_games_that_fail_to_end_or_fail_are_compared(tmp_path):
    line = ("compare", saved(tmp_path, HIGH_CARD), saved(tmp_path, FATES, "fates.yaml"))
    line += ("--games", 1000, "--max-moves", 60, *NO_SKILL)
    found, shown = as_json(*line, status=1), command(*line).stdout
    assert differences(found)["stopped"]["to"] == pytest.approx(0.5, abs=0.06)
    assert "Games fail to end more often" in shown
    assert "A rule fails in more games" in shown
    assert found["variants"][1]["replays"]["endless"]["command"] in shown


def test_skill_is_the_gain_of_one_seat_over_a_casual_bot_in_each_seat(tmp_path):
    game = saved(tmp_path, HIGH_CARD)
    how = ("--games", 1000, "--seed", 1)
    found = as_json("compare", game, "--set", "head_start=13", *how, "--skill-bot", "random")
    fair, rigged = (variant["skill"] for variant in found["variants"])
    lineups = enumerate(["random,casual", "casual,random"])
    wins = [as_json("simulate", game, *how, "--bots", bots)["wins"][n] for n, bots in lineups]
    assert (fair["games"], fair["wins"]) == (2000, sum(wins) / 2000)
    assert fair["casual_wins"] == sum(found["variants"][0]["wins"]) / 2000
    assert fair["casual_wins"] < fair["wins_interval"][0]
    assert fair["score_interval"][0] > 0
    assert rigged["wins"] == rigged["casual_wins"] == 0.5
    assert any(s.startswith("Skill counts for less") for s in found["comparisons"][0]["sentences"])


def test_ctrl_c_while_measuring_skill_keeps_the_rest(tmp_path, monkeypatch):
    def columns(self, games):
        if games:
            raise KeyboardInterrupt
        return usual(self, games)

    usual = measures.Skill.columns
    monkeypatch.setattr(measures.Skill, "columns", columns)
    line = ("compare", saved(tmp_path, HIGH_CARD), "--set", "head_start=5", "--games", 200)
    result = command(*line, *INTERPRETED, "--skill-games", 30, "--skill-bot", "random")
    assert result.exit_code == 130
    assert "Player 1 scores more" in result.stdout
    assert "Not measured: the run was stopped first." in result.stdout


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("war", 2, "nothing to compare"),
        ("war --vary pickup=shuffled", 2, "nothing to compare"),
        ("war --vary pickup", 2, "NAME=A,B"),
        ("war --vary pickup=a,,b", 2, "NAME=A,B"),
        ("war --vary pickup=a,b --set pickup=a", 2, "both"),
        ("war --vary players=two,three", 2, "whole numbers"),
        ("war --vary players=2,2 --players 2", 2, "--players"),
        ("war" + "".join(f" --vary {name}=1,2,3,4" for name in "abcd"), 2, "200 variants"),
        ("war war --skill-games 5", 2, "at least 30"),
        ("war war --skill-games 30 --skill-bot nobody", 2, "--skill-bot"),
        ("war --vary pikup=a,b", 1, "`pickup`"),
        ("war --vary pickup=shuffled,sorted", 1, "`sorted`"),
        ("war --vary players=2,3", 1, "for 2 players"),
    ],
)
def test_a_slip_is_named(words, status, cause):
    result = command("compare", *NO_SKILL, *words.split())
    assert (result.exit_code, result.stdout) == (status, "")
    assert cause in result.stderr


def test_by_default_a_searching_bot_stands_for_skill(tmp_path):
    line = ("compare", saved(tmp_path, HIGH_CARD), "--set", "head_start=1", "--games", 100)
    found = as_json(*line, "--seed", 1)
    skill = found["variants"][0]["skill"]
    assert found["skill_not_measured"] is None
    assert (skill["bot"], skill["games"]) == ("search:100", 200)
    assert skill["wins_interval"][0] > skill["casual_wins"]
    slow = command(*line, *INTERPRETED).stdout
    assert "Not measured: it would take long" in slow


@pytest.mark.slow
def test_a_game_that_the_search_bot_cannot_play_is_compared_without_skill(tmp_path):
    line = ("compare", "crazy_eights", saved(tmp_path, UNSEARCHABLE), "--games", 40, "--seed", 1)
    found = as_json(*line, "--report", tmp_path / "page.html")
    why = "the search bot cannot be kept from peeking in"
    assert found["skill_not_measured"].startswith(why)
    assert [variant["skill"] for variant in found["variants"]] == [None, None]
    assert "moves" in differences(found)
    assert f"Not measured: {why}" in (tmp_path / "page.html").read_text("utf-8")
    sweep = command(*line, "--vary", "hand_size=4,5", "--aim", "skill.wins=5%")
    assert sweep.exit_code == 0
    assert f"Not measured: {why}" in sweep.stdout
    assert "Not ranked, as skill was not measured" in sweep.stdout


@pytest.mark.parametrize("flag", ["--skill-bot", "--bots"])
def test_a_search_bot_that_was_named_is_refused_such_a_game(tmp_path, flag):
    line = ("compare", saved(tmp_path, UNSEARCHABLE), "crazy_eights", "--games", 40, "--seed", 1)
    result = command(*line, flag, "search:100")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "error[search-would-peek]" in result.stderr


def test_a_change_for_every_seat_is_told_once(tmp_path):
    game = saved(tmp_path, HIGH_CARD)
    rule = "ruleforge: 1\nname: Rich\nextends: toy.yaml\ndefine:\n  value: usual + 10\n"
    line = ("compare", game, saved(tmp_path, rule, "rich.yaml"), "--games", 40)
    found = as_json(*line, *INTERPRETED, *NO_SKILL)
    mean = sum(found["variants"][0]["scores"]["mean"]) / 2
    assert found["comparisons"][0]["sentences"][:-1] == [
        f"Every seat scores more: {mean + 10:.1f}, up from {mean:.1f}."
    ]
