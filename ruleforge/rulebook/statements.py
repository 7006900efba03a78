"""Statements as instructions: blocks, variables, routines, and the end of a game."""

from collections.abc import Iterable

from ruleforge.english.lists import listed
from ruleforge.english.text import capital, quoted, spaced
from ruleforge.lang.rules.document import Entry
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.nodes import Expression, name_of
from ruleforge.rulebook.amounts import amount, at_hand
from ruleforge.rulebook.events import heard, names_heard
from ruleforge.rulebook.nouns import called, in_roles, like
from ruleforge.rulebook.phrases import Line, Phrase, about, apart, collection, step, under, whole
from ruleforge.rulebook.turns import picked
from ruleforge.rulebook.voice import Mention, Voice

_SHORT_ROUTINE = 4  # sentences in one that is written out wherever it is run
_LONG = 100  # letters in a condition or a choice of values that reads better as a list


def provided(opening: str, lines: list[Line]) -> list[Line]:
    """`If so, do this.` in one sentence where that is short, and otherwise as a heading."""
    first = lines[0].text if len(lines) == 1 else ""
    if first and not first.startswith(("If ", "For each ")) and len(opening + first) <= 2 * _LONG:
        kept = first.startswith("Player ")
        return apart(step(f"{opening}, {first if kept else first[0].lower() + first[1:]}"))
    return under(opening, lines)


def spelt_out(opening: str, phrase: Phrase) -> list[Line]:
    """A sentence that ends in a condition or a value, set out as a list if it is long."""
    if len(phrase.text) > _LONG and phrase.kind == "flag" and phrase.form in ("and", "or"):
        which = "all of these are" if phrase.form == "and" else "any one of these is"
        items = [line for part in phrase.parts for line in spelt_out("", part)]
        return under(f"{opening} {which} so".strip(), apart(items))
    if phrase.form == "cases" and (len(phrase.text) > _LONG or len(phrase.parts) > 3):
        *cases, last = phrase.parts
        items = []
        for condition, value in zip(cases[::2], cases[1::2], strict=True):
            items += step(f"{'otherwise, if' if items else 'if'} {condition.text}: {value.text}")
        return under(opening, apart(items + step(f"otherwise: {last.text}")))
    return step(f"{opening} {phrase.text}".strip())


def block(voice: Voice, steps: nodes.Block) -> list[Line]:
    lines: list[Line] = []
    for node in heard(voice, steps):
        if isinstance(node, nodes.Let):
            name, value = node.name.text, voice.say(node.value)
            if value.kind == "flag" and value.fixed is None:
                lines += _note_fact(called(name, value), value)
            elif value.fixed is None:
                lines += spelt_out(f"note {called(name, value)}:", value)
            voice = voice.bind(name, called(name, value) if value.fixed is None else value)
            continue
        lines += voice.tell(node)
        if isinstance(node, nodes.Pick | nodes.Picks):
            voice = picked(voice, node.choice)[1]
        elif isinstance(node, nodes.PickAtRandom):
            voice = picked(voice, node)[1]
    return lines


def branches(voice: Voice, cases: Iterable[tuple[Expression | None, nodes.Block]]) -> list[Line]:
    """An `if` with the `else`s that follow it, less those that the options rule out."""
    lines: list[Line] = []
    passed: list[Phrase] = []  # conditions with nothing left to say under them
    take_back = voice.checkpoint()
    for test, then in cases:
        condition = voice.say(test) if test else None
        if condition and condition.fixed is False:
            continue
        body, last = voice.tell(then), condition is None or condition.fixed is True
        if condition and not last and not body:
            passed.append(condition.denied)
            continue
        tests = " and ".join(c.text for c in [*passed, *([] if last else [condition])] if c)
        opening = f"if {tests}" if tests else ""
        if lines:
            opening = f"otherwise, {opening}" if tests else "otherwise"
        lines += provided(opening, body) if opening else body
        if body:
            take_back = voice.checkpoint()
        if last:
            break
    take_back()
    return lines


def for_each(voice: Voice, node: nodes.ForEach) -> list[Line]:
    name, members = node.name.text, collection(voice.say(node.source))
    which = members.one
    if node.start:
        which += f", going round from {voice.say(node.start)}"
    if name not in (members.attribute, members.kind, "pile", "other"):
        which += f" (the {spaced(name)})"
    return provided(f"for each {which}", at_hand(voice, members, name)[1].tell(node.body))


def repeat_times(voice: Voice, node: nodes.RepeatTimes) -> list[Line]:
    times = amount(voice, node.times)
    if (number := whole(times)) is None:
        return under(f"do this as many times as {times}", voice.tell(node.body))
    body = voice.tell(node.body) if number > 0 else []
    return body if number == 1 else under(f"do this {number} times", body)


def repeat_until(voice: Voice, node: nodes.RepeatUntil) -> list[Line]:
    condition = voice.say(node.condition)
    opening = "over and over" if condition.fixed is False else f"until {condition.text}, repeat"
    return [] if condition.fixed else under(opening, voice.tell(node.body))


def _note_fact(target: Phrase, value: Phrase) -> list[Line]:
    if value.text == target.denied.text:
        return step(f"change whether {target}")
    if value.fixed is None:
        return step(f"note that {target} if {value.text}, and otherwise not")
    return step(f"note that {target if value.fixed else target.denied}")


def _changed(voice: Voice, target: Expression) -> Phrase:
    for node in target.walk():
        voice.mention("changed", name_of(node))
    return voice.say(target)


def set_to(voice: Voice, node: nodes.Set) -> list[Line]:
    target = _changed(voice, node.target)
    value = like(voice, node.value, target)
    if target.kind == "flag":
        return _note_fact(target, value)
    if value.kind == "none" or value.form == "nobody":
        return step(f"forget {target}")
    if target.kind == "player" and not target.many and not value.loose:
        return about(value, f"become {target}")
    if value.form == "next" and value.parts[0].text == target.text:
        return step(f"move {target} on to the next one; after the last comes the first")
    return spelt_out(target.verb("become"), value)


def add_or_subtract(voice: Voice, node: nodes.AddTo | nodes.SubtractFrom) -> list[Line]:
    value, target = amount(voice, node.amount), _changed(voice, node.target)
    verb, way = ("add", "to") if isinstance(node, nodes.AddTo) else ("take", "from")
    if target.kind == "player":
        verb = "join" if isinstance(node, nodes.AddTo) else "leave"
        return about(value, f"{verb} {target}")
    if value.form == "cases":
        return spelt_out(f"{verb} this {way} {target}:", value)
    return [] if whole(value) == 0 else step(f"{verb} {value} {way} {target}")


def announce(voice: Voice, node: nodes.Say) -> list[Line]:
    if voice.subject.brief:
        return []
    pieces = []
    for part in node.sentence.pieces:
        value = Phrase("", fixed=part.text) if isinstance(part, nodes.Words) else voice.say(part)
        gap = "your name" if value.text == "you" else value.text
        pieces.append(f"[{gap}]" if value.fixed is None else str(value.fixed))
    return [Line(f"Announce: “{''.join(pieces)}”")]


def lose(voice: Voice, node: nodes.Lose) -> list[Line]:
    rest = [] if name_of(node.who) == "everyone" else step("everyone else wins")
    return about(voice.say(node.who), "lose the game") + rest


def run(voice: Voice, node: nodes.Run) -> list[Line]:
    name, given = name_of(node.name), [voice.say(argument) for argument in node.arguments]
    routine = voice.document["routines"][name]
    if name not in voice.document["routines"]:
        voice.mention("actions", name)
        what = f" with {listed(map(str, given))}" if given else ""
        return step(f"{voice.player.verb('make')} the move {quoted(name)}{what}")
    take_back = voice.checkpoint()
    if Mention("routines", name) not in voice.within:
        names = dict(zip(routine.parameters, given, strict=False))
        lines = voice.enter("routines", name, names).tell(routine.block)
        pairs = zip(node.arguments, given, strict=True)
        steady = all(p.fixed is not None or _is_steady(voice, a, routine) for a, p in pairs)
        if len(lines) <= (_SHORT_ROUTINE if steady else 1):
            return lines
    mentions = take_back()
    voice.subject.mentions += [m for m in mentions if m.section == "turns"]
    voice.mention("routines", name, *given)
    roles = in_roles(routine.parameters, given)
    player = voice.names.get("player")
    if player and player.text != "you" and voice.own_player in mentions:
        roles.insert(0, f"{voice.player} as “you”")
    text = f"follow the steps of {quoted(capital(name))}"
    return step(f"{text}, with {listed(roles)}" if roles else text)


def _is_steady(voice: Voice, argument: Expression, routine: Entry) -> bool:
    """An argument is worked out once, so it can be repeated only if the steps cannot change it."""
    name = name_of(argument)
    if name in voice.names or name in voice.model.zones:
        return True
    touched = routine.find(nodes.Run) or name in names_heard(voice, routine.block)
    return name in voice.model.vars and not touched
