"""Putting trees together: a meaning's blanks are filled with other trees, and it is written out."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any, TypeVar, cast, get_args

from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.alternatives import unbracketed
from ruleforge.lang.syntax.nodes import Block, Cause, Expression, Name, name_of
from ruleforge.lang.syntax.parser import parse, parse_block, parse_trigger
from ruleforge.lang.syntax.tree import Node
from ruleforge.spec.nodes import Text
from ruleforge.spec.problems import Place, Problem, SpecError

N = TypeVar("N", bound=Node)
MADE = Place("everyday words", 1, 1)  # where a phrase stands that nobody typed
NEIGHBOURS = ("left", "right", "next", "previous")
_ATOMS = Name | nodes.Number | nodes.Quoted | nodes.Member | nodes.Call | nodes.Brackets


def name(text: str) -> Name:
    return Name(MADE, text)


def hole(text: str) -> Name:
    """A blank that only a phrase further out can fill. Nobody can type its name."""
    return name(f"<{text}>")


PLAYER = name("player")
WHO, IT, THEY, THEM, CHOSEN = map(hole, ("who", "it", "they", "them", "chosen"))


def parsed(text: str, start: str, place: Place = MADE) -> Node:
    """`start` is `trigger`, or a starting rule of the grammar."""
    source, problems = Text(text, place), list[Problem]()
    if start == "trigger":
        tree: Node = parse_trigger(source, problems)
    elif start == "line" and "\n" in text.strip():
        tree = parse_block(source, problems)
    else:
        tree = parse(source, start)
    if problems:
        raise SpecError(problems)
    return tree


def made(text: str, **parts: Node) -> Expression:
    """A value, with these parts put in."""
    return cast(Expression, filled(parsed(text, "expression"), parts))


def is_made(node: Node) -> bool:
    return node.place.file == MADE.file


def names_in(tree: Node) -> set[str]:
    return {node.text for node in tree.walk() if isinstance(node, Name)}


def rewritten(tree: N, change: Callable[[Node], Node]) -> N:
    """Each phrase is changed after those within it."""
    return cast(N, change(tree.map(lambda child: rewritten(child, change))))


def filled(tree: N, values: Mapping[str, Node]) -> N:
    """With each of these names replaced. Statements and causes are spliced in."""

    def fill(node: Node) -> Node:
        match node:
            case Name() if node.text in values:
                return enclosed(values[node.text])
            case nodes.Call() if not isinstance(values.get(node.name.text, node.name), Name):
                return enclosed(said_of(values[node.name.text], fill(node.arguments[0])))
            case nodes.Run() if name_of(node.name) in values:
                return fill(node.phrase)
            case nodes.OnlyIf():
                return only_if(block(fill(node.statement)), cast(Expression, fill(node.condition)))
            case Block():
                return block(*map(fill, node.statements))
            case Cause():
                return _joined([*map(fill, node.events)], node.condition and fill(node.condition))
            case nodes.OnNamed() if node.subject.text in values:
                return values[node.subject.text]
        return node.map(fill)

    return cast(N, fill(tree))


def enclosed(node: Node) -> Node:
    """In brackets, if it is a value that might come apart. `written` drops any that are idle."""
    loose = isinstance(node, get_args(Expression)) and not isinstance(node, _ATOMS)
    return nodes.Brackets(MADE, cast(Expression, node)) if loose else node


def block(*parts: Node) -> Block:
    lists = (part.statements if isinstance(part, Block) else (part,) for part in parts)
    return Block(MADE, tuple(cast(nodes.Statement, each) for some in lists for each in some))


def only_if(body: Block, condition: Expression) -> nodes.Statement:
    first, *rest = body.statements
    if rest or isinstance(first, nodes.OnlyIf | nodes.If | nodes.Heading):
        return nodes.If(MADE, (nodes.Branch(MADE, "if", condition, body),))
    return nodes.OnlyIf(MADE, first, condition)


def conjuncts(condition: Expression | None) -> list[Expression]:
    """The conditions that `and` joins."""
    node = condition and unbracketed(condition)
    if isinstance(node, nodes.And):
        return conjuncts(node.left) + conjuncts(node.right)
    return [node] if node else []


def all_of(tests: Iterable[Node | None]) -> Expression | None:
    found = None
    for test in (cast(Expression, enclosed(test)) for test in tests if test):
        found = nodes.And(MADE, found, test) if found else test
    return found


def _joined(parts: list[Node], condition: Node | None) -> Node:
    """Causes that have different conditions cannot be one, so they leave a hole."""
    causes = [p if isinstance(p, Cause) else Cause(MADE, (cast(nodes.Event, p),)) for p in parts]
    same = len({str(cause.condition) for cause in causes}) == 1
    events = tuple(event for cause in causes for event in cause.events)
    return Cause(MADE, events, all_of([causes[0].condition if same else hole("either"), condition]))


def is_group(node: Node) -> bool:
    inner = node.inner if isinstance(node, nodes.Brackets) else node
    return name_of(inner) in ("players", "others") or isinstance(inner, nodes.WithBest)


def said_of(phrase: Node, subject: Node) -> Node:
    """A deed with who does it, or a comparison with what is compared."""
    values = {WHO.text: subject, IT.text: subject}
    if name_of(subject) != PLAYER.text:
        values[THEY.text] = subject
    if not (is_group(subject) and isinstance(phrase, Block) and _is_done_singly(phrase)):
        return filled(phrase, values)
    relative = names_in(phrase) & {*NEIGHBOURS, CHOSEN.text}  # to each of them, or to `player`?
    if relative or any(isinstance(node, nodes.GiveTurn | nodes.Swap) for node in phrase.walk()):
        return filled(phrase, dict.fromkeys(values, hole("each")))
    body = filled(phrase, dict.fromkeys(values, other := hole("other")))
    return block(nodes.ForEach(MADE, other, cast(Expression, subject), None, body))


def _is_done_singly(deed: Block) -> bool:
    singly = nodes.Move | nodes.Picks | nodes.GiveTurn | nodes.Swap | nodes.Shuffle
    return any(
        isinstance(it, singly) or (isinstance(it, nodes.MoveFrom) and name_of(it.source) != "stock")
        for it in deed.statements
    )


def written(tree: Node, start: str) -> tuple[str, ...]:
    """Its lines as a person would write them. The parser says which brackets are needed."""
    meant = _shape(tree)
    for at in reversed(range(len(_brackets(tree)))):
        barer = _unwrapped(tree, _brackets(tree)[at])
        try:
            tree = barer if _shape(parsed(str(barer), start)) == meant else tree
        except SpecError:
            continue
    if not isinstance(tree, nodes.Trigger):
        return tuple(_lines(tree)) if isinstance(tree, Block) else (str(tree).strip(),)
    head, body = f"{tree.cause} ->", list(_lines(tree.effect))
    return (head, *(f"  {line}" for line in body)) if body[1:] else (" ".join([head, *body]),)


def _brackets(tree: Node) -> list[nodes.Brackets]:
    return [node for node in tree.walk() if isinstance(node, nodes.Brackets) and is_made(node)]


def _unwrapped(tree: Node, brackets: nodes.Brackets) -> Node:
    return brackets.inner if tree is brackets else tree.map(lambda it: _unwrapped(it, brackets))


def _shape(value: Any) -> Any:
    """What is left of a tree without places and brackets."""
    if isinstance(value, nodes.Brackets):
        return _shape(value.inner)
    if isinstance(value, nodes.And | nodes.Or):
        sides = map(_shape, (value.left, value.right))
        kind = type(value)
        return (kind, *(part for s in sides for part in (s[1:] if s[0] is kind else [s])))
    if isinstance(value, Node):
        return (type(value), *(_shape(getattr(value, field)) for field in value.field_names))
    return tuple(map(_shape, value)) if isinstance(value, tuple) else value


def _lines(body: Block) -> Iterator[str]:
    for nested, some in groupby(body.statements, lambda it: "\n" in str(it)):
        if not nested:
            yield "; ".join(map(str, some))
        for statement in some if nested else ():
            for heading in statement.branches if isinstance(statement, nodes.If) else [statement]:
                yield str(heading).partition("\n")[0]
                inner = (child for child in heading.children if isinstance(child, Block))
                yield from (f"  {line}" for child in inner for line in _lines(child))
