"""A word that the language gains stays free as a name, since a released file may have it."""

import pytest

from ruleforge.lang.syntax.repairs import keywords
from tests.lang.bench import example

# The whole-word keywords of release 1.0. Never add to them.
RELEASED = """
a add again all and any are arrives as at avoid back be by can cannot choose deal direction down
draw draws each effect else empty end except face for from give go has highest if in is let lose
loses lowest mod move never no not of one or out over phase pick picks plus prefer race random
repeat reverse said say seat set show shuffle skip subtract swap take takes the then time times to
together top turn turned turns under until up where win wins with within
"""
BUILT_IN_NAMES = {"fastest"}


@pytest.mark.parametrize("word", sorted({*keywords()} - {*RELEASED.split()} - BUILT_IN_NAMES))
def test_it_may_name_a_variable_and_a_routine(word):
    routines = {word: f"add 1 to {word}"}
    statements = f"{word}; {word} if {word} is 1\nset {word} to {word} * 2"
    assert example(statements, vars={word: 0}, routines=routines, then=f"{word} is 4") == []
