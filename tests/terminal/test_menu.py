"""The menu that opens on a terminal when no game is named."""

import pytest

from ruleforge.cli import play
from ruleforge.terminal import console, saving
from tests.support import GAMES, command


@pytest.fixture(autouse=True)
def terminal(monkeypatch, tmp_path):
    for module in play, console:
        monkeypatch.setattr(module, "at_a_terminal", lambda: True)
    monkeypatch.setattr(play, "wants_screen", lambda plain: False)
    monkeypatch.setattr(saving, "_folder", lambda: tmp_path)


@pytest.mark.slow(keep=1)
@pytest.mark.parametrize("arguments", [(), ("play",)])
def test_a_game_its_house_rules_and_its_players_are_chosen(arguments):
    output = command(*arguments, typed="99\ni doubt\nbig\nAnn, Bo\n2\n6\n").output
    assert "Crazy Eights" in output and "Type a number from 1 to" in output
    unquoted = output.replace('"', "")  # on Windows, a comma needs quotes
    assert "ruleforge play i_doubt_it --with big_table --names Ann,Bo --players 6" in unquoted
    assert "I Doubt It, for Ann, Bo, Bot 3, Bot 4, Bot 5 and Bot 6." in output


@pytest.mark.slow
def test_flags_still_count_and_a_saved_game_is_offered():
    first = command("play", "--stacked", "QS", typed="go boom\n\n\n\nquit\n").output
    hand = next(line for line in first.splitlines() if "Your hand" in line)
    again = command(typed=f"{len(GAMES) + 1}\n").output
    assert "QS" in hand and "saved game" in again and hand in again


@pytest.mark.slow
def test_a_saved_game_does_not_hide_the_name_of_its_game(tmp_path):
    (tmp_path / "go_boom.json").touch()
    output = command(typed="go\ngo b\n\n\n\nquit\n").output
    assert output.count("Type a number from 1 to") == 1 and "ruleforge play go_boom" in output


@pytest.mark.slow
def test_leaving_starts_nothing():
    result = command(typed="q\n")
    assert result.exit_code == 0 and "Next time" not in result.output
