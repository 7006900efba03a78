"""The files of `--report` and `--csv`. One that cannot be written costs no other results."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import click

from ruleforge.cli.destination import PAGES, Destination
from ruleforge.cli.output import warn
from ruleforge.game import Edition
from ruleforge.lab.rows import CsvFormat
from ruleforge.lab.runs.lineup import Lineup
from ruleforge.lab.runs.listing import RowWriter


class ResultFiles:
    """Refuses a bad place at once, before any game is played."""

    def __init__(
        self, report: Path | None, csv: Path | None, editions: Sequence[Edition], force: bool
    ) -> None:
        self._report = Destination(report, "report", editions, force) if report else None
        self._rows = Destination(csv, "rows", editions, force) if csv else None
        self._rows_lost = False
        if self._report:
            if self._report.path.suffix.lower() not in PAGES:
                raise click.BadParameter("the name must end in .html.", param_hint="--report")
            self._report.check_early("--report")
        if self._rows:
            if csv == report:
                raise click.UsageError("--csv and --report cannot name the same file.")
            advice = "Name a file such as games.csv, which any spreadsheet opens."
            self._rows.check_format("--csv", (".csv", ".txt"), advice)
            self._rows.check_early("--csv")

    @contextmanager
    def listing(
        self, lineups: Sequence[Lineup], labels: Sequence[str] = ()
    ) -> Iterator[RowWriter | None]:
        """Gives what writes the rows, if they were asked for. Play goes on if that fails later."""
        if (rows := self._rows) is None:
            yield None
            return
        form = CsvFormat.of(lineups, labels)
        with rows:
            rows.add(form.header())
            yield RowWriter(form.text, lambda text: self._unless_lost(partial(rows.add, text)))
            self._unless_lost(rows.keep)
        if not self._rows_lost:
            warn(f"The rows are in {rows.path}.")

    def _unless_lost(self, write: Callable[[], None]) -> None:
        try:
            if not self._rows_lost:
                write()
        except click.ClickException as failure:
            failure.show()
            self._rows_lost = True

    @contextmanager
    def reporting(self, page: Callable[[], str]) -> Iterator[None]:
        """Writes the page once the results are printed, even if their reader has stopped."""
        try:
            yield
        finally:
            if self._report:
                self._report.deliver(page())
                warn(f"The report is in {self._report.path}.")
        if self._rows_lost:
            raise click.exceptions.Exit(1)
