"""The usual spelling of a rule that has been put together from parts. Typed text is left alone."""

from dataclasses import replace

from ruleforge.english.nouns import singular
from ruleforge.lang.fixes.blanks import MADE, PLAYER, N, filled, is_group, is_made, name, rewritten
from ruleforge.lang.model.names import HAND, STOCK
from ruleforge.lang.model.roles import Roles
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.nodes import name_of
from ruleforge.lang.syntax.tree import Node


def neat(tree: N, roles: Roles) -> N:
    for change in (lambda node: _as_drawn(node, roles), _one_card, _shorter):
        tree = rewritten(tree, lambda node: change(node) if is_made(node) else node)  # noqa: B023
    return tree


def _as_drawn(node: Node, roles: Roles) -> Node:
    """Cards for a hand are drawn, or go under it if its owner cannot see it."""
    if not isinstance(node, nodes.Move | nodes.MoveFrom) or not isinstance(
        node.target, nodes.Member
    ):
        return node
    zone = node.target.name.text
    if isinstance(node, nodes.MoveFrom) and (name_of(node.source), zone) == (STOCK, HAND):
        return nodes.Draws(MADE, node.target.owner, "draws", node.amount)
    seen = roles.document["zones"][zone]["seen_by"].text not in ("", "nobody")
    return node if seen or zone != roles.hand else replace(node, way="under")


def _one_card(node: Node) -> Node:
    """`pick 1 gifts` becomes `pick gift`."""
    for pick in node.walk() if isinstance(node, nodes.Block) else ():
        if isinstance(pick, nodes.PickSeveral) and is_made(pick) and str(pick.least) == "1":
            one = nodes.PickOne(MADE, name(singular(pick.name.text)), pick.source)
            node = rewritten(node, lambda it: one if it == pick else it)  # noqa: B023
            node = filled(node, {pick.name.text: one.name})
    return node


def _shorter(node: Node) -> Node:
    match node:
        case nodes.Member() if name_of(node.owner) == PLAYER.text:
            return node.name
        case nodes.Picks() if name_of(node.who) == PLAYER.text:
            return nodes.Pick(MADE, node.choice)
        case nodes.Draws() if is_group(node.who):
            return replace(node, verb="draw")
        case nodes.Win() if is_group(node.who):
            return replace(node, verb="win")
        case nodes.Lose() if is_group(node.who):
            return replace(node, verb="lose")
        case nodes.PutOut() if is_group(node.who):
            return replace(node, verb="are out")
    return node
