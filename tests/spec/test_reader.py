"""YAML as people really type it."""

import pytest

from ruleforge.spec import limits
from ruleforge.spec.reader import read_yaml
from tests.spec.support import located, plain, read, refusal


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("on: play\nname: No\n", {"on": "play", "name": "No"}),
        ("pays: 3:2\nat: [07, 010, ~, null]", {"pays": "3:2", "at": ["07", "010", "~", "null"]}),
        ("a:\nb: {c: }\n", {"a": "", "b": {"c": ""}}),
        ("---\na: é ♠️\n...\n", {"a": "é ♠️"}),
        ("\ufeffa: |\r\n  b\r\n  c\r\n", {"a": "b\nc\n"}),
        ("a:\n\xa0\xa0b:\xa0c\u202fd\n", {"a": {"b": "c d"}}),
        ("a:\tb\t# c\n\t\nd: e\t\n", {"a": "b", "d": "e"}),
        ("do: a\n  b\n", {"do": "a b"}),
        ("do:\n  take turns\n  until a\n", {"do": "take turns until a"}),
        ("a: &x {b: c}\nd: *x\n", {"a": {"b": "c"}, "d": {"b": "c"}}),
        ("says: “{player} calls: Snap #1!”\n", {"says": "{player} calls: Snap #1!"}),
        ("a: {b: “c, d”, e: ‘it’s, f’}\n", {"a": {"b": "c, d", "e": "it's, f"}}),
        ('a: “b"\nc: "d”\n', {"a": "b", "c": "d"}),
        ("a: “b\n  c”\n", {"a": "b c"}),
        ("a: “b\nc: d”\n", {"a": '"b', "c": 'd"'}),
        ("do: say “Shootin’ time”\n", {"do": 'say "Shootin\' time"'}),
        ('do: say "a “b” c"\n', {"do": 'say "a “b” c"'}),
        ("about: “Snap” beats “Slap”\n", {"about": '"Snap" beats "Slap"'}),
        ("name: 'Shootin’ Blanks'\n", {"name": "Shootin' Blanks"}),
    ],
)
def test_text_is_read_as_meant(text, expected):
    table, warnings = read_yaml(text, "game.yaml")
    assert (plain(table), warnings) == (expected, [])


@pytest.mark.parametrize(
    ("value", "line", "column"),
    [
        ("one typo", 1, 8),
        ("one\n  two\n\n    a typo", 4, 7),
        ("|\n  one\n  two\n    a typo\n", 4, 7),
        ("|2-  # typo\n     one\n\n  typo\n", 4, 3),
        (">\n  one\n  two\n  a typo\n", 4, 5),
        (">\n  one\n\n    two\n  a typo\n", 5, 5),
        ("'it''s\n  two''\n  ''typo'", 3, 5),
        ('"\\"one\\u00e9\\\n  two\\n  \n  \\x41\\ typo"', 3, 9),
        ("“one\n  two\n  a typo”", 3, 5),
        ("&x  one typo\nb: *x", 1, 12),
    ],
)
def test_a_word_is_traced_to_its_own_line_and_column(value, line, column):
    text = read(f"a: {value}").entries["a"]
    place = text.place_of(text.value.index("typo"))
    assert (place.file, place.line, place.column) == ("game.yaml", line, column)


@pytest.mark.parametrize(
    ("line", "warns"),
    [
        ("about: Seat #1 deals", True),
        ("about: The # of cards varies", True),
        ("about: #1 in our house", True),
        ("name: Game #2", True),
        ('do: say "You are # one"', True),
        ("about: Aces are low. # check this", False),
        ("about: Aces are low  # check this", False),
        ('about: "Seat #1 deals" # check this', False),
        ("name: War # the classic", False),
        ("players: 2 # for now", False),
        ("players: 2 #for now", False),
        ("do: |\n  shuffle stock #1", False),
    ],
)
def test_only_a_comment_that_looks_like_text_gets_a_warning(line, warns):
    _, warnings = read_yaml(line, "game.yaml")
    assert [(w.code, w.severity) for w in warnings] == [("comment-in-text", "warning")] * warns


def test_every_fault_is_found_in_one_run():
    text = (
        "name: a\n"
        "about: Note: this\n"
        "zones:\n"
        "  hand: {per: player\n"
        "  pile: {}\n"
        "actions:\n"
        "  play:\n"
        "    says: {player} plays\n"
        "    must:\n"
        "      some: !empty\n"
        "name: b\n"
    )
    assert located(refusal(read, text)) == [
        ("stray-colon", 2, 12),
        ("unclosed-bracket", 4, 9),
        ("needs-quotes", 8, 11),
        ("exclamation-mark", 10, 13),
        ("duplicate-key", 11, 1),
    ]


@pytest.mark.parametrize(
    "value", ["\x1b[2J", "\x9b2J", "\x00", "\u202e", '"\\e"', '"\\r"', '"\\u202e"', '"\\ud800"']
)
def test_control_characters_are_refused_and_not_repeated(value):
    [problem] = refusal(read, f"name: {value}")
    assert problem.code == "hidden-character"
    assert str(problem).isprintable()


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("a: " + "[" * 10_000, "nested-too-deep"),
        ("- " * 10_000, "nested-too-deep"),
        (f"a: &a {'[' * 20}{']' * 20}\nb: {'[' * 20}*a{']' * 20}", "nested-too-deep"),
        ("a: &a b\nc: [" + "*a, " * (limits.ALIASES + 1) + "]", "too-many-aliases"),
        (f"a: &a {'b' * 10_000}\nc: [{'*a, ' * 100}]", "too-much-content"),
        ("a: &a [*a]", "needs-quotes"),
        ("#" * (limits.FILE_BYTES + 1), "file-too-big"),
        ('a: "\\UFFFFFFFF"', "bad-escape"),
        ("a: !!python/object/apply:print [b]", "yaml-tag"),
        ("a: & b", "needs-quotes"),
        ("a: &more b", "needs-quotes"),
        ("a: *b", "needs-quotes"),
        ("a: `b`", "needs-quotes"),
        ("a: - b", "needs-quotes"),
        ("  a: b\nc: d", "bad-indent"),
        ("a: b\nc = d", "missing-colon"),
        ("a: [b,, c]", "stray-comma"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, code):
    assert [problem.code for problem in refusal(read, text)] == [code]


def test_a_file_of_faults_gives_a_bounded_report():
    assert len(refusal(read, "a: b\n" * 500)) == limits.PROBLEMS
