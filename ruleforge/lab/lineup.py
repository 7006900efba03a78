"""A compiled game with its bots: all that is needed to play any numbered game of a simulation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ruleforge.bots.roster import policy
from ruleforge.machine import rng
from ruleforge.machine.batch import play_batch, row_length
from ruleforge.machine.code import Code
from ruleforge.machine.errors import RuleError
from ruleforge.machine.program import Program
from ruleforge.machine.run import Run

Rows = NDArray[np.int64]
"""A row for each game, with the columns of `machine.batch`."""

_NATIVE_BOTS = ("random", "casual", "search")


def own_bots(bots: Sequence[str]) -> list[str]:
    """Those that a user wrote in Python, which the native engine cannot run."""
    return [name for name in dict.fromkeys(bots) if name.partition(":")[0] not in _NATIVE_BOTS]


@dataclass(frozen=True)
class Lineup:
    """Each worker plays on a copy of its own, which makes its engine when first asked to play."""

    program: Program
    bots: tuple[str, ...]
    seed: int
    max_moves: int
    engine: str

    @cached_property
    def _play(self) -> Callable[[int, range, int], Any]:
        if self.engine == "native":
            from ruleforge.native.engine import Engine  # wasmtime is slow to import

            return Engine(self.program, self.bots).play
        return partial(play_batch, Code(self.program), [policy(name) for name in self.bots])

    def rows(self, games: range) -> Rows:
        numbers = self._play(self.seed, games, self.max_moves) if games else []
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
