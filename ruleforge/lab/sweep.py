"""Each variant's own figures, and which variants come nearest to an aim."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import isfinite, sqrt

from ruleforge.lab.runs.lineup import Lineup
from ruleforge.lab.stats.intervals import FEWEST, joint_z
from ruleforge.lab.stats.measures import PlayMeasures, Skill
from ruleforge.lab.stats.paired import Moments, Ratio
from ruleforge.spec.nearest import suggest

SEAT_GAP = "seat_gap"
_UNSEEN = 3  # events that may well have been missed where none was seen


@dataclass(frozen=True)
class Estimate:
    """`error` is the standard error. The value was picked out from among `choices` of them."""

    value: float
    error: float
    grain: float  # how much one event adds to it
    choices: int = 1

    def margin(self, intervals: int = 1) -> float:
        """Half the width of an interval, if so many are to hold at once 95% of the time."""
        return max(joint_z(intervals * self.choices) * self.error, _UNSEEN * self.grain)


def estimates(moments: Moments, ratios: Mapping[str, Ratio]) -> dict[str, Estimate]:
    """Of the measures that have games enough behind them."""
    own = {name: ratio for name, ratio in ratios.items() if moments.total(ratio.bottom) >= FEWEST}
    found = {
        name: Estimate(moments.value(r), sqrt(moments.variance(r)), 1 / moments.total(r.bottom))
        for name, r in own.items()
    }
    if pairs := list(combinations((name for name in own if name.startswith("wins.")), 2)):
        gap = max(abs(found[a].value - found[b].value) for a, b in pairs)
        error = sqrt(max(moments.difference_variance(own[a], own[b]) for a, b in pairs))
        found[SEAT_GAP] = Estimate(gap, error, found["wins.0"].grain, len(pairs))
    return found


def measure_names(lineup: Lineup) -> list[str]:
    return [*PlayMeasures(lineup).all_measures(), SEAT_GAP, *Skill(lineup, ()).measures()]


@dataclass(frozen=True)
class Aim:
    measure: str
    value: float

    @staticmethod
    def read(text: str) -> "Aim":
        """From `MEASURE=VALUE`. Raises ValueError if it is not that."""
        name, _, number = (part.strip() for part in text.partition("="))
        try:
            value = float(number.removesuffix("%")) / (100 if number.endswith("%") else 1)
        except ValueError:
            value = float("nan")
        if not (name and isfinite(value)):
            raise ValueError(f"write MEASURE=NUMBER, such as minutes=15, not {text!r}.")
        return Aim(name, value)

    @property
    def is_about_lead(self) -> bool:
        return re.fullmatch(r"lead[._](changes|\d+)", self.measure) is not None

    def among(self, names: Sequence[str]) -> "Aim":
        """With its measure's full name. One that a file declares beats a built-in one."""
        spelt = {name: name for name in names} | {n.replace(".", "_"): n for n in names}
        own = {
            name.removeprefix("measures."): name for name in names if name.startswith("measures.")
        }
        spelt |= {short.replace(".", "_"): name for short, name in own.items()} | own
        if self.measure not in spelt:
            usual = ", ".join([*(name for name in own if "." not in name), "minutes", "moves"])
            hint = suggest(self.measure, spelt) or f"Try {usual} or {SEAT_GAP}."
            if self.is_about_lead and not any(name.startswith("lead.") for name in names):
                hint = "The lead goes by the `score`, and needs a game that has one."
            raise ValueError(f"Nothing that is measured is called {self.measure!r}. {hint}")
        return Aim(spelt[self.measure], self.value)


@dataclass(frozen=True)
class Placing:
    """A variant's figure and its interval. `ties` are the variants that may be just as near."""

    variant: int
    value: float
    margin: float
    ties: list[int]


def ranking(aim: Aim, variants: Sequence[Mapping[str, Estimate]]) -> list[Placing]:
    """Nearest first, without those that lack the measure. The intervals hold all at once."""
    known = {n: each[aim.measure] for n, each in enumerate(variants) if aim.measure in each}
    margin = {n: estimate.margin(len(known)) for n, estimate in known.items()}
    off = {n: abs(estimate.value - aim.value) for n, estimate in known.items()}
    order = sorted(known, key=off.__getitem__)

    def ties(n: int) -> list[int]:
        return [m for m in order if m != n and abs(off[m] - off[n]) <= margin[m] + margin[n]]

    return [Placing(n, known[n].value, margin[n], ties(n)) for n in order]
