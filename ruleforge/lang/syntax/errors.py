"""A parser's complaint, in the words of the language."""

import re
from collections.abc import Set

from lark import UnexpectedInput

from ruleforge.english.lists import either
from ruleforge.lang.syntax.arrows import ANY_ARROW
from ruleforge.lang.syntax.forms import forms
from ruleforge.lang.syntax.parser_cache import grammar
from ruleforge.lang.syntax.repairs import PIECE, Repair, best_repair, reach, stumble_of
from ruleforge.spec.nearest import Advice, did_you_mean, nearest
from ruleforge.spec.nodes import Text
from ruleforge.spec.problems import Problem

_MOST_SLIPS = 4  # in one line

# Any value can go on with these, so to list them would bury what is really missing.
_JOINING = ". ( of at with except plus where as * / mod + - is has said < <= > >= and or for"

# Whole turns of phrase from English or from other languages, with what to write instead.
_HABITS_OF_SPEECH = (
    (r"([\w.]+)'s (\w+)", r"Write `\1.\2`."),
    (r"^([\w.]+) *\+= *(.+)", r"Write `add \2 to \1`."),
    (r"^([\w.]+) *-= *(.+)", r"Write `subtract \2 from \1`."),
    (r"^increase ([\w.]+) by (.+)", r"Write `add \2 to \1`."),
    (r"^(?:decrease|reduce) ([\w.]+) by (.+)", r"Write `subtract \2 from \1`."),
    (r"^while ([^:]+)", r"Write `repeat until not (\1)`."),
    (r"\b(?:is )?(?:more|greater|higher|bigger) than\b", "Write `>`."),
    (r"\b(?:is )?(?:less|fewer|lower|smaller) than\b", "Write `<`."),
    (r"\b(?:is )?at least\b", "Write `>=`."),
    (r"\b(?:is )?at most\b", "Write `<=`."),
    (r"\b(?:does|do) not (?:have|contain|include)\b|\b(?:doesn|don)'t have\b", "Write `has no`."),
    (r"\b(is|has|with|except) (\w+), *(\w+)(?=,| or )", r"Join each with `or`: `\2 or \3 or ...`."),
    (r"\b(to|under) each (\w+)", r"Only `deal` takes `each`. Put this under a `for each`."),
    (r"\b(with|except) (\w+(?: or \w+)+) (?:to|under)\b", r"Write `\1 (\2)`."),
    (
        r"\brandom(?:ly)?\b(?: \w+)?",
        "Write `pick NAME at random from COLLECTION`.",
    ),
    (r"[0-9]\.[0-9]", "Numbers are whole. Count in smaller units."),
    (r"\b(?:10|[2-9])[A-Z♠♥♦♣](?!\w)|[♠♥♦♣]", "In a rule, write a card out, as in `2 of clubs`."),
)
_IN_STATEMENTS = (
    (r"^([\w.]+) *= *([^=].*)", r"Write `set \1 to \2`."),
    (r"^if (.+?)(?: then|,|:) +(\w.*)", r"Write `\2 if \1`, or indent the statement below."),
    (r"^say (?!\")'?(.*?)'?$", r'Write `say "\1"`.'),
    (r"(?:,| and| then) (?:move|set|add|subtract|shuffle|deal|say|skip|go|end|reverse) \w",
     "Join statements with `;`, or give each a line of its own."),
)  # fmt: skip
_IN_VALUES = (
    (r"^(.+) wins?$", r"To test who won, in an example's `then`, write `winners is \1`."),
    (
        r"^(?!if |.*\(if |.* else if )(.+?) if (.+?)(?: else .+)?$",
        r"Write `if \2 then \1 else ...`.",
    ),
)
_ONLY_IN = {"line": _IN_STATEMENTS, "expression": _IN_VALUES}
_SIGNS = {
    '"': 'Its closing `"` is missing, or is on another line.',
    "'": 'Text goes between double quotes: `"like this"`.',
    "[": "List things with `or`, as in `card is Jack or Queen`, and take one by `stock at 2`.",
    "{": "Braces belong only inside the quotes of a sentence.",
}


def slips(error: UnexpectedInput, text: Text, begin: int, source: str, start: str) -> list[Problem]:
    """The first slip in a line, and each that is still there once those before it are put right."""
    found = [explain(error, text, begin, source, start)]
    while len(found) < _MOST_SLIPS and found[-1].suggestions:
        last = found[-1]
        places = (text.place_of(begin + at) for at in range(len(source) + 1))
        at = max((at for at, place in enumerate(places) if place == last.place), default=0)
        width, meant = last.end_column - last.column, f" {last.suggestions[0]} "
        source = source[:at] + meant + source[at + width :]
        begin -= len(meant) - width  # so that the rest of the line keeps its places
        try:
            grammar().parse(source, start=start)
            break
        except UnexpectedInput as again:
            later = explain(again, text, begin, source, start)
        if not later.suggestions or later.place <= last.place:
            break
        found.append(later)
    return found


def explain(error: UnexpectedInput, text: Text, begin: int, source: str, start: str) -> Problem:
    """`source` is the stretch of `text`, from `begin`, that failed to parse as rule `start`."""
    pieces = [found for found in PIECE.finditer(source) if not found[0].startswith("#")]
    source = source[: pieces[-1].end()] if pieces else ""
    stumble = stumble_of(error, source)
    here = next((found[0] for found in pieces if found.end() > stumble), "")
    accepted = _accepted(error)

    def problem(at: int, message: str, hint: Advice) -> Problem:
        return Problem(text.place_of(begin + at), "syntax", message).advised(hint)

    if arrow := next((p for p in pieces if source.startswith(("->", "→"), p.start())), None):
        hint = "Only a rule under `triggers` or `end` has an arrow, and it has just one."
        return problem(arrow.start(), "An arrow does not fit here.", hint)
    if start == "expression" and here == "{":
        hint = (
            "Braces belong in `say`, `says`, questions and refusals. Write one value, without them."
        )
        return problem(stumble, "This is to be a value, not a sentence.", hint)
    if (bracket := _lone_bracket(pieces)) and here in ("", ")"):
        fix = "Add `)` after what it holds." if bracket[0] == "(" else "Delete it, or add a `(`."
        return problem(bracket.start(), f"This `{bracket[0]}` has no partner.", fix)
    words = _words(accepted)
    misfit = f"`{here}` does not fit here." if here else "This rule stops too soon."
    if start == "expression" and here and _forms(source, "line") and reach(source, "line") is None:
        hint = "Statements go under `do`, in a routine, or after a trigger's arrow."
        return problem(0, "This is a statement, where a condition or a value should be.", hint)
    for pattern, advice in (*_HABITS_OF_SPEECH, *_ONLY_IN.get(start, ())):
        found = re.search(pattern, source) if len(source) < 400 else None
        if found and found.start() <= stumble <= found.end() + 1:
            return problem(stumble, misfit, found.expand(advice))
    if repair := best_repair(source, start, stumble, words):
        return problem(repair.at, *_told(repair, here))
    if here in _SIGNS:
        return problem(stumble, misfit, _SIGNS[here])
    if len(here) > 4 and (meant := nearest(here, words)):  # a line with more than one slip
        return problem(stumble, misfit, did_you_mean(here, meant))
    wanted = _wanted(accepted, words, statement=start == "line" and stumble == 0)
    return problem(stumble, misfit, f"{wanted} {_forms(source[:stumble], start)}".strip())


def no_arrow(text: Text) -> Problem:
    """For a trigger without one, which may have something like one."""
    alike = (it for it in re.finditer(rf'"[^"\n]*"|#.*|({ANY_ARROW})', text.value) if it[1])
    if found := min(alike, key=lambda it: it[1] == "=>", default=None):  # that may be for `>=`
        problem = Problem(text.place_of(found.start()), "syntax", "An arrow is written `->`.")
        return problem.advised(did_you_mean(found[1], "->"))
    hint = "Write the event, then `->`, then what follows."
    return Problem(text.place_of(0), "syntax", "This rule has no arrow.", hint)


def _told(repair: Repair, here: str) -> tuple[str, Advice]:
    if not repair.old:
        where = f"before `{here}`" if here else "at the end"
        return f"A word is missing {where}.", did_you_mean("", repair.new)
    capital = repair.misspelt and repair.old.lower() == repair.new
    reason = "Keywords are written in small letters." if capital else ""
    return f"`{repair.old}` does not fit here.", did_you_mean(repair.old, repair.new, reason)


def _lone_bracket(pieces: list[re.Match[str]]) -> re.Match[str] | None:
    opened = []
    for piece in pieces:
        if piece[0] == "(":
            opened.append(piece)
        elif piece[0] == ")":
            if not opened:
                return piece
            opened.pop()
    return opened[-1] if opened else None


def _accepted(error: UnexpectedInput) -> Set[str]:
    """The names of the tokens that could have come next."""
    parser = getattr(error, "interactive_parser", None)
    return set(parser.accepts()) if parser else set()


def _words(accepted: Set[str]) -> list[str]:
    """The keywords and signs among them that are worth naming."""
    patterns = (t.pattern for t in grammar().terminals if t.name in accepted)
    words = sorted(pattern.value for pattern in patterns if pattern.type == "str")
    if "NAME" in accepted:
        return []
    after_value = "DOT" in accepted or "PLUS" in accepted
    return [word for word in words if not (after_value and word in _JOINING.split())]


def _wanted(accepted: Set[str], words: list[str], statement: bool) -> str:
    if statement:
        return "A statement should start here, such as `move`, `set` or `if`."
    if "NAME" in accepted:
        return f"A {'value' if 'NUMBER' in accepted else 'name'} should come next."
    if "STRING" in accepted:
        return "A sentence in double quotes should come next."
    if "$END" in accepted:
        return "The rule is complete before it."
    if "RPAR" in accepted:
        return "A `)` should come next."
    return f"{either(words)} should come next." if 0 < len(words) <= 6 else ""


def _forms(before: str, start: str) -> str:
    fitting = forms(start)
    if start == "line":
        words = before.rpartition(";")[2].split()
        first = [] if "if" in words[1:] else words[:1]
        fitting = tuple(form for form in fitting if form.split()[:1] == first)
    return f"The form is {either(fitting)}." if fitting else ""
