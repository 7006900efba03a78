"""A game's own measures, in a table and in sentences."""

from typing import Any

from ruleforge.lab.reports.figures import decimals, number, percent, seat_name
from ruleforge.lab.reports.sections import Section
from ruleforge.lab.simulation import Simulation


def measure_finding(name: str, measure: dict[str, Any], finished: int) -> str:
    label = f"`{name}`" + (f" ({measure['about'].rstrip('.')})" if measure["about"] else "")
    if not measure["games"]:
        return f"{label} has no value: it was `none`, or could not be worked out, in every game."
    mean, each = measure["mean"], measure["seats"] is not None
    if measure["kind"] == "number":
        story = f"averages {number(mean)}{' a player' if each else ''}"
        story += f", and runs from {measure['min']:,} to {measure['max']:,}"
        story = f"is always {measure['min']:,}" if measure["min"] == measure["max"] else story
    elif not measure["happens"]:
        story = "never happens"
    elif measure["kind"] == "condition":
        story = f"holds{' for somebody' if each else ''} in {percent(measure['happens'])} of games"
    else:
        story = f"happens in {percent(measure['happens'])} of games, {number(mean)} times a game"
        story += " for each player" if each else ""
    if measure["games"] < finished:
        story += f". It has no value in {percent(1 - measure['games'] / finished)} of games"
    return f"{label} {story}."


def measure_section(result: Simulation) -> Section:
    rows = [["Measure", "Mean", "95% interval", "Least", "Most"]]
    for name, measure in result.measures.items():
        rows.append([name, *_cells(measure, measure["kind"])])
        for seat, own in enumerate(measure["seats"] or ()):
            rows.append([f"  {seat_name(seat)}", *_cells(own, measure["kind"])])
    return Section("Measures", rows)


def _cells(figure: dict[str, Any], kind: str) -> list[str]:
    if not figure["games"]:
        return ["no value", "", "", ""]
    ends = figure["interval"] or ()
    if kind == "condition":
        shares = (percent(min(max(end, 0), 1)) for end in ends)
        return [percent(figure["mean"]), " to ".join(shares), "", ""]
    places = 0 if figure["mean"].is_integer() else decimals(figure["mean"], 3)
    if ends and ends[0] < ends[1]:
        places = decimals(ends[1] - ends[0], 2)
    mean, *shown = (f"{value:z,.{places}f}" for value in (figure["mean"], *ends))
    return [mean, " to ".join(shown), f"{figure['min']:,}", f"{figure['max']:,}"]
