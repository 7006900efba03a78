"""Who can know each value, at each point of a program.

A value is known to those who see everything that it is worked out from, and who can follow each
fork that decided whether it was set. It is public from the start if everyone will have been shown
it by the next decision. Wherever the analysis is unsure, it takes a value for secret.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from itertools import combinations
from operator import and_

from ruleforge.lang.secrecy.forks import Forks, Murk
from ruleforge.lang.secrecy.graph import Point, StatementGraph, bare, operands
from ruleforge.machine import ops
from ruleforge.machine.ops import NONE, Binary, Cards, Const, Expr, Load, Unary, Var
from ruleforge.machine.program import Ask, Offer, Program

SeatColumn = tuple[Var | None, tuple[int, ...]]
"""A number for each value of a variable, the last for `NONE`; or with no variable, just one."""

ALL = -1


@dataclass(frozen=True)
class Knowers:
    """Who knows a value: those of `seats` who are also in the present entry of each column.

    With `sized`, everyone knows how many members it has.
    """

    seats: int = ALL
    columns: frozenset[tuple[Var, tuple[int, ...]]] = frozenset()
    sized: bool = True

    @property
    def is_public(self) -> bool:
        return self.seats == ALL and not self.columns

    def __and__(self, other: "Knowers") -> "Knowers":
        seats, sized = self.seats & other.seats, self.sized and other.sized
        return Knowers(seats, self.columns | other.columns if seats else frozenset(), sized)

    def without(self, gone: Iterable[Var]) -> "Knowers":
        """Who is sure to know it, whatever these variables were."""
        if not self.columns:
            return self
        if not (lost := [column for column in self.columns if column[0] in gone]):
            return self
        seats = reduce(and_, (seats for _, column in lost for seats in column), self.seats)
        return Knowers(seats, self.columns.difference(lost) if seats else frozenset(), self.sized)

    def mixed(self) -> "Knowers":
        """The sight of something worked out from this."""
        if self.is_public or not self.sized:
            return self
        return Knowers(self.seats, self.columns, sized=False)


PUBLIC, NOBODY = Knowers(), Knowers(0, sized=False)


@dataclass(frozen=True)
class Standpoint:
    """What holds at a point: the variables that are secret, and those that follow from another."""

    secret: Mapping[Var, Knowers]
    copies: Mapping[Var, SeatColumn]

    def __and__(self, other: "Standpoint") -> "Standpoint":
        secret = dict(self.secret)
        for var, sight in other.secret.items():
            secret[var] = secret[var] & sight if var in secret else sight
        copies = {var: c for var, c in self.copies.items() if other.copies.get(var) == c}
        return Standpoint(secret, copies)

    def given(self, var: Var, sight: Knowers, copy: SeatColumn | None = None) -> "Standpoint":
        """After the variable has been set."""
        secret = {v: s.without([var]) for v, s in {**self.secret, var: sight}.items()}
        if sight.is_public:
            del secret[var]
        copies = {v: c for v, c in self.copies.items() if var is not v and var is not c[0]}
        if copy and copy[0] is not var:
            copies[var] = copy
        return Standpoint(secret, copies)

    def telling(self, told: Iterable[Var]) -> "Standpoint":
        if not (gone := self.secret.keys() & told):
            return self
        return Standpoint({v: s for v, s in self.secret.items() if v not in gone}, self.copies)


class Knowledge:
    """`before` has the standpoint on coming to each point that can be reached.

    `evident` are the variables that follow from what anyone at the table sees. `owned` has the
    seats that may see each cell of a hidden variable or a sealed choice. `murky` has, for a point,
    the forks that keep everyone from knowing whether play came by it.
    """

    def __init__(self, program: Program, evident: Iterable[Var]) -> None:
        self.program = program
        self.graph = graph = StatementGraph(program)
        self.forks = Forks(graph)
        self.evident = {*evident, program.current, program.direction, program.playing}
        self.evident.add(program.winners)
        self.owned = {
            each.var: each.seers for each in program.variables if {*each.seers} != {graph.everyone}
        }
        # Others are put in terms of these, which change too often to be put in terms of others.
        self._anchors = {program.current, program.dealer, *graph.declared}
        self._sized: set[Var] = set()
        # For those who reason from moves: each offer's legal arguments, by the id of its decision.
        self.legal: dict[int, dict[Var, Expr]] = {}
        for ask in program.asks:
            self._seal(ask)
        self._disclosed = {point: graph.disclosed(point) for point in graph.points}
        self._ahead: dict[tuple[Var, Point], bool] = {}
        self._murks: dict[tuple[Point, Point, Point], Murk] = {}
        self._taints: dict[Point, dict[Var, Knowers]] = defaultdict(dict)
        self.murky: dict[Point, set[Point]] = defaultdict(set)
        self.before = {graph.starts[0]: Standpoint({}, {})}
        pending = [graph.starts[0]]
        while pending:
            self._spread(pending)
            pending = self._follow_forks()

    def _seal(self, ask: Ask) -> None:
        """A call is made aloud and its time is plain to see, but not the card that it picks."""
        for var in ask.sealed:
            if ask.kind != "race" or any(each.offer for each in self.graph.assignments[var]):
                self.owned[var] = tuple(1 << seat for seat in range(var.size))
        if ask.picked and (ask.kind == "turn" or len(ask.offers) == 1):
            self._sized.add(ask.picked)

    @property
    def twins(self) -> tuple[Ask, Ask] | None:
        """Two questions that look alike, though a secret decides which is asked."""
        return next((murk.twins for murk in self._murks.values() if murk.twins), None)

    def is_sized(self, var: Var) -> bool:
        return var in self._sized

    def _spread(self, changed: list[Point]) -> None:
        pending = dict.fromkeys(changed)
        while pending:
            point = next(iter(pending))
            del pending[point]
            after = self._after(point, self.at(point))
            self.graph.spend(1 + (len(after.secret) + len(after.copies)) // 4)
            for following in point.onward:
                old = self.before.get(following)
                new = after if old is None or old is after else old & after
                if new != old:
                    self.before[following], pending[following] = new, None

    def at(self, point: Point) -> Standpoint:
        """The standpoint from which a point's expressions are worked out."""
        here = self.before[point]
        for var, sight in self._taints.get(point, {}).items():
            here = here.given(var, sight & here.secret.get(var, PUBLIC))
        if not point.stops:
            return here
        here = here.telling(self._disclosed[point])
        gone = {v for s in here.secret.values() for v, _ in s.columns}
        gone = {var for var in gone if var in here.secret or var not in self.graph.lasting}
        lasting = self.graph.lasting
        return Standpoint(
            {var: sight.without(gone) for var, sight in here.secret.items() if var in lasting},
            {v: c for v, c in here.copies.items() if {v, c[0] or v} <= lasting},
        )

    def _after(self, point: Point, here: Standpoint) -> Standpoint:
        match op := point.op:
            case ops.Assign(var, index, value):
                sight, copy = self.of(value, here), None
                if index is not None:
                    sight &= self.of(index, here).mixed() & here.secret.get(var, PUBLIC)
                elif not (var.type.many or var in self.owned or var in self._anchors):
                    copy = self.column(value, here)
                if copy and copy[0] and copy[0] not in (lasting := self.graph.lasting):
                    copy = None if var in lasting else copy
                if not sight.is_public and self.will_show(var, point.onward[0]):
                    sight = PUBLIC
                return here.given(var, sight, copy)
            case Ask():
                here = here.telling(op.sealed)
                return here.given(self.program.argument, self.actor(op, here))
        for cards, sight in self._glimpses(point, here):
            if cards and cards in here.secret and not here.secret[cards].seats:
                sight = replace(sight, sized=here.secret[cards].sized)
                here = replace(here, secret={**here.secret, cards: sight})
        return here.telling(self._disclosed[point])

    def _glimpses(self, point: Point, here: Standpoint) -> Iterator[tuple[Var | None, Knowers]]:
        """Cards in a variable that some seats get to see here, with the sight that this gives."""
        match point.op:
            case ops.If(Binary("ne", card, Const(value)), _, ()) if value == NONE:
                for inner in point.inner[0]:
                    yield from (g for g in self._glimpses(inner, here) if g[0] is bare(card))
            case ops.Put(cards, zone) | ops.PutAll(cards, zone):
                yield bare(cards), self.of(Cards(zone), here)
            case ops.Show(cards, Unary("only", seat)):
                yield bare(cards), self._alone(seat, here) & self.of(seat, here)
            case ops.Show(cards, Const(seats)):
                yield bare(cards), Knowers(seats)

    def will_show(self, var: Var, start: Point) -> bool:
        """Whether everyone learns the value that it has here, by the next decision."""
        if var in self.evident:
            return True
        if (var, start) not in self._ahead:

            def loses(point: Point) -> bool:
                return var not in self._disclosed[point] and (point.stops or point.target is var)

            def ends(point: Point) -> bool:
                return var in self._disclosed[point] or loses(point)

            self._ahead[var, start] = not any(map(loses, self.graph.reach([start], ends)))
        return self._ahead[var, start]

    def _follow_forks(self) -> list[Point]:
        """Makes secret whatever is set after a fork that not everyone can follow.

        Gives the points from which that has yet to spread.
        """
        changed: list[Point] = []
        known = -1
        while known < len(self._murks):
            known = len(self._murks)
            for fork in [point for point in self.before if point.onward[1:]]:
                if (sight := self.of_fork(fork)).is_public:
                    continue
                for one, other in combinations(self.ways(fork), 2):
                    if murk := self._murk(fork, one, other):
                        changed += self._taint(murk, sight.mixed())
        return changed

    def _murk(self, fork: Point, one: Point, other: Point) -> Murk | None:
        key = fork, one, other
        if key not in self._murks and not self.forks.are_told_apart(*key):
            self._murks[key] = self.forks.murk(*key)
            for point in self._murks[key].points:
                self.murky[point].add(fork)
        return self._murks.get(key)

    def _taint(self, murk: Murk, sight: Knowers) -> Iterable[Point]:
        for meeting, changed in murk.meetings.items():
            taints, blurred = self._taints[meeting], sight.without(changed)
            self.graph.spend(len(changed))
            for var in changed:
                new = blurred & taints.get(var, PUBLIC)
                if new != taints.get(var) and not self.will_show(var, meeting):
                    taints[var] = new
                    yield meeting

    def ways(self, fork: Point) -> list[Point]:
        """Those among which a fork decides. To have no move at all is announced."""
        return [p for p in fork.onward if not fork.stops or isinstance(p.op, Offer)]

    def of_fork(self, fork: Point) -> Knowers:
        if isinstance(fork.op, Ask):
            return self.actor(fork.op, self.at(fork))
        return self.of(fork.condition, self.at(fork)) if fork.condition else PUBLIC

    def actor(self, ask: Ask, here: Standpoint) -> Knowers:
        """The sight of what only the seat that is asked knows."""
        match ask.who:
            case Unary("only", seat):
                return self._alone(seat, here)
        return self._alone(Load(self.program.seat), here)

    def _alone(self, seat: Expr, here: Standpoint) -> Knowers:
        return self._entry(tuple(1 << n for n in range(self.program.players)), seat, here)

    def offers_blindly(self, point: Point) -> bool:
        """Whether a seat's moves at a decision might depend on what it cannot see."""
        assert isinstance(ask := point.op, Ask)
        here = self.at(point).telling(ask.sealed)
        actor = self.actor(ask, here)
        var, needed = next(iter(actor.columns), (None, (actor.seats & self.graph.everyone,)))
        needed = tuple(0 if seats == ALL else seats for seats in needed)
        for offer in ask.offers:
            sight = self.of(offer.choices, here)
            here = here.given(offer.left, sight)
            sight = sight.without({v for v, _ in sight.columns} - {var})
            columns = [[sight.seats] * len(needed), *(column for _, column in sight.columns)]
            if any(n & ~seats for c in columns for n, seats in zip(needed, c, strict=True)):
                return True
        return False

    def column(self, expr: Expr, here: Standpoint) -> SeatColumn | None:
        """A seat or zone, in terms of the one variable that it follows from."""
        match expr:
            case Const(value, False):
                return None, (value,)
            case Load(var, None) if var in here.copies:
                return here.copies[var]
            case Load(var, None) if var.type.kind in ("player", "team", "zone"):
                size = len(self.program.zones) if var.type.kind == "zone" else self.program.players
                if not var.type.many and var not in self.owned:
                    return var, (*range(size), NONE)
            case ops.Check(value):
                return self.column(value, here)
            case Binary("add", left, Const(more)) if found := self.column(left, here):
                return found[0], tuple(n if n == NONE else n + more for n in found[1])
            case ops.Lookup(table, index, False) if found := self.column(index, here):
                return found[0], tuple(table[n] if -1 <= n < len(table) else NONE for n in found[1])
        return None

    def _entry(self, seers: tuple[int, ...], index: Expr, here: Standpoint) -> Knowers:
        """The sight of one of several things, which each have their own seers."""
        everyone = self.graph.everyone
        seers = tuple(ALL if seats == everyone else seats for seats in seers)
        var, numbers = self.column(index, here) or (None, None)
        if numbers is None:
            numbers = tuple(ops.members(self.graph.possible(index) & (1 << len(seers)) - 1))
        column = tuple(seers[n] if 0 <= n < len(seers) else ALL for n in numbers)
        if var is None or len({*column[:-1]}) == 1:
            return Knowers(reduce(and_, column, ALL)).mixed()
        return Knowers(ALL, frozenset([(var, column)]), sized=False)

    def of(self, expr: Expr, here: Standpoint) -> Knowers:
        self.graph.spend()
        zones = self.program.zones
        match expr:
            case Load(var, index):
                sight = here.secret.get(var, PUBLIC)
                if var in self.owned:
                    own = self._entry(self.owned[var], index or Const(0), here)
                    sight &= replace(own, sized=True) if self.is_sized(var) else own
                return sight & self.of(index, here).mixed() if index else sight
            case Cards(zone):
                inside = self._entry(tuple(each.seers for each in zones), zone, here)
                return replace(inside, sized=True) & self.of(zone, here).mixed()
            case ops.CardAt(zone, depth):
                seers = tuple(z.top_seers if depth == Const(0) else z.seers for z in zones)
                return (
                    self._entry(seers, zone, here) & self.of(zone, here) & self.of(depth, here)
                ).mixed()
            case ops.ZoneOf() | ops.Random():
                return NOBODY
            case Unary("count" | "any", members):
                sight = self.of(members, here)
                return PUBLIC if sight.sized else sight
            case ops.Let(var, value, body):
                inner = here.given(var, self.of(value, here), self.column(value, here))
                return self.of(body, inner).without([var])
            case ops.Fold(_, var, source, body):
                among = self.of(source, here).mixed()
                each = self.of(body, here.given(var, among)).without([var])
                sizes = (self.of(size, here).mixed() for size in expr.sizes or ())
                return reduce(and_, sizes, among & (each if _are_piles(expr) else each.mixed()))
        sight = reduce(and_, (self.of(part, here) for part in operands(expr)), PUBLIC)
        return sight if _are_piles(expr) else sight.mixed()


def _are_piles(cards: Expr) -> bool:
    """Whether these are all the cards of some zones, which anyone may count."""
    match cards:
        case Binary("union", left, right):
            return _are_piles(left) and _are_piles(right)
        case ops.Fold("union", _, _, body, None):
            return _are_piles(body)
    return isinstance(cards, Cards)
