"""Statements that replace each value which a seat cannot know, once the cards are dealt afresh.

Every such value is first wiped, so that nothing after can depend on it. It is then worked out again
by a rule that could have set it, with a pick drawn from what is on offer. Notes say which rule that
was and in whose turn, wherever everyone saw it run.

A value on a card that is out of sight is instead what the changes that everyone saw have made it.
"""

from collections.abc import Mapping, Sequence, Set
from itertools import count

from ruleforge.lang.secrecy.graph import Assignment, Point
from ruleforge.lang.secrecy.knowledge import Knowers, Knowledge
from ruleforge.lang.secrecy.rewriting import fail_safe, for_each
from ruleforge.machine import build as b
from ruleforge.machine import flow, ops, rng
from ruleforge.machine.ops import NONE, Assign, Cards, Const, Expr, If, Load, Stmt, Var, While
from ruleforge.machine.walk import rewritten, variables, walk

_DEPTH = 5  # variables through which a value is traced back
_MOST_ASSIGNMENTS = 24  # of one variable, to choose among
_DRAWS = 2**24  # at one place in the statements


class Redrawer:
    """`setters` has, for each variable that is redrawn, the notes of its last rule and turn.

    `shadows` has, for each variable on cards, a copy that takes only the public changes.
    """

    def __init__(self, knowledge: Knowledge, unknown: Var, unseen: Var) -> None:
        self.unknown, self.unseen = Load(unknown), Load(unseen)
        self.shadows: dict[Var, Var] = {}
        self.knowledge, self.graph, self.program = knowledge, knowledge.graph, knowledge.program
        self.setters: dict[Var, tuple[Var, Var]] = {}
        self._places = count(1)
        self._cell, self._draws, self._left = (Var(n, b.NUMBER) for n in ("cell", "draws", "left"))
        self._turn = Var("turn", b.PLAYER)
        self._cards, self._likely = Var("cards", b.CARDS), Var("likely", b.CARDS)
        self._sealed = {var for ask in self.program.asks for var in ask.sealed}

    def note(self, point: Point) -> list[Stmt]:
        """What goes before an assignment."""
        if isinstance(op := point.op, Assign) and op.var in self.shadows:
            return self._shadowing(point, op)
        if not isinstance(op, Assign) or op.var not in self.setters:
            return []
        (rule, turn), plain = self.setters[op.var], self._assignments(op.var)[0]
        return [
            stmt
            for number, assignment in enumerate(plain)
            if assignment.point is point
            for stmt in (
                Assign(rule, self._fail_safe(op.index), Const(number)),
                Assign(turn, self._fail_safe(op.index), Load(self.program.current)),
            )
        ]

    def _shadowing(self, point: Point, op: Assign) -> list[Stmt]:
        shadow = self.shadows[op.var]

        def shadowed(expr: Expr) -> Expr:
            expr = rewritten(expr, shadowed)
            if isinstance(expr, Load) and expr.var is op.var:
                return Load(shadow, expr.index)
            return expr

        if point not in self.knowledge.before or not self._is_plain(point, op.index):
            return []
        value = shadowed(op.value)
        if not (safe := self._fail_safe(value)) or not self._is_public(value, point):
            return []
        return [Assign(shadow, self._fail_safe(op.index), safe)]

    def _fail_safe(self, expr: Expr | None) -> Expr | None:
        return expr and fail_safe(expr, self.program)

    def _assignments(self, var: Var) -> tuple[list[Assignment], list[Assignment]]:
        """Those that everyone sees run, and the others."""
        plain: list[Assignment] = []
        hidden: list[Assignment] = []
        for assignment in self.graph.assignments[var]:
            if (point := assignment.point) is None:
                hidden.append(assignment)
            elif point in self.knowledge.before and var not in self._sealed:
                is_plain = self._is_plain(point, assignment.stmt.index)
                (plain if is_plain else hidden).append(assignment)
        return plain[:_MOST_ASSIGNMENTS], hidden[:_MOST_ASSIGNMENTS]

    def _is_public(self, expr: Expr, point: Point) -> bool:
        return self.knowledge.of(expr, self.knowledge.at(point)).is_public

    def _is_plain(self, point: Point, index: Expr | None) -> bool:
        if index and not (self._is_public(index, point) and self._fail_safe(index)):
            return False
        return not self.knowledge.hidden_by[point]

    def redraw(self, secret: Mapping[Var, Knowers], live: Set[Var]) -> tuple[Stmt, ...]:
        """`live` are the variables that still mean something, besides the declared ones."""
        declared = self.graph.declared
        order = [var for var in self.program.state if var in live and var not in declared]
        hidden = [v for v in (*order, *declared) if v in secret or v in self.knowledge.owned]
        code: list[Stmt] = [Assign(self._draws, None, b.ZERO)] if hidden else []
        for var in (var for var in hidden if var in self.graph.on_cards):
            code += flow.plain(flow.when(self._is_blind(secret[var]), [*self._from_shadow(var)]))
        hidden = [var for var in hidden if var not in self.graph.on_cards]
        for var in hidden:
            code += self._each_cell(var, secret.get(var), None)
        for var in hidden:
            code += self._each_cell(var, secret.get(var), self._guess(var, live))
        return tuple(code)

    def _is_blind(self, knowers: Knowers) -> Expr:
        seers: Expr = Const(knowers.seats & self.graph.everyone, True)
        for by, column in sorted(knowers.columns, key=lambda c: self.program.state.index(c[0])):
            entries = (seats & self.graph.everyone for seats in column)
            seers = b.binary("inter", seers, b.lookup(entries, Load(by), True))
        return b.negate(b.binary("has", seers, Load(self.program.seat)))

    def _from_shadow(self, var: Var) -> list[Stmt]:
        shadow = self.shadows.setdefault(
            var, Var(f"{var.name} seen", var.type, var.size, var.initial)
        )
        restore = b.assign(var, b.load(shadow, Load(self._cell)), Load(self._cell))
        return for_each(self._cell, self._cards, self.unseen, [restore])

    def _each_cell(self, var: Var, knowers: Knowers | None, guess: Expr | None) -> Sequence[Stmt]:
        """Wipes the cells, or given a guess, fills them."""
        cell, seat = Load(self._cell), Load(self.program.seat)
        blind = self._is_blind(knowers) if knowers else b.FALSE
        anew: list[Stmt] = [b.assign(var, guess or Const(var.initial, var.type.many), cell)]
        sized = var in self.knowledge.sized or knowers and knowers.sized
        if var.type == b.CARDS and sized and var not in self.graph.declared:
            anew = self._as_many(var, self.graph.deck, guess)
        # A view names the cards in a variable that the seat can place, and counts the others.
        shown = var in self.graph.declared and var.type.kind == "card"
        if_blind = self._as_many(var, self.unknown, guess) if shown else anew
        body = flow.plain(flow.when(blind, [*if_blind]))
        if owners := self.knowledge.owned.get(var):
            own = b.binary("has", b.lookup([*owners, 0], cell, True), seat)
            body = (If(own, body, tuple(anew)),)
        step: list[Stmt] = [*body, b.increase(self._draws)]
        if guess is not None:
            noted = b.load(self.setters[var][1], cell)
            turn = b.choose(b.binary("lt", noted, b.ZERO), Load(self.program.current), noted)
            step.insert(0, Assign(self._turn, None, turn))
        return flow.plain(flow.counting(self._cell, var.size, step))

    def _as_many(self, var: Var, pool: Expr, guess: Expr | None) -> list[Stmt]:
        """Replaces a cell's cards that are in the pool by others from it, guessed ones first."""
        cell, cards, left = Load(self._cell), Load(self._cards), Load(self._left)

        def as_set(value: Expr) -> Expr:
            return value if var.type.many else b.only(value)

        held, free = as_set(b.load(var, cell)), b.binary("minus", pool, cards)
        likely = b.binary("inter", free, Load(self._likely))
        one = self._one_of(b.choose(b.some(likely), likely, free))
        more = Assign(self._cards, None, b.binary("union", cards, b.only(one)))
        return [
            Assign(self._likely, None, as_set(guess) if guess else b.EMPTY),
            Assign(self._left, None, b.count(b.binary("inter", held, pool))),
            Assign(self._cards, None, b.binary("minus", held, pool)),
            While(
                b.binary("lt", b.ZERO, left),
                (more, b.increase(self._draws), b.increase(self._left, Const(-1))),
            ),
            b.assign(var, cards if var.type.many else b.unary("first", cards), cell),
        ]

    def _below(self, bound: Expr) -> Expr:
        serial = b.binary("add", Load(self._draws), Const(next(self._places) * _DRAWS))
        luck = ops.Random(rng.BOTS, serial, 2**30)
        return b.binary("mod", luck, b.binary("max", bound, b.ONE))

    def _one_of(self, members: Expr) -> Expr:
        """A member at random, or `NONE`."""
        among, place, each = Var("among", b.NUMBERS), Var("place", b.NUMBER), Var("each", b.NUMBER)
        earlier = b.count(b.binary("inter", Load(among), b.unary("below", Load(each))))
        found = ops.Fold("filter", each, Load(among), b.binary("eq", earlier, Load(place)))
        drawn = ops.Let(place, self._below(b.count(Load(among))), b.unary("first", found))
        return ops.Let(among, members, drawn)

    def _switch(self, number: Expr, values: Sequence[Expr]) -> Expr:
        """The value at that place, or else the last."""
        which, found = Var("which", b.NUMBER), values[-1]
        for place, value in reversed(list(enumerate(values[:-1]))):
            found = ops.Choose(b.binary("eq", Load(which), Const(place)), value, found)
        return ops.Let(which, number, found) if values[1:] else found

    def _any_of(self, values: Sequence[Expr]) -> Expr:
        return self._switch(self._below(Const(len(values))), values)

    def _guess(self, var: Var, live: Set[Var]) -> Expr:
        if var not in self.setters:
            rule = Var(f"{var.name} rule", b.NUMBER, var.size, NONE)
            self.setters[var] = rule, Var(f"{var.name} turn", b.PLAYER, var.size, NONE)
        initial = Const(var.initial, var.type.many)

        def again(assignment: Assignment) -> Expr:
            names: dict[Var, Expr] = {self.program.current: Load(self._turn)}
            if isinstance(index := assignment.stmt.index, Load) and not index.index:
                names[index.var] = Load(self._cell)
            return self._fail_safe(self._again(assignment, names, live, _DEPTH)) or initial

        plain, hidden = ([*map(again, assignments)] for assignments in self._assignments(var))
        guess = self._switch(b.load(self.setters[var][0], Load(self._cell)), [*plain, initial])
        if hidden:
            needs_one = not plain and var not in self.graph.declared and var.initial == NONE
            needs_one = needs_one or var in self._sealed
            guess = self._any_of(hidden if needs_one else [*hidden, guess])
        if var in self.graph.declared or var.type.many or var.type.kind in ("number", "flag"):
            return guess
        # The rules may count on there being one, and may have tested that already.
        sizes = {"card": len(self.program.cards), "zone": len(self.program.zones)}
        sizes |= {"player": self.program.players, "team": self.program.teams}
        size = sizes.get(var.type.kind) or len(self.program.words.get(var.type.words, ()))
        optional = any(
            assignment.stmt.value == b.NOTHING for assignment in self.graph.assignments[var]
        )
        if optional and var not in self._sealed:
            return guess
        spare = self._one_of(Const(self.graph.possible(Load(var)) & (1 << size) - 1, True))
        return b.sharing(guess, lambda g: b.choose(b.binary("lt", g, b.ZERO), spare, g))

    def _again(
        self, assignment: Assignment, names: Mapping[Var, Expr], live: Set[Var], depth: int
    ) -> Expr:
        """The value that an assignment might give, in terms of what still means something."""
        var, lets, names = assignment.stmt.var, [], dict(names)
        value = assignment.stmt.value
        if (zone := self._destination(assignment)) is not None:
            value = Cards(zone) if var.type.many else self._one_of(Cards(zone))
        elif offer := assignment.offer:
            value = Const(self.program.moves[offer.move].values, True)
            for limit in [*offer.limits[:2], offer.limits[-1]]:
                if limit.code != "pick-under-way" and self._fail_safe(limit.keeps):
                    value = b.sharing(limit.keeps, lambda s, v=value: b.choose(b.some(s), s, v))  # type: ignore[misc]
            value = value if var.type.many else self._one_of(value)
        parts = list(walk(value))
        self.graph.spend(len(parts))
        bound = {op.var for op in parts if isinstance(op, ops.Let | ops.Fold)}
        for read in variables(value):
            kept = read in live or read in self.graph.declared or read in self.knowledge.evident
            if kept or read in names or read in bound or read is self._draws:
                continue
            sources = [
                s for s in self.graph.assignments[read] if read not in self._sealed or not s.point
            ]
            found: Expr = Const(read.initial, read.type.many)
            if sources and depth and not (assignment.offer and read in self._sealed):
                found = self._any_of([self._again(s, names, live, depth - 1) for s in sources[:3]])
            lets.append((Var(read.name, read.type), found))
            names[read] = Load(lets[-1][0])

        def renamed(expr: Expr) -> Expr:
            if isinstance(expr, Load) and expr.var in names:
                return names[expr.var]
            if isinstance(expr, ops.Random) and expr.key != rng.BOTS:
                return self._below(Const(expr.bound))  # not the draw that the rule will make next
            return rewritten(expr, renamed)

        value = renamed(value)
        for name, found in reversed(lets):
            value = ops.Let(name, found, value)
        return value

    def _destination(self, assignment: Assignment) -> Expr | None:
        """Where the cards that have just been put in a variable go, before the next decision."""
        var, point = assignment.stmt.var, assignment.point
        if var.type.kind != "card" or point is None or isinstance(assignment.stmt.value, Const):
            return None

        def is_same(cards: Expr) -> bool:
            same = cards == assignment.stmt.value and not assignment.offer
            return same or isinstance(cards, Load) and cards.var is var

        for later in self.graph.reach([point], lambda each: each.stops):
            match later.op:
                case ops.Put(cards, zone) | ops.PutAll(cards, zone):
                    copied = self.graph.assignments[cards.var] if isinstance(cards, Load) else []
                    if is_same(cards) or any(is_same(each.stmt.value) for each in copied):
                        return zone
        return None
