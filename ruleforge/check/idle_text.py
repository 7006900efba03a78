"""Statements that are sound, and read as if they did something that they do not do."""

from collections.abc import Iterator, Set
from itertools import pairwise

from ruleforge.lang.analysis.calls import calls_without_a_race
from ruleforge.lang.analysis.roles import Roles
from ruleforge.lang.fixes.pitfalls import pitfalls
from ruleforge.lang.lower.unit import Unit
from ruleforge.lang.model.names import STOCK
from ruleforge.lang.rules.document import SECTIONS, Entry
from ruleforge.lang.syntax.alternatives import unbracketed
from ruleforge.lang.syntax.nodes import ForEach
from ruleforge.lang.syntax.tree import Node
from ruleforge.spec.problems import Place, Problem, warning

_NEIGHBOURS = ("left", "right", "next", "previous")
_ALL_ROUND = ("players", "everyone", "others")
_TURNS = {"take_turns", "take_one_turn_each", "takes_a_turn"}
# The statements about turns, and the ways of taking turns on which each has a bearing.
_STEERING = {"skip": _TURNS, "go_again": _TURNS, "end_turn": _TURNS, "give_turn": {"take_turns"}}
_ONCE_IS_ENOUGH = {
    "skip": "Skips do not add up. For the player after that one, write `skip next.next`.",
    "go_again": "A turn is given again only once.",
    "reverse": "The second undoes the first.",
    "move": "The first has moved those cards already.",
    "set": "The first has set it already.",
}


def idle_statements(unit: Unit, own: Set[str]) -> Iterator[Problem]:
    """Those that the `own` files have written, or have put together with `usual`."""
    roles = Roles(unit)
    yield from (p for p in calls_without_a_race(unit.document) if p.file in own)
    yield from (p for p in pitfalls(unit) if p.file in own)
    for section in SECTIONS:
        for entry in unit.document[section]:
            if not (places := own_places(entry, own)):
                continue
            for node in entry.nodes():
                if node.kind == "block":
                    yield from _repeated(node, places[-1], own, unit)
                elif node.place.file in own:
                    yield from _passed_on(node, roles)
                    yield from _without_turns(node, unit)
                    yield from _without_direction(node, roles)
            if section in ("triggers", "actions"):
                yield from _from_no_stock(entry, own, roles)


def own_places(entry: Entry, own: Set[str]) -> list[Place]:
    """Where these files add or change the entry, or a part of it."""
    places = [at for at in (entry.place, *entry.changes) if at.file in own]
    return places + [at for inner in entry for at in own_places(inner, own)]


def _repeated(block: Node, changed_at: Place, own: Set[str], unit: Unit) -> Iterator[Problem]:
    for first, second in pairwise(_flat(block)):
        if second.kind in _ONCE_IS_ENOUGH and str(first) == str(second) and _is_steady(first, unit):
            place = second.place if first != second and second.place.file in own else changed_at
            message = f"This change has no effect: it does `{second}` twice in a row."
            yield warning(place, "no-effect", message, _ONCE_IS_ENOUGH[second.kind])


def _flat(block: Node) -> Iterator[Node]:
    for statement in block.parts:
        yield from _flat(statement) if statement.kind in ("block", "statements") else [statement]


def _is_steady(statement: Node, unit: Unit) -> bool:
    """Whether to run it cannot change what it would do the next time."""
    if statement.kind == "move":
        cards = statement.parts[0]
        return cards.kind == "name" and cards.word not in unit.document["define"]
    if statement.kind == "set":
        read = {node.word for node in statement.parts[1].walk()}
        changed = {node.word for node in statement.parts[0].walk()} - {""}
        return read.isdisjoint({*changed, *unit.document["define"].entries})
    return True


def _passed_on(loop: Node, roles: Roles) -> Iterator[Problem]:
    """One player at a time hands something on, and so hands on what they have just been given."""
    if loop.kind != "for_each":
        return
    name, source, body = loop.parts
    if (source.parts[0] if source.kind == "round_from" else source).word not in _ALL_ROUND:
        return
    for statement in roles.nodes(Entry("", loop.place, body)):
        parts = statement.parts
        if statement.kind == "move_from" and parts[2].kind == "underneath":
            continue  # what comes in at the bottom is not the next to leave from the top
        ends = {"move": (0, 2), "move_from": (1, 3), "swap": (0, 1), "set": (1, 0)}
        if statement.kind not in ends:
            continue
        given, taken = (unbracketed(parts[at]) for at in ends[statement.kind])
        if taken.kind != "member" or not (way := _way(taken.parts[0], name.word)):
            continue
        what = taken.parts[1].word
        mine = {f"{name.word}.{what}", *[what] * (name.word == "player")}
        if any(str(node) in mine for node in _heads(given)):
            place = statement.place if statement.place.file == loop.place.file else loop.place
            message = f"Players do this one at a time, so each passes on the `{what}` "
            message += "that they have just been given."
            hint = "Work out the new values in another variable first."
            if what in roles.unit.zones:
                hint = f"To pass them all at once, write `pass each {what} to {way}`."
                whole = str(given) in mine and statement.kind != "move_from"
                hint = hint if whole else "Move the cards to a zone of their own first."
            yield warning(place, "passed-on", message, hint)


def _way(whose: Node, giver: str) -> str:
    """Which neighbour of the giver this is, if it is one."""
    text = str(unbracketed(whose))
    forms = ("{way}", "{giver}.{way}", "{way} of {giver}")[giver != "player" :]
    ways = (w for w in _NEIGHBOURS if text in (form.format(way=w, giver=giver) for form in forms))
    return next(ways, "")


def _heads(node: Node) -> Iterator[Node]:
    """A phrase and what it is taken from: `hand` in `hand with hearts` or in `top 2 of hand`."""
    yield node
    if node.parts and str(node).rpartition(".")[2] != "bottom":
        yield from _heads(node.parts[-1 if node.kind in ("top_of", "first_of") else 0])


def _without_turns(node: Node, unit: Unit) -> Iterator[Problem]:
    if node.kind in _STEERING and unit.kinds.isdisjoint(_STEERING[node.kind]):
        message = f"`{node}` has no effect in this game."
        hint = "Its players take no turns."
        if not unit.kinds.isdisjoint(_TURNS):
            hint = "It steers `take turns`, and this game says in other ways whose turn it is."
        yield warning(node.place, "no-effect", message, hint)


def _without_direction(node: Node, roles: Roles) -> Iterator[Problem]:
    if node.kind != "reverse" or (roles.unit.kinds & _TURNS and not roles.turns_are_given()):
        return
    words = {part.word or part.kind for part in roles.document.nodes()}
    goes_round = any(loop.start for loop in roles.document.find(ForEach))
    if words.isdisjoint(("next", "previous")) and not goes_round:
        hint = "Nothing in its rules follows the direction of play."
        yield warning(node.place, "no-effect", f"`{node}` has no effect in this game.", hint)


def _from_no_stock(entry: Entry, own: Set[str], roles: Roles) -> Iterator[Problem]:
    if roles.has_stock or "refill" in roles.document["zones"][STOCK]:
        return
    in_play = (roles.document[section] for section in ("actions", "triggers"))
    if any(carry.target == STOCK for rules in in_play for carry in roles.carries(rules)):
        return
    for carry in roles.carries(entry):
        taking = carry.node.kind in ("draws", "move_from") and carry.source == STOCK
        if taking and carry.node.place.file in own:
            message = "This has no effect: every card is dealt, so the stock is empty."
            hint = "Take the cards from somewhere else, or deal fewer."
            yield warning(carry.node.place, "no-effect", message, hint)
