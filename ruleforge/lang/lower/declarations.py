"""Reading what a game declares: its teams, deck, zones, variables and events."""

from dataclasses import dataclass, field, replace
from types import MappingProxyType

from ruleforge.english.nouns import plurals
from ruleforge.lang.lower import masks, types
from ruleforge.lang.lower.scope import Scope
from ruleforge.lang.lower.unit import Unit
from ruleforge.lang.lower.values import Value
from ruleforge.lang.model import deck
from ruleforge.lang.model.names import STOCK, Event, Variable, Zone
from ruleforge.lang.model.types import TYPES, describe
from ruleforge.lang.rules.document import Entry, rule_of
from ruleforge.lang.rules.loader import deck_attributes
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.alternatives import (
    unbracketed,
)
from ruleforge.lang.syntax.nodes import name_of
from ruleforge.machine import build as b
from ruleforge.machine import flow, program, rng
from ruleforge.machine.ops import NONE, Load, Type, Var
from ruleforge.spec import files, limits
from ruleforge.spec.nearest import nearest, suggest
from ruleforge.spec.problems import Place, refuse


@dataclass
class _Lists:
    """The parts of the model that grow as it is read. A declaration may use those before it."""

    words: dict[str, tuple[str, ...]]
    zones: dict[str, Zone] = field(default_factory=dict)
    piles: list[program.Zone] = field(default_factory=list)
    vars: dict[str, Variable] = field(default_factory=dict)
    events: dict[str, Event] = field(default_factory=dict)


def declare(root: Scope) -> None:
    """Raises SpecError for a fault in the teams or the deck, on which all else depends."""
    unit, document = root.unit, root.model.document
    choices = {
        name: option.choices for name, option in unit.model.options.items() if option.choices
    }
    unit.model = replace(unit.model, words=choices)
    if text := document["teams"].text:
        if not deck.is_numeral(text) or not 0 < int(text) <= unit.model.players:
            message = f"{unit.model.players} players cannot make `{text}` teams."
            raise refuse(document["teams"].where, "bad-teams", message)
        unit.model = replace(unit.model, teams=int(text))
    _deck(root)
    lists = _Lists(dict(unit.model.words))
    unit.model = replace(unit.model, **vars(lists))
    implied = [] if STOCK in document["zones"] else [document["zones"][STOCK]]
    for read, entries in (
        (_zone, [*implied, *document["zones"]]),
        (_variable, [*document["vars"]]),
        (_event, [*document["events"]]),
    ):
        for entry in entries:
            with unit.noting_faults():
                read(root, entry, lists)
    unit.model = replace(
        unit.model,
        words=MappingProxyType(lists.words),
        zones=MappingProxyType(lists.zones),
        piles=tuple(lists.piles),
        vars=MappingProxyType(lists.vars),
        events=MappingProxyType(lists.events),
        declared=True,
    )
    cards, piles = len(unit.model.deck.cards), len(lists.piles)
    sizes = [cards, piles, *map(len, lists.words.values())]
    unit.width = max(
        64, *sizes, min(_largest_range(unit) + 1, limits.CHOICES), _largest_amount(unit)
    )
    unit.sizes.most = {
        "card": cards, "zone": piles, "player": unit.model.players,
        "team": unit.model.teams, "number": unit.width,
    }  # fmt: skip
    unit.phases = {entry.name: flow.label() for entry in document["phases"]}


def _largest_range(unit: Unit) -> int:
    """How far the ranges may reach, if that could be beyond the number of cards."""
    ends = (part for node in unit.model.document.find(nodes.Range) for part in node.high.walk())
    words = [str(part) for part in ends if isinstance(part, nodes.Name | nodes.Number)]
    if any(w in unit.model.vars and unit.model.vars[w].type == b.NUMBER for w in words):
        return limits.CHOICES
    words = [str(unit.model.options[w].value) if w in unit.model.options else w for w in words]
    return max((int(end) for end in words if deck.is_numeral(end)), default=0)


def _largest_amount(unit: Unit) -> int:
    """How many numbers to allow for, if a range ends in one that is beyond the usual limit.

    A variable may gather what all its owners start with, as chips do.
    """
    most = 0
    for node in unit.model.document.find(nodes.Range):
        end = unbracketed(node.high)
        word = str(end.name if isinstance(end, nodes.Member) else end)
        if word in unit.model.vars and (var := unit.model.vars[word].variable.var).type == b.NUMBER:
            most = max(most, var.initial * var.size * (var.initial >= limits.CHOICES))
        elif deck.is_numeral(
            text := str(unit.model.options[word].value) if word in unit.model.options else word
        ):
            most = max(most, int(text))
    return min(most + 1, limits.AMOUNTS) if most >= limits.CHOICES else 0


def _number(scope: Scope, entry: Entry, least: int) -> int:
    number = types.constant(scope, entry.formula, types.typed(scope, entry.formula, b.NUMBER))
    if number < least:
        raise refuse(entry.where, "out-of-range", f"`{entry.name}` must be at least {least}.")
    return number


def _deck(root: Scope) -> None:
    unit = root.unit
    section, named = unit.model.document["deck"], unit.model.document["cards"]
    decks = (name for name in files.shipped_libraries() if deck_attributes(name))
    kinds, spans = deck.read_kinds(section, decks, named)
    unit.found.problems += deck.run_together(section)
    words = {**kinds.attributes, **unit.model.words}
    unit.model = replace(unit.model, deck=kinds, catalogue=kinds, spans=spans, words=words)
    copies: list[int] = []
    for entry in section:
        scope, card = root.within(rule_of("deck", entry)), Var("card", b.CARD)
        number = _number(scope, entry["copies"], 0) if "copies" in entry else 1
        dropped = 0
        if without := entry["without"].expression:
            test = types.flag(scope.bind("card", Value(b.CARD, Load(card))), without)
            found = masks.keep(card, unit.all_cards, test, unit.width)
            dropped = types.constant(scope, without, Value(b.CARDS, found))
        copies += [0 if dropped >> n & 1 else number for n in spans[entry.name]]
    for entry in named:
        scope = root.within(rule_of("cards", entry))
        copies.append(_number(scope, entry["copies"], 0) if "copies" in entry else 1)
    entries = [*section, *named]
    # The section itself may stand in a library, so a fault is put down to the last change made.
    changes = [
        entry[key].where for entry in entries for key in ("without", "copies") if key in entry
    ]
    place = (changes or [entry.place for entry in entries])[-1]
    unit.model = replace(unit.model, deck=deck.assemble(kinds, copies, place))


def _owners(unit: Unit, per: str, place: Place) -> list[int]:
    """The set of seats of each owner."""
    if per == "team" and not unit.model.teams:
        raise refuse(place, "bad-teams", "This game has no teams.", "Add `teams: 2`.")
    step = {"game": 0, "player": unit.model.players, "team": unit.model.teams}[per]
    return [b.bits(range(first, unit.model.players, step)) for first in range(step)] or [0]


def _seers(unit: Unit, entry: Entry, seen_by: str, owner: int) -> int:
    if seen_by in ("owner", "others") and not owner:
        message = (
            f"`{entry.name}` has no owner to {'see it' if seen_by == 'owner' else 'hide from'}."
        )
        raise refuse(entry["seen_by"].where, "no-owner", message, "Add `per: player`.")
    everyone = unit.everyone.value
    return {"everyone": everyone, "owner": owner, "others": everyone & ~owner}.get(seen_by, 0)


def _zone(root: Scope, entry: Entry, lists: _Lists) -> None:
    unit = root.unit
    name, per, family = entry.name, entry["per"].text or "game", "count" in entry
    seen_by, owners = entry["seen_by"].text or "nobody", _owners(unit, per, entry["per"].where)
    size = _number(root.within(rule_of("zones", entry)), entry["count"], 1) if family else 1
    if name == STOCK and (family or per != "game"):
        message = "The cards start in `stock`, so there is just one."
        raise refuse(entry.place, "bad-stock", message, "Give this zone another name.")
    if len(unit.model.piles) + len(owners) * size > limits.ZONES:
        raise refuse(entry.place, "too-many-zones", f"A game has at most {limits.ZONES} zones.")
    seers = [_seers(unit, entry, seen_by, seats) for seats in owners]
    lists.zones[name] = Zone(entry, per, seen_by, len(unit.model.piles), len(owners), size, family)
    for owner, seats in enumerate(seers):
        for member in range(1, size + 1) if family else [0]:
            label = (
                name + ("" if per == "game" else f"[{owner}]") + (f"[{member}]" if family else "")
            )
            top = unit.everyone.value if seen_by == "top" else seats
            pile = program.Zone(label, name, "game", NONE, member, seats, top, rng.key(label))
            if per != "game":
                pile = replace(pile, per="team" if per == "team" else "player", owner=owner)
            lists.piles.append(pile)


def _check_on_cards(unit: Unit, entry: Entry, kind: Type) -> None:
    name, place = entry.name, entry.place
    if entry["seen_by"].text == "owner":
        message, place = f"`{name}` is on cards, which have no fixed owner.", entry["seen_by"].where
        hint = "Leave out `seen_by`: whoever sees a card sees its value."
    elif kind.kind == "card" or kind.many:
        message = f"A variable on each card cannot hold {describe(kind)}."
        hint = "It may hold a number, a flag, a word, a player, a team or a zone."
    elif name == "owner" or any(name in (a, *plurals(a)) for a in unit.model.deck.attributes):
        message, hint = f"`card.{name}` has a meaning already.", "Give the variable another name."
    else:
        return
    raise refuse(place, "bad-card-variable", message, hint)


def _listed_type(unit: Unit, name: str) -> Type | None:
    """`suits` is any number of them. An earlier variable with `choices` is a type in both ways."""
    for words in (
        *unit.model.deck.attributes,
        *(it for it in unit.model.words if it in unit.model.vars),
    ):
        if name in (words, *plurals(words)):
            return Type("word", name != words, words)
    return None


def _named_types(unit: Unit) -> dict[str, Type]:
    attributes = {name: Type("word", words=name) for name in unit.model.deck.attributes}
    return TYPES | attributes | dict.fromkeys(unit.model.deck.amounts, b.NUMBER)


def _event(root: Scope, entry: Entry, lists: _Lists) -> None:
    unit = root.unit
    gives, known = {}, _named_types(unit)
    for value in entry["with"]:
        if value.name == "player":
            message = "`player` is whoever the event happens to."
            raise refuse(value.place, "duplicate-name", message, "Choose another name.")
        if not (kind := known.get(value.text) or _listed_type(unit, value.text)):
            message = f"`{value.text}` is not a type."
            raise refuse(value.where, "unknown-type", message, suggest(value.text, known))
        gives[value.name] = kind
    if not entry["say"].rule:
        hint = "Add what the player does, as in `say: takes a trick`."
        raise refuse(entry.place, "missing-key", f"`{entry.name}` has no `say`.", hint)
    if not (say := entry["say"].read(nodes.Template)):
        return  # its fault has been reported
    for piece in say.pieces:
        if not isinstance(piece, nodes.Words) and name_of(piece) not in gives:
            message = f"`{piece}` is not among the names that `{entry.name}` has under `with`."
            raise refuse(piece.place, "unknown-name", message, suggest(str(piece), gives))
    also = tuple(text.value for text in entry["also"].texts)
    lists.events[entry.name] = Event(entry, gives, say, also)


def _variable(root: Scope, entry: Entry, lists: _Lists) -> None:
    unit = root.unit
    scope, start = root.within(rule_of("vars", entry)), entry["start"].expression
    known = _named_types(unit)
    named = entry["type"].text or (name_of(start) if name_of(start) in known else "")
    if choices := tuple(text.value for text in entry["choices"].texts):
        lists.words[entry.name] = choices
        kind, initial = Type("word", words=entry.name), 0
    elif kind_named := known.get(named) or _listed_type(unit, named):
        kind, initial = kind_named, types.none_of(kind_named)
    elif named or not start or (name_of(start) and nearest(name_of(start), known)
                                and name_of(start) not in unit.model.options):  # fmt: skip
        word, place = (
            (named, entry["type"].where) if named else (str(start or ""), entry["start"].where)
        )
        message = (
            f"`{word}` is not a type." if word else f"`{entry.name}` needs a `type` or a `start`."
        )
        raise refuse(place, "unknown-type", message, suggest(word, known))
    else:
        kind = scope.value(start).type
    if kind.kind in ("none", "text") or (kind == b.TEAM and not unit.model.teams):
        message = f"A variable cannot hold {describe(kind)} here."
        raise refuse(entry.place, "unknown-type", message, "Give it a `type`.")
    start = None if name_of(start) in known else start
    if start:
        initial = types.constant(scope, start, types.typed(scope, start, kind))

    per, seen_by = entry["per"].text or "game", entry["seen_by"].text or "everyone"
    if per in unit.model.zones:
        info = unit.model.zones[per]
        piles = [unit.model.piles[n] for n in info.numbers]
        labels = [entry.name + pile.label.removeprefix(per) for pile in piles]
        owners = [_owners(unit, info.per, entry.place)[max(pile.owner, 0)] for pile in piles]
    elif per == "card":
        _check_on_cards(unit, entry, kind)
        labels = [f"{entry.name}[{card.text}]" for card in unit.model.deck.cards]
        owners = [0] * len(labels)
    elif per in ("game", "player", "team"):
        owners = _owners(unit, per, entry["per"].where)
        labels = [entry.name if per == "game" else f"{entry.name}[{n}]" for n in range(len(owners))]
    else:
        hint = suggest(per, ["player", "team", "card", *unit.model.zones])
        raise refuse(
            entry["per"].where, "unknown-name", f"There is no `{per}` to have one each.", hint
        )
    seers = tuple(_seers(unit, entry, seen_by, owner) for owner in owners)
    var, on_cards = Var(entry.name, kind, len(labels), initial), unit.model.means_cards(per)
    variable = program.Variable(var, per, tuple(labels), seers, on_cards)
    nullable = not kind.many and kind != b.FLAG and (kind != b.NUMBER or bool(named))
    lists.vars[entry.name] = Variable(entry, variable, seen_by, nullable, start)
