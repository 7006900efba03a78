"""From merged rules to a program, for one table and one set of options."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Literal

from ruleforge.lang.analysis.mentions import unreached_faults
from ruleforge.lang.analysis.references import check_references, missing_sections
from ruleforge.lang.analysis.root_causes import first_causes
from ruleforge.lang.lower import build as b
from ruleforge.lang.lower import effects, flow, measures, phases, types
from ruleforge.lang.lower.declarations import STOCK, declare
from ruleforge.lang.lower.display import lower_display
from ruleforge.lang.lower.scope import Scope, Value
from ruleforge.lang.lower.unit import TooComplex, Unit, rule_of
from ruleforge.lang.passes.lapses import faulty_advice, left_dangling
from ruleforge.lang.passes.metering import charged, metered
from ruleforge.lang.rules import advice
from ruleforge.lang.rules.loader import Rules
from ruleforge.lang.rules.merge import Trail
from ruleforge.lang.rules.refusals import outdated_refusals
from ruleforge.lang.rules.settings import Option, read_options, read_table_sizes
from ruleforge.lang.secrecy.study import CachedStudy
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.parser import parse
from ruleforge.machine.ops import Const, Expr, Load, Var
from ruleforge.machine.program import Ask, Block, Program
from ruleforge.machine.walk import variables
from ruleforge.spec import limits
from ruleforge.spec.nodes import Items, Text, Yaml, YamlTable
from ruleforge.spec.problems import Problem, SpecError, refuse

_MOST_ATTEMPTS = 10  # each finds some of the advice that has lapsed; the rest would be errors


@dataclass(frozen=True)
class Compiled:
    """`unit` is kept so that more rule text, such as an example's, can be compiled later.

    `lapsed` is the advice that was dropped, and `unit.document` is without it.
    """

    program: Program
    unit: Unit
    lapsed: frozenset[Trail]


def compile_rules(rules: Rules, options: Mapping[str, Option], players: int) -> Compiled:
    """Raises SpecError with every fault that can be found, those of `rules` included."""
    program, unit, lapsed = examine(rules, options, players)
    if program is None or any(problem.severity == "error" for problem in unit.problems):
        raise SpecError(first_causes(unit.problems, rules, unit.index))
    return Compiled(program, unit, frozenset(lapsed))


def examine(
    rules: Rules, options: Mapping[str, Option], players: int
) -> tuple[Program | None, Unit, set[Trail]]:
    """Compiles as far as it can, so that faulty rules have an index too."""
    lapsed: set[Trail] = set()
    for _ in range(_MOST_ATTEMPTS):
        program, unit = _attempt(rules, options, players)
        lapsing = unit.outdated | _spoilt_later(rules, unit) | left_dangling(rules, unit)
        if lapsing <= lapsed:
            return program, unit, lapsed
        lapsed |= lapsing
        rules = advice.without(rules, lapsing)
    return *_attempt(rules, options, players), lapsed


def _spoilt_later(rules: Rules, unit: Unit) -> set[Trail]:
    """The advice that is at fault now, but was sound in the game that it was written for."""
    spoilt, faulty_then = set(), {}
    for trail in faulty_advice(unit):
        then = advice.as_written(rules, trail)
        if advice.is_from_shipped_library(rules, trail):
            spoilt.add(trail)
        elif then is not rules:
            if (stage := len(then.stages)) not in faulty_then:
                players = unit.players
                with suppress(SpecError):
                    players = read_table_sizes(then.document).usual
                options = read_options(then.document, {}, [])
                faulty_then[stage] = faulty_advice(_attempt(then, options, players)[1])
            spoilt |= {trail} - faulty_then[stage]
    return spoilt


def _attempt(
    rules: Rules, options: Mapping[str, Option], players: int
) -> tuple[Program | None, Unit]:
    unit = Unit(rules.document, options, players)
    unit.problems += rules.problems
    unit.outdated.update(outdated_refusals(rules))
    if _tests_faces(rules.examples):
        unit.phrases.add(nodes.IsFace)
    program = None
    try:
        with unit.noting_faults():
            if missing := list(missing_sections(rules.document, rules.name)):
                raise SpecError(missing)
            unit.problems += check_references(unit)
            declare(unit)
            with unit.noting_faults():
                program = charged(_program(unit, rules.name), unit)
            unit.display = lower_display(unit, partial(metered, unit))
            unit.problems += unreached_faults(unit, rules)
            unit.problems += effects.idle_effects(unit)
    except TooComplex as error:
        unit.problems.append(error.problem)
    except RecursionError:
        message = "The rules are nested too deeply."
        unit.problems.append(Problem(rules.document.place, "too-complex", message))
    return program, unit


def _tests_faces(examples: Yaml | None) -> bool:
    """Examples are compiled later, so the program has to keep what they will ask about."""
    if isinstance(examples, YamlTable | Items):
        inner = examples.items if isinstance(examples, Items) else examples.entries.values()
        return any(map(_tests_faces, inner))
    if isinstance(examples, Text) and "face" in examples.value:
        with suppress(SpecError):
            return any(type(node) is nodes.IsFace for node in parse(examples, "expression").walk())
    return False


def _program(unit: Unit, name: str) -> Program:
    code = phases.course(unit)
    invariants = []
    for entry in unit.document["invariants"]:
        with unit.noting_faults():
            rule = rule_of("invariants", entry)
            invariants.append((rule, types.flag(Scope(unit, rule), entry.formula)))
    score, standing, best = _scoring(unit)
    measures.lower_measures(unit)
    if STOCK not in unit.zones or any(problem.severity == "error" for problem in unit.problems):
        raise SpecError([])
    blocks = flow.blocks(code)
    if len(unit.words) and max(map(len, unit.words.values())) > limits.CHOICES:
        message = f"A list of values or choices has more than {limits.CHOICES}."
        raise refuse(unit.document.place, "too-complex", message)
    return Program(
        name=name,
        players=unit.players,
        teams=unit.teams,
        width=unit.width,
        steps=limits.STEPS,
        cards=unit.deck.cards,
        zones=tuple(unit.piles),
        stock=unit.zones[STOCK].base,
        words=dict(unit.words),
        shorts=unit.deck.shorts,
        moves=tuple(unit.moves),
        tallies=tuple(unit.tallies),
        blocks=blocks,
        state=_state(unit, blocks),
        variables=tuple(info.variable for info in unit.vars.values()),
        invariants=tuple(invariants),
        dealer=unit.dealer,
        current=unit.current,
        direction=unit.direction,
        playing=unit.playing,
        winners=unit.winners,
        seat=unit.seat,
        argument=unit.argument,
        time=unit.time,
        luck=unit.luck,
        score=score,
        standing=standing,
        best_score=best,
        study=CachedStudy(unit.evident, unit.document["phases"].place),
    )


def _scoring(unit: Unit) -> tuple[Expr, Expr, Literal["highest", "lowest"] | None]:
    entry, seat = unit.document["score"], Load(unit.seat)
    if best := entry.read(nodes.Score):
        with unit.noting_faults():
            scope = Scope(unit, rule_of("score", entry), {"player": Value(b.PLAYER, seat)})
            score = types.number(scope, best.worth)
            if best.way == "highest":
                return score, score, "highest"
            return score, b.binary("sub", b.ZERO, score), "lowest"
    still_in = b.binary("has", Load(unit.playing), seat)
    lasted = b.choose(still_in, Const(unit.players + 1), b.load(unit.finish_place, seat))
    return b.binary("has", Load(unit.winners), seat), lasted, None


def _state(unit: Unit, blocks: Sequence[Block]) -> tuple[Var, ...]:
    """The variables that must last. A temporary that only one block uses can be scratch."""
    uses: Counter[Var] = Counter()
    for block in blocks:
        uses.update(variables(block))
        if isinstance(block.exit, Ask):
            uses.update([*variables(block.exit), *block.exit.sealed])
    always = [
        unit.dealer,
        unit.current,
        unit.direction,
        unit.playing,
        unit.winners,
        unit.finish_place,
    ]
    always += [info.variable.var for info in unit.vars.values()]
    if unit.tests_faces:
        always.append(unit.face_up)
    if unit.has_dummies:
        always += [unit.played_by, unit.chooser]
    if_used = [unit.skipped, unit.next_turn, unit.races, unit.nesting]
    if_used += [*unit.shuffles.values(), *unit.stacks]
    temps = (var for var in unit.temps if uses[var] > (var.size == 1))
    return (*always, *(var for var in if_used if uses[var]), *temps)
