"""Two independent runs of one game are said to differ in about one trial in twenty."""

from math import sqrt

import pytest
from threadpoolctl import threadpool_limits

from ruleforge.game import edition_of
from ruleforge.lab.comparison import judge, shared_measures, shared_play_measures
from ruleforge.lab.runs.plan import Plan
from ruleforge.lab.stats.measures import ALL, PlayMeasures, Skill, paired_play, paired_skill
from ruleforge.lab.stats.paired import Contrasts
from tests.support import THOROUGH, shipped

TRIALS, GAMES = (1000, 1000) if THOROUGH else (300, 200)
SKILL_GAMES = 100
NAMES = ["crazy_eights", "go_fish", "leduc_poker", "blackjack"] if THOROUGH else ["crazy_eights"]


def sides(name, seed):
    """A random bot stands for the skilled one, to be quick."""
    edition, plan = edition_of(shipped(name)), Plan(1, seed)
    seats = range(edition.sizes.usual)
    casual, *rotation = (
        plan.lineup(edition, len(seats), ["random" if seat == at else "casual" for seat in seats])
        for at in (None, *seats)
    )
    return PlayMeasures(casual), Skill(casual, rotation)


@pytest.fixture(autouse=True)
def one_thread():
    with threadpool_limits(1):
        yield


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_the_rate_of_false_claims(name):
    plays, skills = zip(sides(name, 1), sides(name, 2), strict=True)
    claims = 0
    for start in range(0, TRIALS * GAMES, GAMES):
        games = range(start, start + GAMES)
        [play] = shared_play_measures(
            plays, paired_play(plays, [play.lineup.play(games) for play in plays])
        )
        [moments] = paired_skill(skills, games[:SKILL_GAMES]).moments
        shared = shared_measures(skills[0].measures(), skills[1].measures(), Skill.width)
        skill = Contrasts(moments, shared, moments.total(ALL))
        [differences] = judge([[play, skill]])
        claims += any(difference.significant for difference in differences)
    print(f"{name}: {claims} of {TRIALS} trials, {len(differences)} measures")
    assert abs(claims / TRIALS - 0.05) < 3 * sqrt(0.05 * 0.95 / TRIALS)
