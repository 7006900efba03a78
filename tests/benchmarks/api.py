"""Random Crazy Eights through the Python API, against RLCard's Uno, in moves a second.

Run with: python -m tests.benchmarks.api  (needs the `bench` extra)
"""

import random
import statistics
import time

import rlcard

import ruleforge

ROUNDS, GAMES = 9, 150


def ours(game, chance):
    moves = 0
    for _ in range(GAMES):
        state = game.start(players=2, seed=chance.getrandbits(32))
        while state.result is None:
            seat = state.waiting[0]
            state.apply(seat, chance.choice(state.moves(seat)))
            moves += 1
    return moves


def theirs(env, chance):
    moves = 0
    for _ in range(GAMES):
        state, _ = env.reset()
        while not env.is_over():
            state, _ = env.step(chance.choice(list(state["legal_actions"])))
            moves += 1
    return moves


def rate(play, subject, chance):
    start = time.process_time()
    return play(subject, chance) / (time.process_time() - start)


def main():
    chance = random.Random(1)
    game, env = ruleforge.load("crazy_eights"), rlcard.make("uno", config={"seed": 1})
    pairs = [(rate(ours, game, chance), rate(theirs, env, chance)) for _ in range(ROUNDS)]
    for name, rates in zip(("Crazy Eights", "RLCard Uno"), zip(*pairs, strict=True), strict=True):
        print(f"{name:14}{statistics.median(rates):9,.0f} moves a second")
    print(f"{'ratio':14}{statistics.median(a / b for a, b in pairs):9.2f}")


if __name__ == "__main__":
    main()
