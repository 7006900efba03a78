"""A warning is shown wherever its file is used, and not by `validate` alone."""

import json
import warnings
from pathlib import Path

import pytest

import ruleforge
from ruleforge.cli import play
from tests.support import command

BAKERY = """\
ruleforge: 1
name: Bakery
players: 2
deck:
  cards: {from: cards.csv}
zones:
  hand: {per: player, seen_by: owner}
phases:
  drawing: take turns
actions:
  draw: {during: drawing, do: move 1 from stock to hand}
end:
  over: draw if stock is empty -> (players with highest count of hand) win
"""
COUNTED = "Name,Count,Description\nMill,4,Gain 2 flour.\nOven,3,Bake.\n"
QUICK = "--games 2 --engine interpreter --jobs 1 --json"


@pytest.fixture(autouse=True)
def bakery(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("bakery.yaml").write_text(BAKERY)
    Path("cards.csv").write_text(COUNTED)


def run(line, **how):
    result = command(*line.split(), **how)
    assert result.exit_code == 0, result.output
    return result


@pytest.mark.parametrize(
    "line",
    [
        "print bakery.yaml --output cards.html",
        "explain bakery.yaml",
        "play bakery.yaml --humans 0 --plain",
        f"simulate bakery.yaml {QUICK}",
        f"compare bakery.yaml bakery.yaml --skill-games 0 {QUICK}",
        "learn bakery.yaml --tries 1 --output habits.yaml",
        "new ours.yaml --extends bakery.yaml",
    ],
    ids=lambda line: line.split()[0],
)
def test_every_command_shows_it_once_and_apart_from_its_output(line):
    result = run(line)
    assert result.stderr.count("cards.csv:1:6: warning[bad-sheet]: `count` is read as") == 1
    assert "warning" not in result.stdout
    if "--json" in line:
        assert json.loads(result.stdout)


def test_serve_shows_it_as_it_starts(monkeypatch):
    def stop(app, sockets):
        for socket in sockets:
            socket.close()

    monkeypatch.setattr("ruleforge.web.server.run_server", stop)
    assert "`count` is read as" in run("serve bakery.yaml --port 0 --no-browser --data .").stderr


@pytest.mark.parametrize(
    "column", ["Qty", "Quantity", "Amount", "Number", "Card Count", "# of cards", "No. of copies"]
)
def test_a_column_of_counts_is_never_passed_over_in_silence(column):
    Path("cards.csv").write_text(COUNTED.replace("Count", column))
    assert "call it `copies`" in run("print bakery.yaml --output cards.html").stderr


@pytest.mark.parametrize(
    "header", ["Name,Cost,Text", "Name,Card number,Text", "Name,Amount,Copies"]
)
def test_a_sound_sheet_gets_none(header):
    Path("cards.csv").write_text(f"{header}\nMill,4,\nOven,3,\n")
    assert run("explain bakery.yaml").stderr == ""
    with warnings.catch_warnings(action="error"):
        assert ruleforge.load("bakery.yaml").name == "Bakery"


@pytest.mark.parametrize(
    ("name", "encoding", "read_as"),
    [("Żółta Łódź", "cp1250", "¯ó³ta"), ("Piñata", "mac_roman", "Pi–ata")],
)
def test_an_assumed_encoding_is_told_with_the_word(name, encoding, read_as):
    Path("cards.csv").write_text(f"name,text\n{name},Gain 2 flour.\n", encoding)
    told = run("print bakery.yaml --output cards.html").stderr
    assert f"read as Windows-1252, giving `{read_as}`" in told


@pytest.mark.parametrize(
    ("rule", "code"),
    [
        ("triggers: {a: play 2 -> skip next; skip next}", "no-effect"),
        ("vars: {forgotten: 0}", "unused"),
    ],
)
def test_a_rule_that_does_not_do_what_it_says_is_told_too(rule, code):
    Path("ours.yaml").write_text(f"ruleforge: 1\nextends: crazy_eights\n{rule}\n")
    assert f"warning[{code}]" in run("explain crazy_eights --with ours.yaml").stderr


def test_a_rule_for_another_size_of_table_is_not_suspected():
    rule = "triggers: {a: play 2 if count of players is 2 -> skip next}"
    Path("ours.yaml").write_text(f"ruleforge: 1\nextends: crazy_eights\n{rule}\n")
    assert run("explain ours.yaml").stderr == ""


def test_a_bots_file_of_habits_has_its_warnings_shown():
    Path("habits.yaml").write_text("ruleforge: 1\nname: Café\nextends: kuhn_poker\n", "cp1252")
    assert "`Café`" in run(f"simulate kuhn_poker --bots casual=habits.yaml {QUICK}").stderr


@pytest.mark.parametrize(("game", "waits"), [("bakery.yaml", True), ("war", False)])
def test_the_full_screen_waits_until_it_has_been_read(game, waits, monkeypatch):
    monkeypatch.setattr(play, "wants_screen", lambda plain: True)
    monkeypatch.setattr(play, "_play_on_screen", lambda hotseat: play.say("The screen."))
    before = run(f"play {game}", typed="\n").output.partition("The screen.")[0]
    assert ("warning" in before, before.endswith("Press Enter to play. \n")) == (waits, waits)


def test_python_is_warned_at_the_line_that_loads():
    with pytest.warns(UserWarning, match="`count` is read as a property") as caught:
        ruleforge.load("bakery.yaml")
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize(
    "line",
    ["play --humans 0 --plain --max-moves 1", "explain", "explain --full", "explain --format yaml"],
)
def test_a_house_rule_with_no_name_goes_by_its_files(line):
    rule = "triggers: {a: play 2 -> skip next}"
    Path("grans_way.yaml").write_text(f"ruleforge: 1\nextends: crazy_eights\n{rule}\n")
    assert "grans_way" in run(f"{line} crazy_eights --with grans_way.yaml").stdout
