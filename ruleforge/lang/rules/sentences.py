"""The sentences written under `rulebook`, and which of them are still true.

A sentence stands under the names of the rules that it describes. It also answers for the helpers
that they rely on, unless another sentence names those. It lapses when a file that its author did
not build on changes any of this, unless that file's own sentence adds to it with `{usual}`.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby, islice
from math import inf

from ruleforge.lang.rules.changes import History, history
from ruleforge.lang.rules.document import NAME, Entry
from ruleforge.lang.rules.loader import Rules, Source
from ruleforge.lang.rules.settings import Option, Setting
from ruleforge.lang.syntax.nodes import Number
from ruleforge.spec import limits
from ruleforge.spec.nearest import suggest
from ruleforge.spec.nodes import Text, YamlTable
from ruleforge.spec.problems import Place, Problem, warning

HEADINGS = ("aim", "deal", "turn", "cards", "scoring", "end")
GAP = re.compile(r"\{([^{}]*)\}")

_CONDITION = re.compile(rf"(not )?({NAME})(?: is (not )?(\S+))?")
_MOST = 300  # passages in a game and its house rules; each may have to follow every definition
_USUAL, _ABOUT = "{usual}", "{about}"


@dataclass(frozen=True)
class Passage:
    """What is said of some rules. Without `text`, they are to be worded from the rules themselves.

    It `adds` to what earlier files say of them. `source` counts the files in the order applied.
    """

    heading: str
    names: tuple[str, ...]
    place: Place
    source: int
    text: str = ""
    condition: str = ""
    adds: bool = False

    @property
    def key(self) -> str:
        names = ", ".join(self.names)
        return f"{names} if {self.condition}" if self.condition else names

    @property
    def settings(self) -> set[str]:
        """The options and definitions that it follows."""
        test = _CONDITION.fullmatch(self.condition)
        tested = test[2] if test else self.condition
        return {*GAP.findall(self.text), tested} - {""}

    def applies(self, values: Mapping[str, Setting]) -> bool:
        if not (test := _CONDITION.fullmatch(self.condition)):
            return True
        value = values[test[2]]
        word = str(value).lower() if isinstance(value, bool) else str(value)
        return (word == test[4] if test[4] else bool(value)) ^ bool(test[1]) ^ bool(test[3])


def _read(source: Source, number: int) -> Iterator[Passage]:
    section = source.document["rulebook"].value
    for heading, table in section.entries.items() if isinstance(section, YamlTable) else ():
        if heading not in HEADINGS or not isinstance(table, YamlTable):
            continue
        for key, value in table.entries.items():
            listed, _, condition = " ".join(key.split()).partition(" if ")
            names = tuple(name.strip() for name in listed.split(","))
            said = value.value if isinstance(value, Text) else ""
            text = said.replace(_USUAL, "").replace(_ABOUT, source.document["about"].text).strip()
            place = table.keys[key].place
            yield Passage(heading, names, place, number, text, condition, _USUAL in said)


def _passages(rules: Rules) -> list[Passage]:
    return [p for number, source in enumerate(rules.sources) for p in _read(source, number)]


def settled(document: Entry, options: Mapping[str, Option]) -> dict[str, Setting]:
    """What a sentence can follow: the options, and the definitions that are plain numbers."""
    numbers = {e.name: int(n.digits) for e in document["define"] if (n := e.read(Number))}
    return numbers | {name: option.value for name, option in options.items()}


def standing(past: History, options: Mapping[str, Option]) -> list[Passage]:
    """The passages in order. One that has lapsed keeps its place, and loses its text."""
    if len(every := _passages(past.rules)) > _MOST:
        every = []
    last = {(p.heading, p.key): p.source for p in every if not p.adds}
    reach = _reaches(past, every)
    values = settled(past.rules.document, options)
    altered = {name for name, option in options.items() if option.is_altered}
    true = [p for p in every if p.text and p.source >= last.get((p.heading, p.key), 0)]
    true = [p for p in true if p.settings <= values.keys() and not reach[p] & altered]
    while len(kept := _upheld(past, true, reach)) < len(true):
        true = kept

    live = set(true)
    restated = {(p.source, name) for p in true if not p.adds for name in p.names}
    found: list[Passage] = []
    for passage in _in_order(every):
        if passage in live:
            found.append(passage)
            continue
        # A file that overturned it may have said afresh what it said.
        causes = {*past.changers(reach[passage] | passage.settings)}
        causes.add(last.get((passage.heading, passage.key), 0))
        later = [source for source in causes if source > passage.source]
        if names := tuple(n for n in passage.names if all((s, n) not in restated for s in later)):
            found.append(Passage(passage.heading, names, passage.place, passage.source))
    return [*found, *_unnamed(past, found)]


def _reaches(past: History, passages: list[Passage]) -> dict[Passage, set[str]]:
    """The names that each passage answers for."""
    spoken: list[set[str]] = [set() for _ in past.stages]
    for passage in passages:
        spoken[passage.source] |= {*passage.names, *passage.settings}
    stops = [
        {name for other, names in enumerate(spoken) if past.builds_on(n, other) for name in names}
        for n in range(len(spoken))
    ]

    def reach(passage: Passage) -> set[str]:
        stage = past.stages[passage.source]
        helpers = stage.relied_on(stage.trails(passage.names), stops[passage.source])
        return {*passage.names, *helpers} - passage.settings

    return {passage: reach(passage) for passage in passages}


def _upheld(past: History, true: list[Passage], reach: Mapping[Passage, set[str]]) -> list[Passage]:
    """Those that no change has overturned, if all these are true."""
    told = {(p.source, name, p.adds) for p in true for name in reach[p]}

    def stands(passage: Passage, source: int, name: str) -> bool:
        beside = passage.adds and not past.builds_on(source, passage.source)
        return (source, name, True) in told or (beside and (source, name, False) in told)

    return [
        passage
        for passage in true
        if all(
            stands(passage, source, name)
            for source, changed in enumerate(past.changed)
            if not past.builds_on(passage.source, source)
            for name in changed & reach[passage]
        )
    ]


def _in_order(passages: list[Passage]) -> Iterator[Passage]:
    """A later file's passage follows the last that is about one of the same rules, if any is."""
    for heading in HEADINGS:
        order: list[Passage] = []
        for _, own in groupby((p for p in passages if p.heading == heading), lambda p: p.source):
            last = {name: n for n, p in enumerate(order) for name in p.names}
            placed = [(max((last[n] for n in p.names if n in last), default=inf), p) for p in own]
            order = [p for _, p in sorted([*enumerate(order), *placed], key=lambda pair: pair[0])]
        yield from order


def _unnamed(past: History, passages: list[Passage]) -> Iterator[Passage]:
    """A game's sentences take its zones and named cards for granted. A house rule's need a word."""
    told = {name: p.source for p in sorted(passages, key=lambda p: p.source) for name in p.names}
    for section, heading in ("zones", "deal"), ("cards", "cards"):
        for entry in past.rules.document[section]:
            last = past.changers_of((section, entry.name))[-1]
            if past.house_rules([last]) and told.get(entry.name, -1) < last:
                yield Passage(heading, (entry.name,), entry.place, last)


def merged_sentences(rules: Rules, options: Mapping[str, Option]) -> dict[str, dict[str, str]]:
    """The `rulebook` of the merged game, which has no history by which a sentence could lapse.

    A game without one is described by its `about`. Once it is changed, it gets an empty one.
    """
    past = history(rules)
    passages, present = standing(past, options), past.stages[-1].meanings
    reach = _reaches(past, passages)
    added = {name for p in passages if p.adds for name in p.names}
    found: dict[str, dict[str, str]] = {}
    for passage in passages:
        # Sentences that were added to one another will have to lapse together.
        names = dict.fromkeys([*passage.names, *sorted(reach[passage] & added)])
        kept = tuple(name for name in names if name in present)
        if kept or passage.text:
            table = found.setdefault(passage.heading, {})
            passage = replace(passage, names=kept or passage.names)
            while passage.key in table:  # a name may be given twice, where a key may not
                passage = replace(passage, names=(*passage.names, passage.names[0]))
            table[passage.key] = passage.text
    return found or ({} if is_as_described(rules, options) else {HEADINGS[0]: {}})


def is_as_described(rules: Rules, options: Mapping[str, Option]) -> bool:
    """Whether the game's `about` is its only account of itself, and nothing has outdated it."""
    plain = not rules.house_rules and not any(o.is_altered for o in options.values())
    return plain and "rulebook" not in rules.game.document


def sentence_problems(rules: Rules, source: Source) -> Iterator[Problem]:
    """The slips in one file's sentences. None of them can affect play."""
    return islice(_slips(rules, rules.sources.index(source)), limits.PROBLEMS)


def _slips(rules: Rules, number: int) -> Iterator[Problem]:
    every = _passages(rules)
    if not (passages := [passage for passage in every if passage.source == number]):
        return
    if len(every) > _MOST:
        message = f"There are more than {_MOST} sentences, so none of them is used."
        yield warning(passages[-1].place, "bad-sentence", message)
    known = {name: None for stage in history(rules).stages[: number + 1] for name in stage.meanings}
    stage = rules.stages[number]
    values = [*settled(stage, {}), *stage["options"].entries]
    for passage in passages:
        for name in (name for name in passage.names if name not in known):
            message = f"This sentence is for `{name}`, and no rule is called that."
            yield warning(passage.place, "bad-sentence", message, suggest(name, known))
        for name in sorted(passage.settings - set(values)):
            message = f"This sentence is left out: `{name}` is not an option or a defined number."
            yield warning(passage.place, "bad-sentence", message, suggest(name, values))
