"""Card games written in YAML: load one, play it, simulate it."""

from importlib import import_module
from typing import TYPE_CHECKING

from ruleforge.game import Game, load
from ruleforge.machine.errors import IllegalMove, RuleError
from ruleforge.machine.events import Event
from ruleforge.machine.moves import Move
from ruleforge.machine.run import Result
from ruleforge.machine.state import State
from ruleforge.machine.views import View
from ruleforge.spec.problems import Problem, SpecError

if TYPE_CHECKING:
    from ruleforge import pettingzoo as pettingzoo
    from ruleforge.lab.simulation import Simulation, simulate

__all__ = [
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "Problem",
    "Result",
    "RuleError",
    "Simulation",
    "SpecError",
    "State",
    "View",
    "load",
    "simulate",
]


if not TYPE_CHECKING:

    def __getattr__(name):
        """These need numpy, which is slow to import, so they wait until they are used."""
        if name in ("Simulation", "simulate"):
            return getattr(import_module("ruleforge.lab.simulation"), name)
        if name == "pettingzoo":
            return import_module("ruleforge.pettingzoo")
        raise AttributeError(f"module 'ruleforge' has no attribute {name!r}")
