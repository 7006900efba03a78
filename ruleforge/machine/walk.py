"""Visiting every operation of a program."""

from collections.abc import Iterator
from dataclasses import fields
from functools import cache
from typing import get_args

from ruleforge.machine.ops import Assign, Expr, Fold, Let, Load, Lookup, Stmt, Var
from ruleforge.machine.program import Ask, Block, Branch, Limit, Offer

_PARENTS = frozenset({*get_args(Expr), *get_args(Stmt), Ask, Block, Branch, Limit, Offer})


@cache
def _fields(kind: type) -> tuple[str, ...]:
    return ("index",) if kind is Lookup else tuple(field.name for field in fields(kind))


def walk(root: object) -> Iterator[object]:
    """Every operation at or under `root`, which may also be a tuple of them."""
    pending = [root]
    while pending:
        item = pending.pop()
        kind: type = type(item)
        if isinstance(item, tuple):
            pending.extend(item)
        elif kind in _PARENTS:
            yield item
            pending.extend([getattr(item, name) for name in _fields(kind)])


def variables(root: object) -> list[Var]:
    """The variables that are read or written under `root`, each once."""
    found = (op.var for op in walk(root) if isinstance(op, Load | Assign | Let | Fold))
    return list(dict.fromkeys(found))
