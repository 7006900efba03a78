"""Rule text to trees: lark for each line, and indentation for blocks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import takewhile
from typing import Any, cast

from lark import Token, Tree, UnexpectedInput

from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.errors import no_arrow, slips
from ruleforge.lang.syntax.parser_cache import grammar
from ruleforge.lang.syntax.tree import Node
from ruleforge.spec import limits
from ruleforge.spec.nearest import did_you_mean, nearest
from ruleforge.spec.nodes import Text
from ruleforge.spec.problems import Problem, SpecError, has_enough, refuse

_SIGNS = re.compile(r'"[^"\n]*"|#[^\n]*|->|[→()\n]')
_SHORT = 200
_BLANK = re.compile(r"\s*(#[^\n]*)?$")


def parse_expression(text: Text, begin: int = 0, end: int | None = None) -> nodes.Expression:
    return cast(nodes.Expression, parse(text, "expression", begin, end))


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
    found = _built(tree, text, begin, 0)
    return nodes.Block(found[0].place, found) if isinstance(found, tuple) else cast(Node, found)


def _tree(source: str, start: str) -> Tree[Token]:
    return grammar().parse(source, start=start)


# An editor, a fix or a merged file has the same lines read again and again.
_kept_tree = lru_cache(maxsize=4096)(_tree)


@cache
def _class_for(rule: str) -> Any:
    return getattr(nodes, rule.title().replace("_", ""))


def _built(tree: Tree[Token], text: Text, begin: int, depth: int) -> Any:
    """What a rule of the grammar stands for, by the conventions at the top of that file."""
    if depth > limits.RULE_DEPTH:
        message = f"This rule is nested more than {limits.RULE_DEPTH} deep."
        raise refuse(text.place_of(begin), "rule-too-deep", message, "Split it into definitions.")
    rule, children = str(tree.data), tree.children
    prefix = rule.partition("_")[0]
    depth += prefix not in ("opt", "list")
    values = [_built(it, text, begin, depth) for it in children if isinstance(it, Tree)]
    match prefix:
        case "opt":
            return values[0] if values else None
        case "flag":
            return bool(children)
        case "list":
            return tuple(values)
        case "word":
            return str(children[0])
    first = children[0]
    if isinstance(first, Token):
        at = begin + (first.start_pos or 0)
        if rule == "string":
            return parse_template(text, at + 1, at + len(first) - 1)
        place = text.place_of(at)
        if rule == "name":  # by far the commonest
            return nodes.Name(place, str(first))
    else:
        place = (values[0][0] if isinstance(values[0], tuple) else values[0]).place
    kind = _class_for(rule)
    if issubclass(kind, nodes.Heading):
        values.append(nodes.Block(place))
    if len(values) < len(kind.field_names):
        start = next(n for n, it in enumerate(children) if isinstance(it, Token))
        keywords = takewhile(lambda it: isinstance(it, Token), children[start:])
        values.insert(start, " ".join(word for it in keywords for word in str(it).split()))
    return kind(place, *values)


def parse_template(text: Text, begin: int = 0, end: int | None = None) -> nodes.Template:
    """A sentence with values in braces."""
    parts: list[nodes.Words | nodes.Expression] = []
    for found in re.finditer(r"\{[^{}]*\}|[^{}]+|.", text.value[begin:end]):
        start, place = begin + found.start(), text.place_of(begin + found.start())
        if found[0] in "{}":
            hint = "Write a value between braces, as in `{player}`."
            raise refuse(place, "syntax", "This brace has no partner.", hint)
        if found[0].startswith("{"):
            parts.append(parse_expression(text, start + 1, begin + found.end() - 1))
        else:
            parts.append(nodes.Words(place, found[0]))
    return nodes.Template(text.place_of(begin), tuple(parts))


@dataclass
class _Line:
    indent: int
    node: Node  # a heading, a block of the line's statements, or broken


def _stretches(value: str, begin: int) -> Iterator[tuple[int, int]]:
    """Where each line starts and ends. An open bracket joins lines."""
    depth = 0
    for sign in _SIGNS.finditer(value, begin):
        depth += (sign[0] == "(") - (sign[0] == ")")
        if sign[0] == "\n" and depth <= 0:
            yield begin, sign.start()
            begin, depth = sign.end(), 0
    yield begin, len(value)


def parse_block(text: Text, problems: list[Problem], begin: int = 0) -> nodes.Block:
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
                node = nodes.Broken(text.place_of(start + indent), source.strip())
                if has_enough(problems):
                    return nodes.Block(node.place, (node,))
            lines.append(_Line(-1 if start == begin > 0 else indent, node))
    if len(lines) > 1 and lines[0].indent < 0 and not isinstance(lines[0].node, nodes.Heading):
        lines[0].indent = lines[1].indent  # it follows a trigger's arrow
    lines.reverse()
    return nodes.Block(text.place_of(begin), _nest(lines, -2, problems, 0))


def _nest(
    lines: list[_Line], outer: int, problems: list[Problem], depth: int
) -> tuple[nodes.Statement, ...]:
    """Takes the lines that are indented further than `outer` from the end of the list."""
    found: list[nodes.Statement] = []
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
        if heads and not isinstance(node, nodes.Heading) and _is_like_else(str(node)):
            message = f"`{node}` does not fit here."
            meant = did_you_mean(str(node), "else")
            problems.append(Problem(node.place, "syntax", message).advised(meant))
            node = nodes.Broken(node.place)
        if isinstance(node, nodes.Heading | nodes.Broken):
            body = nodes.Block(node.place, _nest(lines, line.indent, problems, depth + 1))
            if isinstance(node, nodes.Heading):
                node = replace(cast(Any, node), body=body)
                if not body.statements:
                    fault = "This line needs indented statements under it."
        if isinstance(node, nodes.Branch):
            last = found[-1] if found else None
            if node.keyword == "if":
                found.append(nodes.If(node.place, (node,)))
            elif isinstance(last, nodes.If) and last.branches[-1].condition:
                found[-1] = replace(last, branches=(*last.branches, node))
            else:
                reported = isinstance(last, nodes.Broken)
                fault = "" if reported else "This `else` does not line up under an `if`."
                found.append(nodes.Broken(node.place))
        else:
            found += node.statements if type(node) is nodes.Block else [cast(nodes.Statement, node)]
        if fault:
            hint = "Only lines under `if`, `else`, `for each` and `repeat` are indented."
            problems.append(Problem(node.place, "indentation", fault, hint))
    return tuple(found)


def _is_like_else(word: str) -> bool:
    return word == "otherwise" or nearest(word, ["else"]) is not None


def parse_trigger(text: Text, problems: list[Problem]) -> nodes.Trigger:
    arrow = next((sign for sign in _SIGNS.finditer(text.value) if sign[0] in ("->", "→")), None)
    if arrow is None:
        raise SpecError([no_arrow(text)])
    effect = parse_block(text, problems, arrow.end())
    if not effect.statements:
        raise refuse(text.place_of(arrow.start()), "syntax", "Nothing follows this arrow.")
    cause = cast(nodes.Cause, parse(text, "cause", 0, arrow.start()))
    return nodes.Trigger(cause.place, cause, effect)
