"""Charts of how variants differ."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ruleforge.english.text import capital
from ruleforge.lab.comparison import Comparison, Difference
from ruleforge.lab.reports.charts.drawing import (
    COLOURS,
    GREY,
    WIDTH,
    chart,
    labelled_rows,
    new_axes,
    short,
)
from ruleforge.lab.reports.comparison_text import wording
from ruleforge.lab.reports.sweep_text import ColumnFormat, short_labels

_MOST_ROWS = 40
_HALF = WIDTH / 2


@chart
def changes(differences: Sequence[Difference], found: Comparison) -> Axes:
    """Each as a share of its first value, so none of those may be 0."""
    shown = differences[:_MOST_ROWS]
    labels = [wording(difference.measure, found.conditions).label for difference in shown]
    axes = labelled_rows("Relative change; a hollow mark is within noise", labels)
    axes.axvline(0, color="black", linewidth=0.8)
    for row, difference in enumerate(shown):
        size, real = abs(difference.before), difference.significant
        colour = COLOURS[1] if real else GREY
        axes.errorbar(
            difference.change / size, row, xerr=difference.margin / size, fmt="o", color=colour,
            markerfacecolor=colour if real else "white", capsize=3,
        )  # fmt: skip
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    return axes


def _title(found: Comparison, measure: str) -> str:
    label = short(wording(measure, found.conditions).label, 44)
    return label if measure.startswith("measures.") else capital(label)


def _figures(found: Comparison, measure: str) -> tuple[list[float], list[float]]:
    """Each variant's value, and the margin of its 95% interval."""
    own = [each.get(measure) for each in found.estimates]
    return [e.value if e else np.nan for e in own], [e.margin() if e else np.nan for e in own]


def _scale(axes: Axes, found: Comparison, measure: str, aim: float | None, across: bool) -> None:
    """Shows a share as a percentage and marks the aim, on the axis that has the measure."""
    axis, line = (axes.xaxis, axes.axvline) if across else (axes.yaxis, axes.axhline)
    if wording(measure, found.conditions).share:
        axis.set_major_formatter(PercentFormatter(1))
    if aim is not None:
        line(aim, color=COLOURS[1], linestyle="--", linewidth=1, label="aim")
        axes.legend(fontsize=9)


@chart
def curve(found: Comparison, measure: str, aim: float | None, option: str) -> Axes:
    """For variants that differ in one option. Words are not joined by a line."""
    axes = new_axes(_title(found, measure), 2.6, width=_HALF)
    texts = [settings[option] for settings in found.settings]
    numeric = all(text.lstrip("-").isdecimal() for text in texts)
    places = [int(text) for text in texts] if numeric else list(range(len(texts)))
    points = sorted(zip(places, *_figures(found, measure), strict=True))
    xs, ys, margins = zip(*points, strict=True)
    axes.errorbar(xs, ys, margins, fmt="o-" if numeric else "o", ms=4, color=COLOURS[0])
    if not numeric:
        axes.set_xticks(places, [short(text, 14) for text in texts], rotation=30, ha="right")
        axes.margins(x=0.2)
    else:
        axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, steps=[1, 2, 5, 10]))
    axes.set_xlabel(short(option, 40))
    _scale(axes, found, measure, aim, across=False)
    return axes


@chart
def heat_map(found: Comparison, measure: str, best: int | None, options: Sequence[str]) -> Axes:
    """For variants that differ in two options. The `best` variant is framed."""
    down, across = sorted(options, key=lambda option: -len(found.axes[option]))
    rows, columns = found.axes[down], found.axes[across]
    cells = [(rows.index(s[down]), columns.index(s[across])) for s in found.settings]
    values, margins = _figures(found, measure)
    grid = np.full((len(rows), len(columns)), np.nan)
    grid[tuple(zip(*cells, strict=True))] = values
    height = 1.2 + 0.3 * len(rows)
    axes = new_axes(_title(found, measure), height, width=max(_HALF, 1 + 0.55 * len(columns)))
    # The colours span at least a few times the noise, so that noise does not look like a pattern.
    middle, noise = (np.nanmax(grid) + np.nanmin(grid)) / 2, float(np.nanmax(margins))
    half = max(np.nanmax(grid) - middle, 3 * noise)
    axes.grid(visible=False)
    axes.pcolormesh(grid, cmap="Blues", vmin=middle - 1.2 * half, vmax=middle + 1.2 * half)
    shown = ColumnFormat(wording(measure, found.conditions), [noise])
    for (row, column), value in zip(cells, values, strict=True):
        if not np.isnan(value):
            ink = "white" if value > middle + 0.3 * half else "black"
            axes.text(column + 0.5, row + 0.5, shown(value), ha="center", va="center", color=ink)
    if best is not None:
        frame = Rectangle(cells[best][::-1], 1, 1, fill=False, color=COLOURS[1], linewidth=2.5)
        axes.add_patch(frame).set_clip_on(False)
    axes.set_xticks(np.arange(len(columns)) + 0.5, [short(text, 12) for text in columns])
    axes.set_yticks(np.arange(len(rows)) + 0.5, [short(text, 14) for text in rows])
    axes.set(xlabel=short(across, 40), ylabel=short(down, 8 * len(rows)))
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    axes.invert_yaxis()
    return axes


@chart
def dots(found: Comparison, measure: str, aim: float | None) -> Axes:
    """For variants that differ in any other way."""
    axes = labelled_rows(_title(found, measure), short_labels(found))
    values, margins = _figures(found, measure)
    axes.errorbar(values, range(len(values)), xerr=margins, fmt="o", ms=4, color=COLOURS[0])
    _scale(axes, found, measure, aim, across=True)
    return axes
