"""How long `validate` takes on Old Maid, as a ratio to importing the libraries that it rests on.

    python -m tests.benchmarks.startup

CPU time, the median of interleaved runs. Bytecode and the parser's tables are kept between runs,
as for an installed package; the first run, which has to build the tables, is shown apart.
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile

ROUNDS = 9
IMPORTS = ["-c", "import yaml, jsonschema, lark"]
VALIDATE = ["-m", "ruleforge", "validate", "old_maid"]
GOALS = {"--no-playtest": 3, "with the playtest": 12}


def seconds(arguments, environment):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, *arguments], env=environment, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main():
    with tempfile.TemporaryDirectory() as folder:
        kept = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        warm = {**os.environ, **kept, "XDG_CACHE_HOME": folder}
        quick = [*VALIDATE, "--no-playtest"]
        seconds(VALIDATE, warm)
        rounds = []
        for number in range(ROUNDS):
            cold = {**warm, "XDG_CACHE_HOME": os.path.join(folder, str(number))}
            runs = (IMPORTS, warm), (quick, warm), (VALIDATE, warm), (quick, cold)
            rounds.append([seconds(*run) for run in runs])
    imports, *others = map(statistics.median, zip(*rounds, strict=True))
    print(f"{'importing yaml, jsonschema and lark':36} {imports:.2f} s")
    met = True
    for title, taken in zip([*GOALS, "--no-playtest, the first time"], others, strict=True):
        goal = f"(goal {GOALS[title]})" if title in GOALS else ""
        met &= taken / imports <= GOALS.get(title, float("inf"))
        print(f"{title:36} {taken:.2f} s  {taken / imports:4.1f} times {goal}")
    return met


if __name__ == "__main__":
    sys.exit(not main())
