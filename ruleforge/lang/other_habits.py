"""Giving a compiled game habits other than its own, with nothing else changed."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from ruleforge.lang.lower.dispatch import root
from ruleforge.lang.lower.habits import lower_habits
from ruleforge.lang.lower.scope import Scope
from ruleforge.lang.lower.unit import Findings, Unit
from ruleforge.lang.lower.values import Offered
from ruleforge.lang.passes.metering import charged
from ruleforge.lang.rules.document import Entry
from ruleforge.machine.ops import Binary, Const, If, Load, Stmt
from ruleforge.machine.program import Ask, Block, Finish, Program
from ruleforge.machine.walk import variables
from ruleforge.spec.problems import SpecError, TooComplex, refuse


@dataclass(frozen=True)
class HabitSite:
    """A decision of a program, with all that is needed to lower more habits for it."""

    program: Program
    ask: Ask
    scope: Scope
    offered: Sequence[Offered]

    def fresh_scope(self, **sections: Entry) -> Scope:
        """A scope whose faults and size do not count against the game's, with other sections."""
        unit = copy(self.scope.unit)
        unit.found, unit.decisions, document = Findings(), [], unit.model.document
        if sections:
            document = replace(document, entries={**document.entries, **sections})
            unit.model = replace(unit.model, document=document)
        return replace(self.scope, unit=unit)

    def lowered(self, habit: Entry, document: Entry) -> tuple[Stmt, ...]:
        """Nothing, if the habit does not fit the game: like any advice, it lapses.

        Where the habit's document and the game both have a definition, the game's counts.
        """
        known = self.scope.model.document["define"]
        definitions = replace(known, entries={**document["define"].entries, **known.entries})
        section = Entry("habits", habit.place, entries={habit.name: habit})
        scope = self.fresh_scope(habits=section, define=definitions)
        try:
            body = lower_habits(scope, self.offered)
        except TooComplex as error:
            raise SpecError([error.problem]) from None
        if any(problem.severity == "error" for problem in scope.unit.found.problems):
            return ()
        if not scope.unit.tests_faces and scope.unit.own.face_up in variables(body):
            message = "This asks which cards are face up, and the game itself never does."
            raise refuse(habit.place, "wrong-game", message, "Add the file with `--with`.")
        return body

    def metered(self, body: Sequence[Stmt]) -> tuple[Stmt, ...]:
        """The statements, charged for their work as the game's own habits are."""
        block = Block(tuple(body), Finish(self.scope.rule))
        try:
            return (
                charged(replace(self.program, blocks=(block,)), self.scope.unit.sizes)
                .blocks[0]
                .body
            )
        except TooComplex as error:
            raise SpecError([error.problem]) from None


def habit_sites(program: Program, unit: Unit) -> Iterator[HabitSite]:
    sites = {
        offered[0].left: (root(unit).within(rule, {"player": player}), offered)
        for rule, player, offered in unit.decisions
        if offered
    }
    for ask in program.asks:
        if ask.offers:
            yield HabitSite(program, ask, *sites[ask.offers[0].left])


def all_fit(program: Program, unit: Unit, document: Entry) -> bool:
    sites = list(habit_sites(program, unit))
    return all(any(site.lowered(habit, document) for site in sites) for habit in document["habits"])


def rehabited(
    program: Program, unit: Unit, habits: Callable[[HabitSite], tuple[Stmt, ...]]
) -> Program:
    """The same cells and blocks, so that a game of one program can go on in the other."""
    bodies = {id(site.ask): habits(site) for site in habit_sites(program, unit)}

    def changed(exit: Any) -> Any:
        return replace(exit, habits=bodies[id(exit)]) if id(exit) in bodies else exit

    return replace(program, blocks=tuple(Block(b.body, changed(b.exit)) for b in program.blocks))


def by_seat(program: Program, unit: Unit, documents: Sequence[Entry | None]) -> Program:
    """Each seat has the habits of its document, or with None, the game's own.

    While habits run, `Program.argument` is the seat whose habits are wanted.
    """

    def habits(site: HabitSite) -> tuple[Stmt, ...]:
        body = site.ask.habits
        for document in {id(each): each for each in documents if each}.values():
            own = site.metered(
                [stmt for habit in document["habits"] for stmt in site.lowered(habit, document)]
            )
            seats = sum(1 << seat for seat, each in enumerate(documents) if each is document)
            body = (If(Binary("has", Const(seats, True), Load(program.argument)), own, body),)
        return body

    return rehabited(program, unit, habits)
