"""A game that looks the same to one seat, with all that it cannot know drawn afresh."""

from collections.abc import Iterator
from itertools import count

from ruleforge.machine import rng
from ruleforge.machine.choices import random_choice
from ruleforge.machine.errors import RuleError
from ruleforge.machine.ops import NONE, Var, members
from ruleforge.machine.program import Program
from ruleforge.machine.run import Run

_SAMPLES = rng.key("samples")
_TRIES = 1000  # to find cards with which everyone who was asked has a move
_CAREFUL_TRIES = 100  # of those, the first must keep the game's invariants too


def sample(run: Run, seat: int, seed: int) -> Run:
    """Depends only on the seed and on what the seat knows."""
    for attempt in range(_TRIES):
        drawn = run.clone()
        streams = (rng.stream(seed, _SAMPLES, attempt << 32 | n) for n in count())
        drawn.table.seed, drawn.table.stacked = next(streams), ()
        _forget_secrets(drawn, seat, streams)
        _deal_afresh(drawn, seat, streams)
        if run.legal and attempt < _CAREFUL_TRIES and not _is_possible(drawn):
            continue
        if not run.legal or _choose_afresh(drawn, seat, streams):
            earlier = run.past[1] if run.past and run.past[0] == seat else []
            drawn.past, drawn.table.log = (seat, earlier + drawn.table.log), []
            return drawn
    raise ValueError("No deal was found in which everyone who is waiting has a move.")


def _is_possible(run: Run) -> bool:
    try:
        return run.broken_invariant() is None
    except RuleError:
        return False


def guesses(program: Program, var: Var) -> list[int]:
    """What a hidden variable might hold. A number can only be guessed from the secret moves."""
    kind = var.type
    if kind.kind == "number" and not kind.many:
        secret = (move for move in program.moves if move.secret and move.argument == kind)
        values = sorted({value for move in secret for value in members(move.values)})
    else:
        sizes = {"flag": 2, "player": program.players, "team": program.teams}
        size = len(program.words[kind.words]) if kind.words else sizes.get(kind.kind, 0)
        values = [] if kind.many else list(range(size))
    return values or [var.initial]


def _forget_secrets(run: Run, seat: int, streams: Iterator[int]) -> None:
    program, cells, base = run.code.program, run.table.cells, run.code.layout.cells
    for variable in program.variables:
        for cell, seers in enumerate(variable.seers):
            if not seers >> seat & 1 and variable.var.type.kind != "card":
                values = guesses(program, variable.var)
                cells[base[variable.var] + cell] = values[rng.below(next(streams), len(values))]
    for var in run.decision.ask.sealed if run.legal else ():
        for other in range(var.size):
            if other != seat:
                cells[base[var] + other] = var.initial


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
