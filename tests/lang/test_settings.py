"""Options and table sizes."""

import pytest

OPTIONS = """
options:
  fast: no
  pickup: {choices: [shuffled, in_order]}
  word: HORSE
  floor: {default: -2, min: -5}
"""


def test_an_option_has_the_type_of_its_default(folder):
    expected = {"hand_size": 3, "fast": False, "pickup": "shuffled", "word": "HORSE", "floor": -2}
    assert repr(folder.stack(OPTIONS).settings) == repr(expected)


@pytest.mark.parametrize(
    ("name", "given", "value"),
    [("hand_size", " 9", 9), ("hand_size", 1, 1), ("fast", "Yes", True), ("fast", True, True),
     ("pickup", "in_order", "in_order"), ("word", 12, "12"), ("floor", "-5", -5)],
)  # fmt: skip
def test_a_value_is_given_as_text_or_in_python(folder, name, given, value):
    assert repr(folder.stack(OPTIONS, **{name: given}).settings[name]) == repr(value)


@pytest.mark.parametrize(
    ("name", "given", "words"),
    [
        *(("hand_size", bad, "from 1 to 9") for bad in (0, 10, "many", 2.5, True, "9" * 5000)),
        ("floor", 1001, "from -5 to 1000"),
        ("fast", 2, "`true` or `false`"),
        ("pickup", "shufled", "Did you mean `shuffled`?"),
        ("word", "", "a text"),
        ("word", "\x1b[2J", "a text"),
        ("handsize", 3, "Did you mean `hand_size`?"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_bad_value_says_what_is_allowed(folder, name, given, words):
    assert words in str(folder.refusal(OPTIONS, **{name: given}))


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("x: {about: Something.}", "needs a `default`"),
        ("x: {default: 5, min: 9, max: 1}", "from 9 up to 1"),
        ("x: {default: c, choices: [a, b]}", "one of its choices"),
        ("hand_size: 10", "from 1 to 9"),
    ],
)
def test_a_bad_option_is_reported_where_it_is_written(folder, option, words):
    problem = folder.refusal(f"options:\n  {option}")
    assert (problem.code, problem.file[-6:], problem.line) == ("bad-option", "a.yaml", 4)
    assert words in problem.message


@pytest.mark.parametrize(
    ("text", "low", "usual", "high"),
    [
        ("2", 2, 2, 2),
        ("2-3", 2, 3, 3),
        ("2 – 6", 2, 4, 6),
        ("5-9", 5, 5, 9),
        ("2-6, usually 3", 2, 3, 6),
    ],
)
def test_table_sizes(folder, text, low, usual, high):
    sizes = folder.stack(f"players: {text}").sizes
    assert (sizes.allowed, sizes.usual) == (range(low, high + 1), usual)


@pytest.mark.parametrize("text", ["0", "6-2", "2-33", "2-4, usually 5", "two", "2 to 4"])
def test_bad_table_sizes(folder, text):
    problem = folder.refusal(f"players: {text}")
    assert (problem.code, problem.file[-6:], problem.line) == ("bad-players", "a.yaml", 3)
