"""What `simulate` and `compare` share: their flags, their workers, and their progress."""

import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import click

from ruleforge.cli import flags
from ruleforge.cli.destination import PATH
from ruleforge.cli.output import warn
from ruleforge.extras import MissingExtra
from ruleforge.lab.instruments.clock import SECONDS, read_seconds
from ruleforge.lab.runs import plan as defaults
from ruleforge.lab.runs.batches import Outcome
from ruleforge.lab.runs.lineup import Lineup
from ruleforge.lab.runs.plan import Plan
from ruleforge.lab.runs.workers import Workers, WorkersError, signal_handler
from ruleforge.lab.simulation import Simulation
from ruleforge.spec.report import printable
from ruleforge.terminal.exit_status import INTERRUPTED

F = TypeVar("F", bound=Callable[..., Any])

QUIET_SECONDS = 10  # between lines of progress, where there can be no bar


def _seconds(ctx: click.Context, param: click.Parameter, texts: Sequence[str]) -> dict[str, float]:
    given = {}
    for text in ",".join(texts).split(",") if texts else ():
        name, _, seconds = text.partition("=")
        try:
            given[name.strip()] = float(seconds)
        except ValueError:
            raise click.BadParameter(f"write times such as {_TIMES}, not {text!r}.") from None
    with flags.as_bad_parameter():
        return read_seconds(given)


_TIMES = ",".join(f"{name}={seconds}" for name, seconds in SECONDS.items())
_OPTIONS = (
    click.option(
        "--games", type=click.IntRange(1, defaults.MOST), default=defaults.GAMES, metavar="N",
        help=f"How many games to play; {defaults.GAMES:,} by default.",
    ),
    flags.players, flags.seed, flags.settings, flags.house_rules, flags.bots,
    click.option("--lead", is_flag=True, help="Follows the lead: is a game decided early?"),
    click.option(
        "--seconds", multiple=True, callback=_seconds, metavar="NAME=N,...",
        help=f"Times for estimating minutes at a table; {_TIMES} by default.",
    ),
    click.option(
        "--max-moves", type=click.IntRange(1, defaults.MOST), default=defaults.MAX_MOVES,
        metavar="N", help=f"Stops a game as unfinished; {defaults.MAX_MOVES:,} by default.",
    ),
    click.option(
        "--engine", type=click.Choice(defaults.ENGINES), default="native",
        help="Both give the same results; native, the default, is far faster.",
    ),
    click.option(
        "--jobs", type=click.IntRange(1, defaults.MOST_JOBS), metavar="N",
        help="How many cores to use; all by default.",
    ),
    click.option("--cluster", metavar="ADDRESS", help="Plays on this Dask scheduler's workers."),
    click.option("--json", "as_json", is_flag=True, help="Prints the results as JSON."),
    click.option(
        "--report", type=PATH, metavar="FILE.html", help="Also writes a page with charts."
    ),
    click.option("--csv", type=PATH, metavar="FILE", help="Also writes a row for each game."),
    flags.force,
)  # fmt: skip


def options(command: F) -> F:
    """The command takes those that are fields of `Plan` as keywords, for `read_plan`."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def read_plan(seed: int | None, **fields: Any) -> Plan:
    return Plan(seed=defaults.fresh_seed() if seed is None else seed, **fields)


@contextmanager
def workers(plan: Plan, lineup: Lineup) -> Iterator[Workers]:
    if note := plan.fallback(lineup):
        warn(note)
    try:
        # Leaving by an exception, unlike dying, lets the workers be cleared away.
        with signal_handler(signal.SIGTERM, _terminated), plan.workers(lineup) as found:
            yield found
    except (WorkersError, MissingExtra) as error:
        raise click.ClickException(printable(str(error))) from None


def _terminated(number: int, frame: object) -> None:
    raise SystemExit(128 + number)


def _progress_lines(label: str, total: int) -> Callable[[int], None]:
    said = time.monotonic()

    def tell(done: int) -> None:
        nonlocal said
        if (now := time.monotonic()) - said >= QUIET_SECONDS and done < total:
            said = now
            warn(f"{label}: {done:,} of {total:,} games.")

    return tell


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives the function that takes the number done. Only a terminal gets a bar."""
    if not sys.stderr.isatty():
        yield _progress_lines(label, total)
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)


def finish(outcome: Outcome[Any], results: Iterable[Simulation]) -> None:
    """Says why the run was cut short, if it was, and sets the exit status."""
    if outcome.interrupted:
        warn(f"{outcome.trouble or 'Stopped by Ctrl-C.'} These are the results so far.")
        raise click.exceptions.Exit(1 if outcome.trouble else INTERRUPTED)
    if failed := sum(result.ended["error"] for result in results):
        warn(f"A rule failed in {failed:,} of the games.")
        raise click.exceptions.Exit(1)
