"""Finding out beforehand whether an expression would fail."""

from collections.abc import Callable
from functools import reduce

from ruleforge.machine import build as b
from ruleforge.machine import flow, ops
from ruleforge.machine.flow import Listing
from ruleforge.machine.ops import Const, Expr
from ruleforge.machine.walk import operands


def if_sound(expr: Expr, then: Listing) -> Listing:
    """Runs the statements only if the expression can be worked out."""
    return flow.when(b.negate(fails(expr)), then)


def fails(expr: Expr) -> Expr:
    """A flag, which itself never fails, for whether one of the expression's checks would.

    A search for `any` member counts as failing if it would at some member, even a later one.
    """
    known: dict[int, Expr] = {}

    def part_fails(part: Expr) -> Expr:
        if id(part) not in known:
            known[id(part)] = _fails(part, part_fails)
        return known[id(part)]

    return part_fails(expr)


def _fails(expr: Expr, fails: Callable[[Expr], Expr]) -> Expr:
    """Each flag is tested only once those before it are false, so it may use their operands."""
    flags: list[Expr]
    match expr:
        case ops.Check(value, low, high):

            def outside(n: Expr) -> Expr:
                return b.either(b.binary("lt", n, Const(low)), b.binary("lt", Const(high), n))

            flags = [fails(value), b.sharing(value, outside)]
        case ops.Choose(condition, then, otherwise):
            flags = [fails(condition), b.choose(condition, fails(then), fails(otherwise))]
        case ops.Let(var, value, body):
            flags = [fails(value), b.let(var, value, fails(body))]
        case ops.Fold(_, var, source, body, sizes, toll):
            flags = [fails(part) for part in (source, *(sizes or ()))]
            if fails(body) != b.FALSE:
                flags.append(ops.Fold("any", var, source, fails(body), sizes, toll))
        case _:
            flags = [fails(part) for part in operands(expr).values()]
    return reduce(b.either, [flag for flag in flags if flag != b.FALSE] or [b.FALSE])
