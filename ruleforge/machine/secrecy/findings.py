"""What the compiler has worked out about a program's secrets, for those who draw samples."""

from collections.abc import Mapping
from dataclasses import dataclass

from ruleforge.machine.ops import Stmt, Var
from ruleforge.machine.program import Block
from ruleforge.spec.problems import Problem

NO_DECISION = -1


@dataclass(frozen=True)
class Clues:
    """What everyone has been told of the cards in hands that are not common knowledge.

    Each zone in `rows` has a list in `lacks` and one in `holds`, which start at that cell and end
    before an empty set. Each entry of `lacks` is for a different card there, oldest first, and has
    what that card cannot be; it contains the next entry. Each entry of `holds` is a set of which
    one is there. `focus` takes out of both whatever is about the cards that a seat knows.
    """

    rows: Mapping[int, int]
    lacks: Var
    holds: Var
    focus: tuple[Stmt, ...]


@dataclass(frozen=True)
class Secrecy:
    """`blocks` play as the program's do, and also keep the variables in `notes` up to date. Notes
    are made only of what everyone has seen, and no rule reads them.

    `redraws` go by the block of a decision, or `NO_DECISION`. Run after a new deal, they replace
    every value that `Program.seat` cannot know, and cannot fail. They and `Clues.focus` are given
    the cards that the seat cannot place, in `unknown`, and those that it cannot see, in `unseen`.
    `dead` are the variables that are not read again. `may_leak` has the decisions whose moves
    might depend on what their player cannot see.

    With a `refusal`, no sample can be drawn without looking, and the rest means nothing.
    """

    blocks: tuple[Block, ...]
    notes: tuple[Var, ...]
    clues: Clues | None
    unknown: Var
    unseen: Var
    redraws: Mapping[int, tuple[Stmt, ...]]
    dead: Mapping[int, tuple[Var, ...]]
    may_leak: frozenset[int]
    refusal: Problem | None = None
