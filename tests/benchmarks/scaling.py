"""How the whole `simulate` command scales with its jobs and with its games.

Run on an idle machine with: python -m tests.benchmarks.scaling [GAME] [SECONDS]
SECONDS is about how long the large run takes on one job.
"""

import os
import statistics
import subprocess
import sys
import time

import ruleforge

RUNS = 5


def run(game, games, jobs):
    """The seconds by the clock, start-up included, and the peak memory in the system's units."""
    words = f"--games {games} --jobs {jobs} --seed 1 --json".split()
    started = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "ruleforge", "simulate", game, *words], stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"simulate failed with status {process.returncode}")
    return time.perf_counter() - started, usage.ru_maxrss


def games_in(game, seconds):
    """A round number of games that takes about this long.

    Nothing is played in this process, since a child's peak memory starts from its parent's.
    """
    games, (start_up, _) = 1000, run(game, 1, 1)
    while (taken := run(game, games, 1)[0] - start_up) < 1:
        games *= 4
    return max(10, int(float(f"{games * seconds / taken:.2g}")))


def main(game="crazy_eights", seconds=20):
    many = games_in(game, float(seconds))
    speed_ups, times, memories = [], [], []
    for _ in range(RUNS):
        small, large, shared = run(game, many // 10, 1), run(game, many, 1), run(game, many, 2)
        speed_ups.append(large[0] / shared[0])
        times.append(large[0] / small[0])
        memories.append(large[1] / small[1])
    print(f"{ruleforge.load(game).name}, {many:,} games; the median and range of {RUNS} runs")
    for label, ratios in [
        ("speed of two jobs against one (at least 1.7)", speed_ups),
        ("time for ten times the games (at most 11)", times),
        ("memory for ten times the games (1)", memories),
    ]:
        print(f"{label}: {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    main(*sys.argv[1:])
