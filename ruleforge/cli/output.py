"""Printing problems and warnings safely."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import click

from ruleforge.spec.problems import Problem, SpecError
from ruleforge.spec.reader import read_source
from ruleforge.spec.report import printable, render


def warn(text: str) -> None:
    click.echo(printable(text), err=True)


def show_problems(problems: Iterable[Problem], err: bool = False) -> None:
    @cache
    def source(file: str) -> str | None:
        try:
            return read_source(Path(file)) if file else None
        except SpecError:
            return None

    for problem in problems:
        click.echo(render(problem, source(problem.file)), err=err)
