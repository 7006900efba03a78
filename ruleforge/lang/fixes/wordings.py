"""The ways of writing a name that a game has chosen, or of saying one of its events."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from ruleforge.english.nouns import plural, plurals, singular
from ruleforge.lang.fixes.patterns import forms, table
from ruleforge.lang.model.names import Event

# How a pattern says an event: "makes a book", "a book", "makes 3 books", "makes the first book".
Role = Literal["whole", "alone", "counted", "first", "last"]
_LONGEST = 50  # words; more than any line that is read
_SMALL = {"a", "an", "the", "their", "his", "her", "they", "is", "are", "gets"}
_ANY_SMALL = "[BE | you | they | player] [A | THEIR]"


def _words(text: str) -> list[str]:
    return re.findall(r"\{\w+\}|[^\W_]+|'[st]\b", text.lower())[:_LONGEST]


def either(patterns: Iterable[str]) -> str:
    return f"({' | '.join(patterns)})"


def exactly(*names: str) -> str:
    """A pattern for any of these. `face_up` may also be written `face up`."""
    return either(text for name in names for text in (" ".join(_words(name)), *_whole(name)))


def _whole(name: str) -> list[str]:
    return [name.lower()] if name.isidentifier() else []


def noun(name: str) -> str:
    """One, or several."""
    names = [name.lower(), *table()["nouns"].get(name.lower(), ())]
    spellings = (text for it in names for text in (it, singular(it), *plurals(it), f"{it}'s"))
    return exactly(*filter(_words, spellings), name)


def verb(name: str) -> str:
    """With any ending, and with or without small words between its words."""
    return either([" ".join(map(_loosely, _words(name))) or "_", *_whole(name)])


def _loosely(word: str) -> str:
    if word in _SMALL or word.startswith("{"):
        return ""
    alike = (words for head, words in table()["synonyms"].items() if word in forms(head))
    return f"{_ANY_SMALL} {either([f'{word}*', *alike])}"


def _wordings(event: Event) -> list[str]:
    return [event.entry.name, str(event.say), *event.also]


def mentions(event: Event, word: str) -> bool:
    return any(it in forms(word.lower()) for text in _wordings(event) for it in _words(text))


def of_event(event: Event, cards: Iterable[str]) -> Iterator[tuple[Role, str, str]]:
    """Patterns for its name, its `say` and each `also`, with the role and the blank of each.

    The blank is that one of its `cards` which the pattern's `<kind>` describes.
    """
    named = _words(event.entry.name)
    turned = [f"{named[1]} a {named[0]}"] if len(named) == 2 else []  # as for `book_made`
    yield "whole", exactly(event.entry.name), ""
    for words in filter(None, map(_words, [*_wordings(event), *turned])):
        said = [_said(word, cards) for word in words]
        yield "whole", " ".join(said), ""
        for at, word in enumerate(words):
            if word[0] == "{" and word[1:-1] in cards:
                yield "whole", " ".join([*said[:at], "<kind>", *said[at + 1 :]]), word[1:-1]
        article, thing = ["", *words][-2:]
        if article in ("a", "an", "no") and thing != "card" and "{" not in "".join(words):
            doing = " ".join(said[:-2])
            yield "alone", f"{'no' if article == 'no' else '[A]'} {noun(thing)}", ""
            if article != "no":
                yield "counted", f"[{doing}] <several> {plural(thing)}", ""
                yield "first", f"[{doing}] first {thing}", ""
                yield "last", f"[{doing}] (last | final) {thing}", ""


def _said(word: str, cards: Iterable[str]) -> str:
    if not word.startswith("{"):
        return "[A] (call* [<call>] | <call>)" if word in forms("call") else _loosely(word)
    return "([A] card* | it | them)" if word[1:-1] in cards else f"[[A] {exactly(word[1:-1])}]"
