"""An interpreter's game, as the bytes of the native state."""

from collections.abc import Iterable

from ruleforge.machine import rng
from ruleforge.machine.run import Run
from ruleforge.machine.table import Seating, Table
from ruleforge.native.layout import Layout


def packed(values: Iterable[int], size: int = 8) -> bytes:
    """Numbers or sets, `size` bytes each."""
    mask = (1 << 8 * size) - 1
    return b"".join((value & mask).to_bytes(size, "little") for value in values)


class _Image(bytearray):
    def put(self, address: int, values: Iterable[int], size: int = 8) -> None:
        data = packed(values, size)
        self[address : address + len(data)] = data


def _of_table(layout: Layout, table: Table) -> bytes:
    image, set_size = _Image(layout.state_size), 8 * layout.card_words
    image.put(layout.tallies, table.tally)
    image.put(layout.seed, [table.seed])
    for key, address in layout.streams.items():
        image.put(address, [rng.word(table.seed, key)])
    image.put(layout.held, table.held, set_size)
    cells = iter(table.cells)
    for var, address in layout.cells.items():
        image.put(address, [next(cells) for _ in range(var.size)], 8 * layout.words_of(var))
    image.put(layout.heights, map(len, table.piles))
    image.put(layout.where, table.where, layout.zone_size)
    for zone, pile in enumerate(table.piles):
        image.put(layout.piles + zone * layout.ring * layout.card_size, pile, layout.card_size)
    image.put(layout.face_up, [table.face_up], set_size)
    image.put(layout.knows, table.knows)
    image.put(layout.remembered, table.remembered)
    return bytes(image)


def of_start(layout: Layout) -> bytes:
    """A game that has not begun. It has yet to be given a seed."""
    return _of_table(layout, Table(layout.program, Seating(layout.program), 0, ()))


def of_run(layout: Layout, run: Run) -> bytes:
    """A game that is waiting for a move. Its counts of choices and forced moves start afresh."""
    image = _Image(_of_table(layout, run.table))
    image.put(layout.moves, [run.moves_made])
    image.put(layout.at, [run.at])
    image.put(layout.waiting, [sum(1 << seat for seat in run.legal)])
    return bytes(image)
