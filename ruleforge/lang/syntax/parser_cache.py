"""The parser's tables, which take longer to build than a game does to check, so are kept on disk.

They are kept as JSON, never as a pickle, so a planted file cannot run code. The file's name is
a digest of all that goes into them, so they cannot go stale.
"""

import json
import os
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import lark
import platformdirs
from lark import Lark
from lark.grammar import Rule
from lark.lexer import TerminalDef

from ruleforge.spec.writing import write_whole

_GRAMMAR = Path(__file__).with_name("grammar.lark")
_OPTIONS: dict[str, Any] = {
    "parser": "lalr",
    "start": ["expression", "line", "picking", "score", "cause", "habit"],
    "keep_all_tokens": True,
}


@cache
def grammar() -> Lark:
    return parser_for(_GRAMMAR.read_text(encoding="utf-8"))


def parser_for(source: str) -> Lark:
    """With no folder to keep the tables in, or a damaged file there, they are built afresh."""
    folder = platformdirs.user_cache_path("ruleforge", appauthor=False)
    if not folder.is_absolute():
        return Lark(source, **_OPTIONS)
    name = _digest(repr((source, _OPTIONS, lark.__version__)).encode()).decode()
    path = folder / f"grammar-{name[:24]}.json"
    with suppress(OSError):
        if _is_private(path):
            digest, _, saved = path.read_bytes().partition(b"\n")
            if digest == _digest(saved):
                return Lark.load(json.loads(saved, object_hook=_with_number_keys))
    parser = Lark(source, **_OPTIONS)
    with suppress(OSError):
        _save(parser, path)
    return parser


def _digest(data: bytes) -> bytes:
    return sha256(data).hexdigest().encode()


def _is_private(path: Path) -> bool:
    status = path.stat()
    return not hasattr(os, "getuid") or (status.st_uid == os.getuid() and not status.st_mode & 0o22)


def _with_number_keys(table: dict[str, Any]) -> dict[Any, Any]:
    """JSON has turned the numbers of states, tokens and rules into text."""
    return {int(k): v for k, v in table.items()} if next(iter(table), "").isdigit() else table


def _save(parser: Lark, path: Path) -> None:
    data, memo = parser.memo_serialize([TerminalDef, Rule])
    saved = json.dumps({"data": data, "memo": memo}, default=list, separators=(",", ":")).encode()
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_whole(path, _digest(saved) + b"\n" + saved, private=True)
