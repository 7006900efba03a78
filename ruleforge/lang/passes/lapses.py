"""Finding the entries that may have to lapse."""

from collections import defaultdict

from ruleforge.lang.lower.index import Index
from ruleforge.lang.lower.names import RESERVED
from ruleforge.lang.lower.unit import Unit
from ruleforge.lang.rules.advice import pieces_of_advice, places_in
from ruleforge.lang.rules.loader import Rules
from ruleforge.lang.rules.merge import Trail
from ruleforge.lang.syntax.nodes import Name


def faulty_advice(unit: Unit) -> set[Trail]:
    """The advice that has an error in its own text, or in a definition as it uses it."""
    errors = [problem for problem in unit.problems if problem.severity == "error"]
    if not errors:
        return set()
    places = {problem.place for problem in errors}
    places |= {rule.place for problem in errors for rule in unit.passed.get(problem, ())}
    pieces = pieces_of_advice(unit.document)
    return {trail for trail, entry in pieces if not places.isdisjoint(places_in(entry))}


def left_dangling(rules: Rules, unit: Unit) -> set[Trail]:
    """Unused entries that refer to what a later file took away.

    They do no harm here, but they would be errors once the rules are written out as one file.
    """
    if not rules.house_rules or any(problem.severity == "error" for problem in unit.problems):
        return set()
    present = {*unit.index.named, *RESERVED, "stock"}
    gone = {word for s in rules.sources for word in Index(s.document).named} - present
    users: dict[str, list[Trail]] = defaultdict(list)
    for section in ("define", "routines", "habits") if gone else ():
        for entry in unit.document[section]:
            if (section, entry.name) not in unit.used:
                for word in {name.text for name in entry.find(Name)}:
                    users[word].append((section, entry.name))
    dangling: set[Trail] = set()
    while gone:
        found = users.pop(gone.pop(), [])
        dangling.update(found)
        named = (name for section, name in found if section != "habits")
        gone.update(name for name in named if len(unit.index.named[name]) == 1)
    return dangling
