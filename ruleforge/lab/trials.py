"""One game of a playtest: playing it, and telling what went wrong in it."""

import shlex
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ruleforge.bots.roster import policy
from ruleforge.machine.code import Code
from ruleforge.machine.errors import RuleError
from ruleforge.machine.events import Narrator
from ruleforge.machine.ops import Fault, Rule
from ruleforge.machine.run import Run
from ruleforge.spec.problems import Problem

STEPS_PER_MOVE = 20  # so many steps between decisions take about as long as a move
_TOLD_MOVES = 4
_SENTENCES_PER_MOVE = 4
_LOG_PER_MOVE = 200

_FIXES = {
    "no-move": "Add an action for this case, loosen a `must`, or give the phase `no_move: pass`.",
    "no-decision": "Look for a loop that never stops, or a table at which nobody has a move.",
    "deck-too-small": "Deal fewer cards, seat fewer players, or add a deck.",
    "trigger-loop": "Give one of these rules an `if` that stops it.",
    "none": "Test for that first, with `is not none` or `is not empty`.",
    "broken-invariant": "Mend the rule that ran last, or the invariant if it asks too much.",
}


class Trial:
    """A seeded game between bots of one kind. Of several waiting seats, the lowest moves first.

    `spent` counts its moves, and the work between them as so many moves more.
    """

    def __init__(self, code: Code, bot: str, seed: int) -> None:
        self.code, self.bot, self.seed = code, bot, seed
        self.run: Run | None = None
        self.fault: Fault | None = None
        self.spent = 1
        self._marks = deque([0], maxlen=_TOLD_MOVES)  # where the latest moves start in the log
        try:
            self.run = Run(code, seed)
            self._after_move(self.run)
        except RuleError as error:
            self.fault = error.fault

    def play(self, limit: int) -> None:
        """Plays on until the game stops or `limit` is spent."""
        run, choose = self.run, policy(self.bot)
        try:
            while run and run.legal and not self.fault and self.spent < limit:
                seat = next(iter(run.legal))
                choice = choose(run, seat)
                if len(run.table.log) > self._marks[-1]:
                    self._marks.append(len(run.table.log))
                run.make(seat, *choice)
                self._after_move(run)
        except RuleError as error:
            self.fault = error.fault

    def _after_move(self, run: Run) -> None:
        steps = self.code.program.steps
        self.spent += 1 + (steps - run.table.steps) // STEPS_PER_MOVE
        run.table.steps = steps
        if run.legal and (rule := run.broken_invariant()):
            self.fault = Fault(rule, rule.place, "broken-invariant", "")

    @property
    def ended(self) -> str:
        if self.fault or self.run is None:
            return "error"
        return self.run.result.ended if self.run.result else "unfinished"

    @property
    def moves(self) -> int:
        return self.run.moves_made if self.run else 0

    @property
    def fired(self) -> set[Rule]:
        uses = self.run.table.tally if self.run else ()
        return {rule for rule, used in zip(self.code.program.tallies, uses, strict=False) if used}

    def failure(self, command: Sequence[str]) -> Problem:
        """The fault that stopped this game."""
        assert self.fault is not None
        fault, rule = self.fault, self.fault.rule
        if fault.code == "broken-invariant":
            message = f"The invariant `{rule.name}` does not hold."
        elif fault.code == "no-move" and self.run:
            seat = self.run.table.scratch[self.code.seat]
            reasons = " ".join(dict.fromkeys(_obstacles(self.run, seat)))
            message = f"Player {seat + 1} has no move in `{rule.name}`. {reasons}"
        else:
            message = f"`{rule.name}` fails during play. {fault.message}"
        problem = Problem(fault.place, fault.code, message, _FIXES.get(fault.code, ""))
        return self.with_story(problem, command)

    def with_story(self, problem: Problem, command: Sequence[str]) -> Problem:
        """`command` names the game, with its house rules and options, as a command line does."""
        players = self.code.program.players
        when = f"at move {self.moves:,}" if self.moves else "before the first move"
        story = [f"  {sentence}" for sentence in self._story()]
        words = ["ruleforge", "play", *command, "--humans", "0", "--plain"]
        words += ["--seed", str(self.seed), "--players", str(players), "--bots", self.bot]
        if problem.code in ("broken-invariant", "unfinished"):
            words += ["--max-moves", str(max(self.moves, 1))]
        lines = [
            *filter(None, [problem.hint]),
            f"With {players} player{'s' * (players > 1)}, {when}{':' if story else '.'}",
            *story,
            f"To see it: {shlex.join(words)}",
        ]
        return replace(problem, hint="\n".join(lines))

    def _story(self) -> Iterator[str]:
        log = self.run.table.log if self.run else []
        narrator, marks = Narrator(self.code.program, None), [*self._marks, len(log)]
        for start, end in zip(marks, marks[1:], strict=False):
            if start or len(self._marks) == 1:  # the deal is told only if nothing followed it
                events = narrator.events(log[start : min(end, start + _LOG_PER_MOVE)])
                yield from map(str, events[:_SENTENCES_PER_MOVE])
                yield from ["..."] * (len(events) > _SENTENCES_PER_MOVE)


def _obstacles(run: Run, seat: int) -> Iterator[str]:
    """For each move on offer, what leaves the seat without it."""
    run.choices(run.decision, seat)
    for offer in run.decision.ask.offers:
        name = run.code.program.moves[offer.move].name
        limit = next((limit for limit in offer.limits if not run.evaluate(limit.keeps)), None)
        if limit and limit.rule.section == "must":
            yield f"`{name}` is ruled out by `{limit.rule.name}`."
        elif name != "done":
            yield f"There is nothing to pick for `{name}`."
