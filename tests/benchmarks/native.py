"""The native engine against OpenSpiel's C++, and against the interpreter. See docs/speed.md.

Run with: python -m tests.benchmarks.native [openspiel] [games] [house_rules]
The first part needs the `bench` extra.
"""

import statistics
import subprocess
import sys
import time

from ruleforge.bots.roster import policy
from ruleforge.game import edition_of
from ruleforge.machine import batch
from ruleforge.native.engine import Engine
from tests.support import GAMES, HOUSE_RULES, shipped

MAX_MOVES = 2000

# Each game's players and options here, and its parameters in OpenSpiel.
RIVALS = {
    "hearts": (4, {"passing": False, "deals": 1}, {"pass_cards": False}),
    "euchre": (4, {"deals": 1}, {}),
    "go_fish": (2, {}, {}),
}


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def against_openspiel(rounds=15, theirs=2000, ours=20_000):
    import pyspiel

    def play_theirs(game, bots, seeds, opening):
        for seed in seeds:
            state = game.new_initial_state()
            for action in opening:
                state.apply_action(action)
            pyspiel.evaluate_bots(state, bots, seed)

    print(f"{'game':10}{'native/s':>12}{'OpenSpiel/s':>13}{'ratio':>7}  quartiles")
    for name, (players, options, parameters) in RIVALS.items():
        program = edition_of(shipped(name, **options)).compiled(players).program
        engine, game = Engine(program, ["random"] * players), pyspiel.load_game(name, parameters)
        assert game.num_players() == players
        bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(players)]
        opening = [0] if name == "hearts" else []  # its first chance move, for no passing
        rates = []
        for n in range(rounds):
            seeds = range(n * theirs, (n + 1) * theirs)
            rival = theirs / seconds(play_theirs, game, bots, seeds, opening)
            rates.append((ours / seconds(engine.play, n, range(ours), MAX_MOVES), rival))
        native, rival = map(statistics.median, zip(*rates, strict=True))
        low, ratio, high = statistics.quantiles([a / b for a, b in rates])
        print(f"{name:10}{native:12,.0f}{rival:13,.0f}{ratio:7.1f}  {low:.1f} to {high:.1f}")


def start_up():
    """The time that the command takes to start, by the clock: the least of several tries."""
    command, tries = [sys.executable, "-m", "ruleforge", "simulate", "--help"], []
    for _ in range(5):
        start = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        tries.append(time.perf_counter() - start)
    return min(tries)


def moves_a_second(program, play, seed, games):
    start = time.process_time()
    rows = play(seed, range(games), MAX_MOVES)
    return sum(rows[batch.MOVES :: batch.row_length(program)]) / (time.process_time() - start)


def against_interpreter(names, rounds=3):
    starting = start_up()
    print(f"`ruleforge simulate --help` takes {starting * 1000:.0f} ms")
    print(
        f"{'game':38}{'bot':8}{'native moves/s':>15}{'ratio':>7}{'compile ms':>12}{'of start':>10}"
    )
    for name in names:
        edition = edition_of(shipped(name))
        code = edition.code(edition.sizes.usual)
        for bot in "random", "casual":
            program, bots = code.program, [bot] * edition.sizes.usual
            compiling = min(seconds(Engine, program, bots) for _ in range(rounds))
            engine = Engine(program, bots)

            def interpret(*batch_of, code=code, bots=bots):
                return batch.play_batch(code, list(map(policy, bots)), *batch_of)

            fast, ratios = [], []
            for seed in range(rounds):
                fast.append(moves_a_second(program, engine.play, seed, 2000))
                ratios.append(fast[-1] / moves_a_second(program, interpret, seed, 10))
            print(
                f"{name:38}{bot:8}{statistics.median(fast):15,.0f}{statistics.median(ratios):7.0f}"
                f"{compiling * 1000:12.0f}{compiling / starting:10.2f}"
            )


PARTS = {
    "openspiel": against_openspiel,
    "games": lambda: against_interpreter(GAMES),
    "house_rules": lambda: against_interpreter(HOUSE_RULES),
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"The parts are {', '.join(PARTS)}; not {', '.join(unknown)}.")
    for part in sys.argv[1:] or ["openspiel", "games"]:
        PARTS[part]()
