"""Results as one page that needs no other file, no script and no network."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ruleforge.lab.comparison import Comparison
from ruleforge.lab.reports import card_text, comparison_text, findings, lead_text, simulation_text
from ruleforge.lab.reports.charts import comparison as comparison_charts
from ruleforge.lab.reports.charts import simulation as charts
from ruleforge.lab.reports.charts.drawing import COLOURS
from ruleforge.lab.reports.outline import ComparisonOutline
from ruleforge.lab.reports.sections import Section
from ruleforge.lab.reports.sweep_text import headline
from ruleforge.lab.simulation import Simulation
from ruleforge.lab.sweep import Aim, ranking
from ruleforge.spec.report import printable


@dataclass(frozen=True)
class Illustrated:
    """`small` figures go two to a row."""

    section: Section
    figures: Sequence[Markup] = ()
    small: bool = False


def simulation_page(
    title: str, result: Simulation, sections: Sequence[Section], lengths: Mapping[int, int]
) -> str:
    """`lengths` counts the games by their number of moves."""
    figures = {}
    if result.ended["finished"]:
        figures[simulation_text.WINS] = [charts.wins([(title, result)])]
    if lengths:
        figures[simulation_text.LENGTH] = [charts.lengths([(title, lengths)])]
        figures[simulation_text.RULES] = [charts.rules(result)]
    if result.lead and any(stage["games"] for stage in result.lead["stages"]):
        figures[lead_text.HEADING] = [charts.lead(result.lead["stages"])]
    kinds = result.cards["kinds"] if result.cards else []
    if judged := [kind for kind in kinds if any(kind[key] for key in card_text.CHANGES)]:
        figures[card_text.HEADING] = [charts.cards(judged)]
    parts = [Illustrated(section, figures.get(section.heading, ())) for section in sections]
    return _page(title, simulation_text.setting_line(result), result.interrupted, parts)


def comparison_page(outline: ComparisonOutline, last: Sequence[Section]) -> str:
    found = outline.found
    parts = [Illustrated(section) for section in outline.opening()]
    if outline.is_sweep:
        parts += _each_measure(found, outline.aim)
    for section, differences in zip(outline.each_pair(), found.differences, strict=False):
        # A relative change means little where the first value is near 0.
        drawn = [d for d in differences if abs(d.before) > d.margin and (d.change or d.margin)]
        parts.append(
            Illustrated(section, [comparison_charts.changes(drawn, found)] if drawn else ())
        )
    if outline.has_pairs:
        parts += _side_by_side(found)
    parts += map(Illustrated, [*outline.closing(), *last])
    setting = comparison_text.setting_line(found)
    return _page(outline.title, setting, found.results[0].interrupted, parts)


def _each_measure(found: Comparison, aim: Aim | None) -> Iterator[Illustrated]:
    options = [option for option, values in found.axes.items() if values[1:]]
    placings = ranking(aim, found.estimates) if aim else []
    figures = []
    for measure in headline(found, aim):
        wanted = aim.value if aim and aim.measure == measure else None
        if len(options) == 1:
            figures.append(comparison_charts.curve(found, measure, wanted, options[0]))
        elif len(options) == 2:
            best = placings[0].variant if placings else None
            figures.append(comparison_charts.heat_map(found, measure, best, options))
        else:
            figures.append(comparison_charts.dots(found, measure, wanted))
    note = "The bars are 95% intervals."
    if len(options) == 2:
        note = "Darker is more."
        if placings:
            note += " The variant nearest to the aim is framed."
    if figures:
        yield Illustrated(
            Section("Measure by measure", notes=[note]), figures, len(options) in (1, 2)
        )


def _side_by_side(found: Comparison) -> Iterator[Illustrated]:
    """In groups that have a colour each, with the first variant in every group."""
    done = [index for index, totals in enumerate(found.totals) if totals.finished.games]
    room = len(COLOURS) - 1
    for start in range(1, len(done), room):
        group = [done[0], *done[start : start + room]]
        wins = charts.wins([(found.labels[n], found.results[n]) for n in group])
        lengths = charts.lengths(
            [(found.labels[n], found.totals[n].finished.lengths) for n in group]
        )
        yield Illustrated(Section("Side by side"), [wins, lengths])


def _page(title: str, setting: str, interrupted: bool, parts: Sequence[Illustrated]) -> str:
    templates = Environment(
        loader=PackageLoader("ruleforge.lab.reports", ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value if isinstance(value, Markup) else printable(str(value)),
    )
    return templates.get_template("page.html").render(
        title=title, setting=setting, interrupted=interrupted, parts=parts, first=findings.HEADING
    )
