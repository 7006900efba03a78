"""Changes to a list of habits that may be worth a try."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from random import Random

from ruleforge.learning.habits.habit import (
    MOST_CONDITIONS,
    MOST_HABITS,
    Habit,
    HabitClause,
    Habits,
    HabitTerm,
    LearnedHabit,
)
from ruleforge.learning.habits.vocabulary import MoveTerms

_MOST_PROMISE = 6.0


@dataclass(frozen=True)
class HabitChange:
    """Takes `old` out, and puts `new` in front of `before`, or else last."""

    old: Habit | None
    new: Habit | None
    before: Habit | None

    def made_to(self, habits: Habits) -> Habits:
        """The same habits, if the change no longer fits them."""
        if any(part and part not in habits for part in (self.old, self.before)):
            return habits
        at = habits.index(self.before) if self.before else len(habits)
        early, late = (
            [habit for habit in part if habit not in (self.old, self.new)]
            for part in (habits[:at], habits[at:])
        )
        changed = (*early, *filter(None, [self.new]), *late)
        learned = sum(isinstance(habit, LearnedHabit) for habit in changed)
        return changed if learned <= MOST_HABITS else habits


class Proposer:
    """Goes through the simplest habits in turn, and builds others from terms that have mattered."""

    def __init__(self, terms: Mapping[str, MoveTerms], chance: Random) -> None:
        self._terms, self._chance = terms, chance
        self._promise: dict[HabitTerm, float] = {}
        simple = [
            (chance.random() * (3 + rank), h) for move in terms for rank, h in self._simple(move)
        ]
        self._has_simple = bool(simple)
        self._queue = cycle(habit for _, habit in sorted(simple, key=lambda pair: pair[0]))

    def _simple(self, move: str) -> Iterator[tuple[int, LearnedHabit]]:
        """Each with its place in the order of likelihood."""
        terms = self._terms[move]
        if terms.has_rivals:
            yield from ((0, LearnedHabit(move, avoid)) for avoid in (False, True))
        yield from (
            (n // 4, LearnedHabit(move, False, (), t)) for n, t in enumerate(terms.rankings)
        )
        for n, term in enumerate(terms.conditions):
            for holds in True, False:
                clauses = (HabitClause(term, holds or not terms.has_rivals),)
                if terms.has_rivals:
                    yield from ((n, LearnedHabit(move, avoid, clauses)) for avoid in (False, True))
                elif term.of_argument:  # to avoid some arguments is then to prefer the others
                    yield n, LearnedHabit(move, not holds, clauses)

    def note(self, change: HabitChange, clarity: float) -> None:
        """A term that makes a clear difference, either way, is worth trying in other habits."""
        match change:
            case HabitChange(old=None, new=LearnedHabit(terms=[term])):
                promise = min(abs(clarity), _MOST_PROMISE)
                self._promise[term] = max(self._promise.get(term, 0), promise)

    def changes(self, habits: Habits) -> Iterator[HabitChange]:
        """It never ends, and may repeat itself."""
        chance = self._chance
        while True:
            roll = chance.random()
            place = chance.choice([None, *habits[:1], chance.choice([*habits, None])])
            if roll < 0.4 or (not self._promise and self._has_simple):
                yield HabitChange(None, next(self._queue, None), place)
            elif roll < 0.7 or not habits:
                yield HabitChange(None, self._compound(), place)
            else:
                old = chance.choice(habits)
                if isinstance(old, LearnedHabit) and chance.random() < 0.85:
                    # A variant takes the habit's place, or stands before it as an exception.
                    yield HabitChange(
                        old if chance.random() < 0.8 else None, self._varied(old), old
                    )
                else:
                    yield HabitChange(old, old if chance.random() < 0.8 else None, place)

    def _term(self, among: Sequence[HabitTerm]) -> HabitTerm:
        weights = [(1 + self._promise.get(term, 1)) / (4 + n) for n, term in enumerate(among)]
        return self._chance.choices(among, weights)[0]

    def _clause(self, move: str) -> HabitClause:
        return HabitClause(self._term(self._terms[move].conditions), self._chance.random() < 0.5)

    def _compound(self) -> LearnedHabit:
        chance, moves = self._chance, list(self._terms)
        sizes = [1 + len(terms.conditions) for terms in self._terms.values()]
        [move] = chance.choices(moves, sizes)
        terms = self._terms[move]
        ranking = self._term(terms.rankings) if terms.rankings and chance.random() < 0.5 else None
        count = (1 if ranking else 2) if terms.conditions else 0
        clauses = tuple(dict.fromkeys(self._clause(move) for _ in range(count)))
        return LearnedHabit(move, not ranking and chance.random() < 0.5, clauses, ranking)

    def _varied(self, habit: LearnedHabit) -> LearnedHabit:
        chance, terms, clauses = self._chance, self._terms[habit.move], list(habit.clauses)
        roll = chance.random()
        if habit.ranking and clauses and roll < 0.05:
            return replace(habit, ranking=None)
        if terms.rankings and roll < 0.15:
            return replace(habit, ranking=self._term(terms.rankings))
        if clauses and (roll < 0.5 or len(clauses) == MOST_CONDITIONS):
            dropped = clauses.pop(chance.randrange(len(clauses)))
            # The same phrase with another threshold is the likeliest improvement.
            kin = [t for t in terms.conditions if _subject(t) == _subject(dropped.term)]
            if roll < 0.3:
                clauses.append(replace(dropped, term=chance.choice(kin)))
            elif roll > 0.35:
                clauses.append(self._clause(habit.move))
        elif terms.conditions:
            clauses.append(self._clause(habit.move))
        return replace(habit, clauses=tuple(dict.fromkeys(clauses)))


def _subject(term: HabitTerm) -> str:
    """The phrase with which it starts."""
    return str(next(iter(term.node.children), term.node))
