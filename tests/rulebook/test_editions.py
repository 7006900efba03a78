"""Options and house rules, applied and marked."""

import re

import pytest

from ruleforge.game import edition_of
from ruleforge.rulebook import condition_text
from ruleforge.rulebook.editions import rulebook
from ruleforge.rulebook.formats import as_text
from tests.lang.stacks import change
from tests.support import GAMES, HOUSE_RULES, game_from, shipped, sweep


def text_of(edition, players=None):
    return as_text(rulebook(edition, players), width=1000)


@pytest.mark.parametrize("name", sweep(GAMES + HOUSE_RULES))
def test_every_shipped_file_is_explained_in_words(name):
    edition = edition_of(shipped(name))
    text = text_of(edition)
    assert (
        re.findall(
            r"\w*_\w*|->|[<>]|\bNone\b|\b(?:the the|a a|always|never)[.,:]",
            text.partition("\nThe cards\n")[2],
        )
        == []
    )
    assert ("[* " in text) == ("/" in name)
    for source in edition.rules.house_rules:
        assert f'House rule "{source.name}"' in text
        assert re.search(rf"\[\* .*by {source.name}", text)


FORKED = """
options:
  fast: false
  how: {choices: [low, high]}
zones: {spare: {}}
vars: {bonus: 0}
actions:
  rush: {during: playing, must: {on: fast}, do: move 1 from stock to spare}
triggers:
  rushed: rush -> add 1 to bonus
  king: |
    usual ->
      if how is high or count of everyone is 2
        skip next
      else if fast and owed > 0
        go again
      else
        usual
"""


def test_what_the_options_rule_out_is_left_out(folder):
    plain, fast = text_of(folder.stack(FORKED)), text_of(folder.stack(FORKED, fast=True))
    for words in ("rush", "Rushed", "Spare pile", "Bonus", "number owed is more than 0, go again"):
        assert (words in plain, words in fast) == (False, True), words
    high = text_of(folder.stack(FORKED, how="high")).partition("\nThe cards\n")[2]
    assert "if the card is a King, the next player misses a turn." in high
    assert "reverses" not in high


def test_a_table_size_settles_what_depends_on_it(folder):
    edition = folder.stack(FORKED)
    assert "If there are exactly 2 players, the next player misses" in text_of(edition)
    assert "misses" not in text_of(edition, players=3)
    assert text_of(edition, players=3).count("For 3 players, with 52 cards.") == 1


def marked(text):
    return dict(re.findall(r"^\W*(.*) \[\* (.*)\]$", text, re.M))


def test_only_the_sentences_that_differ_are_marked(folder):
    first = "name: Again\n" + change("actions.play.do", "usual; go again")
    second = "name: Wilder\n" + change("define.wild(card)", "card is 7")
    wilder, option = "changed by Wilder", "changed by option hand size: 5"
    assert marked(text_of(folder.stack(first, second, hand_size=5))) == {
        "Go again.": "added by Again",
        "Allowed only if the card is a 7 or the number owed is less than 5.": wilder,
        'Keep: For "play", avoid the card with the lowest rank if the card is a 7.': wilder,
        "Deal: Deal 5 cards from the stock to each player's hand.": option,
        "Hand size: Set to 5.": option,
    }


def test_a_sentence_changed_twice_has_both_marks(folder):
    rules = (f"name: {n}\n" + change("define.worth", f"usual + {len(n)}") for n in ("A", "Be"))
    assert list(marked(text_of(folder.stack(*rules))).values()) == ["changed by A; changed by Be"]


def test_what_was_removed_is_listed_first_and_nowhere_else(folder):
    rule = "triggers: {king: remove}\nactions: {play: {must: {match: remove}}}"
    differences, _, rest = text_of(folder.stack(rule)).partition("\nThe cards\n")
    assert 'Removed "King"' in differences and 'Removed from "Play"' in differences
    for words in ("direction of play reverses", "Allowed only if"):
        assert words in differences and words not in rest
    assert marked(rest) == {"Play": "shortened by a"}


def test_a_house_rule_may_mend_one_that_is_not_whole(folder):
    broken = "triggers: {ace: rest 2 -> add 1 to bonus}"
    mending = "extends: a.yaml\nvars: {bonus: 0}\ntriggers: {ace: play Ace -> usual}"
    assert "if the card is an Ace, add 1 to the bonus. [* added by b]" in text_of(
        folder.stack(broken, mending)
    )


def test_the_deck_lists_only_what_is_used(folder):
    text = text_of(folder.stack("deck: {standard: {without: card.rank > 4, copies: 2}}"))
    assert "with 32 cards" in text and "Take 2 cards of each rank (Ace, 2 to 4) in" in text
    text = text_of(folder.stack(change("deck.standard.without", "card is 2 of clubs")))
    assert "Leave out the 2 of clubs." in text


def test_a_routine_that_changes_its_argument_is_not_written_out(folder):
    rule = "routines:\n  settle(sum): set owed to 0; move sum from stock to hand\n"
    text = text_of(folder.stack(rule + change("actions.rest.do", "settle(owed)")))
    assert 'Follow the steps of "Settle", with the number owed as the sum.' in text


def test_a_variable_that_the_options_leave_alone_settles_more():
    moves = text_of(edition_of(shipped("hearts", passing=False))).partition("\nThe cards\n")[2]
    assert "Exchanging" not in moves and "Choose 3 cards" not in moves
    assert "Choose 3 cards" in text_of(edition_of(shipped("hearts")))


def test_a_definition_is_not_a_players_own_for_the_sake_of_its_query():
    rule = """
    ruleforge: 1
    extends: war
    define:
      best: highest strength(pile.top) over players
      ahead: players where strength(pile.top) >= best - 2
    """
    assert "is at least the best minus 2" in text_of(edition_of(game_from(rule)))


def test_the_cards_of_a_family_of_piles_are_cards(folder):
    rule = "zones: {grid: {count: 6}}\n"
    rule += change("actions.rest.do", "go again if card is face up for all grid.cards")
    assert "If every card in the grid piles is face up" in text_of(folder.stack(rule))


def test_a_pile_that_nothing_uses_sets_off_no_trigger(folder):
    idle = "zones: {bin: {}}\ntriggers: {binned: card arrives in bin -> go again}\n"
    used = idle + change("actions.rest.do", "move 1 from stock to bin")
    assert "bin pile" not in text_of(folder.stack(idle)).lower()
    assert "Whenever a card reaches the bin pile" in text_of(folder.stack(used))


@pytest.mark.parametrize(
    ("game", "action", "rule", "words"),
    [
        ("shootin_blanks", "bang", "not_first_turn", "you have played"),
        (
            "hearts",
            "play",
            "lead_hearts_once_broken",
            "the trick is not empty or hearts have been broken or the card is not a heart",
        ),
        ("crazy_eights/chains", "stop", "chain_begun", "“chaining” applies"),
        ("crazy_eights", "play", "no_such_rule", None),
    ],
)
def test_one_condition_in_words(game, action, rule, words):
    assert condition_text(edition_of(shipped(game)), 4, action, rule) == words
