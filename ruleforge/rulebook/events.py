"""The events that a game declares, in its own words. One that no rule waits for goes unsaid."""

from ruleforge.english.lists import listed
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.nodes import name_of
from ruleforge.lang.syntax.tree import Node
from ruleforge.rulebook.nouns import called, in_roles
from ruleforge.rulebook.phrases import Line, Phrase, of_type, step
from ruleforge.rulebook.voice import Voice


def given_by(voice: Voice, event: str) -> dict[str, Phrase]:
    """The names that an event gives to the rules that wait for it."""
    gives = voice.model.events[event].gives
    return {name: called(name, of_type(kind)) for name, kind in gives.items()}


def deed(voice: Voice, event: str) -> str:
    """What the player does, to follow "when a player"."""
    given, pieces = given_by(voice, event), voice.model.events[event].say.pieces
    return "".join(p.text if isinstance(p, nodes.Words) else given[name_of(p)].text for p in pieces)


def happens(voice: Voice, node: nodes.Happens) -> list[Line]:
    event = name_of(node.name)
    if event not in voice.subject.listeners.awaited:
        return []
    voice.mention("events", event)
    who = voice.say(node.who) if node.who else voice.player
    whom = f"each of {who}" if who.many and who.plural else who
    text = f"this counts as “{deed(voice, event)}” for {whom}"
    roles = in_roles(given_by(voice, event), map(voice.say, node.arguments))
    return step(f"{text}, with {listed(roles)}" if roles else text)


def heard(voice: Voice, block: nodes.Block) -> list[nodes.Statement]:
    """Its statements, less those that are there only for events that no rule waits for."""
    unheard = voice.subject.listeners.unheard(block)
    return [statement for statement in block.statements if statement not in unheard]


def names_heard(voice: Voice, node: Node) -> set[str]:
    """The names that a phrase uses, other than for such events."""
    parts = heard(voice, node) if isinstance(node, nodes.Block) else node.children
    return {name_of(node)}.union(*(names_heard(voice, part) for part in parts))
