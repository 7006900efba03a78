"""A game that looks the same to one seat, with all that it cannot know drawn afresh."""

from collections.abc import Iterator
from itertools import count

from ruleforge.machine import rng
from ruleforge.machine.choices import random_choice
from ruleforge.machine.ops import NONE, Var, members
from ruleforge.machine.run import Run

_SAMPLES = rng.key("samples")
_TRIES = 1000  # to find cards with which everyone who was asked has a move


def sample(run: Run, seat: int, seed: int) -> Run:
    """Depends only on the seed and on what the seat knows."""
    for attempt in range(_TRIES):
        drawn = run.clone()
        streams = (rng.stream(seed, _SAMPLES, attempt << 32 | n) for n in count())
        drawn.table.seed, drawn.table.stacked = next(streams), ()
        _forget_secrets(drawn, seat)
        _deal_afresh(drawn, seat, streams)
        if not run.legal or _choose_afresh(drawn, seat, streams):
            earlier = run.past[1] if run.past and run.past[0] == seat else []
            drawn.past, drawn.table.log = (seat, earlier + drawn.table.log), []
            return drawn
    raise ValueError("No deal was found in which everyone who is waiting has a move.")


def _reset(run: Run, var: Var, cell: int) -> None:
    run.table.cells[run.code.layout.cells[var] + cell] = var.initial


def _forget_secrets(run: Run, seat: int) -> None:
    """Nothing tells how to draw a hidden variable, so it goes back to its first value."""
    for variable in run.code.program.variables:
        for cell, seers in enumerate(variable.seers):
            if not seers >> seat & 1 and variable.var.type.kind != "card":
                _reset(run, variable.var, cell)
    for var in run.decision.ask.sealed if run.legal else ():
        for other in range(var.size):
            if other != seat:
                _reset(run, var, other)


def _card_cells(run: Run) -> Iterator[tuple[int, bool]]:
    for var, base in run.code.layout.cells.items():
        if var.type.kind == "card":
            yield from ((cell, var.type.many) for cell in range(base, base + var.size))


def _deal_afresh(run: Run, seat: int, streams: Iterator[int]) -> None:
    table = run.table
    in_sight = {card for card in range(len(table.where)) if table.seers(card) >> seat & 1}
    unknown = {card for card, seats in enumerate(table.knows) if not seats >> seat & 1} - in_sight
    pool = rng.shuffled(unknown, next(streams))

    # Cards that variables hold are replaced first, so that their true places make no difference.
    held = [
        card
        for cell, many in _card_cells(run)
        for card in (members(table.cells[cell]) if many else [table.cells[cell]])
    ]
    priority = {card: n for n, card in enumerate(dict.fromkeys(held))}
    becomes, piles = {}, []
    for pile in table.piles:
        for card in sorted(unknown.intersection(pile), key=lambda c: priority.get(c, len(held))):
            becomes[card] = pool.pop()
        hidden = (becomes.get(card, card) for card in pile if card not in in_sight)
        mixed = rng.shuffled(hidden, next(streams))
        piles.append([card if card in in_sight else mixed.pop() for card in pile])

    knew = table.knows
    table.arrange(piles)
    for card, seats in enumerate(knew):
        table.knows[card] |= 0 if card in unknown else seats
    for cell, many in _card_cells(run):
        cards = members(table.cells[cell]) if many else [table.cells[cell]]
        cards = [becomes.get(card, card) for card in cards]
        table.cells[cell] = sum(1 << card for card in cards) if many else cards[0]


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
