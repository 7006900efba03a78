"""Going through the operations of a program: all of them, or just the parts of one."""

from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from types import UnionType
from typing import Any, get_args

from ruleforge.machine.ops import Assign, Expr, Fault, Fold, Let, Load, Lookup, Stmt, Var
from ruleforge.machine.program import Ask, Block, Branch, Limit, Offer

_PARENTS = (*get_args(Expr), *get_args(Stmt), Ask, Block, Branch, Limit, Offer)
# For each kind of operation, the fields that may hold others, and those that hold one expression.
_FIELDS = {
    kind: [field.name for field in fields(kind) if field.type not in (int, bool, str, Var, Fault)]
    for kind in _PARENTS
} | {Lookup: ["index"]}
_OPERANDS = {
    kind: [f.name for f in fields(kind) if f.type in (Expr, Expr | None, "Expr", "Expr | None")]
    for kind in _PARENTS
}


def walk(root: object) -> Iterator[object]:
    """Every operation at or under `root`, which may also be a tuple of them."""
    pending = [root]
    while pending:
        item = pending.pop()
        if (kind := type(item)) in _FIELDS:
            yield item
            for name in _FIELDS[kind]:
                pending.append(getattr(item, name))
        elif isinstance(item, tuple):
            pending.extend(item)


def contains(root: object, kinds: type | UnionType) -> bool:
    return any(isinstance(op, kinds) for op in walk(root))


def variables(root: object) -> list[Var]:
    """The variables that are read or written under `root`, each once."""
    found = (op.var for op in walk(root) if isinstance(op, (Load, Assign, Let, Fold)))
    return list(dict.fromkeys(found))


def operands(op: Expr | Stmt) -> dict[str, Expr]:
    """The fields that hold one expression, by name. A fold's `sizes` are not among them."""
    found = {}
    for name in _OPERANDS[type(op)]:
        if (part := getattr(op, name)) is not None:
            found[name] = part
    return found


def rewritten(expr: Expr, change: Callable[[Expr], Expr]) -> Expr:
    """The expression with each of its operands changed, and a fold's `sizes` too."""
    parts: dict[str, Any] = {name: change(part) for name, part in operands(expr).items()}
    if isinstance(expr, Fold) and expr.sizes:
        parts["sizes"] = tuple(map(change, expr.sizes))
    return replace(expr, **parts) if parts else expr
