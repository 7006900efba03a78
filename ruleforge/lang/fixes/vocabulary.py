"""The ways in which one of a game's names may be written."""

from ruleforge.lang.fixes.patterns import OneOf, Pattern, inflections
from ruleforge.english import nouns as members

NUMBERS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen",
)  # fmt: skip
_ALSO_CALLED = {"2": "deuce", "jack": "knave", "lives": "life", "colour": "color"}
_ARTICLE = OneOf(((frozenset({"a", "an"}),), ()))


def said(*phrases: str) -> Pattern:
    """Any one of these. Each word of a name may stand alone, as in `face up` for `face_up`."""
    spellings = {text for p in phrases for text in (p.lower(), p.lower().replace("_", " "))}
    return (OneOf(tuple(tuple(frozenset({w}) for w in text.split()) for text in spellings)),)


def one_or_many(noun: str) -> Pattern:
    noun = noun.lower()
    spelt = NUMBERS[int(noun) :][:1] if noun in map(str, range(2, len(NUMBERS))) else ()
    names = [noun, *spelt, *_ALSO_CALLED.get(noun, "").split()]
    plurals = [plural for name in names for plural in members.plurals(name)]
    return said(*names, *plurals, f"{noun} 's", noun.removesuffix("s") or noun)


def verb(name: str) -> Pattern:
    first, *rest = [word for word in name.lower().split("_") if word] or [name]
    spaced = (
        inflections(first),
        *(part for word in rest for part in (_ARTICLE, frozenset({word}))),
    )
    return (OneOf((spaced, (frozenset({name.lower()}),))),)


def phrase(words: str) -> Pattern:
    """Words of a sentence, starting with a verb in any form. A leading `is` is left to others."""
    first, *rest = [w for w in words.lower().removeprefix("is ").split() if w != "the"] or [words]
    stem = first.removesuffix("es" if first.endswith(("oes", "hes")) else "s")
    others = (_ARTICLE if word in ("a", "an") else frozenset({word}) for word in rest)
    return inflections(stem) | {first}, *others
