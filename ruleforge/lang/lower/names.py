"""What a name means: a local, a declared entry, a word of the language, or a card's value."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ruleforge.lang.lower import build as b
from ruleforge.lang.lower import members, races, types
from ruleforge.lang.lower.deck import is_whole
from ruleforge.lang.lower.scope import BROKEN, Scope, Value
from ruleforge.lang.lower.unit import rule_of
from ruleforge.lang.rules.document import Entry
from ruleforge.lang.rules.settings import Option
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.nodes import Expression
from ruleforge.lang.syntax.tree import Node
from ruleforge.machine.ops import Const, Load, Type, Var
from ruleforge.spec.nearest import Advice, did_you_mean, suggest
from ruleforge.spec.problems import SpecError, refuse

DECLARED = ("zones", "vars", "options", "define")
RESERVED = (
    "player", "current", "dealer", "everyone", "players", "others", "nobody", "teams", "deck",
    "none", "true", "false", "usual", *members.OF_A_PLAYER, *races.NAMES,
)  # fmt: skip

COLOURS = {"red": ("diamonds", "hearts"), "black": ("clubs", "spades")}


def named(scope: Scope, node: nodes.Name) -> Value:
    name, unit = node.text, scope.unit
    if local := scope.names.get(name):
        if local is BROKEN:
            raise SpecError([])
        return local
    if name in COLOURS and _has_parameters(scope, name) and (colour := _colour(scope, name)):
        return colour  # `black(card)` is the file's, but `black` alone cannot be
    found = _declared(scope, node) or _built_in(scope, node) or _word(scope, name)
    if found:
        return found
    if name == "stock" or any(name in unit.document[section] for section in DECLARED):
        if name in unit.document["options"] or unit.declared:
            raise SpecError([])  # its declaration is at fault
        raise refuse(node.place, "not-fixed", f"`{name}` is not known before the game starts.")
    if colour := _colour(scope, name):
        return colour
    if name == "usual":
        raise refuse(node.place, "bad-usual", "`usual` stands for nothing here.")
    raise refuse(
        node.place, "unknown-name", f"Nothing here is called `{name}`.", _hint(scope, name)
    )


def _has_parameters(scope: Scope, name: str) -> bool:
    return bool(scope.unit.document["define"][name].parameters)


def _colour(scope: Scope, name: str) -> Value | None:
    """The suits of a colour, in a deck that has them."""
    suits = scope.unit.deck.attributes.get("suit", ())
    found = [suits.index(suit) for suit in COLOURS.get(name, ()) if suit in suits]
    return Value(Type("word", True, "suit"), b.set_of(found)) if found else None


def _hint(scope: Scope, name: str) -> Advice:
    if meant := scope.unit.deck.written_out(name):
        return did_you_mean(name, meant, "A rule writes cards out in full.")
    if name == "card" and "cards" in scope.names:
        reason = "That is several: write `cards has ...`, or `card is ... for all cards`."
        return did_you_mean(name, "cards", reason)
    return suggest(name, known_names(scope))


def known_names(scope: Scope) -> Iterator[str]:
    unit = scope.unit
    yield from scope.names
    for section in DECLARED:
        yield from unit.document[section].entries
    for words in unit.words.values():
        yield from (
            word if word.isidentifier() or is_whole(word) else f'"{word}"' for word in words
        )
    yield from (members.plurals(attribute)[-1] for attribute in unit.deck.attributes)
    yield from RESERVED
    yield from (colour for colour in COLOURS if _colour(scope, colour))
    yield from ("empty", "out", "not", "any", "highest", "lowest", "all", "stock")


def _declared(scope: Scope, node: nodes.Name) -> Value | None:
    name, unit = node.text, scope.unit
    zone, info = unit.zones.get(name), unit.vars.get(name)
    per = zone.per if zone else info.variable.per if info else ""
    if per == "game":
        if zone:
            return members.zone_value(scope, zone, b.ZERO)
        return members.var_value(scope, node, unit.vars[name], None, own=False)
    if unit.is_on_cards(name):
        if "card" not in scope.names:
            message = f"Each card has its own `{name}`, and no `card` is at hand here."
            hint = f"Say which, as in `stock.top.{name}`."
            raise refuse(node.place, "bad-card-variable", message, hint)
        return members.member(scope, replace(node, text="card"), scope.names["card"], node)
    if per:
        holder = "pile" if per in unit.zones else "team" if per == "team" else "player"
        owner = scope.names.get(holder)
        if owner is None and holder == "pile":
            owner = scope.value(replace(node, text=per))
        owner = owner or scope.player(node, f"`{name}`")
        return members.member(scope, replace(node, text=holder), owner, node)
    if option := unit.options.get(name):
        unit.used.add(("options", name))
        return _option(option)
    if name in unit.document["define"]:
        return _definition(scope, node, name, ())
    return None


def _option(option: Option) -> Value:
    value = option.value
    if not isinstance(value, str):
        return Value(b.FLAG if isinstance(value, bool) else b.NUMBER, Const(int(value)))
    if option.choices:
        return Value(Type("word", words=option.name), Const(option.choices.index(value)))
    return Value(Type("text"), Const(len(value)), text=value)


def _built_in(scope: Scope, node: nodes.Name) -> Value | None:
    unit = scope.unit
    match node.text:
        case "player":
            return scope.player(node, "`player`")
        case "current":
            return Value(b.PLAYER, Load(unit.current), nullable=True)
        case "dealer":
            return Value(b.PLAYER, Load(unit.dealer))
        case "everyone":
            return Value(b.PLAYERS, unit.everyone)
        case "players":
            return Value(b.PLAYERS, unit.still_in)
        case "others":
            itself = b.only(scope.player(node, "`others`").expr)
            return Value(b.PLAYERS, b.binary("minus", unit.still_in, itself))
        case "nobody":
            return Value(b.PLAYERS, b.EMPTY)
        case "teams" if unit.teams:
            return Value(types.many(b.TEAM), b.set_of(range(unit.teams)))
        case "deck":
            return Value(b.CARDS, unit.all_cards)
        case "none":
            return Value(types.NO_TYPE, b.NOTHING, nullable=True)
        case "true" | "false":
            return Value(b.FLAG, Const(int(node.text == "true")))
        case name if name in members.OF_A_PLAYER:
            player = scope.player(node, f"`{name}`")
            return members.member(scope, replace(node, text="player"), player, node)
        case name if name in races.NAMES:
            return races.name(scope, node)
    return None


def _word(scope: Scope, name: str) -> Value | None:
    unit = scope.unit
    for vocabulary, words in unit.words.items():
        if name in words:
            return Value(Type("word", words=vocabulary), Const(words.index(name)))
    for attribute in unit.deck.attributes:
        if name in members.plurals(attribute):
            in_use = (n for n, cards in enumerate(unit.deck.holders[attribute]) if cards)
            return Value(Type("word", True, attribute), b.set_of(in_use))
    for vocabulary, words in unit.words.items():
        if vocabulary in unit.vars and name in members.plurals(vocabulary):
            return Value(Type("word", True, vocabulary), b.set_of(range(len(words))))
    return None


def quoted(scope: Scope, node: nodes.Quoted) -> Value:
    """A card's name or another value, which need not be a single word."""
    name, unit = node.text, scope.unit
    for vocabulary, words in unit.words.items():
        if name in words:
            return Value(Type("word", words=vocabulary), Const(words.index(name)))
    hint = suggest(str(node), (f'"{word}"' for words in unit.words.values() for word in words))
    raise refuse(node.place, "unknown-name", f"No card or value is called `{name}`.", hint)


def call(scope: Scope, node: nodes.Call) -> Value:
    name, arguments = node.name, node.arguments
    definitions = scope.unit.document["define"]
    if name.text not in definitions:
        hint = suggest(name.text, (entry.name for entry in definitions if entry.parameters))
        raise refuse(name.place, "unknown-name", f"There is no definition `{name.text}`.", hint)
    return _definition(scope, node, name.text, arguments)


def check_arguments(node: Node, entry: Entry, wanted: Sequence[str], given: int) -> None:
    if given != len(wanted):
        form = f"{entry.name}({', '.join(wanted)})" if wanted else entry.name
        message = f"`{entry.name}` takes {len(wanted)} in brackets, and here it has {given}."
        raise refuse(node.place, "wrong-arguments", message, f"Write it as `{form}`.")


def _definition(scope: Scope, node: Node, name: str, arguments: Sequence[Expression]) -> Value:
    entry = scope.unit.document["define"][name]
    check_arguments(node, entry, entry.parameters, len(arguments))
    given, bindings = {}, []
    for parameter, argument in zip(entry.parameters, arguments, strict=True):
        value = scope.value(argument)
        if not b.is_simple(value.expr) and not value.piles:
            var = Var(parameter, value.type)
            bindings.append((var, value.expr))
            value = replace(value, expr=Load(var))
        given[parameter] = value
    result = scope.enter(node, rule_of("define", entry), given).value(entry.formula)
    if bindings and (result.groups or result.piles):
        result = types.collection(scope, node, result)
    for var, expr in reversed(bindings):
        result = replace(result, expr=b.let(var, expr, result.expr))
    return result
