"""What a comparison measures, as ratios of columns that are worked out for each game."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ruleforge.lab.instruments.readings import ERROR, FINISHED, Rows, won
from ruleforge.lab.runs.lineup import Lineup, Played
from ruleforge.lab.simulation import counted_rules
from ruleforge.lab.stats.game_sums import GameSums
from ruleforge.lab.stats.paired import Moments, Ratio
from ruleforge.machine.batch import (
    CHOICES,
    ENDED,
    MOVES,
    REAL_CHOICES,
    SCORES,
    WINNERS,
    row_length,
)

ALL = 0  # the column of ones


class PlayMeasures:
    """How the games go. Its columns are the rows' own, zeroed unless the game finished.

    Those for the ending and the winners give way to ones and to whether the game finished, and
    some more follow. The last are two for each figure of the instruments.
    """

    DONE = WINNERS

    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        program = lineup.program
        self._stopped = row_length(program)
        self._failed, self._all_wins, self._wins = range(self._stopped + 1, self._stopped + 4)
        self._ends = self._wins + program.players
        names = lineup.play(range(0)).figures
        self.width = self._ends + 2 + 2 * len(names)
        tops = range(self._ends + 2, self.width, 2)
        self._figures = {name: Ratio(top, top + 1) for name, top in zip(names, tops, strict=True)}

    def columns(self, played: Played) -> Rows:
        rows, players = played.readings.usual, self.lineup.program.players
        done, failed = rows[:, ENDED] == FINISHED, rows[:, ENDED] == ERROR
        own, wins = rows * done[:, None], won(rows, players)
        own[:, ENDED], own[:, self.DONE] = 1, done
        ends = players * wins[:, [0, -1]]
        figures = (side for each in played.figures.values() for side in (each.top, each.bottom))
        usual = [own, ~done & ~failed, failed, wins.sum(axis=1), wins, ends]
        return np.column_stack([*usual, *figures])

    def troubles(self) -> dict[str, Ratio]:
        """The measures that need no game to finish."""
        return {"stopped": Ratio(self._stopped, ALL), "errors": Ratio(self._failed, ALL)}

    def all_measures(self) -> dict[str, Ratio]:
        return self.measures(by_seat=False) | self.measures(by_seat=True)

    def measures(self, by_seat: bool) -> dict[str, Ratio]:
        """At tables of different sizes, only the first and the last seat can be compared."""
        program = self.lineup.program
        seats = range(program.players)
        if by_seat:
            found = {f"wins.{seat}": Ratio(self._wins + seat, self.DONE) for seat in seats}
            if program.best_score:
                found |= {f"scores.{seat}": Ratio(SCORES + seat, self.DONE) for seat in seats}
        else:
            found = {
                "fair_share.first": Ratio(self._ends, self._all_wins),
                "fair_share.last": Ratio(self._ends + 1, self._all_wins),
            }
        found |= {
            "moves": Ratio(MOVES, self.DONE),
            **self.troubles(),
            "choices.real": Ratio(REAL_CHOICES, MOVES),
            "choices.mean": Ratio(CHOICES, MOVES),
        }
        for name, ratio in self._figures.items():
            if by_seat or name.count(".") < 2:  # as in `measures.NAME.SEAT`
                found[name] = ratio
        for (section, name), column in counted_rules(program).items():
            found[f"counts.{section}.{name}"] = Ratio(column, self.DONE)
        return found


class Skill:
    """What one bot gains over casual ones. Each seed is played with it in every seat in turn.

    It is played once more with only casual bots, which gives the fair share for any game: one with
    teams, shared wins, or a house that mostly wins.
    """

    width = 6
    SEATS = 1
    WINS, USUAL_WINS, WIN_GAIN, SCORE_GAIN = (Ratio(column, 1) for column in range(2, 6))

    def __init__(self, casual: Lineup, rotation: Sequence[Lineup]) -> None:
        self.casual, self.rotation = casual, rotation

    def columns(self, games: range) -> Rows:
        players = len(self.rotation)
        usual = self.casual.rows(games)
        wins, score = np.zeros((2, len(games)), np.int64)
        for seat, lineup in enumerate(self.rotation):
            rows = lineup.rows(games)
            wins += won(rows, players)[:, seat]
            score += rows[:, SCORES + seat] - usual[:, SCORES + seat]
        usual_wins = won(usual, players).sum(axis=1)
        gain = -score if self.casual.program.best_score == "lowest" else score
        ones = np.ones_like(wins)
        return np.column_stack([ones, players * ones, wins, usual_wins, wins - usual_wins, gain])

    def measures(self) -> dict[str, Ratio]:
        scored = {"skill.score": self.SCORE_GAIN} if self.casual.program.best_score else {}
        return {"skill.wins": self.WIN_GAIN} | scored


@dataclass(frozen=True)
class Paired:
    """`moments` has, for each variant but the first, the first one's columns and then its own."""

    moments: list[Moments]
    gathered: list[GameSums]

    @staticmethod
    def of(columns: Sequence[Rows], gathered: Sequence[GameSums] = ()) -> "Paired":
        moments = [Moments.of(np.hstack([columns[0], other])) for other in columns[1:]]
        return Paired(moments, list(gathered))

    def __add__(self, later: "Paired") -> "Paired":
        return Paired(
            [ours + theirs for ours, theirs in zip(self.moments, later.moments, strict=True)],
            [ours + theirs for ours, theirs in zip(self.gathered, later.gathered, strict=True)],
        )

    def sides(self, width: int) -> list[Moments]:
        """Those in which each variant's own columns come first, given how many the first has."""
        later = (Moments(moments.products[width:, width:]) for moments in self.moments)
        return [self.moments[0], *later]


def paired_play(plays: Sequence[PlayMeasures], played: Sequence[Played]) -> Paired:
    columns = [play.columns(each) for play, each in zip(plays, played, strict=True)]
    return Paired.of(columns, [GameSums.of(each) for each in played])


def paired_skill(skills: Sequence[Skill], games: range) -> Paired:
    return Paired.of([skill.columns(games) for skill in skills])
