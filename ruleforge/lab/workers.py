"""The threads or processes of this machine that play batches."""

import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")

_IDLE_SECONDS = 300  # after which a process whose parent was killed gives up


class WorkersError(ConnectionError):
    """The workers cannot be reached, or cannot go on."""


@dataclass(frozen=True)
class Workers:
    """`counter` says how many there are now. `losses` are errors that mean that they are gone."""

    executor: Executor
    counter: Callable[[], int]
    losses: tuple[type[BaseException], ...] = (BrokenExecutor, CancelledError)
    lost: str = "A worker process was killed, perhaps for want of memory."

    def count(self) -> int:
        return self._ask(self.counter)

    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        return self._ask(lambda: self.executor.submit(function, *arguments))

    def result(self, future: Future[T]) -> T:
        return self._ask(future.result)

    def _ask(self, question: Callable[[], T]) -> T:
        try:
            return question()
        except self.losses as error:
            raise WorkersError(self.lost) from error


def cores() -> int:
    """How many this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def local_workers(jobs: int, engine: str, bots: Sequence[str]) -> Iterator[Workers]:
    """Threads for the native engine, which runs outside Python's lock, and else processes."""
    if any(name.startswith("__main__:") for name in bots):
        jobs = 1  # no other process can import that class
    in_threads = engine == "native" or jobs == 1
    executor = ThreadPoolExecutor(jobs) if in_threads else _processes(jobs)
    try:
        yield Workers(executor, lambda: jobs)
    finally:
        executor.shutdown(wait=False)


def _processes(jobs: int) -> Executor:
    # Unlike the standard pool, loky's neither forks nor runs the user's script again.
    from loky import ProcessPoolExecutor

    with _deaf_to_ctrl_c():
        executor: Executor = ProcessPoolExecutor(
            jobs,
            timeout=_IDLE_SECONDS,
            initializer=signal.signal,
            initargs=(signal.SIGINT, signal.SIG_IGN),
        )
        executor.submit(int)  # starts the processes
    return executor


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Processes inherit this, and so print no traceback if Ctrl-C comes while they start."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
