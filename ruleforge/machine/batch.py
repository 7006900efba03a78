"""What a batch of games gives, in the form that both engines share, and the interpreter's batch.

A batch is a flat array of 64-bit numbers with one row for each game. A row starts with the
columns named here. Each seat's score follows, then the count for each of `Program.tallies`.
A game that ended in an error has zeros in all but the first column.
"""

from array import array
from collections.abc import Callable, Sequence

from ruleforge.machine import rng
from ruleforge.machine.code import Code
from ruleforge.machine.errors import RuleError
from ruleforge.machine.program import Program
from ruleforge.machine.run import Run

ENDINGS = ("finished", "endless", "unfinished", "error")

ENDED = 0  # an index into ENDINGS
MOVES = 1
CHOICES = 2  # the number of legal moves, summed over the moves made
REAL_CHOICES = 3  # moves that were made when there was more than one
WINNERS = 4  # a set of seats
SCORES = 5

Policy = Callable[[Run, int], tuple[int, int]]
"""Gives a waiting seat's offer and argument."""


def row_length(program: Program) -> int:
    return SCORES + program.players + len(program.tallies)


def play_batch(
    code: Code, policies: Sequence[Policy], seed: int, games: range, max_moves: int
) -> "array[int]":
    """Plays the games with these numbers. Of several waiting seats, the lowest moves first."""
    rows = array("q")
    for index in games:
        try:
            rows.extend(_row(Run(code, rng.game_seed(seed, index), (), max_moves), policies))
        except RuleError:
            rows.extend([ENDINGS.index("error")] + [0] * (row_length(code.program) - 1))
    return rows


def _row(run: Run, policies: Sequence[Policy]) -> list[int]:
    choices = real = 0
    while run.result is None:
        seat = next(iter(run.legal))
        count = sum(map(int.bit_count, run.legal[seat]))
        choices += count
        real += count > 1
        run.make(seat, *policies[seat](run, seat))
    winners = sum(1 << seat for seat in run.result.winners)
    head = [ENDINGS.index(run.result.ended), run.moves_made, choices, real, winners]
    return [*head, *run.result.scores, *run.table.tally]
