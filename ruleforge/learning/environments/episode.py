"""One game at a time for an environment: on the native engine, until its state is asked for."""

import atexit
from copy import copy
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from ruleforge.game import Game
from ruleforge.learning.environments.features import Features
from ruleforge.learning.environments.native_game import MEANING, ObservedGame
from ruleforge.machine.batch import ENDINGS
from ruleforge.machine.ops import members
from ruleforge.machine.state import State, run_of
from ruleforge.native import sets
from ruleforge.native.sandbox import Sandbox
from ruleforge.native.target import ERROR, PAUSED
from ruleforge.native.wasm import Function
from ruleforge.native.words import Word, element, load, word
from ruleforge.spec.problems import SpecError

RowAndMask = tuple[NDArray[np.float32], NDArray[np.int8]]


class Episode:
    """The interpreter takes over whenever more is wanted than the native engine has: the state, the
    words for a refusal or a failure, or a copy. It catches up by making the same moves."""

    def __init__(self, game: Game, features: Features, max_moves: int) -> None:
        self._game, self._features, self._max_moves = game, features, max_moves
        self._seed, self._actions = 0, list[int]()
        self._state: State | None = None
        self._native = _native_for(game, features, max_moves)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_native": None, "_state": self._state or self._replayed()}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        vars(self).update(fields)
        self._native = _native_for(self._game, self._features, self._max_moves)

    def start(self, seed: int) -> None:
        self._seed, self._actions, self._state = seed, [], None
        if self._native is None or self._native.call("start", seed) == ERROR:
            self._state = self._replayed()

    def _replayed(self) -> State:
        players = self._features.program.players
        state = self._game.start(players, self._seed, max_moves=self._max_moves)
        for action in self._actions:
            state.apply(state.waiting[0], self._features.moves[action])
        return state

    @property
    def state(self) -> State:
        self._state = self._state or self._replayed()
        return self._state

    @state.setter
    def state(self, state: State) -> None:
        self._state = state

    @property
    def _running(self) -> "_NativeEpisode | None":
        return self._native if self._state is None else None

    @property
    def seat(self) -> int | None:
        """The seat to move, unless the game is over."""
        native = self._running
        return native.seat if native else next(iter(self.state.waiting), None)

    def move(self, seat: int, action: int) -> None:
        native = self._running
        if native and native.allows(action) and native.call("move", action) != ERROR:
            self._actions.append(action)
        else:
            self.state.apply(seat, self._features.moves[action])

    def observe(self, seat: int) -> RowAndMask:
        native = self._running
        # The native engine lists the moves of one seat at a time.
        if native and not (native.waiting >> seat & 1 and seat != native.seat):
            return native.observe(seat)
        run = run_of(self.state)
        return self._features.observation(run, seat), self._features.action_mask(run, seat)

    def outcome(self) -> tuple[str, list[int], list[int]]:
        """How the game ended, its winners and its scores."""
        if native := self._running:
            return native.outcome()
        result = self.state.result
        assert result is not None
        return result.ended, result.winners, result.scores


class _NativeEpisode:
    """A call is dear, so each one that starts or moves also observes, for the seat to move."""

    _row: NDArray[np.float32]
    _mask: NDArray[np.int8]

    def __init__(self, features: Features) -> None:
        self._game = game = ObservedGame(features, several=False)
        module, moves = game.target.module, len(features.moves)
        self._given, self._ending, self._observer = (module.reserve(8) for _ in range(3))
        self._row_at, self._mask_at = module.reserve(4 * len(features.names)), module.reserve(moves)
        self._meanings = module.reserve(MEANING * moves)
        self._end, self._ring = module.size, module.reserve(game.ring.size)

        def move(f: Function) -> None:
            meaning = load(element(self._meanings, load(self._given), MEANING), MEANING)
            self._go_on(f, game.move(f, meaning))

        for name, write in (
            ("start", lambda f: self._go_on(f, game.start(f, load(self._given)))),
            ("move", move),
            ("look", lambda f: self._look(f, load(self._given))),
        ):
            module.export(module.function(name, 0, write))
        self._sandbox = Sandbox(game.target)
        self.waiting = 0
        self.seat: int | None = None

    def twin(self, max_moves: int) -> "_NativeEpisode":
        """One that is ready to start, with a memory of its own."""
        twin, features = copy(self), self._game.features
        twin._sandbox = sandbox = self._sandbox.twin()
        self._game.prepare(sandbox, max_moves)
        sandbox.write(self._game.ring.pointer, self._ring)
        twin._row = np.frombuffer(sandbox.memory, np.float32, len(features.names), self._row_at)
        twin._mask = np.frombuffer(sandbox.memory, np.int8, len(features.moves), self._mask_at)
        return twin

    def _go_on(self, f: Function, ending: Word) -> None:
        f.store(self._ending, ending)
        with f.when(ending.ne(ERROR)):
            seats = load(self._game.layout.waiting) | ending.ne(PAUSED)
            self._look(f, f.keep(sets.lowest(f, [seats])))

    def _look(self, f: Function, seat: Word) -> None:
        f.store(self._observer, seat)
        f.fill(self._mask_at, 0, self._end - self._mask_at)
        self._game.observe(f, seat, word(self._row_at), word(self._mask_at), word(self._meanings))

    def call(self, name: str, given: int) -> int:
        """`start` is given a seed, `move` an action, and `look` a seat. Gives the ending."""
        sandbox = self._sandbox
        sandbox.write(self._given, given)
        sandbox.call(name)
        self._game.finish(sandbox, self._row)
        self.waiting = seats = sandbox.read(self._game.layout.waiting)
        self.seat = (seats & -seats).bit_length() - 1 if seats else None
        return sandbox.read(self._ending)

    def allows(self, action: int) -> bool:
        return bool(self._mask[action])

    def observe(self, seat: int) -> RowAndMask:
        if self._sandbox.read(self._observer) != seat:
            self.call("look", seat)
        mask = self._mask.copy() if seat == self.seat else np.zeros(len(self._mask), np.int8)
        return self._row.copy(), mask

    def outcome(self) -> tuple[str, list[int], list[int]]:
        read, layout = self._sandbox.read, self._game.layout
        scores = [read(layout.scores + 8 * seat) for seat in range(layout.program.players)]
        return ENDINGS[read(self._ending)], members(read(layout.winners)), scores


_compiled: WeakKeyDictionary[Game, dict[tuple[int, int], _NativeEpisode]] = WeakKeyDictionary()
atexit.register(_compiled.clear)  # wasmtime cannot free its objects once Python is shutting down


def _native_for(game: Game, features: Features, max_moves: int) -> _NativeEpisode | None:
    """None if the rules are too long for the native engine."""
    known, shape = _compiled.setdefault(game, {}), (features.program.players, features.history)
    try:
        known[shape] = known.get(shape) or _NativeEpisode(features)
    except SpecError:
        return None
    return known[shape].twin(max_moves)
