"""What a house rule can keep count of for itself, where its game does not."""

import re
from collections.abc import Iterator

from ruleforge.lang.analysis.outcomes import Outcomes
from ruleforge.lang.analysis.roles import event_of
from ruleforge.lang.fixes.additions import Addition


class Bookkeeper:
    """Each method gives a name for rule text to use, or nothing if the game cannot have it."""

    def __init__(self, outcomes: Outcomes) -> None:
        self.outcomes, self.roles = outcomes, outcomes.roles
        self.document = self.roles.document
        self._needs: dict[str, list[Addition]] = {}

    def needs(self, text: str) -> tuple[Addition, ...]:
        """The entries that this rule text relies on, and the game still lacks."""
        found: list[Addition] = []
        pending = re.findall(r"\w+", text)
        while pending:
            for addition in self._needs.get(pending.pop(0), ()):
                if addition not in found:
                    found.append(addition)
                    pending += re.findall(r"\w+", addition.text) * (addition.section != "vars")
        return tuple(found)

    @property
    def names(self) -> set[str]:
        return set(self._needs)

    def _variable(self, name: str, kind: str, about: str, *others: Addition) -> str:
        """One that an earlier fix has declared is known by its `about`."""
        if name in self.roles.unit.index.named:
            if self.document["vars"][name]["about"].text != about:
                return ""
            self._needs[name] = []
        else:
            self._needs[name] = [Addition("vars", f"{name}: {{{kind}, about: {about}}}"), *others]
        return name

    def points(self) -> str:
        """They count towards a score that has a name. In a game without one they are a tally."""
        if self.roles.points:
            return self.roles.points
        score, kind = self.document["score"].node, "per: player, start: 0"
        if not score.parts:
            return self._variable("points", kind, "A tally that does not decide who wins.")
        if (name := score.parts[0].word) not in self.document["define"]:
            return ""
        counted = Addition("define", f"{name}: usual + points")
        return self._variable("points", kind, "Added to the score.", counted)

    def missed(self) -> str:
        """Whether the attempt that was just made came to nothing."""
        if not (attempt := self.outcomes.attempt):
            return ""
        action, routine = attempt.action.name, attempt.routine
        noting = f"set {action}_missed to {attempt.misses}; "
        if self.target():
            noting += f"set asked_player to {attempt.target}; "
        hook = Addition("actions", f"{action}:\n  do: {noting}usual")
        if routine:
            hook = Addition("routines", f"{routine.key}: {noting}usual")
        if self._needs.get("asked_player"):
            self._needs["asked_player"].append(hook)
        about = f"Whether the last {action} failed."
        return self._variable(f"{action}_missed", "type: flag", about, hook)

    def target(self) -> str:
        """Of whom that attempt was made. It is noted along with `missed`."""
        attempt = self.outcomes.attempt
        if "asked_player" in self._needs or not (attempt and attempt.target):
            return "asked_player" * ("asked_player" in self._needs)
        return self._variable("asked_player", "type: player", "Who was asked last.")

    def last_card(self) -> str:
        """The card for which players race, as a right call takes it off the pile."""
        laying = self.roles.laying
        if not laying or any(map(self.roles.picked, laying)):
            return ""
        noting = f"note_last_card: card arrives in {self.roles.pile} -> set last_card to card"
        about = "The last card to be turned up."
        return self._variable("last_card", "type: card", about, Addition("triggers", noting))

    def card_taken(self) -> str:
        """The card that the game's one way of drawing has brought."""
        drawing = self.roles.drawing
        carries = self.roles.carries(drawing[0]["do"]) if len(drawing) == 1 else []
        if len(carries) != 1 or carries[0].node.kind != "move":
            return ""
        noting = f"set card_taken to {carries[0].node.parts[0]}; usual"
        hook = Addition("actions", f"{drawing[0].name}:\n  do: {noting}")
        return self._variable("card_taken", "type: card", "The last one drawn.", hook)

    def slowest(self, phase: str) -> str:
        """Who lost the race in this phase, which its `end of` triggers cannot ask."""
        hook = Addition("phases", f"{phase}: usual; set too_slow to slowest")
        return self._variable("too_slow", "type: player", "Who lost the last race.", hook)

    def was_in(self) -> str:
        if not {"put_out", "take_turns"} <= self.roles.unit.kinds:
            return ""
        noting = Addition("triggers", "note_who_is_in: start of turn -> set was_in to players")
        return self._variable("was_in", "type: players", "Those in as the turn began.", noting)

    def turns(self) -> str:
        contest = self.outcomes.contest
        event = f"start of {contest.phase}" if contest else "start of turn"
        counting = Addition("triggers", f"count_turns: {event} -> add 1 to turns_taken")
        return self._variable("turns_taken", "start: 0", "By all players together.", counting)

    def wins(self) -> str:
        """How many contests or races each player has won."""
        contest, attempt = self.outcomes.contest, self.outcomes.attempt
        if contest:
            rule = f"start of {contest.phase} -> add 1 to ({contest.winner}).times_won"
        elif attempt and (missed := self.missed()):
            rule = f"{attempt.action.name} if not {missed} -> add 1 to times_won"
        else:
            return ""
        counting = Addition("triggers", f"count_wins: {rule}")
        return self._variable("times_won", "per: player, start: 0", "In this game.", counting)

    def draws(self) -> str:
        """How often the player has drawn on this turn."""
        if not self.roles.drawing:
            return ""
        counting = f"count_draws: {event_of(self.roles.drawing)} -> add 1 to times_drawn"
        rules = (counting, "forget_draws: start of turn -> set times_drawn to 0")
        noting = (Addition("triggers", rule) for rule in rules)
        return self._variable("times_drawn", "start: 0", "On this turn.", *noting)

    def claiming(self) -> str:
        """The statement by which `@who` gets the trick or the contest, whatever the cards say."""
        about, contest = "Who wins whatever the cards say.", self.outcomes.contest
        if taker := self.outcomes.trick_taker:
            rules = (
                f"award: end of turn if sure_winner is not none -> set {taker} to sure_winner",
                f"new_trick: card arrives in {self.roles.lots['trick']} -> set sure_winner to none",
            )
            noting = (Addition("triggers", rule) for rule in rules)
            name = self._variable("sure_winner", "type: player", about, *noting)
            return name and f"set {name} to @who"
        if not (contest and contest.best in self.document["define"]):
            return ""
        best = f"{contest.best}: if count of sure_winners is 1 then sure_winners else usual"
        fresh = f"new_contest: end of {contest.phase} -> set sure_winners to nobody"
        needs = Addition("define", best), Addition("triggers", fresh)
        name = self._variable("sure_winners", "type: players", about, *needs)
        return name and f"add @who to {name}"

    def dump(self) -> str:
        """Somewhere to throw cards away, in a game that is won by being rid of them."""
        name = "thrown_away"
        if name not in self.roles.unit.index.named:
            self._needs[name] = [Addition("zones", f"{name}: {{seen_by: everyone}}")]
        known = name in self._needs or self.roles.is_shared(name)
        return name * bool(known and self.outcomes.going_out)

    def passed(self) -> str:
        """Where each player's choice waits, so that nobody hands on what they have just got."""
        name, zones = "cards_to_pass", self.document["zones"]
        if name not in self.roles.unit.index.named:
            self._needs[name] = [Addition("zones", f"{name}: {{per: player, seen_by: owner}}")]
        return name * (name in self._needs or zones[name]["per"].text == "player")

    def tidying(self) -> str:
        """A routine that lays down pairs or books in every hand, as is done after the deal."""
        name, statements = "tidy_hands", self.outcomes.tidying
        if statements and name not in self.document["routines"]:
            body = "\n".join([*map(str, statements), *self._endings()]).replace("\n", "\n  ")
            self._needs[name] = [Addition("routines", f"{name}: |\n  {body}")]
        return name * bool(statements)

    def _endings(self) -> Iterator[str]:
        """The end rules of moves, which have run already when a trigger lays down the last lot."""
        for rule in self.outcomes.rules("end"):
            if self.outcomes.actions_of(rule):
                cause, effects = rule.node.parts
                if cause.parts[1] and len(effects.parts) == 1:
                    yield f"{effects} if {cause.parts[1]}"
