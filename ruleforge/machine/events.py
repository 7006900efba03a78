"""What has happened, in the words of one seat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from ruleforge.machine.moves import is_none, spellings
from ruleforge.machine.ops import Tell, Type, members
from ruleforge.machine.program import Program
from ruleforge.machine.table import MOVED, SHOWN, SHUFFLED, TOLD, Entry


@dataclass(frozen=True)
class Event:
    """One sentence. For a move, `seat` is who made it."""

    kind: Literal["move", "cards", "shuffle", "show", "say"]
    text: str
    seat: int | None = None

    def __str__(self) -> str:
        return self.text


Audience = int | tuple[int, ...] | None
"""A seat; several seats, who share only what each of them saw; or None for the referee."""


def listed(items: Sequence[str], joiner: str = "and") -> str:
    return f" {joiner} ".join([", ".join(items[:-1]), items[-1]] if len(items) > 1 else items)


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


class Narrator:
    """Tells a log as one seat saw it, or with None, as the referee did."""

    def __init__(self, program: Program, seat: Audience, names: Sequence[str] | None = None):
        self.program = program
        seats = seat if isinstance(seat, tuple) else () if seat is None else (seat,)
        self.eyes = sum(1 << one for one in seats)
        self.names = names or [f"Player {n + 1}" for n in range(program.players)]

    def events(self, log: Sequence[Entry]) -> list[Event]:
        """`log` may be any stretch that starts and ends at a decision."""
        found: list[Event] = []
        start = 0
        for (kind, _), run in groupby(log, lambda e: (e[0], e[2] if e[0] <= SHOWN else None)):
            entries = list(run)
            if kind == MOVED:
                found.extend(self._moved(entries))
            elif kind == SHOWN:
                found.extend(self._shown(entries))
            elif kind == SHUFFLED:
                found.extend(
                    Event("shuffle", _sentence(f"{self.zone(entry[1])} is shuffled."))
                    for entry in entries
                )
            else:
                found.extend(self._told(log, start + n) for n in range(len(entries)))
            start += len(entries)
        return found

    def story(self, log: Sequence[Entry]) -> list[Event]:
        return self.events(log)

    def _sees(self, seats: int) -> bool:
        return seats & self.eyes == self.eyes

    def zone(self, number: int) -> str:
        zone = self.program.zones[number]
        name = zone.name.replace("_", " ") + (f" {zone.member}" if zone.member else "")
        if zone.per == "game":
            return name if zone.member else f"the {name}"
        return f"{self._value(Type(zone.per), zone.owner)}'s {name}"

    def _cards(self, cards: Sequence[tuple[int, int]]) -> str:
        """Names cards, given each with the seats that see it."""
        seen = [self.program.cards[card].text for card, seats in cards if self._sees(seats)]
        if unseen := len(cards) - len(seen):
            more = "more " if seen else ""
            seen.append(f"{unseen} {more}cards" if unseen > 1 else f"1 {more}card")
        return listed(seen) or "no cards"

    def _moved(self, entries: Sequence[Entry]) -> Iterator[Event]:
        source = entries[0][2]
        packets: dict[int, list[tuple[int, int]]] = {}
        for _, card, _, zone, watchers in entries:
            if zone != source:
                packets.setdefault(zone, []).append((card, watchers))
        for zone, cards in packets.items():
            what = self._cards(cards) if len(cards) <= 13 else f"{len(cards)} cards"
            verb = "goes" if len(cards) == 1 else "go"
            yield Event("cards", f"{what} {verb} from {self.zone(source)} to {self.zone(zone)}.")

    def _shown(self, entries: Sequence[Entry]) -> Iterator[Event]:
        cards = self._cards([(card, seats) for _, card, _, seats in entries])
        yield Event("show", _sentence(f"{self.zone(entries[0][2])} shows {cards}."))

    def _told(self, log: Sequence[Entry], at: int) -> Event:
        tell: Tell = log[at][1]
        values, known = log[at][2], dict(log[at][3])
        if tell.move is not None:
            # A move is logged before it is carried out, which may be what shows its cards.
            for n in range(at + 1, len(log)):
                entry = log[n]
                if entry[0] == SHUFFLED or (entry[0] == TOLD and entry[1].move is not None):
                    break
                if entry[0] <= SHOWN and entry[1] in known:
                    known[entry[1]] |= entry[-1]
                    if not self._sees(entry[-1]):
                        break
        words = []
        for (kind, _), value in zip(tell.values, values, strict=True):
            if kind.kind == "card":
                cards = members(value) if kind.many else [value] * (value >= 0)
                text = self._cards([(card, known[card]) for card in cards])
                words.append("a card" if text == "1 card" else text)
            else:
                words.append(self._value(kind, value))
        if tell.move is None:
            return Event("say", _join(tell.parts, words))
        if self.program.moves[tell.move].secret and not self._sees(1 << values[0]):
            words[1:] = ["something"] * (len(words) - 1)
        return Event("move", _join(tell.parts, words), values[0])

    def _value(self, kind: Type, value: int) -> str:
        nothing = "nobody" if kind.kind in ("player", "team") else "none"
        if kind.many:
            one = Type(kind.kind, words=kind.words)
            return listed([self._value(one, n) for n in members(value)]) or nothing
        if kind.kind == "none" or is_none(kind, value):
            return nothing
        match kind.kind:
            case "player":
                return self.names[value]
            case "team":
                return f"Team {value + 1}"
            case "zone":
                return self.zone(value)
            case "flag":
                return "yes" if value else "no"
            case "number":
                return str(int(value))
        return spellings(self.program, kind, value)[0].replace("_", " ")


def _join(parts: Sequence[str | int], words: Sequence[str]) -> str:
    return "".join(part if isinstance(part, str) else words[part] for part in parts)
