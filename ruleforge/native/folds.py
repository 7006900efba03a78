"""Folds over the members of a set, or over its subsets."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ruleforge.machine import ops
from ruleforge.native import sets
from ruleforge.native.sets import Bits
from ruleforge.native.wasm import Function, Local
from ruleforge.native.words import ZERO, Word, select, word

if TYPE_CHECKING:
    from ruleforge.native.expressions import Expressions

_UNSET = {"max": -(2**63), "min": 2**63 - 1}


def fold(e: "Expressions", expr: ops.Fold) -> Bits:
    f = e.f
    source = sets.keep(f, e.value(expr.source))
    length = {"filter": len(source), "union": e.layout.set_words}.get(expr.op, 1)
    total = sets.variable(f, [word(_UNSET.get(expr.op, 0))] * length)
    with f.scope(), f.block() as done:
        if expr.sizes:
            least, most = (f.keep(e.number(size)) for size in expr.sizes)
            with _each_subset(f, source, least, most) as subset:
                length = _include(e, expr, subset, total, done)
        else:
            with sets.each(f, source) as member:
                length = _include(e, expr, [member], total, done)
    if expr.op in _UNSET:
        return [select(total[0].eq(_UNSET[expr.op]), 0, total[0])]
    return total[:length]


def _include(e: "Expressions", expr: ops.Fold, item: Bits, total: list[Local], done: str) -> int:
    """Takes one item into the total. Gives the number of the total's words that can be set."""
    f = e.f
    if expr.toll:
        e.spend(expr.toll)
    with e.binding(expr.var, item):
        value = e.value(expr.body)
    if expr.op == "union":
        sets.assign(f, total, sets.union(total, value))
        return len(value)
    found = f.keep(value[0])
    match expr.op:
        case "filter":
            passed = sets.choose(found, sets.only(f, item[0], len(total)), [ZERO])
            sets.assign(f, total, sets.union(total, passed))
        case "sum":
            f.set(total[0], total[0] + found)
        case "any":
            f.set(total[0], found.ne(0))
            f.jump(done, total[0])
        case _:
            better = found > total[0] if expr.op == "max" else found < total[0]
            f.set(total[0], select(better, found, total[0]))
    return len(total)


@contextmanager
def _each_subset(f: Function, source: Bits, least: Word, most: Word) -> Iterator[Bits]:
    """Goes by size, then in dictionary order. That is the interpreter's order, which decides
    whether `any` stops before it comes to a fault."""
    length, members = len(source), f.keep(sets.count(source))
    with f.counting(least, f.keep(select(most < members, most, members) + 1)) as size:
        subset = sets.variable(f, [ZERO] * length)
        ahead, short = sets.variable(f, source), f.local(size)
        with f.block() as done, f.block("loop") as again:
            with f.while_(short):
                beyond = sets.keep(f, sets.without_lowest(ahead))
                sets.assign(f, subset, sets.union(subset, sets.minus(ahead, beyond)))
                sets.assign(f, ahead, beyond)
                f.set(short, short - 1)
            yield subset
            # Give up the last members, until there are enough beyond them to take their places.
            with f.block("loop") as back:
                f.jump(done, sets.some(subset).is_zero())
                last = f.keep(sets.highest(f, subset).as_natural())
                given_up = sets.keep(f, sets.only(f, last, length))
                sets.assign(f, subset, sets.minus(subset, given_up))
                so_far = sets.union(sets.below(f, last, length), given_up)
                sets.assign(f, ahead, sets.minus(source, so_far))
                f.set(short, short + 1)
                f.jump(back, sets.count(ahead) < short)
            f.jump(again)
