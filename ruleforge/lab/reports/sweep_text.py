"""Many variants in one table, and their ranking by an aim."""

from collections.abc import Sequence
from typing import Any

from ruleforge.english.lists import some_of
from ruleforge.lab.comparison import Comparison
from ruleforge.lab.reports.comparison_text import Wording, wording
from ruleforge.lab.reports.figures import decimals
from ruleforge.lab.reports.sections import Section
from ruleforge.lab.sweep import SEAT_GAP, Aim, Placing, ranking

OVERVIEW = "Every variant"
_HEADS = {
    "minutes": "Minutes",
    "moves": "Moves",
    SEAT_GAP: "Seat gap",
    "choices.real": "Real choices",
    "stopped": "No end",
    "errors": "Errors",
    "skill.wins": "Skill",
    "lead.changes": "Lead changes",
    "lead.50": "Leader wins",
}
_NOTES = {
    "minutes": "Minutes are an estimate (--seconds).",
    SEAT_GAP: "Seat gap is the best seat's share of wins less the worst's.",
    "skill.wins": "Skill is the share of wins that a better player gains.",
    "lead.50": "Leader wins is for whoever leads half way.",
}


def headline(found: Comparison, aim: Aim | None) -> list[str]:
    """The measures that an overview has."""
    known = dict.fromkeys(name for each in found.estimates for name in each)
    own = [name for name in known if name.startswith("measures.") and name.count(".") == 1]
    rare = {
        name
        for name in ("stopped", "errors")
        if not any(name in each and each[name].value for each in found.estimates)
    }
    names = [name for name in _HEADS if name not in rare] + own + ([aim.measure] if aim else [])
    return [name for name in dict.fromkeys(names) if name in known]


def head(measure: str) -> str:
    return _HEADS.get(measure) or measure.removeprefix("measures.")


def short_labels(found: Comparison) -> list[str]:
    """Just what was varied, if that tells the variants apart."""
    if not found.axes:
        return found.labels
    return [", ".join(f"{name}={value}" for name, value in each.items()) for each in found.settings]


class ColumnFormat:
    """For a column of figures, with as many places as their intervals merit."""

    def __init__(self, words: Wording, margins: Sequence[float]) -> None:
        self.scale, self.mark = (100, "%") if words.share else (1, "")
        self.places = min(
            max(decimals(self.scale * max(margins, default=0), 1), int(words.share)), 3
        )

    def __call__(self, value: float) -> str:
        return f"{self.scale * value:z,.{self.places}f}{self.mark}"


def overview(found: Comparison, aim: Aim | None) -> Section:
    names = headline(found, aim)
    keys = [list(each.values()) for each in found.settings] if found.axes else None
    keys = keys or [[label] for label in found.labels]
    rows = [list(found.axes) or ["Variant"], *keys, ["± at most", *[""] * (len(keys[0]) - 1)]]
    for name in names:
        own = [each.get(name) for each in found.estimates]
        margins = [estimate.margin() for estimate in own if estimate]
        shown = ColumnFormat(wording(name, found.conditions), margins)
        cells = [head(name), *(shown(e.value) if e else "" for e in own), shown(max(margins))]
        for row, cell in zip(rows, cells, strict=True):
            row.append(cell)
    if not names:
        return Section(OVERVIEW, sentences=["Too few games were played to measure anything."])
    notes = [" ".join(note for name, note in _NOTES.items() if name in names)]
    notes.append("The last row gives the widest 95% interval in each column.")
    return Section(OVERVIEW, rows, notes=list(filter(None, notes)), keys=len(found.axes) or 1)


def aim_section(found: Comparison, aim: Aim) -> Section:
    words, labels = wording(aim.measure, found.conditions), short_labels(found)
    wanted = f"{100 * aim.value:g}%" if words.share else f"{aim.value:,g}"
    heading = f"Nearest to {aim.measure.removeprefix('measures.')}={wanted}"
    placings = ranking(aim, found.estimates)
    unranked = [label for n, label in enumerate(labels) if aim.measure not in found.estimates[n]]
    unmeasured = aim.measure.startswith("skill.") and found.no_skill
    why = "skill was not measured" if unmeasured else "too few games gave this figure"
    missing = [f"Not ranked, as {why}: {some_of(unranked)}."] if unranked else []
    if not placings:
        return Section(heading, sentences=missing)
    shown = ColumnFormat(words, [placing.margin for placing in placings])
    rank = {placing.variant: n for n, placing in enumerate(placings, 1)}
    rows = [["Variant", "Rank", head(aim.measure), "Interval", "Ranks as near"]]
    for placing in placings:
        ends = " to ".join(shown(placing.value + side * placing.margin) for side in (-1, 1))
        ties = _runs([rank[other] for other in placing.ties])
        own = [labels[placing.variant], str(rank[placing.variant]), shown(placing.value)]
        rows.append([*own, ends, ties])
    best = placings[0]
    said = [f"The nearest is {labels[best.variant]}, at {shown(best.value)}."]
    if best.ties:
        rivals = "; ".join(labels[other] for other in best.ties[:6])
        if best.ties[6:]:
            rivals += "; ..."
        said.append(f"It cannot be told apart from {rivals}. More games (--games) may settle it.")
    elif placings[1:]:
        said.append("It is clearly nearer than any other.")
    said += _out_of_reach(aim, placings)
    note = (
        "The last column has the ranks from which a variant cannot be told apart. The intervals "
        "hold all at once, 95% of the time."
    )
    return Section(heading, rows, said + missing, notes=[note])


def _out_of_reach(aim: Aim, placings: Sequence[Placing]) -> list[str]:
    if all(placing.value + placing.margin < aim.value for placing in placings):
        return ["Every variant falls short of the aim, so try others."]
    if all(placing.value - placing.margin > aim.value for placing in placings):
        return ["Every variant goes beyond the aim, so try others."]
    return []


def _runs(ranks: Sequence[int]) -> str:
    """As in `1, 3-5`."""
    starts = [n for n in ranks if n - 1 not in ranks]
    ends = [n for n in ranks if n + 1 not in ranks]
    return ", ".join(f"{a}-{z}" if a < z else str(a) for a, z in zip(starts, ends, strict=True))


def aim_json(found: Comparison, aim: Aim) -> dict[str, Any]:
    placings = [
        {
            "label": found.labels[placing.variant],
            "value": placing.value,
            "interval": [placing.value - placing.margin, placing.value + placing.margin],
            "ties": [found.labels[other] for other in placing.ties],
        }
        for placing in ranking(aim, found.estimates)
    ]
    return {"measure": aim.measure, "value": aim.value, "ranking": placings}
