"""Statements, as instructions."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import assert_never

from ruleforge.machine import ops
from ruleforge.machine.ops import Stmt, Var
from ruleforge.native import sets
from ruleforge.native.analysis import source_of, top_of
from ruleforge.native.costs import may_fault
from ruleforge.native.expressions import Expressions
from ruleforge.native.piles import Placement
from ruleforge.native.wasm import Local
from ruleforge.native.words import Operand, Word, element, load


class Statements:
    def __init__(self, e: Expressions) -> None:
        self.e, self.f, self.piles, self.layout = e, e.f, e.piles, e.layout
        self.locals: dict[Var, list[Local]] = {}  # those of the present `scope`

    @contextmanager
    def scope(self, *bodies: Sequence[Stmt], also: Sequence[Var] = ()) -> Iterator[None]:
        """Gives locals to the scratch variables that these statements assign."""
        with self.f.scope():
            assigned = (var for body in bodies for var in _assigned(body))
            self.locals = {
                var: [self.f.local() for _ in range(self.layout.words_of(var))]
                for var in dict.fromkeys([*also, *assigned])
                if var not in self.layout.cells
            }
            self.e.scratch = dict(self.locals)
            yield

    def run(self, body: Sequence[Stmt]) -> None:
        for stmt in body:
            with self.f.scope():
                self._statement(stmt)

    def increase(self, address: Operand, by: Operand = 1) -> None:
        self.f.store(address, load(address) + by)

    def _statement(self, stmt: Stmt) -> None:
        e, f, piles = self.e, self.f, self.piles
        match stmt:
            case ops.Assign(var, index, value):
                self._assign(var, index, e.value(value))
            case ops.If(condition, then, otherwise) if e.costs.is_better_flat(stmt):
                holds = f.local(e.number(condition).ne(0))
                self._provided(holds, then)
                self._provided(holds.is_zero(), otherwise)
            case ops.If():
                self._if(stmt)
            case ops.While(condition, body):
                with f.block() as done, f.block("loop") as again:
                    e.jump(condition, False, done)
                    self.run(body)
                    f.jump(again)
            case ops.Put():
                self._put(stmt)
            case ops.PutAll():
                self._put_all(stmt)
            case ops.Shuffle(zone, key, serial):
                piles.shuffle(f, e.pile(zone), key, e.number(serial))
            case ops.Show(cards, seats, face_up):
                if piles.kept.knowledge or may_fault(cards) or may_fault(seats):
                    piles.show(f, e.value(cards), e.number(seats), face_up)
            case ops.TurnDown(cards):
                piles.turn_down(f, e.value(cards))
            case ops.Tell():
                pass  # this engine keeps no log
            case ops.Tally(index):
                if piles.kept.tallies:
                    self.increase(element(self.layout.tallies, index))
            case ops.Spend():
                e.spend(stmt)
            case ops.Fail():
                f.jump(e.failed)
            case _:
                assert_never(stmt)

    def _assign(self, var: Var, index: ops.Expr | None, value: sets.Bits) -> None:
        if var in self.layout.cells:
            address = self.f.keep(self.layout.cell(var, self.e.number(index) if index else 0))
            sets.write(self.f, address, value, self.layout.words_of(var))
        else:
            sets.assign(self.f, self.locals[var], value)

    def _provided(self, flag: Word, body: Sequence[Stmt]) -> None:
        """Runs cheap statements so that they change nothing unless the flag is set."""
        e = self.e
        for stmt in body:
            if isinstance(stmt, ops.Assign):
                new, old = e.in_any_case(stmt.value), e.value(ops.Load(stmt.var, stmt.index))
                self._assign(stmt.var, stmt.index, sets.choose(flag, new, old))
            elif isinstance(stmt, ops.Tally) and self.piles.kept.tallies:
                self.increase(element(self.layout.tallies, stmt.index), flag)
            else:
                assert isinstance(stmt, ops.Tally | ops.Tell), "only these are ever better flat"

    def _if(self, stmt: ops.If) -> None:
        with self.f.block() as done:
            with self.f.block() as other:
                self.e.jump(stmt.condition, False, other)
                self.run(stmt.then)
                if stmt.otherwise:
                    self.f.jump(done)
            self.run(stmt.otherwise)

    def _put(self, stmt: ops.Put) -> None:
        e, f, piles = self.e, self.f, self.piles
        card = f.keep(e.number(stmt.card)).as_natural()
        to, how = e.pile(stmt.zone), Placement(stmt.under, stmt.face_up)
        if source := top_of(stmt):
            piles.put(f, card, to, how, e.pile(source))
        elif not piles.kept.where and (guess := e.target.analysis.likely_zone(stmt.card)):
            piles.put_from(f, card, piles.find(f, card, e.in_any_case(guess)[0]), to, how)
        else:
            piles.put(f, card, to, how, None)

    def _put_all(self, stmt: ops.PutAll) -> None:
        e, f, analysis = self.e, self.f, self.piles.target.analysis
        how = Placement(
            stmt.under, stmt.face_up, stmt.reverse, analysis.is_shuffled_next(stmt), stmt.apart
        )
        to, source = e.pile(stmt.zone), source_of(stmt.cards)
        if isinstance(stmt.cards, ops.Cards):
            self.piles.put_pile(f, e.pile(stmt.cards.zone), to, how)
        elif source:
            self.piles.put_packet(f, e.value(stmt.cards), e.pile(source), to, how)
        else:
            self.piles.put_all(f, e.value(stmt.cards), analysis.origins(stmt.cards), to, how)


def _assigned(body: Sequence[Stmt]) -> Iterator[Var]:
    for stmt in body:
        match stmt:
            case ops.Assign(var):
                yield var
            case ops.If(_, then, otherwise):
                yield from _assigned((*then, *otherwise))
            case ops.While(_, inner):
                yield from _assigned(inner)
            case ops.Put() | ops.PutAll() | ops.Shuffle() | ops.Show() | ops.TurnDown():
                pass
            case ops.Tell() | ops.Tally() | ops.Spend() | ops.Fail():
                pass
            case _:
                assert_never(stmt)
