"""A program whose habits are read from a list in memory, so that a try needs no compiling."""

from collections.abc import Mapping, Sequence

from ruleforge.lang.compile import Compiled
from ruleforge.lang.other_habits import HabitSite, MoveSite, with_habits
from ruleforge.learning.habits.habit import MOST_CONDITIONS, MOST_HABITS, GivenHabit, Habits
from ruleforge.learning.habits.vocabulary import MoveTerms
from ruleforge.machine import build as b
from ruleforge.machine import flow
from ruleforge.machine.ops import Const, Expr, If, Load, Stmt, Var, While

# A habit takes `_WIDTH` cells: what it is about, how it narrows, and its terms with a 0 after them.
# The first is the number of a move, or of a given habit after those, from 1; 0 ends the list. A
# term's number is doubled, with 1 added if it is denied.
_ABOUT, _MANNER, _TERMS = range(3)
_WIDTH = _TERMS + MOST_CONDITIONS + 2
_PREFER, _RANK, _AVOID = range(3)


class ListedHabits:
    """`lists` holds the lists, and `starts` the cell at which each seat's begins.

    Neither is in the program's state: the caller gives them a place.
    """

    def __init__(
        self, compiled: Compiled, terms: Mapping[str, MoveTerms], given: Sequence[GivenHabit],
        lists: int,
    ) -> None:  # fmt: skip
        self._terms, self._given = terms, given
        self._moves = {move: number for number, move in enumerate(terms, 1)}
        self.length = _WIDTH * (MOST_HABITS + len(given) + 1)
        self.lists = Var("lists", b.NUMBER, lists * self.length)
        self.starts = Var("starts", b.NUMBER, compiled.program.players)
        self._at = Var("at", b.NUMBER)
        self.program = with_habits(compiled, self._following)

    def cells(self, habits: Habits) -> list[int]:
        found = []
        for habit in habits:
            if isinstance(habit, GivenHabit):
                cells = [len(self._moves) + 1 + habit.number]
            else:
                manner = _AVOID if habit.avoid else _RANK if habit.ranking else _PREFER
                cells = [self._moves[habit.move], manner]
                cells += [2 * clause.term.number + (not clause.holds) for clause in habit.clauses]
                cells += [2 * habit.ranking.number] if habit.ranking else []
            found += cells + [0] * (_WIDTH - len(cells))
        return [*found, 0]

    def _cell(self, field: int, at: Var | None = None) -> Expr:
        return Load(self.lists, b.binary("add", Load(at or self._at), Const(field)))

    def _following(self, site: HabitSite) -> tuple[Stmt, ...]:
        cases: list[flow.Listing] = [[] for _ in range(len(self._moves) + len(self._given))]
        for offer in site.moves:
            if offer.name in self._moves:
                cases[self._moves[offer.name] - 1].append(self._learned(offer))
        for habit in self._given:
            cases[len(self._moves) + habit.number] += site.lowered(habit.entry)
        choices: Expr = b.ZERO
        for offer in site.moves:
            choices = b.binary("add", choices, b.count(Load(offer.left)))
        more = b.both(b.binary("ne", self._cell(_ABOUT), b.ZERO), b.binary("lt", b.ONE, choices))
        each_habit = flow.by_number(self._cell(_ABOUT), cases, first=1)
        each_habit.append(b.increase(self._at, Const(_WIDTH)))
        first = b.assign(self._at, Load(self.starts, Load(site.program.argument)))
        return site.metered([first, While(more, flow.plain(each_habit))])

    def _learned(self, offer: MoveSite) -> Stmt:
        terms = self._terms[offer.name]
        among, picked = Load(terms.among), Var("picked", b.NUMBERS)
        at, term = Var("term_at", b.NUMBER), Var("term", b.NUMBER)
        cases: list[flow.Listing] = [[b.assign(picked, it)] for it in terms.picks[offer.left]]
        denied = b.binary("eq", b.binary("mod", self._cell(0, at), Const(2)), b.ONE)
        rest = b.choose(denied, b.binary("minus", among, Load(picked)), Load(picked))
        each_term = (
            b.assign(term, b.binary("div", self._cell(0, at), Const(2))),
            b.assign(picked, b.EMPTY),
            *flow.plain(flow.by_number(Load(term), cases or [[]], first=1)),
            b.assign(terms.among, rest),
            b.increase(at),
        )
        manners: list[flow.Listing] = [
            [*offer.narrowing(among, manner == _AVOID, manner == _RANK)]
            for manner in (_PREFER, _RANK, _AVOID)
        ]
        body = (
            b.assign(terms.among, Load(offer.left)),
            b.assign(at, b.binary("add", Load(self._at), Const(_TERMS))),
            While(b.both(b.binary("ne", self._cell(0, at), b.ZERO), b.some(among)), each_term),
            *flow.plain(flow.by_number(self._cell(_MANNER), manners)),
        )
        return If(b.some(Load(offer.left)), body)
