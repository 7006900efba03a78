"""How games are to be played in bulk: how many, from which seed, what to look at, and where."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from numbers import Integral
from typing import Any

from ruleforge.bots.roster import is_own, seated, trusted_policy, with_habits
from ruleforge.english.lists import listed
from ruleforge.game import Edition
from ruleforge.lab.instruments.clock import read_seconds
from ruleforge.lab.instruments.kit import Kit
from ruleforge.lab.runs.cluster import cluster_workers
from ruleforge.lab.runs.lineup import Lineup
from ruleforge.lab.runs.workers import Workers, cores, local_workers
from ruleforge.machine import rng
from ruleforge.machine.errors import RuleError

ENGINES = ("native", "interpreter")
GAMES = 10_000
MAX_MOVES = 100_000
MOST = 10**12  # games, or moves in one; it keeps the sums of a batch within 64 bits
MOST_JOBS = 1024


def fresh_seed() -> int:
    """Short enough to type again."""
    return secrets.randbelow(10**9)


@dataclass(frozen=True)
class Plan:
    """Raises ValueError if a field is out of range."""

    games: int
    seed: int
    max_moves: int = MAX_MOVES
    engine: str = "native"
    jobs: int | None = None
    cluster: str | None = None
    seconds: Mapping[str, float] = field(default_factory=dict)
    lead: bool = False
    cards: bool | str = False

    def __post_init__(self) -> None:
        self._whole("games", 1, MOST)
        self._whole("seed", 0, rng.MASK)
        self._whole("max_moves", 1, MOST)
        if self.jobs is not None:
            self._whole("jobs", 1, MOST_JOBS)
        if self.engine not in ENGINES:
            raise ValueError(f"engine must be {listed(ENGINES, 'or')}, not {self.engine!r}.")
        object.__setattr__(self, "seconds", read_seconds(self.seconds))

    def _whole(self, name: str, low: int, high: int) -> None:
        value: Any = getattr(self, name)
        if not (isinstance(value, Integral) and low <= int(value) <= high):
            raise ValueError(f"{name} must be a whole number from {low} to {high}, not {value!r}.")
        object.__setattr__(self, name, int(value))  # numpy's integers would overflow

    def lineup(self, edition: Edition, players: int, bots: Sequence[str]) -> Lineup:
        """Raises SpecError if the game cannot be dealt, and ValueError for a wrong name."""
        with suppress(RuleError):  # any other failure is counted with its game
            edition.run(players, rng.game_seed(self.seed, 0), max_moves=0)
        names = tuple(seated(bots, players))
        for name in set(names):
            trusted_policy(name)
        engine = "interpreter" if any(map(is_own, names)) else self.engine
        compiled = edition.compiled(players)
        program = with_habits(compiled, names)
        kit = Kit(program, compiled, self.seconds, self.lead, self.cards)
        return Lineup(program, kit, names, self.seed, self.max_moves, engine)

    def fallback(self, lineup: Lineup) -> str | None:
        """Says so if the lineup cannot have the engine that was asked for."""
        if lineup.engine == self.engine:
            return None
        own = next(filter(is_own, lineup.bots))
        return f"Playing on the interpreter, since {own} is written in Python."

    def workers(self, lineup: Lineup) -> AbstractContextManager[Workers]:
        if self.cluster is not None:
            return cluster_workers(self.cluster)
        return local_workers(min(self.jobs or cores(), self.games), lineup.engine, lineup.bots)
