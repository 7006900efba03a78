"""`ruleforge validate`."""

import click

from ruleforge.cli import flags
from ruleforge.cli.output import show_problems
from ruleforge.lab.examples import run_examples
from ruleforge.spec.problems import SpecError


@click.command("validate")
@click.argument("games", nargs=-1, required=True, metavar="GAME...")
@flags.settings
@flags.house_rules
def command(games: tuple[str, ...], settings: dict[str, str], house_rules: tuple[str, ...]) -> None:
    """Check game files and run their examples."""
    failed = False
    for game in games:
        try:
            edition = flags.edition(game, house_rules, settings)
            problems = [*edition.rules.problems, *run_examples(edition).problems]
        except SpecError as error:
            problems = error.problems
        show_problems(problems)
        if any(problem.severity == "error" for problem in problems):
            failed = True
        else:
            click.echo(f"{game}: ok")
    raise SystemExit(int(failed))
