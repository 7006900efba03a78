"""Checked values, and the moves that take them."""

from collections.abc import Callable
from dataclasses import dataclass

from ruleforge.machine import ops
from ruleforge.machine.ops import Expr, Type, Var
from ruleforge.machine.program import Amounts


@dataclass(frozen=True)
class Groups:
    """The subsets of a set of cards, with the conditions on each."""

    sizes: tuple[Expr, Expr]
    conditions: tuple[Callable[["Value"], Expr], ...] = ()  # each is given the group


@dataclass(frozen=True)
class Value:
    """A checked value: its type, its expression, and what else is known before play."""

    type: Type
    expr: Expr
    nullable: bool = False
    zones: frozenset[str] = frozenset()  # for zones: the declared ones that it may be
    own: bool = False  # for zones: it belongs to the seat whose habit this is
    piles: "Value | None" = None  # for the cards of several zones: those zones
    called: str = ""  # for a collection: the name of the member at hand, if not the usual one
    groups: Groups | None = None
    text: str = ""


BROKEN = Value(Type("none"), ops.Const(0), text="its fault has been reported")


@dataclass(frozen=True)
class Further:
    """Conditions and habits are lowered once, with `var` standing for any of its `values`."""

    var: Var
    value: Value
    values: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Offered:
    """A move as a habit sees it. `left` holds its arguments, each of them `called` so.

    A move with `further` arguments is offered once for each combination of their `values`.
    """

    move: str
    left: Var
    argument: Value | None = None
    called: str = ""
    picked: tuple[str, Expr] | None = None
    further: tuple[Further, ...] = ()
    values: tuple[int, ...] = ()
    amounts: Amounts | None = None
