"""Adding statements to a program that take readings, so that either engine can measure a game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from ruleforge.lang.passes.metering import charged
from ruleforge.machine import build as b
from ruleforge.machine import flow, ops
from ruleforge.machine.flow import Listing
from ruleforge.machine.gauges import Gauged
from ruleforge.machine.ops import Expr, Fault, Load, Rule, Stmt, Var
from ruleforge.machine.program import Ask, Block, Finish, Jump, Offer, Program
from ruleforge.machine.walk import walk
from ruleforge.machine.weights import Sizes
from ruleforge.spec import limits
from ruleforge.spec.problems import SpecError, TooComplex, refuse


class Instrument:
    """Gives the statements to add at each kind of place. They may change only its own gauges.

    Gauges are numbers or sets of cards, and each game starts with them at their initial values.
    """

    listed: tuple[Var, ...] = ()
    working: tuple[Var, ...] = ()

    def before(self, stmt: Stmt) -> Listing:
        return []

    def after(self, stmt: Stmt) -> Listing:
        return []

    def at_first_decision(self) -> Listing:
        """Or at the end, in a game that has none."""
        return []

    def at_decision(self, ask: Ask) -> Listing:
        return []

    def at_move(self, offer: Offer) -> Listing:
        return []

    def after_decision(self, ask: Ask, moves: Expr, real_choices: Expr) -> Listing:
        """Given the numbers of each that the decision took."""
        return []

    def at_end(self) -> Listing:
        return []


def instrumented(program: Program, instruments: Sequence[Instrument]) -> Gauged:
    """Raises SpecError if what they add is too long."""
    return _Fitter(program, instruments).gauged()


def metered(code: Listing, rule: Rule, program: Program, sizes: Sizes) -> Listing:
    """Statements made from rule text, charged for their work as the game's own are."""
    if not code:
        return []
    message = f"Measuring this goes past the limit of {limits.STEPS:,} steps for one move."
    spend = ops.Spend(0, Fault(rule, rule.place, "too-much-work", message))
    alone = replace(program, blocks=(Block((spend, *flow.plain(code)), Finish(rule)),))
    try:
        return list(charged(alone, sizes).blocks[0].body)
    except TooComplex as error:
        raise SpecError([replace(error.problem, place=rule.place)]) from None


class _Fitter:
    def __init__(self, program: Program, instruments: Sequence[Instrument]) -> None:
        self.program, self.instruments = program, instruments
        self.moves, self.real = Var("moves", b.NUMBER), Var("real choices", b.NUMBER)
        self.earlier = Var("earlier moves", b.NUMBER), Var("earlier real choices", b.NUMBER)
        self.begun = Var("begun", b.NUMBER)
        self.added: list[Block] = []
        self.ending: int | None = None
        self.size = 0

    def gauged(self) -> Gauged:
        first = set(self._first_stops())
        blocks = [self._block(block, n in first) for n, block in enumerate(self.program.blocks)]
        listed = tuple(var for each in self.instruments for var in each.listed)
        working = tuple(var for each in self.instruments for var in each.working)
        working += (*self.earlier, self.begun)
        state = (*self.program.state, *listed, *working, self.moves, self.real)
        program = replace(self.program, blocks=(*blocks, *self.added), state=state)
        refit = partial(instrumented, instruments=self.instruments)
        return Gauged(program, listed, working, self.moves, self.real, refit)

    def _all(self, hook: Callable[[Instrument], Listing]) -> tuple[Stmt, ...]:
        code = flow.plain([stmt for each in self.instruments for stmt in hook(each)])
        self.size += sum(1 for _ in walk(code))
        spends = (stmt for stmt in code if isinstance(stmt, ops.Spend))  # these mark rule text
        if self.size > limits.OPERATIONS and (spend := next(spends, None)):
            message = "Written out wherever it has to be looked at, what is measured gets too long."
            raise refuse(spend.fault.place, "too-complex", message)
        return code

    def _first_stops(self) -> Iterator[int]:
        """The blocks at whose exits play might stop for the first time."""
        order, seen = [0], {0}
        for number in order:
            exit = self.program.blocks[number].exit
            if isinstance(exit, Ask | Finish):
                yield number
            else:
                order += set(flow.targets(exit)) - seen
                seen.update(flow.targets(exit))

    def _body(self, body: Sequence[Stmt]) -> tuple[Stmt, ...]:
        return tuple(new for stmt in body for new in self._statement(stmt))

    def _statement(self, stmt: Stmt) -> tuple[Stmt, ...]:
        if isinstance(stmt, ops.If):
            return (ops.If(stmt.condition, self._body(stmt.then), self._body(stmt.otherwise)),)
        if isinstance(stmt, ops.While):
            return (ops.While(stmt.condition, self._body(stmt.body)),)
        before = self._all(lambda each: each.before(stmt))
        return (*before, stmt, *self._all(lambda each: each.after(stmt)))

    def _block(self, block: Block, may_be_first: bool) -> Block:
        body, exit = self._body(block.body), block.exit
        if may_be_first and (opening := self._all(lambda each: each.at_first_decision())):
            not_yet = b.binary("eq", Load(self.begun), b.ZERO)
            body += (ops.If(not_yet, (b.assign(self.begun, b.ONE), *opening)),)
        if isinstance(exit, Ask):
            return self._decision(body, exit)
        if isinstance(exit, Finish):
            if self.ending is None:
                self.ending = self._add(Block(self._all(lambda each: each.at_end()), exit))
            return Block(body, Jump(self.ending))
        return Block(body, exit)

    def _decision(self, body: tuple[Stmt, ...], ask: Ask) -> Block:
        body += self._all(lambda each: each.at_decision(ask))
        counts = list(zip(self.earlier, (self.moves, self.real), strict=True))
        moves, real = (b.binary("sub", Load(now), Load(then)) for then, now in counts)
        onward = {offer.target: offer.target for offer in ask.offers}
        if closing := self._all(lambda each: each.after_decision(ask, moves, real)):
            body += tuple(b.assign(then, Load(now)) for then, now in counts)
            onward = {target: self._add(Block(closing, Jump(target))) for target in onward}
        offers = tuple(self._offer(offer, onward[offer.target]) for offer in ask.offers)
        return Block(body, replace(ask, offers=offers))

    def _offer(self, offer: Offer, target: int) -> Offer:
        noting = self._all(lambda each: each.at_move(offer))
        return replace(offer, record=(*offer.record, *noting), target=target)

    def _add(self, block: Block) -> int:
        self.added.append(block)
        return len(self.program.blocks) + len(self.added) - 1
