"""What types are called, in a game file and in messages."""

from ruleforge.english.nouns import plural, with_article
from ruleforge.machine import build as b
from ruleforge.machine.ops import Type

TYPES = {
    "number": b.NUMBER,
    "flag": b.FLAG,
    "card": b.CARD,
    "cards": b.CARDS,
    "player": b.PLAYER,
    "players": b.PLAYERS,
    "team": b.TEAM,
    "zone": b.ZONE,
}


def describe(kind: Type) -> str:
    if kind.kind in ("flag", "none", "text"):
        return {"flag": "a condition", "none": "`none`", "text": "a text"}[kind.kind]
    noun = kind.words or kind.kind
    if kind.many:
        return f"several {plural(noun)}"
    return with_article(noun)
