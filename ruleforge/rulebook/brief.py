"""The page's own words for a rule of which no true sentence is written."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ruleforge.english.nouns import (
    looks_plural,
    with_article,
)
from ruleforge.english.text import capital, quoted, spaced
from ruleforge.english.verbs import agreeing
from ruleforge.lang.model.names import STOCK
from ruleforge.lang.rules.changes import named_rules
from ruleforge.lang.rules.document import Entry
from ruleforge.lang.rules.merge import Trail
from ruleforge.lang.rules.order import in_order
from ruleforge.rulebook.articles import condition_lines, phase_article, rule_article, score_article
from ruleforge.rulebook.book import Chapter
from ruleforge.rulebook.equipment import ZONE_SIGHT
from ruleforge.rulebook.nouns import starting, zone_noun
from ruleforge.rulebook.phrases import YOU, Line, collection, step, under
from ruleforge.rulebook.turns import acting
from ruleforge.rulebook.voice import Mention, Subject, Voice

_ENDINGS = {"win", "lose"}
_DECISIONS = {"take_turns", "take_one_turn_each", "takes_a_turn", "choose_together", "race"}
_AIMS = {
    ("hand is empty", "player wins"): "be the first to get rid of all your cards",
    ("count of players is 1", "players win"): "be the last player left in",
}
_RUN_ON = 38  # words in a paragraph that is made by running lines together


class Brief:
    """Words one rule at a time. `full` and `chapters` come from wording them all."""

    def __init__(self, full: Subject, chapters: Sequence[Chapter]) -> None:
        self.document = full.document
        self._articles = {found.key: found for chapter in chapters for found in chapter.articles}
        self._moves = full.mentioned("actions") | full.mentioned("calls")
        self._full = full
        self._first_phase = in_order(self.document["phases"], [])[0]
        self._voice = Voice(replace(full, brief=True, mentions=[*full.mentions], size=0))

    def in_play(self) -> Iterator[Trail]:
        """The rules that a page must account for, in the order in which it would."""
        document = self.document
        order: list[Trail] = [(s, entry.name) for s in ("deck", "cards") for entry in document[s]]
        order += [(s, e.name) for s in ("setup", "phases") for e in in_order(document[s], [])]
        rest = ("zones", "actions", "triggers", "end", "score")
        named = [trail for trail, _ in named_rules(document) if trail[0] in rest]
        for trail in [*order, *named]:
            if ".".join(_entry_of(trail)) in self._articles:
                yield trail

    def goes_without_saying(self, trail: Trail) -> bool:
        """The usual deck, stock and hand; a variable that starts from nothing; a card's text."""
        entry = self.document[trail[0]][trail[-1]]
        settings = {inner.name: inner.text for inner in entry if inner.name != "about"}
        if trail[0] == "cards":
            return "text" in entry or "do" not in entry
        if trail[0] == "vars":
            start = starting(self._voice, entry)
            return not (start.fixed or start.fixed is None and start.text or "seen_by" in entry)
        if trail == ("deck", "standard"):
            return list(settings) == ["rank", "suit"] and not any(key.changes for key in entry)
        if trail == ("zones", STOCK):
            return settings in ({}, {"seen_by": "nobody"})
        return trail == ("zones", "hand") and settings == {"per": "player", "seen_by": "owner"}

    def heading(self, trail: Trail) -> str:
        section = trail[0]
        entry = self.document[section][trail[-1]]
        kinds = {node.kind for node in entry.nodes()}
        if section == "phases":
            first = entry is self._first_phase
            return "deal" if first and "deal" in kinds and not kinds & _DECISIONS else "turn"
        if section == "triggers":
            return "end" if kinds & _ENDINGS else "cards" if self._is_a_power(entry) else "turn"
        headings = {"actions": "turn", "cards": "cards", "end": "end", "score": "scoring"}
        return headings.get(section, "deal")

    def _is_a_power(self, trigger: Entry) -> bool:
        """Whether what sets it off is a kind of card."""
        kinds = {word for values in self._full.deck.attributes.values() for word in values}
        for node in trigger.node.parts[0].walk():
            if node.kind == "on_action" and node.parts[1]:
                return True
            if node.kind == "call" and node.parts[1].word == "card":
                return True
            if node.kind == "is" and "card" in str(node.parts[0]) and node.parts[1].word in kinds:
                return True
        return False

    def aim(self) -> list[Line]:
        """Nothing, unless the rules make it plain."""
        for rule in self.document["end"]:
            test, effect = rule.node.parts[0].parts[1], rule.node.parts[1]
            result = " ".join(str(part) for part in effect.parts if part.kind != "say")
            if known := _AIMS.get((str(test), result)):
                return step(known)
        score = self.document["score"].node
        counted = score.parts[0].word if score else ""
        if counted in self.document["vars"] and looks_plural(spaced(counted)):
            most = "most" if score.kind == "score_highest" else "fewest"
            return step(f"get the {most} {spaced(counted)}")
        return step(f"get the {score.kind.removeprefix('score_')} score") if score else []

    def words(self, trail: Trail) -> tuple[list[Line], list[Trail]]:
        """A rule's lines, and the helpers that they refer to."""
        take_back = self._voice.checkpoint()
        lines = _run_together(self._lines(trail))
        sections = ("routines", "define", "vars", "numbers")
        used = [(m.section, m.name) for m in take_back() if m.section in sections]
        return lines, [*dict.fromkeys(used)]

    def _lines(self, trail: Trail) -> list[Line]:
        voice, (section, name) = self._voice, _entry_of(trail)
        entry, label = self.document[section][name], capital(spaced(name))
        if len(trail) > 2:
            inner, rule = acting(voice, entry)[1], entry[trail[2]][trail[3]]
            return _labelled(label, condition_lines(inner, entry, trail[2], rule))
        match section:
            case "setup":
                return voice.tell(entry["do"].node)
            case "zones":
                return self._zone(entry)
            case "phases":
                found = phase_article(voice, entry)
                for key in (key for key in ("before", "after") if key in entry):
                    label += f" ({key} {quoted(capital(entry[key].text))})"
                if len(self.document[section].entries) == 1:
                    label = ""
            case "score":
                found, label = [*score_article(voice)], ""
            case "deck" | "cards" | "numbers" | "vars":
                found = [
                    self._articles[key] for key in [f"{section}.{name}"] if key in self._articles
                ]
                label = found[0].title if found and section in ("cards", "vars") else ""
            case _:
                if section in ("define", "routines") and (section, name) not in self._full.given:
                    return []
                mention = Mention(section, name, self._full.given.get((section, name), ()))
                found = rule_article(voice, section, entry, mention, self._moves)
                if section not in ("actions", "routines"):
                    label = ""
        return _labelled(label, [line for article in found for line in article.lines])

    def _zone(self, entry: Entry) -> list[Line]:
        voice, noun = self._voice.bind("player", YOU), zone_noun(entry)
        sight = ZONE_SIGHT[entry["seen_by"].text or "nobody"]
        piles = noun if looks_plural(noun) else with_article(noun)
        piles = f"{voice.say(entry['count'].node)} {noun}" if "count" in entry else piles
        if "per" in entry:
            lines = step(f"each {entry['per'].text} has {piles}, {sight}")
        else:
            lines = step(f"there {agreeing('be', 'count' in entry)} {piles}, {sight}")
        if refill := entry["refill"].node:
            if entry.name == STOCK and sight == ZONE_SIGHT["nobody"]:
                lines = []
            whose, spare = "your" if "per" in entry else "the", collection(voice.say(refill))
            when = f"when a card is needed and {whose} {noun} is empty"
            lines += step(f"{when}, shuffle {spare} to refill it")
        return lines


def _entry_of(trail: Trail) -> tuple[str, str]:
    """The section and the name of the entry that a rule is, or is a part of."""
    return trail[0], trail[:2][-1]


def _labelled(label: str, lines: list[Line]) -> list[Line]:
    lines = _run_together(lines)
    if label and len(lines) == 1:
        return [Line(f"{label}: {lines[0].text}")]
    return under(label, lines) if label else lines


def _run_together(lines: list[Line]) -> list[Line]:
    """Steps that simply follow one another make one paragraph, with their heading if they fit."""
    found: list[Line] = []
    for line in lines:
        follows = found and found[-1].depth == line.depth and not (found[-1].alone or line.alone)
        if follows and len((text := f"{found[-1].text} {line.text}").split()) <= _RUN_ON:
            found[-1] = replace(line, text=text)
        else:
            found.append(line)
    if len(found) == 2 and found[0].depth < found[1].depth:
        return [replace(found[0], text=f"{found[0].text} {found[1].text}")]
    return found
