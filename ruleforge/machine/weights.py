"""How large an expression is, and how much work it could be."""

from typing import NamedTuple

from ruleforge.machine import ops
from ruleforge.machine.ops import Expr, Rule, Var
from ruleforge.machine.walk import operands
from ruleforge.spec import limits
from ruleforge.spec.problems import Place

PASS = 4  # the steps that a query takes to get from one member to the next
TOO_HEAVY = f"Working this out goes past the limit of {limits.STEPS:,} steps for one move."
TOO_LONG = "Play went on and on without anyone having to move."


class Weight(NamedTuple):
    """`size` counts a shared part each time that it occurs, as an engine meets it.

    `worst` is the most steps that it can take, and `own` those outside the passes of its queries.
    """

    size: int
    depth: int
    own: int
    worst: int


_LEAF = Weight(1, 1, 1, 1)


class Sizes:
    """Weighs each part once, however often it is shared.

    `most` is how many there are of each kind of thing, and `origins` where each query was written,
    by its variable. Work that has no such origin is blamed on `place`.
    """

    def __init__(self, place: Place) -> None:
        self.place = place
        self.origins: dict[Var, tuple[Rule, Place]] = {}
        self.most: dict[str, int] = {}
        self._queries: list[Var] = []
        self._known: dict[int, tuple[Weight, Expr]] = {}  # the expression keeps its id in use

    def note_origin(self, rule: Rule, place: Place) -> None:
        """Of the queries that have been weighed since this was last called."""
        while self._queries:
            self.origins.setdefault(self._queries.pop(), (rule, place))

    def weigh(self, expr: Expr) -> Weight:
        if type(expr) is ops.Const:
            return _LEAF
        if known := self._known.get(id(expr)):
            return known[0]
        size = own = worst = 1
        depth = 0
        parts = list(operands(expr).values())
        if type(expr) is ops.Fold:
            body = self.weigh(expr.body)
            parts += expr.sizes or ()
            size, own = size + len(expr.pools), own + len(expr.pools) - body.own
            worst += self._passes(expr) * (PASS + body.worst) - body.worst
            self._queries.append(expr.var)
        for part in parts:
            weight = self.weigh(part)
            size, own, worst = size + weight.size, own + weight.own, worst + weight.worst
            depth = max(depth, weight.depth)
        weight = Weight(size, depth + 1, own, worst)
        self._known[id(expr)] = weight, expr
        return weight

    def _passes(self, fold: ops.Fold) -> int:
        if fold.sizes:
            return limits.SUBSETS
        if isinstance(fold.source, ops.Const):
            return fold.source.value.bit_count()
        return self.most.get(fold.var.type.kind) or self.most.get("number", limits.CHOICES)
