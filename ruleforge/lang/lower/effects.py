"""The effects that are written beside cards, and the statement that sets one off."""

from collections.abc import Iterator
from dataclasses import replace

from ruleforge.lang.lower import triggers, types
from ruleforge.lang.lower.scope import Scope
from ruleforge.lang.lower.unit import Unit
from ruleforge.lang.lower.values import Value
from ruleforge.lang.rules.document import rule_of
from ruleforge.lang.syntax import nodes
from ruleforge.machine import build as b
from ruleforge.machine import flow
from ruleforge.machine.flow import Listing
from ruleforge.machine.ops import Const, Load, Rule
from ruleforge.machine.program import NAME
from ruleforge.spec.problems import Problem, warning


def takes_effect(scope: Scope, node: nodes.TakesEffect) -> Listing:
    """An effect may set off another, so all of them together are lowered as one trigger is."""
    unit = scope.unit
    card = types.typed(scope, node.card, b.CARD)
    player = scope.names.get("player") or Value(b.PLAYER, Load(unit.own.current), nullable=True)
    rule = Rule("cards", "takes effect", scope.model.document["cards"].place)
    names = {"player": player, "card": replace(card, nullable=False)}
    inner = replace(scope, rule=rule, names=names, expanding=(), scripted=False)
    return triggers.reentrant(inner, (rule, None), node, _whichever)


def _whichever(scope: Scope) -> Listing:
    unit, card = scope.unit, scope.names["card"].expr
    code: Listing = []
    for entry in (entry for entry in scope.model.document["cards"] if "do" in entry):
        scope.note_use("cards", entry.name)
        copies = Const(scope.model.deck.having(NAME, entry.name), True)
        inner = replace(scope, rule=rule_of("cards", entry))
        body = [unit.tally(inner.rule), *inner.run(entry["do"].block)]
        code += flow.when(b.binary("has", copies, card), body)
    return code


def idle_effects(unit: Unit) -> Iterator[Problem]:
    first = next((entry["do"] for entry in unit.model.document["cards"] if "do" in entry), None)
    is_idle = all(section != "cards" for section, _ in unit.found.used)
    if first is not None and is_idle and not unit.found.has_errors:
        hint = "Add `card takes effect` to the action that plays a card."
        yield warning(first.place, "unreachable", "No rule sets off the cards' effects.", hint)
