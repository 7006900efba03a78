"""Questions about collections: filters, counts, sums, the best, and subsets."""

from collections.abc import Callable
from dataclasses import replace
from math import comb

from ruleforge.lang.lower import masks, types
from ruleforge.lang.lower.arithmetic import in_range
from ruleforge.lang.lower.conditions import matching
from ruleforge.lang.lower.scope import Scope
from ruleforge.lang.lower.values import Groups, Value
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.nodes import Expression, name_of
from ruleforge.lang.syntax.tree import Node
from ruleforge.machine import build as b
from ruleforge.machine import ops
from ruleforge.machine.ops import Const, Expr, Load, Var
from ruleforge.spec import limits
from ruleforge.spec.nearest import did_you_mean
from ruleforge.spec.problems import refuse


def member_name(members: Value) -> str:
    kind = members.type
    usual = "group" if members.groups else "pile" if kind.kind == "zone" else kind.kind
    return members.called or kind.words or usual


def member_value(members: Value, var: Var) -> Value:
    return Value(var.type, Load(var), zones=members.zones, own=members.own)


def _at_hand(scope: Scope, members: Value) -> tuple[Var, Scope]:
    """A variable for the member at hand, and the scope in which it has its name."""
    name = member_name(members)
    var = Var(name, members.type if members.groups else types.one(members.type))
    return var, scope.bind(name, member_value(members, var))


def _source(scope: Scope, node: Expression) -> Value:
    value = scope.value(node)
    return value if value.groups else types.collection(scope, node, value)


def _fold(scope: Scope, op: ops.FoldOp, members: Value, body: Callable[[Scope], Expr]) -> Expr:
    var, inner = _at_hand(scope, members)
    expr, groups = body(inner), members.groups
    if groups is None:
        return masks.fold(op, var, members.expr, expr, scope.unit.width)
    wanted: Expr = b.TRUE
    for condition in groups.conditions:
        wanted = b.both(wanted, condition(member_value(members, var)))
    if op in ("sum", "any") or wanted == b.TRUE:
        return ops.Fold(op, var, members.expr, b.choose(wanted, expr, b.ZERO), groups.sizes)
    passed_over = Const(ops.NO_NUMBER if op == "max" else -ops.NO_NUMBER)
    best = ops.Fold(op, var, members.expr, b.choose(wanted, expr, passed_over), groups.sizes)
    return b.sharing(best, lambda n: b.choose(b.binary("eq", n, passed_over), b.ZERO, n))


def _sized(scope: Scope, node: Expression) -> Value:
    """A collection of which only the size is wanted: anyone may count a hidden zone."""
    value = scope.value(node)
    if value.type == b.ZONE:
        return Value(b.CARDS, types.cards_in(scope, node, value))
    if value.groups or value.piles or value.type.kind == "text":
        return value
    return types.collection(scope, node, value)


def count_of(scope: Scope, node: nodes.CountOf) -> Value:
    members = _sized(scope, node.whole)
    if members.groups:
        return Value(b.NUMBER, _fold(scope, "sum", members, lambda _: b.ONE))
    return Value(b.NUMBER, members.expr if members.text else b.count(members.expr))


def any_or_empty(scope: Scope, node: nodes.AnyOf | nodes.IsEmpty) -> Value:
    members = _sized(scope, node.whole)
    if members.text:
        raise types.mismatch(node.whole, members, "a collection")
    some = (
        _fold(scope, "any", members, lambda _: b.TRUE) if members.groups else b.some(members.expr)
    )
    is_denied = isinstance(node, nodes.IsEmpty) and node.verb == "is empty"
    return Value(b.FLAG, b.negate(some) if is_denied else some)


def for_all(scope: Scope, node: nodes.ForAll) -> Value:
    condition, members = node.condition, _source(scope, node.whole)
    exception = _fold(scope, "any", members, lambda inner: b.negate(types.flag(inner, condition)))
    return Value(b.FLAG, b.negate(exception))


def first_of(scope: Scope, node: nodes.FirstOf) -> Value:
    members = types.collection(scope, node.whole)
    first = b.unary("first", members.expr)
    if members.type == b.NUMBERS:
        first = b.sharing(
            first, lambda n: b.choose(b.binary("lt", n, b.ZERO), Const(ops.NO_NUMBER), n)
        )
    return replace(members, type=types.one(members.type), expr=first, nullable=True, called="")


def over(scope: Scope, node: nodes.Over) -> Value:
    worth, members = node.worth, _source(scope, node.whole)
    op: ops.FoldOp = "sum" if node.way == "sum of" else "max" if node.way == "highest" else "min"
    found = _fold(scope, op, members, lambda inner: types.number(inner, worth))
    return Value(b.NUMBER, in_range(scope, node, found) if op == "sum" else found)


def called(scope: Scope, node: nodes.As) -> Value:
    return replace(_source(scope, node.whole), called=node.name.text)


def where(scope: Scope, node: nodes.Where) -> Value:
    members = _source(scope, node.whole)

    def holds(member: Value) -> Expr:
        return types.flag(scope.bind(member_name(members), member), node.condition)

    if groups := members.groups:
        return replace(members, groups=replace(groups, conditions=(*groups.conditions, holds)))
    var = Var(member_name(members), types.one(members.type))
    kept = masks.keep(var, members.expr, holds(member_value(members, var)), scope.unit.width)
    return replace(members, expr=kept)


def best(scope: Scope, members: Value, worth: Expression, highest: bool) -> Expr:
    """The members that tie for the highest or lowest worth."""
    var, inner = _at_hand(scope, members)
    return tied(var, members.expr, types.number(inner, worth), highest, scope.unit.width)


def tied(var: Var, members: Expr, each: Expr, highest: bool, width: int) -> Expr:
    def among(source: Expr) -> Expr:
        record = masks.fold("max" if highest else "min", var, source, each, width)
        return b.sharing(record, lambda n: masks.keep(var, source, b.binary("eq", each, n), width))

    return b.sharing(members, among)


def with_best(scope: Scope, node: nodes.WithBest) -> Value:
    if name_of(node.whole) == "player" and "player" not in scope.names:
        hint = did_you_mean("player", "players", "Several may tie, and `first of` takes one.")
        raise refuse(node.whole.place, "wrong-type", "`player` is just one.", hint)
    members = types.collection(scope, node.whole)
    return replace(members, expr=best(scope, members, node.worth, node.way == "with highest"))


def with_or_except(scope: Scope, node: nodes.With) -> Value:
    whole, part = node.whole, node.part
    members = types.collection(scope, whole)
    value = types.word_or_value(scope, part, members.type)
    if node.way == "except" and (members.type, value.type) == (b.CARDS, b.CARD):
        wanted = b.only(value.expr)  # that very card, not those like it
    else:
        wanted = matching(scope, members, part, value)
    op: ops.BinaryOp = "inter" if node.way == "with" else "minus"
    return replace(members, expr=b.binary(op, members.expr, wanted))


def plus(scope: Scope, node: nodes.Plus) -> Value:
    first = types.collection(scope, node.left)
    second = types.typed(scope, node.right, first.type)
    expr = b.binary("union", first.expr, second.expr)
    return replace(first, expr=expr, zones=first.zones | second.zones, own=first.own and second.own)


def few_enough(scope: Scope, node: Node, cards: Expr, most: Expr) -> Expr:
    """The cards, checked during play not to have too many subsets of up to `most`."""
    deck = len(scope.model.deck.cards)

    def allowed(size: int) -> int:
        fits = 0
        while fits < deck and sum(comb(fits + 1, k) for k in range(size + 1)) <= limits.SUBSETS:
            fits += 1
        return fits

    size = b.binary("min", b.binary("max", most, b.ZERO), Const(limits.SUBSETS.bit_length()))
    sizes = [size.value] if isinstance(size, Const) else range(limits.SUBSETS.bit_length() + 1)
    table = [allowed(n) for n in sizes]
    limit = Const(table[0]) if isinstance(size, Const) else b.lookup([*table, 0], size)
    message = f"There are more than {limits.SUBSETS:,} groups of cards to go through here."
    fault = scope.fault(node, "too-many-groups", message)

    def checked(known: Expr) -> Expr:
        return b.choose(b.check(b.binary("le", b.count(known), limit), 1, 1, fault), known, b.EMPTY)

    return b.sharing(cards, checked)


def groups_of(scope: Scope, node: nodes.Groups) -> Value:
    least = types.number(scope, node.least)
    most = types.number(scope, node.most or node.least)
    cards = few_enough(scope, node, types.typed(scope, node.cards, b.CARDS).expr, most)
    return Value(b.CARDS, cards, groups=Groups((b.binary("max", least, b.ZERO), most)))
