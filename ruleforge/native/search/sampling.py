"""Drawing afresh all that one seat cannot know, by the rules of `machine.secrecy.sample`.

The work is split in two, since a search draws many samples of one game. A sample is fit only for
code with the bookkeeping that was given here.
"""

from ruleforge.machine.ops import Stmt
from ruleforge.machine.program import Ask
from ruleforge.machine.secrecy.findings import NO_DECISION
from ruleforge.native import chance, sets
from ruleforge.native.analysis import Bookkeeping
from ruleforge.native.knowledge import KnownPiles
from ruleforge.native.piles import Piles
from ruleforge.native.runner import expressions, seeder
from ruleforge.native.search.dealing import ClueDealer
from ruleforge.native.search.notes import NotingTarget, noting
from ruleforge.native.sets import Bits
from ruleforge.native.statements import Statements
from ruleforge.native.target import Target
from ruleforge.native.wasm import Function
from ruleforge.native.words import Word, element, load, word


class Sampler(Piles):
    """`forget` takes a seat, and works out what it cannot know of a state with knowledge and notes.

    `deal` takes a random word, and turns a copy of what `forget` left into a sample. There, all
    the others who were asked have yet to choose. It gives 0 if no deal that it finds fits the
    clues.
    """

    def __init__(self, target: Target, kept: Bookkeeping) -> None:
        self.noting: NotingTarget = noting(target)
        self.program, self.secrecy = target.program, self.noting.secrecy
        # A value may be worked out again from any pile, so none can be left in its true order.
        redraws = any(self.secrecy.redraws.values())
        super().__init__(target, target.analysis.everything() if redraws else kept)
        reserve, cards = target.module.reserve, len(self.program.cards)
        self.seat = reserve(8)
        self.in_sight, self.unknown = reserve(8 * self.length), reserve(8 * self.length)
        self.pool, self.mixed = reserve(8 * cards), reserve(8 * cards)
        clues = self.secrecy.clues
        self.dealer = clues and ClueDealer(self.noting, clues, self.unknown, self.pool)
        self.forget = target.module.function("forget", 1, self._forget)
        self.deal = target.module.function("deal", 1, self._deal)

    def _forget(self, f: Function) -> None:
        seat = f.parameters[0].as_natural()
        f.store(self.seat, seat)
        self._reset_sealed(f, seat)
        for address in self.in_sight, self.unknown:
            f.fill(address, 0, 8 * self.length)
        known = KnownPiles(self.target, self.target.analysis.everything(knowledge=True))
        cards = len(self.program.cards)
        with f.counting(0, cards) as card, f.when(known.seers(f, card) >> seat & 1):
            self._add_to(f, self.in_sight, sets.only(f, card, self.length))
            f.otherwise()
            with f.when(~load(known.knows(card)) >> seat & 1):
                self._add_to(f, self.unknown, sets.only(f, card, self.length))
        if self.dealer:
            notes, size = self.noting.notes, self.noting.notes_size
            spare = self.target.module.reserve(size)
            f.copy(spare, notes, size)
            self._run(f, "focus", self.dealer.clues.focus)
            self.dealer.prepare(f)
            f.copy(notes, spare, size)
        f.store(self.layout.moves, 0)
        f.store(self.layout.forced, 0)
        f.store(self.layout.waiting, -1)

    def _run(self, f: Function, name: str, body: tuple[Stmt, ...]) -> None:
        """Calls statements of `Secrecy`, which cannot fail."""

        def write(f: Function) -> None:
            with expressions(f, Piles(self.noting, self.noting.analysis.everything())) as e:
                statements = Statements(e)
                with statements.scope(body):
                    e.scratch[self.program.seat] = [f.keep(load(self.seat))]
                    e.scratch[self.secrecy.unknown] = sets.keep(f, self._set_at(self.unknown))
                    deck = sets.constant((1 << len(self.program.cards)) - 1)
                    unseen = sets.minus(deck, self._set_at(self.in_sight))
                    e.scratch[self.secrecy.unseen] = sets.keep(f, unseen)
                    statements.run(body)

        f.call(self.target.module.function(name, 0, write))

    def _reset_sealed(self, f: Function, seat: Word) -> None:
        for at, block in enumerate(self.program.blocks):
            if isinstance(block.exit, Ask) and block.exit.sealed:
                with (
                    f.scope(),
                    f.when(load(self.layout.at).eq(at)),
                    f.counting(0, self.program.players) as other,
                    f.when(other.ne(seat)),
                ):
                    for var in block.exit.sealed:
                        blank = sets.constant(var.initial) if var.type.many else [word(var.initial)]
                        address = f.keep(self.layout.cell(var, other))
                        sets.write(f, address, blank, self.layout.words_of(var))

    def _deal(self, f: Function) -> None:
        stream = f.parameters[0]
        f.call(seeder(self.target), chance.further(f, stream, 1))
        unknown = sets.keep(f, self._set_at(self.unknown))
        self._lay_out(f, unknown, self.pool, chance.further(f, stream, 2))
        fits = f.call(self.dealer.mend, chance.further(f, stream, 0)) if self.dealer else word(1)
        dealt = f.local(0)
        with f.counting(0, len(self.program.zones)) as zone:
            stop = f.keep(dealt + sets.count(sets.inter(self.cards(zone), unknown)))
            held = sets.variable(f, sets.minus(self.cards(zone), unknown))
            with f.while_(dealt < stop):
                card = f.keep(load(element(self.pool, dealt))).as_natural()
                sets.assign(f, held, sets.union(held, sets.only(f, card, self.length)))
                self._set_zone(f, card, zone)
                f.set(dealt, dealt + 1)
            self._set_cards(f, zone, held)
        if self.kept.ordered:
            with sets.each(f, sets.constant(sum(1 << n for n in self.kept.ordered))) as zone:
                self._mix_pile(f, zone, chance.further(f, stream, zone + 3))
        self._redraw(f)
        f.leave(fits)

    def _redraw(self, f: Function) -> None:
        for at, body in self.secrecy.redraws.items():
            if body and at != NO_DECISION:
                with f.scope(), f.when(load(self.layout.at).eq(at)):
                    self._run(f, f"redraw_{at}", body)

    def _lay_out(self, f: Function, cards: Bits, into: int, stream: Word) -> None:
        filled = f.local(0)
        with sets.each(f, cards) as card:
            place = chance.below(chance.further(f, stream, filled), filled + 1)
            other = f.keep(element(into, place))
            f.store(element(into, filled), load(other))
            f.store(other, card)
            f.set(filled, filled + 1)

    def _mix_pile(self, f: Function, zone: Word, stream: Word) -> None:
        """The cards in sight keep their places, and the others fall anywhere."""
        pile, in_sight = self.anywhere(zone), sets.keep(f, self._set_at(self.in_sight))
        hidden = sets.keep(f, sets.minus(self.cards(zone), in_sight))
        with f.when(sets.some(hidden)):
            self._lay_out(f, hidden, self.mixed, stream)
            taken = f.local(0)
            with f.counting(0, self.height(pile)) as place:
                card = self.read(pile, place)
                with f.when(sets.has(f, in_sight, card, self.length).is_zero()):
                    self._write(f, pile, place, load(element(self.mixed, taken)))
                    f.set(taken, taken + 1)
