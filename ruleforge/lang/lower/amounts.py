"""A pick of an amount, which is listed by its stops but may be any whole number in between."""

from ruleforge.lang.lower import types
from ruleforge.lang.lower.scope import Scope
from ruleforge.lang.syntax import nodes
from ruleforge.machine import build as b
from ruleforge.machine import ops
from ruleforge.machine.amounts import EXACT, LEAST, MOST, ROUND
from ruleforge.machine.ops import Const, Expr, Load, Var
from ruleforge.machine.program import Amounts


def bounds(scope: Scope, pick: nodes.PickAmount) -> Amounts:
    least, most = types.number(scope, pick.least), types.number(scope, pick.most)
    return Amounts(b.binary("max", least, b.ZERO), most, ())


def holds(ends: Amounts, amount: Expr) -> Expr:
    return b.both(b.binary("le", ends.least, amount), b.binary("le", amount, ends.most))


def amount(ends: Amounts, argument: Expr) -> Expr:
    """What a move's argument stands for."""
    listed = b.lookup([0, *ROUND, 0, 0], argument)
    listed = b.choose(b.binary("eq", argument, Const(MOST)), ends.most, listed)
    listed = b.choose(b.binary("eq", argument, Const(LEAST)), ends.least, listed)
    exact = b.binary("sub", argument, Const(EXACT))
    return b.choose(b.binary("lt", argument, Const(EXACT)), listed, exact)


def stops(ends: Amounts) -> Expr:
    """The set of arguments that are listed. No two stand for the same amount."""
    return b.sharing(ends.least, lambda low: b.sharing(ends.most, lambda to: _stops(low, to)))


def _stops(least: Expr, most: Expr) -> Expr:
    stop = Var("stop", b.NUMBER)
    worth = b.lookup([0, *ROUND, 0], Load(stop))
    within = b.both(b.binary("lt", least, worth), b.binary("lt", worth, most))
    between = ops.Fold("filter", stop, b.set_of(range(LEAST + 1, MOST)), within)
    alone = b.choose(b.binary("eq", least, most), b.set_of([LEAST]), b.EMPTY)
    several = b.binary("union", between, b.set_of([LEAST, MOST]))
    return b.choose(b.binary("lt", least, most), several, alone)
