"""Compiling the rule text of examples, which look at a game from outside."""

from ruleforge.lang.compile import Compiled
from ruleforge.lang.lower import dummies, types
from ruleforge.lang.lower.scope import Scope
from ruleforge.lang.lower.values import Value
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.parser import parse_expression
from ruleforge.machine import build as b
from ruleforge.machine import flow
from ruleforge.machine.ops import Const, Expr, Load, Rule, Stmt
from ruleforge.spec.nodes import Text
from ruleforge.spec.problems import SpecError, TooComplex


class Probe:
    """Each method raises SpecError for faulty text."""

    def __init__(self, compiled: Compiled, example: Text, player: int) -> None:
        self.unit = compiled.root.unit
        self.size = self.unit.found.size
        rule = Rule("examples", example.value, example.place)
        self.scope = compiled.root.within(rule, {"player": Value(b.PLAYER, Const(player))})

    def value(self, node: nodes.Expression, scope: Scope | None = None) -> Value:
        try:
            return (scope or self.scope).value(node)
        except TooComplex as error:
            raise SpecError([error.problem]) from None
        finally:
            self.unit.found.size = self.size

    def zone(self, key: Text) -> Expr | None:
        """The zone that a key of `given` names, if it names one."""
        if key.value == "out":
            return None
        node = parse_expression(key)
        name = nodes.name_of(node.name if isinstance(node, nodes.Member) else node)
        if self.unit.model.is_on_cards(name):
            return None
        value = self.value(node)
        if value.type != b.ZONE or name in self.unit.model.vars:
            return None
        return types.present(self.scope, node, value)

    def setting(self, key: Text, text: Text) -> tuple[Stmt, ...]:
        """The statements for a key of `given` that is not a zone."""
        value = parse_expression(text)
        self.value(value)
        if key.value == "current":
            unit = self.unit
            asked = dummies.before_asking(unit, Load(unit.own.current)) if unit.has_dummies else []
            return flow.plain([b.assign(unit.own.current, types.seat(self.scope, value)), *asked])
        if key.value == "out":
            return flow.plain(self.scope.run(nodes.PutOut(key.place, value)))
        return flow.plain(self.scope.run(nodes.Set(key.place, parse_expression(key), value)))

    def outcome(self, waiting: list[int], over: bool) -> Scope:
        """The scope of `then`."""
        scope = self.scope.bind("waiting", Value(b.PLAYERS, b.set_of(waiting)))
        scope = scope.bind("winners", Value(b.PLAYERS, Load(self.unit.own.winners)))
        return scope.bind("game_over", Value(b.FLAG, Const(int(over))))
