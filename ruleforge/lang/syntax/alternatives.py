"""How far an `or` reaches: `card is Jack or Queen` is one condition, with two alternatives."""

from dataclasses import replace

from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.nodes import Expression


def unbracketed(node: Expression) -> Expression:
    while isinstance(node, nodes.Brackets):
        node = node.inner
    return node


def alternatives(node: Expression) -> list[Expression]:
    """The phrases that `or` joins, even in brackets; just the phrase itself if it joins none."""
    node = unbracketed(node)
    if not isinstance(node, nodes.Or):
        return [node]
    return [*alternatives(node.left), *alternatives(node.right)]


def or_chain(node: Expression) -> list[Expression]:
    """The same, without going into brackets."""
    return [*or_chain(node.left), node.right] if isinstance(node, nodes.Or) else [node]


def ends_open(node: Expression) -> bool:
    """Whether an `or` after it may go on with its last part."""
    return extended(node, node) is not node


def extended(node: Expression, more: Expression) -> Expression:
    """`card is Jack`, extended by `Queen`, is `card is (Jack or Queen)`.

    A phrase that does not end open comes back as it is.
    """
    match node:
        case nodes.Is():
            return replace(node, right=nodes.Or(node.right.place, node.right, more))
        case nodes.IsIn():
            return replace(node, whole=nodes.Or(node.whole.place, node.whole, more))
        case nodes.Has() | nodes.With():
            return replace(node, part=nodes.Or(node.part.place, node.part, more))
        case nodes.Not() | nodes.Where():
            last = extended(node.condition, more)
            return node if last is node.condition else replace(node, condition=last)
        case nodes.And():
            last = extended(node.right, more)
            return node if last is node.right else replace(node, right=last)
        case nodes.CountOf() | nodes.AnyOf() | nodes.FirstOf():
            last = extended(node.whole, more)
            return node if last is node.whole else replace(node, whole=last)
    return node
