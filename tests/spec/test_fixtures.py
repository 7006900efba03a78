"""Each bad file gives exactly one problem, at the right place, with the likely fix."""

import re

import pytest

from ruleforge.spec.problems import SpecError
from ruleforge.spec.reader import read_source, read_yaml
from ruleforge.spec.shape import check_shape
from tests.spec.support import FIXTURES

EXPECTED = {
    "bad-encoding": (2, 7, "UTF-8"),
    "bad-escape": (2, 16, "In a path, write `/`"),
    "bad-indent": (5, 4, "3 spaces"),
    "bad-indent--too-far": (3, 3, "`players` is indented"),
    "bad-indent--first": (1, 2, "first key"),
    "bad-indent--heading": (4, 3, "part of `phases`"),
    "bad-name--brace": (3, 3, "`hand: {`"),
    "bad-key": (3, 3, "has to be text"),
    "bad-key--merge": (4, 9, "`extends`"),
    "bad-name": (3, 3, "`cards_owed`"),
    "bad-value": (3, 32, "Did you mean `owner`?"),
    "bad-value--flag": (4, 13, "Did you mean `true`?"),
    "bad-value--number": (2, 8, "`teams: 2`"),
    "comment-in-text": (3, 13, '`about: "Seat #1 deals"`'),
    "duplicate-key": (4, 1, "line 2 and on line 4"),
    "empty-file": (1, 1, "`ruleforge: 1`"),
    "exclamation-mark": (5, 16, "`not empty`"),
    "hidden-character": (2, 9, "zero width space"),
    "hidden-character--escape": (2, 8, "U+001B"),
    "missing-bar": (5, 7, "`do: |`"),
    "missing-colon": (2, 1, "`zones:`"),
    "missing-colon--space": (2, 1, "`name: Snap`"),
    "missing-comma": (3, 22, "before `seen_by`"),
    "missing-value": (3, 3, "`reverse` has nothing"),
    "missing-version": (1, 1, "`ruleforge: 1`"),
    "mixed-list": (4, 3, "dash"),
    "needs-quotes": (4, 11, '`says: "{player} plays a card."`'),
    "needs-quotes--ampersand": (2, 8, '"&c. as usual"'),
    "needs-quotes--apostrophe": (2, 7, '"Liar\'s dice"'),
    "needs-quotes--at": (2, 7, '"@home"'),
    "needs-quotes--in-brackets": (3, 21, "in quotes"),
    "needs-quotes--percent": (2, 8, '"% of the pot'),
    "needs-quotes--possessive": (4, 11, "\"{player}'s turn"),
    "needs-quotes--quote": (2, 8, "'\"Snap\" is the call.'"),
    "needs-quotes--star": (2, 8, '"*Never* show'),
    "nested-too-deep": (2, 37, "32 deep"),
    "not-a-game": (1, 1, "`key: value`"),
    "not-text": (1, 1, "rich-text"),
    "several-documents": (3, 1, "`---`"),
    "stray-bracket": (3, 22, "no opening"),
    "stray-bracket--mismatch": (3, 30, "`]`"),
    "stray-colon": (2, 12, '`about: "Note: aces are low"`'),
    "stray-colon--if": (4, 25, "no colon"),
    "stray-colon--later-line": (3, 17, "`|`"),
    "stray-comma": (3, 22, "Delete"),
    "tab-indent": (3, 1, "line 4"),
    "text-after-bar": (4, 9, "next line"),
    "too-much-content": (6, 20, "`*`"),
    "unclosed-bracket": (3, 9, "Add `}`"),
    "unclosed-bracket--comment": (3, 9, "comment"),
    "unclosed-quote": (4, 11, "never closed"),
    "unknown-key": (3, 23, "Did you mean `seen_by`?"),
    "unknown-key--comma": (3, 42, "a comma ends a value"),
    "unknown-key--indent": (4, 1, "`actions`"),
    "unknown-key--space": (3, 10, "`per: player`"),
    "unknown-version": (1, 12, "newer"),
    "wrong-shape": (4, 11, "`my_name: card is discard.top.suit`"),
    "wrong-shape--braces": (4, 11, "starts with `{`"),
    "wrong-shape--colon": (5, 7, "no colon after"),
    "wrong-shape--indent": (4, 3, "Indent it further"),
    "wrong-shape--list": (5, 7, "`do: |`"),
    "yaml-tag": (2, 10, "`!!int`"),
}
JARGON = re.compile(r"scalar|mapping|token|node|schema|propert|object|array|string|stream")


@pytest.mark.parametrize("name", EXPECTED)
def test_one_problem_in_plain_words(name):
    try:
        table, problems = read_yaml(read_source(FIXTURES / f"{name}.yaml"), name)
        problems += check_shape(table)
    except SpecError as error:
        problems = error.problems
    [problem] = problems
    line, column, advice = EXPECTED[name]
    assert (problem.code, problem.line, problem.column) == (name.split("--")[0], line, column)
    words = f"{problem.message} {problem.hint}"
    assert advice in words
    assert problem.message.endswith(".")
    assert not JARGON.search(words)
