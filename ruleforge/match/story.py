"""The log in players' words: who took, drew or laid what, with nothing said twice."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from ruleforge.english.lists import listed
from ruleforge.english.nouns import counted
from ruleforge.english.text import spaced
from ruleforge.english.verbs import agreeing
from ruleforge.machine.events import Narrator
from ruleforge.machine.happenings import (
    Handful,
    Happening,
    Named,
    Packet,
    Remark,
    Showing,
    Shuffling,
)
from ruleforge.machine.ops import Type
from ruleforge.machine.sentences import Sentence, Span, capitalised, sentence
from ruleforge.match.looks import Looks
from ruleforge.match.races import all_calls
from ruleforge.match.scenes import LogLine

_LONGEST_LIST = 13  # more cards than this are counted, not named
_LONGEST_HAUL = 4  # the same, for those that somebody wins


def _together(packets: Iterable[Packet]) -> Handful:
    handfuls = [packet.cards for packet in packets]
    return Handful(sum(h.size for h in handfuls), tuple(c for h in handfuls for c in h.seen))


def _ending(words: Sentence, *more: str | Sentence) -> Sentence | None:
    """The sentence, going on from where it had its full stop."""
    if not words or words[-1].card or not words[-1].text.endswith("."):
        return None
    return sentence(Sentence(words[:-1]), words[-1].text[:-1], *more)


class Storyteller:
    """Tells one audience each move in turn, and keeps count of the piles as they would."""

    def __init__(self, narrator: Narrator, looks: Looks) -> None:
        self.narrator, self.looks = narrator, looks
        self.program = program = narrator.program
        self._calls = {call.action for call in all_calls(program)}
        self._sizes = [0] * len(program.zones)
        self._sizes[program.stock] = len(program.cards)
        self._laid: dict[tuple[int, int | None], Handful] = {}  # by zone and seat
        self._left_quietly = False  # then coming back in is not told either
        self._winners: set[int | None] = set()  # who has gained cards from others in this move

    def tell(self, beats: Iterable[tuple[int, Iterable[Happening]]]) -> list[LogLine]:
        """One move's lines, given the happenings of each of its beats."""
        lines: list[LogLine] = []
        self._winners = set()
        for number, (beat, happenings) in enumerate(beats):
            last: Happening | None = None
            for are_packets, run in groupby(happenings, lambda it: isinstance(it, Packet)):
                found = list(run)
                if are_packets:
                    packets = [packet for packet in found if isinstance(packet, Packet)]
                    if isinstance(last, Remark) and (
                        words := self._folded(last, lines[-1].words, packets[0])
                    ):
                        lines[-1] = lines[-1]._replace(words=words)
                        self._count(packets.pop(0))
                    # What a pause was for is told with it, though the cards have yet to go.
                    swept = number > 0 and last is None
                    for n, (words, telling) in enumerate(self._packets(packets)):
                        early = swept and telling and n == 0
                        lines.append(LogLine(words, "say" if telling else "detail", beat - early))
                    last = found[-1]
                for happening in (it for it in found if not isinstance(it, Packet)):
                    self._remark(happening, last, beat, lines)
                    last = happening
        return lines

    def _remark(
        self, happening: Happening, last: Happening | None, beat: int, lines: list[LogLine]
    ) -> None:
        if isinstance(happening, Remark) and happening.move:
            happening = self._with_own_piles(happening)
        words = self.narrator.sentence(happening)
        match happening:
            case Showing(cards, zone, 0) if self.looks.is_laid_out(self.program.zones[zone]):
                picked = isinstance(last, Remark) and last.argument == Named(Type("zone"), zone)
                turned = self.narrator.cards(cards)
                if picked and (longer := _ending(lines[-1].words, ": ", turned, ".")):
                    lines[-1] = lines[-1]._replace(words=longer)
                else:
                    verb = agreeing("be turned up", cards.size != 1)
                    lines.append(LogLine(sentence(turned, f" {verb}."), "detail", beat))
            case Shuffling(zone) if self.program.zones[zone].per == "game":
                lines.append(LogLine(words, "detail", beat))
            case Showing(cards, zone, 0) if self.program.zones[zone].per == "player":
                name = self.narrator.names[self.program.zones[zone].owner]
                shows = sentence(f"{name} shows ", self.narrator.cards(cards), ".")
                lines.append(LogLine(shows, "say", beat))
            case Remark(seat=seat, still_in=False) if _is_move_by(last, seat):
                self._left_quietly = True  # as after `Ann folds.`, the move has said it
            case Remark(still_in=True) if self._left_quietly:
                pass
            case Remark(_, move, seat) if move:
                lines.append(LogLine(words, "detail" if move.discreet else "move", beat, seat))
            case Remark() if lines and lines[-1].beat == beat and _runs_on(lines[-1]):
                lines[-1] = lines[-1]._replace(words=sentence(lines[-1].words, " ", words))
            case Showing() | Remark():
                lines.append(LogLine(words, "say", beat))

    def _with_own_piles(self, remark: Remark) -> Remark:
        """`Ann flips their grid 1`, where the mover's name would come twice."""

        def said(part: str | Handful | Named) -> str | Handful | Named:
            zone = part.value if isinstance(part, Named) and part.type == Type("zone") else None
            if zone is not None and zone >= 0 and self._owner(zone) == remark.seat:
                return f"their {self.narrator.pile_name(zone)}"
            return part

        return remark._replace(parts=tuple(map(said, remark.parts)))

    def _owner(self, number: int) -> int | None:
        zone = self.program.zones[number]
        return zone.owner if zone.per == "player" else None

    def _count(self, packet: Packet) -> None:
        self._sizes[packet.source] -= packet.cards.size
        self._sizes[packet.zone] += packet.cards.size
        self._laid[packet.zone, self._owner(packet.source)] = packet.cards
        if not self._sizes[packet.source]:
            self._laid = {key: it for key, it in self._laid.items() if key[0] != packet.source}

    def _folded(self, remark: Remark, words: Sentence, packet: Packet) -> Sentence | None:
        """A move's `words`, if they can stand for the packet that follows it too."""
        mover, cards = remark.seat, packet.cards
        giver, taker = self._owner(packet.source), self._owner(packet.zone)
        if not remark.move or remark.move.name not in self.looks.model.document["actions"]:
            return None  # it is only a pick within a rule
        if mover not in (giver, taker) and (giver, taker) != (None, None):
            return None
        if remark.move.name in self._calls and remark.argument is None:
            return None  # what follows a call is its reward or its penalty
        if isinstance(named := remark.argument, Handful):
            if (named.size, sorted(named.seen)) != (cards.size, sorted(cards.seen)):
                return None
            if taker is not None and taker != mover:
                return _ending(words, f" to {self.narrator.names[taker]}.")
            return words if giver in (None, mover) else None
        if giver is not None and giver == taker and self.program.zones[packet.source].seers:
            return None  # a pile is being made anew
        turned_up = len(cards.seen) == 1 and giver == taker
        if not (cards.size == 1 or turned_up) or taker not in (None, mover):
            return None
        if cards.seen:
            return _ending(words, ": ", self.narrator.cards(cards), ".")
        by_place = isinstance(named, Named) and named.type.kind == "number"
        return words if giver is None or by_place else None

    def _packets(self, packets: Sequence[Packet]) -> Iterator[tuple[Sentence, bool]]:
        """Their sentences, and whether each is more than a detail."""
        if swapped := self._swap(packets):
            yield swapped, True
            return
        for _, run in groupby(packets, self._route):
            alike = list(run)
            taker = self._owner(alike[0].zone)
            if len({self._owner(packet.zone) for packet in alike}) > 1:
                yield from ((words, False) for words in self._dealt(alike))
            elif len({packet.zone for packet in alike}) > 1 and taker is None:
                yield sentence(f"{_together(alike).size} cards are laid out."), False
            elif taker is not None and any(self._owner(p.source) != taker for p in alike):
                self._winners.add(taker)
                yield self._taken(taker, alike)
            elif taker is None and len({packet.source for packet in alike}) > 1:
                yield self._gathered(alike), False
            else:
                yield from ((words, False) for p in alike if (words := self._put(p)))
            for packet in alike:
                self._count(packet)

    def _swap(self, packets: Sequence[Packet]) -> Sentence | None:
        """If two players have exchanged cards that the audience did not see."""
        routes = [(packet.source, packet.zone) for packet in packets]
        owners = {self._owner(zone) for route in routes for zone in route}
        if len(routes) != 2 or routes[0] != routes[1][::-1] or _together(packets).seen:
            return None
        if None in owners or len(owners) != 2:
            return None
        for packet in packets:
            self._count(packet)
        names = [self.narrator.names[self.program.zones[zone].owner] for zone in routes[0]]
        return sentence(f"{listed(names)} swap cards.")

    def _route(self, packet: Packet) -> tuple[int | None, int | None]:
        """Packets are told together if they are dealt from the stock, or go to one zone."""
        if packet.source == self.program.stock:
            if self._owner(packet.zone) is not None:
                return packet.source, None
            if self.looks.is_laid_out(self.program.zones[packet.zone]):
                return None, None
        return None, packet.zone

    def _cards(self, cards: Handful, most: int = _LONGEST_LIST) -> Sentence:
        return self.narrator.value(cards if len(cards.seen) <= most else Handful(cards.size))

    def _dealt(self, packets: Sequence[Packet]) -> Iterator[Sentence]:
        names, eyes = self.narrator.names, self.narrator.witness.eyes
        seats = list(dict.fromkeys(self.program.zones[packet.zone].owner for packet in packets))
        shares = {s: _together(p for p in packets if self._owner(p.zone) == s) for s in seats}
        sizes = sorted({cards.size for cards in shares.values()})
        amount = listed([*map(str, sizes[:-1]), counted(sizes[-1], "card")], "or")
        if sizes[-1] - sizes[0] > 1:
            drawn = (f"{names[seat]} draws {cards.size}" for seat, cards in shares.items())
            yield sentence(f"{listed(drawn)}.")
        elif len(seats) == len(names):
            yield sentence(f"Everyone is dealt {amount}.")
        else:
            yield sentence(f"{listed([names[seat] for seat in seats])} are each dealt {amount}.")
        for seat, cards in shares.items():
            if 0 < len(cards.seen) <= _LONGEST_LIST and eyes != 1 << seat:
                yield sentence(f"{names[seat]} gets ", self._cards(cards), ".")

    def _gathered(self, packets: Sequence[Packet]) -> Sentence:
        zone = packets[0].zone
        if zone == self.program.stock or self.looks.look(self.program.zones[zone]) is None:
            return sentence("The cards are gathered up.")
        cards = counted(_together(packets).size, "card")
        return sentence(f"{cards} are gathered into {self.narrator.zone(zone)}.")

    def _taken(self, taker: int, packets: Sequence[Packet]) -> tuple[Sentence, bool]:
        name, cards, source = self.narrator.names[taker], _together(packets), packets[0].source
        sources = list(dict.fromkeys(packet.source for packet in packets))
        if sources == [self.program.stock]:
            return sentence(f"{name} draws ", self._cards(cards), "."), False
        if not sources[1:] and self._owner(source) is None:
            pile = self.narrator.zone(source)
            if self.looks.look(self.program.zones[source]) == "trick":
                own = self._laid.get((source, taker), Handful(0))
                how = sentence(" with ", self._cards(own)) if own.seen else ""
                return sentence(f"{name} takes {pile}", how, "."), True
            if 1 < cards.size == self._sizes[source]:
                return sentence(f"{name} takes {pile}: {cards.size} cards."), True
        givers = [
            self._among(zone, sources)
            if (owner := self._owner(zone)) is None
            else self.narrator.names[owner]
            for zone in sources
            if self._owner(zone) != taker
        ]
        kept = _together(packet for packet in packets if self._owner(packet.source) == taker).size
        cards = _together(packet for packet in packets if self._owner(packet.source) != taker)
        origin = f" from {listed(dict.fromkeys(givers))}"
        origin += f", with {kept} of their own." if kept > 1 else "."
        return sentence(f"{name} takes ", self._cards(cards, _LONGEST_HAUL), origin), True

    def _among(self, number: int, zones: Sequence[int]) -> str:
        """A pile's name, or its family's if others of that family are among the zones."""
        name = self.program.zones[number].name
        several = sum(self.program.zones[zone].name == name for zone in zones) > 1
        return f"the {spaced(name)}" if several else self.narrator.zone(number)

    def _put(self, packet: Packet) -> Sentence | None:
        """For cards that go to a shared pile, or that their owner keeps."""
        giver, cards = self._owner(packet.source), self._cards(packet.cards)
        source, target = self.program.zones[packet.source], self.program.zones[packet.zone]
        whole = packet.cards.size == self._sizes[packet.source]
        if giver is None:
            in_view = target.top_seers or target.member or self.narrator.witness.eyes
            if packet.source == self.program.stock and packet.cards.seen and in_view:
                return sentence(cards, f" {agreeing('be turned up', packet.cards.size != 1)}.")
            origin = self.narrator.zone(packet.source)
            if whole and self.looks.look(target) in ("count", None):
                return capitalised(sentence(f"{origin} is cleared away."))
            verb = agreeing("go", packet.cards.size != 1)
            route = f" {verb} from {origin} to {self.narrator.zone(packet.zone)}."
            return capitalised(sentence(self._cards(packet.cards, _LONGEST_HAUL), route))
        name = self.narrator.names[giver]
        if self._owner(packet.zone) is None:
            if self.looks.look(target) is None and not packet.cards.seen:
                return None
            return sentence(f"{name} puts ", cards, f" in {self.narrator.zone(packet.zone)}.")
        if not source.seers and self.looks.look(target) == "fan":
            if whole and packet.cards.size > 1:
                return sentence(f"{name} picks up ", cards, ".")
            return sentence(f"{name} draws ", cards, ".")
        if packet.cards.seen and not source.seers and giver not in self._winners:
            return sentence(f"{name} turns up ", cards, ".")
        if giver in self._winners and not target.seers:
            return None
        pile = self.narrator.pile_name(packet.zone)
        if whole and not target.seers and not self._sizes[packet.zone]:
            old = self.narrator.pile_name(packet.source).removesuffix(" pile")
            return sentence(f"{name} makes a new {pile} from their {old} cards.")
        few = self._cards(packet.cards, _LONGEST_HAUL)
        return sentence(f"{name} adds ", few, f" to their {pile}.")


def _is_move_by(happening: Happening | None, seat: int | None) -> bool:
    return isinstance(happening, Remark) and happening.move is not None and happening.seat == seat


def _runs_on(line: LogLine) -> bool:
    """A `say` that ends with a comma or a colon is finished by the next one."""
    last = line.words[-1] if line.words else Span("")
    return line.kind == "say" and last.text.endswith((",", ":"))
