"""Calls that are made outside a race."""

from collections.abc import Iterator

from ruleforge.lang.rules.document import Entry
from ruleforge.spec.problems import Problem, warning


def calls_without_a_race(document: Entry) -> Iterator[Problem]:
    """`play Queen -> slap` reads as the start of a race, but only runs the call."""
    calls = {call.word for node in document.nodes() if node.kind == "race" for call in node.calls}
    for node in document["triggers"].nodes():
        name = node.parts[0].word if node.kind == "run" else ""
        if name in calls and name not in document["routines"]:
            message = f"This makes the player `{name}`, and nobody races."
            yield warning(node.place, "not-a-race", message, f"Write `race players to {name}`.")
