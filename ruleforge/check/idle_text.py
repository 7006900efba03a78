"""Statements that are sound, and read as if they did something that they do not do."""

from collections.abc import Iterator, Set
from itertools import pairwise

from ruleforge.lang.fixes.blanks import NEIGHBOURS, names_in
from ruleforge.lang.fixes.pitfalls import idle, pitfalls
from ruleforge.lang.model.model import Model
from ruleforge.lang.model.names import STOCK
from ruleforge.lang.model.roles import Roles
from ruleforge.lang.rules.document import SECTIONS, Entry
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.alternatives import unbracketed
from ruleforge.lang.syntax.nodes import Expression, name_of
from ruleforge.lang.syntax.tree import Node
from ruleforge.spec.problems import Place, Problem, warning

_ALL_ROUND = ("players", "everyone", "others")


def idle_statements(model: Model, own: Set[str]) -> Iterator[Problem]:
    """Those that the `own` files have written, or have put together with `usual`."""
    yield from (problem for problem in pitfalls(model) if problem.file in own)
    for section in SECTIONS:
        for entry in model.document[section]:
            if not (places := own_places(entry, own)):
                continue
            for node in entry.nodes():
                if isinstance(node, nodes.Block):
                    yield from _repeated(node, places[-1], own, model.document["define"])
                elif node.place.file not in own:
                    continue
                elif isinstance(node, nodes.ForEach):
                    yield from _passed_on(node, model.roles)
                elif why := idle(node, model):
                    message = f"`{node}` has no effect in this game."
                    yield warning(node.place, "no-effect", message, why)
            if section in ("triggers", "actions") and not model.roles.has_stock:
                yield from _from_no_stock(entry, own, model.roles)


def own_places(entry: Entry, own: Set[str]) -> list[Place]:
    """Where these files add or change the entry, or a part of it."""
    places = [at for at in (entry.place, *entry.changes) if at.file in own]
    return places + [at for inner in entry for at in own_places(inner, own)]


def _repeated(
    block: nodes.Block, changed_at: Place, own: Set[str], definitions: Entry
) -> Iterator[Problem]:
    for first, second in pairwise(_flat(block)):
        if (why := _once_is_enough(first, definitions)) and str(first) == str(second):
            place = second.place if first != second and second.place.file in own else changed_at
            message = f"This change has no effect: it does `{second}` twice in a row."
            yield warning(place, "no-effect", message, why)


def _flat(block: nodes.Block) -> Iterator[Node]:
    """What only tells of play does not come between two statements."""
    for statement in block.statements:
        if isinstance(statement, nodes.Block):
            yield from _flat(statement)
        elif not isinstance(statement, nodes.Say):
            yield statement


def _once_is_enough(statement: Node, definitions: Entry) -> str:
    """Why it is no use to run it again at once; nothing if it may be."""
    match statement:
        case nodes.Skip():
            return "Skips do not add up. For the player after that one, write `skip next.next`."
        case nodes.GoAgain():
            return "A turn is given again only once."
        case nodes.Reverse():
            return "The second undoes the first."
        case nodes.Move(cards=nodes.Name(text=cards)) if cards not in definitions:
            return "The first has moved those cards already."
        case nodes.Set(target=target, value=value):
            if names_in(value).isdisjoint({*names_in(target), *definitions.entries}):
                return "The first has set it already."
    return ""


def _passed_on(loop: nodes.ForEach, roles: Roles) -> Iterator[Problem]:
    """One player at a time hands something on, and so hands on what they have just been given."""
    if name_of(loop.source) not in _ALL_ROUND:
        return
    giver = loop.name.text
    for statement in roles.phrases(Entry("", loop.place, loop.body)):
        match statement:
            # What comes in at the bottom is not the next to leave from the top.
            case (
                nodes.Move(cards=given, target=taken)
                | nodes.MoveFrom(source=given, way="to", target=taken)
                | nodes.Swap(left=given, right=taken)
                | nodes.Set(value=given, target=taken)
            ):
                given, taken = unbracketed(given), unbracketed(taken)
            case _:
                continue
        if (
            not isinstance(taken, nodes.Member)
            or (way := _of(giver, taken.owner)) not in NEIGHBOURS
        ):
            continue
        what = taken.name.text
        if any(_of(giver, node) == what for node in _heads(given)):
            place = statement.place if statement.place.file == loop.place.file else loop.place
            message = f"Players do this one at a time, so each passes on the `{what}` "
            message += "that they have just been given."
            hint = "Work out the new values in another variable first."
            if roles.zone_of(taken):
                hint = f"To pass them all at once, write `pass each {what} to {way}`."
                whole = _of(giver, given) == what and not isinstance(statement, nodes.MoveFrom)
                hint = hint if whole else "Move the cards to a zone of their own first."
            yield warning(place, "passed-on", message, hint)


def _of(giver: str, node: Expression) -> str:
    """What of the giver's this is: `left`, for `giver.left` or `left of giver`."""
    match unbracketed(node):
        case nodes.Member(owner=owner, name=what) | nodes.Of(left=what, right=owner):
            return name_of(what) if name_of(owner) == giver else ""
        case nodes.Name(text=text) if giver == "player":
            return text
    return ""


def _heads(node: Expression) -> Iterator[Expression]:
    """A phrase and what it is taken from: `hand` in `hand with hearts` or in `top 2 of hand`."""
    yield node
    match node:
        case nodes.Member(name=nodes.Name(text="bottom")):
            return
        case (
            nodes.Member(owner=whole) | nodes.TopOf(zone=whole) | nodes.FirstOf(whole=whole)
            | nodes.At(whole=whole) | nodes.With(whole=whole) | nodes.Where(whole=whole)
            | nodes.WithBest(whole=whole) | nodes.As(whole=whole) | nodes.Brackets(inner=whole)
            | nodes.Plus(left=whole) | nodes.Arithmetic(left=whole) | nodes.Negative(number=whole)
        ):  # fmt: skip
            yield from _heads(whole)


def _from_no_stock(entry: Entry, own: Set[str], roles: Roles) -> Iterator[Problem]:
    for transfer in roles.transfers(entry):
        statement = transfer.statement
        taking = isinstance(statement, nodes.Draws | nodes.MoveFrom) and transfer.source == STOCK
        if taking and statement.place.file in own:
            message = "This has no effect: every card is dealt, so the stock is empty."
            hint = "Take the cards from somewhere else, or deal fewer."
            yield warning(statement.place, "no-effect", message, hint)
