"""The events that a game declares, in its own words. One that no rule waits for goes unsaid."""

from collections.abc import Sequence

from ruleforge.english.lists import listed
from ruleforge.english.text import spaced
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.nodes import name_of
from ruleforge.lang.syntax.tree import Node
from ruleforge.rulebook.nouns import called, in_roles
from ruleforge.rulebook.phrases import Line, Phrase, step
from ruleforge.rulebook.voice import Voice


def given_by(voice: Voice, event: str) -> dict[str, Phrase]:
    """The names that an event gives to the rules that wait for it."""
    types = voice.subject.unit.events[event].gives
    return {name: called(name, Phrase("", t.kind, t.many, t.words)) for name, t in types.items()}


def deed(voice: Voice, event: str) -> str:
    """What the player does, to follow "when a player"."""
    template = voice.document["events"][event]["say"].read(nodes.Template)
    if template is None:
        return spaced(event)
    inner = voice.afresh(**given_by(voice, event))
    pieces = (p.text if isinstance(p, nodes.Words) else inner.say(p).text for p in template.pieces)
    return "".join(pieces)


def happens(voice: Voice, node: nodes.Happens) -> list[Line]:
    event = name_of(node.name)
    if event not in voice.subject.awaited:
        return []
    voice.mention("events", event)
    who = voice.say(node.who) if node.who else voice.player
    whom = f"each of {who}" if who.many and who.plural else who
    text = f"this counts as “{deed(voice, event)}” for {whom}"
    roles = in_roles(given_by(voice, event), map(voice.say, node.arguments))
    return step(f"{text}, with {listed(roles)}" if roles else text)


def _is_idle(voice: Voice, node: Node, within: tuple[str, ...] = ()) -> bool:
    """Whether all that a statement does is to make events happen that no rule waits for."""
    inner: Sequence[Node]
    match node:
        case nodes.Happens():
            return name_of(node.name) not in voice.subject.awaited
        case nodes.OnlyIf():
            inner = [node.statement]
        case nodes.If():
            inner = node.branches
        case nodes.Branch() | nodes.ForEach() | nodes.RepeatTimes():
            inner = node.body.statements
        case nodes.Run() if (routine := name_of(node.name)) not in within:
            inner, within = voice.document["routines"][routine].block.statements, (*within, routine)
        case _:
            return False
    return bool(inner) and all(_is_idle(voice, part, within) for part in inner)


def names_in_play(voice: Voice, node: Node) -> set[str]:
    """The names that a phrase uses, other than for events that no rule waits for."""
    if _is_idle(voice, node):
        return set()
    return {name_of(node)}.union(*(names_in_play(voice, child) for child in node.children))


def is_only_for_idle_events(voice: Voice, name: str, rest: Sequence[nodes.Statement]) -> bool:
    """Whether the statements after a `let` use its name, but only for such events."""
    if not voice.document["events"].entries:
        return False
    written: set[str] = set()
    needed: set[str] = set()
    for node in reversed(rest):
        if not (isinstance(node, nodes.Let) and node.name.text in written - needed):
            needed |= names_in_play(voice, node)
        written.update(map(name_of, node.walk()))
    return name in written - needed
