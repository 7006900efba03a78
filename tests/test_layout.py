"""The shape of the package."""

import re

from tests.support import GAMES, ROOT

LAYERS = ["cli", "pettingzoo", "player", "lab", "bots", "game", "native", "lang", "machine", "spec"]
MODULES = sorted((ROOT / "ruleforge").rglob("*.py"))


def test_imports_point_down():
    for path in MODULES:
        layer = path.relative_to(ROOT / "ruleforge").parts[0].removesuffix(".py")
        if layer in LAYERS:
            imported = re.findall(r"(?:from|import) ruleforge\.(\w+)", path.read_text("utf-8"))
            assert not set(imported) & set(LAYERS[: LAYERS.index(layer)]), path


def test_the_engine_names_no_game():
    names = "|".join(name.replace("_", "[ _]") for name in GAMES if "_" in name)
    for path in MODULES:
        if "cli" not in path.parts:
            assert not re.search(names, path.read_text("utf-8"), re.I), path
