"""What a game's zones and actions are for, as told by where its rules move cards."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from ruleforge.lang.lower.unit import Unit
from ruleforge.lang.model.names import STOCK
from ruleforge.lang.rules.document import Entry
from ruleforge.lang.syntax.legacy import pick_name
from ruleforge.lang.syntax.tree import Node

LOTS = {"pair", "book", "set", "trick", "meld", "run"}
_MOVING = ("move", "move_from", "draws", "deal", "swap", "pass_each")


@dataclass(frozen=True)
class Carry:
    """One statement that moves cards. A zone that its text does not name is empty."""

    node: Node
    source: str
    target: str

    @property
    def is_own(self) -> bool:
        """Whether it names no other player as the one who gets the cards."""
        whose = self.node.parts[{"move": 2, "move_from": 3}.get(self.node.kind, 0)]
        return whose.word == ("player" if self.node.kind == "draws" else self.target)


class Roles:
    def __init__(self, unit: Unit) -> None:
        self.unit, self.document = unit, unit.document
        self.actions = list(self.document["actions"])

    def routines(self, entry: Entry) -> list[Entry]:
        """Those that an entry runs, directly or not."""
        routines, pending = self.document["routines"], [entry]
        found: dict[str, Entry] = {}
        while pending:
            for node in pending.pop().nodes():
                name = (node.parts[0].parts or node.parts)[0].word if node.kind == "run" else ""
                if name in routines and name not in found:
                    found[name] = routines[name]
                    pending.append(routines[name])
        return list(found.values())

    def nodes(self, entry: Entry) -> Iterator[Node]:
        """The phrases of an entry and of the routines that it runs."""
        return (node for each in (entry, *self.routines(entry)) for node in each.nodes())

    def carries(self, entry: Entry) -> list[Carry]:
        return [self._carry(node) for node in self.nodes(entry) if node.kind in _MOVING]

    def _carry(self, node: Node) -> Carry:
        zones = [self._zone(part) for part in node.parts]
        if node.kind == "draws":
            return Carry(node, zones[2] or STOCK, "hand")
        source, target = {"move": (0, 2), "move_from": (1, 3), "deal": (1, 2)}.get(
            node.kind, (0, 0)
        )
        return Carry(node, zones[source], zones[target])

    def _zone(self, node: Node) -> str:
        return next((part.word for part in node.walk() if part.word in self.unit.zones), "")

    def is_shared(self, zone: str) -> bool:
        return zone in self.unit.zones and self.unit.zones[zone].per == "game"

    @cached_property
    def all_carries(self) -> list[Carry]:
        return [self._carry(node) for node in self.document.nodes() if node.kind in _MOVING]

    @cached_property
    def hand(self) -> str:
        """The one zone to which cards are dealt."""
        dealt = {carry.target for carry in self.all_carries if carry.node.kind == "deal"}
        return "hand" if "hand" in dealt else dealt.pop() if len(dealt) == 1 else ""

    @cached_property
    def has_stock(self) -> bool:
        """Whether cards are left to draw once the deal is over."""
        deals = [carry.node for carry in self.all_carries if carry.node.kind == "deal"]
        return not any(deal.parts[0].kind == "all" for deal in deals)

    def picked(self, action: Entry) -> Node | None:
        """The action's pick, if that is of cards from the hand."""
        pick = action["pick"].node
        return pick if pick.parts and pick.parts[-1].word == self.hand else None

    def destination(self, action: Entry) -> str:
        """The one zone to which an action takes cards, if there is one."""
        targets = {carry.target for carry in self.carries(action["do"]) if carry.is_own}
        return targets.pop() if len(targets) == 1 else ""

    @cached_property
    def laying(self) -> list[Entry]:
        """The actions that put cards from the hand on the table. `play` is the pattern, if any."""
        found = [
            action
            for action in self.actions
            if action["during"].texts and self.destination(action) not in ("", STOCK, self.hand)
            if self.picked(action) or self._takes_from(action) == {self.hand}
        ]
        if "play" in self.document["actions"]:
            pile = self.destination(self.document["actions"]["play"])
            return [action for action in found if self.destination(action) == pile]
        others = [a for a in self.actions if self.picked(a) and a not in found]
        return [] if others or len({*map(self.destination, found)}) > 1 else found

    def _takes_from(self, action: Entry) -> set[str]:
        return {carry.source for carry in self.carries(action["do"])}

    @cached_property
    def drawing(self) -> list[Entry]:
        """The actions on a turn that do nothing with cards but bring them to the hand."""
        return [
            action
            for action in self.actions
            if action["during"].texts and (carries := self.carries(action["do"]))
            if all(carry.is_own and carry.target == self.hand for carry in carries)
        ]

    @cached_property
    def pile(self) -> str:
        """Where cards are played."""
        if self.laying:
            return self.destination(self.laying[0])
        return "discard" * self.is_shared("discard")

    def is_disturbed(self, action: Entry) -> bool:
        """Whether a trigger may move cards after this action, before a later trigger runs."""
        return any(
            node.kind in (*_MOVING, "race")
            for rule, event, trigger in (
                (it.rule, it.event, it.effect) for it in self.unit.model.listeners if it.effect
            )
            if event.kind == "on_action" and event.subject.word == action.name
            if not any(part.kind == "draws" for part in trigger.walk())
            for node in self.nodes(self.document[rule.section][rule.name])
        )

    def arrival(self, zone: str) -> str:
        """The event of a card's coming to a zone in play, and not in the deal; or nothing."""
        early = any(carry.target == zone for carry in self.carries(self.document["setup"]))
        dealt = (c for c in self.carries(self.document["phases"]) if c.node.kind == "deal")
        if any(carry.target == zone for carry in dealt):
            return ""
        return f"card arrives in {zone}" + " & current is not none" * early

    def of_a_card(self, action: Entry) -> str:
        """The event of this action with a card that is `@kind`; or nothing."""
        pick, zone = action["pick"].node, self.destination(action)
        name = pick_name(pick).word if pick.parts else ""
        if self.picked(action) or name in self.unit.deck.attributes:
            return f"{action.name} @kind"
        if action not in (*self.laying, *self.drawing):
            return ""
        if not self.is_disturbed(action):
            return f"{action.name} & {zone}.top is @kind"
        own = self.carries(action["do"])
        others = (c for c in self.all_carries if c.node.kind != "deal" and c not in own)
        alone = not any(carry.target == zone for carry in others)
        return f"{event} & card is @kind" if alone and (event := self.arrival(zone)) else ""

    def card_of(self, action: Entry) -> str:
        """How a trigger of this action refers to its card; or nothing."""
        if pick := self.picked(action):
            return pick_name(pick).word * (pick.kind == "pick_one")
        plain = action in (*self.laying, *self.drawing) and not self.is_disturbed(action)
        return f"{self.destination(action)}.top" * plain

    def of_cards(self, actions: list[Entry]) -> str:
        """The same for any one of several actions."""
        events = [self.of_a_card(action) for action in actions]
        joinable = all(events) and (len(events) == 1 or not any("&" in e for e in events))
        return ", ".join(events) * joinable

    def whole_lot(self, zone: str) -> str:
        """The arrival of several cards together, as one event."""
        event = zone and self.arrival(zone)
        return event and f"{event} & card is {zone}.top"

    def turns_are_given(self) -> bool:
        """Whether a rule says who is next after every move, whatever the direction of play."""
        rules = (entry.node for entry in self.document["triggers"] if entry.node.kind == "trigger")
        always = (rule.parts[1] for rule in rules if not rule.parts[0].parts[1])
        return any(statement.kind == "give_turn" for block in always for statement in block.parts)

    @cached_property
    def lots(self) -> dict[str, str]:
        """The zone to which pairs, books or tricks go, by the names of zones and routines."""
        found: dict[str, str] = {}
        for routine in self.document["routines"]:
            whole = {c.target for c in self.carries(routine) if c.node.kind == "move"}
            if len(whole) == 1 and (zone := whole.pop()) and zone != self.hand:
                if self.unit.zones[zone].family:
                    continue
                nouns = {word.removesuffix("s") for word in (*routine.name.split("_"), zone)}
                found |= dict.fromkeys(sorted(nouns & LOTS), zone)
        if "book" in found:
            found.setdefault("set", found["book"])
        return found

    @cached_property
    def points(self) -> str:
        """The variable that holds each player's score."""
        scored = [part.word for part in self.document["score"].node.parts]
        named = (name for name in (*scored, "points", "score") if name in self.unit.vars)
        named = (name for name in named if not self.unit.is_on_cards(name))
        return next((name for name in named if self.unit.vars[name].variable.per != "game"), "")


def event_of(actions: Iterable[Entry]) -> str:
    """The event of any one of these actions."""
    return ", ".join(action.name for action in actions)
