"""Any text gives a table or a SpecError, and every character is traced to where it was typed."""

import os

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from ruleforge.spec.nodes import Items, Text
from ruleforge.spec.problems import SpecError
from ruleforge.spec.reader import read_yaml
from ruleforge.spec.report import printable, render
from ruleforge.spec.shape import check_shape
from tests.spec.support import plain, read

EXAMPLES = 10_000 if os.environ.get("RULEFORGE_THOROUGH") else 400
seeded = settings(max_examples=EXAMPLES, derandomize=True, deadline=None, database=None)

PIECES = [
    *"{}[]:,-?#&*!|>%@`'\"\\“”‘’ \n\t\r\xa0\x1b\x85é♠",
    *[": ", "- ", "\n  ", "\n    ", " #", "---", "...", "&a ", "*a", "|\n  ", "\\x", "<<", "1"],
    *["ruleforge: 1\n", "actions:\n  ", "deck: ", "zones: ", "do: ", "must: ", "about: ", "remove"],
    *["a", "b: c\n", "if x"],
]
soup = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


def texts(node):
    if isinstance(node, Text):
        yield node
    else:
        table = not isinstance(node, Items)
        for child in [*node.keys.values(), *node.entries.values()] if table else node.items:
            yield from texts(child)


def assert_traced(text, lines):
    for offset, char in enumerate(text.value):
        if not char.isspace():
            place = text.place_of(offset)
            typed = lines[place.line - 1][place.column - 1]
            assert typed in {'"': '"“”„\\', "'": "'‘’\\"}.get(char, char + "\\")


@pytest.mark.slow
@seeded
@given(st.one_of(soup, soup.map("a: {}".format), st.text()))
def test_any_text_gives_a_table_or_a_refusal(source):
    lines = source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    try:
        table, problems = read_yaml(source, "game.yaml")
    except SpecError as error:
        problems = error.problems
        assert any(problem.severity == "error" for problem in problems)
    else:
        problems += check_shape(table)
        for text in texts(table):
            assert_traced(text, lines)
            assert all(printable(line) == line for line in text.value.split("\n"))
    for problem in problems:
        assert 1 <= problem.column <= len(lines[problem.line - 1]) + 1
        assert all(printable(line) == line for line in render(problem, source).split("\n"))


@seeded
@given(
    st.text("abcdefg   \n\n'\"\\#:é♠🂡", max_size=60),
    st.sampled_from([None, "'", '"', "|", ">"]),
    st.integers(8, 40),
    st.booleans(),
)
def test_whatever_pyyaml_writes_is_read_back_and_traced(value, style, width, unescaped):
    data = {"a": {"b": [value]}}
    source = yaml.dump(data, default_style=style, width=width, allow_unicode=unescaped)
    table = read(source)
    assert plain(table) == yaml.load(source, yaml.BaseLoader)
    for text in texts(table):
        assert_traced(text, source.split("\n"))
        places = [text.place_of(at) for at, char in enumerate(text.value) if not char.isspace()]
        assert places == sorted(set(places))
