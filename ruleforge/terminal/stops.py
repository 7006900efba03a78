"""The signals that come when a terminal is closed, or a program is told to stop."""

import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from types import FrameType

STOPS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def on_stop(
    handler: Callable[[int, FrameType | None], object] | int, numbers: Sequence[int] = STOPS
) -> Iterator[None]:
    before = {number: signal.signal(number, handler) for number in numbers}
    try:
        yield
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)


def as_ctrl_c(number: int, frame: FrameType | None) -> None:
    """Only the first counts, since the system and the shell may each send one."""
    for stop in STOPS:
        signal.signal(stop, signal.SIG_IGN)
    raise KeyboardInterrupt
