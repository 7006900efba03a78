"""Checking and lowering `measures`."""

import re
from collections.abc import Callable

from ruleforge.lang.lower import types
from ruleforge.lang.lower.scope import Scope
from ruleforge.lang.lower.unit import Unit
from ruleforge.lang.lower.values import Value
from ruleforge.lang.model.listeners import Listener
from ruleforge.lang.model.names import DECLARED
from ruleforge.lang.rules.document import Entry, rule_of
from ruleforge.lang.syntax import nodes
from ruleforge.machine import build as b
from ruleforge.machine.flow import Listing
from ruleforge.machine.measures import Measure, Occasion
from ruleforge.machine.ops import Expr, Load, Var
from ruleforge.machine.walk import variables
from ruleforge.spec.problems import Problem, refuse

WAYS = ("value", "count", "highest", "lowest", "ever")
_MOST = 64  # the work of comparing grows with the square of their number
_COLUMNS = r"variant|game|seed|seed_text|ended|moves|(won|score)_\d+"  # of every row of results


def marker(scope: Scope, listener: Listener, fits: Callable[[Scope, nodes.Event], Expr]) -> Listing:
    """Statements that do nothing, but show where an event is counted and keep what that needs."""
    unit, seat = scope.unit, None
    who: Expr = b.ZERO
    if _is_per_player(scope.model.document["measures"][scope.rule.name]):
        if "player" not in scope.names:
            seat = Var("measured", b.PLAYER)
            scope = scope.bind("player", Value(b.PLAYER, Load(seat)))
        who = scope.names["player"].expr
    code: Listing = []
    with unit.noting_faults():
        condition = fits(scope, listener.event)
        if test := listener.condition:
            condition = b.both(condition, types.flag(scope, test))
        mark, temps = Var("occasion", b.NUMBER), set(unit.temps)
        unit.occasions[mark] = Occasion(scope.rule, condition, who, seat)
        code.append(b.assign(mark, b.ZERO))
        for var in filter(temps.__contains__, variables((condition, who))):
            code.append(b.assign(Var("needed", var.type), b.load(var, b.ZERO)))
    return code


def lower_measures(root: Scope) -> None:
    """Fills in the unit's `measures`."""
    unit = root.unit
    entries = list(root.model.document["measures"])
    if entries[_MOST:]:
        message = f"A game may have at most {_MOST} measures."
        unit.found.problems.append(Problem(entries[_MOST].place, "too-complex", message))
    for entry in entries:
        with unit.noting_faults():
            _check_name(unit, entry)
            unit.measures.append(_measure(root, entry))


def _is_per_player(entry: Entry) -> bool:
    return entry["per"].text == "player"


def _check_name(unit: Unit, entry: Entry) -> None:
    """Each needs columns of its own. A player's are its name, `_` and the seat."""
    column = f"{entry.name}_0" if _is_per_player(entry) else entry.name
    stem, _, seat = entry.name.rpartition("_")
    taken = seat.isdecimal() and _is_per_player(unit.model.document["measures"][stem])
    if taken or re.fullmatch(_COLUMNS, column):
        message = f"The results already have a column called `{column}`."
        raise refuse(entry.place, "duplicate-name", message, "Choose another name.")


def _measure(root: Scope, entry: Entry) -> Measure:
    unit = root.unit
    rule, ways = rule_of("measures", entry), [way for way in entry.entries if way in WAYS]
    hint = "Give it just one of `value`, `count`, `highest`, `lowest` and `ever`."
    if not ways:
        raise refuse(entry.place, "missing-key", f"`{entry.name}` measures nothing.", hint)
    if ways[1:]:
        message = f"`{entry.name}` has both `{ways[0]}` and `{ways[1]}`."
        raise refuse(entry[ways[1]].place, "wrong-shape", message, hint)
    way, seat = ways[0], Var("measured", b.PLAYER) if _is_per_player(entry) else None
    if way == "count":
        return Measure(rule, way, seat, b.ZERO, is_flag=False)
    names = {"player": Value(b.PLAYER, Load(seat))} if seat else {}
    if way == "value" and not any("winners" in root.model.document[it] for it in DECLARED):
        names["winners"] = Value(b.PLAYERS, Load(unit.own.winners))
    scope, node = root.within(rule, names), entry[way].formula
    value = scope.value(node)
    is_flag = way == "ever" or way == "value" and value.type == b.FLAG
    value = types.coerce(scope, node, value, b.FLAG if is_flag else b.NUMBER)
    return Measure(rule, way, seat, types.present(scope, node, value), is_flag)
