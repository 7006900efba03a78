"""The statement by which an event that the game declares happens."""

from dataclasses import replace

from ruleforge.lang.lower import triggers, types
from ruleforge.lang.lower.names import check_arguments
from ruleforge.lang.lower.scope import Scope
from ruleforge.lang.lower.statements import for_each
from ruleforge.lang.lower.values import Value
from ruleforge.lang.syntax import nodes
from ruleforge.machine import build as b
from ruleforge.machine import flow
from ruleforge.machine.flow import Listing
from ruleforge.spec.nearest import suggest
from ruleforge.spec.problems import SpecError, refuse


def happens(scope: Scope, node: nodes.Happens) -> Listing:
    """Its values are worked out once, before any rule runs. If none waits, there is no code."""
    model = scope.model
    declared = model.document["events"]
    name = node.name.text if node.name else str(node.phrase)
    if name not in declared:
        hint = suggest(name, declared.entries) if declared.entries else "List it under `events`."
        raise refuse(node.place, "unknown-name", f"No event is called `{name}`.", hint)
    if name not in model.events:
        raise SpecError([])  # its declaration is at fault
    gives = model.events[name].gives
    check_arguments(node, declared[name], list(gives), len(node.arguments))
    values = {
        called: types.typed(scope, argument, kind)
        for (called, kind), argument in zip(gives.items(), node.arguments, strict=True)
    }
    if node.who is None and "player" not in scope.names:
        message = f"No player is acting here, so `{name}` happens to nobody."
        raise refuse(node.place, "whose", message, f"Say to whom, as in `{node} to players`.")
    who = scope.value(node.who) if node.who else scope.player(node)
    if who.type != b.PLAYER:
        who = types.coerce(scope, node.who or node, who, b.PLAYERS)
    scope.note_use("events", name)
    if name not in model.listeners.awaited:
        return []
    code: Listing = []
    names = {called: types.remember(scope, value, called, code) for called, value in values.items()}
    first = next(((nodes.Name(node.place, called), value) for called, value in names.items()), None)
    to_all = nodes.name_of(node.who) in ("players", "everyone")

    def to_one(player: Value) -> Listing:
        inner = replace(scope, names={"player": player, **names})
        return triggers.fire_named(inner, name, first, "gives", to_all)

    if who.type.many:
        scope.grow(node, 12)  # a loop round the table is as much to lower as so many phrases
        return code + for_each(scope, node, who, to_one)
    player = types.remember(scope, who, "player", code)
    somebody = b.binary("ne", player.expr, b.NOTHING) if player.nullable else b.TRUE
    return code + flow.when(somebody, to_one(replace(player, nullable=False)))
