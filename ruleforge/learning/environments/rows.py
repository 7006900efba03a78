"""An observation as a row of numbers: its places, and how each engine writes into them."""

import struct
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import copysign, log1p

import numpy as np

from ruleforge.learning.environments.native_history import WatchedPiles
from ruleforge.machine.ops import LARGEST, NO_NUMBER
from ruleforge.machine.program import Program
from ruleforge.machine.run import Run
from ruleforge.native import sets
from ruleforge.native.sets import Bits
from ruleforge.native.wasm import Function
from ruleforge.native.words import ONE, Operand, Word, element, load, word

LOG_BOUND = log1p(LARGEST) + 1  # with room for rounding
FLOAT_ONE = word(int.from_bytes(struct.pack("<f", 1), "little"))
_TABLED = 4096  # WebAssembly has no logarithm, so numbers up to this size are looked up


def squashed(number: float) -> float:
    return copysign(log1p(abs(number)), number)


class Places:
    """Gives each name the next free place when it is first asked for."""

    def __init__(self, program: Program) -> None:
        self.program, self.given = program, dict[tuple[str, ...], int]()
        self._cards = [card.text for card in program.cards]
        copies = Counter(self._cards)
        self.copies = [copies[text] for text in self._cards]

    def one(self, *name: str) -> int:
        return self.given.setdefault(name, len(self.given))

    def each(self, values: Iterable[object], *name: str) -> tuple[int, ...]:
        return tuple(self.one(*name, str(value)) for value in values)

    def each_card(self, *name: str) -> tuple[int, ...]:
        """Identical cards share a place."""
        return self.each(self._cards, *name)


class Row:
    """Zeros, to be filled `at` each place from what a seat knows of an interpreter's game."""

    def __init__(self, places: Places, run: Run, seat: int) -> None:
        self.run, self.seat, self.eyes, self._copies = run, seat, 1 << seat, places.copies
        self.array = np.zeros(len(places.given), np.float32)
        self.at = self.array.data.cast("B").cast("f")  # quicker for one number at a time

    def put_shares(self, places: Sequence[int], cards: Iterable[int]) -> None:
        """For each card, the share of its copies that are among these."""
        counts: dict[int, int] = {}
        for card in cards:
            place = places[card]
            counts[place] = count = counts.get(place, 0) + 1
            self.at[place] = count / self._copies[card]


def as_float(number: Word) -> Word:
    """The bits of a 32-bit float."""
    return _bits(_float(number))


def ratio(part: Operand, whole: Operand) -> Word:
    return _bits(f"(f32.div {_float(part)} {_float(whole)})")


def _float(number: Operand) -> str:
    return f"(f32.convert_i64_s {word(number).text})"


def _bits(value: str) -> Word:
    return Word(f"(i64.extend_i32_u (i32.reinterpret_f32 {value}))")


class NativeRow:
    """Instructions that write into the zeros at `address`, from what `seat` knows.

    A number too large to be looked up is written as it is, and sets the flag at `unsquashed`.
    """

    def __init__(
        self, f: Function, piles: WatchedPiles, places: Places, address: Word, seat: Word,
        unsquashed: int,
    ) -> None:  # fmt: skip
        self.f, self.piles, self.seat = f, piles, seat
        self._address, self._unsquashed = address, unsquashed
        self.target, self.layout, self.program = piles.target, piles.layout, places.program
        self.has_twins = max(places.copies, default=1) > 1

    def put(self, place: Operand, value: Word = FLOAT_ONE) -> None:
        self.f.store(element(self._address, place, 4), value, 4)

    def put_flag(self, place: Operand, flag: Word) -> None:
        self.put(place, FLOAT_ONE & -flag)

    def put_number(self, value: Word, size: Operand, present: Operand) -> None:
        f = self.f
        table = struct.pack(f"<{2 * _TABLED}f", *map(squashed, range(-_TABLED, _TABLED)))
        with f.when(word(2 * _TABLED).above_unsigned(value + _TABLED)):
            self.put(size, load(element(self.target.module.constant(table), value + _TABLED, 4), 4))
            f.otherwise()
            with f.when(value.ne(NO_NUMBER)):
                self.put(size, as_float(value))
                f.store(self._unsquashed, 1)
        self.put_flag(present, value.ne(NO_NUMBER))

    def put_shares(self, places: Sequence[int], cards: Bits) -> None:
        with sets.each(self.f, cards) as card:
            self.put(self.lookup(places, card), self.share(card, cards))

    def share(self, card: Word, among: Bits) -> Word:
        """The share of a card's copies that are among some cards, of which it is one."""
        if not self.has_twins:
            return FLOAT_ONE
        twins = self.target.set_in(self.f, (*self.piles.seating.twins, 0), card)
        return ratio(sets.count(sets.inter(twins, among)) + ONE, sets.count(twins) + ONE)

    def lookup(self, places: Sequence[int], index: Word) -> Word:
        if len(strides := {b - a for a, b in pairwise(places)}) == 1:
            return index * strides.pop() + places[0]
        return self.target.number_in((*places, 0), index)

    def sees(self, card: Word) -> Word:
        return self.piles.seers(self.f, card) >> self.seat & 1

    def knows(self, card: Word) -> Word:
        return load(self.piles.knows(card)) >> self.seat & 1

    def known(self, cards: Bits) -> Bits:
        f, words = self.f, self.layout.card_words
        known = [f.local(0) for _ in range(words)]
        with sets.each(f, cards) as card:
            bit = [part & -self.knows(card) for part in sets.only(f, card, words)]
            sets.assign(f, known, sets.union(known, bit))
        return known
