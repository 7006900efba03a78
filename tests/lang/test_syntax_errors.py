"""What is said of rule text that does not parse."""

import re

import pytest

from ruleforge.lang.syntax.forms import forms
from ruleforge.lang.syntax.parser import parse, parse_block
from ruleforge.lang.syntax.parser_cache import grammar
from ruleforge.lang.syntax.repairs import reach
from ruleforge.spec.nodes import Text
from ruleforge.spec.problems import Place
from tests.spec.support import refusal

START = Place("game.yaml", 1, 1)

# The line, the word at which the marker stands, and a part of the hint.
LINES = [
    ("mvoe card to discard", "mvoe", "mean `move`"),
    ("Move card to discard", "Move", "small letters"),
    ("move card too discard", "too", "mean `to`"),
    ("take one turn eahc", "eahc", "mean `each`"),
    ("if hand is empty and cna play", "cna", "mean `can`"),
    ("if card os 8", "os", "mean `is`"),
    ("put card on discard", "put", "mean `move`"),
    ("move the card to the discard", "the", "Leave it out"),
    ("move 2 cards from stock to hand", "cards", "Leave it out"),
    ("if card is 8:", ":", "Leave it out"),
    ("set lives 3", "3", "leave out `to`"),
    ("lives = 3", "=", "`set lives to 3`"),
    ("lives += 1", "+=", "`add 1 to lives`"),
    ("elif card is 8", "elif", "`else if`"),
    ("if card is 8 then skip next", "then", "`skip next if card is 8`"),
    ("if count of hand is more than 3", "than", "`>`"),
    ("if card is ♥", "♥", "write a card out"),
    ("if (card is 8", "(", "Add `)`"),
    ("if card is 8)", ")", "Delete it"),
    ("say hello there", "hello", '`say "hello there"`'),
    ('say "hello', '"', "closing"),
    ("shuffle stock and end turn", "and", "Join statements with `;`"),
    ("play 2 -> reverse direction", "->", "`triggers`"),
    ("end game", "game", "`phase`, `race` or `turn` should come next"),
    ("if hand does not have 8", "does", "`has no`"),
    ("if card is Jack, Queen or King", ",", "`Jack or Queen or ...`"),
    ("move hand to each melds", "melds", "Only `deal` takes `each`"),
    ("move hand with Ace or King to pile", "or", "`with (Ace or King)`"),
    ("exchange hand with left.hand", "exchange", "mean `swap`"),
    ("set chosen to players with most lives", "most", "mean `highest`"),
    ("move 1 random card from hand to pile", "random", "`pick NAME at random"),
    ("@", "@", "A statement should start here"),
]
OTHERS = [
    ("cause", "strat of turn", "strat", "mean `start`"),
    ("cause", "card arives in discard", "arives", "mean `arrives`"),
    ("habit", "prefer play 25% of time", "time", "leave out `the`"),
    ("score", "points", "points", "`highest VALUE`"),
    ("expression", "usual + 1 if knocked", "if", "`if knocked then usual + 1 else ...`"),
    ("expression", "player wins", "wins", "`winners is player`"),
    ("expression", "move card to hand", "move", "Statements go under `do`"),
]


@pytest.mark.parametrize(("start", "text", "word", "hint"), [("line", *x) for x in LINES] + OTHERS)
def test_the_slip_is_marked_and_the_fix_is_given(start, text, word, hint):
    problem, *later = refusal(parse, Text(text, START), start)
    assert len(later) == (text in ("put card on discard", "move the card to the discard"))
    assert text[problem.column - 1 :].startswith(word)
    assert hint in problem.hint


def test_a_line_that_stops_short_is_marked_at_its_end():
    [problem] = refusal(parse, Text("move card to  # where?", START), "line")
    assert problem.column == 13
    assert problem.hint.startswith("A value should come next. The form is `move CARDS to ZONE`")


def test_a_misspelt_else_is_one_problem():
    problems = []
    parse_block(Text("if any hand\n  go again\nesle\n  end turn", START), problems)
    assert [problem.hint for problem in problems] == ["Did you mean `else`?"]


@pytest.mark.parametrize("start", ["line", "picking", "score", "cause", "habit"])
def test_every_form_parses_with_its_optional_parts_and_without(start):
    assert forms(start)
    for form in forms(start):
        for text in re.sub(r"[][]", "", form), re.sub(r"\[.*?]", "", form):
            assert reach(text, start) is None, text


def test_every_statement_has_a_form():
    trees = (grammar().parse(re.sub(r"[][]", "", form), start="line") for form in forms("line"))
    shown = {part.data for tree in trees for part in tree.iter_subtrees()}
    rules = (rule for rule in grammar().rules if rule.origin.name in ("statement", "header"))
    statements = {rule.alias for rule in rules}
    assert len(statements) > 30
    assert statements <= shown


def test_a_value_that_stops_short_is_not_taken_for_a_statement():
    [problem] = refusal(parse, Text("if hand is empty", START), "expression")
    assert problem.message == "This rule stops too soon."
