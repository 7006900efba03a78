"""Races at the keyboard: whose key is whose, and whose cards are on show."""

import pytest

from tests.match.support import ACES, JACK, THEIR_ACES
from tests.terminal.support import (
    Rehearsal,
    app_for,
    keys,
    moves,
    on_screen,
    screen_text,
    sit,
    told,
    until,
)


def after_a_jack():
    stage = Rehearsal(hotseat := sit("slap_the_deck", **JACK))
    assert stage.type("9C").prompt.kind == "race"
    return stage, hotseat


def slowest(hotseat):
    return next(line.split(" is ")[0] for line in told(hotseat) if "is the slowest" in line)


def own_times(hotseat, seat=0):
    return [step.ms for step in moves(hotseat, seat) if step.ms]


@pytest.mark.parametrize(("seconds", "loser"), [(0.3, "Bot 3"), (15, "Player 1")])
def test_on_the_screen_a_quick_press_wins_and_a_slow_one_loses(seconds, loser):
    hotseat = sit("slap_the_deck", **JACK, reactions=10_000)

    async def script(app, pilot):
        await keys(app, *"9C", "enter")
        await until(hotseat.match._deadlines)
        assert "Space to slap" in screen_text(app) and "J♣" in screen_text(app)
        await keys(app, "space", late=seconds)

    on_screen(app_for(hotseat), script)
    assert own_times(hotseat)[0] >= seconds * 1000 and slowest(hotseat) == loser


def test_a_key_that_was_down_before_the_race_does_not_count():
    stage = Rehearsal(hotseat := sit("slap_the_deck", **JACK))
    stage.director.enter("9C", stage.clock())
    stage.tick()
    stage.director.race_key("space", stage.due[0] - 0.1)
    stage.settle()
    stage.press("space", 0.2)
    assert not own_times(hotseat) and "Too soon" in str(stage.director.notice.words)
    stage.press("space", 0.75)
    assert own_times(hotseat) == [950]


def test_each_call_has_a_key():
    stage = Rehearsal(hotseat := sit("snap", players=2))
    stage.type("flip")
    stage.press("tab", 0.4)
    assert 'Player 1 calls "Jackpot!"' in told(hotseat)


def test_reading_the_rules_does_not_stop_a_races_clock_but_stops_the_bots():
    stage, hotseat = after_a_jack()
    stage.type("rules")
    stage.tick()
    assert slowest(hotseat) == "Player 1" and stage.due is None
    stage.uncover()
    assert stage.settle().chooser.targets


def test_two_people_race_with_a_key_each_once_both_can_look():
    stage = Rehearsal(hotseat := sit("slap_the_deck", people=3, players=3, stacked="JC 2D"))
    stage.uncover()
    stage.type("JC")
    assert hotseat.viewer is None and stage.uncover("l") == "Everyone can look now"
    assert stage.uncover() == "Pass the keyboard to Player 2" and "2D" in stage.page
    stage.uncover()
    assert hotseat.viewer is None and stage.uncover() == "Everyone can look now"
    stage.press("z", 0.3)
    stage.press("l", 0.1)
    assert (own_times(hotseat, 1), own_times(hotseat, 2)) == ([400], [300])
    assert slowest(hotseat) == "Player 2"


def test_a_person_sees_their_own_hand_before_they_doubt():
    stage = Rehearsal(hotseat := sit("i_doubt_it", people=3, stacked="AS"))
    stage.uncover()
    stage.type("lay AS done")
    for seat in 2, 1:
        assert stage.uncover() == f"Pass the keyboard to Player {seat + 1}"
        assert stage.director.prompt.kind == "race" and hotseat.scene().viewer == seat
        assert stage.type("").seat == seat
        stage.type("wait")
    assert stage.cover is None and stage.director.seat == 1


def test_a_spoon_that_is_not_noticed_is_missed():
    stage = Rehearsal(hotseat := sit("spoons", players=3, stacked="AS AC 3C 3D AD 2D 2H AH 3H"))
    stage.press("space", 1)
    assert not own_times(hotseat)
    director = stage.type("pass AS")
    director.activate(0, stage.clock())
    assert "Player 1 is left without a spoon." in told(hotseat)
    assert str(director.notice.words) == "You missed your chance to grab."


@pytest.mark.parametrize("cards", [ACES, THEIR_ACES])
def test_a_race_and_the_pass_after_it_take_one_hand_over_for_each_person(cards):
    stage = Rehearsal(hotseat := sit("spoons", people=2, players=3, stacked=cards))
    for _ in range(2):
        stage.uncover()
        stage.director.activate(0, stage.clock())
        stage.settle()
    assert stage.curtains == ["Pass the keyboard to Player 1", "Pass the keyboard to Player 2"]
    assert sum(" passes " in line for line in told(hotseat)) == 3
