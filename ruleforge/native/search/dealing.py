"""Dealing so that every clue holds, by the method of `machine.secrecy.dealing`."""

from collections.abc import Iterator
from contextlib import contextmanager

from ruleforge.machine.ops import Var
from ruleforge.machine.secrecy import dealing
from ruleforge.machine.secrecy.findings import Clues
from ruleforge.native import chance, sets
from ruleforge.native.sets import Bits
from ruleforge.native.target import Target
from ruleforge.native.wasm import Function, Local
from ruleforge.native.words import Operand, Word, element, load, select, word


class ClueDealer:
    """`unknown` is the address of the cards to deal, and `pool` that of a list of them.

    `prepare` reads the clues. `mend` then takes a random word and reorders a shuffled pool, slot by
    slot. It gives 0 if it fails.
    """

    def __init__(self, target: Target, clues: Clues, unknown: int, pool: int) -> None:
        self.target, self.layout, self.clues, self.pool = target, target.layout, clues, pool
        self.length, reserve = self.layout.card_words, target.module.reserve
        self.unknown = sets.read(word(unknown), self.length)
        self.size = 8 * self.length * len(target.program.cards)
        self.bans, self.banned = reserve(self.size), reserve(self.size)
        # A want is its first slot, its number of slots, and its cards.
        self.want_size = 16 + 8 * self.length
        self.wants = reserve(self.want_size * clues.holds.size)
        self.wanted, self.any_clue = reserve(8), reserve(8)
        self.mend = target.module.function("mend", 1, self._mend)

    def _set(self, base: int, slot: Operand) -> Word:
        return element(base, slot, 8 * self.length)

    @contextmanager
    def _entries(self, f: Function, notes: Var, row: Word) -> Iterator[tuple[Word, Bits]]:
        """A loop over a zone's list, giving each entry's place and cards."""
        place = f.local(0)
        entry = sets.read(self.layout.cell(notes, row + place), self.length)
        with f.while_(sets.some(entry)):
            yield place, entry
            f.store(self.any_clue, 1)
            f.set(place, place + 1)

    def prepare(self, f: Function) -> None:
        zones = range(len(self.target.program.zones))
        rows = (*(self.clues.rows.get(zone, -1) for zone in zones), -1)
        f.fill(self.bans, 0, self.size)
        f.store(self.any_clue, 0)
        first, wanted = f.local(0), f.local(0)
        with f.counting(0, len(zones)) as zone:
            held = sets.read(self.layout.cards_of(zone), self.length)
            size = f.keep(sets.count(sets.inter(held, self.unknown)))
            row = f.keep(self.target.number_in(rows, zone))
            with f.when((row >= 0) & (size > 0)):
                with self._entries(f, self.clues.lacks, row) as (n, cards), f.when(n < size):
                    sets.write(f, self._set(self.bans, first + n), cards, self.length)
                with self._entries(f, self.clues.holds, row) as (_, cards):
                    want = f.keep(element(self.wants, wanted, self.want_size))
                    f.store(want, first)
                    f.store(want + 8, size)
                    sets.write(f, want + 16, cards, self.length)
                    f.set(wanted, wanted + 1)
            f.set(first, first + size)
        f.store(self.wanted, wanted)

    def _mend(self, f: Function) -> None:
        with f.when(load(self.any_clue).is_zero()):
            f.leave(1)
        self.f, self.stream, self.drawn = f, f.parameters[0], f.local(0)
        slots = f.keep(sets.count(self.unknown))
        with f.counting(0, dealing.ATTEMPTS) as attempt, f.block() as failed:
            f.copy(self.banned, self.bans, self.size)
            oldest = (*map(dealing.starts_with_oldest, range(dealing.ATTEMPTS)), 0)
            with f.counting(0, load(self.wanted)) as n:
                want = f.keep(element(self.wants, n, self.want_size))
                self._claim(want, self.target.number_in(oldest, attempt), failed)
            left = f.local(slots * slots * dealing.PATIENCE + dealing.LEAST_PATIENCE)
            with f.counting(0, slots) as slot:
                self._settle(f.local(slot), slots, left, failed)
            with f.counting(0, dealing.STIRS), f.counting(0, slots) as slot:
                other = self._below(slots)
                self._swap(slot, other, self._is_banned(slot, other) | self._is_banned(other, slot))
            f.leave(1)
        f.leave(0)

    def _below(self, bound: Word) -> Word:
        self.f.set(self.drawn, self.drawn + 1)
        return self.f.keep(chance.below(chance.further(self.f, self.stream, self.drawn), bound))

    def _is_banned(self, slot: Word, holder: Word) -> Word:
        """Whether a slot bans the card that is now in another, or in itself."""
        card = self.f.keep(load(element(self.pool, holder)))
        part = element(self._set(self.banned, slot), card >> 6 if self.length > 1 else 0)
        return load(part) >> card & 1

    def _swap(self, one: Word, other: Word, unless: Word) -> None:
        f = self.f
        other = f.keep(select(unless, one, other))
        card = f.local(load(element(self.pool, one)))
        f.store(element(self.pool, one), load(element(self.pool, other)))
        f.store(element(self.pool, other), card)

    def _claim(self, want: Word, oldest: Word, failed: str) -> None:
        """Bans all but the wanted cards from a slot that can take one of them."""
        f, size, cards = self.f, self.f.keep(load(want + 8)), sets.read(want + 16, self.length)
        skip = f.keep(select(oldest, 0, self._below(size)))
        with f.block() as found:
            with f.counting(0, size) as n:
                place = select(skip + n < size, skip + n, skip + n - size)
                address = f.keep(self._set(self.banned, load(want) + place))
                banned = sets.read(address, self.length)
                with f.when(sets.some(sets.minus(sets.inter(cards, self.unknown), banned))):
                    others = [~part for part in cards]
                    sets.write(f, address, sets.union(banned, others), self.length)
                    f.jump(found)
            f.jump(failed)

    def _settle(self, slot: Local, slots: Word, left: Local, failed: str) -> None:
        """Passes a banned card on, until it is where it may lie or where another was banned."""
        f = self.f
        wrong = f.local(self._is_banned(slot, slot))
        with f.while_(wrong):
            f.set(left, left - 1)
            f.jump(failed, left.is_zero())
            other = self._below(slots)
            with f.when(self._is_banned(slot, other).is_zero()):
                was_right = f.keep(self._is_banned(other, other).is_zero())
                self._swap(slot, other, word(0))
                f.set(slot, other)
                f.set(wrong, was_right & self._is_banned(slot, slot))
