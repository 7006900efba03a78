"""What a move tells the others about a hand, and that samples on both engines honour it."""

from collections import Counter
from functools import partial
from itertools import permutations

import pytest

from ruleforge.machine import rng
from ruleforge.machine.ops import members
from ruleforge.machine.secrecy.dealing import dealt
from ruleforge.machine.secrecy.notes import notes_of, noting_code
from ruleforge.machine.state import run_of
from tests.bots.test_sampling import Samples
from tests.lang.bench import bench
from tests.support import GAMES, HOUSE_RULES, THOROUGH, bot_move, shipped, sweep


def samples(state, seat, count, native=None):
    """Half from each engine."""
    native = native or Samples(state)
    for seed in range(count // 2):
        yield state.sample(seat, seed)
        yield native.draw(state, seat, seed)


def hands(state, count=60):
    """Seat 0's hand, as seat 1 imagines it."""
    return [each.zones()["hand[0]"] for each in samples(state, 1, count)]


def hearts_held(state):
    return {sum(card[-1] == "H" for card in hand) for hand in hands(state, 200)}


def played(moves, stacked="2C 2H 3C 3H 4C 4H 5C 5H 6H 7C", **sections):
    """Seat 0 starts with four clubs, and would draw a heart. It makes all the moves."""
    sections.setdefault("phases", {"playing": "seat 0 takes a turn"})
    actions = sections.pop("actions")
    actions = {name: {"during": "playing"} | action for name, action in actions.items()}
    state = bench(actions=actions, **sections).start(2, seed=1, stacked=stacked)
    for move in moves:
        state.apply(0, move)
    return state


FOLLOW = {
    "play": {
        "pick": "card from hand",
        "if_able": {"follow": "card is hearts or n > 0"},
        "do": "move card to discard; set n to 1",
    },
    "draw": {"do": "move 1 from stock to hand"},
    "hide": {"do": "move hand.top under stock"},
}
MUST = {
    "play": {"pick": "card from hand", "must": {"heart": "card is hearts"}},
    "draw": {"must": {"stuck": "cannot play"}, "do": "move 1 from stock to hand"},
}


@pytest.mark.parametrize(
    ("moves", "possible"),
    [
        (["play 2C"], {0}),
        (["play 2C", "draw"], {0, 1}),
        (["play 2C", "draw", "play 6H"], {0}),
        (["play 2C", "draw", "play 3C"], {0, 1}),
        (["play 2C", "draw", "hide"], {0, 1}),
        (["play 2C", "draw", "draw", "play 6H"], {0, 1}),
    ],
)
def test_a_skipped_rule_stays_with_the_cards_that_were_in_the_hand(moves, possible):
    assert hearts_held(played(moves, actions=FOLLOW)) == possible


def test_a_card_played_face_down_tells_nothing():
    actions = {"play": FOLLOW["play"] | {"do": "move card under stock"}}
    assert hearts_held(played(["play 2C"], actions=actions)) > {0, 1}


def test_a_forced_draw_shows_that_no_card_could_be_played():
    assert hearts_held(played(["draw"], actions=MUST)) == {0, 1}


def test_so_does_one_that_a_trigger_forces():
    draw = {"stuck": "start of turn if cannot play -> move 1 from stock to hand"}
    assert hearts_held(played([], actions={"play": MUST["play"]}, triggers=draw)) == {0, 1}


def test_so_does_a_pass_for_want_of_a_move():
    phases = {"playing": {"do": "take turns", "no_move": "pass"}}
    assert hearts_held(played([], actions={"play": MUST["play"]}, phases=phases)) == {0}


ASK = {"play": {"pick": "rank from hand.ranks"}, "hide": FOLLOW["hide"]}


def test_each_rank_that_was_asked_for_is_held_until_it_may_have_left():
    state = played(["play 3", "play 4", "play 5"], actions=ASK)
    assert all({"3", "4", "5"} <= {card[0] for card in hand} for hand in hands(state))
    state.apply(0, "hide")
    assert not all("5" in {card[0] for card in hand} for hand in hands(state))


def test_an_ask_that_is_secret_tells_nothing():
    state = played(["play 3"], actions={"play": ASK["play"] | {"secret": True}})
    assert not all("3" in {card[0] for card in hand} for hand in hands(state))


def test_go_fish_remembers_what_was_asked_for_and_what_was_not_there():
    state = shipped("go_fish").start(2, seed=1, stacked="7C 9C 2C 9D 2D 9H 3C KC 3D KD 4C KH 4D QC")
    for seat, move in (0, "ask 7"), (1, "ask King"):
        state.apply(seat, move)
    ranks = [Counter(card[:-1] for card in hand) for hand in hands(state, 200)]
    assert all(held["7"] >= 1 and held["K"] == 0 for held in ranks)


def test_a_sample_of_a_sample_keeps_the_clues_and_adds_to_them():
    state = played(["play 2C"], actions=FOLLOW).sample(1, 1)
    state.apply(0, "draw")
    assert hearts_held(state) == {0, 1}


TRICK_GAMES = ["hearts", "euchre", "whist", "spades", "oh_hell", "bridge", "skat", "go_boom"]


@pytest.mark.parametrize("name", [*TRICK_GAMES, "go_boom/to_100"])
def test_no_sample_breaks_a_void_in_a_trick_game(name):
    """The voids are noted here from the tricks alone. A hand is judged until it draws again."""
    checked, native = 0, Samples(shipped(name).start())
    for seed in range(20 if THOROUGH else 2):
        state, voids = shipped(name).start(seed=seed), set()
        while state.waiting and run_of(state).moves_made < 64:
            seat = state.waiting[0]
            view, move = state.view(seat), bot_move(state, seat)
            suit = partial(suit_of, name, view.vars)
            if view.phase != "playing" or not any(z.count for z in tricks_of(view)):
                voids = set()
            for drawn in samples(state, seat, 2 if voids else 0, native):
                for hand, lacking in voids:
                    checked += 1
                    assert lacking not in map(suit, drawn.zones()[hand])
            if move == "draw":
                voids = {void for void in voids if void[0] != f"hand[{seat}]"}
            elif view.phase == "playing" and view.vars["winning_card"] and move.argument:
                led = view.vars["led_suit"]
                if drew(state, seat) if "boom" in name else suit(move.argument) != led:
                    # In Bridge, the card may be the dummy's.
                    [hand] = (z for z, cards in state.zones().items() if move.argument in cards)
                    voids.add((hand, led))
            state.apply(seat, move)
    assert checked > 20


def tricks_of(view):
    return [zone for label, zone in view.zones.items() if label.startswith("trick")]


def drew(state, seat):
    """Whether its last move was to draw, so that the card that it plays is its only match."""
    last = [event for event in state.events(seat) if event.kind == "move"][-1]
    return last.seat == seat and "draws" in last.text


def suit_of(name, variables, card):
    suits = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
    same_colour = {"C": "S", "S": "C", "H": "D", "D": "H"}
    trump = variables.get("trump")
    left_bower = name == "euchre" and suits[same_colour[card[-1]]] == trump
    skat_trump = name == "skat" and variables["game"] != "null_game"
    return trump if card[:-1] == "J" and (left_bower or skat_trump) else suits[card[-1]]


@pytest.mark.parametrize("name", sweep(GAMES + HOUSE_RULES * THOROUGH))
def test_every_clue_is_true(name):
    state = shipped(name).start(seed=5)
    noting = noting_code(run_of(state).code)
    while (clues := noting.secrecy.clues) and state.waiting and run_of(state).moves_made < 120:
        state.apply(state.waiting[0], bot_move(state, state.waiting[0]))
        run = noting.adopt(run_of(state), notes_of(run_of(state)))
        for zone, row in clues.rows.items():
            cards = members(run.table.held[zone])
            lacks, holds = (run.read(notes)[row:] for notes in (clues.lacks, clues.holds))
            for older, banned in enumerate(lacks[: lacks.index(0)]):
                assert sum(not banned >> card & 1 for card in cards) > older
            assert all(wanted & run.table.held[zone] for wanted in holds[: holds.index(0)])


def test_deals_that_fit_the_clues_are_about_equally_likely():
    bans = [0b00011, 0b00011, 0b00100, 0, 0b11000]
    fitting = {
        deal
        for deal in permutations(range(5))
        if not any(banned >> card & 1 for banned, card in zip(bans, deal, strict=True))
    }
    draws = range(200 * len(fitting))
    found = Counter(tuple(dealt(rng.shuffled(range(5), n), bans, [], rng.mix(n))) for n in draws)
    assert found.keys() == fitting and all(150 < times < 250 for times in found.values())


def test_clues_that_no_deal_fits_are_not_dropped():
    assert dealt([0, 1, 2], [0b011, 0b011, 0], [], 1) is None
    assert dealt([0, 1, 2], [0, 0, 0], [(range(1), 0b001), (range(1), 0b010)], 1) is None
