"""Making expressions, with whatever is already known worked out.

Anything that depends on a single card, or on another small value, becomes one table.
"""

from collections.abc import Callable, Iterable

from ruleforge.machine import ops
from ruleforge.machine.evaluate import BINARY, UNARY
from ruleforge.machine.ops import Binary, Choose, Const, Expr, Load, Lookup, Type, Unary, Var
from ruleforge.machine.walk import contains, walk
from ruleforge.spec import limits

TRUE, FALSE, ZERO, ONE = Const(1), Const(0), Const(0), Const(1)
EMPTY, NOTHING = Const(0, True), Const(ops.NONE)

NUMBER, FLAG = Type("number"), Type("flag")
CARD, CARDS = Type("card"), Type("card", many=True)
PLAYER, PLAYERS = Type("player"), Type("player", many=True)
ZONE, ZONES = Type("zone"), Type("zone", many=True)
TEAM, NUMBERS = Type("team"), Type("number", many=True)


def bits(numbers: Iterable[int]) -> int:
    return sum({1 << n for n in numbers})


def set_of(numbers: Iterable[int]) -> Const:
    return Const(bits(numbers), True)


def load(var: Var, index: Expr | None = None) -> Expr:
    return Load(var, None if var.size == 1 else index)


def assign(var: Var, value: Expr, index: Expr | None = None) -> ops.Assign:
    return ops.Assign(var, None if var.size == 1 else index, value)


def increase(var: Var, by: Expr = ONE, index: Expr | None = None) -> ops.Assign:
    """Adds to a number, or to a set."""
    return assign(var, binary("union" if var.type.many else "add", load(var, index), by), index)


def lookup(entries: Iterable[int], index: Expr, is_set: bool = False) -> Expr:
    """The last of `entries` is for the index `NONE`."""
    table = tuple(map(int, entries))
    if isinstance(index, Const) and -1 <= index.value < len(table):  # any other is never reached
        return Const(table[index.value], is_set)
    if isinstance(index, Lookup) and all(-1 <= n < len(table) for n in index.table):
        return lookup((table[n] for n in index.table), index.index, is_set)
    if len(set(table)) == 1:
        return Const(table[0], is_set)
    return Lookup(table, index, is_set)


def _tabulated(apply: Callable[..., int], is_set: bool, *operands: Expr) -> Expr | None:
    """The result, if the operands are all constants or tables over one index."""
    tables = [operand for operand in operands if isinstance(operand, Lookup)]
    constants = [operand.value for operand in operands if isinstance(operand, Const)]
    if len(constants) == len(operands):
        return Const(int(apply(*constants)), is_set)
    if len(tables) + len(constants) < len(operands):
        return None
    index, size = tables[0].index, len(tables[0].table)
    if any(other.index != index or len(other.table) != size for other in tables):
        return None
    values = iter(constants)
    columns = [o.table if isinstance(o, Lookup) else [next(values)] * size for o in operands]
    return lookup(map(apply, *columns), index, is_set)


def unary(op: ops.UnaryOp, operand: Expr) -> Expr:
    made = Unary(op, operand)
    if op == "not" and isinstance(operand, Unary) and operand.op == "not":
        return operand.operand
    return _tabulated(UNARY[op], ops.is_set(made), operand) or made


def binary(op: ops.BinaryOp, left: Expr, right: Expr) -> Expr:
    made = Binary(op, left, right)
    if op in ("div", "mod") and not (isinstance(right, Const) and right.value):
        return made
    if known := _tabulated(BINARY[op], ops.is_set(made), left, right):
        return known
    if (op, right) in (("add", ZERO), ("sub", ZERO), ("mul", ONE)):
        return left
    if (op, left) in (("add", ZERO), ("union", EMPTY)):
        return right
    if op in ("union", "minus") and right == EMPTY:
        return left
    if op in ("inter", "minus") and EMPTY in (left, right):
        return EMPTY
    match made:
        case Binary("union", Binary("inter", whole, one), Binary("inter", same, other)):
            if whole == same:
                return binary("inter", whole, binary("union", one, other))
    if op == "inter" and isinstance(right, Const) and isinstance(left, Binary) and left.op == op:
        return Binary(op, left.left, binary(op, left.right, right))
    return made


def choose(condition: Expr, then: Expr, otherwise: Expr) -> Expr:
    if isinstance(condition, Const):
        return then if condition.value else otherwise
    if isinstance(condition, Unary) and condition.op == "not":
        return choose(condition.operand, otherwise, then)
    if (then, otherwise) == (TRUE, FALSE):
        return condition
    if isinstance(then, Const) and then == otherwise:
        return then
    operands = condition, then, otherwise
    return _tabulated(lambda c, a, b: a if c else b, ops.is_set(then), *operands) or Choose(
        *operands
    )


def negate(flag: Expr) -> Expr:
    return unary("not", flag)


def both(first: Expr, second: Expr) -> Expr:
    return choose(first, second, FALSE)


def either(first: Expr, second: Expr) -> Expr:
    return choose(first, TRUE, second)


def some(members: Expr) -> Expr:
    """Whether a set has members. A search stops at the first, if none after it could fail."""
    match members:
        case ops.Fold("filter", var, source, test) if not may_fail(test):
            return ops.Fold("any", var, source, test)
        case ops.Fold("union", var, source, part, sizes) if not may_fail(part):
            if not isinstance(part, Lookup):
                return ops.Fold("any", var, source, some(part), sizes)
        case Choose(condition, then, Const(0)):
            return both(condition, some(then))
        case ops.Let(var, value, body):
            return ops.Let(var, value, some(body))
    return unary("any", members)


def count(members: Expr) -> Expr:
    return unary("count", members)


def only(member: Expr) -> Expr:
    return unary("only", member)


def check(value: Expr, low: int, high: int, fault: ops.Fault) -> Expr:
    least, most = bounds(value)
    return value if low <= least and most <= high else ops.Check(value, low, high, fault)


_ANY = (ops.NO_NUMBER, -ops.NO_NUMBER)
SMALL = limits.AMOUNTS  # at least the width of any program


def bounds(expr: Expr) -> tuple[int, int]:
    """The least and the most that a number could be."""
    match expr:
        case Const(value):
            return value, value
        case Lookup(table):
            return min(table), max(table)
        case ops.Check(_, low, high):
            return low, high
        case Choose(_, then, otherwise):
            (a, b), (c, d) = bounds(then), bounds(otherwise)
            return min(a, c), max(b, d)
        case ops.Let(_, _, body):
            return bounds(body)
        case Unary("count"):
            return 0, SMALL
        case Binary("add" | "sub" | "mul" | "min" | "max" as op, left, right):
            rights = bounds(right)
            ends = [BINARY[op](a, b) for a in bounds(left) for b in rights]
            return min(ends), max(ends)
        case Binary("mod", _, Const(divisor)) if divisor > 0:
            return 0, divisor - 1
        case ops.Fold("max" | "min" | "sum" as op, _, _, body, None):
            low, high = bounds(body)
            terms = SMALL if op == "sum" else 1
            return min(low, 0) * terms, max(high, 0) * terms
    return _ANY


def is_simple(expr: Expr) -> bool:
    """Whether working it out again costs no more than remembering it."""
    while isinstance(expr, Lookup | ops.Cards):
        expr = expr.index if isinstance(expr, Lookup) else expr.zone
    return isinstance(expr, Const) or isinstance(expr, Load) and expr.index is None


def mentions(expr: Expr, var: Var) -> bool:
    return any(isinstance(op, Load) and op.var is var for op in walk(expr))


def may_fail(expr: Expr) -> bool:
    return contains(expr, ops.Check)


def let(var: Var, value: Expr, body: Expr) -> Expr:
    match body:
        case Load(only_use) if only_use is var:
            return value
        case Lookup(table, Load(index, None), is_set) if index is var:
            return Lookup(table, value, is_set)
        case ops.Cards(Load(zone, None)) if zone is var:
            return ops.Cards(value)
    return ops.Let(var, value, body) if mentions(body, var) else body


def sharing(value: Expr, use: Callable[[Expr], Expr]) -> Expr:
    """`use(value)`, with the value worked out once however often it is used."""
    if is_simple(value):
        return use(value)
    var = Var("shared", NUMBERS if ops.is_set(value) else NUMBER)
    return let(var, value, use(Load(var)))
