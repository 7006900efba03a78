"""Decisions and the order of play, as instructions."""

from ruleforge.english.lists import listed
from ruleforge.english.nouns import (
    with_article,
)
from ruleforge.english.text import quoted, spaced
from ruleforge.lang.rules.document import Entry
from ruleforge.lang.syntax.alternatives import alternatives
from ruleforge.lang.syntax.legacy import pick_name
from ruleforge.lang.syntax.tree import Node
from ruleforge.rulebook.amounts import amount, sizes
from ruleforge.rulebook.conditions import joined
from ruleforge.rulebook.nouns import called
from ruleforge.rulebook.phrases import YOU, Line, Phrase, about, collection, several, step, truth
from ruleforge.rulebook.voice import Voice, says, tells

_FIXED = {
    "end_turn": "the turn has no further steps",
    "end_race": "any slower calls do not count",
    "go_again": "go again",
    "reverse": "the direction of play reverses",
}


def picked(voice: Voice, choice: Node) -> tuple[str, Voice]:
    """What there is to choose, and the voice that knows the choice by its name."""
    if choice.kind == "pick_each":
        texts = []
        for part in choice.parts:
            text, voice = picked(voice, part)
            texts.append(text)
        return ", and ".join(texts), voice
    name, source = pick_name(choice).word, voice.say(choice.parts[-1])
    members, variable = collection(source), name in voice.document["vars"]
    like = Phrase("", members.kind, choice.kind == "pick_several", members.attribute)
    if like.many:
        least, most, _, alike, _ = choice.parts
        size = sizes(voice, least, most)
        cards = f"cards of one {spaced(alike.word)}" if alike else "cards"
        cards += f" from {source}"
        text = f"{size} {cards}" if most or size.isdigit() else f"as many {cards} as {size}"
    else:
        tail = members.tail.replace(" in ", " from ", 1) if members.form == "in" else members.tail
        text = source.text if source.form == "or" else with_article(members.head + tail)
        zones = (voice.document["zones"][part.word] for part in alternatives(choice.parts[-1]))
        if source.form == "or" and any("count" in zone for zone in zones):
            text = f"a pile among {text}"
    plain = name in (members.kind, members.attribute, "pile", "cards") and not variable
    chosen = called(f"chosen_{name}" if plain and name != "card" else name, like)
    if not plain:
        text = str(chosen) if text == with_article(members.attribute) else f"{chosen}: {text}"
    voice.subject.picked.setdefault(name, chosen)
    if variable:
        voice.mention("vars", name)
        voice.mention("changed", name)
    return text, voice if variable else voice.bind(name, chosen)


@says("amounts")
def _amounts(voice: Voice, node: Node) -> Phrase:
    least, most = (amount(voice, end) for end in node.parts)
    return several("number", "whole number", f" from {least} to {most}")


def acting(voice: Voice, action: Entry) -> tuple[str, Voice]:
    """An action's pick, and the voice of its conditions and statements."""
    inner = Voice(voice.subject, {"player": YOU})
    return picked(inner, action["pick"].node) if action["pick"].node else ("", inner)


def possible(voice: Voice, name: str) -> bool:
    """Whether the options leave any chance of making this move."""
    take_back, action = voice.checkpoint(), voice.document["actions"][name]
    inner = acting(voice, action)[1]
    allowed = joined("and", [inner.say(rule.node) for rule in action["must"]])
    take_back()
    return name in voice.document["actions"] and allowed.fixed is not False


@tells(*_FIXED)
def _fixed(voice: Voice, node: Node) -> list[Line]:
    return step(_FIXED[node.kind])


@tells("pick", "picks")
def _pick(voice: Voice, node: Node) -> list[Line]:
    chooser = voice.player if node.kind == "pick" else voice.say(node.parts[0])
    start = "choose" if chooser == YOU else chooser.verb("choose")
    return step(f"{start} {picked(voice, node.parts[-1])[0]}")


def _from(voice: Voice, first: Node) -> str:
    voice.mention("turns", "")
    return f"starting with {voice.say(first) if first else 'the player to the left of the dealer'}"


@tells("take_turns")
def _take_turns(voice: Voice, node: Node) -> list[Line]:
    first, until = node.parts
    text = f"take turns, {_from(voice, first)}"
    next_up = voice.bind("player", Phrase("the next player", "player"))
    condition = next_up.say(until) if until else truth(False)
    return step(text if condition.fixed is False else f"{text}, until {condition.text}")


@tells("take_one_turn_each")
def _take_one_turn_each(voice: Voice, node: Node) -> list[Line]:
    return step(f"take one turn each, {_from(voice, node.parts[0])}")


@tells("takes_a_turn")
def _takes_a_turn(voice: Voice, node: Node) -> list[Line]:
    voice.mention("turns", "")
    return step(f"{voice.say(node.parts[0]).verb('take')} a turn")


@tells("choose_together")
def _choose_together(voice: Voice, node: Node) -> list[Line]:
    voice.mention("turns", "")
    players = voice.say(node.parts[0])
    who = players.verb("each choose" if players.plural else "choose")
    return step(f"{who} a move in secret, and then all the moves are made")


@tells("race")
def _race(voice: Voice, node: Node) -> list[Line]:
    players, calls, within = node.parts
    names = [call.word for call in calls.parts if possible(voice, call.word)]
    if not names:
        return []
    voice.mention("race", "")
    for name in names:
        voice.mention("calls", name)
    text = f"{voice.say(players)} may race to call {listed(map(quoted, names), 'or')}"
    if within:
        text += f"; calls less than {amount(voice, within)} thousandths of a second apart"
        text += " are a dead heat"
    return step(text)


@tells("give_turn")
def _give_turn(voice: Voice, node: Node) -> list[Line]:
    return about(voice.say(node.parts[0]), "have the next turn")


@tells("plays_for")
def _plays_for(voice: Voice, node: Node) -> list[Line]:
    who, whom = map(voice.say, node.parts)
    if who == whom:
        return about(who, f"choose {'your' if who == YOU else 'their'} own moves again")
    text = f"{who.verb('choose')} the moves for {whom}"
    return step(f"for the rest of this part of the game, {text}")


@tells("skip")
def _skip(voice: Voice, node: Node) -> list[Line]:
    return about(voice.say(node.parts[0]), "miss a turn")


@tells("put_out", "bring_back")
def _put_out(voice: Voice, node: Node) -> list[Line]:
    state = "out" if node.kind == "put_out" else "back in"
    return about(voice.say(node.parts[0]), f"be {state}")
