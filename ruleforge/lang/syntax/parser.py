"""Rule text to trees: lark for each line, and indentation for blocks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from lark import Token, Tree, UnexpectedInput

from ruleforge.lang.syntax.errors import no_arrow, slips
from ruleforge.lang.syntax.parser_cache import grammar
from ruleforge.lang.syntax.tree import Node
from ruleforge.spec import limits
from ruleforge.spec.nearest import did_you_mean, nearest
from ruleforge.spec.nodes import Text
from ruleforge.spec.problems import Problem, SpecError, has_enough, refuse

_HEADERS = {"if", "else_if", "else", "for_each", "repeat_times", "repeat_until"}
_SIGNS = re.compile(r'"[^"\n]*"|#[^\n]*|->|[→()\n]')
_SHORT = 200
_BLANK = re.compile(r"\s*(#[^\n]*)?$")


def parse(text: Text, start: str, begin: int = 0, end: int | None = None) -> Node:
    """Parses a stretch of the text as one of the grammar's starting rules."""
    source = text.value[begin:end]
    if len(source) > limits.RULE_LENGTH:
        message = f"This rule is longer than {limits.RULE_LENGTH:,} characters."
        raise refuse(text.place_of(begin), "rule-too-long", message, "Split it into definitions.")
    try:
        tree = (_kept_tree if len(source) < _SHORT else _tree)(source, start)
    except UnexpectedInput as error:
        raise SpecError(slips(error, text, begin, source, start)) from None
    return _node(tree, text, begin, 0)


def _tree(source: str, start: str) -> Tree[Token]:
    return grammar().parse(source, start=start)


# An editor, a fix or a merged file has the same lines read again and again.
_kept_tree = lru_cache(maxsize=4096)(_tree)


def _node(tree: Tree[Token], text: Text, begin: int, depth: int) -> Node:
    if depth > limits.RULE_DEPTH:
        message = f"This rule is nested more than {limits.RULE_DEPTH} deep."
        raise refuse(text.place_of(begin), "rule-too-deep", message, "Split it into definitions.")
    kind, place = str(tree.data), None
    pieces: list[str | Node] = []
    for child in tree.children:
        if isinstance(child, Token):
            at = begin + (child.start_pos or 0)
            if kind == "string":
                return parse_template(text, at + 1, at + len(child) - 1)
            place = place or text.place_of(at)
            pieces.append(" ".join(child.split()))
        else:
            part = _node(child, text, begin, depth + 1)
            place = place or part.place
            pieces.extend(part.pieces if part.kind.startswith("opt_") else [part])
    return Node(kind if pieces else "absent", place or text.place_of(begin), tuple(pieces))


def parse_template(text: Text, begin: int = 0, end: int | None = None) -> Node:
    """A sentence with values in braces."""
    parts = []
    for found in re.finditer(r"\{[^{}]*\}|[^{}]+|.", text.value[begin:end]):
        start, place = begin + found.start(), text.place_of(begin + found.start())
        if found[0] in "{}":
            hint = "Write a value between braces, as in `{player}`."
            raise refuse(place, "syntax", "This brace has no partner.", hint)
        if found[0].startswith("{"):
            parts.append(parse(text, "expression", start + 1, begin + found.end() - 1))
        else:
            parts.append(Node("literal", place, (found[0],)))
    return Node("template", text.place_of(begin), tuple(parts))


@dataclass
class _Line:
    indent: int
    node: Node


def _stretches(value: str, begin: int) -> Iterator[tuple[int, int]]:
    """Where each line starts and ends. An open bracket joins lines."""
    depth = 0
    for sign in _SIGNS.finditer(value, begin):
        depth += (sign[0] == "(") - (sign[0] == ")")
        if sign[0] == "\n" and depth <= 0:
            yield begin, sign.start()
            begin, depth = sign.end(), 0
    yield begin, len(value)


def parse_block(text: Text, problems: list[Problem], begin: int = 0) -> Node:
    """Statements. A line at fault is added to `problems`, and stands in the tree as broken."""
    lines = []
    for start, end in _stretches(text.value, begin):
        source = text.value[start:end]
        if not _BLANK.match(source):
            indent = len(source) - len(source.lstrip())
            try:
                node = parse(text, "line", start + indent, end)
            except SpecError as error:
                problems.extend(error.problems)
                node = Node("broken", text.place_of(start + indent), (source.strip(),))
                if has_enough(problems):
                    return node
            lines.append(_Line(-1 if start == begin > 0 else indent, node))
    if len(lines) > 1 and lines[0].indent < 0 and lines[0].node.kind not in _HEADERS:
        lines[0].indent = lines[1].indent  # it follows a trigger's arrow
    lines.reverse()
    return Node("block", text.place_of(begin), tuple(_nest(lines, -2, problems, 0)))


def _nest(lines: list[_Line], outer: int, problems: list[Problem], depth: int) -> list[Node]:
    """Takes the lines that are indented further than `outer` from the end of the list."""
    found: list[Node] = []
    indent = lines[-1].indent if lines else 0
    if depth > limits.RULE_DEPTH:
        message = f"These blocks are nested more than {limits.RULE_DEPTH} deep."
        raise refuse(lines[-1].node.place, "rule-too-deep", message, "Move some into a routine.")
    while lines and lines[-1].indent > outer:
        line = lines.pop()
        node, fault = line.node, ""
        if line.indent != indent:
            fault, indent = "This line is not indented like the line above it.", line.indent
        heads = bool(lines) and lines[-1].indent > line.indent
        if heads and _is_like_else(str(node)):
            message = f"`{node}` does not fit here."
            meant = did_you_mean(str(node), "else")
            problems.append(Problem(node.place, "syntax", message).advised(meant))
            node = Node("broken", node.place)
        if node.kind in _HEADERS or node.kind == "broken":
            body = _nest(lines, line.indent, problems, depth + 1)
            if not body and node.kind != "broken":
                fault = "This line needs indented statements under it."
            if node.kind != "broken":
                block = Node("block", node.place, tuple(body))
                node = replace(node, pieces=(*node.pieces, block))
        after = found[-1].kind if found else ""
        if node.kind in ("else", "else_if") and after not in ("if", "else_if"):
            fault = "" if after == "broken" else "This `else` does not line up under an `if`."
            node = Node("broken", node.place)
        if fault:
            hint = "Only lines under `if`, `else`, `for each` and `repeat` are indented."
            problems.append(Problem(node.place, "indentation", fault, hint))
        found.extend(node.parts if node.kind == "statements" else [node])
    return found


def _is_like_else(word: str) -> bool:
    return word == "otherwise" or nearest(word, ["else"]) is not None


def parse_trigger(text: Text, problems: list[Problem]) -> Node:
    arrow = next((sign for sign in _SIGNS.finditer(text.value) if sign[0] in ("->", "→")), None)
    if arrow is None:
        raise SpecError([no_arrow(text)])
    effect = parse_block(text, problems, arrow.end())
    if not effect.parts:
        raise refuse(text.place_of(arrow.start()), "syntax", "Nothing follows this arrow.")
    cause = parse(text, "cause", 0, arrow.start())
    return Node("trigger", cause.place, (cause, "->", effect))
