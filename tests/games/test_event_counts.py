"""Events happen as often as a person at the table would count, and to the right players."""

from collections import Counter

import pytest

from tests.games.listening import heard, listened_to
from tests.support import play_out

pytestmark = pytest.mark.parametrize("seed", [1, 2])


def played(name, seed, players=None, bot="casual", **options):
    state = play_out(listened_to(name, **options).start(players, seed, max_moves=20_000), bot)
    assert state.result.ended == "finished"
    return state


def by_seat(state, *events):
    counts = Counter(each.player for each in heard(state, *events))
    return [counts[seat] for seat in range(state.players)]


def sizes(state, zone):
    return [len(state.zones()[f"{zone}[{seat}]"]) for seat in range(state.players)]


def told(state, words):
    """For each seat, how many of the game's own sentences start with its name and these words."""
    texts = [event.text for event in state.events(0)]
    seats = range(1, state.players + 1)
    return [sum(text.startswith(f"Player {n} {words}") for text in texts) for n in seats]


def moves(state, action):
    return [e.seat for e in state.events(0) if e.kind == "move" and e.move.split()[0] == action]


@pytest.mark.parametrize(("name", "books", "size"), [("go_fish", 13, 4), ("go_fish/pairs", 26, 2)])
def test_each_book_is_made_once_by_its_owner(seed, name, books, size):
    state = played(name, seed, players=2 * seed)
    assert [each.value for each in heard(state, "book_made")] == [str(size)] * books
    assert [size * made for made in by_seat(state, "book_made")] == sizes(state, "books")
    asks = Counter(moves(state, "ask"))
    answers = by_seat(state, "cards_handed_over", "told_to_fish")
    assert answers == [asks[seat] for seat in range(state.players)]


@pytest.mark.parametrize(
    ("name", "tricks"), [("hearts", 13), ("whist", 13), ("spades", 13), ("oh_hell", 7)]
)
def test_each_trick_is_led_and_taken_once(seed, name, tricks):
    state = played(name, seed, deals=1)
    taken, led = heard(state, "trick_taken"), heard(state, "card_led")
    assert [each.value for each in taken] == ["4"] * tricks
    assert [4 * count for count in by_seat(state, "trick_taken")] == sizes(state, "tricks")
    assert [each.player for each in led[1:]] == [each.player for each in taken[:-1]]


@pytest.mark.parametrize("name", ["hearts", "spades"])
def test_a_suit_is_broken_once_a_deal(seed, name):
    assert len(heard(played(name, seed, deals=2), f"{name}_broken")) == 2


@pytest.mark.parametrize("name", ["oh_hell", "spades"])
def test_each_bid_is_made_or_missed(seed, name):
    assert by_seat(played(name, seed, deals=2), "bid_made", "bid_missed") == [2] * 4


def test_every_pair_in_concentration_is_made_once_the_last_included(seed):
    state = played("concentration", seed, highest_rank=4)
    assert [2 * made for made in by_seat(state, "pair_made")] == sizes(state, "won")
    assert 2 * len(heard(state, "pair_made", "pair_missed")) == len(moves(state, "flip"))


def test_in_old_maid_each_take_pairs_or_not_and_all_go_out_but_one(seed):
    state = played("old_maid", seed)
    takers = moves(state, "take")
    assert [each.player for each in heard(state, "pair_made", "pair_missed")] == takers
    assert {each.value for each in heard(state, "pair_made")} == {"2"}
    won = [int(seat in state.result.winners) for seat in range(state.players)]
    assert by_seat(state, "went_out") == won
    assert by_seat(state, "left_with_the_maid") == [1 - each for each in won]


def test_each_battle_has_a_winner_and_a_loser_and_a_war_has_more_cards(seed):
    state = played("war", seed)
    won = by_seat(state, "battle_won")
    assert won == told(state, "wins ") == by_seat(state, "battle_lost")[::-1]
    wars = [each.player for each in heard(state, "battle_won") if each.value != "2"]
    assert wars and wars == [each.player for each in heard(state, "war_won")]
    assert wars == [1 - each.player for each in heard(state, "war_lost")]


@pytest.mark.parametrize(
    "name", ["crazy_eights", "go_boom", "i_doubt_it", "sevens", "slap_the_deck"]
)
def test_the_winner_alone_goes_out(seed, name):
    state = played(name, seed)
    assert [each.player for each in heard(state, "went_out")] == list(state.result.winners)


@pytest.mark.parametrize("name", ["president", "president/twos_clear"])
def test_all_go_out_but_the_scum_and_the_president_first(seed, name):
    state = played(name, seed, deals=1)
    order = [each.player for each in heard(state, "went_out", "became_scum")]
    assert sorted(order) == list(range(state.players))
    assert [each.player for each in heard(state, "became_president")] == order[:1]


@pytest.mark.parametrize("name", ["beggar_my_neighbour", "cuckoo", "spoons", "thirty_one"])
def test_each_loser_is_knocked_out_once(seed, name):
    state = played(name, seed, players=4)
    lost = [int(seat not in state.result.winners) for seat in range(4)]
    assert by_seat(state, "knocked_out") == lost


@pytest.mark.parametrize("name", ["cuckoo", "shootin_blanks"])
def test_each_life_is_lost_once(seed, name):
    state = played(name, seed, players=3)
    left = [state.view(0).vars[f"lives[{seat}]"] for seat in range(3)]
    assert by_seat(state, "life_lost") == [3 - lives for lives in left]


@pytest.mark.parametrize(
    ("name", "event", "words"),
    [
        ("snap", "wrong_call", "called wrongly"),
        ("egyptian_ratscrew", "wrong_call", "slapped wrongly"),
        ("i_doubt_it", "bluff_caught", "was bluffing"),
        ("i_doubt_it", "truth_doubted", "told the truth"),
    ],
)
def test_an_event_happens_to_whoever_the_game_names(seed, name, event, words):
    bot = "casual" if name == "i_doubt_it" else "random"  # one tells the truth; the other miscalls
    state = play_out(listened_to(name).start(seed=seed, max_moves=300), bot)
    assert any(told(state, words)) and by_seat(state, event) == told(state, words)
