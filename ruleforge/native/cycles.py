"""Noticing that a run of forced decisions has come round to an earlier position.

The marks lie outside the state. They mean nothing once there has been a real choice.
"""

import operator
from functools import reduce

from ruleforge.machine.run import FIRST_MARK
from ruleforge.native import sets
from ruleforge.native.layout import Layout
from ruleforge.native.piles import Piles
from ruleforge.native.wasm import Function
from ruleforge.native.words import Word, element, instruction, load, word

_MOST_MARKS = 64
_PRINTED_WORDS = 32


def mark_size(layout: Layout) -> int:
    """A mark is a fingerprint, and then a copy of the position."""
    return 8 + layout.knowledge - layout.at


def watcher(piles: Piles) -> Function:
    """`Run._watch_for_cycle`: given the block and the waiting seats, whether play is endless."""
    return piles.target.module.function(f"watch_{piles.tag}", 2, lambda f: _watch(f, piles))


def _watch(f: Function, piles: Piles) -> None:
    target, layout = piles.target, piles.layout
    size = mark_size(layout)
    prints = f.keep(target.marks(_MOST_MARKS * size))
    marks = prints + 8
    f.store(layout.at, f.parameters[0])
    f.store(layout.waiting, f.parameters[1])
    forced = f.keep(load(layout.forced))
    made = f.keep(sets.highest(f, [forced - 1]) + 2 - FIRST_MARK.bit_length())
    some_words = range(layout.at, layout.heights, 8)[:_PRINTED_WORDS]
    turned = (instruction("rotl", load(address), word(address * 7 // 8)) for address in some_words)
    fingerprint = f.keep(reduce(operator.add, turned))
    with f.counting(0, made) as n, f.block() as differs:
        f.jump(differs, load(element(prints, n, size)).ne(fingerprint))
        _compare(f, piles, f.keep(element(marks, n, size) - layout.at), differs)
        f.leave(1)
    with f.when(forced.population().eq(1)):
        f.store(element(prints, made, size), fingerprint)
        f.copy(element(marks, made, size), layout.at, size - 8)
    f.leave(0)


def _compare(f: Function, piles: Piles, offset: Word, differs: str) -> None:
    """Jumps unless the state is like its copy `offset` bytes further on."""
    layout = piles.layout
    with f.counting(layout.at, layout.heights, 8) as address:
        f.jump(differs, load(address).ne(load(address + offset)))
    with sets.each(f, sets.constant(sum(1 << zone for zone in piles.kept.ordered))) as zone:
        pile = piles.anywhere(zone)
        bottom = f.keep(load(element(layout.bottoms, zone) + offset))
        with f.counting(0, piles.height(pile)) as place:
            slot = element(layout.pile_of(zone), bottom + place & layout.ring - 1, layout.card_size)
            f.jump(differs, piles.read(pile, place).ne(load(slot + offset, layout.card_size)))
