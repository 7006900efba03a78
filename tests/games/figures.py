"""Comparing what games give with a figure that was measured elsewhere."""

from math import hypot, sqrt
from statistics import fmean, stdev

import pytest

from ruleforge.bots.roster import policy
from ruleforge.game import edition_of
from ruleforge.machine.batch import ENDED, SCORES, play_batch, row_length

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
    code = edition_of(game).code(players)
    rows = play_batch(code, [policy("random")] * players, 1, range(games), max_moves=10**6)
    width = row_length(code.program)
    assert not any(rows[ENDED::width]), "every game must finish"
    counted = [f"{tally.section}.{tally.name}" for tally in code.program.tallies]
    return rows[SCORES + players + counted.index(rule) :: width]
