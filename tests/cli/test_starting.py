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
