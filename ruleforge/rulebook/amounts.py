"""Numbers and collections in words: arithmetic, filters, counts and sums."""

import operator
from collections.abc import Callable

from ruleforge.english.lists import listed
from ruleforge.english.nouns import counted, looks_plural, plural, singular, with_article
from ruleforge.english.text import spaced
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.nodes import Expression
from ruleforge.machine.ops import LARGEST
from ruleforge.rulebook.nouns import like
from ruleforge.rulebook.phrases import (
    Phrase,
    cards_in,
    collection,
    numeral,
    plural_tail,
    several,
    whole,
)
from ruleforge.rulebook.voice import Voice

_OPERATIONS: dict[str, tuple[Callable[[int, int], int], str]] = {
    "+": (operator.add, "{} plus {}"),
    "-": (operator.sub, "{} minus {}"),
    "*": (operator.mul, "{} times {}"),
    "/": (operator.floordiv, "{} divided by {} (rounded down)"),
    "mod": (operator.mod, "the remainder of {} divided by {}"),
}
_ORDINALS = ("top", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def amount(voice: Voice, node: Expression) -> Phrase:
    """A phrase that is used as a number, as a card's attribute may be."""
    phrase = voice.say(node)
    if phrase.kind == "word":
        voice.mention("numbers", phrase.attribute)
    return phrase


def negative(voice: Voice, node: nodes.Negative) -> Phrase:
    value = amount(voice, node.number)
    if (number := whole(value)) is not None:
        return numeral(-number)
    return Phrase(f"minus {_operand(value, ())}", "number")


def _operand(phrase: Phrase, same_level: tuple[str, ...]) -> str:
    grouped = phrase.form in (*_OPERATIONS, "over") and phrase.form not in same_level
    return f"({phrase.text})" if grouped else str(phrase)


def arithmetic(voice: Voice, node: nodes.Arithmetic) -> Phrase:
    work, words = _OPERATIONS[node.sign]
    left, right = amount(voice, node.left), amount(voice, node.right)
    a, b, adding = whole(left), whole(right), node.sign in ("+", "-")
    if a is not None and b is not None and (b or node.sign not in ("/", "mod")):
        return numeral(max(-LARGEST, min(work(a, b), LARGEST)))
    if b == (0 if adding else 1) and node.sign != "mod":
        return left
    first = _operand(left, ("+", "-", "over") if adding else ())
    return Phrase(words.format(first, _operand(right, ("over",))), "number", form=node.sign)


def extreme(voice: Voice, node: nodes.Extreme) -> Phrase:
    first, second = amount(voice, node.left), amount(voice, node.right)
    if (a := whole(first)) is not None and (b := whole(second)) is not None:
        return numeral(min(a, b) if node.way == "the smaller of" else max(a, b))
    return Phrase(f"{node.way} {first} and {second}", "number", form="over")


def number_range(voice: Voice, node: nodes.Range) -> Phrase:
    low, high = amount(voice, node.low), amount(voice, node.high)
    return several("number", "number", f" from {low} to {high}")._replace(form="range")


def at(voice: Voice, node: nodes.At) -> Phrase:
    zone, place = voice.say(node.whole), amount(voice, node.position)
    number = whole(place) or 0
    ordinal = _ORDINALS[number - 1] if 0 < number <= len(_ORDINALS) else ""
    if zone.many:
        if ordinal:
            return Phrase(f"the {ordinal.replace('top', 'first')} of {zone}", "zone")
        if place.kind == "word":
            return Phrase(f"the pile for {place} among {zone}", "zone")
        return Phrase(f"the one of {zone} whose number is {place}", "zone")
    if ordinal:
        return Phrase(f"the {ordinal} card {'of' if number == 1 else 'down in'} {zone}", "card")
    return Phrase(f"the card in {zone} whose place from the top is {place}", "card")


def top_cards(size: Phrase, zone: Phrase) -> Phrase:
    if (number := whole(size)) == 1:
        return Phrase(f"the top card of {zone}", "card")
    if number is None:
        return Phrase(f"the top cards of {zone} (as many as {size})", "card", True, plural=True)
    return Phrase(f"the top {counted(number, 'card')} of {zone}", "card", True, plural=True)


def sizes(voice: Voice, least: Expression, most: Expression | None) -> str:
    low, high = amount(voice, least), amount(voice, most or least)
    return str(low) if low == high else f"{low} to {high}"


def groups(voice: Voice, node: nodes.Groups) -> Phrase:
    tail = f" of {sizes(voice, node.least, node.most)} cards from {voice.say(node.cards)}"
    return several("group", "group", tail)


def best_split(voice: Voice, node: nodes.BestSplit) -> Phrase:
    allowed = several("group", "group", f" of {sizes(voice, node.least, node.most)} cards")
    member, inner = at_hand(voice, allowed)
    kind = such_that(allowed, member, inner.say(node.condition)).tail
    rule = f"each is a group{kind}, and is worth {amount(inner, node.worth)}"
    return several("group", "group", f" in the best split of {voice.say(node.cards)} ({rule})")


def at_hand(voice: Voice, members: Phrase, name: str = "") -> tuple[Phrase, Voice]:
    """The member at hand in a query or a loop, and the voice that knows it by name."""
    name = name or members.called or members.noun
    noun = f"other {members.noun}" if name == "other" else name
    kind = "zone" if members.kind == "group" else members.kind  # cards are "in" it
    member = Phrase(f"that {spaced(noun)}", kind, attribute=members.attribute)
    return member, voice.bind(name, member)


def narrowed(members: Phrase, single: str, many: str = "") -> Phrase:
    """The members with more said about them: `single` of one, and `many` of several."""
    joint = " and " if members.form == "narrowed" else " "
    text = f"the {plural(members.head)}{plural_tail(members)}{joint}{many or single}"
    tail = f"{members.tail}{joint}{single}"
    return members._replace(text=text, tail=tail, plural=True, form="narrowed", parts=())


def such_that(members: Phrase, member: Phrase, condition: Phrase) -> Phrase:
    if condition.fixed is not None:
        return members if condition.fixed else narrowed(members, "(there are none)")
    if condition.text.count(member.text) == 1:
        if condition.subject == member.text:
            who = "who" if member.kind == "player" else "that"
            return narrowed(
                members, f"{who} {condition.predicate}", f"{who} {condition.plural_predicate}"
            )
        if condition.subject.startswith(f"{member}'s "):
            return narrowed(members, condition.text.replace(f"{member}'s", "whose", 1))
    found = narrowed(
        members, f"for {'whom' if member.kind == 'player' else 'which'} {condition.text}"
    )
    return found._replace(loose=condition.form in ("and", "or"))


def where(voice: Voice, node: nodes.Where) -> Phrase:
    members = collection(voice.say(node.whole))
    member, inner = at_hand(voice, members)
    return such_that(members, member, inner.say(node.condition))


def measure(member: Phrase, worth: Phrase) -> str:
    """`rank` for `that card's rank`; nothing if the worth is not as simple as that."""
    simple = worth.text.startswith(f"{member}'s ") and worth.text.count(member.text) == 1
    if simple and not worth.loose and worth.form not in _OPERATIONS:
        return worth.text.removeprefix(f"{member}'s ").replace("'s ", " ")
    return ""


def best(member: Phrase, worth: Phrase, highest: bool) -> str:
    """Which members have the highest or lowest worth."""
    if noun := measure(member, worth):
        ends = ("most", "fewest") if looks_plural(noun) else ("highest", "lowest")
        return f"with the {ends[not highest]} {noun}"
    counted_cards = f"the number of cards in {member}'s "
    if worth.form == "count" and worth.text.startswith(counted_cards):
        where = worth.text.removeprefix(counted_cards).replace(f"{member}'s ", "")
        return f"with the {'most' if highest else 'fewest'} cards in their {where}"
    return f"for which {worth.verb('be')} {'highest' if highest else 'lowest'}"


def with_best(voice: Voice, node: nodes.WithBest) -> Phrase:
    members = collection(voice.say(node.whole))
    member, inner = at_hand(voice, members)
    words = best(member, amount(inner, node.worth), node.way == "with highest")
    if members.kind == "player":
        words = words.replace("for which", "for whom", 1)
    if members.form == "narrowed":
        found = narrowed(members._replace(form="", tail=""), f"{words}, out of {members}")
        return found._replace(loose=members.loose)
    return narrowed(members, words)


def card_noun(pattern: Phrase) -> str:
    """What one card that matches a fixed value is called; nothing for any other phrase."""
    if pattern.fixed is None or pattern.kind not in ("word", "number"):
        return ""
    text = pattern.text
    if not text[0].islower():
        return text
    return singular(text) if looks_plural(text) else f"{text} card"


def with_or_except(voice: Voice, node: nodes.With) -> Phrase:
    whole_set = voice.say(node.whole)
    part = like(voice, node.part, collection(whole_set))
    members = collection(whole_set) if part.kind == "zone" else cards_in(whole_set)
    noun = card_noun(part) if members.head.endswith("card") else ""
    if part.form == "or" and members.kind == "card":
        nouns = [*map(card_noun, part.parts)]
        if all(nouns):
            single, many = listed(map(with_article, nouns), "or"), listed(map(plural, nouns), "or")
            negation = "not " if node.way == "except" else ""
            return narrowed(members, f"that is {negation}{single}", f"that are {negation}{many}")
    if node.way == "except":
        if members.form == "in" and part.form in ("top", "bottom") and part.parts == members.parts:
            return narrowed(members, f"except the {part.form} one")
        return narrowed(members, f"other than {f'the {plural(noun)}' if noun else part}")
    if noun and members.form != "narrowed":
        head = members.head.removesuffix("card") + noun
        return several("card", head, members.tail)._replace(called=members.called)
    if part.kind == "word" and members.kind == "card" and not part.many and not noun:
        return narrowed(members, f"of {part}")
    if part.many and part.form != "or":
        return narrowed(members, f"that is among {part}", f"that are among {part}")
    return narrowed(members, f"that matches {part}", f"that match {part}")


def plus(voice: Voice, node: nodes.Plus) -> Phrase:
    first, second = voice.say(node.left), voice.say(node.right)
    members = collection(first)
    if members.form == collection(second).form == "in":
        return several("card", "card", f" in {first} and {second}")
    text = f"{first} together with {second}"
    return Phrase(text, members.kind, True, members.attribute, plural=True)


def count_of(voice: Voice, node: nodes.CountOf) -> Phrase:
    value = voice.say(node.whole)
    if value.kind == "text":
        return numeral(len(str(value.fixed)))
    if value.form == "everyone" and voice.subject.players:
        return numeral(voice.subject.players)
    members = collection(value)
    text = f"the number of {plural(members.head)}{plural_tail(members)}"
    if members.form == "among" and "together" not in members.text:
        text = f"the number of {members}"
    return Phrase(text, "number", form="count", parts=(members,), loose=members.loose)


def first_of(voice: Voice, node: nodes.FirstOf) -> Phrase:
    members = collection(voice.say(node.whole))
    text = f"the first {members.one}"
    return Phrase(text, members.kind, attribute=members.attribute, loose=members.loose)


def over(voice: Voice, node: nodes.Over) -> Phrase:
    members = collection(voice.say(node.whole))
    member, inner = at_hand(voice, members)
    worth, how = amount(inner, node.worth), node.way
    if worth.text == member.text and how != "sum of":
        return Phrase(f"the {how} {members.one}", "number", form="over")
    if noun := measure(member, worth):
        text = f"the total {noun} of" if how == "sum of" else f"the {how} {noun} among"
        return Phrase(f"{text} {members.text}", "number", plural=looks_plural(noun), form="over")
    if how == "sum of":
        return Phrase(f"the total, over every {members.one}, of {worth}", "number")
    return Phrase(f"the {how} value, for any {members.one}, of {worth}", "number")
