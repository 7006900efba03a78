"""Finding the one small change that would make a line of rule text parse.

A misspelt keyword reads as a name, so the parser often stumbles only a word or two later.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from lark import UnexpectedInput, UnexpectedToken

from ruleforge.lang.syntax.parser_cache import grammar
from ruleforge.spec.nearest import distance

PIECE = re.compile(r'"[^"\n]*"|#[^\n]*|[^\W\d]\w*|[0-9]+|[<>=!+-]=|=[<>]|&&|\|\||\S')
_LONGEST_LINE = 400
_ATTEMPTS = 40

# Where several keywords are as near and all would parse, these are the likeliest, in this order.
_COMMON = ("is", "to", "if", "of", "or", "in", "and", "not", "any", "from", "set", "move", "wins")

_FILLERS = ("the", "a", "an", "then", "when")
_NOUNS = ("card", "cards", "player")  # as in `move 2 cards from` and `next player`

# What people write, by habit from English or from other languages, and what it is called here.
_CALLED = {
    "move": "put place give draw take transfer pass discard send",
    "to": "into onto on in = be",
    "be": "=",
    "is": "= == equals are was",
    "is in": "in",
    "is not": "!= ≠ isnt",
    "not": "! no",
    "and": "&& &",
    "or": "|| |",
    "<=": "≤ =<",
    ">=": "≥ =>",
    "mod": "%",
    "*": "× x",
    "/": "÷",
    "-": "– — − minus",
    "has": "contains includes have holds",
    "if": "when",
    "if not": "unless",
    "else": "otherwise",
    "else if": "elif elseif elsif",
    "for each": "for foreach",
    "go to": "goto",
    "say": "print announce tell",
    "swap": "exchange trade switch",
    "highest": "most biggest greatest largest",
    "lowest": "fewest least smallest",
    "show": "reveal",
    "each": "every all",
    "pick": "choose select",
    "where": "whose that which",
    "arrives": "lands goes comes",
    "start": "beginning",
    "skip": "miss",
}


class Repair(NamedTuple):
    """Writes `new` in the place of the piece `old`, which starts at `at`."""

    at: int
    old: str
    new: str
    misspelt: bool = False


@cache
def keywords() -> tuple[str, ...]:
    patterns = (
        terminal.pattern.value for terminal in grammar().terminals if terminal.name != "NAME"
    )
    words = {word for p in patterns for word in re.findall("[a-z]+", re.sub(r"\\.", " ", p))}
    return (*_COMMON, *sorted(words - set(_COMMON)))


def reach(source: str, start: str) -> int | None:
    """The offset at which the parser stumbles, or None if it does not."""
    try:
        grammar().parse(source, start=start)
    except UnexpectedInput as error:
        return stumble_of(error, source)
    return None


def stumble_of(error: UnexpectedInput, source: str) -> int:
    at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
    return len(source) if at_end else error.pos_in_stream or 0


def best_repair(source: str, start: str, stumble: int, expected: Sequence[str]) -> Repair | None:
    """The parser got as far as the offset `stumble`, where it `expected` one of these keywords."""
    if len(source) > _LONGEST_LINE:
        return None

    def stops_at(repair: Repair) -> int | None:
        mended = f"{source[: repair.at]} {repair.new} {source[repair.at + len(repair.old) :]}"
        found = reach(mended, start)
        return None if found is None else found + len(source) - len(mended)

    partial = None  # for a line with more than one slip
    for repair in islice(_guesses(source, stumble), _ATTEMPTS):
        if (stop := stops_at(repair)) is None:
            return repair
        likely = not repair.misspelt or (
            len(repair.old) > 3 and sorted(repair.old) == sorted(repair.new)
        )
        past_the_slip = stumble + len(repair.old) if repair.at == stumble else stumble
        if stop > past_the_slip and likely:
            partial = partial or repair
    # `happens` would fit any `card to pile`, where it is the verb at the start that is missing.
    missing = (Repair(stumble, "", it) for it in expected if it.isalpha() and it != "happens")
    fitting = [repair for repair in islice(missing, _ATTEMPTS) if stops_at(repair) is None]
    return fitting[0] if len(fitting) == 1 and not partial else partial


def _guesses(source: str, stumble: int) -> Iterator[Repair]:
    """The likeliest first."""
    pieces = [(found.start(), found[0]) for found in PIECE.finditer(source)]
    seen = [(at, word) for at, word in reversed(pieces) if at <= stumble]
    here = [(at, word) for at, word in seen if at == stumble]
    names = [(at, word) for at, word in seen if word not in keywords()]
    yield from _respellings([piece for piece in names if len(piece[1]) > 4], 0, 1)
    for at, word in seen:
        meanings = (new for new, olds in _CALLED.items() if word.lower() in olds.split())
        yield from (Repair(at, word, new) for new in meanings if at == stumble or len(word) > 2)
    yield from (Repair(at, word, "") for at, word in seen if word in _FILLERS)
    # `start fo turn` stumbles at `fo`, but `count fo hand` may do so at `count`.
    yield from _respellings(names + [piece for piece in pieces if piece[0] > stumble][:1], 0, 1)
    if stumble < len(source):
        yield from _respellings([piece for piece in seen if piece not in names], 1, 1)
    yield from _respellings([piece for piece in names if len(piece[1]) > 4], 2, 2)
    for at, word in here:
        if not word[0].isalnum() or word in _NOUNS or word in [w for _, w in seen[1:2]]:
            yield Repair(at, word, "")


def _respellings(pieces: Sequence[tuple[int, str]], least: int, most: int) -> Iterator[Repair]:
    for at, word in pieces:
        for other in keywords() if word.isidentifier() else ():
            if other != word and least <= distance(word.lower(), other, most) <= most:
                yield Repair(at, word, other, misspelt=True)
