"""The everyday phrases of the table in words: drawing, passing round and the like."""

from dataclasses import replace

from ruleforge.english.nouns import (
    counted,
)
from ruleforge.lang.syntax.nodes import PickOne
from ruleforge.lang.syntax.tree import Node
from ruleforge.rulebook.amounts import amount
from ruleforge.rulebook.nouns import zone_noun
from ruleforge.rulebook.phrases import Line, Phrase, about, collection, numeral, step, whole
from ruleforge.rulebook.turns import picked
from ruleforge.rulebook.voice import Voice, says, tells

_WAYS = {
    "left": "the left",
    "right": "the right",
    "next": "the next player",
    "previous": "the player before them",
}


@tells("draws")
def _draws(voice: Voice, node: Node) -> list[Line]:
    who, size, source = node.parts
    if (number := whole(many := amount(voice, size))) is not None and number <= 0:
        return []
    voice.mention("zones", "hand")
    origin = f" from {voice.say(source)}" if source else ""
    cards = f"{counted(number, 'card')}{origin}" if number else f"as many cards{origin} as {many}"
    players = voice.say(who)
    return about(
        players, f"each draw {cards}" if players.many and players.plural else f"draw {cards}"
    )


@tells("pass_each")
def _pass_each(voice: Voice, node: Node) -> list[Line]:
    name, receiver = node.parts
    voice.mention("zones", name.word)
    giver = Phrase("that player", "player")
    way = _WAYS.get(receiver.word) if receiver.word not in voice.names else None
    noun = zone_noun(voice.document["zones"][name.word])
    everyone = "each player still in" if voice.subject.puts_out else "each player"
    to = way or voice.bind("player", giver).say(receiver)
    return step(f"all at once, {everyone} passes their {noun} to {to}")


@tells("turn_face_down")
def _turn_face_down(voice: Voice, node: Node) -> list[Line]:
    return step(f"turn {voice.say(node.parts[0])} face down")


@says("round_from")
def _round_from(voice: Voice, node: Node) -> Phrase:
    players, first = collection(voice.say(node.parts[0])), voice.say(node.parts[1])
    return replace(players, tail=f"{players.tail}, going round from {first}")


@says("smaller", "larger")
def _smaller_or_larger(voice: Voice, node: Node) -> Phrase:
    first, second = (amount(voice, part) for part in node.parts)
    if (a := whole(first)) is not None and (b := whole(second)) is not None:
        return numeral(min(a, b) if node.kind == "smaller" else max(a, b))
    return Phrase(f"the {node.kind} of {first} and {second}", "number", form="over")


@tells("pick_at_random")
def _pick_at_random(voice: Voice, node: Node) -> list[Line]:
    return step(f"choose at random {picked(voice, PickOne(node.place, node.name, node.source))[0]}")
