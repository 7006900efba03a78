"""What one seat may know of a game, as plain data."""

from copy import deepcopy
from dataclasses import asdict, dataclass, field
from typing import Any

from ruleforge.machine.moves import UNSEEN, Move, is_none, spellings
from ruleforge.machine.ops import Type, Var, members
from ruleforge.machine.run import Result, Run


@dataclass(frozen=True)
class ZoneView:
    """`cards` go from the top, with "?" for each that is out of sight.

    `known` are those among the "?" that the seat is sure are there, in the order of the deck.
    """

    count: int
    cards: list[str]
    known: list[str]


@dataclass(frozen=True)
class View:
    """A snapshot. It holds nothing that leads back to the game.

    `decision` is "turn", "together" or "race", and None once the game is over. `picked` are the
    cards that this seat has chosen so far in a pick of several.
    """

    seat: int | None
    players: int
    phase: str | None
    decision: str | None
    waiting: list[int]
    current: int | None
    dealer: int | None
    direction: str
    out: list[int]
    zones: dict[str, ZoneView]
    vars: dict[str, Any]
    picked: list[str] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    result: Result | None = None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"moves": [str(move) for move in self.moves]}


def view(run: Run, seat: int | None) -> View:
    """The view of a seat, or with None, of the referee who sees everything."""
    program = run.code.program
    eyes = -1 if seat is None else 1 << seat
    ask = run.decision.ask if run.legal else None
    playing = run.read(program.playing)[0]
    picked = run.read(ask.picked)[seat] if ask and ask.picked and seat is not None else 0
    return View(
        seat=seat,
        players=program.players,
        phase=ask.phase if ask else None,
        decision=ask.kind if ask else None,
        waiting=list(run.legal),
        current=_value(run, eyes, program.current.type, run.read(program.current)[0]),
        dealer=_value(run, eyes, program.dealer.type, run.read(program.dealer)[0]),
        direction="left" if run.read(program.direction)[0] > 0 else "right",
        out=[other for other in range(program.players) if not playing >> other & 1],
        zones={zone.label: _zone(run, eyes, n) for n, zone in enumerate(program.zones)},
        vars={
            label: _value(run, eyes, variable.var.type, value)
            for variable in program.variables
            if not variable.on_cards
            for label, seers, value in zip(
                variable.labels, variable.seers, run.read(variable.var), strict=True
            )
            if seat is None or seers & eyes
        }
        | {
            variable.var.name: _on_cards(run, eyes, variable.var)
            for variable in program.variables
            if variable.on_cards and (seat is None or any(variable.seers))
        },
        picked=[program.cards[card].text for card in members(picked)],
        moves=[] if seat is None else run.moves(seat),
        result=deepcopy(run.result),
    )


def _zone(run: Run, eyes: int, zone: int) -> ZoneView:
    table, deck = run.table, run.code.program.cards
    cards, known = [], []
    for card in reversed(table.piles[zone]):
        seen = eyes < 0 or table.seers(card) & eyes
        cards.append(deck[card].text if seen else UNSEEN)
        if not seen and table.knows[card] & eyes:
            known.append(deck[card].face)
    return ZoneView(len(cards), cards, [deck[card].text for card in sorted(known)])


def _on_cards(run: Run, eyes: int, var: Var) -> dict[str, list[Any]]:
    """For each zone with a card in sight, the values in the order of its `cards`."""
    table, values, found = run.table, run.read(var), {}
    for zone, pile in zip(run.code.program.zones, table.piles, strict=True):
        if seen := {card for card in pile if eyes < 0 or table.seers(card) & eyes}:
            found[zone.label] = [
                _value(run, eyes, var.type, values[card]) if card in seen else UNSEEN
                for card in reversed(pile)
            ]
    return found


def _value(run: Run, eyes: int, kind: Type, value: int) -> Any:
    if kind.many:
        items = [_value(run, eyes, Type(kind.kind, words=kind.words), n) for n in members(value)]
        return sorted(items, key=lambda item: item == UNSEEN)
    if is_none(kind, value):
        return None
    if kind.kind == "flag":
        return bool(value)
    if kind.kind in ("number", "player", "team"):
        return int(value)
    if kind.kind == "card" and eyes >= 0 and not run.table.knows[value] & eyes:
        return UNSEEN
    return spellings(run.code.program, kind, value)[0]
