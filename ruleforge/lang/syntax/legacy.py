# type: ignore
"""LEGACY: the old view of a node, by kind and position. Deleted once nothing reads it."""

import re

from ruleforge.lang.syntax import nodes as n
from ruleforge.lang.syntax.tree import Node


class Old(Node):
    form = "{text}"
    old: str
    items: tuple = ()
    text: str = ""

    def __bool__(self):
        return self.old != "absent"


_SIGNS = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide", "mod": "modulo",
          "<": "less", "<=": "at_most", ">": "more", ">=": "at_least"}  # fmt: skip
_NAMES = {"Words": "literal", "Chance": "percent", "AllCards": "all", "AnyOf": "any",
          "OnNamed": "on_action", "PickAmount": "pick_one", "TurnFace": ""}  # fmt: skip


def kind(node):
    match node:
        case Old():
            return node.old
        case n.Arithmetic() | n.Compare():
            return _SIGNS[node.sign]
        case n.Is() | n.IsIn() | n.Has() | n.IsEmpty() | n.IsOut() | n.IsFace() | n.Can():
            return node.verb.replace(" ", "_")
        case n.Habit():
            return node.verb
        case n.With():
            return node.way
        case n.WithBest():
            return node.way.replace(" ", "_")
        case n.Over():
            return node.way.split()[0] + "_over"
        case n.Extreme():
            return node.way.split()[1]
        case n.Score():
            return "score_" + node.way
        case n.Branch():
            return "if" if node.keyword == "if" else "else_if" if node.condition else "else"
        case n.If():
            return "branches"
    name = type(node).__name__
    return _NAMES.get(name) or re.sub(r"(?<=.)([A-Z])", r"_\1", name).lower()


def parts(node):
    at = node.place
    absent = Old(at, "absent")
    match node:
        case Old():
            return node.items
        case n.Block():
            return tuple(b for s in node.statements
                         for b in (s.branches if isinstance(s, n.If) else [s]))  # fmt: skip
        case n.Branch():
            return node.children
        case n.Cause():
            return Old(at, "events", node.events, ", ".join(map(str, node.events))), (
                node.condition or absent
            )
        case n.Race():
            return node.who, Old(at, "calls", node.calls), node.within or absent
        case n.PickAmount():
            text = f"between {node.least} and {node.most}"
            return node.name, Old(at, "amounts", (node.least, node.most), text)
        case n.ForEach() if node.start:
            return node.name, Old(at, "round_from", (node.source, node.start)), node.body
        case n.ForEach():
            return node.name, node.source, node.body
    found = []
    for name in node.field_names:
        value = getattr(node, name)
        if isinstance(node, n.Move | n.MoveFrom) and name == "way":
            found.append(Old(at, "on_top" if value == "to" else "underneath", (), value))
        elif value is True:
            found.append(Old(at, "flag_" + name, (), name.replace("_", " ")))
        elif value is None or value is False:
            found.append(absent)
        elif not isinstance(value, str):
            found += value if isinstance(value, tuple) else [value]
    return tuple(found)


def picks_in(pick):
    return pick.parts if pick.kind == "pick_each" else (pick,) * bool(pick)


def pick_name(pick):
    if pick.kind == "broken":
        from ruleforge.spec.problems import SpecError

        raise SpecError([])
    return picks_in(pick)[0].name


def kinds(document):
    return {node.kind for node in document.nodes()}


def registrar(table, kinds):
    def register(function):
        table.update(dict.fromkeys(kinds, function))
        return function

    return register
