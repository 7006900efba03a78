"""What a name means, in the rulebook's words."""

from ruleforge.editor.study import OpenFile
from ruleforge.game import Edition
from ruleforge.lang.fixes.fixer import Draft
from ruleforge.lang.model import types
from ruleforge.lang.model.index import Index
from ruleforge.lang.model.names import RESERVED
from ruleforge.lang.rules.document import Entry
from ruleforge.machine.ops import Type
from ruleforge.rulebook.book import Article, Book, Chapter
from ruleforge.rulebook.formats import as_markdown
from ruleforge.rulebook.lookup import built_in_text, entry_lines, helper_lines
from ruleforge.rulebook.phrases import Line
from ruleforge.spec.problems import Place, SpecError

_KINDS = {
    "zones": "zone", "vars": "variable", "options": "option", "define": "definition",
    "routines": "routine", "actions": "action", "phases": "phase", "triggers": "trigger",
    "end": "end rule", "habits": "habit", "local": "name within this rule",
}  # fmt: skip


def kind_of(kind: str) -> str:
    """A kind of symbol, or a section, as a noun."""
    return _KINDS.get(kind, kind)


def hover(study: OpenFile, place: Place, word: str) -> str | None:
    """Markdown about the word that starts here. A game's own text stays text in it."""
    if not (word and study.draft.unit):
        return None
    index = study.draft.unit.index
    symbol, entry = index.meaning(place), study.entry_at(place)
    if not (symbol or entry or place in index.occurrences):
        return None
    kind = symbol.kind if symbol else entry[0] if entry else "word of the language"
    try:
        lines = _wording(study.sound, kind, word)
    except SpecError:
        lines = ()
    holds = index.type_at(place) or (index.type_of(word) if entry else None)
    title = f"{word} ({kind_of(kind)})"
    if holds and kind != "zones":
        title += f": {types.describe(holds).replace('`', '')}"
    page = as_markdown(Book("", (title,), (Chapter("", (Article("", "", lines),)),)))
    heading, *rest = (line for line in page.splitlines() if line.strip("# "))
    return "\n".join([f"**{heading}**", "", *rest]).strip()


def _wording(sound: Draft, kind: str, name: str) -> tuple[Line, ...]:
    """From the last state of the file in which it had no errors."""
    if sound.errors or not (sound.rules and sound.unit):
        return ()
    edition = Edition(sound.rules)
    if kind not in sound.rules.document:
        if name not in RESERVED or name == "usual":
            return ()
        return (Line(built_in_text(edition, name)),)
    lines = entry_lines(edition, kind, name)
    if not lines and kind in ("define", "routines") and (kind, name) in sound.unit.used:
        # The rulebook writes a short one out wherever it is used.
        entry = sound.rules.document[kind][name]
        lines = helper_lines(edition, kind, name, _parameters(entry, sound.unit.index))
    return tuple(Line(line.text, line.depth) for line in lines)


def _parameters(entry: Entry, index: Index) -> list[Type | None]:
    known = {n: t for node in entry.nodes() for n, t in index.locals_at(node.place).items()}
    return [known.get(name) for name in entry.parameters]
