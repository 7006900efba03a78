"""Events and refusals are data."""

import json
import pickle
from collections import Counter

import pytest

from ruleforge import Event, IllegalMove
from ruleforge.machine.happenings import Witness
from tests.support import GAMES, bot_move, game_from, shipped, sweep

BIDDING = """
ruleforge: 1
name: Bidding
players: 2
deck: standard
zones: {hand: {per: player, seen_by: owner}, pile: {seen_by: nobody}}
setup: {deal: deal 3 from stock to each hand}
phases: {playing: take turns}
actions:
  bid: {during: playing, pick: size from 1 to 5, secret: true}
  lay: {during: playing, pick: 2 cards from hand, do: move cards to pile}
  call: {during: playing, do: "turn hand face up; race players to snap; move 1 from stock to pile"}
  snap: {must: {late: any pile}}
"""


@pytest.mark.parametrize("game", sweep(GAMES))
def test_a_seats_events_account_for_every_card_and_can_be_read_as_they_come(game):
    state, read = shipped(game).start(seed=1, max_moves=80), []
    sizes = Counter(stock=sum(map(len, state.zones().values())))
    while True:
        news = state.events(0, since=len(read))
        read += news
        for event in json.loads(json.dumps([event.to_dict() for event in news])):
            if event["kind"] == "cards":
                sizes[event["source"]] -= len(event["cards"])
                sizes[event["target"]] += len(event["cards"])
        assert sizes == Counter({label: len(cards) for label, cards in state.zones().items()})
        if state.result:
            break
        state.apply(state.waiting[0], bot_move(state, state.waiting[0]))
    state._told.clear()
    assert read == state.events(0) and state.events(0, since=-2) == read[-2:]


def test_fields_hide_what_the_sentence_hides():
    state = game_from(BIDDING).start(seed=1)
    state.apply(0, "bid 3")
    state.apply(1, "lay AD")
    state.apply(1, "lay 2D")
    own, other = ([event.to_dict() for event in state.events(seat)[-3:]] for seat in (1, 0))
    assert [event.get("move") for event in own] == ["bid ?", "lay AD 2D", None]
    assert [event.get("move") for event in other] == ["bid 3", "lay ? ?", None]
    assert other[-1] == {
        "kind": "cards",
        "text": "2 cards go from Player 2's hand to the pile.",
        "cards": ["?", "?"],
        "source": "hand[1]",
        "target": "pile",
    }


def test_reading_on_works_out_only_what_is_new(monkeypatch):
    state = game_from(BIDDING).start(seed=1)
    for _ in range(50):
        state.apply(state.waiting[0], "bid 1")
    count, looked_at = len(state.events(0)), []
    state = state.clone()
    state.apply(0, "bid 2")
    monkeypatch.setattr(Witness, "happenings", lambda _, log: looked_at.extend(log) or [])
    state.events(0, since=count)
    assert len(looked_at) == 1


def test_a_card_that_is_face_up_is_not_announced_again():
    state = game_from(BIDDING).start(seed=1)
    for move in "call", "wait", "wait", "bid 1", "call":
        state.apply(state.waiting[0], move)
    assert [event.kind for event in state.events(1)].count("show") == 1


def test_an_event_is_made_as_it_always_was():
    assert Event("move", "Ann passes.", 0).to_dict() == {
        "kind": "move",
        "text": "Ann passes.",
        "seat": 0,
    }


@pytest.mark.parametrize(
    ("before", "seat", "move", "code"),
    [
        ([], 1, "bid 1", "not-waiting"),
        ([], 0, "bdi 1", "unknown-move"),
        ([], 0, "bid 9", "bad-argument"),
        ([], 0, "snap", "not-offered"),
        ([], 0, "lay KS", "not-available"),
        (["lay AC"], 0, "lay AC", "already-picked"),
        (["lay AC"], 0, "call", "pick-under-way"),
        (["call"], 0, "snap", "breaks-rule"),
    ],
)
def test_a_refusal_has_a_code(before, seat, move, code):
    state = game_from(BIDDING).start(seed=1)
    for made in before:
        state.apply(0, made)
    with pytest.raises(IllegalMove) as refused:
        state.apply(seat, move)
    copy = pickle.loads(pickle.dumps(refused.value))
    assert (copy.code, str(copy)) == (code, str(refused.value))
    assert copy.suggestion == ("bid" if code == "unknown-move" else None)
