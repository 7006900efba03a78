"""What a program can do with its zones, and so which bookkeeping it can do without."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ruleforge.machine import ops
from ruleforge.machine.evaluate import BINARY
from ruleforge.machine.ops import Binary, Cards, Choose, Const, Expr, Let, Load, Stmt, Unary, Var
from ruleforge.machine.program import Block, Offer, Program
from ruleforge.machine.walk import contains, walk

Zones = frozenset[int]


@dataclass(frozen=True)
class Bookkeeping:
    """What is kept up to date besides the variables and each zone's set of cards."""

    ordered: Zones  # the zones whose piles are kept in order
    where: bool  # each card's zone
    tallies: bool = True  # those of the rules, and the counts of choices
    knowledge: bool = False  # who knows which card; it needs `where` and every pile's order


class ZoneAnalysis:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.all_zones: Zones = frozenset(range(len(program.zones)))
        self._operations = list(walk((program.blocks, program.score, program.standing)))
        self._values: dict[Var, list[Expr]] = defaultdict(list)
        self._picked_from: dict[Var, list[Expr]] = defaultdict(list)
        self._lasting = frozenset(program.state)
        self._opaque = {program.seat, program.argument, program.time, program.luck}
        self._unseen: dict[int, bool] = {}
        for op in self._operations:
            if isinstance(op, ops.Assign | Let):
                self._values[op.var].append(op.value)
            elif isinstance(op, ops.Fold):
                self._opaque.add(op.var)
            elif isinstance(op, Offer):
                for stmt in op.record:
                    if isinstance(stmt, ops.Assign) and stmt.value == Load(program.argument):
                        self._picked_from[stmt.var].append(op.choices)
            elif isinstance(op, ops.If):
                self._note_shuffles(op.then)
                self._note_shuffles(op.otherwise)
            elif isinstance(op, ops.While | Block):
                self._note_shuffles(op.body)
        self._moves = [op for op in self._operations if isinstance(op, ops.Put | ops.PutAll)]
        self.fed_from_below: Zones = frozenset().union(
            *(self.zones(move.zone) for move in self._moves if move.under)
        )

    def everything(self, knowledge: bool = False) -> Bookkeeping:
        return Bookkeeping(self.all_zones, where=True, knowledge=knowledge)

    def needed(self) -> Bookkeeping:
        """The least with which play goes the same way."""
        ordered: set[int] = set()
        where = False
        for op in self._operations:
            if isinstance(op, ops.CardAt):
                ordered |= self.zones(op.zone)
            elif isinstance(op, ops.Put):
                where |= not (top_of(op) or self.likely_zone(op.card))
            where |= isinstance(op, ops.ZoneOf)
        flows = [
            (self.origins(move.cards), self.zones(move.zone))
            for move in self._moves
            if isinstance(move, ops.PutAll) and not self.is_shuffled_next(move)
        ]
        while more := [source for source, to in flows if to & ordered and source - ordered]:
            ordered.update(*more)
        return Bookkeeping(frozenset(ordered), where)

    def zones(self, zone: Expr) -> Zones:
        """The zones that an expression might give."""
        found = self._possible(zone, {})
        return self.all_zones if found is None else self.all_zones & found

    def _possible(self, expr: Expr, seen: dict[Var, Zones | None]) -> Zones | None:
        """A number's values, if they are known to be few. No zone is made from a missing value."""
        match expr:
            case Const(value):
                return frozenset([value])
            case ops.Lookup(table):
                return frozenset(table[:-1] if table[-1] == ops.NONE else table)
            case ops.Check(value, low, high):
                inner = self._possible(value, seen)
                if inner is not None:
                    return frozenset(n for n in inner if low <= n <= high)
                return frozenset(range(low, high + 1)) if high - low <= _FEW else None
            case Let(_, _, body):
                return self._possible(body, seen)
            case Choose(_, then, otherwise):
                return self._any_of([then, otherwise], seen)
            case Load(var) if var.type.kind in ("player", "team"):
                return frozenset(range(self.program.players))
            case Load(var) if var not in self._opaque:
                if var not in seen:
                    seen[var] = None
                    start = [Const(var.initial)] if var in self._lasting else []
                    seen[var] = self._any_of([*start, *self._values[var]], seen)
                return seen[var]
            case Binary("add" | "sub" | "mul" as op, left, right):
                lefts, rights = self._possible(left, seen), self._possible(right, seen)
                if lefts is not None and rights is not None and len(lefts) * len(rights) <= _FEW:
                    return frozenset(BINARY[op](a, b) for a in lefts for b in rights)
        return None

    def _any_of(self, exprs: Sequence[Expr], seen: dict[Var, Zones | None]) -> Zones | None:
        found: Zones = frozenset()
        for expr in exprs:
            if (values := self._possible(expr, seen)) is None:
                return None
            found |= values
        return found

    def origins(self, cards: Expr) -> Zones:
        """The zones in which a set's cards might lie."""
        match cards:
            case Cards(zone) | Unary("only", ops.CardAt(zone)):
                return self.zones(zone)
            case Const(0):
                return frozenset()
            case Binary("inter", left, right):
                return self.origins(left) & self.origins(right)
            case Binary("union", left, right) | Choose(_, left, right):
                return self.origins(left) | self.origins(right)
            case ops.Fold("filter", _, part) | Binary("minus", part) | Let(_, _, part):
                return self.origins(part)
            case ops.Fold("union", _, _, part):
                return self.origins(part)
        return self.all_zones

    def likely_zone(self, cards: Expr, depth: int = 6) -> Expr | None:
        """A guess at where a card or set is: the zone from which it was picked or taken.

        The guess is made of state and tables, so it can be worked out anywhere.
        """
        parts: Sequence[Expr] = ()
        match cards:
            case Cards(zone) | ops.CardAt(zone):
                index = zone.index if isinstance(zone, ops.Lookup) else zone
                if isinstance(index, Load) and not index.index and index.var in self._lasting:
                    return zone
                return zone if isinstance(zone, Const) else None
            case Load(var) if depth:
                parts, depth = self._picked_from[var] or self._values[var], depth - 1
            case Unary("first" | "last", part) | Binary("inter" | "minus", part):
                parts = [part]
            case ops.Fold("filter", _, part) | Let(_, _, part):
                parts = [part]
            case Choose(_, then, otherwise):
                parts = [then, otherwise]
        return next(filter(None, (self.likely_zone(part, depth) for part in parts[:2])), None)

    def is_shuffled_next(self, move: ops.PutAll) -> bool:
        """Whether the zone that the cards go to is shuffled before its order can matter."""
        return self._unseen.get(id(move), False)

    def _note_shuffles(self, body: Sequence[Stmt]) -> None:
        doomed: Expr | None = None
        for stmt in reversed(body):
            if isinstance(stmt, ops.PutAll):
                unseen = stmt.zone == doomed
                # One object may stand in several places, and must qualify in them all.
                self._unseen[id(stmt)] = unseen and self._unseen.get(id(stmt), True)
                if not unseen or self._reads_order(stmt.cards, stmt.zone):
                    doomed = None
            elif not isinstance(stmt, ops.Tell | ops.Tally | ops.Spend):
                doomed = _shuffled_by(stmt)

    def _reads_order(self, expr: Expr, zone: Expr) -> bool:
        read = (self.zones(op.zone) for op in walk(expr) if isinstance(op, ops.CardAt))
        return any(zones & self.zones(zone) for zones in read)


_FEW = 4096


def _shuffled_by(stmt: Stmt) -> Expr | None:
    """The zone that a statement starts by shuffling, if moving cards cannot change which."""
    match stmt:
        case ops.If(
            Binary("lt", Const(1), Unary("count", Cards(zone))), (ops.Shuffle() as shuffle, *_), ()
        ) if shuffle.zone == zone:
            if not contains((zone, shuffle.serial), Cards | ops.CardAt | ops.ZoneOf):
                return zone
    return None


def _is_free(zone: Expr) -> bool:
    """Whether working it out once more than the interpreter does would go unnoticed."""
    return not contains(zone, ops.Spend)


def top_of(move: ops.Put) -> Expr | None:
    return move.top_of if move.top_of and _is_free(move.top_of) else None


def source_of(cards: Expr) -> Expr | None:
    """The one zone that holds all of a set, if its form shows that."""
    match cards:
        case Cards(zone) if _is_free(zone):
            return zone
        case Binary("inter", left, right):
            return source_of(left) or source_of(right)
        case Binary("minus", part) | ops.Fold("filter", _, part):
            return source_of(part)
    return None
