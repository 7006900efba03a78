"""Running a full screen so that it ends when its terminal is closed.

Left to itself, Textual does not. Its input thread takes the end of input for "nothing yet", and
spins. Its output thread dies at the first failed write, and the next few then block for good. And
the SIGCONT that follows a hang-up starts a second input thread, so that one may never be stopped.
"""

import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from textual.app import App
from textual.driver import Driver

from ruleforge.lab.runs.workers import signal_handler
from ruleforge.terminal.stops import as_ctrl_c, on_stop

_LOOK_EVERY = 0.2  # seconds
_GRACE = 5  # seconds for a screen to end by itself. One whose bot is stuck never would.


class _Output(io.FileIO):
    def write(self, data: Any) -> int:
        with suppress(OSError):
            return super().write(data)
        return len(data)


@contextmanager
def _output_that_cannot_fail() -> Iterator[None]:
    """Textual draws on `sys.__stderr__`."""
    before, raw = sys.__stderr__, _Output(2, "w", closefd=False)
    with io.TextIOWrapper(io.BufferedWriter(raw), "utf-8", "replace") as output:
        vars(sys)["__stderr__"] = output
        try:
            yield
        finally:
            vars(sys)["__stderr__"] = before


def _driver() -> type[Driver]:
    from textual.drivers.linux_driver import LinuxDriver

    class ResumingOnlyIfSuspended(LinuxDriver):
        put_aside = False

        def suspend_application_mode(self) -> None:
            super().suspend_application_mode()
            self.put_aside = True

        def resume_application_mode(self) -> None:
            if self.put_aside:
                self.put_aside = False
                super().resume_application_mode()

    return ResumingOnlyIfSuspended


def run_screen(app: App[None]) -> None:
    """Also returns once the terminal has gone, or the program has been told to stop."""
    if sys.platform == "win32":  # which itself ends the programs of a console that is closed
        app.run()
        return
    stopped = False

    def stop(*_: object) -> None:
        # An exception here could land in the midst of Textual's stopping its threads.
        nonlocal stopped
        if not stopped:
            stopped = True
            signal.alarm(_GRACE)

    def look() -> None:
        if stopped or not os.isatty(0):
            app.exit()

    async def watch(pilot: object) -> None:
        app.set_interval(_LOOK_EVERY, look)

    app.driver_class = _driver()
    with signal_handler(signal.SIGALRM, as_ctrl_c), _output_that_cannot_fail():
        try:
            with on_stop(stop):
                app.run(auto_pilot=watch)
        finally:
            signal.alarm(0)
