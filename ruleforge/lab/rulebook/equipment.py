"""What a game is played with: its cards, its piles, and what to keep track of."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ruleforge.lab.rulebook.amounts import at_hand, such_that
from ruleforge.lab.rulebook.book import Article, article
from ruleforge.lab.rulebook.english import capital, listed, one, plural, quoted, spaced
from ruleforge.lab.rulebook.nouns import holding, noun_for, zone_noun
from ruleforge.lab.rulebook.phrases import YOU, Line, Phrase, collection, several, step, whole
from ruleforge.lab.rulebook.voice import Voice
from ruleforge.lang.deck import is_numeral, read_kinds
from ruleforge.lang.declarations import STOCK
from ruleforge.lang.document import Entry

_ZONE_SIGHT = {
    "everyone": "face up",
    "owner": "seen only by its owner",
    "nobody": "face down",
    "top": "with only the top card showing",
}
_SECRETS = {"owner": "only its owner knows it", "nobody": "it is kept secret"}


def _runs(words: Sequence[str]) -> list[str]:
    """The values in order, with `2 to 10` for a run of numerals."""
    found = []
    for _, pairs in groupby(enumerate(words), lambda p: is_numeral(p[1]) and str(int(p[1]) - p[0])):
        run = [spaced(word) for _, word in pairs]
        found += [f"{run[0]} to {run[-1]}"] if len(run) > 2 and is_numeral(run[0]) else run
    return found


def cards(voice: Voice) -> Iterator[Article]:
    section = voice.document["deck"]
    kinds, spans = read_kinds(section, ())
    for entry in section:
        copies = voice.say(entry["copies"].node) if "copies" in entry else Phrase("1", fixed=1)
        if copies.fixed == 0:
            continue
        values: dict[str, dict[str, None]] = {}
        for index in spans[entry.name]:
            for attribute, word in kinds.cards[index].attributes:
                values.setdefault(attribute, {})[word] = None
        each = [f"each {spaced(a)} ({', '.join(_runs([*words]))})" for a, words in values.items()]
        if len(spans[entry.name]) == 1:
            what = f"the {' '.join(spaced(w) for words in values.values() for w in words)}"
        else:
            what = f"a card of {' in '.join(each)}"
        lines = step(f"take {what}")
        if copies.fixed != 1:
            lines += step(f"use {copies} of each" if whole(copies) else f"copies of each: {copies}")
        yield from article("deck", entry, lines + _left_out(voice, entry), f"{spaced(entry.name)}")
    for attribute in voice.subject.mentioned("numbers").keys() & kinds.attributes.keys():
        pairs = zip(kinds.attributes[attribute], kinds.numbers(attribute), strict=False)
        if counts := [f"{spaced(word)} as {n}" for word, n in pairs if not is_numeral(word)]:
            text = f"where {one(spaced(attribute))} is added or compared, count {listed(counts)}"
            yield Article(
                f"numbers.{attribute}", capital(plural(spaced(attribute))), (*step(text),)
            )


def _left_out(voice: Voice, entry: Entry) -> list[Line]:
    members = several("card", "card")
    member, inner = at_hand(voice, members)
    test = inner.say(entry["without"].node) if "without" in entry else None
    if test is None or test.fixed is False:
        return []
    if test.fixed or test.subject == member.text and test.predicate.startswith("is the "):
        return step(f"leave out {'all of them' if test.fixed else test.predicate[3:]}")
    return step(f"leave out every card{such_that(members, member, test).tail}")


def zones(voice: Voice) -> list[Article]:
    section = voice.document["zones"]
    found: dict[str, list[Article]] = {}
    while names := {STOCK, *voice.subject.mentioned("zones")} - found.keys():
        for name in sorted(names):  # a refill may mention another zone
            found[name] = article(
                "zones", section[name], _zone(voice, section[name]), zone_noun(section[name])
            )
    order = dict.fromkeys([STOCK, *section.entries])
    return [each for name in order for each in found.get(name, [])]


def _zone(voice: Voice, entry: Entry) -> list[Line]:
    number = f"up to {voice.say(entry['count'].node)} piles" if "count" in entry else "one"
    where = f"for each {entry['per'].text}" if "per" in entry else "on the table"
    lines = step(f"{number} {where}, {_ZONE_SIGHT[entry['seen_by'].text or 'nobody']}")
    if entry.name == STOCK:
        lines += step("all the cards start here")
    if refill := entry["refill"].node:
        spare = collection(voice.bind("player", YOU).say(refill))
        lines += step(f"if a card is needed and it is empty, shuffle {spare} to refill it")
    return lines


def variables(voice: Voice) -> Iterator[Article]:
    mentioned = voice.subject.mentioned("vars")
    for entry in (entry for entry in voice.document["vars"] if entry.name in mentioned):
        like, per = holding(voice, entry), entry["per"].text
        zone = voice.document["zones"][per]
        each = f" for each {per if per in ('player', 'team') else f'of the {zone_noun(zone)}'}"
        text = f"{_holds(voice, entry, like)}{each * bool(per)}{_start(voice, entry, like)}"
        lines = step(text)
        if phase := entry["reset"].text:
            lines += step(f"it starts afresh each time that {quoted(capital(phase))} begins")
        if secret := _SECRETS.get(entry["seen_by"].text):
            lines += step(secret)
        title = spaced(entry.name) if like.kind == "flag" else noun_for(entry.name, like)
        yield from article("vars", entry, lines, title)


def _holds(voice: Voice, entry: Entry, like: Phrase) -> str:
    if "choices" in entry:
        return listed([quoted(choice.value) for choice in entry["choices"].texts], "or")
    noun = spaced(like.attribute) or {"flag": "marker", "zone": "pile"}.get(like.kind, like.kind)
    return f"some {plural(noun)}" if like.many else one(noun)


def _start(voice: Voice, entry: Entry, like: Phrase) -> str:
    start = entry["start"].node
    given = like if like.text else voice.say(start) if start and "type" in entry else None
    if like.kind == "flag":
        return f", {'on' if given and given.fixed else 'off'} at first"
    if "choices" in entry:
        return f", starting as {quoted(start.word or entry['choices'].texts[0].value)}"
    return f", starting {'at' if like.kind == 'number' else 'as'} {given.text}" if given else ""
