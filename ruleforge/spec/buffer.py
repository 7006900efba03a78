"""A file's text as lines and columns, with the characters that YAML trips on dealt with."""

import re
import unicodedata
from bisect import bisect_right

from ruleforge.english.lists import some_of
from ruleforge.english.nouns import noun_for_count
from ruleforge.spec import limits
from ruleforge.spec.problems import Place, Problem
from ruleforge.spec.report import UNSAFE

SPACES = re.compile(r"[\t\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
HIDDEN = re.compile(rf"(?![\t\n]){UNSAFE.pattern}")
_TAB_INDENT = re.compile(r"^ *(\t)[ \t]*[^\s#]", re.MULTILINE)
_LEAD = re.compile(r" *(?:- +)*(?:(?P<key>[^\s:#{\[][^:\n]*):(?: +|$))?", re.MULTILINE)


class Buffer:
    """Text addressed by index. Every change to it swaps one character for one, so places hold."""

    def __init__(self, text: str, file: str) -> None:
        self.text = text
        self.file = file
        self._starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def place(self, index: int) -> Place:
        line = bisect_right(self._starts, index)
        return Place(self.file, line, index - self._starts[line - 1] + 1)

    def index(self, place: Place) -> int:
        return self._starts[place.line - 1] + place.column - 1

    def line_start(self, index: int) -> int:
        return self._starts[bisect_right(self._starts, index) - 1]

    def line_end(self, index: int) -> int:
        end = self.text.find("\n", index)
        return len(self.text) if end < 0 else end

    def rest(self, index: int) -> str:
        """From `index` to the end of its line."""
        return self.text[index : self.line_end(index)].rstrip()

    def indent(self, index: int) -> int:
        line = self.rest(self.line_start(index))
        return len(line) - len(line.lstrip())

    def opens_line(self, index: int) -> bool:
        return not self.text[self.line_start(index) : index].strip()

    def entry(self, index: int) -> tuple[str, int]:
        """The key on this line, if it has one, and the index at which the value starts."""
        lead = _LEAD.match(self.text, self.line_start(index))
        assert lead  # Every part of the pattern is optional.
        return (lead["key"] or "").strip(), lead.end()

    def entry_end(self, index: int) -> int:
        """The end of this line and of those indented under it."""
        outer = re.compile(rf"\n {{0,{self.indent(index)}}}[^\s#\]}}]")
        found = outer.search(self.text, index)
        return found.start() if found else len(self.text)

    def blank(self, start: int, end: int) -> None:
        blanks = re.sub(r"[^\n]", " ", self.text[start:end])
        self.text = self.text[:start] + blanks + self.text[end:]

    def clean(self) -> list[Problem]:
        """Turns every kind of space into the plain one, and takes out what cannot be seen."""
        problems: dict[int, Problem] = {}
        for found in HIDDEN.finditer(self.text):
            place = self.place(found.start())
            problems.setdefault(place.line, hidden_character(found[0], place))
            if len(problems) == limits.PROBLEMS:
                break
        tabs = [self.place(found.start(1)) for found in _TAB_INDENT.finditer(self.text)]
        self.text = SPACES.sub(" ", HIDDEN.sub("_", self.text))
        return [*problems.values(), *([_tab_indent(tabs)] if tabs else [])]


def hidden_character(char: str, place: Place) -> Problem:
    name = unicodedata.name(char, "control character").lower()
    message = f"There is an invisible character here: a {name}, U+{ord(char):04X}."
    return Problem(place, "hidden-character", message, "Delete it, or type the line afresh.")


def _tab_indent(tabs: list[Place]) -> Problem:
    hint = "Indent with spaces, two for each level."
    if others := [str(place.line) for place in tabs[1:]]:
        hint += f" The same goes for {noun_for_count(len(others), 'line')} {some_of(others, 8)}."
    return Problem(tabs[0], "tab-indent", "This line is indented with a tab.", hint)
