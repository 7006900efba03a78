"""Where a phrase is being put into words: the names in reach, and who "you" is.

The function that words each kind of phrase is registered under that kind's name in the grammar.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from ruleforge.lang.compile import model_of
from ruleforge.lang.model.model import Model
from ruleforge.lang.model.deck import Deck, read_kinds
from ruleforge.lang.rules.document import Entry
from ruleforge.lang.rules.settings import Option, read_table_sizes
from ruleforge.lang.syntax.legacy import registrar
from ruleforge.lang.syntax.tree import Node
from ruleforge.rulebook.phrases import Line, Phrase
from ruleforge.spec import limits
from ruleforge.spec.problems import refuse


@dataclass(frozen=True)
class Mention:
    """Something that the text refers to, and that the rulebook must therefore explain."""

    section: str
    name: str
    given: tuple[Phrase, ...] = ()


@dataclass
class Subject:
    """The rules being explained. `players` is None for a rulebook that fits every table.

    `steady` are the variables that no rule in play ever changes. A `brief` account is in the
    words of the table, and leaves out announcements.
    """

    document: Entry
    options: Mapping[str, Option]
    players: int | None
    steady: frozenset[str] = frozenset()
    brief: bool = False
    mentions: list[Mention] = field(default_factory=list)
    picked: dict[str, Phrase] = field(default_factory=dict)  # what each name is picked from
    given: dict[tuple[str, str], tuple[Phrase, ...]] = field(default_factory=dict)  # arguments
    size: int = 0
    depth: int = 0

    @cached_property
    def deck(self) -> Deck:
        return read_kinds(self.document["deck"], (), self.document["cards"])[0]

    @cached_property
    def unit(self) -> Model:
        """What the compiler makes of the cards, zones and variables, at this or the usual table."""
        size = self.players or read_table_sizes(self.document).usual
        return model_of(self.document, self.options, size)

    @cached_property
    def puts_out(self) -> bool:
        return any(node.kind == "put_out" for node in self.document.nodes())

    @cached_property
    def has_races(self) -> bool:
        return any(node.kind == "race" for node in self.document.nodes())

    def mentioned(self, section: str) -> dict[str, Mention]:
        """The first mention of each name."""
        return {m.name: m for m in reversed(self.mentions) if m.section == section}


@dataclass(frozen=True)
class Voice:
    subject: Subject
    names: Mapping[str, Phrase] = field(default_factory=dict)
    within: tuple[Mention, ...] = ()  # the entries being written out, outermost first
    players_bound: int = 0  # tells this `player` from that of a query inside, whose words may match

    @property
    def document(self) -> Entry:
        return self.subject.document

    @property
    def player(self) -> Phrase:
        self.subject.mentions.append(self.own_player)
        return self.names.get("player") or Phrase("the player", "player")

    @property
    def own_player(self) -> Mention:
        """What is among the mentions, if a phrase depends on who `player` is here."""
        return Mention("player", str(self.players_bound))

    def bind(self, name: str, phrase: Phrase) -> "Voice":
        bound = self.players_bound + (name == "player")
        return replace(self, names={**self.names, name: phrase}, players_bound=bound)

    def enter(self, section: str, name: str, names: Mapping[str, Phrase]) -> "Voice":
        """The voice inside a named entry. It keeps only `player`."""
        kept = {name: phrase for name, phrase in self.names.items() if name == "player"}
        self.subject.given.setdefault((section, name), (*names.values(),))
        within, bound = (*self.within, Mention(section, name)), self.players_bound
        return Voice(self.subject, kept | dict(names), within, bound + ("player" in names))

    def mention(self, section: str, name: str, *given: Phrase) -> None:
        self.subject.mentions.append(Mention(section, name, given))

    def checkpoint(self) -> Callable[[], list[Mention]]:
        """Gives a function that takes back, and returns, the mentions made from now on."""
        mentions, count = self.subject.mentions, len(self.subject.mentions)

        def take_back() -> list[Mention]:
            since, mentions[count:] = mentions[count:], []
            return since

        return take_back

    def say(self, node: Node) -> Phrase:
        take_back = self.checkpoint()
        phrase = self._visit(PHRASES, node)
        if phrase.fixed is not None:
            take_back()
        return phrase

    def tell(self, node: Node) -> list[Line]:
        return self._visit(STATEMENTS, node) if node else []

    def _visit(self, table: Mapping[str, Callable[["Voice", Node], "T"]], node: Node) -> "T":
        subject = self.subject
        subject.size += 1
        if subject.size > 2 * limits.PROGRAM_SIZE or subject.depth > limits.EXPANSION_DEPTH + 10:
            message = (
                "With everything that they use written out, the rules are too long to explain."
            )
            raise refuse(node.place, "too-complex", message)
        subject.depth += 1
        try:
            return table[node.kind](self, node)
        finally:
            subject.depth -= 1


T = TypeVar("T")
Sayer = Callable[[Voice, Node], Phrase]
Teller = Callable[[Voice, Node], list[Line]]
PHRASES: dict[str, Sayer] = {}
STATEMENTS: dict[str, Teller] = {}


def says(*kinds: str) -> Callable[[Sayer], Sayer]:
    return registrar(PHRASES, kinds)


def tells(*kinds: str) -> Callable[[Teller], Teller]:
    return registrar(STATEMENTS, kinds)
