"""Who is ahead on the score as a game goes on."""

from ruleforge.lab.instruments.readings import Observed, Readings
from ruleforge.lang.compile import Compiled
from ruleforge.lang.passes.guarding import fails
from ruleforge.lang.passes.instrumenting import Instrument, metered
from ruleforge.lang.rules.document import rule_of
from ruleforge.machine import build as b
from ruleforge.machine import flow
from ruleforge.machine.batch import WINNERS
from ruleforge.machine.flow import Listing
from ruleforge.machine.ops import NO_NUMBER, NONE, Const, Load, Var
from ruleforge.machine.program import Ask, Program

STAGES = (10, 25, 50, 75, 90)  # percent of a game's decisions
_KEPT = 64


def has_lead(program: Program) -> bool:
    return program.best_score is not None and (program.teams or program.players) > 1


class Lead(Instrument):
    """The leader is the seat whose side alone has the best score, or else `NONE`.

    A game's length is not known until it ends. So the leader is kept at evenly spaced decisions,
    and whenever `_KEPT` of those are in hand, every other one is dropped.
    """

    def __init__(self, program: Program, compiled: Compiled) -> None:
        self._changes, self._stages = self.listed = (
            Var("lead changes", b.NUMBER),
            Var("leaders", b.NUMBER, len(STAGES)),
        )
        self._kept = Var("past leaders", b.NUMBER, _KEPT, NONE)
        self._last, self._spacing = Var("last", b.NUMBER, 1, NONE), Var("spacing", b.NUMBER, 1, 1)
        self._count, self._decisions = Var("kept", b.NUMBER), Var("decisions", b.NUMBER)
        self.working = self._kept, self._last, self._spacing, self._count, self._decisions
        self._leader = Var("leader", b.NUMBER)
        rule = rule_of("score", compiled.model.document["score"])
        self._looking = (
            metered(self._find(program), rule, program, compiled.measures.sizes)
            + self._note_change()
        )

    def _find(self, program: Program) -> Listing:
        best, own = Var("best", b.NUMBER), Var("own", b.NUMBER)
        leader, sides = Load(self._leader), Const(program.teams or program.players)
        side = b.binary("mod", Load(program.seat), sides) if program.teams else Load(program.seat)
        tied = b.both(b.binary("eq", Load(own), Load(best)), b.binary("ne", leader, side))
        ahead = b.binary("lt", Load(best), Load(own))
        judge: Listing = [
            b.assign(own, program.standing),
            b.assign(self._leader, b.choose(ahead, side, b.choose(tied, b.NOTHING, leader))),
            b.assign(best, b.binary("max", Load(best), Load(own))),
        ]
        give_up: Listing = [b.assign(self._leader, b.NOTHING), b.assign(best, Const(-NO_NUMBER))]
        each = flow.when(fails(program.standing), give_up, judge)
        start: Listing = [b.assign(self._leader, b.NOTHING), b.assign(best, Const(NO_NUMBER))]
        return start + flow.counting(program.seat, program.players, each)

    def _note_change(self) -> Listing:
        leader, last = Load(self._leader), Load(self._last)
        is_new = b.both(b.binary("ne", leader, b.NOTHING), b.binary("ne", leader, last))
        passing = b.increase(self._changes, b.binary("ne", last, b.NOTHING))
        return flow.when(is_new, [passing, b.assign(self._last, leader)])

    def at_decision(self, ask: Ask) -> Listing:
        count, spacing, n = Load(self._count), Load(self._spacing), Var("n", b.NUMBER)
        closer = b.assign(self._kept, Load(self._kept, b.binary("add", Load(n), Load(n))), Load(n))
        thin: Listing = [
            *flow.counting(n, _KEPT // 2, [closer]),
            b.assign(self._count, Const(_KEPT // 2)),
            b.increase(self._spacing, spacing),
        ]
        keep: Listing = [
            *flow.when(b.binary("eq", count, Const(_KEPT)), thin),
            b.assign(self._kept, Load(self._leader), count),
            b.increase(self._count),
        ]
        is_due = b.binary("eq", Load(self._decisions), b.binary("mul", count, spacing))
        return [*self._looking, *flow.when(is_due, keep), b.increase(self._decisions)]

    def at_end(self) -> Listing:
        code = list(self._looking)
        for index, percent in enumerate(STAGES):
            part = b.binary("mul", Load(self._decisions), Const(percent))
            place = b.binary("div", part, b.binary("mul", Load(self._spacing), Const(100)))
            code.append(b.assign(self._stages, Load(self._kept, place), Const(index)))
        return code

    def figures(self, readings: Readings) -> dict[str, Observed]:
        done, winners = readings.done, readings.rows[:, WINNERS]
        found = {"lead.changes": Observed(readings[self._changes][:, 0] * done, done)}
        for percent, leader in zip(STAGES, readings[self._stages].T, strict=True):
            led = (leader != NONE) * done
            found[f"lead.{percent}"] = Observed(winners >> (leader * led) & led, led)
        return found
