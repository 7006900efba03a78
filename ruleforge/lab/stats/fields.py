"""The fields of a simulation that come from its instruments."""

from functools import cache
from math import sqrt
from typing import Any

import numpy as np

from ruleforge.lab.instruments.declared import Dial
from ruleforge.lab.instruments.kit import Kit
from ruleforge.lab.instruments.lead import STAGES
from ruleforge.lab.stats.cards import card_strength
from ruleforge.lab.stats.figures import FigureSums
from ruleforge.lab.stats.game_sums import GameSums
from ruleforge.lab.stats.intervals import quantile, share_interval

_WALKS = 100_000


def minutes(gathered: GameSums, kit: Kit) -> dict[str, Any] | None:
    sums, finished = gathered.figures["minutes"], gathered.totals.finished
    if not finished.games:
        return None
    counts = kit.clock.counts(finished.columns, kit.gauged)
    return {
        "mean": sums.mean,
        "interval": sums.interval,
        "p10": quantile(gathered.durations, 10) / 10,
        "median": quantile(gathered.durations, 50) / 10,
        "p90": quantile(gathered.durations, 90) / 10,
        "seconds": dict(kit.clock.seconds),
        "counts": {name: count / finished.games for name, count in counts.items()},
    }


def measures(gathered: GameSums, kit: Kit) -> dict[str, dict[str, Any]]:
    return {dial.name: _measure(dial, gathered.figures) for dial in kit.declared.dials}


def _measure(dial: Dial, figures: dict[str, FigureSums]) -> dict[str, Any]:
    name = f"measures.{dial.name}"
    seats = [figures[f"{name}.{seat}"] for seat in range(dial.gauge.size) if dial.per_player]
    whole = _figure(figures[name], is_share=dial.kind == "condition" and not seats)
    if ends := [end for seat in seats for end in seat.extremes]:
        whole |= {"min": min(ends), "max": max(ends)}
    games = figures[name].games
    return {
        "kind": dial.kind,
        "about": dial.about,
        **whole,
        "happens": figures[name].nonzero / games if games and dial.kind != "number" else None,
        "seats": [_figure(seat, dial.kind == "condition") for seat in seats] or None,
    }


def _figure(sums: FigureSums, is_share: bool) -> dict[str, Any]:
    low, high = sums.extremes or (None, None)
    ends = share_interval(sums.top, sums.games) if is_share and sums.games else sums.interval
    return {"games": sums.games, "mean": sums.mean, "interval": ends, "min": low, "max": high}


def cards(gathered: GameSums, kit: Kit) -> dict[str, Any] | None:
    totals = gathered.totals
    if not (gathered.cards and kit.holdings and totals.finished.games):
        return None
    return card_strength(gathered.cards, kit.holdings, totals.wins, totals.finished.games)


def lead(gathered: GameSums, kit: Kit) -> dict[str, Any] | None:
    if not (kit.lead and gathered.totals.finished.games):
        return None
    program, changes = kit.gauged.program, gathered.figures["lead.changes"]
    stages = [
        {
            "percent": percent,
            "games": (sums := gathered.figures[f"lead.{percent}"]).games,
            "wins": sums.mean,
            "interval": share_interval(sums.top, sums.games),
            "steady": _steady(program.teams or program.players, percent),
        }
        for percent in STAGES
    ]
    never = 1 - changes.nonzero / changes.games
    return {"changes": changes.mean, "interval": changes.interval, "never": never, "stages": stages}


@cache
def _steady(sides: int, percent: int) -> float:
    """How often the leader would win, were the scores like and independent random walks."""
    so_far, rest = np.random.default_rng(0).standard_normal((2, _WALKS, sides), np.float32)
    final = so_far * sqrt(percent) + rest * sqrt(100 - percent)
    return round(float(np.mean(so_far.argmax(axis=1) == final.argmax(axis=1))), 2)
