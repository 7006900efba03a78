"""What each action means, and the list of features that makes an observation on either engine."""

import numpy as np
from numpy.typing import NDArray

from ruleforge.learning.environments import feature_groups as groups
from ruleforge.learning.environments.rows import LOG_BOUND, Places, Row
from ruleforge.machine.moves import moves_of
from ruleforge.machine.ops import members
from ruleforge.machine.program import Program
from ruleforge.machine.run import Run


class Features:
    """`history` is how many past moves an observation has, or None for a number to suit the game.

    PettingZoo's observations have every feature. A `compact` one leaves out the order of cards
    where no rule reads it, and picks of several where there are none.
    """

    def __init__(self, program: Program, history: int | None, compact: bool) -> None:
        self.program = program
        texts = [moves_of(program, kind) for kind in program.moves]
        self.moves = list(dict.fromkeys(str(move) for kind in texts for move in kind.values()))
        numbers = {move: action for action, move in enumerate(self.moves)}
        # For each kind of move, the action that each argument makes.
        self.actions = [{value: numbers[move] for value, move in kind.items()} for kind in texts]

        # Trained models depend on this order, and the history is promised to be last.
        self.places = places = Places(program)
        self.groups = [
            groups.Seats(places),
            groups.Decision(places, compact),
            groups.Zones(places, compact),
            groups.Variables(places),
            past := groups.History(places, texts, history),
        ]
        self.history, self.first_move = past.length, past.start
        self.names = [" ".join(name) for name in places.given]
        signed = np.array([name[0] == "number" for name in places.given])
        self.low = np.where(signed, -LOG_BOUND, 0).astype(np.float32)
        self.high = np.where(signed, LOG_BOUND, 1).astype(np.float32)

    def observation(self, run: Run, seat: int) -> NDArray[np.float32]:
        """The tests hold this to the seat's view, and the native engine's rows to this."""
        row = Row(self.places, run, seat)
        for group in self.groups:
            group.fill(row)
        return row.array

    def action_mask(self, run: Run, seat: int) -> NDArray[np.int8]:
        mask = np.zeros(len(self.moves), np.int8)
        if seat in run.legal:
            for offer, arguments in zip(run.decision.ask.offers, run.legal[seat], strict=True):
                for argument in members(arguments):
                    mask[self.actions[offer.move][argument]] = 1
        return mask
