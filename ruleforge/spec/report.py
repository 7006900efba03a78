"""Problems as people and programs read them, and a stranger's text made safe for a terminal."""

import re

from ruleforge.spec.problems import Problem

UNSAFE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028\u2029"  # controls and line breaks
    r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"  # marks that reorder text
    r"\u200b\u2060\ufeff"  # spaces with no width
    r"\ud800-\udfff\ufffe\uffff]"  # not characters at all
)
_LINE_END = re.compile(r"\r\n|\r|\n")
_WINDOW = 100  # cells of a long line that are shown
_LEAD = 60  # how many of them may come before the marker
_LONGEST_SENTENCE = 1000


def printable(text: str) -> str:
    """`text` on one line, with whatever could steer a terminal spelt out, as in `\\x1b`."""
    return UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode("ascii"), text)


def render(problem: Problem, source: str | None) -> str:
    """The problem in full. `source` is the text of its file, if that could be read."""
    where = str(problem.place) if problem.line > 0 else problem.file
    first, *rest = _sentences(problem.message) or [""]
    heading = f"{problem.severity}[{problem.code}]: {first}"
    lines = [f"{printable(where)}: {heading}" if where else heading]
    if source is not None:
        lines += _excerpt(source, problem)
    lines += [f"  {line}" for line in rest + _sentences(problem.hint)]
    return "\n".join(lines)


def as_json(problem: Problem) -> dict[str, object]:
    """One entry of `validate --json`. The message ends with the hint, if there is one."""
    return {
        "file": problem.file,
        "line": problem.line,
        "column": problem.column,
        "end_line": problem.end_line,
        "end_column": problem.end_column,
        "severity": problem.severity,
        "code": problem.code,
        "message": "\n".join(_sentences(f"{problem.message} {problem.hint}".strip())),
        "suggestions": list(problem.suggestions),
        "fix": problem.fix,
    }


def _sentences(text: str) -> list[str]:
    """The safe lines of a message. One that quotes a huge name loses its middle."""
    half = _LONGEST_SENTENCE // 2
    return [
        printable(line if len(line) <= _LONGEST_SENTENCE else f"{line[:half]}...{line[-half:]}")
        for line in (text.split("\n") if text else ())
    ]


def _excerpt(source: str, problem: Problem) -> list[str]:
    from rich.cells import chop_cells  # a sound file does not wait for it

    line, column = problem.line, problem.column
    lines = _LINE_END.split(source.removeprefix("\ufeff"))
    if not 1 <= line <= len(lines) or not lines[line - 1]:
        return []
    text = lines[line - 1]
    at = min(max(column - 1, 0), len(text))
    before, after = _shown(text[:at]), _shown(text[at:])
    if width_of(before) > _LEAD and width_of(before + after) > _WINDOW:
        before = "..." + chop_cells(before[::-1], _LEAD)[0][::-1]
    room = _WINDOW - width_of(before)
    if width_of(after) > room:
        after = chop_cells(after, room)[0] + "..."
    word = re.match(r"\w+", after)
    width = width_of(word[0] if word else after[:1])
    if problem.suggestions:  # they stand for just this much
        end = problem.end_column - 1 if problem.end_line == line else len(text)
        width = min(width_of(_shown(text[at:end])), width_of(after)) or width
    marker = " " * width_of(before) + "^" * max(width, 1)
    number = f"{line:>4}"
    return [f"{number} | {before}{after}".rstrip(), f"{' ' * len(number)} | {marker}"]


def _shown(text: str) -> str:
    return printable(text.replace("\t", "    "))


def width_of(text: str) -> int:
    """How many cells of a terminal `text` fills."""
    from rich.cells import cell_len  # a sound file does not wait for it

    return cell_len(text)
