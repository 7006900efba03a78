"""Makes the expected output of each bad file, and from those the page of errors.

    python -m tests.spec.error_page

A fixture is called `CODE.yaml` or `CODE--CASE.yaml`. A last line `# FLAGS` gives it flags.
"""

import ast
import contextlib
import os
import re
from itertools import groupby

from ruleforge.spec.report import printable
from tests.spec.support import FIXTURES
from tests.support import ROOT, command

PAGE = ROOT / "docs" / "errors.md"
NAMES = sorted((path.stem for path in FIXTURES.glob("*.yaml")), key=lambda name: name.split("--"))

# The codes for which no file can stand here, with their meaning and the reason.
WITHOUT_FIXTURE = {
    "file-too-big": "The file is over the limit on size. An example would fill this page.",
    "too-many-aliases": "The file uses `*name` too often. An example would be too long.",
    "too-many-files": "Libraries and house rules are over the limit. It takes a hundred files.",
    "rule-too-long": "One line of a rule is over the limit. An example would not fit the page.",
    "unreadable-file": "The system refuses to read the file. That depends on its permissions.",
    "file-not-found": "Rules that are in no file, as in a saved game, name someone's own file.",
    "no-wasmtime": "The native engine cannot run, as on a 32-bit Python. `validate` needs none.",
    "file-exists": "Only `ruleforge new` reports it: it never replaces a file.",
    "cannot-write": "The system refuses to write the file, for `ruleforge new` or `--fix`.",
}

OPENING = """\
# Errors and warnings

Every code that [`ruleforge validate`](checking.md) reports, each with a file that causes it and
what is printed for that file. Codes are stable; the wording may improve.

Many of the files are house rules for this small game, `parts/game.yaml`:
"""


def flags(name):
    last = (FIXTURES / f"{name}.yaml").read_bytes().rstrip().rpartition(b"\n")[2]
    return last.decode().split()[1:] if last.startswith(b"# --") else []


def output(name):
    with contextlib.chdir(FIXTURES):
        printed = command("validate", f"{name}.yaml", *flags(name)).output
    return printed.replace(f"{ROOT}{os.sep}", "")


def listing(path):
    text = path.read_bytes().decode("utf-8", "backslashreplace").rstrip("\n")
    lines = (printable(line.replace("\t", "    ")) for line in text.split("\n"))
    fence = "````" if "```" in text else "```"
    return "\n".join([f"{fence}text", *lines, f"{fence}\n"])


def page():
    cases = [(code, list(names)) for code, names in groupby(NAMES, lambda n: n.split("--")[0])]
    parts = [OPENING, listing(FIXTURES / "parts" / "game.yaml")]
    for code, names in cases:
        parts.append(f"## {code}\n")
        for name in names:
            path = FIXTURES / f"{name}.yaml"
            parts += [listing(path), listing(path.with_suffix(".out"))]
    rows = "".join(f"| `{code}` | {why} |\n" for code, why in sorted(WITHOUT_FIXTURE.items()))
    parts += ["## Other codes\n", f"| Code | Meaning |\n|---|---|\n{rows}"]
    return "\n".join(parts)


def codes_in_source():
    """Each literal that is given as the code of a problem or a fault, or is chosen to be one."""
    positions = {"Problem": 1, "refuse": 1, "warning": 1, "fault": 1, "Fault": 2}
    for path in (ROOT / "ruleforge").rglob("*.py"):
        source = path.read_text("utf-8")
        if "IllegalMove(" in source or path.parent.name in ("match", "web"):
            continue  # refusals have codes of their own
        for node in ast.walk(ast.parse(source)):
            given = []
            if isinstance(node, ast.Call):
                name = ast.unparse(node.func).rpartition(".")[2]
                given = node.args[positions[name] :][:1] if name in positions else []
                given += [keyword.value for keyword in node.keywords if keyword.arg == "code"]
            elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "code":
                given = [node.value]
            for value in given:
                cases = [value.body, value.orelse] if isinstance(value, ast.IfExp) else [value]
                for case in cases:
                    if isinstance(case, ast.Constant) and re.fullmatch("[a-z-]+", str(case.value)):
                        yield case.value


if __name__ == "__main__":
    for name in NAMES:
        (FIXTURES / f"{name}.out").write_text(output(name), "utf-8")
    PAGE.write_text(page(), "utf-8")
