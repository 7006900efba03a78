"""Card strength finds planted faults, and nothing where there is none."""

from math import sqrt

import pytest
from threadpoolctl import threadpool_limits

import ruleforge
from ruleforge.game import edition_of
from ruleforge.lab.reports.card_text import card_findings
from ruleforge.lab.runs.plan import Plan
from ruleforge.lab.simulation import summarise
from ruleforge.lab.stats.game_sums import GameSums
from ruleforge.machine.rng import game_seed
from tests.lab.toys import ROLLS, saved
from tests.support import THOROUGH, bot_move, command, game_from


def test_a_card_made_twice_as_strong_comes_first_and_one_that_is_barred_is_named(tmp_path):
    line = ("simulate", saved(tmp_path, ROLLS), "--cards", "--seed", 1, "--games", 20_000)
    shown = command(*line, "--set", "power=2", "--set", "barred=true").stdout
    findings, table = shown.split("\n\n")[1:3]
    assert "Strongest when dealt: R7 (+" in findings
    assert "Never played: B3." in findings
    assert table.splitlines()[2].split()[0] == "R7"
    assert "the card's own effect" in shown
    assert "only goes with winning" in shown


def test_a_drake_that_cannot_be_played_is_not_lost_among_cards_that_never_are(tmp_path):
    rule = """\
ruleforge: 1
extends: drake_market
actions: {play: {must: {barred: card is not "Storm Drake"}}}
"""
    shown = command(
        "simulate", saved(tmp_path, rule), "--cards", "--games", 500, "--seed", 1
    ).stdout
    assert "Never picked for `play`: Storm Drake, nor any " in shown.split("\n\n")[1]
    assert "effect of Storm Drake never" in " ".join(shown.split())


def test_without_a_deal_a_strong_card_only_goes_with_winning():
    found = ruleforge.simulate(game_from(ROLLS, power=2, hand_size=0), 20_000, seed=1, cards=True)
    assert not any(kind["when_dealt"] for kind in found.cards["kinds"])
    assert found.cards["kinds"][0]["name"] == "R7"
    assert card_findings(found)[0].startswith("Goes with winning: R7 (+")


def test_a_card_that_always_starts_with_the_favoured_seat_gets_no_credit():
    gift = "  shuffle: move 7 of red to seat 0.hand; shuffle stock"
    text = ROLLS.replace("  shuffle: shuffle stock", gift).replace("points to 1", "points to 9")
    found = ruleforge.simulate(game_from(text), 3000, seed=1, cards=True)
    [gifted] = [kind for kind in found.cards["kinds"] if kind["name"] == "R7"]
    assert found.wins[0] > 2 * found.wins[1]
    assert (gifted["when_dealt"], gifted["when_held"]) == (None, None)
    assert card_findings(found) == ["No card stands out as stronger or weaker than the rest."]


@pytest.mark.parametrize("games", [5, 200, 2000, 10_000] if THOROUGH else [5, 300])
def test_with_identical_cards_few_runs_name_any(games):
    trials, edition = 1000 if THOROUGH else 100, edition_of(game_from(ROLLS))
    lineup, named = Plan(1, 1, cards=True).lineup(edition, 3, ["casual"]), 0
    with threadpool_limits(1):
        for start in range(0, trials * games, games):
            gathered = GameSums.of(lineup.play(range(start, start + games)))
            found = summarise(edition, lineup, gathered, False)
            starred = [k[key] for k in found.cards["kinds"] for key in ("when_dealt", "when_held")]
            said = card_findings(found)
            assert said[0].startswith("No card") != any(c and c["significant"] for c in starred)
            named += len(said) > 1 or not said[0].startswith("No card")
    print(f"{games} games: {named} of {trials} runs named a card")
    assert named / trials < 0.05 + 2 * sqrt(0.05 * 0.95 / trials)


def test_the_figures_are_those_of_the_games_played_one_by_one():
    game, games = game_from(ROLLS.replace("1-12}", "1-12, copies: 2}"), rounds=2), 80
    found = ruleforge.simulate(game, games, seed=3, cards="number")
    dealt, dealt_to_winners, held, played = [], [], [], []
    for index in range(games):
        state = game.start(seed=game_seed(3, index))
        first = [sum(card[1:] == "5" for card in state.zones()[f"hand[{n}]"]) for n in range(3)]
        while state.result is None:
            state.apply(state.waiting[0], bot_move(state, state.waiting[0]))
        dealt.append(sum(first))
        dealt_to_winners.append(sum(first[seat] for seat in state.result.winners))
        held.append(10 - sum(card[1:] == "5" for card in state.zones()["stock"]))
        played.append(any(card[1:] == "5" for card in state.zones()["discard"]))
    [fives] = [kind for kind in found.cards["kinds"] if kind["name"] == "5"]
    assert (found.cards["by"], fives["copies"]) == ("number", 10)
    assert fives["held"] == sum(map(bool, held)) / games
    assert fives["copies_held"] == sum(held) / games
    assert fives["picked"] == {"card": sum(played) / games}
    assert fives["when_dealt"]["wins"] == sum(dealt_to_winners) / sum(dealt)


def test_a_wrong_attribute_is_named():
    result = command("simulate", "war", "--cards-by", "suite")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Did you mean `suit`?" in result.stderr
