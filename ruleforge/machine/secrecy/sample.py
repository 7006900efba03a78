"""A game that looks the same to one seat, with all that it cannot know drawn afresh."""

from collections.abc import Iterator
from itertools import count, takewhile

from ruleforge.machine import rng
from ruleforge.machine.choices import random_choice
from ruleforge.machine.errors import RuleError
from ruleforge.machine.ops import NONE, Var, members
from ruleforge.machine.run import Run
from ruleforge.machine.secrecy.dealing import dealt
from ruleforge.machine.secrecy.findings import NO_DECISION
from ruleforge.machine.secrecy.notes import NotingCode, notes_of, noting_code

_SAMPLES = rng.key("samples")
_TRIES = 1000  # to find cards with which everyone who was asked has a move
_CAREFUL_TRIES = 100  # of those, the first must keep the game's invariants too


def sample(run: Run, seat: int, seed: int) -> Run:
    """Depends only on the seed and on what the seat knows. Raises ValueError if none is found."""
    noting = noting_code(run.code)
    if refusal := noting.secrecy.refusal:
        raise ValueError(f"{refusal.place}: No sample can be drawn. {refusal.message}")
    notes = notes_of(run)
    unseen = _Unseen(noting.adopt(run, notes), noting, seat)
    for attempt in range(_TRIES):
        drawn = run.clone()
        streams = (rng.stream(seed, _SAMPLES, attempt << 32 | n) for n in count())
        drawn.table.seed, drawn.table.stacked = next(streams), ()
        drawn.forced, drawn.marks = 0, frozenset()
        unseen.deal(drawn, streams)
        unseen.redraw(drawn, notes)
        if run.legal and attempt < _CAREFUL_TRIES and not _is_possible(drawn):
            continue
        if not run.legal or _choose_afresh(drawn, seat, streams):
            earlier = run.past[1] if run.past and run.past[0] == seat else []
            drawn.past, drawn.table.log = (seat, earlier + drawn.table.log), []
            drawn.start_afresh(notes)
            return drawn
    raise ValueError("No deal was found in which everyone who is waiting has a move.")


def _is_possible(run: Run) -> bool:
    try:
        return run.broken_invariant() is None
    except RuleError:
        return False


class _Unseen:
    """What one seat cannot know of a game, and the clues that it has about that."""

    def __init__(self, noted: Run, noting: NotingCode, seat: int) -> None:
        self.noting, self.seat, table = noting, seat, noted.table
        cards = range(len(table.where))
        self.in_sight = {card for card in cards if table.seers(card) >> seat & 1}
        self.unknown = {c for c in cards if not table.knows[c] >> seat & 1} - self.in_sight
        self.bits = table.scratch[noting.unknown] = sum(1 << card for card in self.unknown)
        self.unseen = sum(1 << card for card in cards if card not in self.in_sight)
        for step in noting.focus:
            step(table)
        self.bans: list[int] = []
        self.wants: list[tuple[range, int]] = []
        clues = noting.secrecy.clues

        def listed(notes: Var, row: int) -> list[int]:
            return list(takewhile(bool, noted.read(notes)[row:]))

        for zone, held in enumerate(table.held):
            size, lacks = (held & self.bits).bit_count(), []
            if clues and size and zone in clues.rows:
                slots = range(len(self.bans), len(self.bans) + size)
                self.wants += [(slots, each) for each in listed(clues.holds, clues.rows[zone])]
                lacks = listed(clues.lacks, clues.rows[zone])
            self.bans += (lacks + [0] * size)[:size]

    def deal(self, run: Run, streams: Iterator[int]) -> None:
        table, unknown, in_sight = run.table, self.unknown, self.in_sight
        shuffled = rng.shuffled(unknown, next(streams))
        if (pool := dealt(shuffled, self.bans, self.wants, next(streams))) is None:
            raise ValueError("No deal was found that fits all that the moves have shown.")
        fresh, piles = iter(pool), []
        for pile in table.piles:
            hidden = [next(fresh) if c in unknown else c for c in pile if c not in in_sight]
            mixed = rng.shuffled(hidden, next(streams))
            piles.append([card if card in in_sight else mixed.pop() for card in pile])
        knew = table.knows
        table.arrange(piles)
        for card, seats in enumerate(knew):
            table.knows[card] |= 0 if card in unknown else seats

    def redraw(self, run: Run, notes: list[int]) -> None:
        noting, at = self.noting, run.at if run.legal else NO_DECISION
        cells, base = run.table.cells, run.code.layout.cells
        for var in run.decision.ask.sealed if run.legal else ():
            for other in range(var.size):
                if other != self.seat:
                    cells[base[var] + other] = var.initial
        if steps := noting.redraws[at]:
            table = noting.adopt(run, notes).table
            table.scratch[noting.seat], table.scratch[noting.unknown] = self.seat, self.bits
            table.scratch[noting.unseen] = self.unseen
            for step in steps:
                step(table)
            cells[: noting.first_note] = table.cells[: noting.first_note]
        for var in noting.secrecy.dead[at]:
            cells[base[var] : base[var] + var.size] = [var.initial] * var.size


def _choose_afresh(run: Run, seat: int, streams: Iterator[int]) -> bool:
    """Has the others who had answered do so again, at random. False if one has no move."""
    decision, waiting = run.decision, run.legal
    run.legal = {}
    for other in members(decision.who(run.table)):
        answering = other != seat and other not in waiting
        while answering or other in waiting:
            run.legal[other] = run.choices(decision, other)
            if not any(run.legal[other]):
                return False
            if not answering:
                break
            answering = _answer(run, other, next(streams))
    run.legal = {other: run.legal[other] for other in waiting}
    return True


def _answer(run: Run, seat: int, stream: int) -> bool:
    """Seals a random move without acting on it, and tells whether the seat has more to choose."""
    code, table, decision = run.code, run.table, run.decision
    offer, table.scratch[code.argument] = random_choice(run, seat, stream)
    table.scratch[code.seat], table.scratch[code.time] = seat, NONE
    for step in decision.records[offer]:
        step(table)
    return bool(decision.more and decision.more(table))
