"""Races against people: how quick the bots are, and how long a race is open."""

from contextlib import suppress

from ruleforge.english.text import spaced
from ruleforge.machine import rng
from ruleforge.machine.errors import RuleError
from ruleforge.machine.moves import Move
from ruleforge.machine.program import Ask, MoveKind, Program
from ruleforge.machine.run import Run
from ruleforge.machine.table import RACE_OVER
from ruleforge.match.scenes import Call

WAIT = Move("wait")

# A bot's typical time in milliseconds. Each call takes from QUICKEST to SLOWEST percent of it.
REACTIONS = {"child": 2200, "relaxed": 1100, "adult": 700, "sharp": 420, "untimed": 0}
QUICKEST, SLOWEST = 70, 140
SHORTEST_CALL_TIME = 0.5  # seconds that people may be given

_TIMES = rng.key("bot reactions")


def calls(program: Program, ask: Ask) -> list[MoveKind]:
    """The calls of a race, whether or not anybody may make them."""
    kinds = (program.moves[offer.move] for offer in ask.offers)
    return [kind for kind in kinds if kind.name not in (WAIT, "done")]


def as_call(kind: MoveKind) -> Call:
    return Call(kind.name, spaced(kind.name), kind.discreet, kind.hurry)


def all_calls(program: Program) -> list[Call]:
    asks = (ask for ask in program.asks if ask.kind == "race")
    return list(dict.fromkeys(as_call(kind) for ask in asks for kind in calls(program, ask)))


def is_hurried(run: Run) -> bool:
    return any(kind.hurry for kind in calls(run.code.program, run.decision.ask))


def is_discreet(run: Run) -> bool:
    return all(kind.discreet for kind in calls(run.code.program, run.decision.ask))


def is_private(program: Program, ask: Ask) -> bool:
    """Whether its calls are discreet, or those that a seat has may depend on its cards."""
    return all(kind.discreet for kind in calls(program, ask)) or any(
        program.moves[offer.move].argument or len(offer.limits) > 1 for offer in ask.offers
    )


def beyond(start: Run) -> Run | None:
    """The choice that everyone makes together straight after this race, should nobody call."""
    run, logged = start.clone(), len(start.table.log)
    with suppress(RuleError):
        for seat in list(run.legal):
            if found := run.find(seat, WAIT):
                run.make(seat, *found)
    uneventful = run.table.log[logged:] == [(RACE_OVER,)]
    return run if uneventful and run.legal and run.decision.ask.kind == "together" else None


def bot_time(run: Run, typical: int) -> int:
    word = rng.stream(run.table.seed, _TIMES, run.moves_made)
    share = QUICKEST * 10 + rng.below(word, (SLOWEST - QUICKEST) * 10)
    return _for_this_race(run, typical) * share // 1000


def _for_this_race(run: Run, typical: int) -> int:
    """Bots too need time to notice a discreet call."""
    return typical * 2 if is_discreet(run) else typical


def window(run: Run, typical: int, brisk: bool, allowed: float | None, with_bots: bool) -> float:
    """How many seconds a race stays open: those `allowed`, if people have chosen.

    It never depends on the cards or on the bots' choices, and never closes on somebody who could
    still beat a bot. It is `brisk` if nobody called the last time, as everybody knows.
    """
    slowest = _for_this_race(run, typical) / 1000 * SLOWEST / 100
    if allowed is not None:
        return max(allowed, slowest) if with_bots else allowed
    return max(slowest, 0.8) if brisk else max(slowest + 0.3, 1.2)
