"""Playing a sample on by the habits, as far as the horizon, and judging how it stands there."""

from collections.abc import Callable

from ruleforge.machine import rng
from ruleforge.native import chance, sets
from ruleforge.native.analysis import Bookkeeping
from ruleforge.native.layout import HORIZON
from ruleforge.native.piles import Pile, Piles
from ruleforge.native.runner import RESUME, Style, expressions, runner
from ruleforge.native.target import ERROR, FINISHED, Target
from ruleforge.native.wasm import Function
from ruleforge.native.words import Word, load, select, word

WORTHLESS = -(2**63)  # the lead after a playout in which a rule failed


class _DealWatcher(Piles):
    """Takes a shuffle of the whole deck for the start of a new deal."""

    def __init__(self, target: Target, kept: Bookkeeping, on_deal: Callable[[Function], None]):
        super().__init__(target, kept)
        self.on_deal = target.module.function("new_deal", 0, on_deal)

    def shuffle(self, f: Function, pile: Pile, key: int, serial: Word) -> None:
        super().shuffle(f, pile, key, serial)
        with f.when(sets.count(self.cards(pile.number)).eq(len(self.target.program.cards))):
            f.call(self.on_deal)


class Playouts:
    """`run` is a runner that stops at `Layout.horizon`.

    `play` takes a seat, an offer and an argument. It makes that move in the sample, plays on, and
    gives the seat's lead. It leaves the ending in `Layout.ended`, and at `won` a number that is
    higher for a win than for a loss by about the number of players. At `length` it leaves how many
    moves were made.
    """

    def __init__(self, target: Target, kept: Bookkeeping) -> None:
        self.target, self.program, self.layout = target, target.program, target.layout
        self.kept, module = kept, target.module
        self.seat, self.lead_at_first, self.deals, self.won = (module.reserve(8) for _ in range(4))
        self.length = module.reserve(8)
        self.lead = module.function("lead", 1, self._lead)
        style = Style(kept, habits=True, pauses=True, limit=self.layout.horizon)
        self.run = runner(target, "playout", style, _DealWatcher(target, kept, self._new_deal))
        self.play = module.function("try_move", 3, self._play)

    def _play(self, f: Function) -> None:
        layout, (seat, offer, argument) = self.layout, f.parameters
        f.store(self.seat, seat)
        f.store(self.deals, 0)
        f.store(self.length, HORIZON)
        if self.program.best_score:
            f.store(self.lead_at_first, f.call(self.lead, 0))
        f.store(layout.given, word(1) << seat)
        f.store(layout.given_offer, offer)
        f.store(layout.given_argument, argument)
        ending = f.call(self.run, RESUME)
        f.store(layout.ended, ending)
        self._note_length(f)
        with f.when(ending.eq(ERROR) | load(layout.given)):
            f.leave(WORTHLESS)
        f.leave(f.call(self.lead, ending.eq(FINISHED)))

    def _note_length(self, f: Function) -> None:
        moves, noted = load(self.layout.moves), load(self.length)
        f.store(self.length, select(moves < noted, moves, noted))

    def _new_deal(self, f: Function) -> None:
        layout = self.layout
        if self.program.best_score:
            # The score holds all that a deal has done, so later ones would add only noise.
            with f.when(f.call(self.lead, 0).ne(load(self.lead_at_first))):
                self._note_length(f)
                f.store(layout.moves, HORIZON)
        # The players' luck starts again, so that playouts of one sample fall back into step.
        f.store(self.deals, load(self.deals) + 1)
        luck = chance.further(f, load(layout.seed), load(self.deals))
        f.store(layout.streams[rng.BOTS], luck - load(layout.moves) * rng.STEP)

    def _lead(self, f: Function) -> None:
        """How far the seat's side is ahead of the others, on average, in score or else places."""
        program, finished = self.program, f.parameters[0]
        sides = program.teams or program.players
        friends = program.players // sides
        foes = max(1, program.players - friends)
        side_of = (*(seat % sides for seat in range(program.players)), 0)
        with expressions(f, Piles(self.target, self.kept), WORTHLESS) as e:
            own_side = f.keep(self.target.number_in(side_of, load(self.seat)))
            winners = f.keep(load(self.layout.cell(program.winners)))
            lead, wins = f.local(0), f.local(0)
            with f.counting(0, program.players) as seat, e.binding(program.seat, [seat]):
                is_friend = f.keep(self.target.number_in(side_of, seat).eq(own_side))
                f.set(lead, lead + e.number(program.standing) * select(is_friend, foes, -friends))
                f.set(wins, wins + (winners >> seat & is_friend))
            # A game that goes on is worth an even share of the win.
            f.store(self.won, select(finished, wins * max(sides, 2) - friends, 0))
            f.leave(lead)
