"""Comparing what games give with a figure that was measured elsewhere."""

from math import hypot, sqrt
from statistics import fmean, stdev

import pytest

from ruleforge.game import edition_of
from ruleforge.machine.batch import ENDED, SCORES, WINNERS, row_length
from ruleforge.native.engine import Engine

ERRORS_ALLOWED = 4
ERRORS_IN_95_PERCENT = 1.96


def assert_meets(sample, figure, interval=0.0):
    """Fails unless the sample's mean is within four combined standard errors of the figure.

    `interval` is the ± of the figure's own 95% interval, or 0 if it is exact. For a share, give
    a sample of flags. `pytest -s` shows the numbers.
    """
    sample = [float(value) for value in sample]
    mean, error = fmean(sample), stdev(sample) / sqrt(len(sample))
    allowed = ERRORS_ALLOWED * hypot(error, interval / ERRORS_IN_95_PERCENT)
    found = f"{mean:.5g} ± {ERRORS_IN_95_PERCENT * error:.2g} from {len(sample):,}"
    print(f"{found}, against {figure} ± {interval}")
    assert mean == pytest.approx(figure, rel=0, abs=allowed), found


def uses(game, players, games, rule):
    """How often each of so many random games used a rule, such as `actions.play`."""
    program = edition_of(game).compiled(players).program
    counted = [f"{tally.section}.{tally.name}" for tally in program.tallies]
    return _column(program, games, SCORES + players + counted.index(rule))


def winner_counts(game, players, games):
    """How many winners each of so many random games had."""
    program = edition_of(game).compiled(players).program
    return [seats.bit_count() for seats in _column(program, games, WINNERS)]


def _column(program, games, column):
    rows = Engine(program, ["random"] * program.players).play(1, range(games), 10**6)
    width = row_length(program)
    assert not any(rows[ENDED::width]), "every game must finish"
    return rows[column::width]
