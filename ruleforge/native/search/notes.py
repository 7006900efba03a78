"""The notes that samples need, which lie outside the state since playouts do without them."""

from collections.abc import Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

from ruleforge.machine import flow
from ruleforge.machine.ops import Assign, Const, Load, Stmt, Type, Var
from ruleforge.machine.program import Block
from ruleforge.native.image import packed
from ruleforge.native.target import Target
from ruleforge.spec.problems import SpecError


class NotingTarget(Target):
    """Writes into the same module as another target, but with the blocks that take notes.

    `notes` is the address of the first, and the others follow it.
    """

    def __init__(self, plain: Target) -> None:
        vars(self).update(vars(plain))
        program = plain.program
        assert program.study, "only a compiled game can be searched"
        self.secrecy = secrecy = program.study(program)
        if secrecy.refusal:
            raise SpecError([secrecy.refusal])
        first, *rest = secrecy.blocks
        blank = [stmt for var in secrecy.notes for stmt in _blanking(var)]
        blocks = (Block((*blank, *first.body), first.exit), *rest)
        self.switch_to(replace(program, blocks=blocks, state=(*program.state, *secrecy.notes)))
        self.notes = self.module.size
        for var in secrecy.notes:
            self.layout.cells[var] = self.module.reserve(8 * self.layout.words_of(var) * var.size)
        self.notes_size = self.module.size - self.notes

    def image(self, notes: Sequence[int]) -> bytes:
        """The interpreter's notes, as bytes."""
        parts, start = [], 0
        for var in self.secrecy.notes:
            parts.append(packed(notes[start : start + var.size], 8 * self.layout.words_of(var)))
            start += var.size
        return b"".join(parts)


def _blanking(var: Var) -> Sequence[Stmt]:
    cell = Var("cell", Type("number"))
    blank = Assign(var, Load(cell), Const(var.initial, var.type.many))
    return flow.plain(flow.counting(cell, var.size, [blank]))


_noting: "WeakKeyDictionary[Target, NotingTarget]" = WeakKeyDictionary()


def noting(target: Target) -> NotingTarget:
    """For the runner of a game in which a seat searches. Raises SpecError if none could."""
    if target not in _noting:
        _noting[target] = NotingTarget(target)
    return _noting[target]
