"""The released PettingZoo layout, worked out from a seat's view and nothing else."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import copysign, log1p
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ruleforge.machine.moves import UNSEEN
from ruleforge.machine.ops import LARGEST, Type
from ruleforge.machine.program import Ask, Program
from ruleforge.machine.views import View

_LOG_BOUND = log1p(LARGEST) + 1  # with room for rounding

Feature = tuple[str, ...]


class Encoder:
    """The program fixes what each place means. The numbers come from a view and nothing else."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._copies = Counter(card.text for card in program.cards)
        self._types = {
            label: variable.var.type
            for variable in program.variables
            for label, seers in zip(variable.labels, variable.seers, strict=True)
            if seers
        }
        self._places = {feature: at for at, feature in enumerate(dict.fromkeys(self._features()))}
        self.names = [" ".join(feature) for feature in self._places]
        numbers = np.array([key[0] == "number" for key in self._places])
        self.low = np.where(numbers, -_LOG_BOUND, 0).astype(np.float32)
        self.high = np.where(numbers, _LOG_BOUND, 1).astype(np.float32)

    def _features(self) -> Iterator[Feature]:
        program = self._program
        for name in ("seat", "waiting", "current", "dealer", "out"):
            yield from ((name, str(seat)) for seat in range(program.players))
        yield ("direction", "left")
        yield from (("decision", kind) for kind in ("turn", "together", "race"))
        yield from (("phase", str(b.exit.phase)) for b in program.blocks if isinstance(b.exit, Ask))
        yield from (("picked", card) for card in self._copies)
        for zone in program.zones:
            yield ("count", zone.label)
            for name in ("holds", "height"):
                yield from ((name, zone.label, card) for card in self._copies)
        for label, kind in self._types.items():
            if kind.kind == "number" and not kind.many:
                yield from (("number", label), ("var", label))
            elif kind.kind == "flag":
                yield ("var", label)
            else:
                yield from (("var", label, str(value)) for value in self._values(kind))

    def _values(self, kind: Type) -> Iterable[object]:
        """All that a view may give for a variable of this type, but None."""
        program = self._program
        if kind.kind == "card":
            return [*self._copies, UNSEEN]
        if kind.kind == "zone":
            return [zone.label for zone in program.zones]
        if kind.kind == "word":
            return program.words[kind.words]
        sizes = {"player": program.players, "team": program.teams}
        return range(sizes.get(kind.kind, program.width))

    def encode(self, view: View) -> NDArray[np.float32]:
        row = np.zeros(len(self._places), np.float32)
        for feature, value in self._read(view):
            row[self._places[feature]] = value
        return row

    def _read(self, view: View) -> Iterator[tuple[Feature, float]]:
        deck = self._copies.total()
        for name in ("seat", "waiting", "current", "dealer", "out", "decision", "phase"):
            yield from (((name, str(item)), 1) for item in _items(getattr(view, name)))
        yield ("direction", "left"), view.direction == "left"
        yield from self._shares(("picked",), view.picked)
        for label, zone in view.zones.items():
            yield ("count", label), zone.count / deck
            seen = [(place, card) for place, card in enumerate(zone.cards, 1) if card != UNSEEN]
            yield from self._shares(("holds", label), [card for _, card in seen] + zone.known)
            # Of identical cards the highest is written last, and so counts.
            yield from ((("height", label, card), 1 / place) for place, card in reversed(seen))
        for label, value in self._cells(view):
            kind = self._types[label]
            if value is None:
                continue
            if kind.kind == "number" and not kind.many:
                yield ("number", label), copysign(log1p(abs(value)), value)
                yield ("var", label), 1
            elif kind.kind == "flag":
                yield from [(("var", label), 1)] * value
            elif kind.kind == "card":
                yield from self._shares(("var", label), _items(value))
            else:
                yield from ((("var", label, str(item)), 1) for item in _items(value))

    def _cells(self, view: View) -> Iterator[tuple[str, Any]]:
        """A value on a card goes by the card's text. The numbers on identical cards add up."""
        for name, value in view.vars.items():
            totals: Counter[str] = Counter()
            if not isinstance(value, dict):
                yield name, value
                continue
            for zone, values in value.items():
                for card, each in zip(view.zones[zone].cards, values, strict=True):
                    if card != UNSEEN and each is not None:
                        if self._types[label := f"{name}[{card}]"].kind == "number":
                            totals[label] = each = totals[label] + each
                        yield label, each

    def _shares(self, prefix: Feature, cards: Iterable[str]) -> Iterator[tuple[Feature, float]]:
        """For each card, the share of its copies that are among these."""
        for card, count in Counter(cards).items():
            yield (*prefix, card), count / (self._copies[card] or self._copies.total())


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
