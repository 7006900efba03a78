"""Which sections a comparison has, and in what order."""

from collections.abc import Iterator
from dataclasses import dataclass

from ruleforge.lab.comparison import SKILL_SKIPPED, Comparison
from ruleforge.lab.reports import comparison_text, sweep_text
from ruleforge.lab.reports.lead_text import lead_finding
from ruleforge.lab.reports.sections import Section
from ruleforge.lab.sweep import Aim


@dataclass(frozen=True)
class ComparisonOutline:
    """`pairs` and `lead` are whether those were asked for."""

    found: Comparison
    aim: Aim | None
    pairs: bool
    lead: bool

    @property
    def title(self) -> str:
        games = dict.fromkeys(result.game for result in self.found.results)
        return f"Comparison: {', '.join(games)}"

    @property
    def is_sweep(self) -> bool:
        return len(self.found.labels) > 2 or bool(self.aim or self.found.axes)

    @property
    def has_pairs(self) -> bool:
        return self.pairs or len(self.found.labels) == 2

    def opening(self) -> Iterator[Section]:
        if self.is_sweep:
            yield sweep_text.overview(self.found, self.aim)
        if self.aim:
            yield sweep_text.aim_section(self.found, self.aim)

    def each_pair(self) -> Iterator[Section]:
        for index in range(1, len(self.found.labels)) if self.has_pairs else ():
            yield comparison_text.pair_section(self.found, index)

    def closing(self) -> Iterator[Section]:
        found = self.found
        leaderless = (r for r in found.results if r.ended["finished"] and not r.lead)
        if self.lead and (said := list(dict.fromkeys(map(lead_finding, leaderless)))):
            yield Section("The lead", sentences=said)
        if self.has_pairs or found.no_skill not in ("", SKILL_SKIPPED):
            yield comparison_text.skill_section(found)
        yield from comparison_text.unfinished_sections(found, every=self.has_pairs)
        if self.has_pairs:
            yield comparison_text.READING
        else:
            more = "Add --pairs to see all that differs between the first variant and each other."
            yield Section("Pair by pair", sentences=[more])

    def sections(self) -> list[Section]:
        return [*self.opening(), *self.each_pair(), *self.closing()]
