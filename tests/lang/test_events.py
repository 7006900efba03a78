"""Events that a game declares."""

import json

import pytest

from ruleforge import SpecError, load
from ruleforge.game import edition_of
from ruleforge.lang.rules.writer import merged_yaml
from ruleforge.machine.walk import walk
from tests.lang.bench import doing, example, faults
from tests.native.twins import Stepper, assert_same_batch, assert_same_steps
from tests.support import command, game_from

EVENTS = {
    "cheered": "cheers",
    "caught": {"with": {"cards": "cards", "amount": "number"}, "say": "catches {cards}"},
}


def works(statements, triggers, then, **more):
    return example(statements, events=EVENTS, triggers=triggers, then=then, **more)


def program_of(game):
    return edition_of(game).compiled(3).program


@pytest.mark.parametrize(
    ("statement", "lives"),
    [
        ("cheered happens", [4, 3, 3, 3]),
        ("cheered happens to left of player", [3, 4, 3, 3]),
        ("cheered happens to others", [3, 4, 4, 4]),
        ("cheered happens to nobody", [3, 3, 3, 3]),
        ("cheered happens to chosen", [3, 3, 3, 3]),
        ("cheered happens if n > 0", [3, 3, 3, 3]),
    ],
)
def test_it_happens_once_to_each_player_named(statement, lives):
    then = [f"seat {seat}.lives is {number}" for seat, number in enumerate(lives)]
    assert works(statement, {"t": "cheered -> add 1 to lives"}, then) == []


def test_its_values_are_fixed_before_any_rule_runs():
    triggers = {
        "first": "caught -> move hand to discard; add 5 to n",
        "second": "caught -> set lives to count of cards + amount",
    }
    assert works("caught(hand, n) happens", triggers, ["lives is 4", "n is 5"]) == []


@pytest.mark.parametrize(("pattern", "n"), [("King", 1), ("2 or hearts", 1), ("Queen", 0)])
def test_a_pattern_is_about_its_first_value(pattern, n):
    trigger, given = {"t": f"caught {pattern} -> add 1 to n"}, {"hand": "KH 4C"}
    assert works("caught(hand, 0) happens", trigger, f"n is {n}", given=given) == []


def test_end_rules_run_first_and_cancel_the_rest():
    end, trigger = {"e": "cheered -> player wins"}, {"t": "cheered -> add 1 to n"}
    assert works("cheered happens", trigger, ["winners is seat 0", "n is 0"], end=end) == []


def test_a_rule_may_make_its_own_event_happen_again():
    trigger = {"t": "caught if amount > 0 -> caught(cards, amount - 1) happens; add amount to n"}
    assert works("caught(hand, 4) happens", trigger, "n is 10") == []


def test_an_action_of_the_same_name_keeps_its_triggers():
    sections = {"events": {"play": "plays"}, "triggers": {"t": "play -> add 1 to n"}}
    assert example("play happens", then="n is 0", **sections) == []
    assert example(moves="play KH", given={"hand": "KH"}, then="n is 1", **sections) == []


def test_one_that_nobody_waits_for_costs_nothing():
    telling = (
        "let held be hand.cards\nadd 1 to n\nfor each p in players\n"
        "  if p.hand has King\n    caught(held, 1) happens to p\ncheered happens if n > 2"
    )

    def operations(statements, **sections):
        blocks = program_of(doing(statements, events=EVENTS, **sections)).blocks
        return [type(op) for block in blocks for op in walk(block)]

    assert operations(telling) == operations("add 1 to n")
    routines = {"relay(cards)": "tell(cards)", "tell(cards)": "caught(cards, 1) happens"}
    relayed = "let held be hand.cards\nadd 1 to n\nrelay(held)"
    assert operations(relayed, routines=routines) == operations("add 1 to n")
    waiting = {"routines": routines, "triggers": {"t": "caught -> add count of cards to n"}}
    assert example(relayed, events=EVENTS, given={"hand": "KH 2C"}, then="n is 3", **waiting) == []
    assert operations(telling, triggers={"t": "caught -> shuffle hand"}) != operations("add 1 to n")


def test_a_name_that_play_needs_too_is_kept():
    statements = "let k be n + 2\ncaught(hand, k) happens\nset n to k"
    assert works(statements, {}, "n is 2") == []


@pytest.mark.parametrize(
    ("statement", "trigger", "warned"),
    [
        ("cheered happens to players", "cheered -> add 1 to n", True),
        (
            "cheered happens to everyone",
            "cheered -> add 1 to (players where lives > 0).lives",
            True,
        ),
        ("cheered happens to players", "cheered -> add 1 to lives", False),
        ("cheered happens to players", "cheered if player is dealer -> add 1 to n", False),
        ("cheered happens to players where lives is 0", "cheered -> add 1 to n", False),
        ("cheered happens", "cheered -> add 1 to n", False),
    ],
)
def test_a_rule_that_would_do_the_same_for_every_player_is_warned_of(statement, trigger, warned):
    game = doing(statement, events=EVENTS, triggers={"t": trigger})
    assert [it.code for it in edition_of(game).warnings] == (["once-each"] if warned else [])


def test_the_engines_agree():
    game = doing(
        "caught(hand with hearts, n) happens to players",
        events=EVENTS,
        triggers={"t": "caught if any cards -> move first of cards to discard; player draws 1"},
        end={"e": "play if hand is empty -> player wins"},
    )
    assert_same_steps(Stepper(program_of(game)), 1, 40)
    assert_same_batch(program_of(game), ["random"] * 3, range(20), 60)


def test_it_is_written_out_with_the_game():
    game = doing("cheered happens", events=EVENTS, triggers={"t": "cheered -> add 1 to n"})
    text = merged_yaml(edition_of(game))
    assert "catches {cards}" in text
    assert merged_yaml(edition_of(game_from(text))) == text


def test_a_let_that_usual_repeats_stays_if_either_copy_is_needed(tmp_path):
    game, rule = tmp_path / "game.yaml", tmp_path / "rule.yaml"
    game.write_text(
        "ruleforge: 1\nextends: go_boom\nvars: {total: 0}\n"
        "events: {tallied: {with: {n: number}, say: tallies}}\n"
        "setup: {tally: 'let n be count of stock; tallied(n) happens to dealer'}\n"
    )
    rule.write_text(
        "ruleforge: 1\nextends: game.yaml\nsetup: {tally: usual; add n to total; usual}\n"
        "examples: {counted: {then: total > 0}}\n"
    )
    assert faults(load(rule)) == []


def test_a_measure_counts_it(tmp_path):
    path = tmp_path / "counted.yaml"
    path.write_text(
        "ruleforge: 1\nextends: go_boom\nevents: {sat_down: sits down}\n"
        "setup: {seating: sat_down happens to players}\nmeasures: {seated: {count: sat_down}}\n"
    )
    printed = command("simulate", path, "--players", 3, "--games", 5, "--json").output
    assert json.loads(printed)["measures"]["seated"]["mean"] == 3


@pytest.mark.parametrize(
    ("statement", "sections", "code", "words"),
    [
        ("cheerd happens", {}, "unknown-name", "Did you mean `cheered`?"),
        ("n + 1 happens", {}, "syntax", ""),
        ("hand.top to stock", {}, "syntax", "`to` does not fit here."),
        ("hand.top happens", {}, "unknown-name", "No event is called `hand.top`."),
        ("caught(hand) happens", {}, "wrong-arguments", "caught(cards, amount)"),
        ("caught(1, 1) happens", {}, "wrong-type", "`1` is a number"),
        ("cheered happens to hand", {}, "wrong-type", "not players"),
        ("go again", {"setup": {"s": "cheered happens"}}, "whose", "cheered happens to"),
        ("cheered", {}, "unknown-name", "Write `cheered happens`."),
        ("go again", {"triggers": {"t": "cheerd -> go again"}}, "unknown-name", "`cheered`"),
        ("cheered happens", {"triggers": {"t": "cheered 2 -> go again"}}, "wrong-type", "gives"),
        ("go again", {"events": {"e": {"say": "x", "also": ["end of deal"]}},
                      "triggers": {"t": "end of deal -> go again"}}, "unknown-phase", "event `e`"),
        ("go again", {"events": {"e": {"also": ["x"]}}}, "missing-key", "`say`"),
        ("go again", {"events": {"e": "takes {card}"}}, "unknown-name", "`with`"),
        ("go again", {"events": {"e": {"say": "x", "with": {"c": "crd"}}}},
         "unknown-type", "`card`"),
        ("go again", {"events": {"e": {"say": "x", "with": {"player": "player"}}}},
         "duplicate-name", "whoever"),
    ],
)  # fmt: skip
def test_faults(statement, sections, code, words):
    with pytest.raises(SpecError) as raised:
        doing(statement, **{"events": EVENTS} | sections)
    (problem,) = (it for it in raised.value.problems if it.severity == "error")
    assert problem.code == code
    assert words in str(problem)
