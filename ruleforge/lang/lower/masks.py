"""Turning questions about each member of a set into operations on the whole set."""

from collections.abc import Callable
from dataclasses import dataclass

from ruleforge.machine import build as b
from ruleforge.machine import ops
from ruleforge.machine.evaluate import BINARY
from ruleforge.machine.ops import Binary, Choose, Const, Expr, Fold, Load, Lookup, Unary, Var

_COMPARISONS = ("eq", "ne", "lt", "le")


def keep(var: Var, source: Expr, condition: Expr, width: int) -> Expr:
    """The members of `source` for which the condition on `var` holds."""
    return _Filter(var, width).keep(source, condition)


def fold(op: ops.FoldOp, var: Var, source: Expr, body: Expr, width: int) -> Expr:
    if op == "any":
        return b.some(keep(var, source, body, width))
    if isinstance(source, Const) and source.value == 0:
        return Const(0, op == "union")
    match source:
        case Fold("union", owner, owners, Lookup(sets, Load(index, None)), None) if index is owner:
            # Where each owner has one thing of its own, going through the owners is enough.
            things = [ops.members(things) for things in sets[:-1]]
            if all(len(own) == 1 for own in things) and len(set(sets[:-1])) == len(things):
                thing = b.lookup([*(own[0] for own in things), things[0][0]], Load(owner))
                return Fold(op, owner, owners, b.let(var, thing, body))
    if op == "sum" and isinstance(body, Lookup) and body.index == Load(var):
        table = body.table[:-1]
        if len(worths := sorted(set(table) - {0})) <= 3:

            def total(members: Expr) -> Expr:
                found: Expr = b.ZERO
                for worth in worths:
                    alike = b.set_of(n for n, entry in enumerate(table) if entry == worth)
                    many = b.count(b.binary("inter", members, alike))
                    found = b.binary("add", found, b.binary("mul", many, Const(worth)))
                return found

            return b.sharing(source, total)
    return Fold(op, var, source, body)


@dataclass
class _Filter:
    var: Var
    width: int
    splits: int = 16  # each copies part of a comparison, so they are rationed

    def fixed(self, expr: Expr) -> bool:
        return not b.mentions(expr, self.var)

    def keep(self, source: Expr, condition: Expr) -> Expr:
        if isinstance(condition, Const) or source == b.EMPTY:
            return source if condition == b.TRUE else b.EMPTY
        if self.fixed(condition):
            return self._guarded(source, condition, lambda s: b.choose(condition, s, b.EMPTY))
        if (mask := self._mask(condition)) is not None:
            return self._guarded(source, mask, lambda s: b.binary("inter", s, mask))
        match condition:
            case Unary("not", inner):
                return b.sharing(source, lambda s: b.binary("minus", s, self.keep(s, inner)))
            case Choose():
                return self._choose(source, condition)
            case ops.Let(name, value, body) if self.fixed(value):
                return self._guarded(
                    source, value, lambda s: b.let(name, value, self.keep(s, body))
                )
            case Binary(op, left, right) if op in _COMPARISONS and self.splits:
                self.splits -= 1
                if isinstance(left, Choose) and self.fixed(right):
                    sides = (b.binary(op, side, right) for side in (left.then, left.otherwise))
                    return self.keep(source, b.choose(left.condition, *sides))
                if isinstance(right, Choose) and self.fixed(left):
                    sides = (b.binary(op, left, side) for side in (right.then, right.otherwise))
                    return self.keep(source, b.choose(right.condition, *sides))
        return Fold("filter", self.var, source, condition)

    def _guarded(self, source: Expr, hoisted: Expr, use: Callable[[Expr], Expr]) -> Expr:
        """What was to be worked out for each member must not fail when there are none."""
        if not b.may_fail(hoisted):
            return use(source)
        return b.sharing(source, lambda s: b.choose(b.some(s), use(s), b.EMPTY))

    def _choose(self, source: Expr, choice: Choose) -> Expr:
        condition, then, otherwise = choice.condition, choice.then, choice.otherwise
        if otherwise == b.FALSE:
            return self.keep(self.keep(source, condition), then)

        def by_case(s: Expr) -> Expr:
            return b.choose(condition, self.keep(s, then), self.keep(s, otherwise))

        if self.fixed(condition):
            return self._guarded(source, condition, lambda s: b.sharing(s, by_case))
        if not b.may_fail(choice) and then == b.TRUE:
            return b.sharing(
                source,
                lambda s: b.binary("union", self.keep(s, condition), self.keep(s, otherwise)),
            )

        def by_part(s: Expr, yes: Expr) -> Expr:
            no = b.binary("minus", s, yes)
            return b.binary("union", self.keep(yes, then), self.keep(no, otherwise))

        return b.sharing(
            source, lambda s: b.sharing(self.keep(s, condition), lambda yes: by_part(s, yes))
        )

    def _column(self, expr: Expr) -> tuple[int, ...] | None:
        """The expression's value for each possible member, if it depends on nothing else."""
        if isinstance(expr, Lookup) and expr.index == Load(self.var):
            return expr.table[:-1]
        return tuple(range(self.width)) if expr == Load(self.var) else None

    def _mask(self, condition: Expr) -> Expr | None:
        """The set of all possible members that pass, if one lookup can give it."""
        if (flags := self._column(condition)) is not None:
            return b.set_of(n for n, flag in enumerate(flags) if flag)
        if not isinstance(condition, Binary):
            return None
        op, left, right = condition.op, condition.left, condition.right
        if op == "has" and right == Load(self.var) and self.fixed(left):
            return left
        apply = BINARY[op]
        if (column := self._column(left)) is not None and self.fixed(right):
            return self._by_value(right, column, apply, op == "has")
        if op != "has" and (column := self._column(right)) is not None and self.fixed(left):
            return self._by_value(left, column, lambda own, other: apply(other, own), False)
        return None

    def _by_value(
        self, other: Expr, column: tuple[int, ...], passes: Callable[[int, int], int], small: bool
    ) -> Expr | None:
        if ops.is_set(other):
            return None
        alike: dict[int, int] = {}
        for member, own in enumerate(column):
            alike[own] = alike.get(own, 0) | 1 << member

        def mask(value: int) -> int:
            return sum(members for own, members in alike.items() if passes(own, value))

        low, high = b.bounds(other)
        if small or isinstance(other, Load) and other.var.type.kind != "number":
            low, high = -1, self.width - 1
        if low >= -1 and high < self.width:
            return b.lookup(map(mask, [*range(high + 1), -1]), other, True)
        low, high = min(alike) - 1, max(alike) + 1
        if high - low > 256:
            return None
        clamped = b.binary("min", b.binary("max", other, Const(low)), Const(high))
        index = b.binary("sub", clamped, Const(low))
        return b.lookup([*map(mask, range(low, high + 1)), 0], index, True)
