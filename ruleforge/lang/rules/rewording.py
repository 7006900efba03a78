"""Putting a house rule's sentences in the place of those that the game says."""

from dataclasses import replace
from difflib import get_close_matches

from ruleforge.lang.rules.document import Entry, is_removal
from ruleforge.lang.rules.usual import with_usual
from ruleforge.lang.syntax.nodes import Say, Template, Words
from ruleforge.lang.syntax.parser import parse_template
from ruleforge.lang.syntax.tree import Node
from ruleforge.spec import limits
from ruleforge.spec.nearest import did_you_mean
from ruleforge.spec.nodes import Text
from ruleforge.spec.problems import Problem, refuse, warning


def gist(sentence: Node) -> str:
    """What tells one sentence from another."""
    return " ".join(str(sentence).replace('"', "'").split())


def reworded(document: Entry, old: Node, new: Text) -> Entry:
    """The rules with the new sentence wherever a `say` or a `says` has the old one."""
    if is_removal(new):
        raise refuse(new.place, "bad-value", "A sentence can be reworded, but not removed.")
    wanted = gist(old)
    said = next(node for node in document.find(Template) if gist(node) == wanted)
    sentence = with_usual(parse_template(new), said)
    assert isinstance(sentence, Node)
    if len(str(sentence)) > limits.RULE_LENGTH // 2:
        raise refuse(new.place, "too-complex", "This sentence is too long.")

    def in_rule(node: Node) -> Node:
        if isinstance(node, Template):
            return sentence if gist(node) == wanted else node
        changed = node.map(in_rule)
        return changed.map(_fit_for_quotes) if isinstance(node, Say) else changed

    def in_entry(entry: Entry) -> Entry:
        if isinstance(entry.value, Node):
            return replace(entry, value=in_rule(entry.value))
        return replace(entry, entries={inner.name: in_entry(inner) for inner in entry})

    return in_entry(document)


def _fit_for_quotes(node: Node) -> Node:
    """A `say` has to be written out again, on one line and between double quotes."""
    if isinstance(node, Words):
        return replace(node, text=node.text.replace('"', "'").replace("\n", " "))
    return node.map(_fit_for_quotes)


def unsaid(document: Entry, old: Node) -> Problem | None:
    """A warning if the game never says this. It is no error, as a game's wording may improve."""
    said = [gist(node) for node in document.find(Template)]
    if gist(old) in said:
        return None
    near = [text for text in said if gist(old) in text]
    near = near or get_close_matches(gist(old)[:200], [text[:200] for text in said[:100]], 1, 0.5)
    hint = did_you_mean(str(old), near[0]) if near else "Copy it from a `say` or a `says`."
    return warning(old.place, "nothing-to-reword", "The game never says this.", hint)
