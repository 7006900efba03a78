"""Values that a habit for one move might look at, made from the game's own names and rules.

Phrases are proposed freely, and the compiler throws out those that make no sense or would peek.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ruleforge.english.nouns import plurals
from ruleforge.lang.lower.habits import Offered, habit_scope, with_argument
from ruleforge.lang.lower.scope import Scope, Value
from ruleforge.lang.other_habits import HabitSite
from ruleforge.lang.syntax.parser import parse
from ruleforge.lang.syntax.tree import Node
from ruleforge.learning.habits.habit import enclosed
from ruleforge.machine import build as b
from ruleforge.machine.ops import Const, Rule, Type, Var
from ruleforge.spec.nodes import Text
from ruleforge.spec.problems import Place, SpecError, TooComplex

NOWHERE = Place("", 0, 0)
_LONGEST = 64  # characters in a phrase
_MOST_OF_A_SORT = 400  # so that a huge game does not take for ever
_HEAVY, _MOST_HEAVY = 20_000, 8  # steps, at worst; and such phrases for one move
_SOURCES = ("define", "actions", "triggers", "end", "phases", "routines", "score")
_QUOTED = frozenset({
    "is", "is_not", "has", "has_no", "less", "at_most", "more", "at_least", "is_in", "is_not_in",
    "is_empty", "is_not_empty", "any", "call", "count_of", "sum_over", "highest_over",
    "lowest_over", "add", "subtract", "member", "for_all",
})  # fmt: skip


@lru_cache(4096)
def parsed(text: str, start: str = "expression") -> Node:
    return parse(Text(text, NOWHERE), start)


@dataclass(frozen=True)
class MoveSite:
    """One place where a move is on offer."""

    site: HabitSite
    offer: Offered

    def scope(self) -> Scope:
        return habit_scope(self.site.fresh_scope(), Rule("habits", "learned", NOWHERE), self.offer)

    def value(self, node: Node) -> tuple[Var, Value] | None:
        """The variable for the move's argument, and the phrase's value if a habit may use it."""
        argument, scope = with_argument(self.scope(), self.offer)
        try:
            value = scope.value(node)
        except (SpecError, TooComplex):
            return None
        return None if scope.unit.problems else (argument, value)


@dataclass(frozen=True)
class Observable:
    """A phrase that a habit may use. `text` is ready to be built on."""

    node: Node
    text: str
    type: Type
    of_argument: bool
    is_heavy: bool


def _remoteness(phrase: Observable) -> tuple[bool, bool, int]:
    """What a hand would be worth without a card, or with one more, comes first."""
    imagines = any(node.kind in ("except", "plus") for node in phrase.node.walk())
    return not (imagines and phrase.of_argument), not imagines, len(phrase.text)


class PhraseMaker:
    def __init__(self, places: Sequence[MoveSite]) -> None:
        self._places, self._offer = places, places[0].offer
        self._unit = places[0].site.scope.unit
        self._document = self._unit.document
        self._found: dict[str, Observable | None] = {}

    def phrases(self) -> list[Observable]:
        for texts in self._names, self._quotations, self._of_piles, self._of_cards, self._of_words:
            self._add(texts())
        found = [phrase for phrase in self._found.values() if phrase]
        heavy = sorted((phrase for phrase in found if phrase.is_heavy), key=_remoteness)
        return [phrase for phrase in found if not phrase.is_heavy] + heavy[:_MOST_HEAVY]

    def _add(self, texts: Iterable[str]) -> None:
        fresh = [text for text in dict.fromkeys(texts) if text not in self._found]
        for text in sorted(fresh, key=len)[:_MOST_OF_A_SORT]:
            self._found[text] = self._checked(text) if len(text) <= _LONGEST else None

    def _checked(self, text: str) -> Observable | None:
        try:
            node = parsed(text)
        except SpecError:
            return None
        if (found := self._places[0].value(node)) is None:
            return None
        argument, value = found
        if value.groups or (isinstance(value.expr, Const) and value.type != b.ZONE):
            return None
        if not all(place.value(node) for place in self._places[1:]):
            return None
        of_argument, weight = b.mentions(value.expr, argument), self._unit.scales.weigh(value.expr)
        return Observable(node, enclosed(node), value.type, of_argument, weight.worst > _HEAVY)

    def _all(self, kind: str, many: bool = False) -> list[Observable]:
        found = (phrase for phrase in self._found.values() if phrase)
        return [p for p in found if (p.type.kind, p.type.many) == (kind, many)]

    def _texts(self, kind: str, many: bool = False) -> list[str]:
        return [phrase.text for phrase in self._all(kind, many)]

    def _definitions(self, parameters: int) -> list[str]:
        return [e.name for e in self._document["define"] if len(e.parameters) == parameters]

    def _each_has(self) -> Iterator[str]:
        """A number or other value for each player, as in `count of {}hand`."""
        unit = self._unit
        yield from (f"count of {{}}{name}" for name, z in unit.zones.items() if z.per != "game")
        owned = ("player", "team")
        yield from (f"{{}}{name}" for name, v in unit.vars.items() if v.variable.per in owned)

    def _names(self) -> Iterator[str]:
        offer = self._offer
        yield from (offer.called, *(offer.picked or ())[:1], "player", "team", "dealer", "current")
        yield from (*self._unit.zones, *self._unit.vars, *self._definitions(0), "count of players")

    def _quotations(self) -> Iterator[str]:
        for section in _SOURCES:
            yield from (str(n) for n in self._document[section].nodes() if n.kind in _QUOTED)

    def _of_piles(self) -> Iterator[str]:
        # Which card lies on top of a hand means nothing, unless the game's own rules ask.
        heaps = [name for name in self._holdings() if self._unit.zones[name].seen_by != "top"]
        for pile in self._texts("zone") + self._texts("card", many=True):
            yield f"count of {pile}"
            if pile not in heaps:
                yield f"{pile}.top"
        for player in self._all("player"):
            if player.of_argument or player.text == "current":
                yield from (form.format(f"{player.text}.") for form in self._each_has())
            if player.node.kind == "name":
                yield f"{player.text}.team"
        for form in self._each_has():
            yield form.format("next.")
            yield from (f"{end} {form.format('')} over others" for end in ("highest", "lowest"))

    def _holdings(self) -> list[str]:
        """The player's own piles."""
        return [name for name, zone in self._unit.zones.items() if zone.per == "player"]

    def _of_cards(self) -> Iterator[str]:
        cards, called = self._all("card"), self._offer.called
        arguments = [called, *(card.text for card in cards), *self._texts("zone")]
        for pile in self._holdings():
            rest = f"{pile} except {self._offer.picked[0]}" if self._offer.picked else pile
            for card in cards:
                arguments.append(
                    f"{rest} except {called}" if card.text == called else f"{pile} plus {card.text}"
                )
        for card in cards:
            yield from (f"{card.text}.{attribute}" for attribute in self._unit.deck.attributes)
        for name in self._definitions(1):
            yield from (f"{name}({argument})" for argument in arguments)
        for name in self._definitions(2):
            yield from (f"{name}({called}, {card.text})" for card in cards if card.text != called)

    def _of_words(self) -> Iterator[str]:
        for word in self._all("word"):
            piles = self._texts("zone") if word.of_argument else self._holdings()
            yield from (f"count of {pile} with {word.text}" for pile in piles)
            if word.of_argument:
                yield from (f"any others where {name} is {word.text}" for name in self._unit.vars)
        for name in self._unit.deck.attributes:
            every = plurals(name)[0]
            yield from (f"highest count of {p} with {name} over {every}" for p in self._holdings())
