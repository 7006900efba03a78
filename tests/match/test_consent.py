"""Whatever one person asks for acts on their own moves, and asks the others."""

import json

import pytest

from ruleforge import IllegalMove
from ruleforge.match.match import Match
from ruleforge.match.pace import Pace
from ruleforge.match.record import encode
from ruleforge.match.transcript import reopened
from tests.match.support import Clock, play, start, tick, told, until_asked

PEEKED = "Player 1 took back a move after seeing what came of it."
# At Whist, the second and third seats are each dealt just one heart.
HANDS = [
    "AH KH QH JH 10H 9H 8H AC KC QC JC 10C 9C",
    "2H 8C 7C 6C 5C 4C 3C 2C AD KD QD JD 10D",
    "3H 9D 8D 7D 6D 5D 4D 3D 2D AS KS QS JS",
    "4H 5H 6H 7H 10S 9S 8S 7S 6S 5S 4S 3S 2S",
]
SINGLETONS = " ".join(card for cards in zip(*map(str.split, HANDS), strict=True) for card in cards)


def made(match):
    return [(step.seat, step.move) for step in match.transcript.record.moves]


def restarted(match):
    again = Match(reopened(encode(match.transcript.record), "x"), Clock(), epoch="b")
    again.restore(json.loads(json.dumps(match.under_way())))
    return again


def test_playing_on_stops_at_a_choice_or_at_the_end():
    war, boom = until_asked(start("war", seed=6)), until_asked(start("hearts", passing=False))
    for match in war, boom:
        match.run_on(0)
        until_asked(match)
    assert war.over and not war.running_on(0)
    assert len(boom.moves(0)) > 1 and not boom.running_on(0)


def test_playing_on_makes_nobody_elses_move_and_tells_nobody():
    match = play(start("whist", people=4, stacked=SINGLETONS), "play AH")
    others = [match.scene(it) for it in (0, 2, (0, 1, 2, 3))]
    match.run_on(1)
    assert [match.scene(it) for it in (0, 2, (0, 1, 2, 3))] == others
    assert [match.running_on(it) for it in (0, 1, 2, (0, 1, 2, 3))] == [False, True, False, False]
    assert until_asked(match).moves(2) == ["play 3H"] and match.due is None
    assert made(match) == [(0, "play AH"), (1, "play 2H")]


def test_one_who_plays_on_hurries_nobody_through_a_pause():
    match = until_asked(start("war", people=2, pace=Pace(1)))
    match.run_on(0)
    play(match, "flip", seat=1)
    tick(match)
    assert match.paused and match.due > match.clock() + 2
    match.run_on(1)
    assert match.due < match.clock() + 0.1 and until_asked(match).over


def test_an_undo_past_a_new_card_is_marked_in_the_log_the_record_and_at_the_end():
    match = play(start("blackjack", seed=7), "hit")
    match.undo(0)
    assert not made(match) and told(match)[-1] == PEEKED
    assert told(play(match, "stay"))[-2:] == [PEEKED, "Player 1 stays."]
    again = restarted(until_asked(match))
    assert told(again) == told(match)
    assert again.scene(0).ending.notes == ["Player 1 took back 1 move after seeing the outcome."]


def test_an_undo_that_shows_nothing_new_is_not_marked():
    match = play(start("go_boom", stacked="8H"), "play 8H")
    match.undo(0)
    assert PEEKED not in told(match) and "peeks" not in encode(match.transcript.record)


@pytest.mark.parametrize(
    ("answer", "moves_left", "notice"),
    [
        ("yes", 0, "Player 1's last move is taken back."),
        ("no", 1, "Player 3 says no, so Player 1's move stands."),
    ],
)
def test_the_other_people_are_asked_before_an_undo(answer, moves_left, notice):
    match = play(start("go_boom", people=3, stacked="8H"), "play 8H")
    match.undo(0)
    assert match.asked == [1, 2] and match.due is None
    assert str(match.prompt(2).question) == "May Player 1 take back their last move?"
    match = restarted(play(match, "yes", seat=1))
    assert (match.scene(0).undoer, match.scene(0).awaited) == (0, [2])
    play(match, answer, seat=2)
    assert len(made(match)) == moves_left and match.asked == [moves_left]
    assert (match.scene(0).undoer, match.scene(0).notice) == (None, notice)
    assert not play(match, match.moves(moves_left)[0], seat=moves_left).scene(0).notice


def two_cards_played():
    match = play(start("go_boom", people=2, players=3, stacked="8H 9H"), "play 8H")
    return play(match, "play 9H", seat=1)


def test_an_undo_is_of_the_askers_own_move_and_blames_nobody_else():
    match = two_cards_played()
    match.undo(0)
    assert match.asked == [1] and "since goes back too" in str(match.prompt(1).question)
    play(match, "yes", seat=1)
    assert not made(match)
    assert told(match)[-2:] == [PEEKED, "Player 2 saw what Player 1 took back."]
    assert told(restarted(match)) == told(match)


def test_only_the_asker_can_cancel_and_nobody_can_ask_over_them():
    match = two_cards_played()
    match.undo(0)
    for act in match.cancel_undo, match.undo:
        with pytest.raises(IllegalMove):
            act(1)
    match.cancel_undo(0)
    assert len(made(match)) == 2 and match.due is not None
    assert match.scene(1).notice == "Player 1 no longer asks to take back a move."


def test_a_request_in_a_pause_is_asked_at_once_and_the_pause_is_kept():
    match = play(play(start("war", people=2), "flip"), "flip", seat=1)
    match.undo(0)
    match.go_on(0)
    match.clock.time += 60
    assert match.prompt(1).kind == "undo" and match.due is None
    match.play(1, "no", match.decision(1))
    assert match.paused and match.due > match.clock() + 2


def test_a_move_is_not_undone_once_its_maker_cannot_be_asked():
    match = two_cards_played()
    match.undo(0)
    match.reseat(1, "casual")
    assert "changed hands" in match.scene(0).notice
    for each in match, restarted(match):
        with pytest.raises(IllegalMove, match="changed hands"):
            each.undo(0)


def test_the_end_of_a_round_says_whom_it_waits_for():
    match = start("leduc_poker", people=2, deals=2, pace=Pace(1, holds=True))
    play(play(match, "bet"), "fold", seat=1)
    match.go_on(1)
    assert match.scene(1).awaited == [0]


def test_one_who_is_out_holds_up_nobody_who_is_still_in():
    aces, pace = "AC 2C 3C 4C AD 3D 4D 2D AH 2H 3H 4H AS", Pace(1, holds=True)
    match = start("spoons", people=4, players=4, stacked=aces, pace=pace, reactions=0)
    for seat, move in enumerate(["grab", "wait", "wait", "wait"]):
        play(match, move, seat=seat)
    play(match, "grab", seat=1)
    assert [match.scene(it).called for it in (0, 1, 2, (0, 1, 2, 3))] == ["", "grab", "", ""]
    play(play(match, "grab", seat=2), "wait", seat=3)
    assert "Player 4 is out." in told(match) and match.scene(0).awaited == [0, 1, 2]
