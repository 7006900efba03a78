"""All that is known and gathered while one game is compiled for one table."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from ruleforge.lang.lower import build as b
from ruleforge.lang.lower.deck import Deck
from ruleforge.lang.lower.flow import Label
from ruleforge.lang.lower.index import Index
from ruleforge.lang.lower.weights import Scales
from ruleforge.lang.rules.document import Entry
from ruleforge.lang.rules.merge import Trail
from ruleforge.lang.rules.settings import Option
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.nodes import Expression
from ruleforge.lang.syntax.tree import Node
from ruleforge.machine import ops
from ruleforge.machine.display import Display
from ruleforge.machine.ops import NONE, Const, Expr, Load, Rule, Type, Var
from ruleforge.machine.program import MoveKind, Variable, Zone
from ruleforge.spec.problems import Place, Problem, SpecError

if TYPE_CHECKING:
    from ruleforge.lang.lower.habits import Offered
    from ruleforge.lang.lower.measures import Measure, Occasion
    from ruleforge.lang.lower.scope import Scope


@dataclass(frozen=True)
class Listener:
    """A rule that waits for an event. A measure has no `effect`."""

    rule: Rule
    event: nodes.Event
    condition: Expression | None
    effect: nodes.Block | None


class TooComplex(Exception):
    """Stops compiling altogether, where a SpecError stops only one rule."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem


@dataclass(frozen=True)
class ZoneInfo:
    """A declared zone. Its piles are numbered from `base`, owner by owner."""

    entry: Entry
    per: str
    seen_by: str
    base: int
    owners: int
    size: int  # piles for each owner
    family: bool

    @property
    def numbers(self) -> range:
        return range(self.base, self.base + self.owners * self.size)


@dataclass(frozen=True)
class VarInfo:
    entry: Entry
    variable: Variable
    seen_by: str
    nullable: bool


class Unit:
    def __init__(self, document: Entry, options: Mapping[str, Option], players: int) -> None:
        self.document = document
        self.index = Index(document)
        self.options = options
        self.players = players
        self.teams = 0
        self.width = b.SMALL
        self.problems: list[Problem] = []
        self.passed: dict[Problem, set[Rule]] = {}  # the rules that led to each fault
        self.display = Display()
        self.outdated: set[Trail] = set()  # advice that has no fault, but no longer holds
        self.used: set[tuple[str, str]] = set()  # the section and name of each entry referred to
        self.phrases = {type(node) for node in document.nodes()}
        self.kinds = {node.kind for node in document.nodes()}  # LEGACY
        self.faulty: set[Node] = set()  # the values that have been refused
        self.size = 0
        self.depth = 0
        self.scales = Scales()
        self.origins: dict[Var, tuple[Rule, Place]] = {}  # of each query, by its variable

        self.deck = Deck({}, (), {})
        self.words: dict[str, tuple[str, ...]] = {}
        self.zones: dict[str, ZoneInfo] = {}
        self.piles: list[Zone] = []
        self.vars: dict[str, VarInfo] = {}
        self.events: dict[str, dict[str, Type]] = {}
        self.phases: dict[str, Label] = {}
        self.declared = False  # whether the above are complete

        self.moves: list[MoveKind] = []
        self._move_numbers: dict[MoveKind, int] = {}
        # By the kind and the subject of an event, and numbered in the order that they run.
        self.listening: dict[tuple[type[nodes.Event], str], dict[int, Listener]] | None = None
        # The scope and the offers of each decision, so that other habits can be lowered later.
        self.habit_sites: list[tuple[Scope, Sequence[Offered]]] = []
        self.measures: list[Measure] = []
        self.occasions: dict[Var, Occasion] = {}  # of counts, by the variable that marks each
        self.tallies: dict[Rule, int] = {}
        self.temps: list[Var] = []
        self.stacks: list[Var] = []
        self.shuffles: dict[tuple[int, str], Var] = {}  # counts of shuffles and random picks

        self.everyone = b.set_of(range(players))
        self.dealer = Var("dealer", b.PLAYER, initial=players - 1)
        self.current = Var("current", b.PLAYER, initial=NONE)
        self.direction = Var("direction", b.NUMBER, initial=1)
        self.playing = Var("playing", b.PLAYERS, initial=self.everyone.value)
        self.winners = Var("winners", b.PLAYERS)
        self.finish_place = Var("finish_place", b.NUMBER, players)
        self.face_up = Var("face_up", b.CARDS)
        self.skipped = Var("skipped", b.PLAYERS)
        self.next_turn = Var("next_turn", b.PLAYER, initial=NONE)
        self.played_by = Var("played_by", b.PLAYER, players, NONE)
        self.chooser = Var("chooser", b.PLAYER, initial=NONE)  # who was last asked, alone
        self.races = Var("races", b.NUMBER)
        self.nesting = Var("nesting", b.NUMBER)
        self.seat = Var("seat", b.PLAYER)
        self.argument = Var("argument", b.NUMBER)
        self.time = Var("time", b.NUMBER)
        self.luck = Var("luck", b.NUMBER)

    @property
    def still_in(self) -> Expr:
        return Load(self.playing) if nodes.PutOut in self.phrases else self.everyone

    @property
    def has_dummies(self) -> bool:
        return nodes.PlaysFor in self.phrases

    @cached_property
    def tests_faces(self) -> bool:
        """Whether rules ask which cards are face up, so that `face_up` has to be kept."""
        return nodes.IsFace in self.phrases

    @property
    def evident(self) -> tuple[Var, ...]:
        """The language's own variables that follow from what everyone at the table sees."""
        kept = self.finish_place, self.face_up, self.races, self.nesting, self.played_by
        return *kept, *self.shuffles.values()

    @property
    def all_cards(self) -> Const:
        return Const((1 << len(self.deck.cards)) - 1, True)

    def means_cards(self, per: str) -> bool:
        """Whether a `per` gives one to each card. A zone may be called `card`."""
        return per == "card" and per not in self.document["zones"]

    def is_on_cards(self, name: str) -> bool:
        return name in self.vars and self.vars[name].variable.on_cards

    def temp(self, name: str, kind: Type, size: int = 1, initial: int = 0) -> Var:
        """A variable for statements. It becomes state if it has to outlast its block."""
        self.temps.append(Var(name, kind, size, initial))
        return self.temps[-1]

    def tally(self, rule: Rule) -> ops.Tally:
        return ops.Tally(self.tallies.setdefault(rule, len(self.tallies)))

    def move_kind(self, kind: MoveKind) -> int:
        """The number of a kind of move. Kinds that differ only in their values are one."""
        number = self._move_numbers.setdefault(replace(kind, values=0), len(self.moves))
        if number == len(self.moves):
            self.moves.append(kind)
        self.moves[number] = replace(kind, values=self.moves[number].values | kind.values)
        return number

    @contextmanager
    def noting_faults(self) -> Iterator[None]:
        """Records a fault and carries on, so that one run finds them all."""
        try:
            yield
        except SpecError as error:
            self.problems.extend(error.problems)


def rule_of(section: str, entry: Entry) -> Rule:
    return Rule(section, entry.name, entry.place)
