"""Statements as instructions: blocks, cards, variables, and the end of a game."""

from collections.abc import Sequence

from ruleforge.english.lists import listed
from ruleforge.english.nouns import (
    counted,
)
from ruleforge.english.text import as_sentence, capital, quoted, spaced
from ruleforge.lang.model.names import STOCK
from ruleforge.lang.syntax.nodes import Block, Branch, PickOne
from ruleforge.lang.syntax.tree import Node
from ruleforge.rulebook.amounts import amount, at_hand, top_cards
from ruleforge.rulebook.nouns import called, like, zone_noun
from ruleforge.rulebook.phrases import (
    YOU,
    Line,
    Phrase,
    about,
    apart,
    collection,
    step,
    under,
    whole,
)
from ruleforge.rulebook.turns import picked
from ruleforge.rulebook.voice import Mention, Voice, tells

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
        heading = f"{opening} {'all' if phrase.form == 'and' else 'any one'} of these is so"
        items = [line for part in phrase.parts for line in spelt_out("", part)]
        return under(heading.strip().replace("all of these is", "all of these are"), apart(items))
    if phrase.form == "cases" and (len(phrase.text) > _LONG or len(phrase.parts) > 3):
        *cases, last = phrase.parts
        items = [
            Line(
                as_sentence(
                    f"{'otherwise, if' if n else 'if'} {cases[n].text}: {cases[n + 1].text}"
                )
            )
            for n in range(0, len(cases), 2)
        ]
        return under(opening, apart([*items, *step(f"otherwise: {last.text}")]))
    return step(f"{opening} {phrase.text}".strip())


@tells("block", "statements")
def _block(voice: Voice, node: Node) -> list[Line]:
    lines: list[Line] = []
    for index, part in enumerate(node.parts):
        if part.kind == "if":
            lines += _branches(voice, node.parts[index:])
        elif part.kind == "let":
            name, value = part.parts[0].word, voice.say(part.parts[1])
            if value.fixed is None:
                lines += _note(called(name, value), value)
            voice = voice.bind(name, called(name, value) if value.fixed is None else value)
        elif part.kind not in ("else_if", "else"):
            lines += voice.tell(part)
            if part.kind in ("pick", "picks"):
                voice = picked(voice, part.parts[-1])[1]
            elif part.kind == "pick_at_random":
                voice = picked(voice, PickOne(part.place, part.name, part.source))[1]
    return lines


@tells("happens")
def _happens(voice: Voice, node: Node) -> list[Line]:
    return []


def _note(name: Phrase, value: Phrase) -> list[Line]:
    if value.kind == "flag":
        return _note_fact(name, value)
    return spelt_out(f"note {name}:", value)


def _branches(voice: Voice, nodes: Sequence[Node]) -> list[Line]:
    """An `if` with the `else`s that follow it, less those that the options rule out."""
    lines: list[Line] = []
    passed: list[Phrase] = []  # conditions with nothing left to say under them
    for index, node in enumerate(nodes):
        if index and node.kind not in ("else_if", "else"):
            break
        condition = voice.say(node.parts[0]) if node.kind != "else" else None
        if condition and condition.fixed is False:
            continue
        body, last = voice.tell(node.parts[-1]), condition is None or condition.fixed is True
        if condition and not last and not body:
            passed.append(condition.denied)
            continue
        tests = " and ".join(c.text for c in [*passed, *([] if last else [condition])] if c)
        opening = f"if {tests}" if tests else ""
        if lines:
            opening = f"otherwise, {opening}" if tests else "otherwise"
        lines += provided(opening, body) if opening else body
        if last:
            break
    return lines


@tells("only_if")
def _only_if(voice: Voice, node: Node) -> list[Line]:
    statement, condition = node.parts
    return _branches(voice, [Branch(node.place, "if", condition, Block(node.place, (statement,)))])


@tells("for_each")
def _for_each(voice: Voice, node: Node) -> list[Line]:
    name, source, body = node.parts
    members = collection(voice.say(source))
    inner = at_hand(voice, members, name.word)[1]
    usual = name.word in (members.attribute, members.kind, "pile", "other")
    naming = "" if usual else f" (the {spaced(name.word)})"
    return provided(f"for each {members.head}{members.tail}{naming}", inner.tell(body))


@tells("repeat_times")
def _repeat_times(voice: Voice, node: Node) -> list[Line]:
    times = amount(voice, node.parts[0])
    if (number := whole(times)) is None:
        return under(f"do this as many times as {times}", voice.tell(node.parts[1]))
    body = voice.tell(node.parts[1]) if number > 0 else []
    return body if number == 1 else under(f"do this {number} times", body)


@tells("repeat_until")
def _repeat_until(voice: Voice, node: Node) -> list[Line]:
    condition = voice.say(node.parts[0])
    opening = "over and over" if condition.fixed is False else f"until {condition.text}, repeat"
    return [] if condition.fixed else under(opening, voice.tell(node.parts[1]))


def _cards(phrase: Phrase) -> str:
    return f"all of {phrase}" if phrase.kind == "zone" else str(phrase)


def _onto(voice: Voice, way: Node, zone: Node, face_up: Node) -> str:
    place = "to the bottom of" if way.kind == "underneath" else "to"
    return f"{place} {voice.say(zone)}{', face up' if face_up else ''}"


@tells("move")
def _move(voice: Voice, node: Node) -> list[Line]:
    cards, way, zone, face_up, turned = node.parts
    text = f"move {_cards(voice.say(cards))} {_onto(voice, way, zone, face_up)}"
    return step(f"{text}, turning them over as one pile" if turned else text)


@tells("move_from")
def _move_from(voice: Voice, node: Node) -> list[Line]:
    size, source, way, zone, face_up = node.parts
    if whole(number := amount(voice, size)) == 0:
        return []
    plain = source.word == STOCK and way.kind == "on_top" and not face_up
    if voice.subject.brief and plain and (who := _holder(voice, zone)):
        count = whole(number)
        cards = f"as many cards as {number}" if count is None else counted(count, "card")
        cards = "a card" if count == 1 else cards
        voice.mention("zones", STOCK)
        return step(f"{'draw' if who == YOU else who.verb('draw')} {cards}")
    return step(f"move {top_cards(number, voice.say(source))} {_onto(voice, way, zone, face_up)}")


def _holder(voice: Voice, zone: Node) -> Phrase | None:
    """Whose hand this is, if it is one."""
    if voice.document["zones"]["hand"]["per"].text != "player" or "hand" in voice.names:
        return None
    if zone.kind == "member" and zone.parts[1].word == "hand":
        return voice.say(zone.parts[0])
    return voice.player if zone.word == "hand" else None


@tells("deal")
def _deal(voice: Voice, node: Node) -> list[Line]:
    size, source, name, face_up = node.parts
    zone, stock = voice.document["zones"][name.word], voice.say(source)
    voice.mention("zones", name.word)
    if size.kind == "all":
        cards = f"out all of {stock}, a card at a time,"
    elif (number := whole(phrase := amount(voice, size))) is not None:
        cards = f"{counted(number, 'card')} from {stock}"
    else:
        cards = f"cards from {stock}"
    whose = f"each {zone['per'].text}'s" if "per" in zone else "each of the"
    text = f"deal {cards} to {whose} {zone_noun(zone)}{', face up' if face_up else ''}"
    return step(f"{text}, as many as {phrase}" if cards.startswith("cards ") else text)


@tells("swap")
def _swap(voice: Voice, node: Node) -> list[Line]:
    return step(f"swap {voice.say(node.parts[0])} with {voice.say(node.parts[1])}")


@tells("shuffle")
def _shuffle(voice: Voice, node: Node) -> list[Line]:
    return step(f"shuffle {voice.say(node.parts[0])}")


@tells("show")
def _show(voice: Voice, node: Node) -> list[Line]:
    cards, players = node.parts
    return step(f"show {voice.say(cards)} to {voice.say(players) if players else 'everyone'}")


@tells("turn_face_up")
def _turn_face_up(voice: Voice, node: Node) -> list[Line]:
    return step(f"turn {voice.say(node.parts[0])} face up")


def _note_fact(target: Phrase, value: Phrase) -> list[Line]:
    if value.text == target.denied.text:
        return step(f"change whether {target}")
    if value.fixed is None:
        return step(f"note that {target} if {value.text}, and otherwise not")
    return step(f"note that {target if value.fixed else target.denied}")


def _changed(voice: Voice, target: Node) -> Phrase:
    for node in target.walk():
        voice.mention("changed", node.word)
    return voice.say(target)


@tells("set")
def _set(voice: Voice, node: Node) -> list[Line]:
    target = _changed(voice, node.parts[0])
    value = like(voice, node.parts[1], target)
    if target.kind == "flag":
        return _note_fact(target, value)
    if value.kind == "none" or value.form == "nobody":
        return step(f"forget {target}")
    if target.kind == "player" and not target.many and not value.loose:
        return about(value, f"become {target}")
    if value.form == "next" and value.parts[0].text == target.text:
        return step(f"move {target} on to the next one; after the last comes the first")
    return spelt_out(target.verb("become"), value)


@tells("add_to", "subtract_from")
def _add(voice: Voice, node: Node) -> list[Line]:
    value, target = amount(voice, node.parts[0]), _changed(voice, node.parts[1])
    verb, way = ("add", "to") if node.kind == "add_to" else ("take", "from")
    if target.kind == "player":
        verb = "join" if node.kind == "add_to" else "leave"
        return about(value, f"{verb} {target}")
    if value.form == "cases":
        return spelt_out(f"{verb} this {way} {target}:", value)
    return [] if whole(value) == 0 else step(f"{verb} {value} {way} {target}")


@tells("say")
def _say(voice: Voice, node: Node) -> list[Line]:
    if voice.subject.brief:
        return []
    pieces = []
    for part in node.parts[0].parts:
        value = Phrase("", fixed=part.word) if part.kind == "literal" else voice.say(part)
        gap = "your name" if value.text == "you" else value.text
        pieces.append(f"[{gap}]" if value.fixed is None else str(value.fixed))
    return [Line(f"Announce: “{''.join(pieces)}”")]


@tells("end_phase")
def _end_phase(voice: Voice, node: Node) -> list[Line]:
    return step("this part of the game ends at once")


@tells("go_to")
def _go_to(voice: Voice, node: Node) -> list[Line]:
    return step(f"go straight to {quoted(capital(node.parts[0].word))}")


@tells("win", "lose")
def _result(voice: Voice, node: Node) -> list[Line]:
    players = voice.say(node.parts[0])
    if node.kind == "win":
        return about(players, "win the game")
    rest = [] if node.parts[0].word == "everyone" else step("everyone else wins")
    return about(players, "lose the game") + rest


@tells("run")
def _run(voice: Voice, node: Node) -> list[Line]:
    target = node.parts[0]
    first, *arguments = target.parts or [target]
    name, given = first.word, [voice.say(argument) for argument in arguments]
    routine = voice.document["routines"][name]
    if not routine.node:
        voice.mention("actions", name)
        what = f" with {listed(map(str, given))}" if given else ""
        return step(f"{voice.player.verb('make')} the move {quoted(name)}{what}")
    take_back = voice.checkpoint()
    if Mention("routines", name) not in voice.within:
        names = dict(zip(routine.parameters, given, strict=False))
        lines = voice.enter("routines", name, names).tell(routine.node)
        pairs = zip(arguments, given, strict=True)
        steady = all(p.fixed is not None or _is_steady(voice, a, routine.node) for a, p in pairs)
        if len(lines) <= (_SHORT_ROUTINE if steady else 1):
            return lines
    mentions = take_back()
    voice.subject.mentions += [m for m in mentions if m.section == "turns"]
    voice.mention("routines", name, *given)
    roles = [
        f"{value} as the {spaced(parameter)}"
        for parameter, value in zip(routine.parameters, given, strict=False)
        if value.text != f"the {spaced(parameter)}"
    ]
    player = voice.names.get("player")
    if player and player.text != "you" and voice.own_player in mentions:
        roles.insert(0, f"{voice.player} as “you”")
    text = f"follow the steps of {quoted(capital(name))}"
    return step(f"{text}, with {listed(roles)}" if roles else text)


def _is_steady(voice: Voice, argument: Node, routine: Node) -> bool:
    """An argument is worked out once, so it can be repeated only if the steps cannot change it."""
    if argument.word in voice.names or argument.word in voice.document["zones"]:
        return True
    touched = any(node.kind == "run" or node.word == argument.word for node in routine.walk())
    return argument.word in voice.document["vars"] and not touched
