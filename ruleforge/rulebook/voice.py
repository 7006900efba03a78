"""Where a phrase is being put into words: the names in reach, and who "you" is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from ruleforge.lang.compile import model_of
from ruleforge.lang.model.listeners import Listeners
from ruleforge.lang.model.model import Model
from ruleforge.lang.rules.document import Entry
from ruleforge.lang.rules.settings import Option, read_table_sizes
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.nodes import Expression
from ruleforge.lang.syntax.tree import Node
from ruleforge.rulebook.phrases import Line, Phrase
from ruleforge.spec import limits
from ruleforge.spec.problems import refuse

TRIGGERS = ("end", "triggers")  # the sections that hold them
T = TypeVar("T")
N = TypeVar("N", bound=Node)


@dataclass(frozen=True)
class Mention:
    """Something that the text refers to, and that the rulebook must therefore explain."""

    section: str
    name: str
    given: tuple[Phrase, ...] = ()


@dataclass
class Subject:
    """The rules being explained. `players` is None for a rulebook that fits every table.

    `steady` are the variables that no rule in play ever changes, and `idle` the sections and names
    of the triggers that never run. A `brief` account is in the words of the table, and leaves out
    announcements.
    """

    model: Model
    players: int | None
    steady: frozenset[str] = frozenset()
    idle: frozenset[tuple[str, str]] = frozenset()
    brief: bool = False
    mentions: list[Mention] = field(default_factory=list)
    picked: dict[str, Phrase] = field(default_factory=dict)  # what each name is picked from
    given: dict[tuple[str, str], tuple[Phrase, ...]] = field(default_factory=dict)  # arguments
    size: int = 0
    depth: int = 0

    @classmethod
    def of(cls, document: Entry, options: Mapping[str, Option], players: int | None) -> "Subject":
        size = players or read_table_sizes(document).usual
        return cls(model_of(document, options, size), players)

    @cached_property
    def listeners(self) -> Listeners:
        """Only the rules of play, and not the measures."""
        document = self.model.document
        sections = {it.name: it for it in document if it.name != "measures"}
        for key in TRIGGERS:
            live = {it.name: it for it in document[key] if (key, it.name) not in self.idle}
            sections[key] = replace(document[key], entries=live)
        return Listeners(replace(document, entries=sections))

    @property
    def puts_out(self) -> bool:
        return nodes.PutOut in self.model.phrases

    def moves(self) -> dict[str, Mention]:
        """Those in play, on a turn or in a race."""
        return self.mentioned("actions") | self.mentioned("calls")

    def mentioned(self, section: str) -> dict[str, Mention]:
        """The first mention of each name."""
        return {m.name: m for m in reversed(self.mentions) if m.section == section}


@dataclass(frozen=True)
class Voice(ABC):
    """The functions that word phrases take one. `dispatch.RuleVoice` knows them all."""

    subject: Subject
    names: Mapping[str, Phrase] = field(default_factory=dict)
    within: tuple[Mention, ...] = ()  # the entries being written out, outermost first
    players_bound: int = 0  # tells this `player` from that of a query inside, whose words may match

    @property
    def model(self) -> Model:
        return self.subject.model

    @property
    def document(self) -> Entry:
        return self.subject.model.document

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

    def afresh(self, /, **names: Phrase) -> "Voice":
        """The voice of another rule, with only these names."""
        return type(self)(self.subject, names)

    def enter(self, section: str, name: str, names: Mapping[str, Phrase]) -> "Voice":
        """The voice inside a named entry. It keeps only `player`."""
        kept = {name: phrase for name, phrase in self.names.items() if name == "player"}
        self.subject.given.setdefault((section, name), (*names.values(),))
        within, bound = (*self.within, Mention(section, name)), self.players_bound
        return type(self)(self.subject, kept | dict(names), within, bound + ("player" in names))

    def mention(self, section: str, name: str, *given: Phrase) -> None:
        self.subject.mentions.append(Mention(section, name, given))

    def checkpoint(self) -> Callable[[], list[Mention]]:
        """Gives a function that takes back, and returns, the mentions made from now on."""
        mentions, count = self.subject.mentions, len(self.subject.mentions)

        def take_back() -> list[Mention]:
            since, mentions[count:] = mentions[count:], []
            return since

        return take_back

    def say(self, node: Expression) -> Phrase:
        count = len(self.subject.mentions)  # much quicker than a `checkpoint`
        phrase = self._visit(self._phrase, node)
        if phrase.fixed is not None:
            del self.subject.mentions[count:]
        return phrase

    def tell(self, node: nodes.Statement) -> list[Line]:
        take_back = self.checkpoint()
        lines = self._visit(self._steps, node)
        if not lines:
            take_back()
        return lines

    @abstractmethod
    def _phrase(self, node: Expression) -> Phrase: ...

    @abstractmethod
    def _steps(self, node: nodes.Statement) -> list[Line]: ...

    def _visit(self, word: Callable[[N], T], node: N) -> T:
        subject = self.subject
        subject.size += 1
        if subject.size > 2 * limits.PROGRAM_SIZE or subject.depth > limits.EXPANSION_DEPTH + 10:
            message = (
                "With everything that they use written out, the rules are too long to explain."
            )
            raise refuse(node.place, "too-complex", message)
        subject.depth += 1
        try:
            return word(node)
        finally:
            subject.depth -= 1
