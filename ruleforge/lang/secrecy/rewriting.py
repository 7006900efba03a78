"""Making the code of notes and samples: loops, and a rule's expressions for use elsewhere."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ruleforge.machine import build as b
from ruleforge.machine import ops
from ruleforge.machine.ops import Binary, Cards, Const, Expr, Fold, Load, Stmt, Unary, Var
from ruleforge.machine.program import Program
from ruleforge.machine.walk import rewritten

MOST_PARTS = 1_000  # of an expression that a note works out


def for_each(var: Var, rest: Var, members: Expr, body: Sequence[Stmt]) -> list[Stmt]:
    """`rest` keeps the members that are yet to come."""
    take = (
        ops.Assign(var, None, b.unary("first", Load(rest))),
        ops.Assign(rest, None, b.binary("minus", Load(rest), b.only(Load(var)))),
    )
    return [ops.Assign(rest, None, members), ops.While(b.some(Load(rest)), (*take, *body))]


def inlined(expr: Expr, names: Mapping[Var, Expr]) -> Expr:
    """With each `Let` and each of these variables replaced by its value, which is not copied."""
    match expr:
        case Load(var, None) if var in names:
            return names[var]
        case ops.Let(var, value, body):
            return inlined(body, {**names, var: inlined(value, names)})
        case Fold(_, var, source, body) if var in names:
            inner = {name: value for name, value in names.items() if name is not var}
            return replace(expr, source=inlined(source, names), body=inlined(body, inner))
    return rewritten(expr, lambda part: inlined(part, names))


class _TooHeavy(Exception):
    """An expression costs too much to be worked out where the rules do not ask for it."""


def fail_safe(expr: Expr, program: Program) -> Expr | None:
    """One that agrees wherever this has a meaning, and cannot fail anywhere. None if too heavy."""
    parts, zones, width = 0, len(program.zones), program.width

    def within(value: Expr, low: int, high: int) -> Expr:
        least, most = b.bounds(value)
        value = value if low <= least else b.binary("max", value, Const(low))
        return value if most <= high else b.binary("min", value, Const(high))

    def guarded(expr: Expr) -> Expr:
        nonlocal parts
        parts += 1
        if parts > MOST_PARTS or isinstance(expr, Fold) and (expr.sizes or expr.toll):
            raise _TooHeavy
        match expr := rewritten(expr, guarded):
            case ops.Check(value, low, high):
                return within(value, low, high)
            case Load(var, index) if index:
                return Load(var, within(index, 0, var.size - 1))
            case ops.Lookup(table, index) if not _is_named(index):
                return replace(expr, index=within(index, -1, len(table) - 2))
            case Cards(zone) | ops.CardAt(zone):
                return replace(expr, zone=within(zone, 0, zones - 1))
            case Unary("only" | "below" as op, number) if not _is_named(number):
                return Unary(op, within(number, -(op == "only"), width - (op == "only")))
            case Binary("div" | "mod" as op, left, right) if not isinstance(right, Const):
                return b.sharing(right, lambda by: Binary(op, left, _unless_0(by)))
        return expr

    try:
        return guarded(expr)
    except _TooHeavy:
        return None


def _is_named(number: Expr) -> bool:
    """Whether it is a card, seat, zone or word, which is always within its tables."""
    return isinstance(number, Load) and number.var.type.kind != "number"


def _unless_0(number: Expr) -> Expr:
    return b.choose(b.binary("eq", number, b.ZERO), b.ONE, number)
