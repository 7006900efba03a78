"""What else is worth running, to close a summary."""

from collections.abc import Iterator

from ruleforge.bots.roster import is_own
from ruleforge.english.lists import listed
from ruleforge.game import Edition
from ruleforge.lab.command_line import edition_flags, game_name, pasteable
from ruleforge.lab.reports.sections import Section
from ruleforge.lab.simulation import Simulation

_OTHER_QUESTIONS = {"--cards": "which cards are strong", "--lead": "whether it is decided early"}


def next_steps(edition: Edition, result: Simulation, unasked: list[str]) -> Iterator[Section]:
    """`unasked` are the flags for other questions that were not given."""
    notes = []
    if unasked and result.ended["finished"]:
        flags = listed(f"{flag} to see {_OTHER_QUESTIONS[flag]}" for flag in unasked)
        notes.append(f"Add {flags}.")
    commands = []
    if _plays_at_random(edition, result):
        words = ["ruleforge", "learn", game_name(edition), *edition_flags(edition)]
        if result.players != edition.sizes.usual:
            words += ["--players", str(result.players)]
        caption = (
            "This game has no habits, so `casual` plays at random. To find some, run this, and "
            "then add --with habits.yaml:"
        )
        commands.append((caption, pasteable([*words, "--output", "habits.yaml"])))
    if notes or commands:
        yield Section("Next", sentences=notes, commands=commands)


def _plays_at_random(edition: Edition, result: Simulation) -> bool:
    """Whether some bot that would follow habits had choices to make, and none to follow."""
    return (
        result.choices["real"] > 0
        and any(name != "random" and not is_own(name) for name in result.bots)
        and not any("=" in name for name in result.bots)
        and not any(ask.habits for ask in edition.compiled(result.players).program.asks)
    )
