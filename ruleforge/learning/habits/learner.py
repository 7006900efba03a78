"""Improving a list of habits by racing changes to it, on the same deals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from math import inf, sqrt
from random import Random

import numpy as np
from numpy.typing import NDArray

from ruleforge.lang.compile import Compiled
from ruleforge.learning.habits.habit import GivenHabit, Habit, Habits, LearnedHabit
from ruleforge.learning.habits.listed_habits import ListedHabits
from ruleforge.learning.habits.proposals import HabitChange, Proposer
from ruleforge.learning.habits.trials import CYCLE, LISTS, TrialGames, Trials
from ruleforge.learning.habits.vocabulary import vocabulary

TRIES = 10_000
MAX_MOVES = 2000

_FIELD = 240  # changes in one race
_FINALISTS = 4
_FIRST_HEAT = 4000  # moves for each change. Budgets are in moves, not seconds, so runs reproduce
_MOST_EFFORT = 4  # times that. It doubles after each race that finds nothing
_PATIENCE = 8  # such races in a row
_LOOKS = (10, 30, 60)  # first heats' worth of fresh games, after each of which a change is judged
_SURE, _STILL_SURE = 3.3, 2.0  # standard errors: to take a change, and to keep a habit at the end
_SLIGHT = 0.003  # of the spread of results: less is not worth a line


@dataclass(frozen=True)
class HabitGain:
    """A mean difference between paired games, and its standard error."""

    mean: float
    error: float

    @classmethod
    def of(cls, differences: NDArray[np.float64] | NDArray[np.int64]) -> "HabitGain":
        return cls(float(differences.mean()), float(differences.std()) / sqrt(len(differences)))

    @property
    def promise(self) -> float:
        """Between the mean, which favours wild changes, and the clarity, which favours slight."""
        return self.mean / sqrt(self.error) if self.error else self.clarity

    @property
    def clarity(self) -> float:
        """In standard errors."""
        return self.mean / self.error if self.error else self.mean and self.mean * inf


@dataclass(frozen=True)
class HabitWorth:
    """What some habits add to the share of games won and to the score."""

    wins: HabitGain
    score: HabitGain

    @classmethod
    def of(cls, played: TrialGames, without: TrialGames) -> "HabitWorth":
        sound = ~(played.failed | without.failed)
        sound |= not sound.any()
        differences = played.won - without.won, played.score - without.score
        return cls(*(HabitGain.of(each[sound]) for each in differences))


@dataclass(frozen=True)
class HabitAppraisal:
    """From fresh games: how a side does with the first habits and with the new, against seats with
    the first; and what each learned habit adds to the others, against the usual mix of rivals."""

    before: TrialGames
    after: TrialGames
    worths: dict[Habit, HabitWorth]


class Learner:
    """`habits` are the best so far at any moment, so work may be interrupted."""

    def __init__(self, compiled: Compiled, fresh: bool, seed: int, jobs: int) -> None:
        chance = Random(seed)
        entries = () if fresh else compiled.model.document["habits"]
        given = [GivenHabit(number, entry) for number, entry in enumerate(entries)]
        self.first: Habits = tuple(given)
        self.habits, self.tried, self._dealt = self.first, 0, 0
        terms = vocabulary(compiled, chance)
        self.has_choices = bool(terms)
        if terms:
            self._proposer = Proposer(terms, chance)
            self._trials = Trials(
                ListedHabits(compiled, terms, given, LISTS), seed, MAX_MOVES, jobs
            )
        self._heat, self._spread, self._effort = 16, 1.0, 1

    def learn(self, tries: int) -> Iterator[None]:
        """Yields after each race. Stops early once several races in a row have found nothing."""
        hopefuls: list[HabitChange] = []
        failures = 0
        while self.has_choices and self.tried < tries and failures < _PATIENCE:
            field = self._field(hopefuls, min(_FIELD, tries - self.tried))
            if not field:
                return
            self._take_stock()
            ranked = self._race(field)
            taken = [change for change in ranked[:_FINALISTS] if self._confirm(change)]
            hopefuls = ranked[_FINALISTS : 5 * _FINALISTS]
            self.tried += len(field)
            failures = 0 if taken else failures + 1
            self._effort = min(2 * self._effort, _MOST_EFFORT) if not taken else self._effort
            yield

    def _field(self, hopefuls: Sequence[HabitChange], size: int) -> list[HabitChange]:
        proposed = [*hopefuls, *islice(self._proposer.changes(self.habits), 3 * size)]
        distinct = {change.made_to(self.habits): change for change in proposed}
        distinct.pop(self.habits, None)
        return list(distinct.values())[:size]

    def _play(self, tried: Sequence[Habits], games: int, final: bool = False) -> list[TrialGames]:
        """Fresh games. Unless they are `final`, some are against the best habits so far."""
        whole = CYCLE * self._trials.sides
        start, self._dealt = self._dealt, self._dealt - -games // whole * whole
        rivals = self.first, self.first if final else self.habits
        return self._trials.play(tried, rivals, range(start, self._dealt))

    def _take_stock(self) -> None:
        """Habits change the length of games, and the spread of scores."""
        [pilot] = self._play([self.habits], 200)
        self._spread = float(pilot.lead.std()) or 1.0
        self._heat = self._effort * max(8, round(_FIRST_HEAT / (8 + pilot.moves.mean())))

    def _merit(self, games: TrialGames) -> NDArray[np.float64]:
        """The lead tells more than the win, which it usually brings. It needs the game to end."""
        lead = np.where(games.finished, games.lead, np.minimum(games.lead, 0))
        return np.where(games.failed, 0, 1.5 * games.won + lead / self._spread)

    def _gains(self, tried: Sequence[Habits], games: int) -> list[NDArray[np.float64] | None]:
        """Over the best so far, game by game. None for habits with which more rules fail."""
        best, *others = self._play([self.habits, *tried], games)
        merit, failures = self._merit(best), best.failed.sum()
        bearable = failures + 3 * sqrt(failures)
        return [None if g.failed.sum() > bearable else self._merit(g) - merit for g in others]

    def _race(self, field: Sequence[HabitChange]) -> list[HabitChange]:
        """Best first. Each heat has a third of the changes, and three times the games."""
        records = {change: np.zeros(0) for change in field}
        running, fallen, games = list(field), list[HabitChange](), self._heat
        so_far: dict[HabitChange, HabitGain] = {}
        while True:
            gains = self._gains([change.made_to(self.habits) for change in running], games)
            for change, gain in zip(running, gains, strict=True):
                so_far[change] = HabitGain(-inf, 0)
                if gain is not None:
                    records[change] = np.concatenate([records[change], gain])
                    so_far[change] = HabitGain.of(records[change])
                    self._proposer.note(change, so_far[change].clarity)
            ranked = [c for c in running if so_far[c].clarity > -1 and records[c].any()]
            ranked.sort(key=lambda change: so_far[change].promise, reverse=True)
            keep = max(len(running) // 3, _FINALISTS)
            running, fallen, games = ranked[:keep], ranked[keep:] + fallen, 3 * games
            if len(running) <= _FINALISTS:
                return [change for change in running + fallen if so_far[change].mean > 0]

    def _evidence(self, habits: Habits) -> Iterator[HabitGain]:
        """The gain over the best so far, as more and more fresh games show it.

        A clear case needs few. It ends early if more rules fail.
        """
        record = np.zeros(0)
        for heats in _LOOKS:
            [gain] = self._gains([habits], heats * self._heat)
            if gain is None:
                return
            record = np.concatenate([record, gain])
            yield HabitGain.of(record)

    def _confirm(self, change: HabitChange) -> bool:
        """Takes the change if it holds up."""
        changed = change.made_to(self.habits)
        for look, gain in enumerate(self._evidence(changed) if changed != self.habits else ()):
            if gain.clarity > _SURE and gain.mean > _SLIGHT:
                self.habits = changed
                return True
            if gain.clarity <= 1.3 * look:  # it is unlikely to get there
                break
        return False

    def prune(self) -> None:
        """Drops each habit, and then each condition, that later ones have made needless."""
        if self.habits == self.first:
            return
        self._take_stock()
        before = None
        while before != self.habits:
            before = self.habits
            for habit in reversed(before):
                if isinstance(habit, LearnedHabit):
                    self._simplify(habit)

    def _simplify(self, habit: LearnedHabit) -> None:
        for simpler in None, *habit.loosened():
            changed = HabitChange(habit, simpler, habit).made_to(self.habits)
            looks = takewhile(_may_be_harmless, self._evidence(changed))
            if len(list(looks)) == len(_LOOKS):
                self.habits = changed
                return

    def appraise(self, quickly: bool = False) -> HabitAppraisal | None:
        """None if nothing has been learned."""
        if self.habits == self.first:
            return None
        self._effort = 1 if quickly else self._effort
        self._take_stock()
        learned = [habit for habit in self.habits if isinstance(habit, LearnedHabit)]
        lacking = [HabitChange(habit, None, None).made_to(self.habits) for habit in learned]
        games = sum(_LOOKS) * self._heat // 2
        whole, *rest = self._play([self.habits, *lacking], games)
        worths: dict[Habit, HabitWorth] = {
            habit: HabitWorth.of(whole, g) for habit, g in zip(learned, rest, strict=True)
        }
        before, after = self._play([self.first, self.habits], games, final=True)
        return HabitAppraisal(before, after, worths)


def _may_be_harmless(gain: HabitGain) -> bool:
    return gain.clarity > -_STILL_SURE or gain.mean > -_SLIGHT
