"""Putting out what `simulate` and `compare` found: as text or as JSON.

Tables are laid out here: Rich squeezes or crops a wide one, where ours goes on below.
"""

import json
import os
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence

import click
from rich.cells import cell_len

from ruleforge.lab.reports.sections import Section
from ruleforge.spec.report import printable

_MARK = 3  # the room for a `*`, whose column has no heading and stays with the one before


def show_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def show(title: str, setting: str, sections: Iterable[Section]) -> None:
    _heading(title)
    click.echo(printable(setting))
    for section in sections:
        click.echo()
        _heading(section.heading)
        _table(section.rows, section.keys)
        if section.rows and (section.sentences or section.notes or section.commands):
            click.echo()
        for sentence in (*section.sentences, *section.notes):
            _sentence(sentence)
        for caption, command in section.commands:
            _sentence(caption)
            click.echo(f"    {printable(command)}")


def _heading(text: str) -> None:
    click.secho(printable(text), bold=True, color=False if os.environ.get("NO_COLOR") else None)


def _table(rows: Sequence[Sequence[str]], keys: int) -> None:
    """One too wide for a terminal goes on below, with its first `keys` columns again."""
    room = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    columns = [_padded(cells, left=not n) for n, cells in enumerate(zip(*rows, strict=True))]
    parts = [columns[:keys]]
    for heading, column in zip(rows[0][keys:] if rows else (), columns[keys:], strict=True):
        width = sum(2 + cell_len(cells[0]) for cells in [*parts[-1], column])
        if heading and parts[-1][keys:] and width + _MARK > room:
            parts.append(columns[:keys])
        parts[-1].append(column)
    for part in parts:
        if part is not parts[0]:
            click.echo()
        for cells in zip(*part, strict=True):
            click.echo(f"  {'  '.join(cells)}".rstrip())


def _padded(cells: Sequence[str], left: bool) -> list[str]:
    safe = [printable(cell) for cell in cells]
    width = max(map(cell_len, safe))
    gaps = (" " * (width - cell_len(cell)) for cell in safe)
    return [cell + gap if left else gap + cell for cell, gap in zip(safe, gaps, strict=True)]


def _sentence(text: str) -> None:
    """Wrapped for a terminal, and left on one line for a pipe."""
    width = min(shutil.get_terminal_size().columns, 100) if sys.stdout.isatty() else sys.maxsize
    lines = textwrap.wrap(
        printable(text), max(width - 3, 20), subsequent_indent="  ", break_long_words=False,
        break_on_hyphens=False,
    )  # fmt: skip
    click.echo("\n".join(f"  {line}" for line in lines))
