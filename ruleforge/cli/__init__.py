"""The `ruleforge` command. Each subcommand's module is imported only when it is needed."""

import gc
from importlib import import_module

import click

from ruleforge.bots.own import BotError
from ruleforge.cli.output import show_problems, warn
from ruleforge.cli.streams import guarded_streams
from ruleforge.machine.errors import RuleError
from ruleforge.match.record import RecordError
from ruleforge.spec.problems import SpecError
from ruleforge.terminal.exit_status import INTERRUPTED

COMMANDS = (
    "list", "play", "serve", "replay", "new", "validate", "explain", "print", "simulate",
    "compare", "learn", "lsp",
)  # fmt: skip
# Compiling makes many objects that all stay in use. At Python's usual pace, the collector goes over
# them again and again, and a large game takes more than its share of time.
COLLECT_EVERY = 20_000


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"ruleforge.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except SpecError as error:
            show_problems(error.problems, err=True)
        except (RuleError, BotError, RecordError) as error:
            warn(str(error))
        except KeyboardInterrupt:
            raise click.exceptions.Exit(INTERRUPTED) from None
        raise click.exceptions.Exit(1)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="ruleforge")
@click.pass_context
def cli(ctx: click.Context) -> None:
    """Write a card game as one YAML file, then check it, play it and simulate it.

    Without a command, on a terminal, it opens a menu of games.
    """
    if ctx.invoked_subcommand is None:
        from ruleforge.terminal.console import at_a_terminal

        if not at_a_terminal():
            raise click.exceptions.NoArgsIsHelpError(ctx)
        ctx.invoke(import_module("ruleforge.cli.play").command)


def main() -> None:
    gc.set_threshold(COLLECT_EVERY)
    with guarded_streams():
        cli(prog_name="ruleforge")
