"""Where everything lies in the module's memory."""

from ruleforge.machine import batch, ops, rng
from ruleforge.machine.ops import Var
from ruleforge.machine.program import Program
from ruleforge.machine.walk import walk
from ruleforge.native import sets
from ruleforge.native.wasm import Module
from ruleforge.native.words import Operand, Word, element

HORIZON = 1000  # the most moves in a playout


class Layout:
    """Attributes are addresses, and cells have 8 bytes unless stated.

    All that lasts in a game lies from 0 to `state_size`, so a copy of those bytes is a copy of the
    game. The layout does not depend on the bookkeeping, so code that keeps less can carry on from
    code that keeps more; without knowledge, it needs only the bytes up to `knowledge`.
    """

    def __init__(self, program: Program, module: Module) -> None:
        self.program = program
        cards, zones, reserve = len(program.cards), len(program.zones), module.reserve
        self.set_words = sets.words_for(program.width)
        self.card_words = sets.words_for(cards)
        self.card_size = 1 if cards <= 256 else 2
        self.zone_size = 1 if zones <= 256 else 2
        self.ring = 1 << (cards - 1).bit_length()  # places in a pile

        # The state starts with the game's row of the batch.
        self.row_size = 8 * batch.row_length(program)
        reserve(self.row_size)
        self.ended, self.winners = 8 * batch.ENDED, 8 * batch.WINNERS
        self.moves, self.choices = 8 * batch.MOVES, 8 * batch.CHOICES
        self.real_choices, self.scores = 8 * batch.REAL_CHOICES, 8 * batch.SCORES
        self.tallies = self.scores + 8 * program.players

        self.forced = reserve(8)  # decisions in a row with no real choice; -1 after a shuffle
        self.steps = reserve(8)  # those left for scoring, once play is over
        self.seed = reserve(8)
        drawn = walk((program.blocks, program.score, program.standing))
        keys = [rng.BOTS, *(op.key for op in drawn if isinstance(op, ops.Random))]
        self.streams = {key: reserve(8) for key in dict.fromkeys(keys)}  # the seed mixed with each

        # From `at` up to `heights`, equal positions have equal bytes.
        self.at = reserve(8)  # this and the next are written only when needed
        self.waiting = reserve(8)
        self.held = reserve(8 * self.card_words * zones)
        self.cells = {var: reserve(8 * self.words_of(var) * var.size) for var in program.state}
        # Each pile is a ring of `card_size` entries, in which `height` of them start at `bottom`.
        self.heights = reserve(8 * zones)
        self.bottoms = reserve(8 * zones)
        self.where = reserve(self.zone_size * cards)
        self.piles = reserve(self.card_size * self.ring * zones)

        # These mean what they do in `machine.table.Table`.
        self.knowledge = module.size
        self.face_up = reserve(8 * self.card_words)
        self.sealed = reserve(8 * self.card_words)  # up to `knows`, all 0 at a decision
        self.fresh = reserve(8 * self.card_words)
        self.showing = reserve(8)  # whether `shown` may hold anything
        self.shown = reserve(8 * cards)
        self.knows = reserve(8 * cards)
        self.remembered = reserve(8 * zones)
        self.state_size = module.size

        # Settings, which the caller writes.
        self.max_moves = reserve(8)
        self.horizon = reserve(8)  # `max_moves` for playouts
        self.halt = reserve(8)  # a flag: start no more games
        self.casual = reserve(8)  # the seats that follow the habits
        self.pausing = reserve(8)  # the seats before whose moves play pauses
        self.given = reserve(8)  # the seat, as a set, whose next move is this offer and argument
        self.given_offer = reserve(8)
        self.given_argument = reserve(8)
        self.marks = reserve(8)  # with `Target.several_games`: where this game keeps its marks

        # At a pause, the seat's set of arguments for each offer. Words that must be 0 are skipped.
        self.most_offers = max((len(ask.offers) for ask in program.asks), default=0)
        self.listed_words = max(self.set_words, self.card_words)
        self.listed = reserve(8 * self.listed_words * self.most_offers)
        self.paused_for = reserve(8)  # that seat, whose habits everyone has in the playouts

    def words_of(self, var: Var) -> int:
        """The length of each of a variable's cells."""
        if not var.type.many or var.type.kind in ("player", "team"):
            return 1
        return self.card_words if var.type.kind == "card" else self.set_words

    def cell(self, var: Var, index: Operand = 0) -> Word:
        return element(self.cells[var], index, 8 * self.words_of(var))

    def cards_of(self, zone: Operand) -> Word:
        return element(self.held, zone, 8 * self.card_words)

    def pile_of(self, zone: Operand) -> Word:
        return element(self.piles, zone, self.card_size * self.ring)
