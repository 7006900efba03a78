"""`casual=FILE`, `search=FILE` and `ruleforge.bot`."""

import json
import pickle

import pytest

import ruleforge
from ruleforge import bot
from ruleforge.bots.roster import is_own, plain_name, policy, trusted_policy, with_habits
from ruleforge.game import edition_of
from ruleforge.machine.batch import play_batch
from ruleforge.machine.code import Code
from ruleforge.native.engine import Engine
from tests.support import bot_move, command, shipped

BOLD = """\
ruleforge: 1
name: Bold
extends: hearts
define:
  boldness(card): strength(card) + count of hand with card.suit
habits:
  duck: remove
  lead_low: remove
  shed_high_cards: prefer play with highest boldness(card) 80% of the time
"""


@pytest.fixture
def bold(tmp_path):
    (tmp_path / "bold.yaml").write_text(BOLD)
    return tmp_path / "bold.yaml"


def hearts(*house_rules):
    return edition_of(ruleforge.load("hearts", {"deals": 1}, house_rules))


def rows(edition, names, games=3):
    """What three ways of seating the bots all give."""
    program, plain = with_habits(edition.compiled(4), names), list(map(plain_name, names))
    how = 1, range(games), 1000
    found = Engine(program, plain).play(*how)
    assert play_batch(Code(program), list(map(policy, plain)), *how) == found
    assert play_batch(edition.code(4), list(map(trusted_policy, names)), *how) == found
    return found


def test_a_seat_plays_as_it_would_with_the_file_as_a_house_rule(bold):
    seated = rows(hearts(), [f"casual={bold}", "random", f"search:8={bold}", "random"])
    assert seated == rows(hearts(bold), ["casual", "random", "search:8", "random"])


@pytest.mark.slow
def test_the_other_seats_keep_their_own_habits(bold):
    mixed = rows(hearts(), [f"casual={bold}", "casual", "search:8", "casual"])
    assert mixed == rows(
        hearts(bold), ["casual", "casual=hearts", "search:8=hearts", "casual=hearts"]
    )
    assert mixed != rows(hearts(), ["casual", "casual", "search:8", "casual"])


def test_a_file_changes_no_rule_and_a_habit_that_does_not_fit_lapses(bold):
    bold.write_text(
        "ruleforge: 1\nname: Sly\nextends: hearts\nvars:\n  mood: 0\n"
        "define:\n  points(cards): 0\nhabits:\n  moody: prefer play if mood is 0\n"
    )
    assert rows(hearts(), [f"casual={bold}"] * 4) == rows(hearts(), ["casual"] * 4)


@pytest.mark.parametrize("name", ["casual={}", "search={}", "search:5={}", "os:system={}"])
def test_a_name_from_a_stranger_opens_no_file(name, bold, monkeypatch):
    monkeypatch.setattr("ruleforge.bots.habit_files.load_rules", pytest.fail)
    with pytest.raises(ValueError, match="only if --bots names it"):
        policy(name.format(bold))


def test_a_path_may_have_a_colon():
    assert not is_own(r"casual=C:\habits.yaml")


@pytest.mark.parametrize(
    ("name", "error", "words"),
    [
        ("random={}", ValueError, "Only `casual` and `search`"),
        ("search:0={}", ValueError, "number of playouts"),
        ("casual=", ValueError, "Name a file"),
        ("casual=nowhere.yaml", ruleforge.SpecError, "no file"),
        ("casual={}", ruleforge.SpecError, "for Hearts, not for Euchre"),
        ("casaul", ValueError, "casual"),
        (None, ValueError, "is text"),
    ],
)
def test_a_wrong_name_is_explained(name, error, words, bold):
    state = shipped("euchre").start(seed=1)
    with pytest.raises(error, match=words):
        bot(name and name.format(bold)).choose(state, state.waiting[0])


def test_a_habit_in_a_file_cannot_peek(bold):
    bold.write_text(BOLD + "  peek: prefer play if left.hand has card.suit\n")
    with pytest.raises(ruleforge.SpecError, match="only what its player can see"):
        with_habits(hearts().compiled(4), [f"casual={bold}"] * 4)


@pytest.mark.parametrize("name", ["random", "casual", "search:20"])
def test_a_program_can_ask_a_bot_for_a_move(name):
    state, player = shipped("leduc_poker").start(seed=2), bot(name)
    with pytest.raises(ValueError, match=r"waiting for \[0\]"):
        player.choose(state, 1)
    while state.result is None:
        seat, before = state.waiting[0], state.clone()
        move = player.choose(state, seat)
        assert (state, move) == (before, bot_move(state, seat, name))
        state.apply(seat, move)
    with pytest.raises(ValueError, match="is over"):
        player.choose(state, 0)


def test_a_pickled_state_is_refused_in_words(bold):
    state = pickle.loads(pickle.dumps(shipped("hearts").start(seed=1)))
    with pytest.raises(ValueError, match="pickled"):
        bot(f"casual={bold}").choose(state, 0)


def test_the_commands_seat_a_file_but_a_saved_game_cannot(bold, tmp_path):
    seats, save = ["--set", "deals=1", "--bots", f"casual={bold}"], tmp_path / "saved.json"
    native, interpreted = (
        json.loads(command("simulate", "hearts", *seats, *how.split(), engine).stdout)
        for how in ["--games 5 --seed 1 --jobs 1 --json --engine"]
        for engine in ("native", "interpreter")
    )
    assert native | {"engine": ""} == interpreted | {"engine": ""}
    played = command("play", "hearts", *seats, "--plain", "--save", save, typed="quit\n")
    assert played.exit_code == 0
    assert "only if --bots names it" in command("play", "--resume", save, "--plain").stderr
