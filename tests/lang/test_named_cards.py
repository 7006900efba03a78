"""Cards with names, properties and effects, and how the values of attributes compare."""

import pytest

from ruleforge import RuleError, SpecError
from ruleforge.game import edition_of
from ruleforge.lang.rules.writer import merged_yaml
from ruleforge.machine.moves import split_cards
from tests.lang.bench import bench, doing, example
from tests.native.twins import assert_same_batch
from tests.support import game_from

CARDS = {
    "Imp": {"cost": 2, "power": 2, "element": "fire", "weakness": "water", "copies": 2},
    "Ember Drake": {"cost": 3, "power": 5, "element": "deep fire", "text": 'Say "boo":\nloudly.'},
    "Nixie": {"element": "water", "weakness": "fire", "do": "add 1 to n"},
    "Kara, the Bold": {"power": -1, "do": "add 10 to n; hand.top takes effect; add 100 to n"},
    "Ember": {"coin": 1},
}
TINY = "ruleforge: 1\nname: T\nplayers: 2\n{}\nphases:\n  p: {}\n"


def program_of(game):
    return edition_of(game).compiled(edition_of(game).sizes.usual).program


def warnings(game):
    return edition_of(game).compiled(edition_of(game).sizes.usual).warnings


@pytest.mark.parametrize(
    "claim",
    [
        'hand.top is "Ember Drake" and hand.bottom is Imp and hand has no Ember',
        "hand.top.cost + hand.top.power is 8",
        "count of (deck where card.cost is card.power and card.cost > 0) is 2",
        "count of (deck where card.power < 0) is 1 and (sum of card.power over deck) is 8",
        "(hand at 2).cost is 0",
        "(deck where card.power is 4) is empty",
        "hand.bottom.element is (hand at 2).weakness",
        "hand.bottom.element is not hand.bottom.weakness",
        'count of deck with "deep fire" is 1 and count of hand.elements is 3',
        "count of deck with (-1) is 1",
        "player.coins is 4",
    ],
)
def test_what_rules_can_ask(claim):
    variables = {"coins": {"per": "player", "start": 4}}
    given = {"hand": "Ember Drake Nixie Imp"}
    assert example(given=given, then=claim, cards=CARDS, vars=variables) == []


def test_a_card_goes_by_its_name():
    game = bench(cards=CARDS)
    state = game.start(players=2, stacked="Ember Drake Kara, the Bold Ember")
    assert {"play Ember Drake", "play Ember"} <= set(state.moves(0))
    state.apply(0, "play ember_drake")
    assert "Player 1 plays Ember Drake." in map(str, state.events(1))
    drake = next(card for card in program_of(game).cards if card.name == "Ember Drake")
    assert (drake.wording, drake.properties["power"]) == ('Say "boo":\nloudly.', "5")
    assert program_of(game_from(merged_yaml(edition_of(game)))).cards == program_of(game).cards


def test_a_comma_ends_a_name():
    program = program_of(bench(cards=CARDS | {"Drake": {}}))
    assert split_cards(program, "Ember, Drake Ember Drake 2H") == [
        "Ember", "Drake", "Ember Drake", "2H",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("card", "hand", "total"),
    [("Nixie", "2H", 1), ("Imp", "2H", 0), ("Kara, the Bold", "Nixie", 111)],
)
def test_effects(card, hand, total):
    given = {"discard": card, "hand": hand}
    statements = "discard.top takes effect; (discard at 9) takes effect"
    assert example(statements, given=given, then=f"n is {total}", cards=CARDS) == []


def test_effects_cannot_set_each_other_off_for_ever():
    state = doing("hand.top takes effect", cards=CARDS).start(
        2, stacked="2H 3H 4H 5H 6H 7H Kara, the Bold"
    )
    with pytest.raises(RuleError, match="more than 16 deep"):
        state.apply(0, "act")


def test_the_engines_agree_on_effects_and_negative_numbers():
    play = {"during": "playing", "pick": "card from hand"}
    play["do"] = "move card to discard; card takes effect; add card.power to lives"
    end = {"out": "play if hand is empty -> (players with highest lives + n) win"}
    cards = {name: card | {"copies": 9} for name, card in CARDS.items()}
    game = bench(cards=cards, actions={"play": play}, end=end, score="highest lives + n")
    assert_same_batch(program_of(game), ["random"] * 4, range(20), 100)


def test_effects_that_nothing_sets_off_get_a_warning():
    assert [problem.code for problem in warnings(bench(cards=CARDS))] == ["unreachable"]


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        ({'The "One"': {}}, "bad-name"),
        ({"?": {}}, "bad-name"),
        ({"Imp": {"copise": 2}}, "unknown-key"),
        ({"Imp": {"cost": "1.5"}}, "bad-value"),
        ({"Imp": {}, "IMP": {}}, "bad-deck"),
        ({"Imp": {"copies": 500}}, "too-many-cards"),
    ],
)
def test_faulty_cards(cards, code):
    with pytest.raises(SpecError) as caught:
        bench(cards=cards)
    assert [problem.code for problem in caught.value.problems] == [code]


def test_a_misspelt_name_is_offered_in_quotes():
    with pytest.raises(SpecError) as caught:
        doing('skip next if hand has "Ember Drak"', cards=CARDS)
    assert caught.value.problems[0].suggestions == ('"Ember Drake"',)


GROUPS = "deck:\n  a: {name: Imp, cost: 3, power: 3, vp: -1}\n  b: {name: Orc, cost: 1, power: 5}"


@pytest.mark.parametrize(
    ("cards", "found", "codes"),
    [
        ("deck where card.cost is card.power", "Imp33-1", []),
        ("deck where card.power is 4", "", []),
        ("deck with 5", "Orc15", []),
        ("deck with (-1)", "Imp33-1", []),
        ("deck where card.vp + 1 is 0", "Imp33-1", []),
        ("deck with 3", "Imp33-1", ["shared-value"]),
    ],
)
def test_the_values_of_groups_compare_too(cards, found, codes):
    rules = f"move ({cards}) to out; nobody wins"
    game = game_from(TINY.format(GROUPS + "\nzones: {out: {}}", rules))
    assert game.start().zones()["out"] == found.split()
    assert [problem.code for problem in warnings(game)] == codes


def test_groups_may_still_be_called_cards_and_have_a_from():
    game = game_from(TINY.format("deck: {cards: {from: [north, south]}}", "nobody wins"))
    assert [card.text for card in program_of(game).cards] == ["north", "south"]


def test_only_decks_are_offered_as_decks():
    with pytest.raises(SpecError) as caught:
        game_from(TINY.format("deck: melds", "nobody wins"))
    assert caught.value.problems[0].hint == "The choices are `standard`."


def test_one_team():
    game = game_from(TINY.format("deck: standard\nteams: 1", "dealer.team wins"))
    assert list(game.start().result.winners) == [0, 1]


def test_a_bet_of_a_thousand_and_more():
    bet = {"during": "playing", "pick": "amount from 1 to chips", "do": "add amount to next.chips"}
    chips = {"chips": {"per": "player", "start": 1000}}
    game = bench(players=2, vars=chips, actions={"bet": bet})
    state = game.start(seed=1)
    state.apply(0, "bet 1000")
    assert "bet 2000" in state.moves(1)
    assert_same_batch(program_of(game), ["random"] * 2, range(3), 2)
