"""A habit as the learner handles it: a move, and phrases from a fixed vocabulary."""

from dataclasses import dataclass, replace

from ruleforge.lang.rules.document import Entry
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.tree import Node

MOST_CONDITIONS = 3
MOST_HABITS = 24  # that are learned

_OPPOSITES = {
    "is": "is not", "has": "has no", "is in": "is not in", "is empty": "is not empty",
    "<": ">=", ">": "<=",
}  # fmt: skip
_OPPOSITES |= {denied: plain for plain, denied in _OPPOSITES.items()}
_OpenEnded = nodes.Where | nodes.WithBest | nodes.IfThenElse | nodes.Or | nodes.And | nodes.ForAll


def enclosed(node: Node) -> str:
    """The phrase, so written that more text can follow it."""
    is_open = any(isinstance(part, _OpenEnded) for part in node.walk())
    return f"({node})" if is_open and not isinstance(node, nodes.Brackets) else str(node)


@dataclass(frozen=True, eq=False)
class HabitTerm:
    """A condition, or a ranking such as `highest card.rank`. `number` counts from 1 for its move.

    `of_argument` says whether it can tell one of the move's arguments from another.
    """

    number: int
    node: nodes.Expression | nodes.Score
    of_argument: bool


@dataclass(frozen=True)
class HabitClause:
    term: HabitTerm
    holds: bool = True

    def __str__(self) -> str:
        node = self.term.node
        if self.holds:
            return str(node)
        if enclosed(node) != str(node):
            return f"not ({node})"
        match node:
            case (
                nodes.Is(left=left, verb=verb, right=right)
                | nodes.Has(whole=left, verb=verb, part=right)
                | nodes.IsIn(part=left, verb=verb, whole=right)
                | nodes.Compare(left=left, sign=verb, right=right)
            ):
                return f"{left} {_OPPOSITES[verb]} {right}"
            case nodes.IsEmpty():
                return f"{node.whole} {_OPPOSITES[node.verb]}"
        return f"not {node}"

    @property
    def joinable(self) -> str:
        return enclosed(self.term.node) if self.holds else str(self)


@dataclass(frozen=True)
class LearnedHabit:
    move: str
    avoid: bool
    clauses: tuple[HabitClause, ...] = ()
    ranking: HabitTerm | None = None

    def __str__(self) -> str:
        text = f"{'avoid' if self.avoid else 'prefer'} {self.move}"
        if self.ranking:
            text += f" with {self.ranking.node}"
        if self.clauses:
            parts = [
                clause.joinable if self.clauses[1:] else str(clause) for clause in self.clauses
            ]
            text += f" if {' and '.join(parts)}"
        return text

    def loosened(self) -> list["LearnedHabit"]:
        """The habit without each of its conditions in turn."""
        return [
            replace(self, clauses=tuple(c for c in self.clauses if c != gone))
            for gone in self.clauses
        ]

    @property
    def terms(self) -> list[HabitTerm]:
        return [*(clause.term for clause in self.clauses), *filter(None, [self.ranking])]


@dataclass(frozen=True, eq=False)
class GivenHabit:
    """One of the game's own, which may be dropped or moved but not changed."""

    number: int
    entry: Entry

    def __str__(self) -> str:
        return str(self.entry.rule)


Habit = LearnedHabit | GivenHabit
Habits = tuple[Habit, ...]
