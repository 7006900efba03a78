"""Telling each fault once, at its cause: a name may be misspelt where it is declared."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from math import log
from statistics import fmean

from ruleforge.lang.model.index import Index
from ruleforge.lang.rules.loader import Rules
from ruleforge.spec import limits
from ruleforge.spec.nearest import did_you_mean, nearest
from ruleforge.spec.problems import Place, Problem, with_ends

_UNKNOWN = ("unknown-name", "unknown-phase", "never-offered", "whose")


def first_causes(problems: Sequence[Problem], rules: Rules, index: Index) -> list[Problem]:
    """In the order of the files, with one problem of a kind for each place."""
    found: dict[tuple[Place, str], Problem] = {}
    lacking = [problem for problem in dict.fromkeys(problems) if problem.code == "missing-key"]
    for problem in (problem for problem in problems if problem not in lacking):
        found.setdefault((problem.place, problem.code), problem)
    written = {place: occurrence.name for place, occurrence in index.occurrences.items()}
    unknown = defaultdict(list)
    for problem in sorted(found.values(), key=lambda problem: problem.place):
        if problem.code in _UNKNOWN and problem.place in written:
            unknown["player" if problem.code == "whose" else written[problem.place]].append(problem)
    lonely, spelling = _lonely(index, written), _Spelling(rules)
    for word, faults in list(unknown.items())[: limits.PROBLEMS]:
        first = faults[0]
        beside = (name for name, place in lonely.items() if place.file == first.file)
        if first.code == "whose":  # only a rule's own name could have been meant for `player`
            beside = (name for name in list(beside) if index.named[name][0].kind == "local")
        near = nearest(word, sorted(beside, key=lambda name: abs(lonely[name].line - first.line)))
        if near is None or first.reasoned:
            continue
        message = f"Nothing uses `{near}`, but line {first.line} uses `{word}`, which is unknown."
        blame = Problem(lonely[near], "unknown-name", message).advised(did_you_mean(near, word))
        if spelling.written_more(word, near):
            told = {blame.place, *(fault.place for fault in faults)}
            found = {key: problem for key, problem in found.items() if key[0] not in told}
            found[blame.place, blame.code] = blame
        elif spelling.likeness(word) > spelling.likeness(near) and blame.line != first.line:
            found[blame.place, "unused"] = replace(blame, code="unused", severity="warning")
    return with_ends(sorted([*lacking, *found.values()], key=lambda p: p.place), rules.texts)


def _lonely(index: Index, written: dict[Place, str]) -> dict[str, Place]:
    """The words that are declared, and written nowhere else."""
    declared = {(symbol.name, symbol.place) for symbol in index.symbols}
    times = Counter(word for word, _ in declared | {(w, at) for at, w in written.items()})
    return {word: at for word, at in sorted(declared) if times[word] == 1}


class _Spelling:
    """The game's own text, prose included, as evidence of which spelling is meant."""

    def __init__(self, rules: Rules) -> None:
        self.words = Counter(w for s in rules.sources for w in re.findall(r"[^\W_]+", s.text))
        self.runs = Counter(run for word in self.words for run in _runs(word))

    def written_more(self, word: str, other: str) -> bool:
        """Whether the part in which two names differ is more often spelt the first way."""
        ours, theirs = set(word.split("_")), set(other.split("_"))

        def rarest(parts: set[str]) -> int:
            return min((self.words[part] for part in parts), default=0)

        return rarest(ours - theirs) > rarest(theirs - ours)

    def likeness(self, name: str) -> float:
        """How usual its runs of letters are."""
        return fmean(log(self.runs[run] + 0.5) for part in name.split("_") for run in _runs(part))


def _runs(word: str) -> list[str]:
    word = f" {word.lower()} "
    return [word[at : at + size] for size in (2, 3) for at in range(len(word) - size + 1)]
