"""A parser's complaint, in the words of the language."""

from lark import Lark, UnexpectedInput, UnexpectedToken

from ruleforge.spec.nearest import nearest
from ruleforge.spec.nodes import Text
from ruleforge.spec.problems import Problem


def explain(
    error: UnexpectedInput, grammar: Lark, text: Text, begin: int, source: str, start: str
) -> Problem:
    """`source` is the stretch of `text`, from `begin`, that failed to parse as rule `start`."""
    at = error.pos_in_stream or 0
    if not isinstance(error, UnexpectedToken):
        message = f"`{source[at]}` has no meaning in a rule."
        return Problem(text.place_of(begin + at), "syntax", message)
    if error.token.type == "$END":
        place = text.place_of(begin + len(source.rstrip()))
        return Problem(place, "syntax", "This rule stops too soon.")
    words = [t.pattern.value for t in grammar.terminals if t.name in error.expected]
    meant = nearest(str(error.token), words)
    hint = f"Did you mean `{meant}`?" if meant else ""
    return Problem(text.place_of(begin + at), "syntax", f"`{error.token}` does not fit here.", hint)
