"""How cards look and how a hand is sorted, worked out from the deck's own words."""

import unicodedata
from collections.abc import Iterable

from ruleforge.machine.program import Card, Program

# Each is dark enough to read on a white card.
INKS = {
    "red": "#c4161c", "orange": "#b85400", "yellow": "#8a7000", "gold": "#8a7000",
    "green": "#0b7a2a", "blue": "#1348c8", "purple": "#7226b5", "violet": "#7226b5",
    "pink": "#c2187a", "brown": "#70421c", "grey": "#5c5c5c", "gray": "#5c5c5c",
    "black": "#111111",
}  # fmt: skip
_RED_SYMBOLS = "♥♦♡♢"


def _symbols(text: str) -> int:
    return sum(unicodedata.category(letter) == "So" for letter in text)


def _ink(card: Card) -> str:
    named = [value.lower() for _, value in card.attributes if value.lower() in INKS]
    red = any(symbol in spelling for spelling in card.spellings for symbol in _RED_SYMBOLS)
    return INKS[named[0] if named else "red" if red else "black"]


class Faces:
    """Cards go by their text, as a view gives them."""

    def __init__(self, program: Program) -> None:
        cards = program.cards
        self.label = {card.text: max(card.spellings, key=_symbols) for card in cards}
        self.ink = {card.text: _ink(card) for card in cards}
        # A hand is grouped by the attribute with the fewest values, and then by the others.
        values: dict[str, dict[str, int]] = {}
        for card in cards:
            for name, value in card.attributes:
                known = values.setdefault(name, {})
                known.setdefault(value, len(known))
        names = sorted(values, key=lambda name: (len(values[name]) == 1, len(values[name])))
        names.sort(key=lambda name: sum(name not in dict(card.attributes) for card in cards) * 2
                   > len(cards))  # fmt: skip
        self._orders = [
            {
                card.text: [
                    values[name].get(dict(card.attributes).get(name, ""), len(cards))
                    for name in order
                ]
                for card in cards
            }
            for order in (names, [*names[1:2], *names[:1], *names[2:]])
        ]

    def in_order(self, cards: Iterable[str]) -> list[str]:
        return sorted(cards, key=self._orders[0].__getitem__)

    def sort_the_other_way(self) -> None:
        self._orders.reverse()
