"""Random programs that use every operation, within the promises that `machine.ops` states."""

from hypothesis import strategies as st

from ruleforge.machine import ops
from ruleforge.machine import program as p
from ruleforge.machine.build import CARD, CARDS, FLAG, NUMBER, NUMBERS, PLAYER, PLAYERS, ZONE
from ruleforge.machine.ops import NONE, Assign, Binary, Choose, Const, Load, Lookup, Unary, Var
from ruleforge.spec.problems import Place

PLACE = Place("generated", 1, 1)
RULE = ops.Rule("phases", "generated", PLACE)
FAULT = ops.Fault(RULE, PLACE, "generated", "")
MANY = {CARD: CARDS, PLAYER: PLAYERS, NUMBER: NUMBERS}
ONE_OF = {many: one for one, many in MANY.items()}
TALLIES = 3


@st.composite
def programs(draw):
    maker = Maker(
        draw(st.randoms(use_true_random=True)),
        players=draw(st.sampled_from([1, 2, 3, 5, 32])),
        cards=draw(st.sampled_from([1, 5, 8, 52, 64, 65, 130, 256, 300])),
        zones=draw(st.sampled_from([2, 3, 6, 9, 70])),
    )
    return maker.program(blocks=draw(st.integers(1, 8)))


def between(value, low, high):
    return Binary("min", Binary("max", value, Const(low)), Const(high))


class Maker:
    def __init__(self, chance, players, cards, zones):
        self.chance, self.players, self.cards, self.zones = chance, players, cards, zones
        self.width = max(64, cards, zones, chance.choice([64, 64, 100]))
        self.sizes = {CARD: cards, PLAYER: players, NUMBER: self.width}
        # Each of these makes some programs do without a kind of bookkeeping, or of real choice.
        self.peeked = chance.sample(range(zones), chance.choice([0, 1, 1, 2, zones]))
        self.locates, self.forced = chance.random() < 0.4, chance.random() < 0.25
        self.state = [
            Var("v", kind, size, NONE if kind in (CARD, PLAYER) else 0)
            for kind in (NUMBER, FLAG, ZONE, CARD, PLAYER, CARDS, PLAYERS, NUMBERS)
            for size in (1, 3)
        ]
        self.seat, self.argument = Var("seat", PLAYER), Var("argument", NUMBER)
        self.time, self.luck = Var("time", NUMBER), Var("luck", NUMBER)
        self.sealed = Var("sealed", CARD, players, NONE)
        self.made = Var("made", NUMBER, players)
        self.moves = [p.MoveKind("rest")] + [
            p.MoveKind(kind.kind, kind, (1 << size) - 1) for kind, size in self.sizes.items()
        ]
        self.names = []  # the scratch variables that hold something

    def one_of(self, *makers):
        return self.chance.choice(makers)()

    def naming(self, var, make):
        self.names.append(var)
        made = make()
        self.names.remove(var)
        return made

    def constant(self, kind):
        if kind.many:
            size = self.sizes[ONE_OF[kind]]
            some, others = self.chance.getrandbits(size), self.chance.getrandbits(size)
            few = sum({1 << self.chance.randrange(size) for _ in range(3)})
            return self.chance.choice([0, (1 << size) - 1, some, some & others, few, few])
        if kind == NUMBER:
            return self.chance.choice([0, 1, 2, 3, -1, -7, 13, 64, 200, -40_000, 2**33])
        if kind in self.sizes:
            return self.chance.randrange(NONE, self.sizes[kind])
        return self.chance.randrange(2 if kind == FLAG else self.zones)

    def below(self, limit, depth):
        return Binary("mod", self.expr(NUMBER, depth), Const(limit))

    def cell(self, kind, depth):
        var = self.chance.choice([var for var in self.state if var.type == kind])
        return var, None if var.size == 1 else self.one_of(
            lambda: Const(2), lambda: self.below(3, depth)
        )

    def leaf(self, kind):
        named = [var for var in self.names if var.type == kind]
        if named and self.chance.random() < 0.7:
            return Load(self.chance.choice(named))
        if self.chance.random() < 0.4:
            return Const(self.constant(kind), kind.many)
        return Load(*self.cell(kind, 0))

    def expr(self, kind, depth=3):
        if depth <= 0 or self.chance.random() < 0.15:
            return self.leaf(kind)
        depth -= 1
        if self.chance.random() < 0.3:
            return self.chance.choice([self.choose, self.let, self.lookup, self.guarded])(
                kind, depth
            )
        if kind.many:
            return self.set(kind, depth)
        if kind in (CARD, PLAYER):
            return self.member(kind, depth)
        return {NUMBER: self.number, FLAG: self.flag, ZONE: self.zone}[kind](depth)

    def choose(self, kind, depth):
        return Choose(self.expr(FLAG, depth), self.expr(kind, depth), self.expr(kind, depth))

    def let(self, kind, depth):
        var = Var("let", self.chance.choice(self.state).type)
        return ops.Let(
            var, self.expr(var.type, depth), self.naming(var, lambda: self.expr(kind, depth))
        )

    def table(self, kind, size, index):
        return Lookup(tuple(self.constant(kind) for _ in range(size + 1)), index, kind.many)

    def lookup(self, kind, depth):
        by = self.chance.choice([CARD, PLAYER])
        return self.table(kind, self.sizes[by], self.expr(by, depth))

    def guarded(self, kind, depth):
        """A lookup that would be far out of range, but for its condition."""
        index = self.leaf(NUMBER)
        within = Binary("eq", index, between(index, 0, 9))
        return Choose(within, self.table(kind, 10, index), self.expr(kind, depth))

    def fold(self, op, kind, depth, over=None):
        over = over or self.chance.choice([CARDS, PLAYERS, NUMBERS])
        source, var, sizes = self.expr(over, depth), Var("each", ONE_OF[over]), None
        if op != "filter" and self.chance.random() < 0.25:
            size = self.sizes[var.type]
            pool = sum({1 << self.chance.randrange(size) for _ in range(7)})
            source, var = Binary("inter", source, Const(pool, True)), Var("group", over)
            sizes = self.below(4, 0), self.one_of(lambda: Const(3), lambda: self.expr(NUMBER, 0))
        if not sizes and self.chance.random() < 0.4:
            body = self.table(kind, self.sizes[var.type], Load(var))
        else:
            body = self.naming(var, lambda: self.expr(kind, min(depth, 2)))
        toll = ops.Spend(2, FAULT) if self.chance.random() < 0.3 else None
        return ops.Fold(op, var, source, body, sizes, toll)

    def number(self, depth):
        def number():
            return self.expr(NUMBER, depth)

        divisor = self.one_of(
            lambda: Const(self.chance.choice([1, 2, 8, 3, 10, -1, -4])),
            lambda: Binary(
                "add", Binary("mul", between(self.leaf(NUMBER), -9, 9), Const(2)), Const(1)
            ),
        )
        return self.one_of(
            lambda: Binary(self.chance.choice(["add", "sub", "min", "max"]), number(), number()),
            lambda: Binary("mul", *(between(number(), -99_999, 99_999) for _ in "ab")),
            lambda: Binary(self.chance.choice(["div", "mod"]), number(), divisor),
            lambda: Unary("count", self.expr(self.chance.choice(list(ONE_OF)), depth)),
            lambda: Unary(self.chance.choice(["first", "last"]), self.expr(NUMBERS, depth)),
            lambda: self.fold(self.chance.choice(["sum", "max", "min"]), NUMBER, depth),
            lambda: ops.Check(number(), self.chance.choice([0, -(2**40), -(2**40)]), 2**40, FAULT),
            lambda: ops.Random(self.chance.randrange(3), number(), self.chance.choice([6, 2**24])),
            lambda: ops.ZoneOf(self.expr(CARD, depth)) if self.locates else number(),
        )

    def flag(self, depth):
        many, one = self.chance.choice(list(ONE_OF.items()))
        member = between(self.leaf(one), NONE, self.width - 1)
        return self.one_of(
            lambda: Unary("not", self.expr(FLAG, depth)),
            lambda: Unary("any", self.expr(many, depth)),
            lambda: Binary("same", self.expr(many, depth), self.expr(many, depth)),
            lambda: Binary("has", self.expr(many, depth), member),
            lambda: self.fold("any", FLAG, depth),
            lambda: Choose(self.expr(FLAG, depth), self.expr(FLAG, depth), Const(0)),
            lambda: Choose(self.expr(FLAG, depth), Const(1), self.expr(FLAG, depth)),
            lambda: Binary(
                self.chance.choice(["eq", "ne", "lt", "le"]),
                self.expr(one, depth),
                self.expr(one, depth),
            ),
        )

    def zone(self, depth):
        owned = range(1, self.players + 1)
        if self.players >= self.zones or self.chance.random() < 0.6:
            return Const(self.constant(ZONE))
        seat = Binary("max", self.expr(PLAYER, depth), Const(0))
        return self.one_of(
            lambda: Lookup((*owned, NONE), seat),
            lambda: Lookup((*owned, 1), self.expr(PLAYER, depth)),
            lambda: Binary("add", ops.Check(seat, 0, self.players - 1, FAULT), Const(1)),
        )

    def peek(self):
        some = [Const(self.chance.choice(self.peeked)) for _ in "ab"]
        return self.one_of(lambda: some[0], lambda: Choose(self.leaf(FLAG), *some))

    def member(self, kind, depth):
        if kind == CARD and self.peeked and self.chance.random() < 0.6:
            above = self.one_of(lambda: Const(0), lambda: self.expr(NUMBER, depth))
            return ops.CardAt(self.peek(), above)
        return Unary(self.chance.choice(["first", "last"]), self.expr(MANY[kind], depth))

    def set(self, kind, depth):
        one = ONE_OF[kind]
        size = self.sizes[one]
        if kind == CARDS and self.chance.random() < 0.4:
            return ops.Cards(self.expr(ZONE, depth))
        return self.one_of(
            lambda: Binary(
                self.chance.choice(["union", "inter", "minus"]),
                self.expr(kind, depth),
                self.expr(kind, depth),
            ),
            lambda: Unary("only", between(self.expr(one, depth), NONE, size - 1)),
            lambda: Unary("below", between(self.expr(NUMBER, depth), 0, size)),
            lambda: self.fold("filter", FLAG, depth, kind),
            lambda: self.fold("union", kind, depth),
        )

    def flags(self, count):
        return [self.chance.random() < 0.3 for _ in range(count)]

    def assign(self):
        kind = self.chance.choice(self.state).type
        value = self.expr(kind, self.chance.choice([1, 3]))
        value = between(value, -(2**35), 2**35) if kind == NUMBER else value
        return [Assign(*self.cell(kind, 1), value)]

    def put(self):
        card, source, top = Var("card", CARD), Var("source", ZONE), self.peeked and self.flags(1)[0]
        found = ops.CardAt(Load(source), Const(0)) if top else self.expr(CARD)
        put = ops.Put(Load(card), self.expr(ZONE, 1), *self.flags(2), Load(source) if top else None)
        return [
            *([Assign(source, None, self.peek())] if top else []),
            Assign(card, None, found),
            ops.If(Binary("ne", Load(card), Const(NONE)), (put,)),
        ]

    def gather(self):
        """Cards that are moved and then shuffled, in the form that the language gives it."""
        zone = Const(self.constant(ZONE))
        several = Binary("lt", Const(1), Unary("count", ops.Cards(zone)))
        return [
            *(ops.PutAll(self.expr(CARDS, 2), zone, *self.flags(3)) for _ in range(2)),
            ops.If(several, (ops.Shuffle(zone, 5, self.leaf(NUMBER)),)),
        ]

    def loop(self, depth):
        left = Var("left", NUMBER)
        fewer = Assign(left, None, Binary("sub", Load(left), Const(1)))
        body = self.naming(left, lambda: self.body(depth))
        return [
            Assign(left, None, self.below(4, 1)),
            ops.While(Binary("lt", Const(0), Load(left)), (fewer, *body)),
        ]

    def remember(self, depth):
        var = Var("scratch", self.chance.choice(self.state).type)
        return [Assign(var, None, self.expr(var.type)), *self.naming(var, lambda: self.body(depth))]

    def body(self, depth):
        def on_a_card():
            test = Binary("lt", Load(*self.cell(CARD, 0)), self.leaf(CARD))
            return [ops.If(test, (*self.assign(), ops.Tally(0)), (ops.Tally(1),))]

        makers = [
            self.assign,
            self.assign,
            self.put,
            self.put,
            on_a_card,
            lambda: [ops.PutAll(self.expr(CARDS, 2), self.expr(ZONE, 1), *self.flags(3))],
            lambda: [ops.Show(self.expr(CARDS, 1), self.expr(PLAYERS, 1), *self.flags(1))],
            lambda: [ops.TurnDown(self.expr(CARDS, 1))],
            lambda: [ops.Tally(self.chance.randrange(TALLIES)), ops.Tell(("Something.",))],
        ]
        if not self.forced:
            makers += self.gather, lambda: [ops.Shuffle(self.expr(ZONE, 1), 9, self.leaf(NUMBER))]
        if depth:
            makers += [
                lambda: [ops.If(self.expr(FLAG), self.body(depth - 1), self.body(depth - 1))],
                lambda: [ops.If(Binary("eq", self.below(40, 2), Const(17)), (ops.Fail(FAULT),))],
                lambda: self.loop(depth - 1),
                lambda: self.remember(depth - 1),
            ]
        return tuple(s for _ in range(self.chance.randrange(4)) for s in self.one_of(*makers))

    def offer(self, move, target, more):
        kind, seat = self.moves[move].argument, Load(self.seat)
        choices = self.expr(MANY[kind]) if kind else Const(1, True)
        record = [Assign(self.sealed, seat, Load(self.argument))] if kind == CARD else []
        made = Binary("add", Load(self.made, seat), Binary("add", Load(self.argument), Const(1)))
        record.append(Assign(self.made, seat, Binary("mod", made, Const(5))))
        if more:
            record.append(Assign(more, None, Binary("lt", Load(self.made, seat), Const(2))))
        return p.Offer(move, choices, Var("left", NUMBERS), (), tuple(record), target)

    def habit(self, offer):
        kind, left = self.moves[offer.move].argument, Load(offer.left)
        if kind is None:
            return ops.Tell(("No habit.",))
        liked = Binary("inter", left, self.naming(self.luck, lambda: self.expr(MANY[kind], 2)))
        return ops.If(Unary("any", liked), (Assign(offer.left, None, liked),))

    def ask(self, anywhere):
        kind = self.chance.choice(["turn", "turn", "together", "race"])
        who = Unary("only", Binary("max", self.expr(PLAYER, 1), Const(0)))
        if kind != "turn":
            who = Binary("union", who, self.expr(PLAYERS, 1))
        more = Var("more", FLAG) if self.flags(1)[0] else None
        moves = [] if self.forced else self.chance.sample([1, 2, 3], self.chance.randrange(4))
        if more or not moves or self.chance.random() < 0.7:
            moves.insert(self.chance.randrange(len(moves) + 1), 0)
        offers = self.naming(self.seat, lambda: [self.offer(m, anywhere(), more) for m in moves])
        habits = self.naming(self.seat, lambda: tuple(map(self.habit, offers)))
        otherwise = anywhere() if kind == "turn" and self.chance.random() < 0.8 else None
        more, sealed = more and Load(more), (self.sealed,)
        return p.Ask(kind, "", who, tuple(offers), more, habits, sealed, None, FAULT, otherwise)

    def program(self, blocks):
        def anywhere():
            return self.chance.randrange(blocks + (self.chance.random() < 0.1))

        def exit_of(number):
            if number == blocks - 1 or self.chance.random() < 0.5:
                return self.ask(anywhere)
            onward = p.Branch(self.expr(FLAG), number + 1, anywhere())
            return self.chance.choice([p.Jump(number + 1), onward, onward])

        made = [p.Block((ops.Spend(100, FAULT), *self.body(2)), exit_of(n)) for n in range(blocks)]
        winners = next(var for var in self.state if var.type == PLAYERS)
        everyone, faces = (1 << self.players) - 1, self.chance.choice([1, 1, 2])
        zones = []
        for n in range(self.zones):
            seers = self.constant(PLAYERS)
            top_seers = self.chance.choice([seers, everyone])
            zones.append(p.Zone(f"z{n}", f"z{n}", "game", NONE, 0, seers, top_seers, n * 977))
        return p.Program(
            name="Generated",
            players=self.players,
            teams=0,
            width=self.width,
            steps=3000,
            cards=tuple(p.Card((f"C{n // faces}",), (), n - n % faces) for n in range(self.cards)),
            zones=tuple(zones),
            stock=self.constant(ZONE),
            words={},
            shorts={},
            moves=tuple(self.moves),
            tallies=(RULE,) * TALLIES,
            blocks=(*made, p.Block((), p.Finish(RULE))),
            state=(*self.state, self.sealed, self.made),
            variables=(),
            invariants=(),
            **dict.fromkeys(["dealer", "current", "direction", "playing", "winners"], winners),
            seat=self.seat,
            argument=self.argument,
            time=self.time,
            luck=self.luck,
            score=self.naming(self.seat, self.digest),
            standing=self.naming(self.seat, lambda: self.expr(NUMBER, 2)),
            best_score=None,
        )

    def digest(self):
        """A score that depends on all the variables and on where the cards lie, so that a slip in
        any of them shows in the row."""
        cells = [Load(v, Const(n)) for v in (*self.state, self.made) for n in range(min(v.size, 3))]
        cells += [ops.Cards(Const(zone)) for zone in range(min(self.zones, 9))]
        cells += [ops.CardAt(Const(z), Const(n)) for z in self.peeked[:9] for n in range(3)]
        total, each = self.expr(NUMBER, 2), Var("each", NUMBER)
        for weight, cell in enumerate(cells, 1):
            value = (
                ops.Fold("sum", each, cell, Binary("add", Load(each), Const(1)))
                if ops.is_set(cell)
                else cell
            )
            total = Binary("add", total, Binary("mul", value, Const(weight)))
        return total
