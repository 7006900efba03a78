"""The native search, for games that the interpreter plays."""

import threading

from ruleforge.machine.program import Program
from ruleforge.machine.run import Run
from ruleforge.machine.secrecy.notes import notes_of
from ruleforge.native import image
from ruleforge.native.sandbox import Sandbox, interruptibly
from ruleforge.native.search.halving import searcher
from ruleforge.native.search.notes import noting
from ruleforge.native.target import Target


class Advisor:
    """Compiles the search for one program. Threads may share it."""

    def __init__(self, program: Program) -> None:
        target = Target(program)
        target.module.export(searcher(target))
        self._noting = noting(target)
        self._sandbox, self._lock = Sandbox(target), threading.Lock()

    def choice(self, run: Run, seat: int, playouts: int, stream: int) -> tuple[int, int]:
        """A waiting seat's offer and argument."""
        sandbox, layout = self._sandbox, self._sandbox.layout
        start, notes = self._noting.notes, self._noting.image(notes_of(run))
        with self._lock:
            sandbox.memory[start : start + len(notes)] = notes
            sandbox.memory[: layout.state_size] = image.of_run(layout, run)
            sandbox.prepare(0)
            interruptibly(lambda: sandbox.call("search", seat, playouts, stream), sandbox.halt)
            return sandbox.read(layout.given_offer), sandbox.read(layout.given_argument)
