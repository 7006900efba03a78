"""The threads or processes of this machine that play batches."""

import os
import signal
import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")


class WorkersError(ConnectionError):
    """The workers cannot be reached, or cannot go on."""


@dataclass(frozen=True)
class Workers:
    """`start` gives a future, `counter` says how many workers there are now, and `remote` whether
    they are in other processes. `gone` tells an error that means that they are lost.
    """

    start: Callable[..., Future[Any]]
    counter: Callable[[], int]
    remote: bool
    gone: Callable[[Exception], bool] = lambda error: isinstance(error, BrokenExecutor)
    lost: str = "A worker process was killed, perhaps for want of memory."

    def count(self) -> int:
        return self._ask(self.counter)

    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        return self._ask(lambda: self.start(function, *arguments))

    def result(self, future: Future[T]) -> T:
        while True:
            with suppress(TimeoutError):  # an endless wait is deaf to Ctrl-C on Windows
                self._ask(lambda: future.exception(1))
                break
        return self._ask(future.result)

    def _ask(self, question: Callable[[], T]) -> T:
        try:
            return question()
        except Exception as error:
            if self.gone(error):
                raise WorkersError(self.lost) from error
            raise


def cores() -> int:
    """How many this process may use. loky can count them too, but is slow to import."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def local_workers(jobs: int, engine: str, bots: Sequence[str]) -> AbstractContextManager[Workers]:
    """Threads for the native engine, which runs outside Python's lock, and else processes.

    Leaving the context gives up whatever they are still playing.
    """
    if engine == "native":
        return _threads(jobs)
    # No other process can import a class that the user's own script defines.
    if jobs == 1 or any(name.startswith("__main__:") for name in bots):
        return nullcontext(Workers(_at_once, lambda: 1, remote=False))
    return _processes(jobs)


def _at_once(function: Callable[..., T], *arguments: Any) -> Future[T]:
    """Works in the caller's thread, where Ctrl-C can reach it."""
    future: Future[T] = Future()
    future.set_result(function(*arguments))
    return future


_halts: dict[threading.Thread, Callable[[], None]] = {}


@contextmanager
def halted_by(halt: Callable[[], None]) -> Iterator[None]:
    """Says how another thread can stop what this one is about to do."""
    _halts[threading.current_thread()] = halt
    try:
        yield
    finally:
        del _halts[threading.current_thread()]


@contextmanager
def _threads(jobs: int) -> Iterator[Workers]:
    threads: list[threading.Thread] = []
    executor = ThreadPoolExecutor(
        jobs, initializer=lambda: threads.append(threading.current_thread())
    )

    def start(*work: Any) -> Future[Any]:
        try:
            return executor.submit(*work)
        except RuntimeError:
            message = f"This machine's limits do not allow {jobs} threads. Use fewer jobs (--jobs)."
            raise WorkersError(message) from None

    try:
        yield Workers(start, lambda: jobs, remote=False)
    finally:
        executor.shutdown(wait=False, cancel_futures=True)
        while busy := [thread for thread in threads if thread.is_alive()]:
            for halt in filter(None, map(_halts.get, busy)):
                halt()
            busy[0].join(0.01)


@contextmanager
def _processes(jobs: int) -> Iterator[Workers]:
    from multiprocessing import Pipe

    # Unlike the standard pool, loky's neither forks nor runs the user's script again.
    from loky import ProcessPoolExecutor

    pool: Any = ProcessPoolExecutor
    theirs, ours = Pipe(duplex=False)
    executor = pool(jobs, initializer=_start_worker, initargs=(theirs,))
    try:
        # Processes inherit this, and so print no traceback if Ctrl-C comes while they start.
        with signal_handler(signal.SIGINT, signal.SIG_IGN):
            executor.submit(int)  # starts the processes
        yield Workers(executor.submit, lambda: jobs, remote=True)
    finally:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # that it may be unable to look for their children
            executor.shutdown(kill_workers=True)
        ours.close()
        theirs.close()


def _start_worker(lifeline: Any) -> None:
    """However the parent ends, the system closes its end of the pipe, and so ends this process."""

    def follow() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()


@contextmanager
def signal_handler(number: int, handler: Callable[[int, Any], object] | int) -> Iterator[None]:
    """Handles a signal so for a while, unless this thread is one that signals never reach."""
    is_ours = signal.getsignal(number) is not None  # or else it could not be put back
    if threading.current_thread() is not threading.main_thread() or not is_ours:
        yield
        return
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)
