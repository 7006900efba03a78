"""Which cards each player is dealt and comes to hold, and which are picked in moves."""

from ruleforge.lang.passes.instrumenting import Instrument
from ruleforge.machine import build as b
from ruleforge.machine import ops
from ruleforge.machine.flow import Listing
from ruleforge.machine.ops import Const, Load, Stmt, Var
from ruleforge.machine.program import Card, Offer, Program
from ruleforge.spec.nearest import suggest


def kinds_of(program: Program, attribute: str | None) -> dict[str, list[int]]:
    """The cards that share each value of an attribute, or without one, that are identical.

    Raises ValueError if no card has the attribute.
    """
    known = list(dict.fromkeys(name for card in program.cards for name, _ in card.attributes))
    if attribute is not None and attribute not in known:
        raise ValueError(f"The cards have no {attribute!r}. {suggest(attribute, known)}")
    kinds: dict[str, list[int]] = {}
    for number, card in enumerate(program.cards):
        name = card.text if attribute is None else dict(card.attributes).get(attribute, "none")
        kinds.setdefault(name, []).append(number)
    return kinds


def _shared(cards: list[Card]) -> list[tuple[str, str]]:
    return [pair for pair in cards[0].attributes if all(pair in card.attributes for card in cards)]


class Holdings(Instrument):
    """A player holds the cards in any zone of their own, and was dealt those at the first decision.

    `held` has a last cell, for the zones that are nobody's. `picked` goes by the name of a move.
    """

    def __init__(self, program: Program, attribute: str | None) -> None:
        self.attribute, self.kinds = attribute, kinds_of(program, attribute)
        self.attributes = {
            name: dict(_shared([program.cards[card] for card in cards]))
            for name, cards in self.kinds.items()
        }
        self.held = Var("held", b.CARDS, program.players + 1)
        self.dealt = Var("dealt", b.CARDS, program.players)
        picking = {n: move.name for n, move in enumerate(program.moves) if move.argument == b.CARD}
        self.picked = {name: Var(name, b.CARDS) for name in picking.values()}
        self.listed = (self.held, self.dealt, *self.picked.values())
        self._picks = {number: self.picked[name] for number, name in picking.items()}
        self._argument, self._nobody = program.argument, program.players
        self._owners = [z.owner if z.per == "player" else self._nobody for z in program.zones]

    def before(self, stmt: Stmt) -> Listing:
        if not isinstance(stmt, ops.Put | ops.PutAll):
            return []
        owner = b.lookup([*self._owners, self._nobody], stmt.zone)
        cards = b.only(stmt.card) if isinstance(stmt, ops.Put) else stmt.cards
        return [] if owner == Const(self._nobody) else [b.increase(self.held, cards, owner)]

    def at_first_decision(self) -> Listing:
        owned = [(zone, seat) for zone, seat in enumerate(self._owners) if seat != self._nobody]
        return [b.increase(self.dealt, ops.Cards(Const(zone)), Const(seat)) for zone, seat in owned]

    def at_move(self, offer: Offer) -> Listing:
        if offer.move not in self._picks:
            return []
        return [b.increase(self._picks[offer.move], b.only(Load(self._argument)))]
