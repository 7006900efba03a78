"""What a name means: a local, a declared entry, a word of the language, or a card's value."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import assert_never

from ruleforge.english.nouns import plurals
from ruleforge.lang.lower import members, races, types
from ruleforge.lang.lower.scope import Scope
from ruleforge.lang.lower.values import BROKEN, Value
from ruleforge.lang.model.deck import is_whole
from ruleforge.lang.model.names import (
    COLOURS,
    DECLARED,
    OF_A_PLAYER,
    RESERVED,
    STOCK,
    BuiltIn,
    Definition,
    Signature,
    Variable,
    Word,
    Words,
    Zone,
)
from ruleforge.lang.rules.document import Entry, rule_of
from ruleforge.lang.rules.settings import Option
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.nodes import Expression
from ruleforge.lang.syntax.tree import Node
from ruleforge.machine import build as b
from ruleforge.machine.ops import Const, Load, Type, Var
from ruleforge.spec.nearest import Advice, did_you_mean, suggest
from ruleforge.spec.problems import Place, SpecError, refuse


def named(scope: Scope, node: nodes.Name) -> Value:
    name, model = node.text, scope.model
    if local := scope.names.get(name):
        if local is BROKEN:
            raise SpecError([])
        return local
    meaning = model.meaning(name)
    if meaning is None and (name == STOCK or any(name in model.document[s] for s in DECLARED)):
        if name in model.document["options"] or model.declared:
            raise SpecError([])  # its declaration is at fault
        raise refuse(node.place, "not-fixed", f"`{name}` is not known before the game starts.")
    match meaning:
        case Zone() | Variable():
            return _held(scope, node, meaning)
        case Option():
            scope.note_use("options", name)
            return _option(meaning)
        case Definition():
            return _definition(scope, node, name, ())
        case BuiltIn():
            return _built_in(scope, node)
        case Word():
            return _word(meaning)
        case Words():
            return Value(Type("word", True, meaning.vocabulary), b.set_of(meaning.numbers))
        case None if name == "usual":
            raise refuse(node.place, "bad-usual", "`usual` stands for nothing here.")
        case None:
            message = f"Nothing here is called `{name}`."
            raise refuse(node.place, "unknown-name", message, _hint(scope, name))
    assert_never(meaning)


def _hint(scope: Scope, name: str) -> Advice:
    if meant := scope.model.deck.written_out(name):
        return did_you_mean(name, meant, "A rule writes cards out in full.")
    if name == "card" and "cards" in scope.names:
        reason = "That is several: write `cards has ...`, or `card is ... for all cards`."
        return did_you_mean(name, "cards", reason)
    return suggest(name, known_names(scope))


def known_names(scope: Scope) -> Iterator[str]:
    yield from scope.names
    for section in DECLARED:
        yield from scope.model.document[section].entries
    for word in chain(*scope.model.words.values()):
        yield word if word.isidentifier() or is_whole(word) else f'"{word}"'
    yield from (plurals(attribute)[-1] for attribute in scope.model.deck.attributes)
    yield from RESERVED
    yield from (colour for colour in COLOURS if scope.model.colour(colour))
    yield from ("empty", "out", "not", "any", "highest", "lowest", "all", STOCK)


def _held(scope: Scope, node: nodes.Name, held: Zone | Variable) -> Value:
    """Where there are several, it is that of the player, pile or card at hand."""
    name, per = node.text, held.per
    if per == "game":
        if isinstance(held, Zone):
            return members.zone_value(scope, held, b.ZERO)
        return members.var_value(scope, node, held, None, own=False)
    if scope.model.is_on_cards(name):
        if "card" not in scope.names:
            message = f"Each card has its own `{name}`, and no `card` is at hand here."
            hint = f"Say which, as in `stock.top.{name}`."
            raise refuse(node.place, "bad-card-variable", message, hint)
        return members.member(scope, replace(node, text="card"), scope.names["card"], node)
    holder = "pile" if per in scope.model.zones else "team" if per == "team" else "player"
    owner = scope.names.get(holder)
    if owner is None and holder == "pile":
        owner = scope.value(replace(node, text=per))
    owner = owner or scope.player(node, f"`{name}`")
    return members.member(scope, replace(node, text=holder), owner, node)


def _option(option: Option) -> Value:
    value = option.value
    if not isinstance(value, str):
        return Value(b.FLAG if isinstance(value, bool) else b.NUMBER, Const(int(value)))
    if option.choices:
        return Value(Type("word", words=option.name), Const(option.choices.index(value)))
    return Value(Type("text"), Const(len(value)), text=value)


def _built_in(scope: Scope, node: nodes.Name) -> Value:
    unit = scope.unit
    match node.text:
        case "player":
            return scope.player(node, "`player`")
        case "current":
            return Value(b.PLAYER, Load(unit.own.current), nullable=True)
        case "dealer":
            return Value(b.PLAYER, Load(unit.own.dealer))
        case "everyone":
            return Value(b.PLAYERS, unit.everyone)
        case "players":
            return Value(b.PLAYERS, unit.still_in)
        case "others":
            itself = b.only(scope.player(node, "`others`").expr)
            return Value(b.PLAYERS, b.binary("minus", unit.still_in, itself))
        case "nobody":
            return Value(b.PLAYERS, b.EMPTY)
        case "teams":
            return Value(types.many(b.TEAM), b.set_of(range(scope.model.teams)))
        case "deck":
            return Value(b.CARDS, unit.all_cards)
        case "none":
            return Value(types.NO_TYPE, b.NOTHING, nullable=True)
        case "true" | "false":
            return Value(b.FLAG, Const(int(node.text == "true")))
        case name if name in OF_A_PLAYER:
            player = scope.player(node, f"`{name}`")
            return members.member(scope, replace(node, text="player"), player, node)
    return races.name(scope, node)


def _word(word: Word) -> Value:
    return Value(Type("word", words=word.vocabulary), Const(word.number))


def quoted(scope: Scope, node: nodes.Quoted) -> Value:
    """A card's name or another value, which need not be a single word."""
    if word := scope.model.word(node.text):
        return _word(word)
    hint = suggest(str(node), (f'"{word}"' for word in chain(*scope.model.words.values())))
    raise refuse(node.place, "unknown-name", f"No card or value is called `{node.text}`.", hint)


def call(scope: Scope, node: nodes.Call) -> Value:
    name, arguments = node.name, node.arguments
    definitions = scope.model.document["define"]
    if name.text not in definitions:
        hint = suggest(name.text, (entry.name for entry in definitions if entry.parameters))
        raise refuse(name.place, "unknown-name", f"There is no definition `{name.text}`.", hint)
    return _definition(scope, node, name.text, arguments)


def check_known(
    name: str, place: Place, noun: str, known: Collection[str], code: str = "unknown-name"
) -> None:
    if name not in known:
        raise refuse(place, code, f"No {noun} is called `{name}`.", suggest(name, known))


def check_arguments(node: Node, entry: Entry, wanted: Sequence[str], given: int) -> None:
    if given != len(wanted):
        form = f"{entry.name}({', '.join(wanted)})" if wanted else entry.name
        message = f"`{entry.name}` takes {len(wanted)} in brackets, and here it has {given}."
        raise refuse(node.place, "wrong-arguments", message, f"Write it as `{form}`.")


def _definition(
    scope: Scope, node: Expression, name: str, arguments: Sequence[Expression]
) -> Value:
    entry = scope.model.document["define"][name]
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
    signature = Signature(tuple(value.type for value in given.values()), result.type)
    scope.unit.found.signatures.setdefault(name, {})[signature] = None
    return result
