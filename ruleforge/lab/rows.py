"""A row for each game: as columns of numbers, and as the text of a CSV file."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ruleforge.lab.instruments.readings import Observed, won
from ruleforge.lab.runs.lineup import Lineup, Played
from ruleforge.machine import rng
from ruleforge.machine.batch import ENDED, ENDINGS, MOVES, SCORES
from ruleforge.spec.report import printable

Columns = dict[str, NDArray[Any]]


def columns(played: Played) -> Columns:
    """A measure that a game does not have is NaN."""
    rows, lineup = played.readings.rows, played.lineup
    seats = range(lineup.program.players)
    numbers: Any = np.arange(played.games.start, played.games.stop, dtype=np.uint64)
    wins = won(rows, len(seats))
    found: Columns = {
        "game": numbers.astype(np.int64),
        "seed": np.asarray(rng.game_seed(lineup.seed, numbers), np.int64),
        "ended": np.array(ENDINGS)[rows[:, ENDED]],
        "moves": rows[:, MOVES].copy(),
        **{f"won_{seat}": wins[:, seat] for seat in seats},
        **{f"score_{seat}": rows[:, SCORES + seat].copy() for seat in seats},
    }
    for dial in lineup.kit.declared.dials:
        for suffix in [f".{seat}" for seat in seats] if dial.per_player else [""]:
            figure = played.figures[f"measures.{dial.name}{suffix}"]
            found[dial.name + suffix.replace(".", "_")] = _values(figure)
    for name in "minutes", "lead.changes":
        if name in played.figures:
            found.setdefault(name.replace(".", "_"), _values(played.figures[name]))
    return found


def _values(figure: Observed) -> NDArray[np.float64]:
    values = np.full(len(figure.top), np.nan)
    np.divide(figure.top, figure.bottom, out=values, where=figure.bottom != 0)
    return values


def first_columns(played: Sequence[Played]) -> Columns:
    return columns(played[0])


def joined(parts: Sequence[Columns]) -> Columns:
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


@dataclass(frozen=True)
class CsvFormat:
    """With `labels`, each game has a row for each variant, and a column says which."""

    names: list[str]
    labels: list[str]

    @staticmethod
    def of(lineups: Iterable[Lineup], labels: Sequence[str] = ()) -> "CsvFormat":
        names = dict.fromkeys(name for each in lineups for name in columns(each.play(range(0))))
        seats = [name for name in names if re.fullmatch(r"(won|score)_\d+", name)]
        seats.sort(key=lambda name: name.startswith("score"))
        ordered = dict.fromkeys([*list(names)[:4], *seats, *names])
        return CsvFormat(list(ordered), [_inert(label) for label in labels])

    def header(self) -> str:
        """Excel reads a file as UTF-8 only if it starts with a mark, so one that needs it does."""
        names = [*self.names, "seed_text"]
        line = _lines([["variant", *names] if self.labels else names])
        return line if "".join([line, *self.labels]).isascii() else f"\ufeff{line}"

    def text(self, played: Sequence[Played]) -> str:
        tables = [self._cells(columns(each)) for each in played]
        for table, label in zip(tables, self.labels, strict=False):
            table.insert(0, [label] * len(table[0]))
        by_game = zip(*(zip(*table, strict=True) for table in tables), strict=True)
        return _lines(row for rows in by_game for row in rows)

    def _cells(self, found: Columns) -> list[list[Any]]:
        seeds = found["seed"].tolist()
        cells = [_listed(found[n]) if n in found else [None] * len(seeds) for n in self.names]
        # A spreadsheet keeps 15 digits of a number, and most seeds have 16. This form stays text.
        return [*cells, [f"{seed:_}" for seed in seeds]]


def _listed(column: NDArray[Any]) -> list[Any]:
    if column.dtype.kind != "f":
        return list(column.tolist())
    values = np.round(column, 3).tolist()
    return [int(n) if n.is_integer() else n if n == n else None for n in values]  # NaN is unequal


def _lines(rows: Iterable[Iterable[Any]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def _inert(text: str) -> str:
    """Text that no spreadsheet takes for a formula, whether it splits lines at `,` or at `;`."""
    return re.sub(r"(^|[,;])(?=[\s\"]*[-=+@])", r"\1'", printable(text))
