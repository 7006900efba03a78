"""The course of a game: its setup, its phases, and its end."""

from dataclasses import replace

from ruleforge.lang.lower import build as b
from ruleforge.lang.lower import flow, triggers, types
from ruleforge.lang.lower.flow import Listing
from ruleforge.lang.lower.scope import Phase, Scope
from ruleforge.lang.lower.unit import Unit, rule_of
from ruleforge.lang.rules.document import Entry
from ruleforge.lang.syntax import nodes
from ruleforge.machine.ops import Const, Load
from ruleforge.machine.program import Finish
from ruleforge.spec.nearest import suggest
from ruleforge.spec.problems import Problem, refuse


def in_order(section: Entry, problems: list[Problem]) -> list[Entry]:
    """The entries in file order, but for those that say what they go `before` or `after`."""
    order = list(section.entries)
    for entry in section:
        for side in ("before", "after"):
            for other in entry[side].texts:
                if other.value not in section or other.value == entry.name:
                    message = f"There is no other `{other.value}` in `{section.name}`."
                    hint = suggest(other.value, section.entries)
                    problems.append(Problem(other.place, "unknown-name", message).advised(hint))
                else:
                    order.remove(entry.name)
                    order.insert(order.index(other.value) + (side == "after"), entry.name)
    return [section[name] for name in order]


def course(unit: Unit) -> Listing:
    """The whole game."""
    phases = in_order(unit.document["phases"], unit.problems)
    first = unit.phases[phases[0].name]
    setup = Phase("", first, unit.temp("going", b.NUMBER), closing=first)
    code: Listing = []
    for entry in in_order(unit.document["setup"], unit.problems):
        with unit.noting_faults():
            code += Scope(unit, rule_of("setup", entry), phase=setup).run(entry["do"].block)
    for entry in phases:
        code += _phase(unit, entry)
    return [*code, flow.go(first)]


def _phase(unit: Unit, entry: Entry) -> Listing:
    phase = Phase(entry.name, flow.label(), unit.temp("going", b.NUMBER))
    scope = Scope(unit, rule_of("phases", entry), phase=phase, scripted=True)
    body = triggers.fire(scope, nodes.OnStart, {entry.name}, lambda _: {})
    with unit.noting_faults():
        body += scope.run(entry["do"].block)
    closed = flow.label()
    closing = replace(scope, phase=replace(phase, closing=closed))
    end: Listing = [
        phase.end,
        *triggers.fire(closing, nodes.OnEnd, {entry.name}, lambda _: {}),
        closed,
    ]
    for number, target in enumerate(phase.leaving):
        end += flow.when(b.binary("eq", Load(phase.going), Const(number)), [flow.go(target)])

    fresh = [
        info.variable.var for info in unit.vars.values() if info.entry["reset"].text == entry.name
    ]
    if nodes.Skip in unit.phrases:
        fresh.append(unit.skipped)
    if unit.stacks:
        fresh.append(unit.nesting)
    if unit.has_dummies:
        fresh.append(unit.played_by)
    start: Listing = [
        unit.phases[entry.name],
        scope.spend(nodes.Name(entry.place, entry.name)),
        unit.tally(scope.rule),
    ]
    for var in fresh:
        start += [
            b.assign(var, Const(var.initial, var.type.many), Const(n)) for n in range(var.size)
        ]
    if phase.leaving:
        start.append(b.assign(phase.going, b.NOTHING))
    return start + body + end


def end_phase(scope: Scope, node: nodes.EndPhase) -> Listing:
    return [flow.go(scope.phase.closing or scope.phase.end)] if scope.phase else []


def go_to(scope: Scope, node: nodes.GoTo) -> Listing:
    name, phases, phase = node.phase, scope.unit.phases, scope.phase
    if name.text not in phases:
        hint = suggest(name.text, phases)
        raise refuse(name.place, "unknown-phase", f"No phase is called `{name.text}`.", hint)
    if phase is None or phase.closing:
        return [flow.go(phases[name.text])]
    phase.leaving.append(phases[name.text])
    return [b.assign(phase.going, Const(len(phase.leaving) - 1)), flow.go(phase.end)]


def result(scope: Scope, node: nodes.Win | nodes.Lose) -> Listing:
    unit, named = scope.unit, types.seats(scope, node.who)
    winners = named if isinstance(node, nodes.Win) else b.binary("minus", unit.everyone, named)
    return [b.assign(unit.winners, winners), Finish(scope.rule)]
