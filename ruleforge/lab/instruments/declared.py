"""The `measures` that a game file declares."""

from dataclasses import dataclass

from ruleforge.lab.instruments.readings import Observed, Readings
from ruleforge.lang.compile import Compiled
from ruleforge.lang.model.model import Model
from ruleforge.lang.passes.guarding import if_sound
from ruleforge.lang.passes.instrumenting import Instrument, metered
from ruleforge.machine import build as b
from ruleforge.machine import flow, ops
from ruleforge.machine.flow import Listing
from ruleforge.machine.measures import Measure, Occasion
from ruleforge.machine.ops import NO_NUMBER, Expr, Load, Stmt, Var
from ruleforge.machine.program import Ask, Program


@dataclass(frozen=True)
class Dial:
    """A measure's gauge, which holds `NO_NUMBER` until its value could be worked out."""

    name: str
    about: str
    kind: str  # number, condition or count
    per_player: bool
    gauge: Var


class Declared(Instrument):
    def __init__(self, program: Program, compiled: Compiled) -> None:
        measures = compiled.measures
        self.dials = [_dial(measure, compiled.model) for measure in measures.listed]
        self.listed = tuple(dial.gauge for dial in self.dials)
        gauges = {dial.name: dial.gauge for dial in self.dials}
        self._counting = {
            mark: metered(_count(at, gauges[at.rule.name]), at.rule, program, measures.sizes)
            for mark, at in measures.occasions.items()
        }
        self._watching: Listing = []
        self._closing: Listing = []
        for measure, gauge in zip(measures.listed, self.listed, strict=True):
            if measure.way != "count":
                code = metered(_read(measure, gauge), measure.rule, program, measures.sizes)
                self._closing += code
                self._watching += code if measure.way != "value" else []

    def after(self, stmt: Stmt) -> Listing:
        return self._counting.get(stmt.var, []) if isinstance(stmt, ops.Assign) else []

    def at_decision(self, ask: Ask) -> Listing:
        return self._watching

    def at_end(self) -> Listing:
        return self._closing

    def figures(self, readings: Readings) -> dict[str, Observed]:
        found = {}
        for dial in self.dials:
            cells = readings[dial.gauge].T.copy()
            known = (cells != NO_NUMBER) * readings.done
            cells *= known
            name = f"measures.{dial.name}"
            found[name] = Observed(cells.sum(axis=0), known.sum(axis=0))
            for seat in range(dial.gauge.size) if dial.per_player else ():
                found[f"{name}.{seat}"] = Observed(cells[seat], known[seat])
        return found


def _dial(measure: Measure, model: Model) -> Dial:
    name, counts = measure.rule.name, measure.way == "count"
    gauge = Var(name, b.NUMBER, model.players if measure.seat else 1, 0 if counts else NO_NUMBER)
    kind = "count" if counts else "condition" if measure.is_flag else "number"
    about = " ".join(model.document["measures"][name]["about"].text.split())
    return Dial(name, about, kind, measure.seat is not None, gauge)


def _for_each(seat: Var | None, gauge: Var, body: Listing) -> Listing:
    return flow.counting(seat, gauge.size, body) if seat else body


def _count(at: Occasion, gauge: Var) -> Listing:
    counted = b.both(b.binary("le", b.ZERO, at.player), at.condition)
    code = if_sound(counted, flow.when(counted, [b.increase(gauge, index=at.player)]))
    return _for_each(at.seat, gauge, code)


def _read(measure: Measure, gauge: Var) -> Listing:
    index = Load(measure.seat) if measure.seat else None
    before, value = b.load(gauge, index), measure.expr

    def lowest(now: Expr) -> Expr:
        is_first = b.binary("eq", before, ops.Const(NO_NUMBER))
        return b.choose(is_first, now, b.binary("min", before, now))

    if measure.way == "lowest":
        value = b.sharing(value, lowest)
    elif measure.way != "value":
        value = b.binary("max", before, value)
    return _for_each(measure.seat, gauge, if_sound(measure.expr, [b.assign(gauge, value, index)]))
