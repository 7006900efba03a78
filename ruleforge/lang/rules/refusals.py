"""A refusal's sentence is true only of the condition for which it was written."""

from collections.abc import Iterator

from ruleforge.lang.rules import advice
from ruleforge.lang.rules.document import Entry
from ruleforge.lang.rules.loader import Rules
from ruleforge.lang.rules.merge import Trail
from ruleforge.lang.syntax.nodes import Name


def outdated_refusals(rules: Rules) -> Iterator[Trail]:
    """Those whose condition, or a definition that it uses, a later house rule has changed."""
    for entry in rules.document["table"]["refusals"]:
        trail = "table", "refusals", entry.name
        then = advice.as_written(rules, trail)
        if then is not rules and _text(then.document, entry.name) != _text(
            rules.document, entry.name
        ):
            yield trail


def _text(document: Entry, name: str) -> list[str]:
    definitions = document["define"]
    used = [
        action[part][name]
        for action in document["actions"]
        for part in ("must", "if_able")
        if name in action[part]
    ]
    seen: set[str] = set()
    for entry in used:
        fresh = {name.text for name in entry.find(Name) if name.text in definitions} - seen
        seen |= fresh
        used += [definitions[word] for word in sorted(fresh)]
    return [str(entry.rule) for entry in used]
