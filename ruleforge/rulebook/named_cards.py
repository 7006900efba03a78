"""Cards that have names, in words: what each is, and what it does."""

from collections.abc import Iterator

from ruleforge.english.text import spaced
from ruleforge.rulebook.book import Article, article, paragraphs
from ruleforge.rulebook.phrases import YOU, Line, Phrase, numeral, step, under, whole
from ruleforge.rulebook.voice import Voice


def named_cards(voice: Voice) -> Iterator[Article]:
    cards = {card.name: card for card in voice.model.catalogue.cards}
    for entry in voice.document["cards"]:
        card = cards[entry.name]
        copies = voice.say(entry["copies"].formula) if "copies" in entry else numeral(1)
        facts = [f"{spaced(key)}: {value}" for key, value in card.properties.items()]
        lines = step("; ".join([f"copies: {copies.text}", *facts]))
        lines += [Line(f"“{text}”") for text in paragraphs(card.wording)]
        inner = voice.afresh(player=YOU, card=Phrase("this card", "card"))
        lines += under("when it takes effect", inner.tell(entry["do"].block))
        yield from article("cards", entry, lines if whole(copies) != 0 else [], entry.name)
