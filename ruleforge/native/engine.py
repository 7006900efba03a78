"""Batches of games, played by a program compiled to machine code."""

from array import array
from collections.abc import Sequence
from copy import copy

from ruleforge.machine.batch import ENDED
from ruleforge.machine.gauges import Gauged
from ruleforge.machine.program import Program
from ruleforge.native import driver
from ruleforge.native.runner import Style
from ruleforge.native.sandbox import Halted, Sandbox, interruptibly
from ruleforge.native.search.budget import playouts_of
from ruleforge.native.search.notes import noting
from ruleforge.native.target import ENDLESS, Target

BOTS = ("random", "casual", "search")


class Engine:
    """Compiles the program for these bots, one a seat. With `gauged`, rows have its readings.

    An engine serves one thread at a time. It plays without the interpreter lock, so several
    threads, each with its own engine, use several cores.
    """

    def __init__(self, program: Program, bots: Sequence[str], gauged: Gauged | None = None) -> None:
        if len(bots) != program.players or not all(b in BOTS or playouts_of(b) for b in bots):
            raise ValueError(f"Each of {program.players} seats needs one of the bots {BOTS}.")
        self._program, self._bots, self._gauged = program, tuple(bots), gauged
        self._halted = False
        self._builds = [_Build(program, bots, gauged, lean=True)]

    def twin(self) -> "Engine":
        """An engine for another thread, made without compiling again. Any thread may ask."""
        twin = copy(self)
        twin._builds = [build.twin() for build in self._builds]
        return twin

    def play(self, seed: int, games: range, max_moves: int) -> "array[int]":
        """The rows that `machine.batch.play_batch` would give. Ctrl-C interrupts it at once."""
        self._halted = False
        return interruptibly(lambda: self._play(seed, games, max_moves), self.halt)

    def halt(self) -> None:
        """From any thread: makes a `play` that is in progress raise `Halted` at once."""
        self._halted = True
        for build in self._builds:
            build.sandbox.halt()

    def _play(self, seed: int, games: range, max_moves: int) -> "array[int]":
        lean = self._builds[0]
        length = lean.batch.row_size // 8
        rows = self._rows(lean, seed, games, max_moves)
        # An ending fits in a byte, and bytes are searched far quicker than numbers.
        if lean.keeps_all_order or ENDLESS not in (endings := rows[ENDED::length]).tobytes():
            return rows
        # Blind to the order of some piles, it may have seen a cycle sooner than the interpreter.
        if not self._builds[1:]:
            self._builds.append(_Build(self._program, self._bots, self._gauged, lean=False))
        for n, ending in enumerate(endings):
            if ending == ENDLESS:
                row = self._rows(self._builds[1], seed, games[n : n + 1], max_moves)
                rows[n * length : (n + 1) * length] = row
        return rows

    def _rows(self, build: "_Build", seed: int, games: range, max_moves: int) -> "array[int]":
        sandbox, batch, rows = build.sandbox, build.batch, array("q")
        sandbox.prepare(max_moves)
        sandbox.write(sandbox.layout.casual, build.casual)
        sandbox.write(sandbox.layout.pausing, build.searching)
        if self._halted:
            raise Halted
        for start in range(0, len(games), batch.capacity):
            part = games[start : start + batch.capacity]
            sandbox.call("batch", seed, part.start, part.step, len(part))
            end = batch.rows + len(part) * batch.row_size
            rows.frombytes(sandbox.memory[batch.rows : end])
        return rows


class _Build:
    def __init__(
        self, program: Program, bots: Sequence[str], gauged: Gauged | None, lean: bool
    ) -> None:
        target = Target(program)
        playouts = [playouts_of(bot) for bot in bots]
        playing = noting(target) if any(playouts) else target
        if gauged and any(playouts):
            gauged = gauged.refit(playing.program)
        gauges = driver.GaugedTarget(playing, gauged)
        self.casual = sum(1 << seat for seat, bot in enumerate(bots) if bot == "casual")
        self.searching = sum(1 << seat for seat, count in enumerate(playouts) if count)
        analysis, searches = gauges.target.analysis, self.searching != 0
        kept = (
            analysis.needed() if lean and not searches else analysis.everything(knowledge=searches)
        )
        self.keeps_all_order = kept.ordered == target.analysis.all_zones
        style = Style(kept, self.casual != 0, searches)
        self.batch = driver.batch(target, gauges, style, playouts)
        self.sandbox = Sandbox(target)

    def twin(self) -> "_Build":
        twin = copy(self)
        twin.sandbox = self.sandbox.twin()
        return twin
