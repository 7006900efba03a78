"""One game's own words, as sayings."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby

from ruleforge.lang.analysis.mentions import BUILT_IN
from ruleforge.lang.analysis.outcomes import Outcomes
from ruleforge.lang.analysis.roles import LOTS, Roles, event_of
from ruleforge.lang.fixes.bookkeeping import Bookkeeper
from ruleforge.lang.fixes.facts import facts
from ruleforge.lang.fixes.happenings import Happenings
from ruleforge.lang.fixes.patterns import OneOf, Pattern, Saying, everyday, literal
from ruleforge.lang.fixes.vocabulary import NUMBERS, one_or_many, said, verb
from ruleforge.english import nouns as members
from ruleforge.lang.lower.unit import Unit
from ruleforge.lang.model.names import STOCK
from ruleforge.lang.rules.document import Entry
from ruleforge.lang.syntax.repairs import keywords
from ruleforge.machine import build as b

_ALSO_DONE = {"stay": "stand stick", "hit": "twist", "doubt": "challenge", "ask": "request"}
_STOCK_WORDS = ("stock", "deck", "draw pile", "stock pile", "stockpile", "pack", "pond")
_PILE_WORDS = ("pile", "discard pile", "discards", "discard", "play pile", "middle", "center pile")


class Glossary:
    def __init__(self, unit: Unit, most_players: int, title: str = "") -> None:
        self.title = title or "odd card"
        self.unit, self.document, self.roles = unit, unit.document, Roles(unit)
        self.outcomes = Outcomes(self.roles)
        self.books = Bookkeeper(self.outcomes)
        self.happenings = Happenings(self.outcomes, self.books)
        self.facts = facts(self.happenings, most_players)

    @cached_property
    def sayings(self) -> dict[str, list[Saying]]:
        found = defaultdict(list)
        own = (*self._cards(), *self._zones(), *self._values(), *self._actions(), *self._events())
        own += tuple(self.happenings.sayings())
        for saying in (*everyday()[0], *(Saying(k, pattern, (m,)) for k, pattern, m in own if m)):
            found[saying.kind].append(saying)
        return found

    @cached_property
    def names(self) -> set[str]:
        """Every word that rule text may use here."""
        plurals = (word for name in self.unit.deck.attributes for word in members.plurals(name))
        declared = (symbol.name for symbol in self.unit.index.symbols if symbol.kind != "setup")
        return {*declared, *plurals, *BUILT_IN, *keywords(), *self.books.names, "usual"}

    @cached_property
    def words(self) -> set[str]:
        """Every word that is recognised at all, in small letters."""
        known = (word for some in self.sayings.values() for s in some for word in s.words())
        return {*known, *NUMBERS, *(name.lower() for name in self.names)}

    def _cards(self) -> Iterator[tuple[str, Pattern, str]]:
        deck = self.unit.deck
        for attribute, words in deck.attributes.items():
            kind = "rank" if attribute == (deck.numbered or next(iter(deck.attributes))) else "suit"
            yield "attribute", one_or_many(attribute), attribute
            yield from ((kind, one_or_many(word), word) for word in words)
        if "hearts" in deck.attributes.get("suit", ()):
            colours = (word for word in ("red", "black") if word not in self.unit.index.named)
            yield from (("suit", one_or_many(word), word) for word in colours)
        # A game that is played for the odd card of a rank is named for it.
        without = re.fullmatch(
            r"card is (\w+) of \w+", str(self.document["deck"]["standard"]["without"].node)
        )
        if without and "pair" in self.roles.lots:
            yield "rank", said(self.title), without[1]

    def _zones(self) -> Iterator[tuple[str, Pattern, str]]:
        roles, zones = self.roles, self.unit.zones
        for name, zone in zones.items():
            kind = "shared_zone" if zone.per == "game" else "own_zone"
            yield from ((k, said(name, f"{name} pile"), name) for k in (kind, "zone_name"))
        for kind, zone_name, words in (
            ("stock", STOCK * roles.has_stock, _STOCK_WORDS),
            ("pile", roles.pile, _PILE_WORDS),
            (
                "hand",
                roles.hand,
                ("hand", *["deck"] * (roles.hand != "hand" and not roles.has_stock)),
            ),
        ):
            pattern = said(zone_name or kind, *(word for word in words if word not in zones))
            shared = "shared_zone" if roles.is_shared(zone_name) else "own_zone"
            yield from ((k, pattern, zone_name) for k in (kind, shared, "zone_name"))

        # Of a stack that nobody sees, and the cards turned up beside it, `my pile` is the stack.
        if "UNSEEN" in self.facts and not roles.is_shared(roles.pile):
            yield "own_pile", said("pile", "piles", "decks", "stacks"), roles.hand
        for noun, name in roles.lots.items():
            if size := self.outcomes.lot_size(noun):
                yield "lots", one_or_many(noun), f"count of @holder.{name} / {size}"

    def _values(self) -> Iterator[tuple[str, Pattern, str]]:
        unit = self.unit
        words = (w for w in ("point", "points", "pt", "pts", "score") if w not in unit.vars)
        yield "tally", said(*words), self.facts.get("POINTS", "")
        of_attribute = defaultdict(list)
        for name, info in unit.vars.items():
            kind, shared = info.variable.var.type, info.variable.per == "game"
            yield "variable", said(name), name
            if info.variable.on_cards:
                continue
            if kind == b.NUMBER:
                yield "count" if shared else "tally", one_or_many(name), name
            elif kind == b.FLAG:
                yield "flag", said(name), name
                subject, _, state = name.partition("_")
                stated = said(*(f"{subject} {be} {state}" for be in ("is", "are", "")))
                yield "switch", stated, name * bool(state)
            elif kind == b.PLAYER and shared:
                yield "a_player", said(name), name
            elif kind.words in unit.deck.attributes and shared:
                of_attribute[kind.words].append(name)
        for attribute, names in of_attribute.items():
            for name in names:
                pattern = one_or_many(name) if names[1:] else said(name, attribute)
                yield "setting", pattern, name
                yield "choice", pattern, f"{name} from {members.plurals(attribute)[-1]}"
        for entry in self.document["define"]:
            found = unit.index.type_of(entry.name)
            if found == b.FLAG and not entry.parameters:
                yield "flag", said(entry.name), entry.name
            elif entry.parameters == ("cards",) and found in (b.FLAG, b.NUMBER):
                yield "quality" if found == b.FLAG else "total", verb(entry.name), entry.name

    def _actions(self) -> Iterator[tuple[str, Pattern, str]]:
        roles, classes = self.roles, everyday()[1]
        for action in roles.actions:
            alike = roles.laying if action.name == "play" and roles.laying else [action]
            yield "action", verb(action.name), action.name
            yield "act", verb(action.name), event_of(alike)
            yield "doing", verb(action.name), self.roles.of_cards(alike)
            for word in _ALSO_DONE.get(action.name, "").split():
                yield "act", verb(word), f"~{action.name}"
            if action["during"].texts and not (action in roles.drawing and roles.has_stock):
                yield "move", verb(action.name), action.name
            if (noun := action.name.rpartition("_")[2]) in LOTS:
                yield "whole_lot", one_or_many(noun), action.name
        # `meld` is said for both `meld_set` and `meld_run`.
        for word, group in groupby(roles.actions, lambda action: action.name.partition("_")[0]):
            if (family := list(group))[1:] and word not in self.document["actions"]:
                yield "act", verb(word), event_of(family)
                yield "doing", verb(word), self.roles.of_cards(family)
                yield "whole_lot", one_or_many(word), event_of(family) * (word in LOTS)
        for action in roles.actions:  # `set` is said for `meld_set`
            if (noun := action.name.rpartition("_")[2]) in LOTS:
                yield "doing", one_or_many(noun), roles.of_a_card(action)
        laying = [classes["LAY"]]
        laying += [verb("discard")] * (roles.pile == "discard")
        laying += [verb("flip") if any(map(roles.picked, roles.laying)) else classes["TURN_UP"]]
        choosing = [action for action in roles.actions if roles.picked(action)]
        if len(choosing) == 1 and not roles.laying and "discard" not in self.unit.zones:
            parting = (OneOf((verb("discard"), classes["LAY"])),)  # the one way to part with a card
            yield "act", parting, f"~{event_of(choosing)}"
            yield "doing", parting, f"~{roles.of_cards(choosing)}"
        drawing = [verb("draw"), verb("pick_up"), verb("pick"), verb("take"), verb("pull")]
        if not roles.has_stock:  # then to draw is a player's whole move
            yield "move", (OneOf(tuple(drawing)),), event_of(roles.drawing)
        for verbs, actions in ((laying, roles.laying), (drawing, roles.drawing)):
            for kind, meaning in (
                ("act", event_of(actions)),
                ("doing", self.roles.of_cards(actions)),
            ):
                yield kind, (OneOf(tuple(verbs)),), meaning and f"~{meaning}"

    def _racing(self, trigger: Entry) -> Iterator[tuple[str, Pattern, str]]:
        """A call that does nothing by itself means the race for it, and all that follows that."""
        statements = trigger.node.parts[1].parts if trigger.node.kind == "trigger" else ()
        if statements and statements[0].kind == "race" and "\n " not in f"{trigger.node.parts[1]}":
            for call in statements[0].parts[1].parts:
                if "do" not in self.document["actions"][call.word]:
                    yield "racing", verb(call.word), literal("; ".join(map(str, statements)))

    def _events(self) -> Iterator[tuple[str, Pattern, str]]:
        for phase in self.document["phases"]:
            yield "phase", said(phase.name), phase.name
        for noun, zone in self.roles.lots.items():
            if event := self.roles.arrival(zone):
                yield "lot", one_or_many(noun), event
                yield "whole_lot", one_or_many(noun), self.roles.whole_lot(zone)
        for entry in self.document["triggers"]:
            yield from self._racing(entry)
            events, condition = (entry.node.parts or [entry.node])[0].parts or (None, None)
            tested = condition and condition.kind == "call" and condition.parts[0].word
            if tested == entry.name:  # it is named for what it waits for
                yield "occasion", verb(entry.name), f"{events} & {condition}"
