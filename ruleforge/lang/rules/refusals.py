"""A refusal's sentence is true only of the condition for which it was written."""

from collections.abc import Iterator

from ruleforge.lang.rules import advice
from ruleforge.lang.rules.loader import Rules
from ruleforge.lang.rules.merge import Trail
from ruleforge.lang.syntax.nodes import Name


def outdated_refusals(rules: Rules) -> Iterator[Trail]:
    """Those whose condition, or a definition that it uses, a later house rule has changed."""
    for entry in rules.document["table"]["refusals"]:
        trail = "table", "refusals", entry.name
        then = advice.as_written(rules, trail)
        if then is not rules and _text(then, entry.name) != _text(rules, entry.name):
            yield trail


def _text(rules: Rules, name: str) -> list[str]:
    definitions, actions = rules.document["define"], rules.document["actions"]
    used = [rule for action in actions for rule in action.conditions if rule.name == name]
    seen: set[str] = set()
    for entry in used:
        fresh = {name.text for name in entry.find(Name) if name.text in definitions} - seen
        seen |= fresh
        used += [definitions[word] for word in sorted(fresh)]
    return [str(entry.rule) for entry in used]
