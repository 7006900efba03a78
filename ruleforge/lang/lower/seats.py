"""Expressions for going round the table."""

from ruleforge.lang.lower.unit import Unit
from ruleforge.lang.syntax import nodes
from ruleforge.machine import build as b
from ruleforge.machine.ops import NONE, Const, Expr, Load


def beside(unit: Unit, seat: Expr, among: Expr, left: bool) -> Expr:
    """The nearest of some seats on one side of a seat; the seat itself comes last."""
    size, way = unit.model.players, 1 if left else -1
    if isinstance(among, Const):
        rounds = ([(n + way * step) % size for step in range(1, size + 1)] for n in range(size))
        nearest = (next((n for n in order if among.value >> n & 1), NONE) for order in rounds)
        return b.lookup([*nearest, NONE], seat)
    beyond = (b.bits(range(n + 1, size) if left else range(n)) for n in range(size))
    before_wrapping = b.lookup([*beyond, 0], seat, True)

    def nearest_of(all_of_them: Expr) -> Expr:
        ahead = b.binary("inter", all_of_them, before_wrapping)
        found = b.sharing(ahead, lambda some: b.choose(b.some(some), some, all_of_them))
        return b.unary("first" if left else "last", found)

    return b.sharing(among, nearest_of)


def onward(unit: Unit, seat: Expr, among: Expr, forwards: bool = True) -> Expr:
    """Like `beside`, in the direction of play or against it."""
    if nodes.Reverse not in unit.model.phrases:
        return beside(unit, seat, among, forwards)
    leftwards = b.binary("lt", b.ZERO, Load(unit.own.direction))
    ways = (beside(unit, seat, among, left) for left in (forwards, not forwards))
    return b.choose(leftwards, *ways)


def here_or_onward(unit: Unit, seat: Expr, among: Expr) -> Expr:
    """The seat if it is among these, or else the next that is."""
    if among == unit.everyone:
        return seat
    return b.sharing(
        seat,
        lambda known: b.choose(b.binary("has", among, known), known, onward(unit, known, among)),
    )


def team_of(unit: Unit, seat: Expr) -> Expr:
    return b.lookup([*(n % unit.model.teams for n in range(unit.model.players)), NONE], seat)
