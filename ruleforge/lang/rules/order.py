"""The order of a game's phases, and of the steps of its setup."""

from ruleforge.lang.rules.document import Entry
from ruleforge.spec.nearest import suggest
from ruleforge.spec.problems import Problem


def in_order(section: Entry, problems: list[Problem]) -> list[Entry]:
    """The entries in file order, but for those that say what they go `before` or `after`."""
    order = list(section.entries)
    for entry in section:
        for side in ("before", "after"):
            for other in entry[side].texts:
                if other.value not in section or other.value == entry.name:
                    message = f"There is no other `{other.value}` in `{section.name}`."
                    hint = suggest(other.value, section.entries)
                    problems.append(Problem(other.place, "unknown-name", message).advised(hint))
                else:
                    order.remove(entry.name)
                    order.insert(order.index(other.value) + (side == "after"), entry.name)
    return [section[name] for name in order]
