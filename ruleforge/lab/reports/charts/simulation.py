"""Charts of what one simulation found, or of a few side by side."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ruleforge.lab.reports.charts.drawing import (
    COLOURS,
    GREY,
    chart,
    labelled_rows,
    legend,
    new_axes,
)
from ruleforge.lab.reports.figures import number, seat_name
from ruleforge.lab.reports.simulation_text import rule_means
from ruleforge.lab.simulation import Simulation
from ruleforge.lab.stats.intervals import quantile

_MOST_RULES = 40
_MOST_CARDS = 80
_CARD_TITLES = {
    "when_dealt": "If dealt: the card's own effect",
    "when_held": "If held: only goes with winning",
}


@chart
def wins(series: Sequence[tuple[str, Simulation]]) -> Axes:
    """Each must have a finished game."""
    axes = new_axes("Share of finished games won, with 95% intervals", 2.8 + 0.15 * len(series))
    width, marks = 0.7 / len(series), []
    for index, (_, result) in enumerate(series):
        shares = np.array(result.wins) / result.ended["finished"]
        places = np.arange(result.players) + (index - (len(series) - 1) / 2) * width
        marks.append(axes.bar(places, shares, 0.92 * width, color=COLOURS[index], alpha=0.75))
        margin = np.abs(np.array(result.win_intervals).T - shares)
        axes.errorbar(places, shares, margin, fmt="none", ecolor="black", capsize=3, lw=1)
    seats = range(max(result.players for _, result in series))
    crowded = len(seats) > 9
    axes.set_xticks(seats, [str(seat + 1) if crowded else seat_name(seat) for seat in seats])
    axes.set_xlabel("Player" if crowded else "")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    legend(axes, marks, [label for label, _ in series])
    return axes


@chart
def lengths(series: Sequence[tuple[str, Mapping[int, int]]]) -> Axes:
    """Each label has its number of games for each length."""
    axes = new_axes("Length of a game, without the longest 1%", 2.8 + 0.15 * len(series))
    low = min(min(counts) for _, counts in series)
    high = max(quantile(counts, 99) for _, counts in series)
    # Where moves come in rounds, a bar must hold whole rounds, or the bars form a comb.
    grain = int(np.gcd.reduce([length - low for _, counts in series for length in counts])) or 1
    step = grain * ((high - low) // grain // 50 + 1)
    edges = np.arange(low, high + step + 1, step) - grain / 2
    marks = []
    for colour, (_, counts) in zip(COLOURS, series, strict=False):
        heights, _ = np.histogram(list(counts), edges, weights=list(counts.values()))
        shares = heights / sum(counts.values())
        axes.stairs(shares, edges, fill=True, color=colour, alpha=0.6 / len(series))
        marks.append(axes.stairs(shares, edges, color=colour, linewidth=1.5))
    if len(edges) < 8:
        axes.set_xlim(edges[0] - 4 * step, edges[-1] + 4 * step)
    axes.set_xlabel("Moves")
    axes.set_ylabel("Games")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    legend(axes, marks, [label for label, _ in series])
    return axes


@chart
def rules(result: Simulation) -> Axes:
    means = rule_means(result)
    labels = sorted(means, key=lambda label: -means[label])[:_MOST_RULES]
    axes = labelled_rows("Times a game", labels)
    sizes = [means[label] for label in labels]
    bars = axes.barh(range(len(labels)), sizes, color=COLOURS[0], alpha=0.75)
    axes.bar_label(bars, [number(size) for size in sizes], padding=3)
    axes.margins(x=0.1)
    return axes


@chart
def lead(stages: Sequence[Mapping[str, Any]]) -> Axes:
    axes = new_axes("How often the leader goes on to win, with 95% intervals", 3.2)
    led = [stage for stage in stages if stage["games"]]
    wins = np.array([stage["wins"] for stage in led])
    margin = np.abs(np.array([stage["interval"] for stage in led]).T - wins)
    ours = axes.errorbar([s["percent"] for s in led], wins, margin, fmt="o-", color=COLOURS[0])
    gone = [stage["percent"] for stage in stages]
    [steady] = axes.plot(gone, [stage["steady"] for stage in stages], "--", color=GREY)
    axes.set(xlim=(0, 100), ylim=(0, 1.03), xticks=gone, xlabel="How much of the game has gone")
    axes.xaxis.set_major_formatter(PercentFormatter())
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    legend(axes, [ours, steady], ["This game", "A steady race"])
    return axes


@chart
def cards(kinds: Sequence[Mapping[str, Any]]) -> Axes:
    """Each kind must have a change. Of very many, it draws the strongest and the weakest."""
    if len(kinds) > _MOST_CARDS:
        kinds = [*kinds[: _MOST_CARDS // 2], *kinds[-_MOST_CARDS // 2 :]]
    keys = [key for key in _CARD_TITLES if any(kind[key] for kind in kinds)]
    first = labelled_rows("", [kind["name"] for kind in kinds])
    grid = first.figure.add_gridspec(1, len(keys))
    first.set_subplotspec(grid[0])
    panels = [first, *(first.figure.add_subplot(grid[1], sharey=first) for _ in keys[1:])]
    for axes, key in zip(panels, keys, strict=True):
        axes.set(title=_CARD_TITLES[key], xlabel="Points on the holder's chance of winning")
        axes.tick_params(left=False, labelleft=axes is first, labeltop=len(kinds) > 30)
        axes.grid(visible=True, axis="both")
        axes.axvline(0, color="black", linewidth=0.8)
        for row, kind in enumerate(kinds):
            if found := kind[key]:
                real, change = found["significant"], 100 * found["change"]
                colour = COLOURS[change < 0] if real else GREY
                axes.hlines(row, *(100 * end for end in found["interval"]), color=colour)
                axes.plot(change, row, "o", color=colour, mfc=colour if real else "white", ms=5)
    return first
