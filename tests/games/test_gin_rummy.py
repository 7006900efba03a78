"""Gin Rummy against OpenSpiel's, deal by deal.

Departures, in each of which we follow the published rules or a ruling in the game's `about`:
- OpenSpiel lets a player discard the card that they have just taken from the discards.
- With two cards left in the stock, it lets the next player knock with the top discard.
- It scores a tie as nothing, not as an undercut.
- Its knock is one move, and the discard another.
- Its players meld and lay off by hand. Ours are checked to be legal there, and as good as any.
- It lays off at most two cards at one end of a run, so three or more are put down as a meld.
"""

import random
from collections import Counter
from itertools import combinations, groupby

import pytest

from tests.games.spiel import Twin, card_text
from tests.match.support import facts, pile, start, until_asked
from tests.support import THOROUGH, bot_move, shipped

DECK = [rank + suit for suit in "CDHS" for rank in ["A", *map(str, range(2, 11)), *"JQK"]]
NAMED = {
    "Draw upcard": "draw discard",
    "Draw stock": "draw stock",
    "Pass": "pass",
    "Knock": "knock",
}


def wording(theirs):
    """A move's text, or the set of its cards."""
    text = theirs.rpartition(": ")[2]
    cards = (card_text(text[at : at + 2].upper()) for at in range(0, len(text), 2))
    return NAMED.get(text) or frozenset(cards)


def cards(twin):
    return {card for action in twin.actions() if isinstance(action, frozenset) for card in action}


def their_moves(twin, taken):
    moves = {action for action in twin.actions() if isinstance(action, str)}
    moves |= {f"discard {card}" for card in cards(twin) - {taken}}
    if "knock" in moves:
        before = twin.state.clone()
        twin.apply("knock")
        moves = moves - {"knock"} | {f"knock {card}" for card in cards(twin) - {taken}}
        twin.state = before
    return moves


def pips(hand):
    return sum(min(DECK.index(card) % 13 + 1, 10) for card in hand)


def most_put_down(state, seat):
    """The most pips that the seat can get rid of, by any of OpenSpiel's moves."""
    if state.current_player() != seat:
        return 0
    moves = ((a, wording(state.action_to_string(seat, a))) for a in state.legal_actions())
    return max(
        (move != "pass" and pips(move)) + most_put_down(state.child(action), seat)
        for action, move in moves
    )


def meld(twin, group):
    """OpenSpiel has no run of more than five cards."""
    run = sorted(group, key=DECK.index)
    while len(run) > 5:
        twin.apply(frozenset(run[:3]))
        del run[:3]
    twin.apply(frozenset(run))


def stretches(cards):
    """The cards, cut where one does not follow another."""
    ranked = enumerate(sorted(cards, key=DECK.index))
    runs = groupby(ranked, lambda pair: DECK.index(pair[1]) - pair[0])
    return [{card for _, card in run} for _, run in runs]


def show_down(twin, ours, knocker, hands):
    """Puts down there what was put down here, and tells whether any card was laid off."""
    zones = ours.zones()
    melds = [set(pile) for name, pile in zones.items() if name.startswith("melds") and pile]
    own = [group & hands[knocker] for group in melds if group & hands[knocker]]
    parts = [s for g in melds if g & hands[knocker] for s in stretches(g - hands[knocker])]
    laid_off = {card for part in parts if len(part) < 3 for card in part}
    assert sum(map(pips, own)) == most_put_down(twin.state, knocker)
    for group in own:
        meld(twin, group)
    twin.apply("pass")
    put_down = hands[1 - knocker] - set(zones[f"hand[{1 - knocker}]"])
    assert pips(put_down) == most_put_down(twin.state, 1 - knocker)
    waiting = set(laid_off)
    while waiting:
        twin.apply(frozenset([card := min(waiting & cards(twin))]))
        waiting.remove(card)
    twin.apply(*["pass"] * bool(zones[f"hand[{knocker}]"]))
    for group in (g for g in melds + parts if len(g) > 2 and not g & hands[knocker]):
        meld(twin, group)
    twin.apply("pass")
    return bool(laid_off)


def play_deal(chance, seen):
    ours = shipped("gin_rummy", deals=1).start(seed=1, stacked=chance.sample(DECK, 52))
    twin, zones, taken = Twin("gin_rummy", wording), ours.zones(), None
    twin.apply(*(frozenset([c]) for z in ("hand[0]", "hand[1]", "discard") for c in zones[z]))
    patience = chance.choice([0, 0, 0.8, 1])
    while ours.result is None:
        seat, zones = twin.state.current_player(), ours.zones()
        assert set(ours.moves(seat)) == their_moves(twin, taken), twin.state
        move = bot_move(ours, seat)
        if move.action == "knock" and chance.random() < patience:
            move = type(move)(f"discard {move.argument}")
        ours.apply(seat, move)
        taken = zones["discard"][0] if move == "draw discard" else None
        if move.action in ("draw", "pass"):
            twin.apply(move, *[frozenset(zones["stock"][:1])] * (move == "draw stock"))
        else:
            twin.apply(*["knock"] * (move.action == "knock"), frozenset([move.argument]))
    if move.action == "knock":
        hands = [set(zones[f"hand[{n}]"]) - {move.argument} for n in range(2)]
        seen["laid off"] += show_down(twin, ours, seat, hands)
    else:
        twin.apply("pass")
    assert twin.state.is_terminal()
    scores, tie = [max(n, 0) for n in twin.state.returns()], not any(twin.state.returns())
    if move.action != "knock":
        seen["wall"] += 1
    else:
        scores[1 - seat] += 25 * tie
        gin = not ours.zones()[f"hand[{seat}]"]
        seen["tie" if tie else "gin" if gin else "knock" if scores[seat] else "undercut"] += 1
    assert ours.result.scores == scores


def test_single_deals():
    chance, seen = random.Random(1), Counter()
    while seen.total() - seen["laid off"] < (1000 if THOROUGH else 6):
        play_deal(chance, seen)
    assert {"knock", "laid off", "wall", *["gin", "undercut", "tie"] * THOROUGH} <= set(+seen)


def is_meld(cards):
    is_run = len({card[-1] for card in cards}) == 1 and len(stretches(cards)) == 1
    return len(cards) > 2 and (is_run or len({card[:-1] for card in cards}) == 1)


def arrangements(hand, others=()):
    """Each way to put cards down, alone or on the melds of `others`, with the deadwood left."""
    kinds = sorted({part for card in hand for part in (card[:-1], card[-1])})
    alike = ([card for card in hand if kind in (card[:-1], card[-1])] for kind in kinds)
    subsets = {
        frozenset(it) for cards in alike for n in range(1, 11) for it in combinations(cards, n)
    }
    found = [([], set(hand))]
    for group in subsets:
        if any(is_meld(group | meld) for meld in (set(), *others)):
            found += [([*groups, group], left - group) for groups, left in found if group <= left]
    return [(groups, pips(left)) for groups, left in found]


@pytest.mark.slow
def test_of_equal_ways_to_meld_the_knocker_gets_the_best_and_the_defender_the_best_answer():
    """The hands come from a few low ranks, so that sets and runs cross."""
    chance, mattered = random.Random(1), 0
    while mattered < (300 if THOROUGH else 10):
        cards = [card for card in DECK if DECK.index(card) % 13 < 7]
        own = chance.sample([card for card in cards if 0 < DECK.index(card) % 13 < 6], 10)
        other = chance.sample([card for card in cards if card not in own], 10)
        ways = arrangements(own)
        least = min(deadwood for _, deadwood in ways)
        equal = [melds for melds, deadwood in ways if deadwood == least]
        if not 0 < least <= 10 or len(equal) == 1:
            continue
        answers = {min(left for _, left in arrangements(other, melds)) for melds in equal}
        if len(answers) == 1:
            continue
        mattered += 1
        dealt = [card for pair in zip(own, other, strict=True) for card in pair]
        state = shipped("gin_rummy", deals=1).start(seed=1, stacked=[*dealt, "QS", "KS"])
        for seat, move in (0, "pass"), (1, "pass"), (0, "draw stock"), (0, "knock KS"):
            state.apply(seat, move)
        left = [pips(state.zones()[f"hand[{seat}]"]) for seat in range(2)]
        assert left == [least, max(answers)], (own, other)


def test_a_player_sees_their_own_deadwood_with_their_melds_first():
    hands = "9C 2C 7H 3D 9D 4H 9S 5C 2D 6H JH 8C QH 9H KC 10D 4S AS 6S KS"
    scene = until_asked(start("gin_rummy", stacked=hands)).scene(0)
    assert pile(scene, "hand[0]").cards[:3] == ["9C", "9D", "9S"]
    assert facts(scene.players[0])["Deadwood"] == "49"
    assert "Deadwood" not in facts(scene.players[1])
