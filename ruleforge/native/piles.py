"""Moving and shuffling cards, with only as much order kept as the bookkeeping asks for.

Cards may be stacked on the pile of a zone that is not kept in order, where that saves a test. Such
a pile holds nonsense, and nothing reads it.
"""

from dataclasses import dataclass

from ruleforge.machine import rng
from ruleforge.native import chance, sets
from ruleforge.native.analysis import Bookkeeping, Zones
from ruleforge.native.sets import Bits
from ruleforge.native.target import Target
from ruleforge.native.wasm import Function
from ruleforge.native.words import ONE, ZERO, Operand, Word, element, load, select, word


@dataclass(frozen=True)
class Pile:
    """A zone's number, already kept, and all the zones that it could be."""

    number: Word
    among: Zones


@dataclass(frozen=True)
class Placement:
    """How cards are put down. If they are `shuffled_next`, their order is of no account."""

    under: bool = False
    face_up: bool = False
    reverse: bool = False
    shuffled_next: bool = False
    apart: bool = False


class Piles:
    def __init__(self, target: Target, kept: Bookkeeping) -> None:
        self.target, self.layout, self.kept = target, target.layout, kept
        self.length = self.layout.card_words
        # Functions that depend on the bookkeeping carry it in their names.
        self.tag = f"{sum(1 << zone for zone in kept.ordered):x}_{kept.where:d}{kept.knowledge:d}"

    def anywhere(self, number: Word) -> Pile:
        return Pile(number, self.target.analysis.all_zones)

    def cards(self, zone: Word) -> Bits:
        return sets.read(self.layout.cards_of(zone), self.length)

    def _set_at(self, address: Operand) -> Bits:
        return sets.read(word(address), self.length)

    def _add_to(self, f: Function, address: Operand, cards: Bits) -> None:
        sets.write(f, word(address), sets.union(self._set_at(address), cards), self.length)

    def _take_from(self, f: Function, address: Operand, cards: Bits) -> None:
        sets.write(f, word(address), sets.minus(self._set_at(address), cards), self.length)

    def height(self, pile: Pile) -> Word:
        return load(element(self.layout.heights, pile.number))

    def zone_of(self, card: Word) -> Word:
        size = self.layout.zone_size
        return load(element(self.layout.where, card, size), size)

    def card_at(self, f: Function, pile: Pile, depth: Word) -> Word:
        height, depth = f.keep(self.height(pile)), f.keep(depth)
        return select(height.above_unsigned(depth), self.read(pile, height - depth - 1), -1)

    def read(self, pile: Pile, place: Word) -> Word:
        """The card that has `place` others under it."""
        return load(self._slot(pile, place), self.layout.card_size)

    def _write(self, f: Function, pile: Pile, place: Word, card: Word) -> None:
        f.store(self._slot(pile, place), card, self.layout.card_size)

    def _slot(self, pile: Pile, place: Word) -> Word:
        layout = self.layout
        if pile.among & self.target.analysis.fed_from_below:
            place += load(element(layout.bottoms, pile.number))
        return element(layout.pile_of(pile.number), place & layout.ring - 1, layout.card_size)

    def _set_height(self, f: Function, pile: Pile, height: Operand) -> None:
        f.store(element(self.layout.heights, pile.number), height)

    def _set_cards(self, f: Function, zone: Word, cards: Bits) -> None:
        sets.write(f, self.layout.cards_of(zone), cards, self.length)

    def _set_zone(self, f: Function, card: Word, zone: Word) -> None:
        size = self.layout.zone_size
        f.store(element(self.layout.where, card, size), zone, size)

    def _may_be_ordered(self, pile: Pile) -> bool:
        return bool(pile.among & self.kept.ordered)

    def _is_ordered(self, pile: Pile) -> Word:
        if pile.among <= self.kept.ordered:
            return ONE
        flags = (int(zone in self.kept.ordered) for zone in range(max(pile.among) + 2))
        return self.target.number_in(tuple(flags), pile.number)

    def put(self, f: Function, card: Word, to: Pile, how: Placement, top_of: Pile | None) -> None:
        """`card` must be kept."""
        if top_of is None:
            self.put_from(f, card, f.keep(self.zone_of(card)), to, how)
            return
        if self._may_be_ordered(top_of):
            self._set_height(f, top_of, self.height(top_of) - 1)
        self._land(f, card, top_of.number, to, how)

    def put_from(self, f: Function, card: Word, source: Word, to: Pile, how: Placement) -> None:
        if self.kept.ordered:
            with f.when(self._is_ordered(self.anywhere(source))):
                f.call(self.target.module.function("lift", 2, self._lift), card, source)
        self._land(f, card, source, to, how)

    def find(self, f: Function, card: Word, guess: Word) -> Word:
        """A card's zone, without `where`. The guess may be anything, and is tried first."""
        zone = f.local(guess)
        f.set(zone, select(word(len(self.target.program.zones)).above_unsigned(zone), zone, 0))
        with f.when(self._holds(zone, card).is_zero()):
            f.set(zone, 0)
            with f.while_(self._holds(zone, card).is_zero()):
                f.set(zone, zone + 1)
        return zone

    def _word_with(self, zone: Word, card: Word) -> Word:
        """The address of the word in a zone's set that has a card's bit."""
        return element(self.layout.cards_of(zone), card >> 6 if self.length > 1 else 0)

    def _holds(self, zone: Word, card: Word) -> Word:
        return load(self._word_with(zone, card)) >> card & 1

    def _land(self, f: Function, card: Word, source: Word, to: Pile, how: Placement) -> None:
        for zone in source, to.number:
            address = f.keep(self._word_with(zone, card))
            f.store(address, load(address) ^ ONE << card)
        if self.kept.where:
            self._set_zone(f, card, to.number)
        if self._may_be_ordered(to):
            self._stack(f, card, to, how.under)

    def _stack(self, f: Function, card: Word, to: Pile, under: bool) -> None:
        height = f.keep(self.height(to))
        if under:
            bottom = element(self.layout.bottoms, to.number)
            f.store(bottom, load(bottom) - 1)
        self._write(f, to, ZERO if under else height, card)
        self._set_height(f, to, height + 1)

    def _lift(self, f: Function) -> None:
        """Takes a card out of its pile, and lets those above it down."""
        card, pile = f.parameters[0], self.anywhere(f.parameters[1])
        place = f.local(self.height(pile) - 1)
        self._set_height(f, pile, place)
        falling = f.local(self.read(pile, place))
        with f.while_(falling.ne(card)):
            f.set(place, place - 1)
            under = f.local(self.read(pile, place))
            self._write(f, pile, place, falling)
            f.set(falling, under)

    def put_pile(self, f: Function, source: Pile, to: Pile, how: Placement) -> None:
        """Moves all of a zone's cards."""
        cards = sets.keep(f, self.cards(source.number))
        if self._may_be_ordered(to):
            self.put_packet(f, cards, source, to, how)
            return
        if self._may_be_ordered(source):
            self._set_height(f, source, 0)
        self._set_cards(f, source.number, [ZERO])
        self._receive(f, cards, to)

    def put_packet(self, f: Function, cards: Bits, source: Pile, to: Pile, how: Placement) -> None:
        """Moves cards that all lie in one zone."""
        if self._may_be_ordered(source) or self._may_be_ordered(to):
            mover = self._packet_mover(to, how)
            f.call(mover, source.number, to.number, *sets.resized(cards, self.length))
        else:
            cards = sets.keep(f, cards)
            self._set_cards(f, source.number, sets.minus(self.cards(source.number), cards))
            self._receive(f, cards, to)

    def put_all(self, f: Function, cards: Bits, origins: Zones, to: Pile, how: Placement) -> None:
        """Moves cards that may lie in any of these zones."""
        if not origins:
            return
        rest = sets.variable(f, cards)
        with f.block() as done, f.counting(min(origins), max(origins) + 1) as zone:
            packet = sets.keep(f, sets.inter(rest, self.cards(zone)))
            with f.when(sets.some(packet)):
                sets.assign(f, rest, sets.minus(rest, packet))
                self.put_packet(f, packet, Pile(zone, origins), to, how)
                f.jump(done, sets.some(rest).is_zero())

    def _receive(self, f: Function, cards: Bits, to: Pile) -> None:
        self._set_cards(f, to.number, sets.union(self.cards(to.number), cards))
        if self.kept.where:
            with sets.each(f, cards) as card:
                self._set_zone(f, card, to.number)

    def _packet_mover(self, destination: Pile, how: Placement) -> Function:
        ordered = self._may_be_ordered(destination)

        def write(f: Function) -> None:
            source, to = map(self.anywhere, f.parameters[:2])
            cards = f.parameters[2:]
            in_order = ordered and not how.shuffled_next
            left = sets.keep(f, sets.minus(self.cards(source.number), cards))
            moves_order = self._is_ordered(source)
            if ordered and how.shuffled_next:
                moves_order &= source.number.ne(to.number)
            with f.when(moves_order):
                if in_order:
                    self._restack(f, self.sift(f, cards, source), to, how)
                else:
                    with f.when(sets.some(left)):
                        self.sift(f, cards, source)
                        f.otherwise()
                        self._set_height(f, source, 0)
            self._set_cards(f, source.number, left)
            self._receive(f, cards, to)
            if ordered and how.shuffled_next:
                # The shuffle rewrites the pile, unless there is only one card.
                held = sets.keep(f, self.cards(to.number))
                self._set_height(f, to, sets.count(held))
                self._write(f, to, ZERO, sets.lowest(f, held))

        manner = f"{how.under:d}{how.reverse:d}{how.shuffled_next:d}" if ordered else ""
        return self.target.module.function(f"packet_{self.tag}_{manner}", 2 + self.length, write)

    def packet(self, place: Word) -> Word:
        """The address of a card that has been sifted out, bottom first."""
        return element(self.target.room("packet", 8 * self.layout.ring + 8), place)

    def sift(self, f: Function, cards: Bits, source: Pile) -> Word:
        """Takes some cards out of a pile into the `packet`, and gives their number."""
        taken, height = f.local(0), f.keep(self.height(source))
        with f.counting(0, height) as place:
            card = f.keep(self.read(source, place))
            f.store(self.packet(taken), card)
            self._write(f, source, place - taken, card)
            f.set(taken, taken + sets.has(f, cards, card, self.length))
        self._set_height(f, source, height - taken)
        return taken

    def _restack(self, f: Function, size: Word, to: Pile, how: Placement) -> None:
        height = f.keep(self.height(to))
        self._set_height(f, to, height + size)
        if how.under:
            bottom = element(self.layout.bottoms, to.number)
            f.store(bottom, load(bottom) - size)
        with f.counting(0, size) as n:
            card = load(self.packet(size - n - 1 if how.reverse else n))
            self._write(f, to, n if how.under else height + n, card)

    def shuffle(self, f: Function, pile: Pile, key: int, serial: Word) -> None:
        if self._may_be_ordered(pile):
            keys = (*(zone.key for zone in self.target.program.zones), 0)
            shuffler = self.target.module.function("shuffle", 3, self._shuffle)
            f.call(shuffler, pile.number, self.target.number_in(keys, pile.number) + key, serial)
        f.store(self.layout.forced, -1)

    def _shuffle(self, f: Function) -> None:
        """`rng.shuffled`, with each card put in only when its place comes up."""
        layout, (zone, key, serial) = self.layout, f.parameters
        stream = f.local(chance.further(f, chance.further(f, load(layout.seed), key), serial))
        size, pile, filled = layout.card_size, f.keep(layout.pile_of(zone)), f.local(0)
        f.store(element(layout.bottoms, zone), 0)
        with sets.each(f, self.cards(zone)) as card:
            other = f.keep(element(pile, chance.below(chance.mix(f, stream), filled + 1), size))
            f.store(element(pile, filled, size), load(other, size), size)
            f.store(other, card, size)
            f.set(filled, filled + 1)
            f.set(stream, stream + word(rng.STEP))

    def show(self, f: Function, cards: Bits, seats: Word, face_up: bool) -> None:
        """Showing cards changes only what is known of them."""

    def turn_down(self, f: Function, cards: Bits) -> None:
        """Which cards are face up matters only to knowledge."""
        if self.kept.knowledge:
            self._take_from(f, self.layout.face_up, cards)

    def come_to_rest(self, f: Function) -> None:
        """Ends what lasts until the next decision, which is only knowledge."""
