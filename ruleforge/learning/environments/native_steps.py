"""The functions that start, check and step every game of a vector, inside the native engine."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import prod

import numpy as np

from ruleforge.learning.environments.features import Features
from ruleforge.learning.environments.native_game import MEANING, ObservedGame
from ruleforge.learning.environments.rows import FLOAT_ONE, as_float
from ruleforge.learning.environments.settings import DEALS
from ruleforge.machine import rng
from ruleforge.native import chance, cycles, sets
from ruleforge.native.target import ERROR, FINISHED, PAUSED
from ruleforge.native.wasm import Function
from ruleforge.native.words import Word, element, load, select, word

BUFFERS = 3
_FEW_BYTES = 128  # that are quicker to copy word by word
FINE, ILLEGAL, RULE_FAILED, NO_FIRST_MOVE = range(4)


@dataclass(frozen=True)
class Array:
    """Where one of a step's arrays lies in a buffer."""

    offset: int
    shape: tuple[int, ...]
    dtype: np.dtype[np.generic]

    @property
    def size(self) -> int:
        return prod(self.shape) * self.dtype.itemsize


class VectorModule:
    """Each game has a slot, from which it is copied into the state for its move.

    The exported `reset` and `step` fill the buffer whose address is in `buffer`. Their `outcome` is
    FINE, or ILLEGAL for the action of the game `culprit`, or else what went wrong with the game in
    the state. Attributes are addresses.
    """

    def __init__(self, features: Features, envs: int, max_moves: int, reward: str) -> None:
        self.features, self.program, self.envs = features, features.program, envs
        self.reward = reward
        self.game = ObservedGame(features, several=True)
        self.target, self.layout = self.game.target, self.game.layout
        reserve = self.target.module.reserve
        self.seed, self.buffer, self.outcome, self.culprit = (reserve(8) for _ in range(4))
        self.arrays, self.buffer_size = self._arrays()

        # Only these parts of the state mean anything at a decision.
        layout = self.layout
        self._lasting = [(layout.moves, 8), (layout.forced, layout.sealed - layout.forced)]
        self._lasting.append((layout.knows, layout.state_size - layout.knows))
        # After them, a slot has the number of its next game, and the latest moves.
        self._number = sum(size for _, size in self._lasting)
        self._slot_size = self._number + 8 + self.game.ring.size
        self._slots = self._aligned(envs * self._slot_size)
        self._meanings_size = MEANING * len(features.moves)
        self._meanings = reserve(envs * self._meanings_size)
        self._marks_size = cycles.mark_size(layout) * max_moves.bit_length()
        self._marks = reserve(envs * self._marks_size)
        self.actions = reserve(8 * envs)
        self.buffers = [self._aligned(self.buffer_size) for _ in range(BUFFERS)]
        self._export("reset", self._reset)
        self._export("step", self._step)

    def _export(self, name: str, write: Callable[[Function], None]) -> None:
        """Arguments and results go through memory, which halves the cost of a call."""
        module = self.target.module
        inner = module.function(f"{name}_all", 1, write)
        outer = module.function(
            name, 0, lambda f: f.store(self.outcome, f.call(inner, load(self.buffer)))
        )
        module.export(outer)

    def _aligned(self, size: int) -> int:
        return -(-self.target.module.reserve(size + 64) // 64) * 64

    def _arrays(self) -> tuple[dict[str, Array], int]:
        kinds: dict[str, tuple[type[np.generic], *tuple[int, ...]]] = {
            "observation": (np.float32, len(self.features.names)),
            "mask": (np.bool_, len(self.features.moves)),
            "rewards": (np.float32, self.program.players),
            "done": (np.bool_,),
            "truncated": (np.bool_,),
            "seat": (np.int64,),
            "seed": (np.int64,),
        }
        arrays, offset = {}, 0
        for name, (kind, *columns) in kinds.items():
            arrays[name] = Array(offset, (self.envs, *columns), np.dtype(kind))
            offset += -(-arrays[name].size // 64) * 64
        return arrays, offset

    def _row(self, buffer: Word, name: str, game: Word) -> Word:
        array = self.arrays[name]
        return element(buffer + array.offset, game, array.size // self.envs)

    def _open_buffer(self, f: Function, buffer: Word) -> None:
        """Clears all but the observations. Each of those is cleared just before it is written."""
        start = self.arrays["mask"].offset
        f.fill(buffer + start, 0, self.arrays["seat"].offset - start)
        f.fill(self._meanings, 0, self.envs * self._meanings_size)

    def _turn_to(self, f: Function, game: Word) -> Word:
        slot = f.keep(element(self._slots, game, self._slot_size))
        f.store(self.game.ring.pointer, slot + self._number + 8)
        f.store(self.layout.marks, element(self._marks, game, self._marks_size))
        return slot

    def _reset(self, f: Function) -> None:
        buffer = f.parameters[0]
        self._open_buffer(f, buffer)
        with f.counting(0, self.envs) as game:
            slot = self._turn_to(f, game)
            self._deal_in(f, slot, game)
            self._publish(f, buffer, game, slot)
        f.leave(FINE)

    def _meanings_of(self, game: Word) -> Word:
        return element(self._meanings, game, self._meanings_size)

    def _check(self, f: Function) -> None:
        """Turns each action into its meaning, or leaves if one is not legal."""
        with f.counting(0, self.envs) as game:
            action, meaning = f.keep(load(element(self.actions, game))), f.local(0)
            with f.when(word(len(self.features.moves)).above_unsigned(action)):
                f.set(meaning, load(element(self._meanings_of(game), action, MEANING), MEANING))
            with f.when(meaning.is_zero()):
                f.store(self.culprit, game)
                f.leave(ILLEGAL)
            f.store(element(self.actions, game), meaning)

    def _copies(self, slot: Word) -> Iterator[tuple[Word, Word, int]]:
        """Each lasting part's address in the state and in the slot, and its size."""
        for address, size in self._lasting:
            yield word(address), slot, size
            slot += size

    def _step(self, f: Function) -> None:
        buffer = f.parameters[0]
        self._check(f)
        self._open_buffer(f, buffer)
        with f.counting(0, self.envs) as game:
            slot = self._turn_to(f, game)
            for in_state, in_slot, size in self._copies(slot):
                f.copy_words(in_state, in_slot, size, _FEW_BYTES)
            ending = self.game.move(f, f.keep(load(element(self.actions, game))))
            with f.when(ending.ne(PAUSED)):
                _leave_if_failed(f, ending)
                f.store(self._row(buffer, "done", game), 1, 1)
                f.store(self._row(buffer, "truncated", game), ending.ne(FINISHED), 1)
                with f.when(ending.eq(FINISHED)):
                    self._pay(f, f.keep(self._row(buffer, "rewards", game)))
                self._deal_in(f, slot, load(slot + self._number))
            self._publish(f, buffer, game, slot)
        f.leave(FINE)

    def _pay(self, f: Function, row: Word) -> None:
        winners = f.keep(load(self.layout.winners))
        for seat in range(self.program.players):
            if self.reward == "score":
                sign = -1 if self.program.best_score == "lowest" else 1
                value = as_float(load(element(self.layout.scores, seat)) * sign)
            else:
                value = select(winners >> seat & 1, FLOAT_ONE, as_float(-winners.ne(0)))
            f.store(element(row, seat, 4), value, 4)

    def _deal_in(self, f: Function, slot: Word, number: Word) -> None:
        trouble = f.call(self.target.module.function("deal", 2, self._deal), slot, number)
        with f.when(trouble):
            f.leave(trouble)

    def _deal(self, f: Function) -> None:
        """Starts the game with this number, or the slot's next that lasts until its first move."""
        slot, number = f.parameters
        seeds = chance.further(f, load(self.seed), rng.GAMES)
        with f.counting(0, DEALS):
            ending = self.game.start(f, chance.further(f, seeds, number) >> 11)
            f.set(number, number + self.envs)
            with f.when(ending.eq(PAUSED)):
                f.store(slot + self._number, number)
                f.leave(FINE)
            _leave_if_failed(f, ending)
        f.leave(NO_FIRST_MOVE)

    def _publish(self, f: Function, buffer: Word, game: Word, slot: Word) -> None:
        seat = f.keep(sets.lowest(f, [load(self.layout.waiting)]))
        f.store(self._row(buffer, "seat", game), seat)
        f.store(self._row(buffer, "seed", game), load(self.layout.seed))
        row, mask = (self._row(buffer, name, game) for name in ("observation", "mask"))
        self.game.observe(f, seat, row, mask, self._meanings_of(game))
        for in_state, in_slot, size in self._copies(slot):
            f.copy_words(in_slot, in_state, size, _FEW_BYTES)


def _leave_if_failed(f: Function, ending: Word) -> None:
    with f.when(ending.eq(ERROR)):
        f.leave(RULE_FAILED)
