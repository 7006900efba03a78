"""Reads a file into text, lists and tables that remember where they were written."""

import re

import yaml

from ruleforge.spec import limits
from ruleforge.spec.buffer import Buffer
from ruleforge.spec.decoding import too_big, with_plain_line_ends
from ruleforge.spec.nodes import Items, Yaml, YamlTable
from ruleforge.spec.problems import Place, Problem, SpecError
from ruleforge.spec.scanner import Scanner
from ruleforge.spec.tree import TreeBuilder
from ruleforge.spec.yaml_errors import explain

_SECTION = re.compile(r"^\w+:|\Z", re.MULTILINE)
_WITHIN_ONE_VALUE = ("stray-colon", "needs-quotes", "exclamation-mark", "yaml-tag", "bad-escape")


def read_yaml(text: str, file: str, room: int = 1) -> tuple[YamlTable, list[Problem]]:
    """The file's table and its warnings. Raises SpecError with every fault that can be found.

    Values hold plain spaces and straight quotes, and no control character but `\\n`. The text
    may be `room` times as large as a file.
    """
    if len(text) > limits.FILE_BYTES * room:
        raise too_big(Place(file, 1, 1))
    buffer = Buffer(with_plain_line_ends(text.removeprefix("\ufeff")), file)
    problems = buffer.clean()
    # With tabs or stray characters, the layout that the author saw cannot be known.
    root = None if problems else _parse(buffer, problems, room)
    if not any(problem.severity == "error" for problem in problems):
        if isinstance(root, YamlTable):
            return root, problems
        problems.append(_not_a_table(root, file))
    ordered = sorted(dict.fromkeys(problems), key=lambda p: (p.severity, p.place))
    raise SpecError(sorted(ordered[: limits.PROBLEMS], key=lambda problem: problem.place))


def _parse(buffer: Buffer, problems: list[Problem], room: int) -> Yaml | None:
    """The parser stops at a fault, so each is blanked out and the rest is read again."""
    anchors = "&" in buffer.text  # Blanking one out would make a fault of each use of it.
    attempts = 1 if anchors and "*" in buffer.text else limits.FILE_BYTES // (len(buffer.text) or 1)
    for _ in range(max(min(attempts, limits.PROBLEMS), 1)):
        scanner = Scanner(buffer)
        builder = TreeBuilder(scanner, room)
        try:
            root = builder.document()
        except yaml.MarkedYAMLError as error:
            fault = explain(error, scanner)
        else:
            problems += builder.problems
            return root
        # Whatever else was found on the fault's line came of misreading it.
        problems += [problem for problem in builder.problems if problem.line < fault.line]
        problems.append(fault)
        if not _blank_out(fault, buffer):
            break
    return None


def _blank_out(fault: Problem, buffer: Buffer) -> bool:
    """Wipes the value or else the section at fault. False if reading on could mislead."""
    before = buffer.text
    at = buffer.index(fault.place)
    key, start = buffer.entry(at)
    if fault.code in _WITHIN_ONE_VALUE and key and start <= at:
        buffer.blank(start, buffer.entry_end(at))
    else:
        sections = [found.start() for found in _SECTION.finditer(before)]
        start = max((index for index in sections if index <= at), default=0)
        buffer.blank(start, min((index for index in sections if index > at), default=start))
    return buffer.text != before and not before.lstrip().startswith(("{", "["))


def _not_a_table(root: Yaml | None, file: str) -> Problem:
    hint = "A game file starts with the line `ruleforge: 1`, with a space after the colon."
    if root is None:
        return Problem(Place(file, 1, 1), "empty-file", "The file is empty.", hint)
    kind = "a list" if isinstance(root, Items) else "only text"
    message = f"The file holds {kind}, where there should be `key: value` lines."
    return Problem(root.place, "not-a-game", message, hint)
