"""Small files that ask for much, large ones that we write, and output that cannot be written."""

import json
import os
import subprocess
import sys

import pytest

from ruleforge.match.record import encode
from ruleforge.spec import limits, writing
from ruleforge.terminal import saving
from tests.support import command
from tests.terminal.support import sit, typed

GAME = """\
ruleforge: 1
name: Long
players: 2
deck: standard
zones: {pile: {seen_by: everyone}}
vars: {n: 0}
phases: {playing: take turns}
actions:
  go:
    during: playing
    do: |
      add 1 to n
      repeat 100 times
        STATEMENT
end: {over: go if n > 5000 -> player wins}
"""
HEAVY = {
    "move stock to pile; move pile to stock": "entries in the log",
    f'say "{"x" * 1900}"': "entries in the log",
    "add count of groups of 2 from deck where group has 2 to n; set n to 0": "steps of work",
}


@pytest.fixture
def small_reserve(monkeypatch):
    monkeypatch.setattr(limits, "RESERVE_STEPS", 1_000_000)
    monkeypatch.setattr(limits, "RESERVE_ENTRIES", 20_000)


@pytest.mark.slow
@pytest.mark.parametrize(("statement", "passed"), HEAVY.items(), ids=["cards", "words", "work"])
def test_heavy_moves_are_refused_in_a_save_and_in_examples(
    statement, passed, small_reserve, tmp_path
):
    rules = GAME.replace("STATEMENT", statement)
    moves = [{"seat": n % 2, "move": "go"} for n in range(200)]
    seats = [{"name": "A"}, {"name": "B"}]
    record = {"ruleforge_record": 1, "rules": rules, "seed": 1, "seats": seats, "moves": moves}
    (save := tmp_path / "save.json").write_text(json.dumps(record))
    (game := tmp_path / "game.yaml").write_text(
        f"{rules}examples: {{long: {{moves: {['go'] * 200}}}}}"
    )
    for arguments in ("replay", save), ("play", "--resume", save), ("validate", game):
        result = command(*arguments)
        assert result.exit_code == 1 and passed in result.output


def test_a_game_that_is_stopped_for_its_weight_is_saved_so_that_it_opens(small_reserve, tmp_path):
    (game := tmp_path / "game.yaml").write_text(GAME.replace("STATEMENT", next(iter(HEAVY))))
    played = command("play", game, "--humans", 0, "--save", tmp_path / "save.json")
    assert played.exit_code == 1 and "entries in the log" in played.stderr
    assert saving.open_saved(tmp_path / "save.json").run.failure


@pytest.mark.slow
def test_a_save_whose_merged_rules_are_larger_than_any_file_opens(tmp_path):
    flags = []
    for name in "ab":
        rule = f"ruleforge: 1\nname: {name}\nextends: war\nabout: {'word ' * 30_000}\n"
        (tmp_path / f"{name}.yaml").write_text(rule)
        flags += ["--with", tmp_path / f"{name}.yaml"]
    command("play", "war", *flags, "--save", tmp_path / "save.json", typed="\n")
    record = saving.open_saved(tmp_path / "save.json").record
    assert len(record.rules) > limits.FILE_BYTES and record.moves


def test_a_long_game_is_seldom_written_out_whole(tmp_path, monkeypatch):
    whole = []
    monkeypatch.setattr(saving, "encode", lambda record: whole.append(1) or encode(record))
    hotseat = sit("war")
    file = hotseat.save(tmp_path / "save.json")
    for _ in range(150):
        typed(hotseat, 0, "flip")
        assert file.read_text() == encode(hotseat.transcript.record)
    assert len(whole) < 8
    hotseat.match.undo(0)
    hotseat.autosave()
    assert file.read_text() == encode(hotseat.transcript.record)


def test_saving_waits_for_a_file_that_another_program_holds(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(13, "Access is denied")] * 3, os.replace

    def held(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", held)
    monkeypatch.setattr(writing.time, "sleep", lambda seconds: None)
    assert sit("war").save(tmp_path / "save.json").exists() and not refusals


def run(*arguments, **how):
    program = [sys.executable, "-m", "ruleforge", *arguments]
    return subprocess.run(program, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE, **how)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_output_that_cannot_be_written_is_a_message_and_a_failure():
    with open("/dev/full", "w") as full:
        result = run("explain", "war", stdout=full)
    assert result.returncode == 1
    assert result.stderr.splitlines() == [b"Cannot write the output: No space left on device."]


def test_a_closed_pipe_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    result = run("explain", "war", stdout=writing)
    os.close(writing)
    assert result.stderr == b""


def test_output_survives_a_pipe_that_is_not_utf_8():
    environment = os.environ | {"PYTHONIOENCODING": "cp437"}
    result = run("play", "war", "--names", "Žofie", stdout=subprocess.PIPE, env=environment)
    assert result.returncode == 0 and b"?ofie> " in result.stdout
