"""Judging when straight-line code beats a branch or a loop.

Play is random, so branches are often mispredicted. Costs count operations, roughly.
"""

import operator
from functools import reduce
from math import inf

from ruleforge.machine import ops
from ruleforge.machine.ops import Binary, Choose, Const, Expr, Fold, Let, Load, Lookup, Var
from ruleforge.machine.program import Program
from ruleforge.machine.walk import contains, walk

# A load whose result may be thrown away can have any index, so that is cut down to these bits.
ANY_INDEX = 0xFFF

_BRANCH = 12
_LOOP = 72
_MOST_SLICED = 128


def may_fault(expr: Expr) -> bool:
    """Whether it must be worked out even if its value is not wanted."""
    return contains(expr, ops.Check | ops.Spend)


def sliceable(fold: Fold) -> tuple[int, ...] | None:
    """Each member's entry, if a fold can look up eight members at a time."""
    match fold:
        case Fold("sum" | "union" | "max" | "min", var, _, Lookup(table, Load(index, None)), None):
            if index is var and len(table) <= _MOST_SLICED + 1:
                return table[:-1]
    return None


class Costs:
    def __init__(self, program: Program) -> None:
        self._sizes = {"player": program.players, "team": program.players}
        self._anything = (1 << program.width) - 1
        self._known: dict[int, tuple[Expr, float]] = {}

    def is_cheap(self, *exprs: Expr) -> bool:
        """Whether these are better worked out in any case than jumped over."""
        return sum(map(self._cost, exprs)) <= _BRANCH

    def is_better_flat(self, choice: ops.If) -> bool:
        """Whether both sides are better run than jumped over, with one made to change nothing.

        Tests on a single card are the ones that go unpredictably.
        """
        cost = 0.0
        for stmt in *choice.then, *choice.otherwise:
            match stmt:
                case ops.Assign(_, None | Const(), value):
                    cost += 2 + self._cost(value)
                case ops.Tally():
                    cost += 1
                case _ if not isinstance(stmt, ops.Tell):
                    return False
        loaded = (op.var for op in walk(choice.condition) if isinstance(op, Load))
        return cost <= _BRANCH and any(var.type.kind == "card" for var in loaded)

    def unrolled(self, fold: Fold) -> list[int] | None:
        """All that the source might hold, if each is better tried in turn than looped over."""
        if fold.sizes or fold.toll and fold.op == "any":
            return None
        members = ops.members(self._members(fold.source, {}))
        return members if max(1, len(members)) * (2 + self._cost(fold.body)) <= _LOOP else None

    def _cost(self, expr: Expr) -> float:
        """Infinite for what may not be worked out unless it is asked for."""
        if id(expr) not in self._known:
            self._known[id(expr)] = expr, self._weigh(expr)  # holding it keeps its id taken
        return self._known[id(expr)][1]

    def _weigh(self, expr: Expr) -> float:
        cost = self._cost
        match expr:
            case Const() | Load(_, None) | ops.Cards(Const()):
                return 0
            case Load(var, index) if index and var.size <= ANY_INDEX:
                return 1 + cost(index)
            case Lookup(table, index) if len(table) <= ANY_INDEX:
                return 1 + cost(index)
            case ops.Unary(_, part) | ops.Cards(part):
                return 1 + cost(part)
            case Binary("div" | "mod", left, right):
                return 2 + cost(left) if isinstance(right, Const) and right.value > 0 else inf
            case Binary(_, left, right) | Let(_, left, right):
                return 1 + cost(left) + cost(right)
            case Choose(condition, then, otherwise):
                return 1 + cost(condition) + cost(then) + cost(otherwise)
            case ops.CardAt(zone, depth):
                return 4 + cost(zone) + cost(depth)
            case Fold() if expr.toll:
                return inf
            case Fold() if (members := self.unrolled(expr)) is not None:
                return cost(expr.source) + len(members) * (2 + cost(expr.body))
            case Fold() if entries := sliceable(expr):
                return cost(expr.source) + len(entries) / 4
        return inf

    def _members(self, expr: Expr, named: dict[Var, int]) -> int:
        """A set that covers any value of this one."""
        match expr:
            case Const(value):
                return value
            case Lookup(table):
                return reduce(operator.or_, table)
            case Load(var) if var in named:
                return named[var]
            case Load(var) if var.type.kind in self._sizes:
                return (1 << self._sizes[var.type.kind]) - 1
            case Binary("inter", left, right):
                return self._members(left, named) & self._members(right, named)
            case Binary("union", left, right) | Choose(_, left, right):
                return self._members(left, named) | self._members(right, named)
            case Binary("minus", part) | Fold("filter", _, part) | Fold("union", _, _, part):
                return self._members(part, named)
            case Let(var, value, body) if ops.is_set(value):
                return self._members(body, {**named, var: self._members(value, named)})
        return self._anything
