"""Every way to read one line of rule text, given the words of its game."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from itertools import islice, product

from ruleforge.lang.fixes.glossary import Glossary
from ruleforge.lang.fixes.patterns import Matcher
from ruleforge.lang.fixes.rewording import Reading, reworded
from ruleforge.lang.fixes.vocabulary import NUMBERS
from ruleforge.lang.syntax.arrows import ANY_ARROW
from ruleforge.lang.syntax.repairs import reach
from ruleforge.spec.nearest import distance

_TOKEN = re.compile(
    rf"""  "[^"]*" | (?<![\w'])'[^']+'(?!\w) | '[st]\b | (?P<arrow>{ANY_ARROW}) | [=<>!+-]= | &&
        | [\w♠♥♦♣]+ | \S""",
    re.VERBOSE,
)
_MOST_WORDS = 40  # in a line that is read as everyday words
_MOST_SPELLINGS = 8
_DOUBT = 100  # the cost of taking a word for another that is only like it
_STARTS = {"as_cause": "cause", "as_statement": "line", "as_value": "expression"}
_NAMING = ("pick", "picks", "let", "each", "as")
_JOINS = {"and", "or", "if", "then", "unless", "when", ";", "-", "->"}
_PLAIN_FORMS = {"guess", "pass", "miss", "toss", "discuss"}


@dataclass(frozen=True)
class _Word:
    """`text` is the word with any slip put right, and `gap` the space that came before it."""

    text: str
    gap: str
    sure: bool = True

    @property
    def is_quoted(self) -> bool:
        return len(self.text) > 2 and self.text[0] in "\"'" and self.text[-1] == self.text[0]


def readings(
    text: str, kind: str, glossary: Glossary, own: Set[str] = frozenset()
) -> list[Reading]:
    """`kind` is what the text should be: a starting rule of the grammar, `trigger` or `heading`.

    `own` are names that the lines around it give. The likeliest readings come first.
    """
    words = list(_words(text, glossary))
    given = {
        word.text for before, word in zip(words, words[1:], strict=False) if before.text in _NAMING
    }
    given |= {
        word.text for word, after in zip(words, words[1:], strict=False) if after.text == "from"
    } & {
        word.text
        for word, after in zip(words, words[1:], strict=False)
        if after.text in ("to", "under")
    }
    names = glossary.names | own | given
    found: dict[tuple[str, ...], Reading] = {}
    spellings = product(*(_spellings(word, names, glossary.words) for word in words))
    for spelt in [words, *islice(spellings, _MOST_SPELLINGS)]:
        for reading in _Line(list(spelt), names, given | own, glossary).read(kind):
            sure = all(word.sure for word in spelt)
            cost = 2 * reading.cost + (list(spelt) != words) + _DOUBT * (not sure)
            reading = replace(reading, cost=cost, sure=reading.sure and sure)
            earlier = found.get(reading.lines, reading)
            best = min(earlier, reading, key=_rank)
            found[reading.lines] = replace(best, needs=earlier.needs or reading.needs)
    return sorted(found.values(), key=_rank)


def _rank(reading: Reading) -> tuple[int, bool]:
    return reading.cost, not reading.sure


def _words(text: str, glossary: Glossary) -> Iterator[_Word]:
    end = 0
    for found in _TOKEN.finditer(text):
        word, gap, end = found[0], text[end : found.start()], found.end()
        parts = [part for part in word.split("_") if part]
        if found["arrow"] and word != "→":
            yield _Word("->", gap)
        elif (
            word not in glossary.names and parts[1:] and {*map(str.lower, parts)} <= glossary.words
        ):
            yield from (_Word(part, " ") for part in parts)
        elif word == "-" and not gap and text[end : end + 1].isalpha() and found.start():
            continue  # as in `pick-up`
        else:
            yield _Word(word, gap)


def is_certain_slip(written: str, meant: str) -> bool:
    """Whether the one can hardly be a word in its own right, as `burn` is beside `turn`."""
    written, meant = written.lower(), meant.lower()
    swapped = sorted(written) == sorted(meant)
    close = distance(written, meant, 1) == 1 and len(meant) > 3
    changed = len(written) == len(meant) and not swapped
    return (
        written == meant
        or close
        and (swapped or written[0] == meant[0] and (not changed or len(meant) > 4))
    )


def _spellings(word: _Word, names: Set[str], everyday: Set[str]) -> list[_Word]:
    text, small = word.text, word.text.lower()
    if text in names or not text.isidentifier() or len(text) < 2:
        return [word]
    if same := sorted(name for name in names if name.lower() == small):
        return [replace(word, text=name) for name in same]
    known = small in everyday
    among = names if known else {*names, *(everyday - {name.lower() for name in names})}
    near = sorted(name for name in among if len(text) > 2 and distance(small, name.lower(), 1) == 1)
    if known:  # `hands` may be meant for `hand`, but `lose` is not `close`
        near = [name for name in near if small == f"{name}s" or f"{small}s" == name]
        return [word, *(replace(word, text=name, sure=False) for name in near)]
    return [replace(word, text=name, sure=is_certain_slip(text, name)) for name in near] or [word]


class _Line:
    """One spelling of a line. Its quoted sentences are kept aside, as `"0"`, `"1"` and so on."""

    def __init__(self, words: list[_Word], names: Set[str], own: Set[str], glossary: Glossary):
        while words and words[-1].text in ".!" and not any(w.text.lower() == "say" for w in words):
            words = words[:-1]
        self.words, self.names, self.own, self.glossary = words, names, own, glossary
        self.speeches: list[str] = []

    def read(self, kind: str) -> Iterator[Reading]:
        if self._is_rule_text(kind):
            yield Reading((self._written(0, len(self.words)),), -1, True)
        if len(self.words) <= _MOST_WORDS:
            forms = [frozenset({word.text.lower()}) for word in self.words]
            matcher = Matcher(forms, self.glossary.sayings, self.glossary.facts, self._special)
            for meaning in matcher.whole(kind):
                yield from reworded(meaning, kind, self.glossary, self.speeches)

    def _is_rule_text(self, kind: str) -> bool:
        whole = len(self.words)
        if kind not in ("trigger", "heading"):
            return self._parses(0, whole, kind)
        arrow = next((at for at, word in enumerate(self.words) if word.text in ("->", "→")), 0)
        rest = arrow + 1 == whole if kind == "heading" else self._parses(arrow + 1, whole, "line")
        return rest and self._parses(0, arrow, "cause")

    def _written(self, start: int, end: int) -> str:
        return "".join(word.gap + word.text for word in self.words[start:end]).strip()

    def _parses(self, start: int, end: int, rule: str) -> bool:
        words = (word.text for word in self.words[start:end])
        known = all(word in self.names or not word.isidentifier() for word in words)
        return start < end and known and reach(self._written(start, end), rule) is None

    def _special(self, kind: str, at: int) -> Iterator[tuple[int, str]]:
        """The kinds of phrase that are told by looking at the text."""
        if at >= len(self.words):
            return
        word, small = self.words[at].text, self.words[at].text.lower()
        match kind:
            case "number" | "several":
                number = str(NUMBERS.index(small)) if small in NUMBERS else word
                if number.isascii() and number.isdigit() and (kind == "number" or number != "1"):
                    yield at + 1, number
            case "above_ranks" if word.isascii() and word.isdigit():
                if len(word) < 9 and int(word) > max(map(len, self.glossary.unit.words.values())):
                    yield at + 1, word
            case "third_person" | "plain_form":
                third = small.endswith("s") and small not in _PLAIN_FORMS
                if not small.isalpha() or small.endswith("ed") or third == (kind == "third_person"):
                    yield at, ""
            case "rank" | "suit" | "short_card":
                yield from ((at + 1, card) for card in self._short(kind, word))
            case "a_player" | "a_card" if word in self.own:
                yield at + 1, word
            case "speech":
                yield from self._speech(at)
            case "as_cause" | "as_statement" | "as_value":
                yield from self._verbatim(_STARTS[kind], at)

    def _short(self, kind: str, word: str) -> Iterator[str]:
        """A card or a value by its short text, such as `QS` or `J`."""
        deck = self.glossary.unit.deck
        card = deck.written_out(word) or (word[-1] == "s" and deck.written_out(word[:-1])) or ""
        is_rank = card in deck.attributes.get(deck.numbered or "", ())
        if card and kind == ("short_card" if " of " in card else "rank" if is_rank else "suit"):
            yield card

    def _speech(self, at: int) -> Iterator[tuple[int, str]]:
        rest = self.words[at:]
        if rest[0].is_quoted:
            end, text = at + 1, rest[0].text[1:-1]
        elif not any(word.text.lower() in _JOINS for word in rest):
            end, text = len(self.words), self._written(at, len(self.words))
        else:
            return
        if '"' not in text:
            yield end, self._kept(text)

    def _kept(self, speech: str) -> str:
        if speech not in self.speeches:
            self.speeches.append(speech)
        return f'"{self.speeches.index(speech)}"'

    def _verbatim(self, rule: str, at: int) -> Iterator[tuple[int, str]]:
        """The stretches from here that are rule text already. A lone name is a poor reading."""
        document = self.glossary.document
        for end in range(at + 1, len(self.words) + 1):
            if rule == "line" and self.words[end - 1].text in (";", "if"):
                break
            # In rule text `deck` is every card of the game, and people mean the stock by it.
            if self.words[end - 1].text == "deck":
                break
            if self._parses(at, end, rule):
                text = re.sub(
                    r'"([^"]*)"', lambda found: self._kept(found[1]), self._written(at, end)
                )
                alone = text.isidentifier() and rule == "line"
                if not alone or text in (*document["routines"].entries, "usual"):
                    yield end, text.replace(" if ", " & ", 1) if rule == "cause" else text
                elif text in document["actions"]:
                    yield end, f"~~~{text}"
