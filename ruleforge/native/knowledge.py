"""Card moves that also keep track of who knows which card.

Each function here does what the method of that name does in `machine.table.Table`.
"""

from collections.abc import Callable

from ruleforge.machine.table import Seating
from ruleforge.native import sets
from ruleforge.native.analysis import Bookkeeping, Zones
from ruleforge.native.piles import Pile, Piles, Placement
from ruleforge.native.sets import Bits
from ruleforge.native.target import Target
from ruleforge.native.wasm import Function
from ruleforge.native.words import ZERO, Operand, Word, element, load, select, word


class KnownPiles(Piles):
    def __init__(self, target: Target, kept: Bookkeeping) -> None:
        super().__init__(target, kept)
        self.seating = Seating(target.program)
        self.everyone = word(self.seating.everyone)

    def _call(
        self, f: Function, name: str, write: Callable[[Function], None], *arguments: Operand
    ) -> Word:
        return f.call(self.target.module.function(name, len(arguments), write), *arguments)

    def _seers(self, pile: Pile) -> Word:
        return self.target.number_in((*self.seating.seers, 0), pile.number)

    def _top_seers(self, pile: Pile) -> Word:
        return self.target.number_in((*self.seating.top_seers, 0), pile.number)

    def knows(self, card: Word) -> Word:
        """The address of the seats that know where a card is."""
        return element(self.layout.knows, card)

    def _remembered(self, zone: Word) -> Word:
        return element(self.layout.remembered, zone)

    def _learn(self, f: Function, card: Word, zone: Word, seats: Word) -> None:
        for address in self.knows(card), self._remembered(zone):
            f.store(address, load(address) | seats)

    def seers(self, f: Function, card: Word) -> Word:
        """The seats that can see a card now. `card` must be kept."""
        pile = self.anywhere(f.keep(self.zone_of(card)))
        on_top = self.read(pile, self.height(pile) - 1).eq(card)
        seats = select(on_top, self._top_seers(pile), self._seers(pile))
        face_up = sets.has(f, self._set_at(self.layout.face_up), card, self.length)
        return select(face_up, self.everyone, seats | load(element(self.layout.shown, card)))

    def put(self, f: Function, card: Word, to: Pile, how: Placement, top_of: Pile | None) -> None:
        def write(f: Function) -> None:
            card, to = f.parameters[0].as_natural(), self.anywhere(f.parameters[1])
            source = self.anywhere(f.keep(self.zone_of(card)))
            watchers = f.local(self._see_arrival(to, how))
            with f.when(watchers.ne(self.everyone)):
                on_top = select(self._is_covered(to, how), 0, self._top_seers(to))
                alone = select(self.height(source).eq(1), load(self.knows(card)), 0)
                f.set(watchers, watchers | self.seers(f, card) | on_top | alone)
            self._move_card(f, card, to, how, watchers)
            self._forget_unseen(f, source.number, watchers, sets.only(f, card, self.length))

        self._call(f, f"put_{how.under:d}{how.face_up:d}", write, card, to.number)

    def _see_arrival(self, to: Pile, how: Placement) -> Word:
        return self.everyone if how.face_up else self._seers(to)

    def _is_covered(self, to: Pile, how: Placement) -> Word:
        return self.height(to) if how.under else ZERO

    def put_pile(self, f: Function, source: Pile, to: Pile, how: Placement) -> None:
        self.put_all(f, self.cards(source.number), source.among, to, how)

    def put_packet(self, f: Function, cards: Bits, source: Pile, to: Pile, how: Placement) -> None:
        self.put_all(f, cards, source.among, to, how)

    def put_all(self, f: Function, cards: Bits, origins: Zones, to: Pile, how: Placement) -> None:
        name = f"put_all_{how.under:d}{how.face_up:d}{how.reverse:d}{how.apart:d}"
        given = sets.resized(cards, self.length)
        self._call(f, name, lambda f: self._put_all(f, how), to.number, *given)

    def _put_all(self, f: Function, how: Placement) -> None:
        to, cards = self.anywhere(f.parameters[0]), f.parameters[1:]
        room = self.target.room("travellers", 24 * (self.layout.ring + 1))

        def card_at(n: Word) -> Word:
            return element(room, n, 24)

        def source_at(n: Word) -> Word:
            return card_at(n) + 8

        def watchers_at(n: Word) -> Word:
            return card_at(n) + 16

        # Who sees each card go is settled before any moves.
        count, rest = f.local(0), sets.variable(f, cards)
        with f.block() as done, f.counting(0, len(self.target.program.zones)) as zone:
            f.jump(done, sets.some(rest).is_zero())
            source = self.anywhere(zone)
            with f.when(sets.some(sets.inter(rest, self.cards(zone)))):
                whole = f.keep(sets.some(sets.minus(self.cards(zone), cards)).is_zero() | how.apart)
                sets.assign(f, rest, sets.minus(rest, self.cards(zone)))
                with f.counting(0, self.height(source)) as n:
                    place = self.height(source) - n - 1 if how.under != how.reverse else n
                    card = f.keep(self.read(source, place))
                    with f.when(sets.has(f, cards, card, self.length)):
                        seen = self._see_arrival(to, how) | self.seers(f, card)
                        f.store(watchers_at(count), seen | select(whole, load(self.knows(card)), 0))
                        f.store(card_at(count), card)
                        f.store(source_at(count), zone)
                        f.set(count, count + 1)
        with f.when(count.ne(0) & self._is_covered(to, how).is_zero()):
            top = watchers_at(ZERO if how.under else count - 1)
            f.store(top, load(top) | self._top_seers(to))

        f.store(source_at(count), -1)
        saw_all = f.local(self.everyone)
        with f.counting(0, count) as n:
            self._move_card(f, load(card_at(n)), to, how, load(watchers_at(n)))
            f.set(saw_all, saw_all & load(watchers_at(n)))
            with f.when(load(source_at(n)).ne(load(source_at(n + 1)))):
                watchers = self.everyone if how.apart else saw_all
                self._forget_unseen(f, load(source_at(n)), watchers, cards)
                f.set(saw_all, self.everyone)

    def _move_card(self, f: Function, card: Word, to: Pile, how: Placement, watchers: Word) -> None:
        def write(f: Function) -> None:
            layout, (card, zone, watchers) = self.layout, f.parameters
            if any(self.seating.twins):
                self._confuse_twins(f, card, watchers & ~load(self.knows(card)))
            Piles.put(self, f, card, self.anywhere(zone), how, None)
            bit = sets.keep(f, sets.only(f, card.as_natural(), self.length))
            (self._add_to if how.face_up else self._take_from)(f, layout.face_up, bit)
            with f.when(sets.some(self._set_at(layout.sealed))):
                self._add_to(f, layout.fresh, bit)
            f.store(self.knows(card), 0)
            self._learn(f, card, zone, watchers)

        self._call(f, f"carry_{how.under:d}{how.face_up:d}", write, card, to.number, watchers)

    def _confuse_twins(self, f: Function, card: Word, onlookers: Word) -> None:
        seats = f.local(onlookers)
        twins = self.target.set_in(f, (*self.seating.twins, 0), card)
        with sets.each(f, sets.inter(twins, self.cards(self.zone_of(card)))) as twin:
            fooled = f.keep(seats & load(self.knows(twin)) & ~self.seers(f, twin))
            f.store(self.knows(twin), load(self.knows(twin)) ^ fooled)
            f.set(seats, seats ^ fooled)

    def _forget_unseen(self, f: Function, zone: Word, watchers: Word, gone: Bits) -> None:
        def write(f: Function) -> None:
            zone, watchers, *gone = f.parameters
            pile = self.anywhere(zone)
            with f.when(load(self._remembered(zone)) & ~watchers):
                unsealed = sets.some(sets.minus(gone, self._set_at(self.layout.sealed)))
                safe = sets.keep(f, sets.choose(unsealed, [ZERO], self._set_at(self.layout.fresh)))
                f.store(self._remembered(zone), 0)
                with sets.each(f, self.cards(zone)) as card:
                    knew = f.keep(load(self.knows(card)))
                    sure = knew & watchers | self.seers(f, card)
                    f.store(self.knows(card), 0)
                    self._learn(
                        f, card, zone, select(sets.has(f, safe, card, self.length), knew, sure)
                    )
                f.otherwise()
                with f.when(self.height(pile)):
                    top = f.keep(self.read(pile, self.height(pile) - 1))
                    self._learn(f, top, zone, self._top_seers(pile))

        self._call(f, "settle", write, zone, watchers, *sets.resized(gone, self.length))

    def shuffle(self, f: Function, pile: Pile, key: int, serial: Word) -> None:
        super().shuffle(f, pile, key, serial)
        self._take_from(f, self.layout.face_up, self.cards(pile.number))
        with f.when(load(self.layout.showing)), sets.each(f, self.cards(pile.number)) as card:
            f.store(element(self.layout.shown, card), 0)
        self._forget_unseen(f, pile.number, self.everyone, [ZERO])

    def show(self, f: Function, cards: Bits, seats: Word, face_up: bool) -> None:
        cards, seats = sets.keep(f, cards), f.keep(seats)
        if face_up:
            self._add_to(f, self.layout.face_up, cards)
        f.store(self.layout.showing, 1)
        with sets.each(f, cards) as card:
            shown = element(self.layout.shown, card)
            f.store(shown, load(shown) | seats)
            self._learn(f, card, self.zone_of(card), seats)

    def come_to_rest(self, f: Function) -> None:
        layout = self.layout
        with f.when(load(layout.showing) | sets.some(self._set_at(layout.sealed))):
            f.fill(layout.sealed, 0, layout.knows - layout.sealed)
