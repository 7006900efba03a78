"""Playing for another: one player makes the decisions of a second, whose turn it stays."""

from dataclasses import replace

from ruleforge.lang.lower import types
from ruleforge.lang.lower.scope import Scope
from ruleforge.lang.lower.statements import for_each
from ruleforge.lang.lower.unit import Unit
from ruleforge.lang.lower.values import Value
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.tree import Node
from ruleforge.machine import build as b
from ruleforge.machine import flow, ops
from ruleforge.machine.flow import Listing
from ruleforge.machine.ops import Expr, Load
from ruleforge.spec.problems import refuse


def chooser_for(unit: Unit, player: Expr) -> Expr:
    """Who makes this player's decisions."""
    other = b.load(unit.own.played_by, player)
    return b.choose(b.binary("lt", other, b.ZERO), player, other)


def before_asking(unit: Unit, player: Expr) -> Listing:
    """Finds the chooser, who has to know whatever cards the player sees."""
    own: Expr = b.EMPTY
    for info in (info for info in unit.model.zones.values() if info.seen_by == "owner"):
        for member in range(info.size):
            owners = (seat % info.owners for seat in (*range(unit.model.players), 0))
            zone = b.lookup((info.base + owner * info.size + member for owner in owners), player)
            own = b.binary("union", own, ops.Cards(zone))
    chooser = Load(unit.own.chooser)
    shown: Listing = [] if own == b.EMPTY else [ops.Show(own, b.only(chooser))]
    found = b.assign(unit.own.chooser, chooser_for(unit, player))
    return [found, *flow.when(b.binary("ne", chooser, player), shown)]


def told(unit: Unit, tell: ops.Tell, is_written: bool) -> Listing:
    """A move's sentence, which says so if another chose it. The game may have `written` it."""
    if not unit.has_dummies:
        return [tell]
    (_, player), chooser, last = tell.values[0], Load(unit.own.chooser), len(tell.values)
    parts = list(tell.parts)
    if is_written:
        parts += [" (", 0, " plays for ", last, ".)"]
    else:
        parts[-1:] = [str(parts[-1]).removesuffix(".") + " for ", last, "."]
    values = ((b.PLAYER, chooser), *tell.values[1:], (b.PLAYER, player))
    other = replace(tell, parts=tuple(parts), values=values, acting=last)
    return flow.when(b.binary("eq", chooser, player), [tell], [other])


def _check_sight(unit: Unit, node: Node) -> None:
    hidden = [name for name, info in unit.model.vars.items() if info.seen_by == "owner"]
    hidden += [name for name, info in unit.model.zones.items() if info.seen_by == "others"]
    if hidden:
        message = f"To play for another, a player must see what they see, and `{hidden[0]}` is "
        message += "hidden from one of them."
        hint = "A game with `plays for` can have no variable `seen_by: owner`, "
        raise refuse(node.place, "dummy-secrets", message, hint + "and no zone `seen_by: others`.")


def plays_for(scope: Scope, node: nodes.PlaysFor) -> Listing:
    unit, who, whom = scope.unit, node.who, node.dummies
    _check_sight(unit, node)
    if scope.phase is None or scope.phase.closing:
        message = f"{types.quoted(node)} lasts until the phase ends, so here it would do nothing."
        raise refuse(node.place, "misplaced", message, "Put it in the phase that has the turns.")
    code: Listing = []
    chooser = types.remember(scope, Value(b.PLAYER, types.seat(scope, who)), "chooser", code).expr

    def hand_over(dummy: Value) -> Listing:
        named = (b.PLAYER, chooser), (b.PLAYER, dummy.expr)
        said = flow.when(
            b.binary("eq", chooser, dummy.expr),
            [ops.Tell((0, " plays their own cards again."), named)],
            [ops.Tell((0, " plays for ", 1, "."), named)],
        )
        is_news = b.binary("ne", chooser_for(unit, dummy.expr), chooser)
        return flow.when(is_news, [*said, b.assign(unit.own.played_by, chooser, dummy.expr)])

    return code + for_each(scope, node, Value(b.PLAYERS, types.seats(scope, whom)), hand_over)
