"""Cards that have names, in words: what each is, and what it does."""

from collections.abc import Iterator

from ruleforge.english.text import spaced
from ruleforge.lang.syntax.tree import Node
from ruleforge.rulebook.book import Article, article, paragraphs
from ruleforge.rulebook.nouns import word
from ruleforge.rulebook.phrases import YOU, Line, Phrase, numeral, step, under, whole
from ruleforge.rulebook.voice import Voice, says, tells


def named_cards(voice: Voice) -> Iterator[Article]:
    cards = {card.name: card for card in voice.subject.deck.cards}
    for entry in voice.document["cards"]:
        card = cards[entry.name]
        copies = voice.say(entry["copies"].node) if "copies" in entry else numeral(1)
        facts = [f"{spaced(key)}: {value}" for key, value in card.properties.items()]
        lines = step("; ".join([f"copies: {copies.text}", *facts]))
        lines += [Line(f"“{text}”") for text in paragraphs(card.wording)]
        inner = Voice(voice.subject, {"player": YOU, "card": Phrase("this card", "card")})
        lines += under("when it takes effect", inner.tell(entry["do"].node))
        yield from article("cards", entry, lines if whole(copies) != 0 else [], entry.name)


@says("quoted")
def _quoted(voice: Voice, node: Node) -> Phrase:
    name = str(node).strip('"')
    return word(voice, name) or Phrase(name, "word", fixed=name)


@tells("takes_effect")
def _takes_effect(voice: Voice, node: Node) -> list[Line]:
    return step(f"{voice.say(node.parts[0])} takes effect")
