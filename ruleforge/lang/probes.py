"""Compiling the rule text of examples, which look at a game from outside."""

from ruleforge.lang.compile import Compiled
from ruleforge.lang.lower import build as b
from ruleforge.lang.lower import dummies, flow, types
from ruleforge.lang.lower.scope import Scope, Value
from ruleforge.lang.lower.unit import TooComplex
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.parser import parse_expression
from ruleforge.machine.ops import Const, Expr, Load, Rule, Stmt
from ruleforge.spec.nodes import Text
from ruleforge.spec.problems import SpecError


class Probe:
    """Each method raises SpecError for faulty text."""

    def __init__(self, compiled: Compiled, example: Text, player: int) -> None:
        self.unit = compiled.unit
        self.size = self.unit.size
        rule = Rule("examples", example.value, example.place)
        self.scope = Scope(self.unit, rule, {"player": Value(b.PLAYER, Const(player))})

    def value(self, node: nodes.Expression, scope: Scope | None = None) -> Value:
        try:
            return (scope or self.scope).value(node)
        except TooComplex as error:
            raise SpecError([error.problem]) from None
        finally:
            self.unit.size = self.size

    def zone(self, key: Text) -> Expr | None:
        """The zone that a key of `given` names, if it names one."""
        if key.value == "out":
            return None
        node = parse_expression(key)
        name = nodes.name_of(node.name if isinstance(node, nodes.Member) else node)
        if self.unit.is_on_cards(name):
            return None
        value = self.value(node)
        if value.type != b.ZONE or name in self.unit.vars:
            return None
        return types.present(self.scope, node, value)

    def setting(self, key: Text, text: Text) -> tuple[Stmt, ...]:
        """The statements for a key of `given` that is not a zone."""
        value = parse_expression(text)
        self.value(value)
        if key.value == "current":
            unit = self.unit
            asked = dummies.before_asking(unit, Load(unit.current)) if unit.has_dummies else []
            return flow.plain([b.assign(unit.current, types.seat(self.scope, value)), *asked])
        if key.value == "out":
            return flow.plain(self.scope.run(nodes.PutOut(key.place, value)))
        return flow.plain(self.scope.run(nodes.Set(key.place, parse_expression(key), value)))

    def outcome(self, waiting: list[int], over: bool) -> Scope:
        """The scope of `then`."""
        scope = self.scope.bind("waiting", Value(b.PLAYERS, b.set_of(waiting)))
        scope = scope.bind("winners", Value(b.PLAYERS, Load(self.unit.winners)))
        return scope.bind("game_over", Value(b.FLAG, Const(int(over))))
