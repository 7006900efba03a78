"""Sentences that know which of their words are cards, so that only those are drawn as cards."""

from collections.abc import Iterable
from typing import NamedTuple

from ruleforge.english.lists import punctuated
from ruleforge.english.text import capital


class Span(NamedTuple):
    """Some text. If it is a `card`, the text is that card's, as in a move."""

    text: str
    card: bool = False


class Sentence(tuple[Span, ...]):
    """A sentence, or a part of one."""

    __slots__ = ()

    def __str__(self) -> str:
        return "".join(span.text for span in self)


def sentence(*parts: str | Span | Sentence) -> Sentence:
    """The parts run together."""
    spans: list[Span] = []
    for part in parts:
        for span in (
            part if isinstance(part, Sentence) else [Span(part) if isinstance(part, str) else part]
        ):
            if spans and not span.card and not spans[-1].card:
                spans[-1] = Span(spans[-1].text + span.text)
            elif span.text:
                spans.append(span)
    return Sentence(spans)


def capitalised(words: Sentence) -> Sentence:
    if not words or words[0].card:
        return words
    return Sentence([Span(capital(words[0].text)), *words[1:]])


def series(items: Iterable[str | Span | Sentence], joiner: str = "and") -> Sentence:
    """A list in a sentence, of items that may be cards."""
    return sentence(*punctuated(items, joiner))
