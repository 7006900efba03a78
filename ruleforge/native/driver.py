"""The function that plays a batch of games and lists their rows."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass

from ruleforge.machine import rng
from ruleforge.machine.gauges import Gauged
from ruleforge.native import chance, image, sets
from ruleforge.native.runner import RESUME, START, Style, runner, scorer, seeder
from ruleforge.native.search.halving import searcher
from ruleforge.native.target import ERROR, PAUSED, Target
from ruleforge.native.wasm import Function
from ruleforge.native.words import Word, element, load

_OUTPUT_BYTES = 1 << 19
_FEW_BYTES = 256  # that are quicker to copy word by word


@dataclass(frozen=True)
class Batch:
    """The exported function `batch` takes a seed, the first game's number, the step to the next,
    and a count of at most `capacity`. It writes the rows at `rows`."""

    rows: int
    capacity: int
    row_size: int


class GaugedTarget:
    """`target` is for playing the gauged program, in the plain one's module and on its state.

    The gauges lie outside that state, so a search neither sees nor disturbs them.
    """

    def __init__(self, plain: Target, gauged: Gauged | None) -> None:
        self.target, self.address, self.listed_size, self.start = plain, 0, 0, b""
        if gauged is None:
            return
        self.target = copy(plain)
        self.target.switch_to(gauged.program)
        layout = self.target.layout
        layout.cells |= {gauged.moves: layout.moves, gauged.real_choices: layout.real_choices}
        self.address, self.listed_size = plain.module.size, 8 * gauged.width
        for var in (*gauged.listed, *gauged.working):
            cells = image.packed([var.initial] * var.size, 8 * gauged.words(var))
            layout.cells[var] = plain.module.reserve(len(cells))
            self.start += cells


def batch(target: Target, gauges: GaugedTarget, style: Style, playouts: Sequence[int]) -> Batch:
    """`playouts` has each seat's budget, if it searches. Play must pause for those seats."""
    program, layout, module = target.program, target.layout, target.module
    start = module.constant(image.of_start(layout))
    first_readings = module.constant(gauges.start) if gauges.start else 0
    play = runner(gauges.target, "play", style)
    row_size = layout.row_size + gauges.listed_size
    capacity = max(1, _OUTPUT_BYTES // row_size)
    rows = module.reserve(capacity * row_size)
    pile = layout.ring * layout.card_size
    stock = layout.piles + program.stock * pile
    # Only the stock's pile has anything in it at the start.
    fresh = [(0, layout.piles), (stock, pile)]
    if style.kept.knowledge:
        fresh.append((layout.knowledge, layout.state_size - layout.knowledge))

    def played(f: Function) -> Word:
        ending = f.local(f.call(play, START))
        if any(playouts):
            with f.while_(ending.eq(PAUSED)):
                seat = f.keep(sets.lowest(f, [load(layout.waiting)]))
                stream = chance.further(f, load(layout.streams[rng.BOTS]), load(layout.moves))
                f.call(searcher(target), seat, target.number_in((*playouts, 0), seat), stream)
                f.set(ending, f.call(play, RESUME))
            f.store(layout.given, 0)  # a halt may have left a move unmade
        return ending

    def write(f: Function) -> None:
        seed, first, step, count = f.parameters
        seeds = chance.further(f, seed, rng.GAMES)
        with f.block() as halted, f.counting(0, count) as n:
            f.jump(halted, load(layout.halt))
            for address, size in fresh:
                f.copy(address, start + address, size)
            f.copy_words(gauges.address, first_readings, len(gauges.start), _FEW_BYTES)
            f.call(seeder(target), chance.further(f, seeds, first + n * step) >> 11)
            with f.when(f.call(scorer(target), played(f)).eq(ERROR)):
                f.fill(0, 0, layout.row_size)
                f.fill(gauges.address, 0, gauges.listed_size)
                f.store(layout.ended, ERROR)
            row = f.keep(element(rows, n, row_size))
            f.copy_words(row, 0, layout.row_size, _FEW_BYTES)
            f.copy_words(row + layout.row_size, gauges.address, gauges.listed_size, _FEW_BYTES)

    module.export(module.function("batch", 4, write))
    return Batch(rows, capacity, row_size)
