"""The statistics of a comparison, on made-up numbers."""

import numpy as np
import pytest

from ruleforge.lab.stats.paired import Contrasts, Moments, Ratio, margins

GAMES = 4000


def noise(columns, seed=0):
    return list(np.random.default_rng(seed).integers(0, 100, (columns, GAMES)))


def contrasts(before, after):
    """Of means, over all games."""
    moments = Moments.of(np.column_stack([np.ones(GAMES, int), *before, *after]))
    count = len(before)
    pairs = {str(n): (Ratio(n, 0), Ratio(n + count, 0)) for n in range(1, count + 1)}
    return Contrasts(moments, pairs, GAMES)


def standard_error(before, after):
    return (after - before).std(ddof=1) / GAMES**0.5


@pytest.mark.parametrize("largest", [100, 2**31])
def test_products_are_exact(largest):
    columns = np.random.default_rng(0).integers(-largest, largest, (50, 2))
    products = (Moments.of(columns[:7]) + Moments.of(columns[7:])).products
    assert products[0, 1] == sum(a * b for a, b in columns.tolist())


def test_shared_luck_cancels():
    luck, own = noise(2)
    before, after = 1000 * luck, 1000 * luck + own
    [[margin]] = margins([contrasts([before], [after])], 0.95)
    assert margin == pytest.approx(1.96 * standard_error(before, after), rel=0.02)


def test_a_change_that_never_varies_has_no_noise():
    [luck] = noise(1)
    assert margins([contrasts([luck], [luck + 3])], 0.95) == [[0]]


def test_ten_separate_measures_widen_each_interval_as_sidak_says():
    before, after = noise(10), noise(10, seed=1)
    whole = margins([contrasts(before, after)], 0.95)
    split = margins([contrasts(before[:4], after[:4]), contrasts(before[4:], after[4:])], 0.95)
    for found in (whole, split):
        assert found[0][0] / standard_error(before[0], after[0]) == pytest.approx(2.80, abs=0.03)


def test_ten_copies_of_one_measure_count_as_one():
    before, after = noise(2)
    [found] = margins([contrasts([before] * 10, [after] * 10)], 0.95)
    assert found[0] / standard_error(before, after) == pytest.approx(1.96, abs=0.03)


def test_the_variance_of_a_ratio_is_that_of_resampling():
    bottom, extra = noise(2)
    top = 3 * bottom + extra
    moments = Moments.of(np.column_stack([np.ones(GAMES, int), top, bottom]))
    picks = np.random.default_rng(2).integers(0, GAMES, (1000, GAMES))
    resampled = top[picks].sum(axis=1) / bottom[picks].sum(axis=1)
    assert moments.variance(Ratio(1, 2)) == pytest.approx(resampled.var(), rel=0.15)


def test_a_rare_event_missed_by_a_few_finished_games_is_no_difference():
    ones, number = np.ones(GAMES, int), np.arange(GAMES)
    moments = Moments.of(np.column_stack([ones, number % 50 == 0, 0 * ones, number < 30]))
    family = Contrasts(moments, {"rare": (Ratio(1, 0), Ratio(2, 3))}, 30)
    assert family.values("rare") == (0.02, 0)
    assert margins([family], 0.95)[0][0] > 0.02
