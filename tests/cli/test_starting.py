"""Starting the command: Ctrl-C before it is under way, and a Python that cannot have wasmtime."""

import os
import subprocess
import sys
import tomllib

import pytest

from tests.support import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
MODULE, _, FUNCTION = PROJECT["scripts"]["ruleforge"].partition(":")
AS_SCRIPT = f"from {MODULE} import {FUNCTION}; {FUNCTION}()"
AS_MODULE = "import runpy; runpy.run_module('ruleforge', run_name='__main__')"
ON_IMPORT = """
import signal, sys
class Finder:
    def find_spec(name, *rest):
        if name == {name!r}:
            {act}
sys.meta_path.insert(0, Finder)
"""


def python(code, line="", **how):
    program = [sys.executable, "-c", code, *line.split()]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.run(program, capture_output=True, text=True, env=environment, **how)


@pytest.mark.slow(keep=1)
@pytest.mark.parametrize("start", [AS_SCRIPT, AS_MODULE], ids=["script", "module"])
@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("list", "click"),
        ("list", "lark"),
        ("simulate war", "numpy"),
        ("explain war --format html", "jinja2"),
    ],
)
def test_ctrl_c_during_an_import_is_a_quiet_end(start, line, name):
    press = ON_IMPORT.format(name=name, act="signal.raise_signal(signal.SIGINT)")
    result = python(press + start, line)
    assert (result.returncode, result.stdout, result.stderr) == (130, "", "")


def test_the_package_imports_nothing_before_the_command_can_meet_ctrl_c():
    code = "import sys; old = {*sys.modules}; import ruleforge; print({*sys.modules} - old)"
    assert python(code).stdout == "{'ruleforge'}\n"


ON_32_BITS = ON_IMPORT.format(name="wasmtime", act="raise RuntimeError('only 64-bit platforms')")
NOT_INSTALLED = "import sys; sys.modules['wasmtime'] = None\n"


@pytest.mark.slow(keep=1)
@pytest.mark.parametrize(
    ("lack", "line"),
    [
        (NOT_INSTALLED, "simulate kuhn_poker"),
        (ON_32_BITS, "simulate kuhn_poker"),
        (ON_32_BITS, "simulate kuhn_poker --engine interpreter --jobs 1 --bots search"),
        (ON_32_BITS, "compare kuhn_poker kuhn_poker"),
        (ON_32_BITS, "learn kuhn_poker --output habits.yaml"),
        (ON_32_BITS, "play kuhn_poker --humans 0 --bots search"),
    ],
    ids=lambda value: value if value.islower() and "\n" not in value else "",
)
def test_what_needs_wasmtime_says_so(lack, line, tmp_path):
    result = python(lack + AS_MODULE, line, cwd=tmp_path, input="")
    assert result.returncode == 1 and "Traceback" not in result.stderr
    assert "needs wasmtime" in result.stderr and "64-bit Python" in result.stderr


@pytest.mark.slow(keep=1)
@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("--help", "learn"),
        ("validate kuhn_poker", "ok"),
        ("simulate kuhn_poker --games 5 --engine interpreter --jobs 1", "5 games"),
        ("play kuhn_poker --seed 1", "Hint"),
    ],
)
def test_the_rest_works_without_wasmtime(line, shown):
    result = python(ON_32_BITS + AS_MODULE, line, input="hint\n")
    assert (result.returncode, result.stderr) == (0, "") and shown in result.stdout


@pytest.mark.slow
def test_an_environment_without_wasmtime_says_so():
    result = python(f"{ON_32_BITS}import ruleforge; ruleforge.vector_env('kuhn_poker', 2)")
    assert "SpecError" in result.stderr and "64-bit Python" in result.stderr
