"""The few files that the quick suite sweeps stand for all the shipped ones."""

from collections import Counter

import pytest

from ruleforge.game import edition_of
from ruleforge.machine.walk import walk
from tests.support import FEW, GAMES, HOUSE_RULES, shipped


def operations(name):
    """Each kind of operation, operator and decision in its program for the usual table."""
    edition = edition_of(shipped(name))
    program = edition.compiled(edition.sizes.usual).program
    kinds = {(type(op).__name__, getattr(op, "op", "")) for op in walk(program.blocks)}
    return kinds | {("Ask", ask.kind) for ask in program.asks}


def phrases(name):
    return {type(node).__name__ for node in edition_of(shipped(name)).rules.document.nodes()}


def used(kinds_in, names):
    return set().union(*map(kinds_in, names))


def test_the_few_are_shipped_files():
    assert set(FEW) < {*GAMES, *HOUSE_RULES}


@pytest.mark.slow
def test_the_few_use_every_operation_that_any_shipped_file_does():
    assert used(operations, FEW) == used(operations, GAMES + HOUSE_RULES)


@pytest.mark.slow
def test_the_few_use_every_phrase_that_three_games_do():
    """A game's house rules count with it. Each rarer phrase would take another game."""
    games_using = Counter()
    for game in GAMES:
        family = [name for name in GAMES + HOUSE_RULES if name.partition("/")[0] == game]
        games_using.update(used(phrases, family))
    common = {phrase for phrase, games in games_using.items() if games >= 3}
    assert common and common - used(phrases, FEW) == set()
