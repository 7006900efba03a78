"""Values that came from something hidden are never kept, in a sample or by the search bot."""

import pickle

import pytest

from ruleforge import SpecError
from ruleforge.bots.search import check_searchable
from ruleforge.lang.secrecy import graph
from ruleforge.machine.batch import WINNERS
from ruleforge.machine.secrecy.leaks import leaking_rules, might_leak
from ruleforge.machine.state import run_of
from ruleforge.native.engine import Engine
from tests.lang.bench import bench, doing
from tests.native.twins import assert_same_batch, table_of
from tests.support import GAMES, HOUSE_RULES, THOROUGH, bot_move, shipped

HIDDEN = {
    "vars": {
        "kept": {"start": 0, "seen_by": "nobody"},
        "mine": {"type": "card", "per": "player", "seen_by": "owner"},
        "marked": "card",
    },
    "zones": {"row": {"seen_by": "everyone"}},
}
SUIT = "stock.top.suit + 0"


def asking(answer):
    return f"left picks guess from 1 to 4\nleft wins if guess is {answer}\nplayer wins"


def guessing(do, phase="seat 0 takes a turn", **action):
    """A game in which seat 1 wins if it guesses one of four things."""
    hide = {"during": "playing", "do": do} | action
    return bench(
        phases={"playing": phase},
        actions={"play": hide},
        routines={"ask(answer)": asking("answer")},
        setup={"row": "move deck with Ace to row; shuffle stock", "deal": "shuffle stock"},
        **HIDDEN,
    )


NUMBER = "amount from 1 to 4"
BY_SUIT = "\n".join(f"set kept to {n} if {SUIT} is {n}" for n in range(1, 5))
GUESSING = {
    "a let": lambda: guessing(f"let it be {SUIT}\n{asking('it')}"),
    "a parameter": lambda: guessing(f"ask({SUIT})"),
    "a secret argument": lambda: guessing(asking("amount"), pick=NUMBER, secret=True),
    "an argument not said": lambda: guessing(asking("amount"), pick=NUMBER, says="{player} hides."),
    "a card in sight": lambda: guessing(
        f"set mine to card\n{asking('mine.suit + 0')}", pick="card from row", secret=True
    ),
    "a branch": lambda: guessing(f"{BY_SUIT}\nlet it be kept\nset kept to 0\n{asking('it')}"),
    "a variable shown too briefly": lambda: guessing(
        f"set n to {SUIT}\nlet it be n\nset n to 0\n{asking('it')}"
    ),
    "where a marked card lies": lambda: guessing(
        "set marked to stock.top\nshuffle stock\nmove 24 from stock to hand\n"
        "left picks guess from 0 to 1\nleft picks other from 0 to 1\n"
        "left wins if (guess is 1) is (marked is in hand) and (other is 1) is (marked.suit > 2)\n"
        "player wins"
    ),
    "a hidden roll": lambda: guessing(f"pick kept at random from 1 to 4\n{asking('kept')}"),
    "a choice still sealed": lambda: guessing(
        "if player is seat 0\n  pick guess from 1 to 4\n  set n to guess\n"
        "else\n  seat 0 loses if n is not amount\n  seat 0 wins",
        "players choose together",
        pick=NUMBER,
    ),
}


@pytest.mark.parametrize("name", GUESSING)
def test_a_guess_is_right_by_chance_on_both_engines(name):
    program = run_of(GUESSING[name]().start(2)).code.program
    guesser = 0 if "sealed" in name else 1
    bots = ["search:16" if seat == guesser else "random" for seat in range(2)]
    rows = table_of(Engine(program, bots).play(1, range(1000), 99), program)
    assert 200 < sum(row[WINNERS] >> guesser & 1 for row in rows) < 300
    if THOROUGH or "secret" in name or "let" in name:
        assert_same_batch(program, bots, range(20), 99)


def outcomes(state, seat, moves, samples=40):
    """The winners of samples in which these moves are made."""
    for seed in range(samples):
        drawn = state.sample(seat, seed)
        for mover, move in moves:
            drawn.apply(mover, move)
        yield drawn, drawn.result.winners


def test_a_value_is_worked_out_again_from_the_new_deal():
    state = GUESSING["a let"]().start(2, seed=1)
    state.apply(0, "play")
    found = {(s.zones()["stock"][0][-1], *won) for s, won in outcomes(state, 1, [(1, "guess 3")])}
    assert found == {("C", 0), ("D", 0), ("H", 1), ("S", 0)}


def test_whoever_made_a_secret_move_still_knows_it():
    state = GUESSING["a secret argument"]().start(2, seed=1)
    state.apply(0, "play 2")
    assert all(won == [1] for _, won in outcomes(state, 0, [(1, "guess 2")]))
    assert {won[0] for _, won in outcomes(state, 1, [(1, "guess 2")])} == {0, 1}


def test_a_secret_card_is_drawn_from_those_that_were_on_offer():
    state = GUESSING["a card in sight"]().start(2, seed=1)
    state.apply(0, "play AS")
    found = {state.sample(1, seed).view(0).vars["mine[0]"] for seed in range(40)}
    assert found == {"AC", "AD", "AH", "AS"}


@pytest.mark.parametrize(
    "look",
    [
        "let some be top 3 of stock; show some to player",
        "let some be top 3 of stock; move some to hand",
        "let some be stock.top; move some to hand",
    ],
)
def test_a_seat_keeps_the_cards_that_a_rule_let_it_see(look):
    state = doing(f"{look}; pick card from deck where card is in (some plus some)").start(2, seed=1)
    state.apply(0, "act")
    assert all(state.sample(0, seed).moves(0) == state.moves(0) for seed in range(5))
    assert len({tuple(state.sample(1, seed).moves(0)) for seed in range(5)}) > 1


TWO_WAYS = "if stock.top is hearts\n  {}ask(1)\nelse\n  ask(2)"


def test_a_game_in_which_a_secret_chooses_between_like_questions_is_refused():
    state = guessing(TWO_WAYS.format("")).start(2, seed=1)
    program = run_of(state).code.program
    state.apply(0, "play")
    for attempt in (
        lambda: bot_move(state, 1, "search"),
        lambda: Engine(program, ["random", "search"]),
        lambda: check_searchable(program),
    ):
        with pytest.raises(SpecError, match="cannot play this game without peeking"):
            attempt()
    with pytest.raises(ValueError, match="No sample can be drawn"):
        state.sample(1, 1)


def test_it_is_not_refused_once_everyone_is_told_the_way():
    game = guessing(TWO_WAYS.format('say "A heart!"; '))
    check_searchable(run_of(game.start(2)).code.program)


def test_rules_that_take_too_long_to_study_are_refused(monkeypatch):
    monkeypatch.setattr(graph, "_MOST_WORK", 20)
    with pytest.raises(SpecError, match="too tangled"):
        check_searchable(run_of(bench().start()).code.program)


@pytest.mark.slow
def test_no_shipped_game_is_refused():
    for name in GAMES + HOUSE_RULES * THOROUGH:
        check_searchable(run_of(shipped(name).start(seed=1)).code.program)


@pytest.mark.parametrize(
    ("action", "rules"),
    [
        ({"pick": "rank from left.hand.ranks"}, {"play"}),
        ({"pick": "place from 1 to 4", "must": {"safe": "stock at place is not hearts"}}, {"safe"}),
        ({"pick": "card from hand", "if_able": {"match": "card is stock.top.suit"}}, {"match"}),
        ({"pick": "rank from hand.ranks", "must": {"anyone": "any others.hand"}}, set()),
        ({"pick": "place from 1 to count of left.hand"}, set()),
    ],
)
def test_a_rule_whose_moves_depend_on_hidden_cards_is_found(action, rules):
    run = run_of(bench(actions={"play": {"during": "playing"} | action}).start(2, seed=1))
    assert might_leak(run) == bool(rules)
    assert {rule.name for seed in range(5) for rule in leaking_rules(run, 0, seed)} == rules


def test_a_state_that_was_copied_at_every_move_can_be_pickled_and_sampled():
    state = shipped("hearts").start(seed=1)
    for _ in range(500):
        state = state.clone()
        state.apply(state.waiting[0], bot_move(state, state.waiting[0]))
    assert pickle.loads(pickle.dumps(state)).sample(0, 1) == state.sample(0, 1)
