"""The cards that a `cards` section lists one by one, each with its name."""

import re
from collections.abc import Iterator

from ruleforge.lang.rules.document import Entry
from ruleforge.machine.moves import UNSEEN
from ruleforge.machine.program import NAME, Card
from ruleforge.spec import limits
from ruleforge.spec.nearest import did_you_mean, distance
from ruleforge.spec.problems import refuse

_NOT_PROPERTIES = ("copies", "text", "do", "about")
_WHOLE = re.compile(r"[-+]?[0-9]{1,9}")
_FRACTION = re.compile(r"[-+]?[0-9]*[.,][0-9]+")


def read_card(entry: Entry, number: int) -> Card:
    name = entry.name
    if name != " ".join(name.split()) or name in ("", UNSEEN) or '"' in name:
        hint = "Leave out double quotes, and any space that is not between two words."
        raise refuse(entry.place, "bad-name", f"`{name}` cannot be the name of a card.", hint)
    if len(name) > limits.CARD_NAME:
        message = f"The name of a card has at most {limits.CARD_NAME} letters."
        raise refuse(entry.place, "bad-name", message, "The rest can go in its `text`.")
    spellings = tuple(dict.fromkeys([name, name.replace(" ", "_")]))
    text = entry["text"].text.strip()
    return Card(spellings, ((NAME, name), *_properties(entry)), number, name, text)


def _properties(entry: Entry) -> Iterator[tuple[str, str]]:
    for key in (key for key in entry if key.name not in _NOT_PROPERTIES):
        if key.name == NAME:
            raise refuse(key.place, "unknown-key", f"This card is already named `{entry.name}`.")
        if distance(key.name.lower(), "copies", 1) <= 1:
            message = f"`{key.name}` is too like `copies` to name a property."
            raise refuse(key.place, "unknown-key", message, did_you_mean(key.name, "copies"))
        value = " ".join(key.text.split())
        if _FRACTION.fullmatch(value):
            message = f"`{value}` is not a whole number."
            raise refuse(key.where, "bad-value", message, "Count in smaller units.")
        if value not in ("", "none"):
            yield key.name, str(int(value)) if _WHOLE.fullmatch(value) else value
