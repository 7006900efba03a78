"""Playing a game with bots to find what no reading of its rules can.

Every budget is counted in moves, never in time, so that a playtest always finds the same.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, cycle

from ruleforge.game import Edition
from ruleforge.lab.survey import Survey
from ruleforge.lab.trials import Trial
from ruleforge.machine.ops import Rule
from ruleforge.spec.problems import Place, Problem

GAMES = 40  # at each table, unless the moves run out first
MOVES = 5_000  # at each table; a game that has started is still played out
MOVES_PER_SEAT = 2_500  # after which one game counts as unfinished
RANDOM_MOVES = 600  # random bots look for faults, and are not expected to finish
UNFINISHED = 5  # games that it takes to say that most do not finish
SEARCH_MOVES = 60_000  # more, if some rule has still not fired
_PROOF = 8  # how many times longer a game without choices runs, since it may come round

_NEVER = {
    "actions": ("Nobody ever made the move `{}`", "Check its `during` and its conditions"),
    "phases": ("The phase `{}` was never reached", "Check how the phase before it ends"),
}


class Playtest:
    """`command` names the game, with its house rules and options, as a command line does."""

    def __init__(self, edition: Edition, command: Sequence[str]) -> None:
        self.edition, self.command = edition, command
        self.found: dict[object, Problem] = {}
        self.fired: set[Rule] = set()
        self.games = 0

    def deal(self, players: int) -> None:
        """Plays only as far as the first decision."""
        self._note(Trial(self.edition.code(players), "casual", 1))

    def play(self, players: int, can_end: bool) -> None:
        """Unless `can_end`, it is already known that no game will finish."""
        code, spent = self.edition.code(players), 0
        endings: Counter[str] = Counter()
        stalled: list[Trial] = []
        for seed in count(1):
            doubt = 0 < len(stalled) < UNFINISHED and endings["finished"] < UNFINISHED
            if (seed > GAMES or spent >= MOVES) and seed > 2 and not doubt:
                break
            trial = Trial(code, "casual" if seed % 2 or doubt else "random", seed)
            patient = can_end and trial.bot == "casual" and not self._never_ends
            limit = MOVES_PER_SEAT * max(players, 2) if patient else RANDOM_MOVES
            trial.play(limit)
            if patient and trial.run and trial.run.forced * players * 2 > trial.moves:
                trial.play(limit * _PROOF)
            self._note(trial)
            self.games += 1
            spent += trial.spent + RANDOM_MOVES * bool(trial.fault)
            if not patient or trial.fault:
                stalled *= patient and not doubt
            elif trial.ended == "unfinished":
                stalled.append(trial)
            else:
                endings[trial.ended] += 1
        if len(stalled) >= UNFINISHED > endings["finished"] and not self._never_ends:
            self._stalls(stalled, len(stalled) + endings.total())

    @property
    def _never_ends(self) -> bool:
        return "ending" in self.found

    def _note(self, trial: Trial) -> None:
        self.fired |= trial.fired
        if fault := trial.fault:
            # Each rule of a circle can be the one at which the circle is noticed.
            rules = frozenset(fault.message.split()) if fault.code == "trigger-loop" else None
            if (key := (fault.code, rules or fault.place)) not in self.found:
                self.found[key] = trial.failure(self.command)
        elif trial.ended == "endless" and not self._never_ends:
            message = "This game can go on for ever: it came back to the same position, with no "
            message += "choice or shuffle in between."
            hint = "Shuffle cards as they are picked up, or add a rule that ends a long game."
            problem = Problem(_stuck_at(trial), "endless", message, hint)
            self.found["ending"] = trial.with_story(problem, self.command)

    def _stalls(self, stalled: Sequence[Trial], games: int) -> None:
        moves = min(trial.moves for trial in stalled)
        message = f"Most games do not finish: {len(stalled)} of {games} were still going after "
        message += f"{moves:,} moves."
        hint = "Check that the end can be reached from every deal. If the bots just play "
        hint += "aimlessly, give them `habits`."
        problem = Problem(_stuck_at(stalled[0]), "unfinished", message, hint, "warning")
        self.found["ending"] = stalled[0].with_story(problem, self.command)

    def seek(self, survey: Survey) -> None:
        """Plays on, with other options too, and warns at its place of each rule that stays idle."""
        spent, games = 0, self.games
        wanted, tables = survey.rules, cycle(_tables(survey))
        while wanted.keys() - self.fired and spent < SEARCH_MOVES:
            edition, players = next(tables)
            for bot in ("casual", "random"):
                games += 1
                trial = Trial(edition.code(players), bot, GAMES + games)
                trial.play(MOVES if bot == "casual" else RANDOM_MOVES)
                spent += max(trial.spent, SEARCH_MOVES // 2_000)
                self.fired |= trial.fired
                if edition is self.edition and trial.fault:
                    self._note(trial)
                    return
        for rule, place in wanted.items():
            if rule not in self.fired:
                usual = "The rule `{}` never fired", "Check its event and its condition"
                fault, fix = _NEVER.get(rule.section, usual)
                message = f"{fault.format(rule.name)} in {games:,} games."
                hint = f"{fix}. If it is just rare, add an example that reaches it."
                self.found[rule] = Problem(place, "never-fires", message, hint, "warning")


def _tables(survey: Survey) -> Iterator[tuple[Edition, int]]:
    edition, sizes = survey.edition, survey.sizes
    yield from ((edition, players) for players in sizes)
    for other, players in zip(survey.variants, cycle(sizes)):
        yield other, other.sizes.usual
        yield edition, players


def _stuck_at(trial: Trial) -> Place:
    """The statement that is asking for a move."""
    assert trial.run is not None
    return trial.run.decision.ask.stuck.place
