"""What all the layers of the compiler share while they write one module."""

from copy import copy

from ruleforge.machine.batch import ENDINGS
from ruleforge.machine.program import Program
from ruleforge.native import sets
from ruleforge.native.analysis import ZoneAnalysis
from ruleforge.native.costs import ANY_INDEX, Costs
from ruleforge.native.image import packed
from ruleforge.native.layout import Layout
from ruleforge.native.wasm import Function, Module
from ruleforge.native.words import Word, element, instruction, load, word

FINISHED, ENDLESS, UNFINISHED, ERROR = map(
    ENDINGS.index, ("finished", "endless", "unfinished", "error")
)
PAUSED = len(ENDINGS)


class Target:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.module = Module()
        self.layout = Layout(program, self.module)
        self.analysis = ZoneAnalysis(program)
        self.costs = Costs(program)
        self.several_games = False  # whether games take turns in the state, a move at a time
        self._rooms: dict[str, int] = {}
        self._tables: dict[tuple[tuple[int, ...], int], int] = {}

    def switch_to(self, program: Program) -> None:
        """Has a copy of a target write another program for the same game, on the same state."""
        fed_from_below, self.layout = self.analysis.fed_from_below, copy(self.layout)
        self.program = self.layout.program = program
        self.layout.cells, self.analysis = dict(self.layout.cells), ZoneAnalysis(program)
        self.analysis.fed_from_below = fed_from_below

    def room(self, purpose: str, size: int) -> int:
        """The address of working space outside the state, the same each time for one purpose."""
        if purpose not in self._rooms:
            self._rooms[purpose] = self.module.reserve(size)
        return self._rooms[purpose]

    def marks(self, size: int) -> Word:
        """The address of the game's marks for noticing a cycle, which lie outside the state."""
        return load(self.layout.marks) if self.several_games else word(self.room("marks", size))

    def number_in(self, table: tuple[int, ...], index: Word, wild: bool = False) -> Word:
        """An entry of a fixed table, whose last is for `NONE`. A `wild` index may be anything."""
        low, high = min(table), max(table)
        if index.known is not None and -1 <= index.known < len(table):
            return word(table[index.known])
        if low >= 0 and high <= 1 and len(table) <= 64:
            flags = sum(flag << n for n, flag in enumerate(table)) | table[-1] << 63
            return (word(flags) >> index & 1).as_natural()
        size = next(n for n in (1, 2, 4, 8) if max(~low, high) < 1 << 8 * n - 1)
        if size == 1 and len(table) <= 8:
            padded = packed([*table, *[table[-1]] * 8][:8], 1)
            found = instruction("extend8_s", word(int.from_bytes(padded, "little")) >> index * 8)
        else:
            found = load(self._entry(table, index, size, wild), size, signed=True)
        return found.as_natural() if low >= 0 else found

    def set_in(
        self, f: Function, table: tuple[int, ...], index: Word, wild: bool = False
    ) -> sets.Bits:
        if index.known is not None and -1 <= index.known < len(table):
            return sets.constant(table[index.known])
        if max(table) < 2**31:
            return [self.number_in(table, index, wild)]
        length = sets.words_for(max(table).bit_length())
        return sets.read(f.keep(self._entry(table, index, 8 * length, wild)), length)

    def _entry(self, table: tuple[int, ...], index: Word, size: int, wild: bool) -> Word:
        if (table, size) not in self._tables:
            self._tables[table, size] = self.module.constant(packed([table[-1], *table], size))
        address = self._tables[table, size]
        return element(address, index + 1 & ANY_INDEX if wild else index + 1, size)

    def text(self) -> str:
        """The finished module."""
        widest = max(8 * self.layout.set_words, self.layout.card_size * self.layout.ring)
        self.room("wild loads", (ANY_INDEX + 2) * widest)
        return self.module.text()
