"""The shape of the package."""

import ast
import re

import pytest

from tests.support import GAMES, ROOT

# A module may import from its own line and from those below it.
LAYERS = [
    "cli pettingzoo",
    "web terminal editor",
    "match",
    "lab learning check",
    "rulebook",
    "bots",
    "game",
    "native",
    "lang",
    "machine",
    "spec extras",
    "english",
]
STAGES = ["fixes", "compile probes", "analysis passes secrecy", "lower", "model", "rules", "syntax"]
PACKAGE = ROOT / "ruleforge"
MODULES = sorted(PACKAGE.rglob("*.py"))


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def upward(package, layers):
    """The imports within a package that point up its layers. Each part must have a layer."""
    depth = {name: n for n, layer in enumerate(layers) for name in layer.split()}
    folder = ROOT / package.replace(".", "/")
    for path in folder.rglob("*.py"):
        part = path.relative_to(folder).parts[0].removesuffix(".py")
        if not part.startswith("__"):
            for name in imports(path):
                target = name.removeprefix(f"{package}.").partition(".")[0]
                if name.startswith(f"{package}.") and depth.get(target, -1) < depth[part]:
                    yield f"{path.relative_to(ROOT)} imports {name}"


@pytest.mark.parametrize(("package", "layers"), [("ruleforge", LAYERS), ("ruleforge.lang", STAGES)])
def test_imports_point_down(package, layers):
    assert list(upward(package, layers)) == []
    assert list(upward(package, layers[::-1]))


def test_the_docs_show_the_layers():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    rows = re.findall(r"^\| (`.*?) \|", page.split("## Packages")[1].split("##")[0], re.M)
    assert [" ".join(re.findall(r"`(\w+)", row)) for row in rows] == LAYERS + STAGES


def test_a_match_does_no_input_or_output():
    outside = {"time", "os", "sys", "pathlib", "click", "asyncio", "threading", "random", "secrets"}
    for path in (PACKAGE / "match").rglob("*.py"):
        assert not outside & {name.partition(".")[0] for name in imports(path)}, path


def test_the_engine_names_no_game():
    names = "|".join(name.replace("_", "[ _]") for name in GAMES if "_" in name)
    for path in MODULES:
        if "cli" not in path.parts:
            assert not re.search(names, path.read_text("utf-8"), re.I), path
