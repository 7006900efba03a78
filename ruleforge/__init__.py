"""Card games written in YAML: load one, play it, simulate it."""

TYPE_CHECKING = False  # even `typing` would be imported before the command can meet Ctrl-C

if TYPE_CHECKING:
    from ruleforge import pettingzoo as pettingzoo
    from ruleforge.bots.api import Bot, bot
    from ruleforge.game import Game, load
    from ruleforge.lab.simulation import Simulation, simulate
    from ruleforge.learning.environments.vector import VectorEnv, VectorStep, vector_env
    from ruleforge.machine.errors import IllegalMove, RuleError
    from ruleforge.machine.events import Event
    from ruleforge.machine.moves import Move
    from ruleforge.machine.run import Result
    from ruleforge.machine.state import State
    from ruleforge.machine.views import View
    from ruleforge.spec.problems import Problem, SpecError

__all__ = [
    "Bot",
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
    "VectorEnv",
    "VectorStep",
    "View",
    "bot",
    "load",
    "simulate",
    "vector_env",
]

_HOMES = {
    "bots.api": ("Bot", "bot"),
    "game": ("Game", "load"),
    "lab.simulation": ("Simulation", "simulate"),
    "learning.environments.vector": ("VectorEnv", "VectorStep", "vector_env"),
    "machine.errors": ("IllegalMove", "RuleError"),
    "machine.events": ("Event",),
    "machine.moves": ("Move",),
    "machine.run": ("Result",),
    "machine.state": ("State",),
    "machine.views": ("View",),
    "spec.problems": ("Problem", "SpecError"),
}

if not TYPE_CHECKING:

    def __getattr__(name):
        """Each name is imported when it is first used."""
        from importlib import import_module

        if name == "pettingzoo":
            return import_module("ruleforge.pettingzoo")
        for home, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(f"ruleforge.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module 'ruleforge' has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})
