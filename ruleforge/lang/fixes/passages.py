"""The lines of rule text in a file, even where YAML has misread them, and how to rewrite each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ruleforge.lang.rules.document import GRAMMARS, NAME, SHORTHANDS, child_path
from ruleforge.lang.syntax.arrows import ANY_ARROW
from ruleforge.spec import limits
from ruleforge.spec.buffer import Buffer
from ruleforge.spec.nodes import Items, Text, Yaml, YamlTable
from ruleforge.spec.problems import SpecError
from ruleforge.spec.reader import read_yaml
from ruleforge.spec.scalars import straightened

_RULES = ("triggers", "end")
_CODE = re.compile(r'(?:"[^"\n]*"|[^#\n])*')
_NOT_PLAIN = re.compile(r""":( |$)| #|^[-?:] |^[][{},&*!|>'"%@`#]""")
_MASK = "∶"  # stands for a colon that YAML would take for a key's


@dataclass(frozen=True)
class RulePassage:
    """The `text` that is written from `start` to `end`, where a `kind` of rule text should be.

    `style` is how YAML holds it: `plain`, `flow` (plain, between braces), a quotation mark, or
    `block` for a line of a `|` block. `lead` must come before it, to give an unnamed rule a name.
    `misread` says that the file cannot be loaded until the passage has been written afresh.
    """

    kind: str
    text: str
    start: int
    end: int
    style: str
    indent: int
    lead: str = ""
    misread: bool = False
    key: str = ""
    own: frozenset[str] = frozenset()

    def written(self, lines: Sequence[str]) -> str | None:
        """What to put in its place to say this instead; None if that does not fit there."""
        margin = "\n" + " " * self.indent
        if self.style == "block":
            return margin.join(lines)
        if lines[1:] and self.style == "plain":
            return f"{self.lead}|" + "".join(f"{margin}  {line}" for line in lines)
        if lines[1:]:
            return None
        line, quote = lines[0], self.style
        if quote in ("plain", "flow"):
            if not (_NOT_PLAIN.search(line) or (quote == "flow" and re.search(r"[][{},]", line))):
                return self.lead + line
        elif quote == '"' and not re.search(r'["\\]', line):
            return f'{self.lead}"{line}"'
        return self.lead + "'" + line.replace("'", "''") + "'"

    def words_of(self, written: str) -> list[str]:
        """What a text would say in its place, however that is quoted, escaped or folded."""
        if self.style not in ("'", '"'):
            return straightened(written).split()
        try:
            value = read_yaml(f"text: {written}", "")[0].entries["text"]
        except SpecError:
            return []
        return value.value.split() if isinstance(value, Text) else []


def passages(text: str, file: str) -> list[RulePassage]:
    """In the order of the file. There are none if it is at fault in other ways too."""
    finder = _Finder(text, file)
    table = finder.table()
    return list(finder.within(table, "")) if table else []


class _Finder:
    def __init__(self, text: str, file: str) -> None:
        self.text, self.buffer = text, Buffer(text, file)
        self.masked: list[int] = []
        self.names: set[str] = set()

    def table(self) -> YamlTable | None:
        """A colon in the middle of a rule is hidden from YAML, and the file is read again."""
        for _ in range(limits.PROBLEMS):
            try:
                return read_yaml(self.buffer.text, self.buffer.file)[0]
            except SpecError as error:
                stray = [
                    self.buffer.index(p.place) for p in error.problems if p.code == "stray-colon"
                ]
            if not (colons := [at for at in stray if self.buffer.text[at : at + 1] == ":"]):
                break
            for at in colons:
                self.buffer.text = self.buffer.text[:at] + _MASK + self.buffer.text[at + 1 :]
            self.masked += colons
        return None

    def within(self, table: YamlTable, path: str, flow: bool = False) -> Iterator[RulePassage]:
        flow |= self.text[self.buffer.index(table.place) :][:1] == "{"
        self.names |= table.entries.keys()
        for name, value in table.entries.items():
            key, inner = table.keys[name], child_path(path, name)
            kind = GRAMMARS.get(f"{inner}.{SHORTHANDS[inner]}" if inner in SHORTHANDS else inner)
            if path in _RULES and not re.fullmatch(NAME, name):
                yield from self._unnamed(key, flow)
            elif inner in _RULES and isinstance(value, Items | Text):
                rules = value.items if isinstance(value, Items) else [value]
                yield from (found for rule in rules for found in self._unnamed(rule, flow))
            elif isinstance(value, YamlTable):
                yield from self.within(value, inner, flow)
            elif kind in ("block", "trigger") and isinstance(value, Items):
                yield from self._listed(key, value, kind)
            elif isinstance(value, Text) and kind not in (None, "template") and value.value.strip():
                yield from self._scalar(key, value, kind or "", flow)

    def _line_from(self, start: int) -> tuple[str, int]:
        """The rest of a line without its comment, and where that ends."""
        line = re.split(r" #", self.text[start : self.buffer.line_end(start)])[0].rstrip()
        return line, start + len(line)

    def _unnamed(self, rule: Yaml, flow: bool) -> Iterator[RulePassage]:
        """A rule on a line of its own, perhaps after a dash, that has no name before it."""
        at = self.buffer.index(rule.place)
        start = self.buffer.line_start(at) + self.buffer.indent(at)
        text, end = self._line_from(at)
        if flow or self.text[start:at].strip() not in ("", "-"):
            return
        if (
            self.text[end : self.buffer.entry_end(at)].partition("\n")[2].strip(" \n")[:1]
            not in "#"
        ):
            return  # it goes on below
        named = re.match(rf"({NAME}): +(.*{ANY_ARROW}.*)", text)
        name, text = (named[1], named[2]) if named else (self._name_for(text), text)
        text = text[1:-1] if text[0] == text[-1] and text[0] in "\"'" else text
        indent = self.buffer.indent(at)
        lead = f"{'' if indent else '  '}{name}: "
        yield RulePassage("trigger", text, start, end, "plain", indent or 2, lead, misread=True)

    def _name_for(self, text: str) -> str:
        words = re.findall(r"[^\W_]+", re.split(rf"{ANY_ARROW}|[:,]", text.lower())[0])
        kept = [word for word in words if word not in ("when", "if", "a", "an", "the", "is")]
        name = "_".join(kept[:4] if kept and not kept[0][0].isdigit() else ["rule", *kept[:4]])
        name = next(n for n in (name + "_2" * k for k in range(99)) if n not in self.names)
        self.names.add(name)
        return name

    def _listed(self, key: Text, items: Items, kind: str) -> Iterator[RulePassage]:
        """Statements after dashes, which are read as if they were joined by `;`."""
        starts = [self.buffer.index(item.place) for item in items.items]
        lines = [self._line_from(start) for start in starts]
        start = self.buffer.index(key.place) + len(key.value) + 1
        written = re.sub(r"(?m)^ *- +", "", self.text[start : lines[-1][1]]) if lines else "#"
        if written.split() == " ".join(line for line, _ in lines).split():  # nothing else is there
            text = re.sub(rf"({ANY_ARROW});", r"\1", "; ".join(line for line, _ in lines))
            kind, indent = kind.replace("block", "line"), self.buffer.indent(start)
            yield RulePassage(kind, text, start, lines[-1][1], "plain", indent, " ", misread=True)

    def _scalar(self, key: Text, value: Text, kind: str, flow: bool) -> Iterator[RulePassage]:
        start = self.buffer.index(value.place)
        sign, text = self.text[start], value.value.replace(_MASK, ":")
        if sign in "|>":
            yield from self._block(value, kind) if sign == "|" or "\n" not in text.strip() else ()
        elif sign not in "*&" and "\n" not in text:
            quoted = sign in "\"'"
            end = self.buffer.index(value.place_of(len(text))) + quoted
            style = sign if quoted else "flow" if flow else "plain"
            misread = any(start <= at < end for at in self.masked)
            indent = self.buffer.indent(self.buffer.index(key.place))
            passage = RulePassage(kind.replace("block", "line"), text, start, end, style, indent)
            if "#" not in text or quoted or misread:
                yield replace(passage, misread=misread, key=key.value if kind == "block" else "")

    def _block(self, value: Text, kind: str) -> Iterator[RulePassage]:
        own = frozenset(re.findall(rf"\b(?:picks?|let|each|as) ({NAME})", value.value))
        first = True
        for line in _CODE.finditer(re.sub(r'("[^"\n]*")|#.*', _blanked, value.value)):
            if not (text := line[0].strip()):
                continue
            offset = line.start() + line[0].index(text)
            start = self.buffer.index(value.place_of(offset))
            end = self.buffer.index(value.place_of(offset + len(text) - 1)) + 1
            here = "line" if kind in ("block", "trigger") else kind
            if kind == "trigger" and first:
                here = "heading" if re.search(rf"(?:{ANY_ARROW}|:)$", text) else "trigger"
            first = False
            if kind in ("block", "trigger") or text == value.value.strip():
                yield RulePassage(
                    here, text, start, end, "block", self.buffer.indent(start), own=own
                )


def _blanked(found: re.Match[str]) -> str:
    return found[1] or " " * len(found[0])
