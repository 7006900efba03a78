"""Playing many games by a stated tactic, and counting what happened in them."""

from itertools import permutations
from random import Random

from ruleforge.machine.state import run_of
from tests.games.figures import assert_meets


def always_calling(state, seat, moves, rng):
    """Any move but `wait`."""
    return rng.choice([move for move in moves if move != "wait"])


def finish(state, tactic=always_calling, seed=0):
    """Plays to the end. The tactic is asked only where there is a choice."""
    rng = Random(seed)
    while state.result is None:
        for seat in state.waiting:
            moves = state.moves(seat)
            state.apply(seat, tactic(state, seat, moves, rng) if moves[1:] else moves[0])
    return state


def games_of(game, players, count, tactic=always_calling):
    return (finish(game.start(players, seed), tactic, seed) for seed in range(count))


def times(state, section, name):
    """How often a phase, an action or a trigger has run, as `simulate` counts it."""
    run = run_of(state)
    tallies = zip(run.code.program.tallies, run.table.tally, strict=True)
    (uses,) = (uses for rule, uses in tallies if (rule.section, rule.name) == (section, name))
    return uses


def all_make(state, move):
    for seat in state.waiting:
        state.apply(seat, move)
    return state


def assert_even(seats, among):
    """Fails unless each of the seats `among` has an equal share of `seats`."""
    for seat in among:
        assert_meets([found == seat for found in seats], 1 / len(among))


def assert_passes_commute(state, direction):
    """Every order of the passes gives one state, with each card one seat along."""
    cards = {seat: state.zones()[f"hand[{seat}]"][0] for seat in range(state.players)}
    outcomes = []
    for order in permutations(cards):
        twin = state.clone()
        for seat in order:
            assert twin.zones() == state.zones()
            twin.apply(seat, f"pass {cards[seat]}")
        outcomes.append((twin, [(twin.view(s).to_dict(), twin.events(s)) for s in cards]))
    assert all(outcome == outcomes[0] for outcome in outcomes)
    for seat, card in cards.items():
        assert card in twin.zones()[f"hand[{(seat + direction) % state.players}]"]
