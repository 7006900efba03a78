"""Judging when an expression may be left out, or worked out although it is not needed."""

from ruleforge.machine import ops
from ruleforge.machine.ops import Expr
from ruleforge.machine.walk import walk

# A mispredicted branch costs about as much as this many operations.
_BRANCH = 8


def may_fault(expr: Expr) -> bool:
    """Whether it must be worked out even if its value is not wanted."""
    return any(isinstance(op, ops.Check | ops.Spend) for op in walk(expr))


def is_cheap(*exprs: Expr) -> bool:
    """Whether these cannot fail, and are better worked out in any case than jumped over."""
    budget, pending = _BRANCH, list(exprs)
    while pending and budget >= 0:
        match pending.pop():
            case ops.Const() | ops.Load(_, None) | ops.Cards(ops.Const()):
                continue
            case ops.Binary("div" | "mod"):
                return False
            case ops.Binary(_, left, right) | ops.Let(_, left, right):
                pending += left, right
            case ops.Choose(condition, then, otherwise):
                pending += condition, then, otherwise
            case ops.Load(_, part) | ops.Lookup(_, part) | ops.Unary(_, part) | ops.Cards(part):
                pending += [part] if part else []
            case _:
                return False
        budget -= 1
    return budget >= 0
