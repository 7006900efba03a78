"""Choosing a move by playouts: sequential halving, with the same samples for every move.

Each round spends an equal part of the budget, and drops the worse half of the moves. The best of
those that the habits favour is never dropped, and yields in the last round only to one that is
clearly better. So where playouts tell nothing, the choice is a sensible one and not a random one.

A playout is worth its win or loss. The lead in score counts too, but for far less: it shows which
moves come nearer to winning, and it is all that there is to go by when the game has not ended.
"""

from dataclasses import replace

from ruleforge.native import chance, sets
from ruleforge.native.runner import RESUME
from ruleforge.native.search.playouts import WORTHLESS, Playouts
from ruleforge.native.search.sampling import Sampler
from ruleforge.native.target import FINISHED, Target
from ruleforge.native.wasm import Function, Local
from ruleforge.native.words import ONE, Operand, Word, element, instruction, load, select, word

# The fields of a candidate. BIT is its place in `Layout.listed`, and LATEST its last playout.
_OFFER, _ARGUMENT, _BIT, _FAVOURED, _TOTAL, _LATEST, _WON, _SIZE = range(0, 64, 8)
_PATIENCE = 8  # samples, after which a search that has seen neither an end nor a difference stops
_WIN = 4  # what a win is worth, in the widest gap between leads that the search has met
# To be clearly better is to lead by one standard error, in playouts of up to this many moves.
# In longer ones each move counts for less, and there are more chances for luck to overrule a habit.
_SHORT = 100


def searcher(target: Target) -> Function:
    """Takes a waiting seat, a number of playouts and a random word, in a state with knowledge.

    It leaves the state as it was, with the seat's move in `Layout.given`. The game must have
    been played by `notes.noting`. Raises SpecError if no search can be blind to its secrets.
    """
    return target.module.function("search", 3, lambda f: _Search(f, target).write())


class _Search:
    def __init__(self, f: Function, target: Target) -> None:
        self.f, self.layout, program = f, target.layout, target.program
        self.seat, self.budget, self.stream = f.parameters
        kept = replace(target.analysis.needed(), tallies=False)
        self.sampler, self.playouts = Sampler(target, kept), Playouts(target, kept)
        self.size, reserve = self.layout.knowledge, target.module.reserve
        self.real, self.forgotten, self.sample = (reserve(self.size) for _ in range(3))
        counts = (
            sum(program.moves[o.move].values.bit_count() for o in a.offers) for a in program.asks
        )
        self.candidates = reserve(_SIZE * max(counts, default=1))
        self.spare = reserve(_SIZE)
        self.alive = f.local(0)  # the candidates that are left, best first
        self.contested = f.local()  # those that were left when this round began
        self.drawn, self.counted = f.local(0), f.local(0)  # samples: all, and the sound ones
        self.least, self.most = f.local(2**62), f.local(-(2**62))  # of the leads
        self.moves = f.local(0)  # in the playouts of the first candidate
        self.useful = f.local(0)  # whether any playout has been of use

    def _field(self, candidate: Operand, field: int) -> Word:
        return element(self.candidates + field, candidate, _SIZE)

    def write(self) -> None:
        f, layout = self.f, self.layout
        casual, pausing = f.local(load(layout.casual)), f.local(load(layout.pausing))
        f.copy(self.real, 0, self.size)
        f.store(layout.moves, 0)
        self._list(casual=0)
        self._gather()
        with f.when(self.alive > 1):
            f.call(self.sampler.forget, self.seat)
            f.copy(self.forgotten, 0, self.size)
            self._draw()
            self._list(casual=-1)
            self._mark_favoured()
            f.store(layout.pausing, 0)
            self._contest()
        f.copy(0, self.real, self.size)
        f.store(layout.casual, casual)
        f.store(layout.pausing, pausing)
        f.store(layout.given, ONE << self.seat)
        f.store(layout.given_offer, load(self._field(0, _OFFER)))
        f.store(layout.given_argument, load(self._field(0, _ARGUMENT)))

    def _list(self, casual: int) -> None:
        """Puts the seat's moves in `Layout.listed`: all, or those that the habits favour."""
        f, layout = self.f, self.layout
        f.fill(layout.listed, 0, 8 * layout.listed_words * layout.most_offers)
        f.store(layout.given, 0)
        f.store(layout.casual, casual)
        f.store(layout.pausing, ONE << self.seat)
        f.store(layout.waiting, ONE << self.seat)
        f.call(self.playouts.run, RESUME)

    def _gather(self) -> None:
        """Makes a candidate of each listed move, in a random order, which breaks ties."""
        f, layout, alive = self.f, self.layout, self.alive
        order = chance.further(f, self.stream, 0)
        with f.counting(0, layout.most_offers) as offer:
            first = f.keep(offer * layout.listed_words)
            arguments = sets.read(element(layout.listed, first), layout.listed_words)
            with sets.each(f, arguments) as argument:
                f.store(self._field(alive, _OFFER), offer)
                f.store(self._field(alive, _ARGUMENT), argument)
                f.store(self._field(alive, _BIT), first * 64 + argument)
                self._swap(alive, f.keep(chance.below(chance.further(f, order, alive), alive + 1)))
                f.set(alive, alive + 1)

    def _mark_favoured(self) -> None:
        f = self.f
        with f.counting(0, self.alive) as n:
            bit = f.keep(load(self._field(n, _BIT)))
            favoured = f.keep(load(element(self.layout.listed, bit >> 6)) >> bit & 1)
            f.store(self._field(n, _FAVOURED), favoured)
            f.store(self._field(n, _TOTAL), 0)
        self._sort(_FAVOURED)

    def _draw(self) -> Word:
        """Tells whether the sample fits the clues."""
        f = self.f
        f.set(self.drawn, self.drawn + 1)
        f.copy(0, self.forgotten, self.size)
        return f.call(self.sampler.deal, chance.further(f, self.stream, self.drawn))

    def _contest(self) -> None:
        f, alive, left = self.f, self.alive, self.budget
        # Halving costs at least two playouts a candidate.
        f.set(alive, select(alive > left >> 1, left >> 1, alive))
        with f.while_(alive > 1) as done:
            rounds = sets.highest(f, [alive - 1]) + 1
            samples = f.local(instruction("div_u", left, rounds * alive))
            f.set(samples, select(samples, samples, left >= alive))
            f.set(left, left - samples * alive)
            squares, before = f.local(0), f.local(self.counted)
            with f.counting(0, samples):
                f.jump(done, load(self.layout.halt))
                f.jump(done, (self.drawn > _PATIENCE) & self.useful.is_zero())
                self._try_all(squares)
            self._sort(_TOTAL)
            f.set(self.contested, alive)
            f.set(alive, alive + 1 >> 1)
            with f.when((alive > 1) | self._is_clear(squares, self.counted - before).is_zero()):
                self._spare_a_favourite()

    def _try_all(self, squares: Local) -> None:
        """Plays one sample out after each move. If it is unsound, it counts for none.

        `squares` is a float: the sum of the squared differences between the first two.
        """
        f = self.f
        sound = f.local(self._draw())
        f.copy(self.sample, 0, self.size)
        with f.counting(0, self.alive) as n:
            f.copy(0, self.sample, self.size)
            move = (load(self._field(n, field)) for field in (_OFFER, _ARGUMENT))
            lead = f.call(self.playouts.play, self.seat, *move)
            f.set(self.moves, self.moves + select(n, 0, load(self.playouts.length)))
            f.store(self._field(n, _LATEST), lead)
            f.store(self._field(n, _WON), load(self.playouts.won))
            with f.when(lead.eq(WORTHLESS)):
                f.set(sound, 0)
                f.otherwise()
                f.set(self.least, select(lead < self.least, lead, self.least))
                f.set(self.most, select(lead > self.most, lead, self.most))
            differs = lead.ne(load(self._field(0, _LATEST)))
            f.set(self.useful, self.useful | differs | load(self.layout.ended).eq(FINISHED))
        with f.when(sound):
            f.set(self.counted, self.counted + 1)
            gap, players = (self.most - self.least) * _WIN, word(self.layout.program.players)
            win = f.keep(instruction("div_u", gap, players) + 1)
            with f.counting(0, self.alive) as n:
                total, latest = self._field(n, _TOTAL), self._field(n, _LATEST)
                f.store(latest, load(latest) + load(self._field(n, _WON)) * win)
                f.store(total, load(total) + load(latest))
            more = f"(f64.add (f64.reinterpret_i64 {squares.text}) {self._gap_squared(_LATEST)})"
            f.set(squares, Word(f"(i64.reinterpret_f64 {more})"))

    def _gap_squared(self, field: int) -> str:
        gap = _float(load(self._field(0, field)) - load(self._field(1, field)))
        return f"(f64.mul {gap} {gap})"

    def _is_clear(self, squares: Word, samples: Word) -> Word:
        """Whether the first leads the second by more than luck, as this round's samples show it."""
        variance = f"(f64.div (f64.reinterpret_i64 {squares.text}) {_float(samples)})"
        length = f"(f64.div {_float(self.moves)} {_float(self.drawn * _SHORT)})"
        caution = f"(f64.max (f64.const 1) {length})"
        luck = f"(f64.mul (f64.mul {variance} {_float(self.counted)}) {caution})"
        return Word(f"(i64.extend_i32_u (f64.gt {self._gap_squared(_TOTAL)} {luck}))")

    def _spare_a_favourite(self) -> None:
        """Moves the best that the habits favour up to the last place that is kept, if need be."""
        f = self.f
        with f.block() as found, f.counting(0, self.contested) as n:
            favoured = f.keep(load(self._field(n, _FAVOURED)))
            with f.when(favoured & (n >= self.alive)):
                self._swap(n, self.alive - 1)
            f.jump(found, favoured)

    def _sort(self, field: int) -> None:
        """Highest first, with equals in the order that they had."""
        f = self.f
        with f.counting(1, self.alive) as n:
            place = f.local(n)
            with f.while_(place > 0) as settled:
                above, below = self._field(place - 1, field), self._field(place, field)
                f.jump(settled, load(above) >= load(below))
                self._swap(place, place - 1)
                f.set(place, place - 1)

    def _swap(self, one: Word, other: Word) -> None:
        self.f.copy(self.spare, self._field(one, 0), _SIZE)
        self.f.copy(self._field(one, 0), self._field(other, 0), _SIZE)
        self.f.copy(self._field(other, 0), self.spare, _SIZE)


def _float(number: Word) -> str:
    return f"(f64.convert_i64_s {number.text})"
