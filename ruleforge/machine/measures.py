"""A game's `measures`, lowered. None of it runs unless `passes.instrumenting` puts it in."""

from collections.abc import Mapping
from dataclasses import dataclass

from ruleforge.machine.ops import Expr, Rule, Var
from ruleforge.machine.weights import Sizes


@dataclass(frozen=True)
class Measure:
    """`way` is its key in the file. If each player has one, `expr` is for the one in `seat`.

    A `count` has no `expr` to speak of, but an `Occasion` at each place where its event happens.
    """

    rule: Rule
    way: str
    seat: Var | None
    expr: Expr
    is_flag: bool


@dataclass(frozen=True)
class Occasion:
    """A count goes up if the condition holds. It is the count of `player`, which may be `NONE`.

    With a `seat`, the event is nobody's own, and each player is put in that variable in turn.
    """

    rule: Rule
    condition: Expr
    player: Expr
    seat: Var | None


@dataclass(frozen=True)
class Measures:
    listed: tuple[Measure, ...]
    occasions: Mapping[Var, Occasion]  # by the variable that marks each in the program
    sizes: Sizes  # for charging them for their work
