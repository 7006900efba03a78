"""Where a phrase stands: the names in reach, and the turn, race or phase around it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from ruleforge.lang.lower.flow import Label, Listing
from ruleforge.lang.lower.unit import TooComplex, Unit
from ruleforge.lang.lower.weights import TOO_LONG
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.nodes import Expression
from ruleforge.lang.syntax.tree import Node
from ruleforge.machine import ops
from ruleforge.machine.ops import Expr, Fault, Rule, Type, Var
from ruleforge.spec import limits
from ruleforge.spec.problems import Problem, SpecError, has_enough, refuse

# Each part of these is a value that can be checked by itself.
_SideBySide = (
    nodes.And | nodes.Or | nodes.Compare | nodes.Arithmetic | nodes.Extreme | nodes.IfThenElse
)


@dataclass(frozen=True)
class Groups:
    """The subsets of a set of cards, with the conditions on each."""

    sizes: tuple[Expr, Expr]
    conditions: tuple[Callable[["Value"], Expr], ...] = ()  # each is given the group


@dataclass(frozen=True)
class Value:
    """A checked value: its type, its expression, and what else is known before play."""

    type: Type
    expr: Expr
    nullable: bool = False
    zones: frozenset[str] = frozenset()  # for zones: the declared ones that it may be
    own: bool = False  # for zones: it belongs to the seat whose habit this is
    piles: "Value | None" = None  # for the cards of several zones: those zones
    called: str = ""  # for a collection: the name of the member at hand, if not the usual one
    groups: Groups | None = None
    text: str = ""


BROKEN = Value(Type("none"), ops.Const(0), text="its fault has been reported")


@dataclass
class Phase:
    """`leaving` lists the phases that `go to` names, and `going` says which one it is."""

    name: str
    end: Label
    going: Var
    leaving: list[Label] = field(default_factory=list)
    closing: Label | None = None  # while the `end of` triggers run: where they finish


@dataclass
class Turn:
    step: Var | None  # None if the turn has just one
    next_step: Var
    steered: bool = False  # whether any rule changes what follows an action


@dataclass(frozen=True)
class Race:
    """`choice` and `time` have a cell a seat. `behind` are the callers who have yet to run."""

    calls: tuple[str, ...]
    racers: Expr
    serial: Expr
    choice: Var
    time: Var
    callers: Var
    behind: Var
    over: Var
    window: Expr
    caller: Expr | None = None


@dataclass
class Firing:
    """A trigger that is being lowered, so that it can be set off again from within."""

    key: tuple[Rule, nodes.Event | None]
    entry: Label
    parameters: list[Var]
    first_temp: int
    back: Var
    returns: list[Label] = field(default_factory=list)


@dataclass(frozen=True)
class Scope:
    unit: Unit
    rule: Rule
    names: Mapping[str, Value] = field(default_factory=dict)
    phase: Phase | None = None
    turn: Turn | None = None
    race: Race | None = None
    scripted: bool = False  # whether this is a phase's own text, or a routine that it runs
    expanding: tuple[tuple[str, str], ...] = ()
    firing: tuple[Firing, ...] = ()
    eyes: Expr | None = None  # in a habit: the seat, which may use only what it can see
    offered: Mapping[str, tuple[Expr, Expr]] = field(default_factory=dict)  # action: seat, moves

    def bind(self, name: str, value: Value) -> "Scope":
        return replace(self, names={**self.names, name: value})

    def enter(self, node: Node, rule: Rule, names: Mapping[str, Value]) -> "Scope":
        """The scope inside a named entry that `node` uses. It keeps only who is meant."""
        key = rule.section, rule.name
        if key in self.expanding:
            circle = [name for _, name in self.expanding[self.expanding.index(key) :]]
            through = f", through `{'`, `'.join(circle[1:])}`" if circle[1:] else ""
            raise refuse(node.place, "uses-itself", f"`{rule.name}` uses itself{through}.")
        self.unit.used.add(key)
        with_team = rule.section in ("define", "routines") and "player" not in names
        meant = ("player", "team") if with_team else ("player",)
        kept = {name: value for name, value in self.names.items() if name in meant}
        return replace(self, rule=rule, names=kept | dict(names), expanding=(*self.expanding, key))

    def player(self, node: Node, what: str = "this") -> Value:
        if "player" not in self.names:
            message = f"No player is acting here, so {what} belongs to nobody."
            hint = "Say whose, as in `dealer.hand`, or put it under `for each player in players`."
            raise refuse(node.place, "whose", message, hint)
        return self.names["player"]

    def fault(self, node: Node, code: str, message: str) -> Fault:
        return Fault(self.rule, node.place, code, message)

    def spend(self, node: Node) -> ops.Spend:
        return ops.Spend(limits.LOOP_STEPS, self.fault(node, "no-decision", TOO_LONG))

    def value(self, node: Expression) -> Value:
        from ruleforge.lang.lower import dispatch

        unit = self.unit
        try:
            found = self._visit(dispatch.value, node)
        except SpecError:
            self._note_other_faults(node)
            raise
        unit.index.note(node, found, self.names)
        # A phrase may use its part twice, so that the size doubles with each level.
        if unit.scales.weigh(found.expr).size > limits.PHRASE_OPERATIONS:
            message = "With everything that it uses written out, this rule gets too long."
            raise TooComplex(Problem(node.place, "too-complex", message))
        while unit.scales.queries:
            unit.origins.setdefault(unit.scales.queries.pop(), (self.rule, node.place))
        return found

    def _note_other_faults(self, node: Node) -> None:
        """One part at fault does not hide what is wrong with those beside it."""
        unit = self.unit
        unit.faulty.add(node)
        for part in node.children if isinstance(node, _SideBySide) else ():
            if part not in unit.faulty and isinstance(part, Expression):
                with unit.noting_faults():
                    self.value(part)

    def lower(self, node: nodes.Statement) -> "tuple[Listing, Scope]":
        """A statement's code, and the scope for the statements after it."""
        from ruleforge.lang.lower import dispatch

        found = self._visit(dispatch.statement, node)
        return found if isinstance(found, tuple) else (found, self)

    def run(self, node: nodes.Statement) -> Listing:
        return self.lower(node)[0]

    def _visit(self, lower: Callable[["Scope", "N"], "T"], node: "N") -> "T":
        unit = self.unit
        if isinstance(node, nodes.Broken):
            raise SpecError([])
        if len(unit.problems) > 2 * limits.PROBLEMS:
            unit.problems[:] = {(p.place, p.code): p for p in unit.problems}.values()
            if has_enough(unit.problems):
                raise TooComplex(unit.problems[-1])
        self.grow(node, 1)
        unit.depth += 1
        try:
            return lower(self, node)
        except SpecError as error:
            for problem in error.problems:
                unit.passed.setdefault(problem, set()).add(self.rule)
            raise
        finally:
            unit.depth -= 1

    def grow(self, node: Node, phrases: int) -> None:
        """Counts so many more phrases as written out."""
        unit = self.unit
        unit.size += phrases
        if unit.size > limits.PROGRAM_SIZE or unit.depth > limits.EXPANSION_DEPTH:
            how = "deep" if unit.size <= limits.PROGRAM_SIZE else "long"
            message = f"With everything that they use written out, the rules get too {how} here."
            raise TooComplex(Problem(node.place, "too-complex", message))


T = TypeVar("T")
N = TypeVar("N", bound=Node)
