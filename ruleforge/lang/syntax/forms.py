"""How each kind of line goes, as in `move CARDS to ZONE`, read from the grammar.

A word in capitals stands for a value or a name. It comes from a rule that only renames a value:
`?zone: sum` and `?zone_name: name` both give ZONE. Square brackets hold what may be left out.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from lark.grammar import Rule, Symbol

from ruleforge.lang.syntax.parser_cache import grammar

_VALUE = "expression"  # the starting rule whose phrases are never spelt out
_TOKENS = {"STRING": '"TEXT"', "PERCENT": "50%"}


@cache
def forms(start: str) -> tuple[str, ...]:
    """Those of one of the grammar's starting rules. A value has none."""
    if start == _VALUE:
        return ()
    return tuple(" ".join(words).replace(" ,", ",") for words in _every_way(start))


@cache
def _rules(name: str) -> list[Rule]:
    """As they are written, but with any that repeats a part after the same without it."""
    found = (rule for rule in grammar().rules if rule.origin.name == name)
    return sorted(found, key=lambda rule: (any(map(_repeats, rule.expansion)), rule.order))


def _repeats(part: Symbol) -> bool:
    """lark makes a rule of its own for each `*` and `+`."""
    return not part.is_term and part.name.startswith("__")


@cache
def _values() -> set[str]:
    """The rules of which values are made."""
    found, pending = set(), {_VALUE}
    while pending:
        found.add(name := pending.pop())
        parts = (part for rule in _rules(name) for part in rule.expansion)
        pending |= {part.name for part in parts if not part.is_term} - found
    return found


def _blank(name: str) -> str | None:
    """What stands for this rule in a form, unless the rule has to be spelt out."""
    ways = [[part.name for part in rule.expansion] for rule in _rules(name)]
    if all(len(way) == 1 and way[0] in _values() for way in ways):
        return name.partition("_")[0].upper()
    if name in _values() and all(ways):
        return "NAME" if ["NAME"] in ways else "VALUE"
    return None


def _every_way(name: str) -> Iterator[list[str]]:
    """A form for each way that the rule can start. Its later parts take their first form."""
    met = set()
    for rule in _rules(name):
        first, *rest = rule.expansion
        leads_on = not (first.is_term or _blank(first.name))
        key = first.name, None if leads_on else rule.alias
        if key not in met:  # otherwise it adds to an earlier form, or spells it another way
            met.add(key)
            for words in _every_way(first.name) if leads_on else [_spelt(first)]:
                yield words + _words(rest)


def _words(parts: Sequence[Symbol]) -> list[str]:
    return [word for part in parts for word in _spelt(part)]


def _spelt(part: Symbol) -> list[str]:
    if part.is_term:
        pattern = grammar().get_terminal(part.name).pattern
        if pattern.type == "str":
            return [pattern.value]
        return [_TOKENS.get(part.name) or part.name.replace("_", " ").lower()]
    if blank := _blank(part.name):
        return [blank]
    ways = [rule.expansion for rule in _rules(part.name)]
    words = _words(next(filter(None, ways)))
    if all(ways):
        return words
    optional = " ".join(words)
    return [] if optional.islower() else [f"[{optional}]"]  # one with no blank is a mere flourish
