"""Putting what an entry held before in the place of the word `usual`."""

from dataclasses import replace

from ruleforge.lang.tree import Node
from ruleforge.spec import limits
from ruleforge.spec.nodes import Items, Text, Yaml
from ruleforge.spec.problems import Place, refuse

USUAL = "usual"


def find_usual(value: Node | Yaml | None) -> Place | None:
    if isinstance(value, Node):
        return next((n.place for n in value.walk() if n.kind == "name" and n.word == USUAL), None)
    if isinstance(value, Items):
        return next((item.place for item in value.items if _is_usual(item)), None)
    return None


def _is_usual(item: Yaml) -> bool:
    return isinstance(item, Text) and item.value == USUAL


def keeps(new: Node | Yaml | None, old: Node | Yaml | None) -> bool:
    """Whether the new value builds on the old one or repeats it, rather than discarding it."""
    return find_usual(new) is not None or written(new) == written(old)


def written(value: Node | Yaml | None) -> object:
    """The value without its positions."""
    if value is None or isinstance(value, Node):
        return str(value)
    if isinstance(value, Text):
        return value.value
    if isinstance(value, Items):
        return [written(item) for item in value.items]
    return {key: written(item) for key, item in value.entries.items()}


def with_usual(new: Node | Yaml, old: Node | Yaml) -> Node | Yaml:
    place = find_usual(new)
    if place is None:
        return new
    if isinstance(new, Items) and not isinstance(old, Node):
        before = old.items if isinstance(old, Items) else (old,)
        items = (found for item in new.items for found in (before if _is_usual(item) else [item]))
        return replace(new, items=tuple(items))
    if not isinstance(new, Node) or not isinstance(old, Node) or old.kind == "broken":
        return old
    if new.kind == "trigger":
        merged = _trigger(new, old)
    elif new.kind == "block":
        merged = _statements(new, old)
    elif new.kind in ("pick_one", "pick_several", "score_highest", "score_lowest"):
        merged = _value(new, old.parts[-1])
    elif new.kind in ("prefer", "avoid", "template"):
        raise refuse(place, "bad-usual", "`usual` cannot stand here.", "Write the entry in full.")
    else:
        merged = _value(new, old)
    if any(size > limits.PROGRAM_SIZE // 10 for size, _ in enumerate(merged.walk())):
        raise refuse(place, "too-complex", "With `usual` written out, this rule is too long.")
    return merged


def _value(node: Node, old: Node) -> Node:
    if node.kind == "name" and node.word == USUAL:
        return Node("brackets", old.place, ("(", old, ")")) if old.parts else old
    return node.map(lambda part: _value(part, old))


def _runs_usual(node: Node) -> bool:
    return node.kind == "run" and node.parts[0].word == USUAL


def _statements(node: Node, old: Node) -> Node:
    if node.kind == "only_if" and _runs_usual(node.parts[0]):
        return Node("if", node.place, ("if", node.parts[1], old))
    if node.kind != "block":
        return node.map(lambda part: _statements(part, old))
    found: list[Node] = []
    for part in node.parts:
        found.extend(old.parts if _runs_usual(part) else [_statements(part, old)])
    return replace(node, pieces=tuple(found))


def _trigger(new: Node, old: Node) -> Node:
    (cause, effect), (old_cause, old_effect) = new.parts, old.parts
    (events, condition), (old_events, old_condition) = cause.parts, old_cause.parts
    condition = _value(condition, old_condition or Node("name", old.place, ("true",)))
    listed: list[str | Node] = []
    for piece in events.pieces:
        if isinstance(piece, Node) and str(piece) == USUAL:
            listed.extend(old_events.pieces)
            if old_condition and condition:
                sides = [
                    Node("brackets", c.place, ("(", c, ")")) for c in (old_condition, condition)
                ]
                condition = Node("and", condition.place, (sides[0], "and", sides[1]))
            condition = condition or old_condition
        else:
            listed.append(piece)
    events = replace(events, pieces=tuple(listed))
    cause = replace(cause, pieces=(events, "if", condition) if condition else (events, condition))
    return replace(new, pieces=(cause, "->", _statements(effect, old_effect)))
