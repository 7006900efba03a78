"""Card games written in YAML: load one, play it, simulate it."""

from ruleforge.game import Game, load
from ruleforge.machine.errors import IllegalMove, RuleError
from ruleforge.machine.events import Event
from ruleforge.machine.moves import Move
from ruleforge.machine.run import Result
from ruleforge.machine.state import State
from ruleforge.machine.views import View
from ruleforge.spec.problems import Problem, SpecError

__all__ = [
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "Problem",
    "Result",
    "RuleError",
    "SpecError",
    "State",
    "View",
    "load",
]
