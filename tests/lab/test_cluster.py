"""`--cluster`, on Dask clusters that listen on loopback only."""

import os
import re
import shlex
import signal
import socket
import sys
from dataclasses import replace

import pytest
from distributed import Client, LocalCluster
from distributed.cli import dask_scheduler, dask_worker

import ruleforge
from ruleforge.lab.runs import cluster as dask_workers
from tests.lab.toys import HIGH_CARD, as_json, saved
from tests.support import ROOT, command, game_from, shipped

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:Port 8787 is already in use")]

DOCUMENTED = [
    shlex.split(line)
    for block in re.findall(r"```sh\n(.*?)```", (ROOT / "docs/simulating.md").read_text(), re.S)
    for line in block.splitlines()
]


def local_cluster(**how):
    return LocalCluster(host="127.0.0.1", dashboard_address=None, silence_logs=50, **how)


@pytest.fixture(scope="module")
def cluster():
    with local_cluster(n_workers=2, threads_per_worker=2) as started:
        yield started


def test_workers_need_no_file_and_one_may_be_killed(cluster):
    game = game_from(HIGH_CARD)
    with Client(cluster, set_as_default=False) as client:
        victims = [min(client.run(os.getpid).values())]

    def kill_one(done):
        if victims and 1000 < done < 150_000:
            os.kill(victims.pop(), getattr(signal, "SIGKILL", signal.SIGTERM))

    address = cluster.scheduler_address
    found = ruleforge.simulate(game, 300_000, seed=1, cluster=address, progress=kill_one)
    assert not victims
    assert found == ruleforge.simulate(game, 300_000, seed=1, jobs=1)


def test_measures_cards_the_lead_and_rows_are_the_same_there(cluster, tmp_path):
    game = saved(tmp_path, HIGH_CARD + "measures:\n  swaps: {per: player, count: swap}\n")
    line = ("simulate", game, "--games", 500, "--seed", 1, "--cards", "--lead", "--csv")
    there = as_json(*line, tmp_path / "there.csv", "--cluster", cluster.scheduler_address)
    assert there == as_json(*line, tmp_path / "here.csv", "--jobs", 1)
    assert there["measures"]["swaps"]["mean"] > 0
    assert (tmp_path / "there.csv").read_bytes() == (tmp_path / "here.csv").read_bytes()


def test_the_documented_commands_give_what_one_process_does(cluster):
    ours = [words[1:] for words in DOCUMENTED if words[0] == "ruleforge"]
    assert ours
    for words in ours:
        at = words.index("--cluster")
        line = [*words[:at], *words[at + 2 :], "--games", 40, "--seed", 1]
        there = as_json(*line, "--cluster", cluster.scheduler_address)
        assert there == as_json(*line, "--jobs", 1)


def test_the_documented_dask_commands_keep_to_loopback():
    programs = {"scheduler": dask_scheduler.main, "worker": dask_worker.main}
    lines = [words[1:] for words in DOCUMENTED if words[0] == "dask"]
    assert {words[0] for words in lines} == set(programs)
    for name, *arguments in lines:
        given = programs[name].make_context(name, arguments).params  # parsed, and not run
        assert (given["host"], given["dashboard_address"]) == ("127.0.0.1", "127.0.0.1:0")


def test_losing_the_scheduler_keeps_the_games_so_far(monkeypatch):
    monkeypatch.setattr(dask_workers, "PATIENCE", 2)
    game = shipped("leduc_poker")
    with local_cluster(n_workers=1, processes=False, protocol="tcp") as doomed:
        address = doomed.scheduler_address
        with pytest.warns(UserWarning, match="was lost"):
            cut = ruleforge.simulate(
                game, 10**9, seed=1, cluster=address, progress=lambda done: doomed.close()
            )
    assert cut == replace(ruleforge.simulate(game, cut.games, seed=1), interrupted=True)


def refusal(address):
    result = command("simulate", "leduc_poker", "--cluster", address)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.count("\n") == 1
    return result.stderr


@pytest.mark.parametrize("listening", [False, True])
def test_an_address_that_does_not_answer(listening, monkeypatch):
    monkeypatch.setattr(dask_workers, "PATIENCE", 0.3)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if listening:
            ours.listen()
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        assert f"No Dask scheduler answers at {address}" in refusal(address)


@pytest.mark.parametrize("address", ["", "127.0.0.1", "127.0.0.1:99999"])
def test_something_that_is_no_address(address, monkeypatch):
    monkeypatch.delattr("distributed.Client")
    assert "tcp://HOST:PORT" in refusal(address)


def test_a_workers_address_is_not_the_schedulers(cluster):
    worker = next(iter(cluster.scheduler.workers))
    assert "No Dask scheduler answers" in refusal(worker)


def test_a_cluster_without_workers(monkeypatch):
    monkeypatch.setattr(dask_workers, "PATIENCE", 1)
    with local_cluster(n_workers=0) as empty:
        assert "has no workers" in refusal(empty.scheduler_address)


def test_workers_with_another_version(cluster, monkeypatch):
    monkeypatch.setattr(dask_workers, "_our_version", lambda: "0.1")
    assert "Install version 0.1 there" in refusal(cluster.scheduler_address)


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "`cluster` extra" in refusal("")
