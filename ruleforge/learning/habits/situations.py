"""Decisions from random games, in which to see what a phrase is worth looking at."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

import numpy as np
from numpy.typing import NDArray

from ruleforge.lang.other_habits import MoveSite
from ruleforge.lang.syntax.nodes import Expression
from ruleforge.machine import build as b
from ruleforge.machine.choices import random_choice
from ruleforge.machine.code import Code
from ruleforge.machine.errors import RuleError
from ruleforge.machine.execute import Effect, steps
from ruleforge.machine.ops import Var, members
from ruleforge.machine.run import Run
from ruleforge.machine.secrecy.sample import sample
from ruleforge.spec.problems import SpecError

_MOVES, _MOVES_A_GAME = 6000, 300
_KEPT = 120  # situations for each move
_REDEALT = 30  # of those, the number in which a phrase is tested for peeking
_ARGUMENTS = 4  # that are looked at in each

Values = NDArray[np.int64]
# By offer: the slots of a phrase's argument and of its value, and the steps that work it out.
_Prepared = dict[Var, tuple[int, int, Sequence[Effect]]]


@dataclass(frozen=True)
class Situation:
    """A seat that has a real choice, with some arguments of one of its offers."""

    run: Run
    seat: int
    left: Var
    arguments: Sequence[int]


def situations(code: Code, chance: Random) -> dict[str, list[Situation]]:
    """An even sample for each move that was ever among several."""
    found: dict[str, list[Situation]] = defaultdict(list)
    met: Counter[str] = Counter()

    def note(run: Run, seat: int) -> None:
        for offer, legal in zip(run.decision.ask.offers, run.legal[seat], strict=True):
            name = code.program.moves[offer.move].name
            met[name] += bool(legal)
            if legal and (place := chance.randrange(met[name])) < _KEPT:
                some = chance.sample(members(legal), min(_ARGUMENTS, legal.bit_count()))
                situation = Situation(run.clone(), seat, offer.left, some)
                place = len(found[name]) if met[name] <= _KEPT else place
                found[name][place : place + 1] = [situation]

    moves = 0
    while moves < _MOVES:
        moves += 1
        with suppress(RuleError):
            run = Run(code, chance.getrandbits(53), (), _MOVES_A_GAME)
            while run.result is None:
                seat, moves = next(iter(run.legal)), moves + 1
                if sum(map(int.bit_count, run.legal[seat])) > 1:
                    note(run, seat)
                run.make(seat, *random_choice(run, seat, chance.getrandbits(64)))
    return found


class PhraseSampler:
    """Works phrases out in the situations for one move."""

    def __init__(self, places: Sequence[MoveSite], met: Sequence[Situation], chance: Random):
        self._places, self._met = {place.left: place for place in places}, met
        self._redealt: list[Situation] = []
        self._compared: list[int] = []  # the places, among the values, of those for `_redealt`
        first = 0
        for situation in met[:_REDEALT]:
            end = first + len(situation.arguments)
            with suppress(ValueError, SpecError):  # no other deal could be found
                run = sample(situation.run, situation.seat, chance.getrandbits(64))
                self._redealt.append(replace(situation, run=run))
                self._compared += range(first, end)
            first = end
        # Where the next value is for another argument in the same situation.
        firsts = [n == 0 for situation in met for n in range(len(situation.arguments))]
        self._same = ~np.array(firsts[1:], bool)

    def values(self, node: Expression) -> Values | None:
        """A value for each argument in each situation.

        None if the phrase can fail, or changes with what the seat cannot know.
        """
        prepared: _Prepared = {}
        try:
            found = [v for s in self._met for v in self._evaluate(node, s, prepared)]
            blind = [v for s in self._redealt for v in self._evaluate(node, s, prepared)]
        except RuleError:
            return None
        return np.array(found, np.int64) if [found[n] for n in self._compared] == blind else None

    def tells_arguments_apart(self, values: Values) -> bool:
        return bool((np.diff(values).astype(bool) & self._same).any())

    def _evaluate(self, node: Expression, met: Situation, prepared: _Prepared) -> list[int]:
        code, table = met.run.code, met.run.table
        if met.left not in prepared:
            place = self._places[met.left]
            lowered = place.value(node)
            assert lowered is not None
            result = Var("result", b.NUMBER)
            body = steps(place.site.metered([b.assign(result, lowered.expr)]), code.layout)
            prepared[met.left] = code.layout.slot(lowered.argument), code.layout.slot(result), body
        argument, answer, effects = prepared[met.left]
        scratch, found = table.scratch, []
        scratch += [0] * (len(code.layout.scratch) - len(scratch))
        for value in met.arguments:
            scratch[code.seat], scratch[argument], table.steps = met.seat, value, code.program.steps
            for effect in effects:
                effect(table)
            found.append(int(scratch[answer]))
        return found
