"""What a name means, in the rulebook's words."""

from collections.abc import Iterator

from ruleforge.editor.study import OpenFile
from ruleforge.english.lists import listed
from ruleforge.game import Edition
from ruleforge.lang.fixes.fixer import Draft
from ruleforge.lang.model import types
from ruleforge.lang.model.index import Index
from ruleforge.lang.model.model import Model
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
    "end": "end rule", "events": "event", "habits": "habit", "local": "name within this rule",
}  # fmt: skip


def kind_of(kind: str) -> str:
    """A kind of symbol, or a section, as a noun."""
    return _KINDS.get(kind, kind)


def hover(study: OpenFile, place: Place, word: str) -> str | None:
    """Markdown about the word that starts here. A game's own text stays text in it."""
    if not (word and study.model):
        return None
    index = study.model.index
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
        title += f": {_described(holds)}"
    page = as_markdown(Book("", (title,), (Chapter("", (Article("", "", lines),)),)))
    heading, *rest = (line for line in page.splitlines() if line.strip("# "))
    return "\n".join([f"**{heading}**", "", *rest]).strip()


def _wording(sound: Draft, kind: str, name: str) -> tuple[Line, ...]:
    """From the last state of the file in which it had no errors."""
    if sound.errors or not sound.rules:
        return ()
    edition = Edition(sound.rules)
    if kind not in sound.rules.document:
        if name not in RESERVED or name == "usual":
            return ()
        return (Line(built_in_text(edition, name)),)
    model, lines = edition.compiled(edition.sizes.usual).model, entry_lines(edition, kind, name)
    if not lines and kind in ("define", "routines") and (kind, name) in model.used:
        # The rulebook writes a short one out wherever it is used.
        entry = sound.rules.document[kind][name]
        lines = helper_lines(edition, kind, name, _parameters(entry, model.index))
    return (*(Line(line.text, line.depth) for line in lines), *_typings(model, kind, name))


def _typings(model: Model, kind: str, name: str) -> Iterator[Line]:
    """What an event gives, and each use of a definition that is used in several ways."""
    if kind == "events" and name in model.events and (gives := model.events[name].gives):
        yield Line(f"It gives {listed(f'{it} ({_described(gives[it])})' for it in gives)}.")
    if kind == "define" and len(uses := model.signatures.get(name, ())) > 1:
        for use in (use for use in uses if use.parameters):
            given = listed(map(_described, use.parameters))
            yield Line(f"For {given}, it is {_described(use.result)}.")


def _described(kind: Type) -> str:
    return types.describe(kind).replace("`", "")


def _parameters(entry: Entry, index: Index) -> list[Type | None]:
    known = {n: t for node in entry.nodes() for n, t in index.locals_at(node.place).items()}
    return [known.get(name) for name in entry.parameters]
