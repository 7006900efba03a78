"""What the commands that write a file will replace, and what they leave when they cannot write."""

import csv
import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from ruleforge.cli import bulk
from tests.support import ROOT, command

QUICK = "--games 4 --seed 1 --engine interpreter --jobs 1"
COMPARE = f"compare kuhn_poker kuhn_poker --skill-games 0 {QUICK}"
WRITERS = {
    "explain": "explain kuhn_poker --output out.yaml",
    "text": "explain kuhn_poker --output out.txt",
    "print": "print kuhn_poker --output out.html",
    "learn": "learn kuhn_poker --tries 1 --seed 1 --output out.yaml",
    "csv": f"simulate kuhn_poker {QUICK} --csv out.csv",
    "report": f"simulate kuhn_poker {QUICK} --report out.html",
    "compare-csv": f"{COMPARE} --csv out.csv",
    "compare-report": f"{COMPARE} --report out.html",
}
every_writer = pytest.mark.parametrize("line", WRITERS.values(), ids=WRITERS)
unix = pytest.mark.skipif(os.name == "nt", reason="needs links, modes, devices or limits")


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line):
    return command(*line.split())


def file_of(line):
    return Path(line.split()[-1])


def process(line, **how):
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONDONTWRITEBYTECODE": "1"}
    program = [sys.executable, "-m", "ruleforge", *line.split()]
    return subprocess.run(program, stderr=subprocess.PIPE, text=True, env=environment, **how)


@pytest.mark.slow(keep=3)
@every_writer
def test_only_its_own_unedited_output_is_replaced_unless_forced(line):
    file = file_of(line)
    file.touch()
    assert [run(line).exit_code, run(line.replace("--seed 1", "--seed 2")).exit_code] == [0, 0]
    file.write_bytes(edited := file.read_bytes() + b"# my note\n")
    refused = run(line)
    assert refused.exit_code and "--force" in refused.stderr and refused.stdout == ""
    assert file.read_bytes() == edited
    assert run(f"{line} --force").exit_code == 0
    assert b"my note" not in file.read_bytes() and os.listdir() == [file.name]


def test_another_commands_output_is_not_its_own():
    run("explain kuhn_poker --output out.html")
    rules = Path("out.html").read_bytes()
    assert run(WRITERS["print"]).exit_code == 1 and Path("out.html").read_bytes() == rules


def test_its_own_output_is_known_in_another_folder():
    run(WRITERS["explain"])
    os.renames("out.yaml", "moved/out.yaml")
    assert run("explain war --output moved/out.yaml").exit_code == 0


@pytest.mark.parametrize(
    "line",
    [
        "explain game.yaml --output game.yaml",
        "explain game.yaml --output drake_market.csv",
        "print game.yaml --output drake_market.csv",
        "learn game.yaml --output game.yaml",
        "simulate game.yaml --csv drake_market.csv",
        "compare drake_market game.yaml --csv drake_market.csv",
    ],
)
def test_force_never_replaces_the_games_own_files(line):
    Path("game.yaml").write_bytes((ROOT / "games/drake_market.yaml").read_bytes())
    Path("drake_market.csv").write_bytes((ROOT / "games/drake_market.csv").read_bytes())
    before = file_of(line).read_bytes()
    result = run(f"{line} --force")
    assert result.exit_code and "the game's own files" in result.stderr
    assert file_of(line).read_bytes() == before


@pytest.mark.parametrize(
    "line",
    [
        "print war --output cards.png",
        "print war --force --output cards.JPG",
        "print war --output saved.json",
        "explain war --output rules.pdf",
        "explain war --format html --output rules.docx",
        "simulate war --csv games.xlsx",
        "simulate war --csv games.json",
        "compare war war --csv games.csv.gz",
    ],
)
def test_a_name_that_promises_another_format_is_refused(line):
    result = run(line)
    assert result.exit_code == 2 and os.listdir() == []
    assert f"cannot make a {file_of(line).suffix.lower()} file" in result.stderr


@pytest.mark.parametrize("name", ["rows", "tmp.x7Qa", "rows.txt"])
def test_a_name_that_promises_nothing_will_do(name):
    assert run(f"simulate kuhn_poker {QUICK} --csv {name}").exit_code == 0
    assert len(list(csv.DictReader(Path(name).read_text().splitlines()))) == 4


@pytest.mark.slow(keep=3)
@pytest.mark.parametrize("line", [*WRITERS.values(), "new out.yaml"], ids=[*WRITERS, "new"])
def test_a_full_disk_is_named_and_costs_neither_the_old_file_nor_the_results(line, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    first = run(line)
    if line.startswith("new"):
        file_of(line).unlink()
    before = {name: Path(name).read_bytes() for name in os.listdir()}
    monkeypatch.setattr(os, "fsync", full)
    result = run(line)
    assert result.exit_code == 1 and "the disk is full" in result.stderr
    assert {name: Path(name).read_bytes() for name in os.listdir()} == before
    if line.startswith(("simulate", "compare")):
        assert result.stdout == first.stdout != ""
    if line.startswith("learn"):
        assert result.stdout.encode().strip() == before["out.yaml"].strip()


def with_little_room():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))


@pytest.mark.slow
@unix
def test_a_write_that_is_cut_short_leaves_the_old_page_and_no_stub():
    run(WRITERS["print"])
    before = Path("out.html").read_bytes()
    for line in WRITERS["print"], "new mine.yaml":
        result = process(line, preexec_fn=with_little_room)
        assert result.returncode == 1 and "File too large" in result.stderr
    assert (os.listdir(), Path("out.html").read_bytes()) == (["out.html"], before)


@pytest.mark.slow
@unix
def test_play_goes_on_when_there_is_no_room_for_more_rows():
    line = "simulate kuhn_poker --games 200 --engine interpreter --jobs 1 --json --csv out.csv"
    result = process(line, stdout=subprocess.PIPE, preexec_fn=with_little_room)
    assert (result.returncode, result.stderr.count("could not be written")) == (1, 1)
    assert (json.loads(result.stdout)["games"], os.listdir()) == (200, [])


def test_a_file_that_is_edited_during_the_run_is_kept_and_so_are_the_rows(monkeypatch):
    def editing(label, total):
        return lambda done: Path("out.csv").write_text("my notes")

    monkeypatch.setattr(bulk, "_progress_lines", editing)
    result = run(WRITERS["csv"])
    assert result.exit_code == 0 and "The rows are in out-2.csv." in result.stderr
    assert Path("out.csv").read_text() == "my notes"
    assert len(Path("out-2.csv").read_text().splitlines()) == 5


@unix
def test_a_link_is_judged_and_written_as_its_file():
    (page := Path("page.html")).write_text("mine")
    page.chmod(0o640)
    Path("out.html").symlink_to(page)
    assert run(WRITERS["print"]).exit_code == 1 and page.read_text() == "mine"
    assert run(f"{WRITERS['print']} --force").exit_code == 0
    assert Path("out.html").is_symlink() and page.read_text("utf-8").startswith("<!")
    assert page.stat().st_mode & 0o777 == 0o640


@pytest.mark.slow
@unix
def test_the_standard_output_is_added_to_wherever_it_goes():
    line = f"simulate kuhn_poker {QUICK} --csv /dev/stdout"
    piped = process(line, stdout=subprocess.PIPE).stdout
    assert piped.startswith("game,seed") and "Kuhn" in piped
    with open("log", "w") as log:
        print("earlier", file=log, flush=True)
        assert process(line, stdout=log).returncode == 0
    assert Path("log").read_text() == f"earlier\n{piped}"
