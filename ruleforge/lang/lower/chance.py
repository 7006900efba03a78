"""Dice, and other choices that chance makes."""

from ruleforge.english.text import spaced
from ruleforge.lang.lower import members, types
from ruleforge.lang.lower.scope import Scope
from ruleforge.lang.lower.statements import keep_pick, starting_afresh
from ruleforge.lang.lower.values import Value
from ruleforge.lang.syntax import nodes
from ruleforge.machine import build as b
from ruleforge.machine import flow, ops, rng
from ruleforge.machine.flow import Listing
from ruleforge.machine.ops import Const, Load, Var

_FINE = 2**30  # a draw below this is scaled to the number of choices, which may change in play


def pick_at_random(scope: Scope, node: nodes.PickAtRandom) -> tuple[Listing, Scope]:
    """Each rule keeps its own count for each name, so no other draw disturbs its stream."""
    unit, name, source = scope.unit, node.name, node.source
    code: Listing = []
    among = types.remember(scope, types.collection(scope, source), "choices", code)
    kind = types.one(among.type)
    picked = unit.temp(name.text, kind, initial=types.none_of(kind))
    key = rng.key(f"chance.{scope.rule.section}.{scope.rule.name}.{name.text}")
    draws = unit.shuffles.setdefault((key, ""), Var("draws", b.NUMBER))
    scaled = b.binary("mul", ops.Random(key, Load(draws), _FINE), b.count(among.expr))
    draw: Listing = [
        b.assign(picked, members.nth(among.expr, b.binary("div", scaled, Const(_FINE)), kind)),
        b.increase(draws),
    ]
    kept_in = scope.model.vars.get(name.text) if name.text not in scope.names else None
    if kept_in is None or kept_in.seen_by == "everyone":
        draw.append(ops.Tell((f"The {spaced(name.text)} is ", 0, "."), ((kind, Load(picked)),)))
    some = b.some(among.expr)
    code += flow.when(some, draw, starting_afresh([picked]))
    found = Value(kind, Load(picked), nullable=some != b.TRUE, zones=among.zones)
    more, after = keep_pick(scope, name, found)
    return code + more, after
