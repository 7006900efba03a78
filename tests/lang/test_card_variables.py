"""A variable on each card."""

import pytest
import yaml

from ruleforge import RuleError, SpecError
from ruleforge.game import edition_of
from ruleforge.lang.secrecy.redrawing import Redrawer
from ruleforge.machine.state import run_of
from tests.lang.bench import BASE, doing, example
from tests.learning.test_vector import follow
from tests.match.support import facts, pile, play, start
from tests.native.twins import Stepper, assert_same_steps
from tests.properties import secretive, test_secrecy
from tests.properties.checks import check_game
from tests.support import THOROUGH, bot_move, game_from

VARS = {
    "damage": {"per": "card", "start": 0},
    "fresh": {"per": "card", "type": "flag", "reset": "playing"},
    "tamer": {"per": "card", "type": "player"},
    "curse": {"per": "card", "start": 5, "seen_by": "nobody"},
}
STACKED = "AS 2H KS 4H QS 6H JS 8H"


@pytest.mark.parametrize(
    ("statements", "then"),
    [
        ("add 2 to hand.top.damage; move hand to discard", "discard.top.damage is 2"),
        ("set hand.fresh to true", "count of (deck where fresh) is 4 and (fresh for all hand)"),
        ("set (hand with Ace).fresh to true", "(Ace of spades).fresh"),
        ("add 1 to hearts.damage; add 1 to Ace.damage", "(sum of damage over deck) is 17"),
        ("set others.hand.tamer to player", "next.hand.tamer is player and hand.top.tamer is none"),
        ("for each card in hand\n  set damage to card.rank", "(highest damage over hand) is 13"),
        ("set deck.fresh to true; add 1 to deck.damage; end phase", "hand.top.damage is 1"),
        ("set deck.fresh to true; end phase", "not any deck where fresh"),
        ("subtract 1 from stock.top.curse", "(lowest curse over stock) is 4"),
    ],
)
def test_reading_and_changing(statements, then):
    assert example(statements, given={"hand": "AS KS 2D 3D"}, then=then, vars=VARS) == []


def test_an_example_may_give_values():
    given = {"hand": "7H 8H", "hand.damage": 1, "(7 of hearts).damage": 3}
    assert example(given=given, then="(sum of damage over deck) is 4", vars=VARS) == []


def after_acting(statements, stacked=STACKED, **sections):
    state = doing(statements, vars=VARS, **sections).start(2, 1, stacked=stacked)
    state.apply(0, "act")
    return state


def test_a_view_has_the_values_of_the_cards_in_sight():
    state = after_acting("set hand.damage to 1; add 2 to hand.top.damage; turn hand.top face up")
    assert state.view(0).vars["damage"] == {"hand[0]": [3, 1, 1, 1]}
    assert state.view(1).vars["damage"] == {"hand[0]": [3, "?", "?", "?"], "hand[1]": [0] * 4}
    assert "curse" not in state.view(0).vars


def damaged(state):
    run = run_of(state)
    values = run.read(next(v.var for v in run.code.program.variables if v.var.name == "damage"))
    return {run.code.program.cards[card].text: n for card, n in enumerate(values) if n}


def test_a_sample_keeps_the_changes_that_everyone_saw_and_no_others():
    state = after_acting(
        "add 1 to hand.damage; move Ace of spades to discard; add 2 to discard.damage; "
        "move discard to stock; shuffle stock"
    )
    assert damaged(state) == {"AS": 3, "KS": 1, "QS": 1, "JS": 1}
    assert damaged(state.sample(1, 1)) == {"AS": 2}
    assert damaged(state.sample(0, 1)).items() >= {"KS": 1, "QS": 1, "JS": 1}.items()


@pytest.mark.parametrize(
    ("zone", "move"),
    [("hand", "rest"), ("discard", "act"), ("hand face up if hand.top is face down", "act")],
)
def test_a_habit_reads_only_the_cards_that_it_sees(zone, move):
    state = after_acting(
        f"set hand.top.damage to 1; move hand.top to {zone}",
        habits={"a": "prefer act if any deck where damage > 0", "b": "prefer rest"},
        actions={"rest": {"during": "playing"}},
    )
    assert bot_move(state, 1) == move


def test_the_table_lists_the_values_in_sight():
    game = BASE | {"vars": VARS, "table": {"show": {"Fresh": {"per": "card", "value": "fresh"}}}}
    game["triggers"] = {"mark": "play -> add 2 to card.damage; set hand.fresh to true"}
    match = play(start(yaml.safe_dump(game), people=2, players=2, stacked=STACKED), "play KS")
    own, other = match.scene(0), match.scene(1)
    assert facts(pile(own, "discard")) == facts(pile(other, "discard")) == {"Damage": "KS 2"}
    assert set(facts(pile(own, "hand[0]"))["Fresh"].split(", ")) == {"AS", "QS", "JS"}
    assert facts(pile(other, "hand[0]")) == {}


@pytest.mark.parametrize("copies", [1, 3])
def test_the_engines_and_the_environments_agree(copies):
    game = doing(
        "add 2500 to hand.top.damage; set hand.bottom.tamer to next; set left.hand.fresh to true; "
        "subtract 1 from discard.damage; add 1 to hand.curse; move hand.top to left.hand face up",
        vars=VARS,
        deck={"standard": {"copies": copies, "without": "card.rank > 6"}},
        habits={"worn": "prefer play with highest damage"},
        end={"out": "end of turn if hand is empty -> player wins"},
    )
    assert_same_steps(Stepper(edition_of(game).compiled(4).program), 1, 20)
    assert follow(game, 25, envs=2, max_moves=20)
    check_game(game, 3, 1, moves=6, closely=1)


class Marker(secretive.Writer):
    def number(self, names):
        card = self.one("stock.top", "(first of deck)", *[n for n in names if n[0] == "c"] * 2)
        return self.one(super().number(names), f"(if {card} is none then 0 else {card}.mark)")

    def statement(self, names, depth):
        if self.chance.random() < 0.6:
            return super().statement(names, depth)
        cards = self.one("hand", "left.hand", "row", "(hand with red)", "(top 1 of stock)", "red")
        return self.one(f"add 1 to {cards}.mark", f"set {cards}.mark to {self.number(names)}")

    def text(self):
        game = yaml.safe_load(super().text())
        game["vars"]["mark"] = {"per": "card", "start": 0}
        game["triggers"]["mark"] = "rest -> add 1 to left.hand.mark"
        return yaml.safe_dump(game, sort_keys=False, width=1000)


@pytest.mark.slow
def test_states_that_look_alike_give_the_same_samples_and_move(monkeypatch):
    monkeypatch.setattr(test_secrecy, "secretive_game", lambda n: game_from(Marker(n).text()))
    games = range(100 if THOROUGH else 2)
    assert sum(test_secrecy.check(n, THOROUGH or n == 0)["samples"] for n in games) > 20
    monkeypatch.setattr(Redrawer, "_from_shadow", lambda self, var: [])
    with pytest.raises(AssertionError, match="samples cheat"):
        test_secrecy.check(1, False)


def test_a_zone_called_card_keeps_its_meaning():
    zones, vars = {"card": {"count": 2}}, {"mark": {"per": "card", "start": 0}}
    then = "(sum of mark over card) is 1"
    assert example("add 1 to (card at 1).mark", zones=zones, vars=vars, then=then) == []


@pytest.mark.parametrize(
    ("statements", "more", "code"),
    [
        ("add 1 to damage", {}, "bad-card-variable"),
        ("set n to hand.damage", {}, "wrong-type"),
        ("add 1 to dealer.damage", {}, "unknown-name"),
        ("go again", {"rider": {"per": "card", "type": "card"}}, "bad-card-variable"),
        ("go again", {"suit": {"per": "card", "start": 0}}, "bad-card-variable"),
    ],
)
def test_faults(statements, more, code):
    with pytest.raises(SpecError) as error:
        doing(statements, vars=VARS | more).start(2, 1)
    assert [problem.code for problem in error.value.problems] == [code]


def test_no_card_has_no_value():
    with pytest.raises(RuleError, match="`discard.top` is `none`"):
        after_acting("add 1 to discard.top.damage")
