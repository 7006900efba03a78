"""What everyone can conclude about a hand, from a move that was made or a test that was met.

A conclusion is drawn only where a condition asks which cards of one hand are in a set, and everyone
can work that set out.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from ruleforge.lang.secrecy.knowledge import Knowledge, Secrets
from ruleforge.lang.secrecy.rewriting import MOST_PARTS, fail_safe, inlined
from ruleforge.machine import build as b
from ruleforge.machine import ops
from ruleforge.machine.ops import Binary, Cards, Choose, Const, Expr, Fold, Load, Stmt, Unary, Var
from ruleforge.machine.program import Ask, Offer
from ruleforge.machine.walk import contains

Note = Callable[[Expr, Expr, bool], list[Stmt]]
"""Gives the statements which note that a zone has one of a set of cards, or has none."""


@dataclass(frozen=True)
class _Part:
    """The cards of a zone that are in a set. The empty part has no zone."""

    zone: Expr | None
    cards: Expr


class Reasoner:
    """Draws conclusions at one point. Each method gives the statements that note them."""

    def __init__(self, knowledge: Knowledge, here: Secrets, note: Note) -> None:
        self.knowledge, self.here, self.note = knowledge, here, note
        self.program, self.graph = knowledge.program, knowledge.graph
        self._settled: dict[int, tuple[Expr, _Part]] = {}

    def from_test(self, condition: Expr, holds: bool) -> list[Stmt]:
        return self._test(inlined(condition, {}), holds)

    def from_giving_up(self, move: ops.PutAll) -> list[Stmt]:
        """For after the move, so the set must not depend on where cards lie."""
        part = self._part(inlined(move.cards, {}))
        if not part or not part.zone:
            return []
        if contains((part.cards, part.zone, move.zone), Cards | ops.CardAt):
            return []
        return self._either(b.binary("ne", part.zone, move.zone), self._noting(part, False), [])

    def from_move(self, ask: Ask, offer: Offer, argument: Expr | None) -> list[Stmt]:
        """`argument` is given if everyone learns it."""
        code: list[Stmt] = []
        legal = self._legal(ask)[offer.left]
        if self.program.moves[offer.move].argument == b.CARD and argument:
            self._played(legal, argument, code)
        return code + self._among(legal, argument)

    def from_no_move(self, ask: Ask) -> list[Stmt]:
        return [stmt for legal in self._legal(ask).values() for stmt in self._none(legal)]

    def _legal(self, ask: Ask) -> dict[Var, Expr]:
        legal = self.knowledge.legal.setdefault(id(ask), {})
        for offer in ask.offers if not legal else ():
            legal[offer.left] = inlined(offer.limits[-1].keeps, legal)
        return legal

    def _safe(self, expr: Expr) -> Expr | None:
        if (safe := fail_safe(expr, self.program)) is None:
            self.graph.spend(MOST_PARTS)
        return safe

    def _public(self, expr: Expr) -> Expr | None:
        """A way to work it out, if everyone can."""
        safe = self._safe(expr)
        return safe if safe and self.knowledge.of(expr, self.here).is_public else None

    def _noting(self, part: _Part | None, holds: bool) -> list[Stmt]:
        if part is None or part.zone is None or part.cards in (self.graph.deck, b.EMPTY):
            return []
        return self.note(part.zone, part.cards, holds)

    def _either(self, condition: Expr, then: list[Stmt], otherwise: list[Stmt]) -> list[Stmt]:
        test = self._public(condition) if then or otherwise else None
        return [ops.If(test, tuple(then), tuple(otherwise))] if test else []

    def _part(self, cards: Expr) -> _Part | None:
        self.graph.spend()
        if id(cards) in self._settled:
            return self._settled[id(cards)][1]
        match cards:
            case Const(0):
                return _Part(None, b.EMPTY)
            case Cards(zone):
                piles = (self.program.zones[n] for n in self.graph.zones(zone))
                everyone = self.graph.everyone
                if all(pile.per != "game" and pile.seers != everyone for pile in piles):
                    return _Part(known, self.graph.deck) if (known := self._public(zone)) else None
            case Binary("inter" | "minus" | "union" as op, left, right):
                if op == "inter" and self._public(left):
                    left, right = right, left
                fixed = None if op == "union" else self._public(right)
                one = self._part(left)
                other = one and (_Part(None, fixed) if fixed else self._part(right))
                return _joined(one, other, partial(b.binary, op))
            case Choose(condition, then, otherwise) if test := self._public(condition):
                parts = self._part(then), self._part(otherwise)
                return _joined(*parts, partial(b.choose, test))
            case Fold("filter", var, source, body) if not cards.toll:
                if (part := self._part(source)) and (test := self._public(body)):
                    return _Part(part.zone, Fold("filter", var, part.cards, test))
        return None

    def _played(self, cards: Expr, card: Expr, code: list[Stmt]) -> _Part | None:
        """The cards on offer, given one of them: it shows which `if_able` rules were skipped."""
        match cards:
            case Choose(Unary("any", kept), then, left) if self._narrows(kept, then, left):
                if not (before := self._played(left, card, code)):
                    return None
                self._settled[id(left)] = left, before
                if not (able := self._part(kept)):
                    return None
                passing, offered = Var("passing", b.CARDS), Var("offered", b.CARDS)
                skipped = self._noting(_Part(before.zone, Load(passing)), False)
                code += [
                    ops.Assign(passing, None, able.cards),
                    ops.Assign(offered, None, Load(passing)),
                    ops.If(
                        b.negate(b.binary("has", Load(passing), card)),
                        (*skipped, ops.Assign(offered, None, before.cards)),
                    ),
                ]
                return _Part(before.zone, Load(offered))
        return self._part(cards)

    def _narrows(self, tested: Expr, kept: Expr, left: Expr) -> bool:
        """Whether this is an `if_able` rule, which keeps a part of what is left if there is one."""
        return _same(tested, kept) and self._is_within(kept, left)

    def _is_within(self, part: Expr, whole: Expr) -> bool:
        self.graph.spend()
        if _same(part, whole) or part == b.EMPTY:
            return True
        match part:
            case Binary("inter" | "minus", inner) | Fold("filter", _, inner):
                return self._is_within(inner, whole)
            case Binary("union", one, other) | Choose(_, one, other):
                return self._is_within(one, whole) and self._is_within(other, whole)
        return False

    def _among(self, choices: Expr, member: Expr | None) -> list[Stmt]:
        """That a set has this member, or without one, that it has any."""
        self.graph.spend()
        match choices:
            case Choose(condition, inner, Const(0)):
                return self._test(condition, True) + self._among(inner, member)
            case Choose(condition, Const(0), inner):
                return self._test(condition, False) + self._among(inner, member)
            case Choose(Unary("any", kept), then, left) if self._narrows(kept, then, left):
                return self._among(left, member)
            case Choose(condition, then, otherwise) if self._public(condition):
                arms = (self._among(arm, member) for arm in (then, otherwise))
                return self._either(condition, *arms)
            case Binary("inter", left, right):
                return self._among(left, member) + self._among(right, member)
            case Binary("minus", left):
                return self._among(left, member)
            case Fold("filter", var, source, body):
                known = member and self._safe(body) and inlined(body, {var: member})
                passed = self._test(known, True) if known else []
                return self._among(source, member) + passed
            case Fold("union", var, source, body, None) if member:
                return self._some(Fold("filter", var, source, b.binary("has", body, member)))
        return []

    def _test(self, condition: Expr, holds: bool) -> list[Stmt]:
        self.graph.spend()
        conclude = self._some if holds else self._none
        match condition:
            case Unary("not", inner):
                return self._test(inner, not holds)
            case Unary("any", members):
                return conclude(members)
            case Binary("lt", Const(0), Unary("count", members)):
                return conclude(members)
            case Binary("le", Const(least), Unary("count", members)) if least > 0:
                return conclude(members) if holds or least == 1 else []
            case Binary("eq" | "ne" as op, Unary("count", members), Const(0)):
                return self._test(Unary("any", members), holds == (op == "ne"))
            case Binary("has", members, card):
                return conclude(Binary("inter", members, b.only(card)))
            case Fold("any", _, _, _, None):
                return conclude(replace(condition, op="filter"))
            case Choose(first, Const(answer), rest) if bool(answer) != holds:
                return self._test(first, False) + self._test(rest, holds)
            case Choose(first, rest, Const(answer)) if bool(answer) != holds:
                return self._test(first, True) + self._test(rest, holds)
            case Choose(first, then, otherwise) if self._public(first):
                return self._either(first, self._test(then, holds), self._test(otherwise, holds))
            case Choose(first, rest, Const()) if self._public(rest):
                return self._either(b.negate(rest) if holds else rest, self._test(first, False), [])
            case Choose(first, Const(), rest) if self._public(rest):
                return self._either(b.negate(rest) if holds else rest, self._test(first, True), [])
        return []

    def _some(self, cards: Expr) -> list[Stmt]:
        return self._noting(self._part(cards), True)

    def _none(self, cards: Expr) -> list[Stmt]:
        self.graph.spend()
        if part := self._part(cards):
            return self._noting(part, False)
        match cards:
            case Choose(Unary("any", kept), then, left) if _same(kept, then):
                return self._none(left)
            case Choose(condition, then, otherwise) if self._public(condition):
                return self._either(condition, self._none(then), self._none(otherwise))
            case Choose(condition, Const(1), Const(0)):
                return self._test(condition, False)
            case Choose(condition, Const(0), Const(1)):
                return self._test(condition, True)
            case Binary("union", left, right):
                return self._none(left) + self._none(right)
        return []


def _joined(
    one: _Part | None, other: _Part | None, join: Callable[[Expr, Expr], Expr]
) -> _Part | None:
    if not one or not other or (one.zone and other.zone and one.zone != other.zone):
        return None
    return _Part(one.zone or other.zone, join(one.cards, other.cards))


def _same(one: Expr, other: Expr) -> bool:
    """What has been inlined is too long to compare, but only simple parts of it are copies."""
    return one is other or (b.is_simple(one) and one == other)
