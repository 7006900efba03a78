"""How a move is told in the log when its action has no `says`."""

from collections.abc import Sequence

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
    verb, *rest = action.split("_")
    if verb.endswith("s") and not verb.endswith(("ss", "us")):
        return f"chooses {action.replace('_', ' ')}"  # a plural is no verb
    if verb.endswith(("s", "x", "ch", "sh", "o")):
        verb += "e"
    elif verb.endswith("y") and verb[-2:-1] not in "aeiou":
        verb = verb[:-1] + "ie"
    return " ".join([verb + "s", *rest])
