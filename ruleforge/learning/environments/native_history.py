"""The latest moves of a native game, and who knows the argument of each.

The interpreter reads the same from its log, in `feature_groups.History`.
"""

from ruleforge.machine import ops
from ruleforge.native import sets
from ruleforge.native.analysis import Bookkeeping, Zones
from ruleforge.native.expressions import Expressions
from ruleforge.native.knowledge import KnownPiles
from ruleforge.native.piles import Pile, Placement
from ruleforge.native.sets import Bits
from ruleforge.native.statements import Statements
from ruleforge.native.target import Target
from ruleforge.native.wasm import Function
from ruleforge.native.words import ONE, ZERO, Word, element, load, select, word

# The fields of an entry. The first two have two bytes each, and SEERS has four.
MOVER, KIND, SEERS, ARGUMENTS = 0, 2, 4, 8


class MoveRing:
    """`size` bytes for each game, at the address that the cell `pointer` holds.

    `unmoved` are the latest move's cards that have yet to move, and `watchers` the seats that saw
    the others go. Once all have moved, those seats know the argument.
    """

    def __init__(self, target: Target, length: int) -> None:
        self.target, self.length = target, length
        arguments = (kind.values for kind in target.program.moves if kind.argument)
        self.words = -(-max(arguments, default=0).bit_length() // 64)
        self.pointer = target.module.reserve(8)
        start = load(self.pointer)
        self.count, self.watchers, self.unmoved = start, start + 8, start + 16
        self._head, self._entry_size = 16 + 8 * target.layout.card_words, ARGUMENTS + 8 * self.words
        self._entries = 1 << max(self.length - 1, 0).bit_length()
        self.size = self._head + self._entries * self._entry_size
        self.follows_cards = self.length > 0 and any(
            kind.argument and kind.argument.kind == "card" for kind in target.program.moves
        )

    def entry(self, number: Word) -> Word:
        """The address for the game's move of that number."""
        place = number & self._entries - 1
        return element(load(self.pointer) + self._head, place, self._entry_size)

    def clear(self, f: Function) -> None:
        f.store(self.count, 0)
        self.follow(f, [ZERO])

    def follow(self, f: Function, cards: Bits) -> None:
        if self.follows_cards:
            sets.write(f, self.unmoved, cards, self.target.layout.card_words)
            f.store(self.watchers, -1)


class WatchedPiles(KnownPiles):
    def __init__(self, target: Target, kept: Bookkeeping, ring: MoveRing) -> None:
        super().__init__(target, kept)
        self.ring = ring

    def _move_card(self, f: Function, card: Word, to: Pile, how: Placement, watchers: Word) -> None:
        ring = self.ring
        if ring.follows_cards:
            bit, unmoved = sets.only(f, card, self.length), sets.read(ring.unmoved, self.length)
            with f.when(sets.some(sets.inter(unmoved, bit))):
                sets.write(f, ring.unmoved, sets.minus(unmoved, bit), self.length)
                f.store(ring.watchers, load(ring.watchers) & watchers)
                seers = f.keep(ring.entry(load(ring.count) - 1) + SEERS)
                informed = select(sets.some(unmoved), 0, load(ring.watchers))
                f.store(seers, load(seers, 4) | informed, 4)
        super()._move_card(f, card, to, how, watchers)

    def put_all(self, f: Function, cards: Bits, origins: Zones, to: Pile, how: Placement) -> None:
        """Most games start by gathering a deck that is gathered already, which changes nothing."""
        cards = sets.keep(f, cards)
        with f.block() as idle:
            if how.shuffled_next and not how.face_up:
                gathered = sets.same(cards, self.cards(to.number)) & (sets.count(cards) > 1)
                f.jump(idle, gathered & load(self.layout.moves).is_zero())
            super().put_all(f, cards, origins, to, how)

    def shuffle(self, f: Function, pile: Pile, key: int, serial: Word) -> None:
        super().shuffle(f, pile, key, serial)
        self.ring.follow(f, [ZERO])


class RecordingStatements(Statements):
    def __init__(self, piles: WatchedPiles, e: Expressions) -> None:
        super().__init__(e)
        self._known, self._ring = piles, piles.ring

    def _statement(self, stmt: ops.Stmt) -> None:
        if isinstance(stmt, ops.Tell) and stmt.move is not None and self._ring.length:
            self._record(stmt, stmt.move)
        else:
            super()._statement(stmt)

    def _record(self, tell: ops.Tell, move: int) -> None:
        e, f, ring, kind = self.e, self.f, self._ring, self.layout.program.moves[move]
        mover, entry = f.keep(e.number(tell.values[0][1])), f.keep(ring.entry(load(ring.count)))
        self.increase(ring.count)
        arguments: Bits = [ZERO]
        followed: Bits = [ZERO]
        seers = word(0 if kind.secret else -1)
        if kind.argument is not None and not kind.amounts:
            given, value = tell.values[1]
            arguments = sets.keep(f, e.value(value if given.many else ops.Unary("only", value)))
            if kind.argument.kind == "card" and not kind.secret:
                followed, seers = arguments, f.local(-1)
                with sets.each(f, arguments) as card:
                    f.set(seers, seers & self._known.seers(f, card))
        ring.follow(f, followed)
        f.store(entry + MOVER, mover, 2)
        f.store(entry + KIND, move, 2)
        f.store(entry + SEERS, seers | ONE << mover, 4)
        if ring.words:
            sets.write(f, entry + ARGUMENTS, arguments, ring.words)
