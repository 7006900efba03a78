"""All that is kept of a lineup's games."""

from collections import Counter
from dataclasses import dataclass

from ruleforge.lab.instruments.clock import TICKS
from ruleforge.lab.runs.lineup import Played
from ruleforge.lab.stats.cards import CardSums
from ruleforge.lab.stats.figures import FigureSums
from ruleforge.lab.stats.totals import Totals, histogram

_TENTH = 6 * TICKS  # of a minute


@dataclass(frozen=True)
class GameSums:
    """`durations` counts the finished games by their minutes, in tenths."""

    totals: Totals
    figures: dict[str, FigureSums]
    durations: Counter[int]
    cards: CardSums | None

    @staticmethod
    def of(played: Played) -> "GameSums":
        readings, figures, kit = played.readings, played.figures, played.lineup.kit
        minutes = figures["minutes"]
        ticks = minutes.top if readings.done.all() else minutes.top[readings.done == 1]
        return GameSums(
            Totals.of(readings.rows, readings.gauged.program.players, played.games.start),
            {name: FigureSums.of(figure) for name, figure in figures.items()},
            histogram((ticks + _TENTH // 2) // _TENTH),
            CardSums.of(readings, kit.holdings) if kit.holdings else None,
        )

    def __add__(self, later: "GameSums") -> "GameSums":
        return GameSums(
            self.totals + later.totals,
            {name: sums + later.figures[name] for name, sums in self.figures.items()},
            self.durations + later.durations,
            self.cards + later.cards if self.cards and later.cards else None,
        )
