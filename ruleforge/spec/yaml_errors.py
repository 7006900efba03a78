"""What the author most likely did wrong, when the YAML parser gives up.

PyYAML's errors have no codes, so they are told apart by its wording.
"""

import re

import yaml

from ruleforge.english.lists import listed
from ruleforge.english.nouns import counted
from ruleforge.spec.buffer import Buffer
from ruleforge.spec.problems import Problem
from ruleforge.spec.scanner import Scanner

_CLOSERS = {"{": "}", "[": "]"}
_BLOCK_HEAD = re.compile(r"(?:if|else|for each|repeat)\b")
_LINE_UP = "Keys that belong together line up. Move this line, or the one above it."
_LONGEST_SAMPLE = 70


def explain(error: yaml.MarkedYAMLError, scanner: Scanner) -> Problem:
    buffer = scanner.lines
    said = f"{error.context}: {error.problem}"
    at = error.problem_mark.index if error.problem_mark else 0
    began = error.context_mark.index if error.context_mark else at
    if "could not find expected ':'" in said:
        at = began
    brackets = [
        start
        for start, end in scanner.spans.items()
        if buffer.text[start] in _CLOSERS and start < at and (end is None or at < end)
    ]
    if problem := _unclosed_bracket(brackets, at, buffer) or _text_after_close(at, scanner):
        return problem
    if error.problem == "tag":
        return _tag(at, buffer)
    if error.problem == "open quote":
        message = "This quote is never closed."
        hint = f"End the text with `{buffer.text[at]}`, and indent any further lines of it."
        return Problem(buffer.place(at), "unclosed-quote", message, hint)
    if error.problem == "closing bracket":
        return _stray_bracket(at, buffer)
    if "escape" in said:
        message = "Between double quotes, `\\` starts a code, and this is not one."
        hint = "Write `\\\\` for a backslash, or use single quotes. In a path, write `/`."
        return Problem(
            buffer.place(buffer.text.rfind("\\", 0, at + 1)), "bad-escape", message, hint
        )
    if "block scalar" in said:
        return _text_after_bar(began, buffer)
    if re.search("alias|anchor|directive", error.context or "") or "any token" in said:
        return needs_quotes(began, buffer)
    if brackets:
        return _inside_brackets(brackets[-1], at, buffer)
    if "could not find expected ':'" in said:
        return _missing_colon(at, buffer)
    if "mapping values" in said:
        return _colon(at, scanner)
    if buffer.opens_line(at) and buffer.rest(at)[:1] not in ",:":
        return _bad_indent(at, buffer)
    return needs_quotes(min(buffer.entry(at)[1], at), buffer)


def needs_quotes(start: int, buffer: Buffer) -> Problem:
    """For text whose first character means something else in YAML."""
    start = min(start, len(buffer.text.rstrip()) - 1)
    first = buffer.text[start]
    if buffer.opens_line(start) and buffer.rest(start).startswith("```"):
        message = "This line is Markdown's mark for a block of code, and no part of the game."
        return Problem(buffer.place(start), "code-fence", message, "Delete each line of backticks.")
    if first in "\"'":
        message = "This text starts with a quote, and goes on after the closing one."
    else:
        shown = "a backtick" if first == "`" else f"`{first}`"
        message = f"Text that starts with {shown} has to be in quotes."
    return Problem(buffer.place(start), "needs-quotes", message, quoting_hint(start, buffer))


def quoting_hint(index: int, buffer: Buffer) -> str:
    """How to write the value on this line so that all of it is text."""
    key, start = buffer.entry(index)
    value = buffer.rest(start)
    if not key or (start < index and value.startswith(("{", "["))):
        return "Put quotes round the whole text."
    if value.startswith("'") and value.endswith("'") and value.count("'") % 2:
        value = value[1:-1]
    quote = "'" if '"' in value or "\\" in value else '"'
    if (
        quote in value
        or len(value) > _LONGEST_SAMPLE
        or buffer.text[buffer.line_end(start) : buffer.entry_end(start)].strip()
    ):
        return f"Write `{key}: |`, and put the text on indented lines below it."
    return f"Write `{key}: {quote}{value}{quote}`."


def _unclosed_bracket(brackets: list[int], at: int, buffer: Buffer) -> Problem | None:
    """A bracket that is still open where its entry has ended."""
    for start in reversed(brackets):
        if at >= buffer.entry_end(start):
            opener = buffer.text[start]
            hint = f"Add `{_CLOSERS[opener]}` where it should end."
            if " #" in (rest := buffer.rest(start)) and _CLOSERS[opener] in rest.partition(" #")[2]:
                hint = "The `#` turns the rest of the line into a comment. Put its text in quotes."
            message = f"This `{opener}` is never closed."
            return Problem(buffer.place(start), "unclosed-bracket", message, hint)
    return None


def _text_after_close(at: int, scanner: Scanner) -> Problem | None:
    """A value such as `{player} wins`, which YAML takes to be over at the bracket or quote."""
    buffer = scanner.lines
    start = buffer.entry(at)[1]
    end = scanner.spans.get(start)
    if end is None or end > at:
        return None
    after = buffer.rest(end).lstrip()
    if after == ",":
        message = "No comma is needed between one line and the next."
        return Problem(
            buffer.place(buffer.text.index(",", end)), "stray-comma", message, "Delete it."
        )
    return None if after[:1] in "]}#" else needs_quotes(start, buffer)


def _tag(at: int, buffer: Buffer) -> Problem:
    rest = buffer.rest(at)
    if rest.startswith(("!!", "!<")):
        message = f"A game file cannot hold a YAML tag such as `{rest.split()[0]}`."
        return Problem(buffer.place(at), "yaml-tag", message, "Delete it: every value is text.")
    condition = re.split(r"[,}\]#]", rest[1:])[0].strip()
    hint = (
        f"Write `not {condition or '...'}`. If the `!` is part of some prose, put that in quotes."
    )
    return Problem(buffer.place(at), "exclamation-mark", "`!` does not mean `not` here.", hint)


def _stray_bracket(at: int, buffer: Buffer) -> Problem:
    message = f"This `{buffer.text[at]}` has no opening bracket."
    return Problem(buffer.place(at), "stray-bracket", message, "Delete it, or add the other one.")


def _text_after_bar(bar: int, buffer: Buffer) -> Problem:
    message = f"Nothing may follow `{buffer.text[bar]}` on its line."
    hint = "Start the text on the next line, indented; or put quotes round it."
    return Problem(buffer.place(bar), "text-after-bar", message, hint)


def _inside_brackets(opening: int, at: int, buffer: Buffer) -> Problem:
    opener, found = buffer.text[opening], buffer.text[at : at + 1]
    if found in "]}" and found != _CLOSERS[opener]:
        message = f"This `{found}` does not match the `{opener}` before it."
        hint = f"Close that one with `{_CLOSERS[opener]}` first."
        return Problem(buffer.place(at), "stray-bracket", message, hint)
    if found == ",":
        return Problem(buffer.place(at), "stray-comma", "This comma follows nothing.", "Delete it.")
    if found in "{[?":
        message = f"Between brackets, text that holds `{found}` has to be in quotes."
        hint = "Put quotes round the whole item, or if a new one starts here, a comma before it."
        return Problem(buffer.place(at), "needs-quotes", message, hint)
    hint = "If this is all one piece of text, put quotes round it."
    if found == ":" and (key := re.search(r"\b\w+$", buffer.text[max(opening, at - 80) : at])):
        message = f"A comma seems to be missing before `{key[0]}`."
        return Problem(buffer.place(at - len(key[0])), "missing-comma", message, hint)
    return Problem(buffer.place(at), "missing-comma", "A comma seems to be missing here.", hint)


def _missing_colon(start: int, buffer: Buffer) -> Problem:
    line = buffer.rest(start)
    message = "This line has no `key:` at its start."
    if glued := re.fullmatch(r"([^:]+):(\S.*)", line):
        message = "This line needs a space after its colon."
        hint = f"Write `{glued[1]}: {glued[2]}`."
    elif re.fullmatch(r"-\S.*", line):
        message, hint = "This line needs a space after its dash.", f"Write `- {line[1:]}`."
    elif line.startswith(("//", "/*", ";")):
        hint = "A comment starts with `#`."
    elif parts := re.fullmatch(r"(\w+) *(?:[=;：] *(.*))?", line):
        hint = f"Write `{parts[1]}: {parts[2]}`." if parts[2] else f"Write `{parts[1]}:`."
    else:
        hint = (
            "Put a colon after the key. If the line goes on from the one above, indent it further."
        )
    return Problem(buffer.place(start), "missing-colon", message, hint)


def _colon(at: int, scanner: Scanner) -> Problem:
    """YAML met a colon in text. If the text began on an earlier line, that may be the fault."""
    buffer = scanner.lines
    start, end = scanner.scalars[-1] if scanner.scalars else (at, at)
    line = buffer.line_start(at)
    words = buffer.text[line:at].strip()
    first = line + buffer.indent(at)
    hint = quoting_hint(at, buffer)
    if start < line <= end:
        if _BLOCK_HEAD.match(words) or _BLOCK_HEAD.match(buffer.rest(start)):
            hint = "Write `|` after the key above, and no colon in the statements."
        elif not re.fullmatch(r"\w+(?:\(.*\))?", words):
            hint = "Write `|` after the key above, with all the text on indented lines below it."
        elif buffer.opens_line(start):
            return _missing_colon(start, buffer)
        else:
            message = f"`{words}` is indented under a line that already has its value."
            hint = _LINE_UP
            return Problem(buffer.place(first), "bad-indent", message, hint)
    elif _BLOCK_HEAD.match(buffer.rest(start)) and buffer.rest(at) == ":":
        hint = "Write `|` after the key, with the statements below it and no colon in them."
    message = "This colon would start a new key in the middle of some text."
    return Problem(buffer.place(at), "stray-colon", message, hint)


def _bad_indent(at: int, buffer: Buffer) -> Problem:
    """Names the depths at which this line could stand."""
    first = re.search(r"^ *([^\s#])", buffer.text, re.MULTILINE)
    if first and buffer.indent(first.start()) > buffer.indent(at):
        message = "The first key of the file is indented."
        hint = "Delete the spaces before it."
        return Problem(buffer.place(first.start(1)), "bad-indent", message, hint)
    depths: list[int] = []
    beside = ""
    for line in reversed(buffer.text[: buffer.line_start(at)].split("\n")):
        depth = len(line) - len(line.lstrip())
        if line.strip()[:1] not in "#" and (not depths or depth < depths[-1]):
            depths.append(depth)
            beside = line.strip() if depth == buffer.indent(at) else beside
    if beside and beside.startswith("- ") != buffer.rest(at).startswith("- "):
        message = "Lines that start with a dash and lines that do not are mixed here."
        hint = "A list has a dash on every line, and a table has none."
        return Problem(buffer.place(at), "mixed-list", message, hint)
    count = buffer.indent(at)
    message = f"This line, indented by {counted(count, 'space')}, does not line up."
    hint = _LINE_UP
    if others := [str(depth) for depth in reversed(depths) if depth != count]:
        hint += f" Earlier keys are indented by {listed(others[-3:], 'or')}."
    return Problem(buffer.place(at), "bad-indent", message, hint)
