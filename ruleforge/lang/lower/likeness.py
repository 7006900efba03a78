"""Values of different attributes: when they are alike, and when a bare one could be either."""

from ruleforge.english.lists import either
from ruleforge.lang.lower.scope import Scope
from ruleforge.lang.lower.values import Value
from ruleforge.lang.model.deck import is_whole
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.tree import Node
from ruleforge.machine import build as b
from ruleforge.machine.ops import NONE, Const, Expr
from ruleforge.spec import limits
from ruleforge.spec.problems import Problem, warning

_NAMED = 8  # attributes in one warning


def spelt_alike(scope: Scope, one: Value, other: Value) -> Expr | None:
    """Whether words from two lists are the same word. None if they are not of a sort."""
    kinds = one.type, other.type
    if any(kind.kind != "word" or kind.many for kind in kinds) or one.type == other.type:
        return None
    first, second = (scope.model.words[kind.words] for kind in kinds)
    if set(first).isdisjoint(second) and not all(map(is_whole, (*first, *second))):
        return None
    numbers = {word: n for n, word in enumerate(dict.fromkeys((*first, *second)))}
    left = b.lookup([*map(numbers.__getitem__, first), NONE], one.expr)
    return b.binary("eq", left, b.lookup([*map(numbers.__getitem__, second), NONE], other.expr))


def cards_spelt_so(scope: Scope, words: tuple[str, ...]) -> list[int]:
    """For each word, the set of cards that have it, by the first attribute that does."""
    deck = scope.model.deck
    return [deck.having(deck.owners[it][0], it) if it in deck.owners else 0 for it in words]


def numbered_by(scope: Scope, node: Node, number: Expr | None) -> str | None:
    """The attribute that a card matches a bare number by: the first that has that number."""
    deck = scope.model.deck
    having = deck.with_numerals[:_NAMED]
    if isinstance(number, Const):
        first = [name for name in having[:1] if number.value in deck.numbers(name)[:-1]]
        having = [*dict.fromkeys(first + deck.owners.get(str(number.value), [])[:_NAMED])]
    _warn_if_shared(scope, node, having)
    return next(iter(having), None)


def check_word(scope: Scope, node: Node, word: Value) -> None:
    """Warns if cards are matched by a bare word that another attribute has too."""
    deck, own = scope.model.deck, word.type.words
    spelt = node.text if isinstance(node, nodes.Name | nodes.Quoted) else ""
    if spelt in deck.attributes[own] and word.expr == Const(deck.attributes[own].index(spelt)):
        _warn_if_shared(scope, node, [*dict.fromkeys([own, *deck.owners[spelt][:_NAMED]])])


def _warn_if_shared(scope: Scope, node: Node, attributes: list[str]) -> None:
    if attributes[1:]:
        first = attributes[0]
        message = f"`{node}` could be a card's {either(attributes)}. Here it is the `{first}`."
        hint = f"Say which, as in `card.{first} is {node}`."
        _note(scope, warning(node.place, "shared-value", message, hint))


def check_counting(scope: Scope, node: Node, attribute: str) -> None:
    """Warns if a word among numbers counts as its place in their list."""
    if found := scope.model.deck.misplaced.get(attribute):
        message = f"The `{attribute}` `{found[0]}` is not a number. Here it counts as {found[1]}."
        hint = f"That is its place among the values. Give that card a number for its `{attribute}`."
        _note(scope, warning(node.place, "word-as-number", message, hint))


def _note(scope: Scope, problem: Problem) -> None:
    problems = scope.unit.found.problems
    if len(problems) < limits.PROBLEMS and problem not in problems:
        problems.append(problem)
