"""Conditions in words. One that the options settle comes out fixed, and is left unsaid."""

import operator
from collections.abc import Callable, Sequence
from functools import reduce

from ruleforge.english.lists import listed
from ruleforge.english.nouns import noun_for_count, with_article
from ruleforge.english.text import quoted, spaced
from ruleforge.english.verbs import agreeing
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.alternatives import alternatives, ends_open, extended, or_chain
from ruleforge.lang.syntax.nodes import Expression
from ruleforge.rulebook.amounts import amount, at_hand, card_noun
from ruleforge.rulebook.nouns import like
from ruleforge.rulebook.phrases import (
    YOU,
    Phrase,
    clause,
    collection,
    either_way,
    plural_tail,
    predicated,
    truth,
    whole,
)
from ruleforge.rulebook.voice import Voice

_ORDERS: dict[str, tuple[Callable[[int, int], bool], str, str]] = {
    "<": (operator.lt, "less than", "at least"),
    "<=": (operator.le, "at most", "more than"),
    ">": (operator.gt, "more than", "at most"),
    ">=": (operator.ge, "at least", "less than"),
}


def joined(joint: str, conditions: Sequence[Phrase]) -> Phrase:
    """Conditions joined by `and` or `or`, without those that are settled."""
    if any(c.fixed is (joint == "or") for c in conditions):
        return truth(joint == "or")
    parts = [*dict.fromkeys(p for c in conditions if c.fixed is None for p in c.joined_by(joint))]
    if len(parts) < 2:
        return parts[0] if parts else truth(joint == "and")
    other = "and" if joint == "or" else "or"
    return _joined(joint, parts)._replace(denial=_joined(other, [p.denied for p in parts]))


def _joined(joint: str, parts: Sequence[Phrase]) -> Phrase:
    found = Phrase("", "flag", form=joint, parts=tuple(parts))
    nested = [part for part in parts if part.form in ("and", "or")]
    subject = parts[0].subject
    if subject and not nested and all(part.subject == subject for part in parts):
        predicate = listed([part.predicate for part in parts], joint)
        in_plural = listed([part.plural_predicate for part in parts], joint)
        found = found._replace(subject=subject, predicate=predicate, plural_predicate=in_plural)
        return found._replace(text=f"{subject} {predicate}")
    texts = []
    for part in parts:
        if part not in nested:
            texts.append(str(part))
        elif any(inner.form in ("and", "or") for inner in part.parts):
            texts.append(f"({part.text})")
        elif joint == "and" and not part.subject:
            texts.append(f"either {part.text}")
        else:
            texts.append(part.text)
    return found._replace(text=(f", {joint} " if nested else f" {joint} ").join(texts))


def either_of(voice: Voice, node: nodes.Or) -> Phrase:
    conditions: list[Phrase] = []
    things: list[tuple[Expression, Phrase]] = []
    for part in reversed(or_chain(node)):
        if ends_open(part):
            part, things = reduce(extended, (thing for thing, _ in things), part), []
        phrase = voice.say(part)
        if phrase.kind == "flag":
            conditions.insert(0, phrase)
        else:
            things.insert(0, (part, phrase))
    if conditions:
        return joined("or", conditions)
    if len(things) == 1:
        return things[0][1]
    parts = tuple(part for _, phrase in things for part in phrase.joined_by("or"))
    text = listed(map(str, parts), "or")
    return Phrase(text, parts[0].kind, True, parts[0].attribute, form="or", parts=parts)


def matches(voice: Voice, value: Phrase, wanted: Expression) -> Phrase:
    """That a value `is` what `wanted` says."""
    choices = [like(voice, node, value) for node in alternatives(wanted)]
    if value.fixed is not None and all(choice.fixed is not None for choice in choices):
        meant = [str(choice.fixed) for choice in choices]
        for colour in filter(None, map(voice.model.colour, tuple(meant))):
            if colour.vocabulary == value.attribute:
                meant += [voice.model.words[value.attribute][n] for n in colour.numbers]
        return truth(str(value.fixed) in meant)
    if len(choices) > 1 and all(choice.fixed is not None for choice in choices):
        words = [_a_card(c) if value.kind == "card" else str(c) for c in choices]
        return clause(value, "be", listed(words, "or"))
    return joined("or", [_is(value, choice) for choice in choices])


def _a_card(pattern: Phrase) -> str:
    return with_article(noun) if (noun := card_noun(pattern)) else str(pattern)


def _is(value: Phrase, other: Phrase) -> Phrase:
    if other.kind == "card" and value.kind in ("word", "number") or value.kind == "none":
        value, other = other, value
    if other.kind == "none" or other.form == "nobody":
        if value.form in ("top", "bottom"):
            return clause(value.parts[0], "be", "empty")
        if value.kind in ("player", "team"):
            return either_way(f"nobody is {value}", f"someone is {value}")
        if value.text.startswith("the ") and " of " not in value.text:
            return either_way(
                f"there is no {value.text[4:]}", f"there is {with_article(value.text[4:])}"
            )
        return clause(value, "be", "nothing")
    if value.kind == "flag":
        if other.fixed is not None or value.fixed is not None:
            known, rest = (other, value) if other.fixed is not None else (value, other)
            return rest if known.fixed else rest.denied
        both = joined("and", [value, other]), joined("and", [value.denied, other.denied])
        return joined("or", both)
    if other.many and not value.many:
        return _within(value, other)
    if value.kind == "card" and other.form != "named":
        if other.form == "attribute":
            return clause(value, "have", f"the same {spaced(other.attribute)} as {other.parts[0]}")
        if other.fixed is not None:
            return clause(value, "be", _a_card(other))
        if other.kind == "card":
            return clause(value, "be", f"the same card as {other}")
        return clause(value, "match", str(other))
    if value.form == other.form == "attribute" and value.attribute == other.attribute:
        words = f"the same {spaced(other.attribute)} as {other.parts[0]}"
        return clause(value.parts[0], "have", words)
    if value.form == "count" and (number := whole(other)) is not None:
        return _count(value.parts[0], number, "exactly", "")
    if other == YOU:
        value, other = other, value
    same = value.kind in ("number", "word") and other.fixed is None
    return clause(value, "be", f"the same as {other}" if same else str(other))


def _within(value: Phrase, members: Phrase) -> Phrase:
    if members.form == "or":
        return clause(value, "be", members.text)
    if members.form == "range":
        return clause(value, "be", members.tail.strip())
    return clause(value, "be", f"{'in' if members.kind == 'zone' else 'among'} {members}")


def has(members: Phrase, part: Phrase) -> Phrase:
    if collection(members).kind != "card" and members.kind != "zone" or part.kind == "zone":
        return _within(part, members)
    words = []
    for choice in part.joined_by("or"):
        fits = choice.kind in ("word", "number") and choice.fixed is None
        words.append(f"a card of {choice}" if fits else _a_card(choice))
    what = listed(words, "or")
    if part.many and part.form != "or":
        what = f"any of {what}"
    return clause(members, "include" if members.many else "have", what)


def membership(voice: Voice, node: nodes.Has | nodes.IsIn) -> Phrase:
    members = voice.say(node.whole)
    part = like(voice, node.part, members)
    if isinstance(node, nodes.Has) or part.kind != "card" or part.many:
        found = has(members, part)
    else:
        found = _within(part, members)
    return found.denied if node.verb in ("is not in", "has no") else found


def some(members: Phrase) -> Phrase:
    if members.form == "in" and members.parts[0].kind == "zone":
        return clause(members.parts[0], "be", "empty").denied
    what = members.one.replace(" in everyone's ", " in anyone's ")
    return either_way(f"there is {with_article(what)}", f"there is no {what}", members.loose)


def _count(members: Phrase, number: int, how: str, opposite: str) -> Phrase:
    """How many there are, as in `your hand has at least 2 cards`."""
    if (how, number) in (("more than", 0), ("at least", 1)):
        return some(members)
    if (how, number) in (("exactly", 0), ("at most", 0), ("less than", 1)):
        return some(members).denied
    noun = noun_for_count(number, members.head)
    stated, other = (
        f"{words.replace('less', 'fewer')} {number} {noun}" for words in (how, opposite)
    )
    if members.form == "in" and members.parts[0].kind == "zone":
        return clause(members.parts[0], "have", stated, other if opposite else "")
    start = f"there {agreeing('be', number != 1)}"
    tail = members.tail if number == 1 else plural_tail(members)
    denial = f"{start} {other if opposite else f'not {stated}'}{tail}"
    return either_way(f"{start} {stated}{tail}", denial, members.loose)


def compared(voice: Voice, node: nodes.Compare) -> Phrase:
    test, how, opposite = _ORDERS[node.sign]
    left, right = amount(voice, node.left), amount(voice, node.right)
    a, b = whole(left), whole(right)
    if a is not None and b is not None:
        return truth(test(a, b))
    if left.form == "count" and b is not None:
        return _count(left.parts[0], b, how, opposite)
    return clause(left, "be", f"{how} {right}", f"{opposite} {right}")


def said(voice: Voice, node: nodes.Said) -> Phrase:
    who, call = voice.say(node.who), quoted(node.call.text)
    denial = predicated(who, "did not call", "did not call", call)
    return predicated(who, "called", "called", call, denial)


def for_all(voice: Voice, node: nodes.ForAll) -> Phrase:
    members = collection(voice.say(node.whole))
    member, inner = at_hand(voice, members)
    condition, each = inner.say(node.condition), members.one
    if condition.fixed is not None:
        return condition if condition.fixed else some(members).denied
    if condition.subject == member.text and condition.text.count(member.text) == 1:
        text = f"every {each} {condition.predicate}"
        return either_way(text, f"not {text}")
    denial = Phrase(f"for some {each}, {condition.denied}", "flag", loose=True)
    return Phrase(f"for every {each}, {condition}", "flag", loose=True, denial=denial)


def if_then_else(voice: Voice, node: nodes.IfThenElse) -> Phrase:
    """Its `parts` are a condition and a value for each case, then the value for the rest."""
    condition = voice.say(node.condition)
    if condition.fixed is not None:
        return voice.say(node.then if condition.fixed else node.otherwise)
    then, otherwise = voice.say(node.then), voice.say(node.otherwise)
    if then == otherwise:
        return then
    if then.kind == "flag":
        sides = [condition, then], [condition.denied, otherwise]
        return joined("or", [joined("and", side) for side in sides])
    parts = (condition, then, *otherwise.joined_by("cases"))
    cases = [f"{v} if {c.text}" for c, v in zip(parts[:-1:2], parts[1::2], strict=True)]
    text = f"{'; '.join(cases)}{';' if cases[1:] else ','} otherwise {parts[-1]}"
    model = next((p for p in (then, otherwise) if p.kind == "number"), None)
    model = model or (otherwise if then.kind == "none" else then)
    found = Phrase(text, model.kind, model.many, model.attribute, loose=True)
    return found._replace(form="cases", parts=parts)
