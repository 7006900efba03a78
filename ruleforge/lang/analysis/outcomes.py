"""How things turn out in a game: a wrong call, a contest that is won, a hand that empties."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ruleforge.lang.analysis.roles import Roles
from ruleforge.lang.model.names import STOCK
from ruleforge.lang.rules.document import Entry
from ruleforge.lang.syntax.tree import Node


@dataclass(frozen=True)
class Attempt:
    """An action that can come to nothing, if `misses` holds as it starts.

    If that condition needs the parameters of a `routine`, it holds as the routine starts, and
    `target` is the parameter from whose hand cards are wanted. `failure` is what a miss runs.
    """

    action: Entry
    misses: str
    failure: Entry
    routine: Entry | None = None
    target: str = ""


@dataclass(frozen=True)
class Contest:
    """Cards shown together, and go to the `best` player in a `phase`. A `tie` is one too."""

    phase: str
    best: str
    tie: str

    @property
    def winner(self) -> str:
        return f"first of {self.best}"


class Outcomes:
    def __init__(self, roles: Roles) -> None:
        self.roles, self.document = roles, roles.document

    @cached_property
    def attempt(self) -> Attempt | None:
        return next((found for a in self.roles.actions for found in self._attempts(a)), None)

    def _attempts(self, action: Entry) -> Iterator[Attempt]:
        for entry in (action["do"], *self.roles.routines(action["do"])):
            branches = [s for s in entry.node.parts if s.kind in ("if", "else_if", "else")]
            kinds = [branch.kind for branch in branches]
            if kinds.count("if") != 1 or "else" not in kinds:
                continue
            first, last = (Entry("", b.place, b.parts[-1]) for b in (branches[0], branches[-1]))
            if (good := self._succeeds(action, first)) == self._succeeds(action, last):
                continue
            test = branches[0].parts[0]
            misses = f"not {test}" if test.word else f"not ({test})"
            zones = (c.node.parts[0] for c in self.roles.carries(first) if c.node.kind == "move")
            whose = (n.parts[0].word for z in zones for n in z.walk() if n.kind == "member")
            target = next((name for name in whose if name in entry.parameters), "")
            routine = entry if entry.parameters else None
            yield Attempt(
                action, misses if good else str(test), last if good else first, routine, target
            )

    def _succeeds(self, action: Entry, branch: Entry) -> bool:
        """A call ends the race or loads another player. A move gets cards from another hand."""
        hand = self.roles.hand
        carries = [carry for carry in self.roles.carries(branch) if carry.target == hand]
        if action["during"].texts:
            return any(carry.source == hand and carry.is_own for carry in carries)
        loads = any(not carry.is_own and carry.source == self.roles.pile for carry in carries)
        ends = any(node.kind == "end_race" for node in self.roles.nodes(branch))
        shedding = any(f"{hand} is empty" in str(rule.node) for rule in self.rules("end"))
        return ends or (loads and shedding)

    @cached_property
    def contest(self) -> Contest | None:
        """A phase that starts by naming a player, and then takes the played cards to a hand."""
        phases, roles = self.document["phases"], self.roles
        for phase in phases:
            first = next(iter(phase["do"].node.parts), phase.node)
            won = any(
                (c.source, c.target) == (roles.pile, roles.hand) for c in roles.carries(phase)
            )
            if won and first.kind == "let" and first.parts[1].kind == "first_of":
                again = f"go to {{}} if count of {first.parts[1].parts[0]} > 1"
                ties = (p.name for p in phases if again.format(p.name) in map(str, p.nodes()))
                return Contest(phase.name, str(first.parts[1].parts[0]), next(ties, ""))
        return None

    @cached_property
    def trick_taker(self) -> str:
        """The variable that says who gets the trick."""
        zone = self.roles.lots.get("trick")
        targets = (
            c.node.parts[2]
            for c in self.roles.all_carries
            if zone and c.target == zone and c.node.kind == "move"
        )
        names = (target.parts[0].word for target in targets if target.kind == "member")
        return next((name for name in names if name in self.roles.unit.vars), "")

    @cached_property
    def going_out(self) -> Entry | None:
        """The rule for a player whose move has emptied their hand."""
        empty = f"{self.roles.hand} is empty"
        for rule in self.rules("end", "triggers"):
            if str(rule.node.parts[0].parts[1]) == empty:
                kinds = {statement.kind for statement in rule.node.parts[1].parts}
                if kinds & {"win", "end_phase", "put_out"} and self.actions_of(rule):
                    return rule
        return None

    def rules(self, *sections: str) -> Iterator[Entry]:
        """The triggers of these sections that could be read."""
        for rule in (rule for section in sections for rule in self.document[section]):
            if rule.node.kind == "trigger" and all(node.kind != "broken" for node in rule.nodes()):
                yield rule

    def actions_of(self, rule: Entry) -> list[Entry]:
        """Those on which a trigger runs."""
        events = rule.node.parts[0].parts[0].parts
        names = (event.parts[0].word for event in events if event.kind == "on_action")
        return [self.document["actions"][n] for n in names if n in self.document["actions"]]

    @cached_property
    def last_moves(self) -> set[str]:
        """The actions after which no later trigger runs, if they empty the hand."""
        rule = self.going_out
        if not rule or rule.node.parts[1].parts[-1].kind not in ("win", "end_phase"):
            return set()
        return {action.name for action in self.actions_of(rule)}

    def last_arrival(self, actions: list[Entry]) -> str:
        """The last card that one of these moves lays, which arrives before any rule runs."""
        targets = (c.target for a in actions for c in self.roles.carries(a["do"]) if c.target)
        zones = list(dict.fromkeys(targets))
        if not zones or {STOCK, self.roles.hand} & {*zones}:
            return ""
        top = "card.pile" if zones[1:] or self.roles.unit.zones[zones[0]].family else zones[0]
        events = ", ".join(f"card arrives in {zone}" for zone in zones)
        return f"{events} & current is not none & {self.roles.hand} is empty & card is {top}.top"

    @cached_property
    def lot_routines(self) -> set[str]:
        """Those that take pairs or books out of a hand."""
        moves = {(s, zone) for s in (self.roles.hand, "") for zone in self.roles.lots.values()}
        routines = self.document["routines"]
        own = ((r.name, self.roles.carries(r)) for r in routines if not self.roles.routines(r))
        return {name for name, cs in own if any((c.source, c.target) in moves for c in cs)}

    @cached_property
    def tidying(self) -> list[Node]:
        """The statements of the setup that run those for every hand."""
        for entry in self.document["setup"]:
            if self.lot_routines & {routine.name for routine in self.roles.routines(entry)}:
                return [node for node in entry["do"].node.parts if node.kind != "say"]
        return []

    def lot_size(self, noun: str) -> str:
        """How many cards make a book or a trick."""
        if noun == "trick":
            return "count of players" * (noun in self.roles.lots)
        routines = (self.document["routines"][name] for name in self.lot_routines)
        tests = (node for routine in routines for node in routine.nodes() if node.kind == "is")
        sizes = {test.parts[1].word for test in tests if test.parts[0].kind == "count_of"}
        return sizes.pop() if len(sizes) == 1 and noun in self.roles.lots else ""
