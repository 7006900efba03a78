"""Bots that users write."""

import json
import os
import pickle
import sys
import textwrap

import pytest

import ruleforge
from ruleforge.bots.own import BotError
from ruleforge.bots.roster import policy, trusted_policy
from ruleforge.machine.batch import play_batch
from ruleforge.machine.state import run_of
from tests.support import command, shipped

PLAY = "play", "crazy_eights", "--humans", 0, "--plain", "--seed", 1
SIMULATE = "simulate", "crazy_eights", "--games", 3, "--jobs", 1, "--seed", 1


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Saves mine.py in the working directory, which is not on the path."""
    monkeypatch.chdir(tmp_path)
    sys.modules.pop("mine", None)  # the docs' examples have one too
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry not in ("", ".")])
    yield lambda text: (tmp_path / "mine.py").write_text(textwrap.dedent(text))
    sys.modules.pop("mine", None)


def choosing(line):
    return f"class Bot:\n    def choose(self, view):\n        {line}\n"


def test_each_seat_of_each_game_has_an_instance_that_sees_its_own_view(write):
    write("""
        made = []
        class Bot:
            def __init__(self):
                self.views = []
                made.append(self)
            def choose(self, view):
                self.views.append(view)
                return view.moves[0]
    """)
    code = run_of(shipped("crazy_eights").start(2)).code
    play_batch(code, [trusted_policy("mine:Bot")] * 2, 1, range(2), 1000)
    made = sys.modules["mine"].made
    assert [{view.seat for view in bot.views} for bot in made] == [{0}, {1}, {0}, {1}]
    assert all(type(view) is ruleforge.View for view in made[0].views)
    assert {card for view in made[0].views for card in view.zones["hand[1]"].cards} == {"?"}


@pytest.mark.parametrize("line", [PLAY, SIMULATE])
def test_it_plays_from_the_command_line_and_may_type_its_move(write, line):
    write(choosing("return str(view.moves[-1]).lower()"))
    result = command(*line, "--bots", "mine:Bot,search:10", "--players", 2)
    assert result.exit_code == 0, result.output


@pytest.mark.slow
def test_other_processes_find_it_and_give_the_same_results(write):
    write(choosing("return view.moves[0]"))
    one, two = (command(*SIMULATE, "--bots", "mine:Bot", "--json", "--jobs", n) for n in (1, 2))
    assert json.loads(one.stdout)["moves"] == json.loads(two.stdout)["moves"]


@pytest.mark.parametrize(
    ("text", "name", "said"),
    [
        ("", "yours:Bot", "there is no yours.py in this folder"),
        ("", "mine.py:Bot", "write 'mine:Bold'"),
        ("", "./mine:Bot", "write 'mine:Bold'"),
        ("", "mine:", "write 'mine:Bold'"),
        ("class Bolt: pass", "mine:Bold", "mine.py has no class Bold. Did you mean `Bolt`?"),
        ("class Bot: pass", "mine:Bot", "needs a method `choose(self, view)`"),
        ("\nimport yours", "mine:Bot", "No module named 'yours' (FOLDER/mine.py:2)"),
        ("\nclass Bot", "mine:Bot", "SyntaxError: expected ':' (mine.py, line 2)"),
        ("raise SystemExit", "mine:Bot", "raised SystemExit (FOLDER/mine.py:1)"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_a_wrong_command_line(write, tmp_path, text, name, said):
    write(text)
    result = command(*SIMULATE, "--bots", name)
    assert result.exit_code == 2 and said in result.output.replace(f"{tmp_path}{os.sep}", "FOLDER/")


@pytest.mark.parametrize("line", [PLAY, SIMULATE])
@pytest.mark.parametrize(
    ("text", "said"),
    [
        (choosing("return 1 / 0"), "raised ZeroDivisionError: division by zero (FOLDER/mine.py:3)"),
        (choosing("raise SystemExit"), "raised SystemExit"),
        (choosing("pass"), "returned None. It must return one of `view.moves`."),
        (choosing("return 'fly'"), "chose 'fly'. "),
        (choosing("pass") + "    def __init__(self, depth): pass", "argument: 'depth'"),
    ],
)
def test_a_bot_that_fails_stops_play_with_the_reason(write, tmp_path, line, text, said):
    write(text)
    result = command(*line, "--bots", "mine:Bot")
    output = result.output.replace(f"{tmp_path}{os.sep}", "FOLDER/")
    assert result.exit_code == 1 and "The bot mine:Bot, in seat 0 at move 1," in output
    assert said in output


def test_in_python_the_failure_keeps_its_cause(write):
    write(choosing("return [][0]"))
    with pytest.raises(BotError) as caught:
        ruleforge.simulate(shipped("crazy_eights"), 1, bots="mine:Bot", jobs=1)
    assert isinstance(caught.value.__cause__, IndexError)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_name_in_a_saved_game_imports_nothing(write, tmp_path):
    write(choosing("return view.moves[0]"))
    sys.path.append(str(tmp_path))
    command("play", "crazy_eights", "--plain", "--seed", 1, "--save", "game.json", typed="quit\n")
    saved = tmp_path / "game.json"
    assert '"casual"' in saved.read_text()
    saved.write_text(saved.read_text().replace('"casual"', '"mine:Bot"'))
    assert command("play", "--resume", saved, "--plain", typed="quit\n").exit_code != 0
    command("replay", saved, "--plain")
    with pytest.raises(ValueError, match="runs only if --bots names it"):
        policy("mine:Bot")
    assert "mine" not in sys.modules
