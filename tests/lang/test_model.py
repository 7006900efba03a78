"""What the model says of a game's names."""

from dataclasses import FrozenInstanceError

import pytest

from ruleforge.game import edition_of
from ruleforge.lang.compile import model_of
from ruleforge.lang.model import names
from ruleforge.lang.model.types import describe
from ruleforge.lang.rules.settings import Option
from tests.lang.bench import doing


def model(statements="go again", **sections):
    return edition_of(doing(statements, **sections)).compiled(3).model


def test_each_sort_of_name():
    found = model(options={"size": 3}, define={"two": 2, "black(card)": "card is spades"})
    sorts = {
        "hand": names.Zone, "lives": names.Variable, "size": Option, "two": names.Definition,
        "dealer": names.BuiltIn, "Queen": names.Word, "suits": names.Words, "black": names.Words,
        "teams": type(None), "unheard_of": type(None),
    }  # fmt: skip
    assert {name: type(found.meaning(name)) for name in sorts} == sorts
    assert found.meaning("red") == names.Words("suit", (1, 2), "red")


def test_a_declared_name_beats_a_word():
    assert isinstance(model(vars={"red": 0, "hearts": 0}).meaning("red"), names.Variable)


def test_a_definition_is_held_once_for_each_use_that_differs():
    uses = "set n to size(hand) + size(discard) + size(players)"
    signatures = model(uses, define={"size(things)": "count of things"}).signatures["size"]
    assert [(describe(*it.parameters), describe(it.result)) for it in signatures] == [
        ("a zone", "a number"),
        ("several players", "a number"),
    ]


def test_declarations_alone_say_the_same():
    whole = model(vars={"trump": "suit", "stake": 2})
    quick = model_of(whole.document, whole.options, 3)
    assert (quick.zones, quick.deck, quick.words) == (whole.zones, whole.deck, whole.words)
    assert (quick.vars["trump"].start, str(quick.vars["stake"].start)) == (None, "2")


def test_it_is_frozen():
    found = model()
    with pytest.raises(FrozenInstanceError):
        found.teams = 2
    with pytest.raises(TypeError):
        found.zones["extra"] = found.zones["hand"]
