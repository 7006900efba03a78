"""The bots, by name."""

from collections.abc import Sequence

from ruleforge.machine.batch import Policy
from ruleforge.machine.choices import bot_stream, habitual_choice, random_choice
from ruleforge.machine.moves import Move
from ruleforge.machine.run import Run
from ruleforge.spec.nearest import suggest

_POLICIES: dict[str, Policy] = {
    "random": lambda run, seat: random_choice(run, seat, bot_stream(run)),
    "casual": lambda run, seat: habitual_choice(run, seat, bot_stream(run)),
}


def policy(name: str) -> Policy:
    """How a bot chooses when its seat is waiting. Raises ValueError for an unknown name."""
    if name not in _POLICIES:
        raise ValueError(f"There is no bot called {name!r}. {suggest(name, _POLICIES)}")
    return _POLICIES[name]


def move_of(bot: Policy, run: Run, seat: int) -> Move:
    offer, argument = bot(run, seat)
    return run.decision.moves[offer][argument]


def seated(names: Sequence[str], players: int) -> list[str]:
    """A name for each seat, from one for all or one for each. Raises ValueError otherwise."""
    if len(names) not in (1, players):
        raise ValueError(f"Name one bot for all, or one for each of {players}, not {len(names)}.")
    return list(names) * (players // len(names))
