"""Phrases that are true or false."""

from dataclasses import replace
from functools import reduce

from ruleforge.lang.lower import likeness, types
from ruleforge.lang.lower.scope import Scope
from ruleforge.lang.lower.values import Value
from ruleforge.lang.model.deck import is_whole
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.alternatives import (
    alternatives,
    ends_open,
    extended,
    or_chain,
    unbracketed,
)
from ruleforge.lang.syntax.nodes import Expression
from ruleforge.machine import build as b
from ruleforge.machine.ops import NO_NUMBER, Const, Expr, Load
from ruleforge.spec.problems import refuse


def _flag(expr: Expr, negated: bool = False) -> Value:
    return Value(b.FLAG, b.negate(expr) if negated else expr)


def denial(scope: Scope, node: nodes.Not) -> Value:
    return _flag(types.flag(scope, node.condition), negated=True)


def both(scope: Scope, node: nodes.And) -> Value:
    return _flag(b.both(types.flag(scope, node.left), types.flag(scope, node.right)))


def either(scope: Scope, node: nodes.Or) -> Value:
    flags: list[Expr] = []
    things: list[tuple[Expression, Value]] = []
    for part in reversed(or_chain(node)):
        if ends_open(part):
            part, things = reduce(extended, (thing for thing, _ in things), part), []
        value = scope.value(part)
        if value.type != b.FLAG:
            things.insert(0, (part, value))
        elif things:
            break
        else:
            flags.append(value.expr)
    else:
        if not flags:
            return _listed(scope, things) if things[1:] else things[0][1]
    if things:
        raise types.mismatch(*things[0], "a condition")
    return _flag(reduce(lambda later, earlier: b.either(earlier, later), flags))


def _listed(scope: Scope, things: list[tuple[Expression, Value]]) -> Value:
    """`stock or discard`, `Jack or 10`: a collection of the things named."""
    kinds = {types.one(value.type) for _, value in things}
    deck = scope.model.deck
    # A number goes with ranks, but beside a suit it is another kind of thing: `2 or hearts`.
    apart = any(k.words in deck.attributes and k.words not in deck.with_numerals for k in kinds)
    differ = len(kinds if apart and deck.numbered else kinds - {b.NUMBER}) > 1
    if differ and all(k.kind in ("word", "number", "card") for k in kinds):
        for node, value in things:
            if value.type == b.CARDS and not isinstance(value.expr, Const):
                hint = "To choose among them, write it as in `hand with (Ace or King)`."
                raise types.mismatch(node, value, "a kind of card", hint)
        sets = [types.pattern(scope, node, value) for node, value in things]
        return Value(b.CARDS, reduce(lambda x, y: b.binary("union", x, y), sets))
    kind = types.many(types.common(scope, things))
    if kind.kind in ("none", "text"):
        raise types.mismatch(*things[0], "something to choose between")
    values = [types.coerce(scope, node, value, kind) for node, value in things]
    return Value(
        kind,
        reduce(lambda x, y: b.binary("union", x, y), (value.expr for value in values)),
        zones=frozenset(zone for value in values for zone in value.zones),
        own=all(value.own for value in values),
    )


def matches(scope: Scope, node: Expression, value: Value, wanted: Expression) -> Expr:
    """Whether a value, written as `node`, `is` what `wanted` says."""
    if value.type.many or not alternatives(wanted)[1:]:
        return _is(scope, node, value, unbracketed(wanted))

    def any_of(known: Expr) -> Expr:
        tests = [_is(scope, node, replace(value, expr=known), n) for n in alternatives(wanted)]
        return reduce(b.either, tests)

    return b.sharing(value.expr, any_of)


def _is(scope: Scope, node: Expression, value: Value, wanted: Expression) -> Expr:
    deck, other = scope.model.deck, types.word_or_value(scope, wanted, value.type)
    if (value.type, other.type, other.expr) == (b.PLAYER, b.PLAYERS, b.EMPTY):
        return b.binary("eq", value.expr, b.NOTHING)
    one_kind = other.type.kind in ("word", "number")
    one_kind |= isinstance(wanted, nodes.Of) and other.type == b.CARDS
    if value.type in (b.CARDS, b.ZONE) and (one_kind or other.type == b.CARD):
        hint = f"Write `{node} has {wanted}`, or `card is {wanted} for all {node}`."
        raise types.mismatch(node, value, "one card", hint)
    if other.type == b.CARD and value.type.kind in ("word", "number"):
        node, value, wanted, other = wanted, other, node, value
    if value.type == b.CARD and other.type == b.CARD:
        faces = (b.lookup(deck.faces, v.expr) if deck.has_twins else v.expr for v in (value, other))
        return b.binary("eq", *faces)
    if value.type == b.CARD and other.type != types.NO_TYPE:
        return types.holds(scope, types.pattern(scope, wanted, other), value.expr, len(deck.cards))
    if other.type.many and not value.type.many and value.type != types.NO_TYPE:
        return _within(scope, node, value, wanted, other)
    if not isinstance(wanted, nodes.Name | nodes.Quoted) or not isinstance(other.expr, Const):
        alike = likeness.spelt_alike(scope, value, other)
        if alike is not None:
            return alike
    pairs = [(node, value), (wanted, other)]
    if value.type.kind == "word" and other.type == b.NUMBER and isinstance(other.expr, Const):
        counts = deck.numbers(value.type.words) if value.type.words in deck.attributes else (0,)
        if other.expr.value not in counts[:-1]:
            if counts[1:] and all(map(is_whole, deck.attributes[value.type.words])):
                return b.FALSE  # a designer may yet give some card that number
            types.coerce(scope, wanted, other, value.type)
    kinds = {value.type, other.type}
    kind = types.common(scope, pairs, [b.NUMBER] if b.NUMBER in kinds else [])
    left, right = (types.coerce(scope, n, v, kind) for n, v in pairs)
    if kind.kind == "text":
        return Const(int(left.text == right.text))
    return b.binary("same" if kind.many else "eq", left.expr, right.expr)


def _within(
    scope: Scope, node: Expression, value: Value, whole: Expression, members: Value
) -> Expr:
    members = types.collection(scope, whole, members)
    member = types.convert(scope, node, value, types.one(members.type))
    if member is None or members.type == b.CARDS:
        return b.some(_shared(scope, whole, members, node, value))
    if members.type != b.NUMBERS:
        return types.holds(scope, members.expr, member.expr, scope.unit.width)

    def small(number: Expr) -> Expr:
        fits = b.both(
            b.binary("le", b.ZERO, number), b.binary("lt", number, Const(scope.unit.width))
        )
        return b.both(fits, b.binary("has", members.expr, number))

    return b.sharing(member.expr, small)


def _shared(
    scope: Scope, whole: Expression, members: Value, node: Expression, value: Value
) -> Expr:
    return b.binary("inter", members.expr, matching(scope, members, node, value))


def matching(scope: Scope, members: Value, node: Expression, value: Value) -> Expr:
    """The set of all that could be in this collection and match the value."""
    if members.type == b.CARDS:
        return types.pattern(scope, node, value)
    return types.coerce(scope, node, value, members.type).expr


def is_or_not(scope: Scope, node: nodes.Is) -> Value:
    found = matches(scope, node.left, scope.value(node.left), node.right)
    return _flag(found, node.verb == "is not")


def membership(scope: Scope, node: nodes.IsIn | nodes.Has) -> Value:
    whole, part = node.whole, node.part
    members, value = scope.value(whole), scope.value(part)
    if members.type == b.ZONES and value.type.kind != "zone":
        members = types.coerce(scope, whole, members, b.CARDS)
    if value.type == b.CARD and not scope.model.deck.has_twins:
        found = b.binary("has", types.coerce(scope, whole, members, b.CARDS).expr, value.expr)
    else:
        found = _within(scope, part, value, whole, members)
    return _flag(found, node.verb in ("is not in", "has no"))


def is_out(scope: Scope, node: nodes.IsOut) -> Value:
    playing = b.binary("has", Load(scope.unit.own.playing), types.seat(scope, node.who))
    return _flag(playing, node.verb == "is out")


def is_face(scope: Scope, node: nodes.IsFace) -> Value:
    card = types.typed(scope, node.card, b.CARD).expr
    return _flag(b.binary("has", Load(scope.unit.own.face_up), card), node.verb == "is face down")


def compare(scope: Scope, node: nodes.Compare) -> Value:
    sides = []
    for part in node.left, node.right:
        value = scope.value(part)
        if value.type == b.CARD:
            attribute = scope.model.deck.numbered or "rank"
            message = f"{types.quoted(part)} is a card, and cards have no order of their own."
            raise refuse(part.place, "wrong-type", message, f"Compare `{part}.{attribute}`.")
        if value.type.words in scope.model.deck.attributes and not value.type.many:
            likeness.check_counting(scope, part, value.type.words)
            counts = scope.model.deck.numbers(value.type.words)[:-1]
            sides.append(b.lookup([*counts, NO_NUMBER if min(counts) < 1 else -1], value.expr))
        else:
            sides.append(types.coerce(scope, part, value, b.NUMBER).expr)
    if node.sign in (">", ">="):
        sides.reverse()
    return _flag(b.binary("lt" if node.sign in ("<", ">") else "le", *sides))
