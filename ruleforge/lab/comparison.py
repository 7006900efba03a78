"""Playing variants of a game on the same seeds, and finding how each differs from the first."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from math import sqrt

from ruleforge.bots.roster import BOT
from ruleforge.bots.search import why_not_search
from ruleforge.game import Edition
from ruleforge.lab.runs.batches import Outcome, gather
from ruleforge.lab.runs.lineup import Lineup
from ruleforge.lab.runs.listing import RowWriter, gather_listing
from ruleforge.lab.runs.plan import Plan
from ruleforge.lab.runs.workers import Workers
from ruleforge.lab.simulation import Simulation, summarise
from ruleforge.lab.stats.intervals import FEWEST, Z95
from ruleforge.lab.stats.measures import ALL, Paired, PlayMeasures, Skill, paired_play, paired_skill
from ruleforge.lab.stats.paired import Contrasts, Moments, Ratio, margins
from ruleforge.lab.stats.totals import Totals
from ruleforge.lab.sweep import Estimate, estimates

CONFIDENCE = 0.95

SKILL_BOT = "search:100"
SKILL_SKIPPED = "--skill-games is 0"
_SKILL_GAMES = 1000
_SKILL_WORK = 4_000_000  # for a variant: real choices, each times the moves in a game
_STALLING = 10  # a game this many times as long as nearly all casual ones is not going to end

Bar = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]
"""Shows the progress of a stage, given its name and its number of games."""

Pool = Callable[[Lineup], AbstractContextManager[Workers]]
"""Gives the workers that suit a lineup."""


@dataclass(frozen=True)
class Variant:
    """`settings` are its values of whatever is varied."""

    label: str
    edition: Edition
    lineup: Lineup
    settings: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Difference:
    """`after` less `before` lies within `margin` of the truth."""

    measure: str
    before: float
    after: float
    margin: float

    @property
    def change(self) -> float:
        return self.after - self.before

    @property
    def interval(self) -> list[float]:
        return [self.change - self.margin, self.change + self.margin]

    @property
    def significant(self) -> bool:
        return abs(self.change) > self.margin


@dataclass(frozen=True)
class SkillGain:
    """One variant's skill against luck. Each interval is a 95% one, by itself."""

    bot: str
    games: int
    wins: float
    casual_wins: float
    wins_interval: list[float]
    score: float | None
    score_interval: list[float] | None


@dataclass(frozen=True)
class Comparison:
    """`differences` has a list for each variant but the first. The other lists have all of them.

    Without `gains`, `no_skill` says why not.
    """

    labels: list[str]
    results: list[Simulation]
    totals: list[Totals]
    differences: list[list[Difference]]
    gains: list[SkillGain]
    no_skill: str
    settings: list[dict[str, str]]
    estimates: list[dict[str, Estimate]]

    @cached_property
    def conditions(self) -> set[str]:
        """The names of the declared measures that are true or false in every variant."""
        kinds = [(name, each["kind"]) for r in self.results for name, each in r.measures.items()]
        return {name for name, _ in kinds} - {name for name, kind in kinds if kind != "condition"}

    @cached_property
    def axes(self) -> dict[str, list[str]]:
        """The values of each thing that is varied, if each variant is one combination of them."""
        names = self.settings[0].keys()
        distinct = {tuple(each.values()) for each in self.settings}
        if len(distinct) < len(self.settings) or any(s.keys() != names for s in self.settings):
            return {}
        return {name: list(dict.fromkeys(each[name] for each in self.settings)) for name in names}


def compare(
    variants: Sequence[Variant],
    plan: Plan,
    pool: Pool,
    bar: Bar,
    skill_bot: str | None = None,
    skill_games: int | None = None,
    writer: RowWriter | None = None,
) -> Outcome[Comparison]:
    """By default, `skill_games` suits the length of the games.

    A `skill_bot` that cannot play a variant is a SpecError. Without one, skill is then left out.
    """
    lineups = [variant.lineup for variant in variants]
    plays = [PlayMeasures(lineup) for lineup in lineups]
    summed = partial(paired_play, plays)
    with pool(lineups[0]) as workers, bar("Playing", plan.games) as progress:
        last = played = gather_listing(lineups, summed, plan.games, workers, progress, writer)
    results = [
        summarise(variant.edition, variant.lineup, gathered, played.interrupted)
        for variant, gathered in zip(variants, played.summary.gathered, strict=True)
    ]
    own = [
        estimates(side, play.all_measures() if r.ended["finished"] >= FEWEST else play.troubles())
        for play, r, side in zip(plays, results, played.summary.sides(plays[0].width), strict=True)
    ]
    families = [[family] for family in shared_play_measures(plays, played.summary)]
    gains = []
    games, no_skill = _skill_size(results, plan, skill_games)
    if games and skill_bot is None and (refusal := _search_refusal(variants)):
        games, no_skill = 0, refusal
    if games:
        skill_bot = skill_bot or SKILL_BOT
        skills = [_skill(v, r, plan, skill_bot) for v, r in zip(variants, results, strict=True)]
        with pool(skills[0].rotation[0]) as workers, bar("Measuring skill", games) as progress:
            last = gather(partial(paired_skill, skills), games, workers, progress)
        sides = last.summary.sides(Skill.width)
        if sides[0].total(ALL) < FEWEST:
            no_skill = "the run was stopped first"
        else:
            for skill, figures, side in zip(skills, own, sides, strict=True):
                gains.append(_gain(skill, side, skill_bot))
                figures |= estimates(side, skill.measures())
            first, pairs = skills[0].measures(), last.summary.moments
            for pair, skill, moments in zip(families, skills[1:], pairs, strict=True):
                shared = shared_measures(first, skill.measures(), Skill.width)
                pair.append(Contrasts(moments, shared, moments.total(ALL)))
    labels, settings = [v.label for v in variants], [v.settings for v in variants]
    totals = [gathered.totals for gathered in played.summary.gathered]
    found = Comparison(labels, results, totals, judge(families), gains, no_skill, settings, own)
    return Outcome(found, last.interrupted, last.trouble)


def shared_measures(
    before: Mapping[str, Ratio], after: Mapping[str, Ratio], width: int
) -> dict[str, tuple[Ratio, Ratio]]:
    """Those that two variants both have, where the first has `width` columns."""
    return {name: (before[name], after[name].shifted(width)) for name in before if name in after}


def shared_play_measures(plays: Sequence[PlayMeasures], paired: Paired) -> list[Contrasts]:
    """For each variant but the first, the measures that have games enough behind them."""
    families = []
    first = plays[0]
    for play, moments in zip(plays[1:], paired.moments, strict=True):
        by_seat = play.lineup.program.players == first.lineup.program.players
        finished = min(moments.total(PlayMeasures.DONE + shift) for shift in (0, first.width))
        before, after = (
            {
                name: ratio
                for name, ratio in side.measures(by_seat).items()
                if moments.total(ratio.bottom + shift) >= FEWEST
                and (ratio.bottom == ALL or finished >= FEWEST)
            }
            for side, shift in ((first, 0), (play, first.width))
        )
        games = finished if finished >= FEWEST else moments.total(ALL)
        families.append(Contrasts(moments, shared_measures(before, after, first.width), games))
    return families


def judge(pairs: Sequence[Sequence[Contrasts]]) -> list[list[Difference]]:
    """Each pair of variants gets an equal part of the one chance in twenty of a false claim."""
    found: list[list[Difference]] = []
    for families in pairs:
        widths = margins(families, CONFIDENCE ** (1 / len(pairs)))
        found.append([])
        for family, own in zip(families, widths, strict=True):
            for name, margin in zip(family.pairs, own, strict=True):
                found[-1].append(Difference(name, *family.values(name), margin))
    return found


def _skill_size(results: Sequence[Simulation], plan: Plan, asked: int | None) -> tuple[int, str]:
    """How many seeds to measure skill on, or 0 and the reason. It never depends on a clock."""
    if results[0].interrupted:
        return 0, "the run was stopped first"
    if asked == 0:
        return 0, SKILL_SKIPPED
    if any(result.ended["finished"] < FEWEST for result in results):
        return 0, "too few games finished"
    if asked is not None:
        return asked, ""
    work = max(result.choices["real"] * result.moves["mean"] ** 2 for result in results)
    games = min(int(_SKILL_WORK / max(work, 1)), _SKILL_GAMES, plan.games)
    if plan.engine == "interpreter" or games < FEWEST:
        return 0, f"it would take long. To measure it anyway, add --skill-games {FEWEST}"
    return games, ""


def _search_refusal(variants: Sequence[Variant]) -> str:
    """Why the search bot cannot stand for skill, if it cannot."""
    for variant in variants:
        if why := why_not_search(variant.edition.compiled(variant.lineup.program.players).program):
            advice = f"Add --skill-bot {SKILL_BOT} to see what to change"
            return f"the search bot {why} in {variant.label}. {advice}"
    return ""


def _skill(variant: Variant, result: Simulation, plan: Plan, bot: str) -> Skill:
    limit = min(plan.max_moves, _STALLING * max(int(result.moves["p99"]), 100))
    plan = replace(plan, max_moves=limit, lead=False)
    seats = range(result.players)

    def seated(at: int | None) -> Lineup:
        bots = [bot if seat == at else BOT for seat in seats]
        return plan.lineup(variant.edition, len(seats), bots)

    return Skill(seated(None), [seated(seat) for seat in seats])


def _gain(skill: Skill, moments: Moments, bot: str) -> SkillGain:
    def interval(ratio: Ratio) -> list[float]:
        margin = Z95 * sqrt(moments.variance(ratio))
        return [moments.value(ratio) - margin, moments.value(ratio) + margin]

    scored = skill.casual.program.best_score is not None
    return SkillGain(
        bot=bot,
        games=moments.total(Skill.SEATS),
        wins=moments.value(Skill.WINS),
        casual_wins=moments.value(Skill.USUAL_WINS),
        wins_interval=[moments.value(Skill.USUAL_WINS) + end for end in interval(Skill.WIN_GAIN)],
        score=moments.value(Skill.SCORE_GAIN) if scored else None,
        score_interval=interval(Skill.SCORE_GAIN) if scored else None,
    )
