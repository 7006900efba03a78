"""Everybody who has played at a table, with their wins. They outlive any seat, browser or game."""

import secrets
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import chain, count

from ruleforge.match.record import LONGEST_NAME
from ruleforge.spec.report import printable
from ruleforge.web import limits
from ruleforge.web.keys import key_of, new_token
from ruleforge.web.refusals import Denied

Keys = Collection[str | None]


@dataclass
class Person:
    """A person or a `bot`, known by a name that no other has. `key` is that of their token.

    Somebody who says that they are this person, in a new browser, has a `knock`: the number that
    stands for their request, and the key that will be theirs if they are let in.
    """

    name: str
    key: str | None = None
    bot: bool = False
    wins: int = 0
    knock: tuple[int, str] | None = None

    def is_among(self, keys: Keys) -> bool:
        return self.key is not None and self.key in keys

    def new_token(self) -> str:
        """Any earlier one stops working."""
        token = new_token()
        self.key, self.knock = key_of(token), None
        return token


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME or printable(name) != name:
        raise Denied(400, "bad-name", f"Give a name of 1 to {LONGEST_NAME} letters.")
    return name


@dataclass
class People:
    """In the order in which they came. `host` names the one who hosts whenever they are here."""

    everybody: list[Person] = field(default_factory=list)
    host: str | None = None

    def named(self, name: str | None) -> Person | None:
        wanted = name and name.casefold()
        return next((it for it in self.everybody if it.name.casefold() == wanted), None)

    def holder(self, key: str | None) -> Person | None:
        return self.first_here([key])

    def knocker(self, key: str | None) -> Person | None:
        """Whom the holder of that key has asked to be let in as."""
        return next((it for it in self.everybody if it.knock and it.knock[1] == key), None)

    def first_here(self, present: Keys) -> Person | None:
        return next((it for it in self.everybody if it.is_among(present)), None)

    def add(self, name: str) -> Person:
        """A number is added to a name that is taken."""
        if sum(not it.bot for it in self.everybody) >= limits.PEOPLE:
            message = f"{limits.PEOPLE} people have come to this table. Open a new one."
            raise Denied(409, "too-many-people", message)
        self.everybody.append(Person(next(it for it in _forms(name) if not self.named(it))))
        return self.everybody[-1]

    def bot_for(self, seat: int) -> Person:
        """A bot keeps its wins from one game to the next, as a person does."""
        forms = ((name, self.named(name)) for name in _forms(f"Bot {seat + 1}"))
        name, bot = next((name, known) for name, known in forms if known is None or known.bot)
        if bot is None:
            self.everybody.append(bot := Person(name, bot=True))
        return bot

    def knock(self, person: Person) -> str:
        """Gives the token that will be theirs. It takes the place of any earlier request."""
        taken = {it.knock[0] for it in self.everybody if it.knock}
        number = secrets.choice([n for n in range(10, 100) if n not in taken])
        token = new_token()
        person.knock = number, key_of(token)
        return token

    def forget_all_but(self, names: Collection[str | None]) -> None:
        """Those with a token or a win stay too."""
        self.everybody = [it for it in self.everybody if it.key or it.wins or it.name in names]
        if self.named(self.host) is None:
            self.host = None


def _forms(name: str) -> Iterator[str]:
    return chain([name], (f"{name[: LONGEST_NAME - 3]} {n}" for n in count(2)))
