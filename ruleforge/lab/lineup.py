"""A compiled game with its bots: all that is needed to play any numbered game of a simulation."""

import threading
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ruleforge.bots.roster import policy
from ruleforge.lab.workers import halted_by
from ruleforge.machine import rng
from ruleforge.machine.batch import play_batch, row_length
from ruleforge.machine.code import Code
from ruleforge.machine.errors import RuleError
from ruleforge.machine.program import Program
from ruleforge.machine.run import Run

if TYPE_CHECKING:
    from ruleforge.native.engine import Engine

Rows = NDArray[np.int64]
"""A row for each game, with the columns of `machine.batch`."""

_NATIVE_BOTS = ("random", "casual", "search")


def own_bots(bots: Sequence[str]) -> list[str]:
    """Those that a user wrote in Python, which the native engine cannot run."""
    return [name for name in dict.fromkeys(bots) if name.partition(":")[0] not in _NATIVE_BOTS]


class _Engines:
    """The engines of one process. None of them goes along in a pickle."""

    def __init__(self) -> None:
        self.own = threading.local()

    def __reduce__(self) -> tuple[type["_Engines"], tuple[()]]:
        return _Engines, ()

    def native(self, program: Program, bots: Sequence[str]) -> "Engine":
        from ruleforge.native.engine import Engine  # wasmtime is slow to import

        return Engine(program, bots)


@dataclass(frozen=True)
class Lineup:
    """Each thread that plays gets an engine of its own, when it first needs one."""

    program: Program
    bots: tuple[str, ...]
    seed: int
    max_moves: int
    engine: str
    _engines: _Engines = field(default_factory=_Engines, init=False, repr=False, compare=False)

    def _play(self, games: range) -> "array[int]":
        own = self._engines.own
        if self.engine == "interpreter":
            if not hasattr(own, "code"):
                own.policies, own.code = [policy(name) for name in self.bots], Code(self.program)
            return play_batch(own.code, own.policies, self.seed, games, self.max_moves)
        if not hasattr(own, "engine"):
            own.engine = self._engines.native(self.program, self.bots)
        engine: Engine = own.engine
        with halted_by(engine.halt):
            return engine.play(self.seed, games, self.max_moves)

    def rows(self, games: range) -> Rows:
        numbers = self._play(games) if games else []
        return np.asarray(numbers, np.int64).reshape(len(games), row_length(self.program))

    def failure(self, index: int) -> str:
        """Why a game ended in an error. Rows do not say, so the interpreter plays it again."""
        bots = [policy(name) for name in self.bots]
        try:
            run = Run(Code(self.program), rng.game_seed(self.seed, index), (), self.max_moves)
            while run.result is None:
                seat = next(iter(run.legal))
                run.make(seat, *bots[seat](run, seat))
        except RuleError as error:
            return str(error)
        return "It did not fail when it was played again."
