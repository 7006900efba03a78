"""Reloads, restarts, a full disk and a damaged database lose nothing."""

import json
import random
import shutil
import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import PureWindowsPath
from types import SimpleNamespace
from urllib.error import URLError

import pytest
from websockets.exceptions import ConnectionClosed

from ruleforge.web.store import VERSION, DiskFull, Store, address_of_file
from tests.support import ROOT, THOROUGH, command
from tests.web.games import SHORT
from tests.web.serving import Client, serving

KILLS = 50 if THOROUGH else 1


def without_decision(table):
    return json.dumps(table["scene"]).replace(table["decision"], "")


def test_a_pick_outlives_a_second_tab_a_reload_and_a_restart(start):
    with start() as site:
        party = site.table("Ann", game="hearts")
        with party.client(0) as first, party.client(0) as second:
            first.move()
            second.until(lambda table: table["decision"] == first.table["decision"])
            before = second.move()
        assert len(before["scene"]["prompt"]["picked"]) == 2
        with party.client(0) as reloaded:
            assert reloaded.table["scene"] == before["scene"]
    with start() as party.site, party.client(0) as ann:
        assert without_decision(ann.asked()) == without_decision(before)
        stale = {"decision": before["decision"], "move": before["moves"][0]}
        assert ann.reply(**stale)["code"] == "stale-decision"


def told(client):
    """How far the game had got in each message: its number, its beat, and any pick or new lines."""
    for message in map(json.loads, client.heard):
        prompt, game = message["scene"]["prompt"], message["room"]["game"]
        picked = len(prompt["picked"]) if prompt else 0
        yield game, message["scene"]["beat"], picked, message["log"]


@pytest.mark.slow
def test_a_killed_server_has_lost_nothing_that_it_told(tmp_path):
    dice, party, lines, reached, moved = random.Random(0), None, [], (1, 0, 0), 0
    for _ in range(KILLS + 1):
        with serving(tmp_path, "--pause", "0") as site:
            party = party or site.table("Ann", game="hearts")
            party.site = site
            with party.client(0) as ann:
                game, *now, log = next(told(ann))
                assert (game, *now) >= reached or not ann.table["moves"] and now[0] >= reached[1]
                if game == reached[0]:
                    kept = [line for line in lines if line[2] > log[0][2]]
                    assert [line for line in log if line[2] > log[0][2]][: len(kept)] == kept
                (killer := threading.Timer(dice.uniform(0.05, 0.6), site.process.kill)).start()
                with suppress(ConnectionClosed, URLError, ConnectionError):
                    while True:
                        game = ann.play_out()["room"]["game"]
                        party.command("start")
                        ann.until(lambda table, game=game: table["room"]["game"] > game)
                killer.join()
        history = list(told(ann))
        reached = max(entry[:3] for entry in history)
        lines = [line for game, _, _, log in history if game == reached[0] for line in log]
        moved += len(history) - 1
    assert moved > KILLS


@pytest.mark.parametrize(("fault", "code"), [(DiskFull, "not-saved"), (KeyError, "server-fault")])
def test_a_move_that_cannot_be_saved_is_not_made(site, monkeypatch, fault, code):
    def full(*arguments):
        raise fault("The disk is full.")

    party = site.table("Ann", "Bob", text=SHORT)
    with party.client(1) as bob, party.client(0) as ann:
        before = ann.asked()
        with monkeypatch.context() as patch:
            patch.setattr(Store, "write", full)
            refusal = ann.reply(decision=before["decision"], move=before["moves"][0])
        assert (refusal["code"], "disk is full" in refusal["message"]) == (code, fault is DiskFull)
        # The same tap again is stale, since the table has been read afresh, and she is told so.
        ann.reply(decision=before["decision"], move=before["moves"][0])
        assert ann.table["decision"] != before["decision"]
        bob.reply(type="ping")
        assert bob.table["scene"]["beat"] == before["scene"]["beat"]
        with party.client(0) as again:
            assert again.asked()["moves"] == before["moves"]
            again.move()
            assert bob.asked()["moves"]


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * (len(data) - 4096))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: run_sql(path, f"PRAGMA user_version = {VERSION + 1}"), "newer RuleForge"),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), "not a database of RuleForge"),
        (lambda path: run_sql(path, "DROP TABLE moves"), "damaged"),
        (lambda path: path.write_text("a shopping list"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (scribble, "damaged"),
    ],
)
def test_an_unfit_database_is_left_as_it_was(tmp_path, spoil, words):
    Store(path := tmp_path / "tables.db").close()
    spoil(path)
    before = path.read_bytes()
    result = command("serve", "--data", tmp_path, "--port", 0, "--no-browser")
    assert result.exit_code == 1 and words in result.output and str(path) in result.output
    assert path.read_bytes() == before and [*tmp_path.iterdir()] == [path]


def test_one_damaged_table_spoils_no_other(start, tmp_path):
    with start() as site:
        spoilt, sound = site.table("Ann", text=SHORT), site.table("Bob", text=SHORT)
    wrong = f"INSERT INTO moves VALUES ('{spoilt.code}', 0, 1, 'dance', NULL)"
    run_sql(tmp_path / "data" / "tables.db", wrong)
    with start() as sound.site, sound.client(0) as bob:
        assert sound.site.refusal(spoilt.path) == "damaged-table"
        assert bob.play_out()["result"]


def test_a_second_server_keeps_off_the_data_and_the_port(site, tmp_path):
    again = command("serve", "--data", tmp_path / "data", "--port", 0, "--no-browser")
    assert again.exit_code == 1 and "Another server is using" in again.output
    port = site.url.rpartition(":")[2]
    other = command("serve", "--data", tmp_path / "other", "--port", port, "--no-browser")
    assert other.exit_code == 1 and f"port {port}" in other.output


@pytest.mark.parametrize(
    ("code", "free", "words"),
    [
        (sqlite3.SQLITE_FULL, 10**9, "The disk is full."),
        (sqlite3.SQLITE_IOERR_SHMSIZE, 0, "The disk is full."),
        (sqlite3.SQLITE_CANTOPEN, 0, "The disk is full."),
        (sqlite3.SQLITE_READONLY, 10**9, "cannot be used"),
    ],
)
def test_a_sound_database_is_never_called_damaged(tmp_path, monkeypatch, code, free, words):
    def fail(*arguments, **options):
        error = sqlite3.OperationalError("disk I/O error")
        error.sqlite_errorcode = code
        raise error

    Store(tmp_path / "tables.db").close()
    monkeypatch.setattr(sqlite3, "connect", fail)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=free))
    output = command("serve", "--data", tmp_path, "--port", 0, "--no-browser").output
    assert words in output and "damaged" not in output and "move it away" not in output


def test_sqlite_takes_the_address_of_a_file_on_a_windows_share():
    address = address_of_file(PureWindowsPath(r"\\server\our games\tables.db"))
    assert address == "file:////server/our%20games/tables.db"
    assert address_of_file(PureWindowsPath(r"C:\a#b\tables.db")) == "file:///C:/a%23b/tables.db"
    sqlite3.connect(f"{address}?mode=memory", uri=True).close()


def test_a_checkpoint_reaches_the_disk_itself(tmp_path):
    with closing(Store(tmp_path / "tables.db")) as store:
        assert store._db.execute("PRAGMA checkpoint_fullfsync").fetchone() == (1,)


RELEASED = ROOT / "tests" / "fixtures" / "tables"


@pytest.fixture
def released(tmp_path):
    """What 1.0 said of each table in a database that it wrote. Neither file is ever made again."""
    (tmp_path / "data").mkdir()
    shutil.copy(RELEASED / "1.db", path := tmp_path / "data" / "tables.db")
    run_sql(path, "UPDATE tables SET touched = strftime('%s', 'now')")
    return json.loads((RELEASED / "1.json").read_text())


def holds(whole, part):
    """Whether it is the same, apart from fields that have been added."""
    if isinstance(part, dict):
        return all(holds(whole[name], it) for name, it in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_a_released_database_opens_with_the_same_seats_tokens_and_wins(start, released):
    for _ in "migrated", "read again":
        with start() as site:
            for name, table in released.items():
                code = table["room"]["code"]
                assert holds(site.get(f"tables/{code}"), table["room"]), name
                site.get(f"tables/{code}/settings", {"token": table["host"]})
                for was in table["people"]:
                    with Client(site.socket(code), {"token": was["token"]}) as person:
                        now = person.table
                    piles = now["scene"]["piles"] if now["scene"] else []
                    hand = [card for pile in piles if pile["in_hand"] for card in pile["cards"]]
                    log = ["".join(text for text, _ in line[0]) for line in now["log"]]
                    assert holds(now | {"hand": hand, "log": log, "token": was["token"]}, was), name


def test_a_released_game_is_played_to_its_end_and_the_tally_goes_on(start, released):
    table = released["second game"]
    code, tokens = table["room"]["code"], [person["token"] for person in table["people"]]
    with start() as site:
        ann, bob = (Client(site.socket(code), {"token": token}) for token in tokens)
        with ann, bob:
            ann.move()
            people = bob.move()["room"]["people"]
    assert [(it["name"], it["wins"]) for it in people] == [("Ann", 0), ("Bob", 2)]


def test_a_damaged_table_does_not_stop_the_others_being_migrated(start, released, tmp_path):
    spoilt, sound = (released[name]["room"]["code"] for name in ("waiting", "finished"))
    run_sql(
        tmp_path / "data" / "tables.db", f"UPDATE tables SET company = '[' WHERE code = '{spoilt}'"
    )
    with start() as site:
        assert site.refusal(f"tables/{spoilt}") == "damaged-table"
        assert site.get(f"tables/{sound}")["seats"][1]["wins"] == 2
