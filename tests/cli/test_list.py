"""`ruleforge list`."""

import re

import pytest

from ruleforge.game import edition_of
from ruleforge.lang.rules import document
from tests.support import GAMES, HOUSE_RULES, command, shipped


def entries():
    output = command("list").output
    return dict(re.findall(r"^(\w+): (.*\n(?: .*\n)*)", output, re.M))


@pytest.mark.slow
def test_every_game_is_listed_with_its_table_options_and_house_rules():
    listed = entries()
    assert list(listed) == GAMES
    for name in GAMES:
        game = shipped(name)
        assert listed[name].startswith(f"{game.name}, {edition_of(game).sizes} players")
        for option, value in game.options.items():
            assert f"{option}={value}".lower() in listed[name].lower()
    for game, rule in (name.split("/") for name in HOUSE_RULES):
        assert rule in re.findall(r"\w+", listed[game].partition("house rules:")[2])


@pytest.mark.slow
def test_no_rule_text_is_parsed(monkeypatch):
    monkeypatch.delattr(document, "_parse")
    assert len(entries()) == len(GAMES)
