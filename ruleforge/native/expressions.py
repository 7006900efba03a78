"""Expressions, as instructions. Scratch variables become locals."""

import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import assert_never

from ruleforge.machine import ops
from ruleforge.machine.ops import Binary, Choose, Const, Expr, Let, Lookup, Unary, Var
from ruleforge.native import chance, folds, sets
from ruleforge.native.costs import ANY_INDEX
from ruleforge.native.piles import Pile, Piles
from ruleforge.native.sets import Bits
from ruleforge.native.splits import Splitter
from ruleforge.native.wasm import Function
from ruleforge.native.words import ONE, ZERO, Word, instruction, load, select, word

_ON_NUMBERS: dict[str, Callable[[Word, Word], Word]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "eq": Word.eq,
    "ne": Word.ne,
    "lt": operator.lt,
    "le": operator.le,
}
_ON_SETS = {"union": sets.union, "inter": sets.inter, "minus": sets.minus}


class Expressions:
    """Writes into one function, in which a jump to `failed` reports a fault.

    A value is a list of words: one for a number. It is good until the next statement.
    """

    def __init__(self, f: Function, piles: Piles, failed: str) -> None:
        self.f, self.piles, self.failed = f, piles, failed
        self.target, self.layout, self.costs = piles.target, piles.layout, piles.target.costs
        self.scratch: dict[Var, Bits] = {}
        self.steps = f.local(self.layout.program.steps)  # those left
        self._unasked = False  # whether the code runs even if its branch is not taken

    def number(self, expr: Expr) -> Word:
        return self.value(expr)[0]

    def value(self, expr: Expr) -> Bits:
        return self.f.release(self.f.in_use, self._value(expr))

    def _value(self, expr: Expr) -> Bits:
        f = self.f
        match expr:
            case Const(value, is_set):
                return sets.constant(value) if is_set else [word(value)]
            case ops.Load(var, index) if var in self.layout.cells:
                address = self.layout.cell(var, self._index(self.number(index)) if index else 0)
                return sets.read(f.keep(address), self.layout.words_of(var))
            case ops.Load(var):
                return self.scratch.get(var, [ZERO])
            case Lookup(table, index, True):
                return self.target.set_in(f, table, self.number(index), self._unasked)
            case Lookup(table, index):
                return [self.target.number_in(table, self.number(index), self._unasked)]
            case Unary():
                return self._unary(expr.op, self.value(expr.operand))
            case Binary():
                return self._binary(expr.op, self.value(expr.left), self.value(expr.right))
            case Choose():
                return self._choose(expr)
            case Let(var, value, body):
                with self.binding(var, sets.keep(f, self.value(value))):
                    return self.value(body)
            case ops.Fold("split" | "split_first", _, source):
                return Splitter(self, expr).split(sets.keep(f, self.value(source)))
            case ops.Fold():
                return folds.fold(self, expr)
            case ops.Check(value, low, high):
                found = f.keep(self.number(value))
                f.jump(self.failed, (found - low).above_unsigned(high - low))
                return [found.as_natural() if low >= 0 else found]
            case ops.Cards(zone):
                return self.piles.cards(f.keep(self._index(self._zone(zone))))
            case ops.CardAt(zone, depth):
                return [self.piles.card_at(f, self.pile(zone), self.number(depth))]
            case ops.ZoneOf(which):
                card = f.keep(self.number(which))
                return [select(card >= 0, self.piles.zone_of(card), ops.NONE)]
            case ops.Random(key, serial, bound):
                start = load(self.layout.streams[key])
                return [chance.below(chance.further(f, start, self.number(serial)), bound)]
            case _:
                assert_never(expr)

    def in_any_case(self, expr: Expr) -> Bits:
        """The value of something cheap, which is safe to work out where it has no meaning."""
        outer, self._unasked = self._unasked, True
        value = self.value(expr)
        self._unasked = outer
        return value

    @contextmanager
    def binding(self, var: Var, value: Bits) -> Iterator[None]:
        outer = self.scratch.get(var, [ZERO])
        self.scratch[var] = value
        yield
        self.scratch[var] = outer

    def pile(self, zone: Expr) -> Pile:
        return Pile(self.f.keep(self._index(self._zone(zone))), self.target.analysis.zones(zone))

    def _zone(self, zone: Expr) -> Word:
        """A table of consecutive zones is an addition."""
        if isinstance(zone, Lookup):
            (*zones, for_none), first = zone.table, zone.table[0]
            if zones == list(range(first, first + len(zones))) and for_none in (ops.NONE, first):
                index = self.f.keep(self.number(zone.index))
                if for_none == first and not index.natural:
                    index &= ~index.shift_signed(63)
                return index + first
        return self.number(zone)

    def _index(self, index: Word) -> Word:
        return index & ANY_INDEX if self._unasked else index

    def spend(self, cost: ops.Spend, times: Word = ONE) -> None:
        self.f.set(self.steps, self.steps - times * cost.steps)
        self.f.jump(self.failed, self.steps < 0)

    def renew_steps(self) -> None:
        self.f.set(self.steps, self.layout.program.steps)

    def _unary(self, op: ops.UnaryOp, operand: Bits) -> Bits:
        f = self.f
        match op:
            case "not":
                return [operand[0].is_zero()]
            case "count":
                return [sets.count(operand)]
            case "any":
                return [sets.some(operand)]
            case "first":
                kept = sets.keep(f, operand)
                return [select(sets.some(kept), sets.lowest(f, kept), ops.NONE)]
            case "last":
                return [sets.highest(f, operand)]
            case "only":
                return sets.only(f, operand[0], self.layout.set_words)
            case "below":
                return sets.below(f, operand[0], self.layout.set_words)
            case _:
                assert_never(op)

    def _binary(self, op: ops.BinaryOp, left: Bits, right: Bits) -> Bits:
        match op:
            case "union" | "inter" | "minus":
                return _ON_SETS[op](left, right)
            case "add" | "sub" | "mul" | "eq" | "ne" | "lt" | "le":
                return [_ON_NUMBERS[op](left[0], right[0])]
            case "same":
                return [sets.same(left, right)]
            case "has":
                return [sets.has(self.f, left, right[0], self.layout.set_words)]
            case "min" | "max":
                a, b = self.f.keep(left[0]), self.f.keep(right[0])
                return [select(a < b if op == "min" else a > b, a, b)]
            case "div" | "mod":
                a, b = self.f.keep(left[0]), self.f.keep(right[0])
                return [self._divide(a, b, remainder=op == "mod")]
            case _:
                assert_never(op)

    def _divide(self, a: Word, b: Word, remainder: bool) -> Word:
        if b.known and b.known > 0 and b.known.bit_count() == 1:
            return (
                (a & b - 1).as_natural() if remainder else a.shift_signed(b.known.bit_length() - 1)
            )
        # The instruction rounds towards 0, which is one too high if the signs differ.
        quotient = self.f.keep(instruction("div_s", a, b))
        left = self.f.keep(a - quotient * b)
        too_high = left.ne(0) & ((left ^ b) < 0)
        return left + select(too_high, b, 0) if remainder else quotient - too_high

    def _choose(self, expr: Choose) -> Bits:
        f = self.f
        if self._unasked or self.costs.is_cheap(expr.then, expr.otherwise):
            condition = self.number(expr.condition)
            if self.layout.set_words > 1:
                condition = f.keep(condition)
            then, otherwise = self.in_any_case(expr.then), self.in_any_case(expr.otherwise)
            return sets.choose(condition, then, otherwise)
        result = [f.local() for _ in range(self.layout.set_words if ops.is_set(expr) else 1)]
        with f.scope(), f.block() as done:
            with f.block() as other:
                self.jump(expr.condition, False, other)
                sets.assign(f, result, then := self.value(expr.then))
                f.jump(done)
            sets.assign(f, result, otherwise := self.value(expr.otherwise))
        return result[: max(len(then), len(otherwise))]

    def jump(self, condition: Expr, sense: bool, label: str) -> None:
        """Jumps if the flag's truth is `sense`."""
        f = self.f
        match condition:
            case Unary("not", inner):
                self.jump(inner, not sense, label)
            case Choose(first, then, otherwise) if not self.costs.is_cheap(then, otherwise):
                with f.block() as done:
                    if isinstance(otherwise, Const):
                        self.jump(first, False, label if bool(otherwise.value) == sense else done)
                        self.jump(then, sense, label)
                    elif isinstance(then, Const):
                        self.jump(first, True, label if bool(then.value) == sense else done)
                        self.jump(otherwise, sense, label)
                    else:
                        with f.block() as other:
                            self.jump(first, False, other)
                            self.jump(then, sense, label)
                            f.jump(done)
                        self.jump(otherwise, sense, label)
            case _:
                with f.scope():
                    flag = self.number(condition)
                    f.jump(label, flag if sense else flag.is_zero())
