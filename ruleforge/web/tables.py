"""All the tables, by their codes: making them, finding them and letting old ones go."""

import asyncio
import time

from ruleforge.web import limits
from ruleforge.web.company import Company
from ruleforge.web.guards import RateLimiter
from ruleforge.web.keys import key_of, new_code
from ruleforge.web.live import LiveTable, Services, no_table
from ruleforge.web.refusals import Denied, Json
from ruleforge.web.room import Room
from ruleforge.web.setups import Setup
from ruleforge.web.store import Stored, Usage

_RESTS_AFTER = 300  # seconds


def _too_many_guesses() -> Denied:
    return Denied(429, "too-many-guesses", "Too many wrong codes. Wait a minute.")


class Tables:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._tables = {
            code: LiveTable(code, services, it) for code, it in services.store.usages().items()
        }
        self._guesses = RateLimiter(limits.GUESSES)

    async def find(self, code: str, address: str, token: str = "") -> LiveTable:
        """An address that has guessed too often learns nothing more, unless it has a token."""
        table = self._tables.get(code.upper())
        barred = not self._guesses.has(address)
        if barred and not (token and table and await table.knows(key_of(token))):
            raise _too_many_guesses()
        if table is None:
            self._guesses.spend(address)
            raise no_table()
        return table

    async def add(self, setup: Setup, company: Company) -> str:
        """At a full server, the finished table that has been left longest makes way."""
        spare = None
        if len(self._tables) >= limits.TABLES:
            left = (it for it in self._tables.values() if it.usage.finished and not it.in_use)
            if (spare := min(left, key=lambda table: table.usage.touched, default=None)) is None:
                message = (
                    f"This server has {limits.TABLES} tables, and holds no more. Whoever started it"
                    " can choose some to delete, under “All the tables” on the front page."
                )
                raise Denied(429, "too-many-tables", message)
        while (code := new_code()) in self._tables:
            pass
        services = self._services
        table = self._tables[code] = LiveTable(code, services, Usage(time.time(), False, False))
        stored = Stored(company)
        table.room = Room(code, setup, stored, services.store, services.master_key, new=True)
        try:
            if spare:
                await self._tables.pop(spare.code).delete()
            await table.do(lambda room: None)
        except Denied:
            del self._tables[code]
            raise
        return code

    def _check_key(self, address: str, key: str) -> None:
        if not self._guesses.has(address):
            raise _too_many_guesses()
        if key_of(key) != self._services.master_key:
            self._guesses.spend(address)
            raise Denied(403, "bad-token", "That is not the key that the server printed.")

    async def listing(self, address: str, key: str) -> list[Json]:
        """For whoever has the host's key, the latest first. A damaged table has no `title`."""
        self._check_key(address, key)
        outlines = await asyncio.to_thread(self._services.store.outlines)
        tables = sorted(self._tables.values(), key=lambda table: -table.usage.touched)
        return [
            {"code": it.code, "used": it.usage.touched, "unfinished": bool(it.usage.unfinished)}
            | dict(zip(("title", "people"), outlines.get(it.code, ("", [])), strict=True))
            for it in tables
        ]

    async def delete(self, table: LiveTable, address: str, key: str) -> None:
        self._check_key(address, key)
        await table.delete()
        self._tables.pop(table.code, None)

    async def tidy(self) -> None:
        """A game that is unfinished is kept for ever."""
        for table in list(self._tables.values()):
            idle = 0 if table.in_use else time.time() - table.usage.touched
            if idle > limits.IDLE_DAYS * 86_400 and not table.usage.unfinished:
                self._tables.pop(table.code, None)
                await table.delete()
            elif idle > _RESTS_AFTER:
                table.rest()
