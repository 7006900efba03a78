"""Numbers, and the other phrases that simply give a value."""

from dataclasses import replace

from ruleforge.lang.lower import types
from ruleforge.lang.lower.scope import Scope
from ruleforge.lang.lower.values import Value
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.tree import Node
from ruleforge.machine import build as b
from ruleforge.machine import ops
from ruleforge.machine.ops import LARGEST, Const, Expr
from ruleforge.spec.problems import refuse

_OPS: dict[str, ops.BinaryOp] = {"+": "add", "-": "sub", "*": "mul", "/": "div", "mod": "mod"}


def number(scope: Scope, node: nodes.Number) -> Value:
    if len(node.digits) > 12 or int(node.digits) > LARGEST:
        raise refuse(node.place, "too-large", f"Numbers go up to {LARGEST:,}.")
    return Value(b.NUMBER, Const(int(node.digits)))


def seat(scope: Scope, node: nodes.Seat) -> Value:
    which, players = types.number(scope, node.number), scope.model.players
    fault = scope.fault(node, "no-such-seat", f"With {players} players there is no {node}.")
    return Value(b.PLAYER, b.check(which, 0, players - 1, fault))


def in_range(scope: Scope, node: Node, amount: Expr) -> Expr:
    fault = scope.fault(node, "overflow", f"{types.quoted(node)} has gone beyond ±{LARGEST:,}.")
    return b.check(amount, -LARGEST, LARGEST, fault)


def operation(scope: Scope, node: nodes.Arithmetic) -> Value:
    op = _OPS[node.sign]
    left, right = types.number(scope, node.left), types.number(scope, node.right)
    if op not in ("div", "mod"):
        return Value(b.NUMBER, in_range(scope, node, b.binary(op, left, right)))
    fault = scope.fault(node, "division-by-zero", f"{types.quoted(node)} divides by 0.")

    def divided(by: Expr) -> Expr:
        allowed = b.check(b.binary("ne", by, b.ZERO), 1, 1, fault)
        return b.choose(allowed, b.binary(op, left, by), b.ZERO)

    return Value(b.NUMBER, b.sharing(right, divided))


def smaller_or_larger(scope: Scope, node: nodes.Extreme) -> Value:
    first, second = types.number(scope, node.left), types.number(scope, node.right)
    op: ops.BinaryOp = "min" if node.way == "the smaller of" else "max"
    return Value(b.NUMBER, b.binary(op, first, second))


def negative(scope: Scope, node: nodes.Negative) -> Value:
    return Value(b.NUMBER, b.binary("sub", b.ZERO, types.number(scope, node.number)))


def numbers(scope: Scope, node: nodes.Range) -> Value:
    low, high = node.low, node.high
    start = b.binary("min", types.number(scope, low), Const(scope.unit.width - 1))
    end = b.binary("max", types.number(scope, high), b.NOTHING)
    up_to = b.unary("below", b.binary("add", types.pickable(scope, high, end, -1), b.ONE))
    before = b.unary("below", types.pickable(scope, low, start, 0))
    return Value(b.NUMBERS, b.binary("minus", up_to, before))


def if_then_else(scope: Scope, node: nodes.IfThenElse) -> Value:
    condition = types.flag(scope, node.condition)
    pairs = [(part, scope.value(part)) for part in (node.then, node.otherwise)]
    kinds = [value.type for _, value in pairs]
    kind = b.NUMBER if b.NUMBER in kinds else types.common(scope, pairs, [b.CARDS, b.PLAYERS])
    then, otherwise = (types.coerce(scope, part, value, kind) for part, value in pairs)
    if kind.kind == "text" and not isinstance(condition, Const):
        raise types.mismatch(node.then, then, "something that can change during play")
    return replace(
        then if condition != b.FALSE else otherwise,
        expr=b.choose(condition, then.expr, otherwise.expr),
        nullable=then.nullable or otherwise.nullable,
        zones=then.zones | otherwise.zones,
        own=then.own and otherwise.own,
        piles=None,
    )
