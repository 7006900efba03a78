"""What people call the things that happen in a game, though it has no event for them."""

import re
from collections import Counter
from collections.abc import Iterator

from ruleforge.lang.analysis.outcomes import Outcomes
from ruleforge.lang.analysis.roles import event_of
from ruleforge.lang.fixes.bookkeeping import Bookkeeper
from ruleforge.lang.fixes.patterns import Pattern
from ruleforge.lang.fixes.vocabulary import one_or_many, phrase, said, verb
from ruleforge.lang.model.names import STOCK
from ruleforge.lang.rules.document import Entry
from ruleforge.machine import build as b

Wordings = Iterator[tuple[str, Pattern, str]]  # a kind of phrase, its words and its meaning


class Happenings:
    def __init__(self, outcomes: Outcomes, books: Bookkeeper) -> None:
        self.outcomes, self.books, self.roles = outcomes, books, outcomes.roles
        self.document = self.roles.document

    def facts(self) -> dict[str, str | bool]:
        books = self.books
        return {
            "TURNS_TAKEN": books.turns(),
            "WINS": books.wins(),
            "DRAWS_MADE": books.draws(),
            "CARD_TAKEN": books.card_taken(),
            "HANDS_CHANGED": not self.roles.laying and self.hands_changed,
            "TAKER": self.outcomes.trick_taker,
            "CLAIMS": books.claiming(),
            "TURN_OVER": "end of turn",
            "KNOCKED_OUT": self.knocked_out,
            **dict(self._ending_facts()),
            **self._attempt_facts(),
            **self._contest_facts(),
        }

    def _attempt_facts(self) -> dict[str, str | bool]:
        if not ((attempt := self.outcomes.attempt) and (missed := self.books.missed())):
            return {}
        action, call = attempt.action, not attempt.action["during"].texts
        drawn = not call and any(node.word == STOCK for node in self.roles.nodes(attempt.failure))
        picked = "".join(part.word for part in action["pick"].node.parts[:1])
        kept = (
            n.parts[0].word for n in action.nodes() if n.kind == "set" and n.parts[1].word == picked
        )
        arrival = f"card arrives in {self.roles.hand} & {missed} & player is current"
        return {
            "MISSED": missed,
            "MISS": f"{action.name} & {missed}",
            "HIT": f"{action.name} & not {missed}",
            "ASKED": self.books.target(),
            "WANTED": picked and next(kept, ""),
            "CALL": call and action.name,
            "CALLED_CARD": call and self.books.last_card(),
            "IS_CALL": call,
            "IS_REQUEST": not call,
            "FISHING": drawn and arrival,
            "IS_FISHING": drawn,
        }

    def _contest_facts(self) -> dict[str, str | bool]:
        if not (contest := self.outcomes.contest):
            return {}
        start, laying = f"start of {contest.phase} ¡ player is", self.roles.laying
        loops = (
            node for action in laying for node in action.nodes() if node.kind == "repeat_times"
        )
        return {
            "CONTESTS": True,
            "WON": f"{start} {contest.winner}",
            "LOST": f"{start} not {contest.winner}",
            "TIE": contest.tie and f"start of {contest.tie}",
            "TIEBREAK": contest.tie,
            "STAKE": next((str(loop.parts[0]) for loop in loops), ""),
            "TURN_OVER": f"end of {contest.phase}",
        }

    def _ending_facts(self) -> Iterator[tuple[str, str]]:
        """How a round or the game comes to its end."""
        pile, outcomes = self.roles.pile, self.outcomes
        if (rule := outcomes.going_out) and rule.node.parts[1].parts[-1].kind == "win":
            yield "GAME_OVER", outcomes.last_arrival(outcomes.actions_of(rule))
        for rule in outcomes.rules("triggers"):  # such as the last pass, after which the next leads
            taken = any(
                c.source == pile and self.roles.is_shared(c.target)
                for c in self.roles.carries(rule)
            )
            actions = outcomes.actions_of(rule) if taken else []
            if actions and not any(self.roles.carries(action["do"]) for action in actions):
                yield (
                    "ALL_PASSED",
                    f"{event_of(actions)} & {pile} is empty ¡ player is current.next",
                )
        for phase in self.document["phases"]:
            if any(statement.kind in ("win", "lose") for statement in phase["do"].node.parts):
                yield "GAME_OVER", f"start of {phase.name}"
            if "until count of players is 1" in str(phase["do"].node):
                yield "LAST_IN", f"end of {phase.name} ¡"
            if loser := self._race_loser(phase):
                yield "SLOWEST", (slowest := f"end of {phase.name} ¡ @all player is {loser}")
                yield "LAST_PLAYED", phase.name
                if any(node.kind == "put_out" for node in self.roles.nodes(phase)):
                    yield "KNOCKED_OUT", slowest

    def _race_loser(self, phase: Entry) -> str:
        raced = any(node.word == "slowest" for node in phase.nodes())
        return self.books.slowest(phase.name) if raced else ""

    def sides(self, event: str) -> dict[str, str]:
        """Who the `winner` and the `loser` are at this event, as far as it has them."""
        outcomes, tricks = self.outcomes, self.roles.lots.get("trick")
        if (contest := outcomes.contest) and event == f"start of {contest.phase}":
            return {"winner": f"({contest.winner})", "loser": f"({contest.winner}).next"}
        if tricks and event == f"card arrives in {tricks}":
            return {"winner": "player"}
        if attempt := outcomes.attempt:
            return {"winner": "player"} if event == attempt.action.name else {}
        phase = self.document["phases"][event.rpartition(" of ")[2]]
        if event.startswith("end") and (loser := self._race_loser(phase)):
            return {"loser": loser}
        ends = (
            statement for statement in phase["do"].node.parts if statement.kind in ("win", "lose")
        )
        return {"winner" if end.kind == "win" else "loser": end.parts[0].word for end in ends}

    @property
    def knocked_out(self) -> str:
        was_in = self.books.was_in()
        return was_in and f"end of turn ¡ @all player is in {was_in} & player is out"

    def sayings(self) -> Wordings:
        yield from self._attempts()
        yield from self._announced()
        yield from self._states()
        yield from self._calls()
        if contest := self.outcomes.contest:
            for phase in self.document["phases"]:
                if phase.name not in (contest.phase, contest.tie):
                    yield "bout", one_or_many(phase.name), phase.name
            yield "tiebreak", one_or_many(contest.tie or "tie"), contest.tie

    def _attempts(self) -> Wordings:
        """A miss goes by the cry that the game then makes, and by the routine it runs."""
        if not (attempt := self.outcomes.attempt):
            return
        name = attempt.action.name
        yield "attempt", verb(name), name
        yield "attempt", verb("guess" if attempt.action["during"].texts else "call"), name
        cries = (
            re.search(r"[.,] ([\w ]+)!$", str(n.parts[0]))
            for n in attempt.failure.nodes()
            if n.kind == "say"
        )
        yield from (("miss", phrase(cry[1]), name) for cry in cries if cry)
        everywhere = [node for node in self.document.nodes() if node.kind == "run"]
        for routine in self.roles.routines(attempt.failure):
            runs = [node for node in everywhere if str(node).partition("(")[0] == routine.name]
            if len(runs) == 1 and self.roles.carries(routine) and attempt.action["during"].texts:
                yield "miss", verb(routine.name), name

    def _announced(self) -> Wordings:
        """A sentence such as "{player} shoots the moon!" names what it tells of."""
        going_out = self.outcomes.going_out
        for section in ("phases", "triggers", "end", "routines"):
            for entry in self.document[section]:
                for subject, words, guard in _sentences(entry):
                    event = ""
                    if entry is going_out and subject == "player":
                        event = self.outcomes.last_arrival(self.outcomes.actions_of(entry))
                        event = event and f"{event} & {guard}"
                    elif section == "phases" and subject == "player" and guard:
                        event = f"start of {entry.name} ¡ {guard}"
                    elif section == "phases" and subject == "slowest":
                        loser = self._race_loser(entry)
                        event = loser and f"end of {entry.name} ¡ @all player is {loser}"
                    elif section == "routines" and any(n.kind == "put_out" for n in entry.nodes()):
                        event = self.knocked_out * (subject == "player")
                    yield "occasion", phrase(words), event

    @property
    def hands_changed(self) -> str:
        """In a game without turns, the ends of the phases that deal or pass cards."""
        phases = self.document["phases"] if "take_turns" not in self.roles.unit.kinds else ()
        dealing = (p for p in phases if {"deal", "choose_together"} & {n.kind for n in p.nodes()})
        return ", ".join(f"end of {phase.name}" for phase in dealing)

    def _states(self) -> Wordings:
        """Coming to hold what a definition describes, or to be whom a variable names."""
        unit, phases = self.roles.unit, list(self.document["phases"])
        for entry in self.document["define"] if (after := self.hands_changed) else ():
            of_hand = any(node.word == self.roles.hand for node in entry.nodes())
            if of_hand and unit.index.type_of(entry.name) == b.FLAG and not entry.parameters:
                yield "occasion", said(entry.name), f"{after} ¡ {entry.name}"
        times_set = Counter(_names_set(self.document))
        set_in = {name: phase.name for phase in phases for name in _names_set(phase)}
        for name, info in unit.vars.items():
            if info.variable.var.type == b.PLAYER and name in set_in and times_set[name] == 1:
                yield "title", said(name), f"end of {set_in[name]} ¡ player is {name}"

    def _calls(self) -> Wordings:
        """What a call is for, as in "reaches for a spoon", and who made it first."""
        for action in self.roles.actions:
            if action["during"].texts:
                continue
            if prize := re.search(r" an? (\w+)\.$", str(action["says"].node)):
                yield "prize", one_or_many(prize[1]), action.name
            yield "call", verb(action.name), action.name
            for node in action["do"].nodes():
                if node.kind == "if" and str(node.parts[0]).endswith(" is none"):
                    name = node.parts[0].parts[0].word
                    if f"set {name} to player" in map(str, node.walk()):
                        yield "first_call", verb(action.name), f"{action.name} & player is {name}"


def _names_set(entry: Entry) -> Iterator[str]:
    return (node.parts[0].word for node in entry.nodes() if node.kind == "set")


def _sentences(entry: Entry) -> Iterator[tuple[str, str, str]]:
    """The subject, each thing said of it, and the condition, of sentences with one blank."""
    guards = {node.parts[0]: str(node.parts[1]) for node in entry.nodes() if node.kind == "only_if"}
    for node in entry.nodes():
        told = (
            re.fullmatch(r"\{(\w+)\} ([\w ,]+)[.!]", str(node.parts[0]))
            if node.kind == "say"
            else None
        )
        for words in told[2].split(", and ") if told else ():
            yield told[1] if told else "", words, guards.get(node, "")
