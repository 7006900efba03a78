"""Finding the entries that may have to lapse."""

from collections import defaultdict
from collections.abc import Set

from ruleforge.lang.model.index import Index
from ruleforge.lang.model.model import Model
from ruleforge.lang.model.names import RESERVED, STOCK
from ruleforge.lang.rules.advice import pieces_of_advice, places_in
from ruleforge.lang.rules.document import Entry
from ruleforge.lang.rules.loader import Rules
from ruleforge.lang.rules.merge import Trail
from ruleforge.lang.syntax.nodes import Name
from ruleforge.spec.problems import Place


def faulty_advice(document: Entry, blamed: Set[Place]) -> set[Trail]:
    """The advice that has an error in its own text, or in a definition as it uses it."""
    pieces = pieces_of_advice(document) if blamed else ()
    return {trail for trail, entry in pieces if not blamed.isdisjoint(places_in(entry))}


def left_dangling(rules: Rules, model: Model) -> set[Trail]:
    """Unused entries that refer to what a later file took away.

    They do no harm here, but they would be errors once the rules are written out as one file.
    """
    if not rules.house_rules:
        return set()
    present = {*model.index.named, *RESERVED, STOCK}
    gone = {word for s in rules.sources for word in Index(s.document).named} - present
    users: dict[str, list[Trail]] = defaultdict(list)
    for section in ("define", "routines", "habits") if gone else ():
        for entry in model.document[section]:
            if (section, entry.name) not in model.used:
                for word in {name.text for name in entry.find(Name)}:
                    users[word].append((section, entry.name))
    dangling: set[Trail] = set()
    while gone:
        found = users.pop(gone.pop(), [])
        dangling.update(found)
        named = (name for section, name in found if section != "habits")
        gone.update(name for name in named if len(model.index.named[name]) == 1)
    return dangling
