"""Statements that keep `machine.secrecy.findings.Clues` true as cards move.

Nobody knows which of a hand's cards has left, so the entry that goes is always the strictest that
could have been that card's. What remains then holds whichever it was.
"""

from collections.abc import Sequence
from dataclasses import replace

from ruleforge.lang.secrecy.graph import StatementGraph
from ruleforge.lang.secrecy.rewriting import for_each
from ruleforge.machine import build as b
from ruleforge.machine import ops
from ruleforge.machine.ops import Assign, Cards, Const, Expr, If, Load, Stmt, Var, While
from ruleforge.machine.secrecy.findings import Clues

_MOST_CELLS = 4096  # the native engine's longest variable


class ClueKeeper:
    """Keeps clues about every zone that is somebody's own and is not open to all.

    `common` are the cards there that everyone can place, and `showing` those that everyone has been
    shown since the last decision.
    """

    def __init__(self, graph: StatementGraph) -> None:
        self.graph, program = graph, graph.program
        self.zones = program.zones
        self.hands = [
            n for n, z in enumerate(self.zones) if z.per != "game" and z.seers != graph.everyone
        ]
        self.length = min(len(program.cards) + 1, _MOST_CELLS // max(1, len(self.hands)))
        self.rows = {zone: n * self.length for n, zone in enumerate(self.hands)}
        size = self.length * len(self.hands)
        self.lacks, self.holds = Var("lacks", b.CARDS, size), Var("holds", b.CARDS, size)
        self.common, self.showing = Var("common", b.CARDS), Var("showing", b.CARDS)
        faces = [card.face for card in program.cards]
        # To follow one of two identical cards would be to tell them apart.
        self.unique = b.set_of(n for n, face in enumerate(faces) if faces.count(face) == 1)
        self._row, self._at, self._left = (Var(name, b.NUMBER) for name in ("row", "at", "left"))
        self._zone, self._card = Var("zone", b.NUMBER), Var("card", b.CARD)
        self._rest, self._seen, self._moving = (
            Var(name, b.CARDS) for name in ("rest", "seen", "moving")
        )
        self._hands = Var("hands", b.ZONES)

    @property
    def notes(self) -> tuple[Var, ...]:
        return self.lacks, self.holds, self.common, self.showing

    def clues(self, unknown: Var) -> Clues:
        focus = self._reveal(b.binary("minus", self.graph.deck, Load(unknown)))
        return Clues(self.rows, self.lacks, self.holds, tuple(focus))

    def _row_of(self, zone: Expr) -> Assign:
        rows = [*(self.rows.get(n, 0) for n in range(len(self.zones))), 0]
        return Assign(self._row, None, b.lookup(rows, zone))

    def _cards_in(self, zones: Sequence[int], top: bool = False) -> Expr:
        zone = Var("zone", b.ZONE)
        cards = b.only(ops.CardAt(Load(zone), b.ZERO)) if top else Cards(Load(zone))
        return ops.Fold("union", zone, b.set_of(zones), cards) if zones else b.EMPTY

    def _entry(self, notes: Var, offset: int = 0) -> Load:
        return Load(notes, b.binary("add", Load(self._at), Const(offset)))

    def _from_the_start(self) -> Assign:
        return Assign(self._at, None, Load(self._row))

    def _drop(self, notes: Var) -> While:
        """Takes an entry out of its list."""
        down = Assign(notes, Load(self._at), self._entry(notes, 1))
        return While(b.some(self._entry(notes)), (down, b.increase(self._at)))

    def note(self, zone: Expr, cards: Expr, holds: bool) -> list[Stmt]:
        """That a zone has one of a set of cards, or has none."""
        rest, at, common = Load(self._rest), Load(self._at), Load(self.common)
        code: list[Stmt] = [
            Assign(self._zone, None, zone),
            Assign(self._rest, None, b.binary("inter", cards, self.graph.deck)),
            self._row_of(Load(self._zone)),
            self._from_the_start(),
        ]
        here = Cards(Load(self._zone))
        last = b.binary("add", Load(self._row), Const(self.length - 1))
        if not holds:
            others = b.count(b.binary("minus", here, common))
            end = b.binary("min", b.binary("add", Load(self._row), others), last)
            wider = Assign(self.lacks, at, b.binary("union", self._entry(self.lacks), rest))
            return [*code, While(b.binary("lt", at, end), (wider, b.increase(self._at)))]
        entry = self._entry(self.holds)
        says_less = b.both(b.some(entry), b.some(b.binary("minus", entry, rest)))
        append = (
            Assign(self.holds, at, rest),
            Assign(self.holds, b.binary("add", at, b.ONE), b.EMPTY),
        )
        news: tuple[Stmt, ...] = (
            While(says_less, (b.increase(self._at),)),
            If(b.both(b.negate(b.some(entry)), b.binary("lt", at, last)), append),
        )
        plain_to_see = b.some(b.binary("inter", b.binary("inter", here, common), rest))
        return [*code, If(plain_to_see, (), news)]

    def _reveal(self, cards: Expr) -> list[Stmt]:
        """Takes out the entries that these cards may account for."""
        card, holds = Load(self._card), self._entry(self.holds)
        restart = self._drop(self.holds), self._from_the_start()
        body: list[Stmt] = [
            self._row_of(ops.ZoneOf(card)),
            self._from_the_start(),
            While(b.binary("has", self._entry(self.lacks), card), (b.increase(self._at),)),
            self._drop(self.lacks),
            self._from_the_start(),
            While(
                b.some(holds), (If(b.binary("has", holds, card), restart, (b.increase(self._at),)),)
            ),
        ]
        news = b.binary("minus", cards, Load(self.common))
        in_hands = b.binary("inter", news, self._cards_in(self.hands))
        return for_each(self._card, self._rest, in_hands, body)

    def _lose(self, unseen: Expr) -> list[Stmt]:
        """Cards are about to leave without everyone seeing which."""
        here, left = Cards(Load(self._zone)), Load(self._left)
        one_less = Assign(self._left, None, b.binary("sub", left, b.ONE))
        forget: tuple[Stmt, ...] = (
            self._row_of(Load(self._zone)),
            Assign(self.holds, Load(self._row), b.EMPTY),
            Assign(self.common, None, b.binary("minus", Load(self.common), here)),
            While(
                b.binary("lt", b.ZERO, left),
                (one_less, self._from_the_start(), self._drop(self.lacks)),
            ),
        )
        body: list[Stmt] = [
            Assign(self._left, None, b.count(b.binary("inter", here, unseen))),
            If(b.binary("lt", b.ZERO, left), forget),
        ]
        loop = for_each(self._zone, self._hands, b.set_of(self.hands), body)
        return [If(b.some(unseen), tuple(loop))]

    def _make_common(self, cards: Expr) -> Assign:
        more = b.binary("union", Load(self.common), b.binary("inter", cards, self.unique))
        return Assign(self.common, None, b.binary("inter", more, self._cards_in(self.hands)))

    def around(self, stmt: Stmt) -> list[Stmt]:
        """The statement, with whatever keeps the clues true."""
        moving = Load(self._moving)
        match stmt:
            case ops.Put(card, zone, under, face_up, top_of):
                watched = self._is_seen(zone, face_up, top=not under)
                if top_of and self._changes_nothing(top_of, zone, watched):
                    return [stmt]
                return self._move(b.only(card), watched, stmt)
            case ops.PutAll(cards, zone, _, face_up):
                watched = self._is_seen(zone, face_up, top=False)
                return self._move(cards, watched, replace(stmt, cards=moving))
            case ops.Show(cards, seats) if seats == Const(self.graph.everyone, True):
                return [
                    Assign(self._moving, None, cards),
                    *self._reveal(moving),
                    self._make_common(moving),
                    Assign(self.showing, None, b.binary("union", Load(self.showing), moving)),
                    replace(stmt, cards=moving),
                ]
            case ops.Shuffle():
                return [stmt, self.end_showing()]
        return [stmt]

    def end_showing(self) -> Assign:
        return Assign(self.showing, None, b.EMPTY)

    def _is_seen(self, zone: Expr, face_up: bool, top: bool) -> Expr:
        """Whether everyone sees a card arrive."""
        if face_up:
            return b.TRUE
        seen = [(z.top_seers if top else z.seers) == self.graph.everyone for z in self.zones]
        answers = {seen[number] for number in self.graph.zones(zone)}
        return b.lookup([*seen, False], zone) if len(answers) > 1 else Const(any(answers))

    def _changes_nothing(self, source: Expr, zone: Expr, watched: Expr) -> bool:
        sources = self.graph.zones(source)
        hidden = all(self.zones[n].top_seers != self.graph.everyone for n in sources)
        to_a_hand = any(number in self.rows for number in self.graph.zones(zone))
        from_a_hand = any(number in self.rows for number in sources)
        return not from_a_hand and (not to_a_hand or hidden and watched == b.FALSE)

    def _move(self, cards: Expr, watched: Expr, stmt: Stmt) -> list[Stmt]:
        moving, seen, everyone = Load(self._moving), Load(self._seen), self.graph.everyone
        open_ = [n for n, z in enumerate(self.zones) if z.seers == everyone]
        topped = [n for n, z in enumerate(self.zones) if z.seers != z.top_seers == everyone]
        in_sight: Expr = Load(self.showing)
        for more in self._cards_in(open_), self._cards_in(topped, top=True):
            in_sight = b.binary("union", in_sight, more)
        return [
            Assign(self._moving, None, cards),
            Assign(
                self._seen, None, b.choose(watched, moving, b.binary("inter", moving, in_sight))
            ),
            *self._reveal(seen),
            *([] if watched == b.TRUE else self._lose(b.binary("minus", moving, seen))),
            stmt,
            self._make_common(seen),
        ]
