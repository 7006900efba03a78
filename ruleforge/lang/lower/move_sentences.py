"""How a move is told in the log when its action has no `says`."""

from collections.abc import Sequence

from ruleforge.english.text import spaced
from ruleforge.english.verbs import third_person
from ruleforge.lang.lower.values import Value
from ruleforge.machine.moves import joint
from ruleforge.machine.ops import Tell


def usual(action: str, given: Sequence[Value]) -> Tell:
    """`given` are the player and then the arguments."""
    parts: list[str | int] = [0, f" {_does(action)}"]
    for number, argument in enumerate(given[1:], 1):
        parts += [joint(argument.type) if number > 1 else " ", number]
    return Tell((*parts, "."), tuple((value.type, value.expr) for value in given))


def _does(action: str) -> str:
    verb = action.partition("_")[0]
    is_plural = verb.endswith("s") and not verb.endswith(("ss", "us"))  # and so no verb
    return f"chooses {spaced(action)}" if is_plural else third_person(spaced(action))
