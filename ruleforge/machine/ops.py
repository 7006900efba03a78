"""The operations that a program is made of.

There are two sorts of value. A number is a signed 64-bit integer; cards, seats, zones and words
are numbered from 0, flags are 0 and 1, and `NONE` is the missing one. A set holds numbers below
`Program.width`, as bits. Expressions change nothing but scratch variables.
"""

from dataclasses import dataclass
from typing import Literal, assert_never

from ruleforge.spec.problems import Place

NONE = -1
LARGEST = 2**31 - 1
NO_NUMBER = -(2**40)  # a rule's own numbers may be -1, so their `none` lies outside their range

Kind = Literal["number", "flag", "card", "player", "team", "zone", "word", "text", "none"]


@dataclass(frozen=True, slots=True)
class Type:
    """What a value stands for. `many` makes it a set; `words` names a word's vocabulary."""

    kind: Kind
    many: bool = False
    words: str = ""


@dataclass(frozen=True, slots=True)
class Rule:
    """A named part of a game file, such as section `triggers`, name `reverse`."""

    section: str
    name: str
    place: Place


@dataclass(frozen=True, slots=True)
class Fault:
    """Why play cannot go on, should a check fail."""

    rule: Rule
    place: Place
    code: str
    message: str


@dataclass(frozen=True, slots=True, eq=False)
class Var:
    """`size` cells that each start as `initial`. Two variables are equal only if identical."""

    name: str
    type: Type
    size: int = 1
    initial: int = 0


@dataclass(frozen=True, slots=True)
class Const:
    value: int
    is_set: bool = False


@dataclass(frozen=True, slots=True)
class Load:
    """A cell. The index is always within the variable; None means cell 0."""

    var: Var
    index: "Expr | None" = None


@dataclass(frozen=True, slots=True)
class Lookup:
    """An entry of a fixed table. The last entry answers for the index `NONE`."""

    table: tuple[int, ...]
    index: "Expr"
    is_set: bool = False


UnaryOp = Literal["not", "count", "any", "first", "last", "only", "below"]


@dataclass(frozen=True, slots=True)
class Unary:
    """`first` and `last` of an empty set are `NONE`, and `only NONE` is the empty set.

    `only n` is the set of just n. `below n` is the set of 0 to n - 1, for n from 0 to the width.
    """

    op: UnaryOp
    operand: "Expr"


BinaryOp = Literal[
    "add", "sub", "mul", "div", "mod", "min", "max", "eq", "ne", "lt", "le",
    "union", "inter", "minus", "same", "has",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Binary:
    """The left side is evaluated first. Arithmetic never leaves 64 bits or divides by 0.

    `div` rounds down and `mod` takes the divisor's sign. `same` compares sets. `has` asks whether
    the set on the left holds the number on the right, which lies from `NONE` to the width less 1.
    """

    op: BinaryOp
    left: "Expr"
    right: "Expr"


@dataclass(frozen=True, slots=True)
class Choose:
    """Evaluates only the branch that the flag selects."""

    condition: "Expr"
    then: "Expr"
    otherwise: "Expr"


@dataclass(frozen=True, slots=True)
class Let:
    var: Var
    value: "Expr"
    body: "Expr"


FoldOp = Literal["sum", "max", "min", "any", "union", "filter", "split", "split_first"]


@dataclass(frozen=True, slots=True)
class Fold:
    """Combines `body` over each member of the set `source`, in rising order. Over nothing, 0.

    `any` stops at the first true flag. `filter` gives the members whose flag is true. With
    `sizes`, `var` is instead each subset of the least to the most members, in no set order; the
    least is not below 0, and `filter` does not apply. A `toll` is run before each pass.

    `split` goes over the subsets that lie within each of the `pools` in turn, and `body` weighs
    them. It gives the members of those that share none and weigh most together, and `split_first`
    those of just the first. Both need a `toll`, whose fault is also that of `machine.splits`.
    """

    op: FoldOp
    var: Var
    source: "Expr"
    body: "Expr"
    sizes: "tuple[Expr, Expr] | None" = None
    toll: "Spend | None" = None
    pools: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Check:
    """The number, if it lies from `low` to `high`; otherwise play stops with the fault."""

    value: "Expr"
    low: int
    high: int
    fault: Fault


@dataclass(frozen=True, slots=True)
class Cards:
    """The set of cards in a zone. Here and below, a zone is never `NONE`."""

    zone: "Expr"


@dataclass(frozen=True, slots=True)
class CardAt:
    """The card under `depth` others, or `NONE` for any depth at which there is none."""

    zone: "Expr"
    depth: "Expr"


@dataclass(frozen=True, slots=True)
class ZoneOf:
    """Where a card is; `NONE` for `NONE`."""

    card: "Expr"


@dataclass(frozen=True, slots=True)
class Random:
    """`rng.below(rng.stream(seed, key, serial), bound)`: it keeps no state."""

    key: int
    serial: "Expr"
    bound: int


Expr = (
    Const | Load | Lookup | Unary | Binary | Choose | Let | Fold | Check
    | Cards | CardAt | ZoneOf | Random
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Assign:
    var: Var
    index: Expr | None
    value: Expr


@dataclass(frozen=True, slots=True)
class If:
    condition: Expr
    then: "tuple[Stmt, ...]"
    otherwise: "tuple[Stmt, ...]" = ()


@dataclass(frozen=True, slots=True)
class While:
    condition: Expr
    body: "tuple[Stmt, ...]"


@dataclass(frozen=True, slots=True)
class Put:
    """Moves one card, never `NONE`, to the top or bottom of a zone.

    `top_of`, if given, is a zone whose top card this is known to be.
    """

    card: Expr
    zone: Expr
    under: bool = False
    face_up: bool = False
    top_of: Expr | None = None


@dataclass(frozen=True, slots=True)
class PutAll:
    """Moves a set of cards as packets, one from each zone, lowest zone first.

    Each packet keeps its order, or reverses it, and goes on top of or under what is there by then.
    Cards that lie `apart` from the rest of their zone are known to be those that move.
    """

    cards: Expr
    zone: Expr
    under: bool = False
    face_up: bool = False
    reverse: bool = False
    apart: bool = False


@dataclass(frozen=True, slots=True)
class Shuffle:
    """Orders a zone by `rng.shuffled`, on the stream for `key + zone's key` and `serial`."""

    zone: Expr
    key: int
    serial: Expr


@dataclass(frozen=True, slots=True)
class Show:
    """Lets a set of seats see a set of cards until the next decision, or turns them face up."""

    cards: Expr
    seats: Expr
    face_up: bool = False


@dataclass(frozen=True, slots=True)
class TurnDown:
    """Leaves a set of cards to be seen only by those who see their zones. None of them moves."""

    cards: Expr


@dataclass(frozen=True, slots=True)
class Tell:
    """Logs a sentence. Its values cannot fail, so an engine that keeps no log may skip it.

    Each of its `parts` is text, or the index of a value. `move` is set if the sentence reports a
    move; the values then start with the seat and the move's argument, if any. If the seat made it
    for another, `acting` is the index of that one.
    """

    parts: tuple[str | int, ...]
    values: tuple[tuple[Type, Expr], ...] = ()
    move: int | None = None
    # Whether it tells that seats come back in, or of one that an action always puts out.
    still_in: bool | None = None
    acting: int | None = None


@dataclass(frozen=True, slots=True)
class Tally:
    """Counts one use of `Program.tallies[index]`. No rule reads the counts."""

    index: int


@dataclass(frozen=True, slots=True)
class Spend:
    """Uses up steps. Play stops with the fault once more than `Program.steps` have been used
    since the last move, or since the habits began."""

    steps: int
    fault: Fault


@dataclass(frozen=True, slots=True)
class Fail:
    fault: Fault


Stmt = (
    Assign | If | While | Put | PutAll | Shuffle | Show | TurnDown | Tell | Tally | Spend | Fail
)  # fmt: skip

_SET_OPS = frozenset({"only", "below", "union", "inter", "minus", "filter", "split", "split_first"})


def is_set(expr: Expr) -> bool:
    match expr:
        case Const() | Lookup():
            return expr.is_set
        case Load():
            return expr.var.type.many
        case Unary() | Binary() | Fold():
            return expr.op in _SET_OPS
        case Choose():
            return is_set(expr.then)
        case Let():
            return is_set(expr.body)
        case Cards():
            return True
        case Check() | CardAt() | ZoneOf() | Random():
            return False
        case _:
            assert_never(expr)


def members(bits: int) -> list[int]:
    """The numbers in a set, rising."""
    found = []
    while bits:
        lowest = bits & -bits
        found.append(lowest.bit_length() - 1)
        bits ^= lowest
    return found


def items(value: int, many: bool) -> list[int]:
    """A set's members, or else the one value unless it is `NONE`."""
    return members(value) if many else [value] if value >= 0 else []
