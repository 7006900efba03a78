"""The signals that come when a terminal is closed, or a program is told to stop."""

import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType

from ruleforge.lab.runs.workers import signal_handler

STOPS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def on_stop(handler: Callable[[int, FrameType | None], object] | int) -> Iterator[None]:
    with ExitStack() as stack:
        for number in STOPS:
            stack.enter_context(signal_handler(number, handler))
        yield


def as_ctrl_c(number: int, frame: FrameType | None) -> None:
    """Only the first counts, since the system and the shell may each send one."""
    for stop in STOPS:
        signal.signal(stop, signal.SIG_IGN)
    raise KeyboardInterrupt
