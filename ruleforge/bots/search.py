"""The search bot, as the interpreter's games use it."""

import atexit
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from ruleforge.machine.choices import random_choice
from ruleforge.machine.code import Code
from ruleforge.machine.program import Program
from ruleforge.machine.run import Run
from ruleforge.spec.problems import SpecError

if TYPE_CHECKING:
    from ruleforge.native.search.advisor import Advisor

_advisors: "WeakKeyDictionary[Code, Advisor]" = WeakKeyDictionary()
atexit.register(_advisors.clear)  # wasmtime cannot free its objects once Python is shutting down


def check_searchable(program: Program) -> None:
    """Raises SpecError if the search bot could not play this game without peeking."""
    if program.study and (refusal := program.study(program).refusal):
        raise SpecError([refusal])


def why_not_search(program: Program) -> str:
    """Why the search bot cannot play this game here, or nothing if it can."""
    from ruleforge.native.sandbox import check_wasmtime  # wasmtime is slow to import

    try:
        check_searchable(program)
        check_wasmtime()
    except SpecError as error:
        lacking = error.problems[0].code == "no-wasmtime"
        return "cannot run without wasmtime" if lacking else "cannot be kept from peeking"
    return ""


def searched_choice(run: Run, seat: int, playouts: int, stream: int) -> tuple[int, int]:
    """Depends only on the playouts, the stream and what the seat knows. May raise SpecError."""
    if sum(map(int.bit_count, run.legal[seat])) == 1:
        return random_choice(run, seat, stream)
    if run.code not in _advisors:
        from ruleforge.native.search.advisor import Advisor  # wasmtime is slow to import

        _advisors[run.code] = Advisor(run.code.program)
    return _advisors[run.code].choice(run, seat, playouts, stream)
