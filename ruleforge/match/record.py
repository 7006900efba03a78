"""A game as data: its rules, seed, seats and moves, and their form as JSON."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ruleforge.spec.files import SCHEMAS

VERSION = 1
LONGEST_NAME = 40
LONGEST_BOT_NAME = 200
LONGEST_RULES = 1_000_000
CLOSING = "\n ]\n}\n"


class RecordError(Exception):
    """A record cannot be read or written. The message names the file and the cause."""


class Seat(NamedTuple):
    """A seat without a `bot` is a person's."""

    name: str
    bot: str | None = None


class Step(NamedTuple):
    seat: int
    move: str
    ms: int | None = None


class Peek(NamedTuple):
    """A move was taken back after the `seat` had seen its outcome. `at` moves came before it.

    `asker` is whose move it was, if another's.
    """

    at: int
    seat: int
    asker: int | None = None


@dataclass
class Record:
    """The fields are those of schemas/record.schema.json."""

    rules: str
    seed: int
    seats: list[Seat]
    stacked: list[str] = field(default_factory=list)
    max_moves: int | None = None
    reactions: int = 0
    moves: list[Step] = field(default_factory=list)
    peeks: list[Peek] = field(default_factory=list)


def _present(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def encode(record: Record) -> str:
    """JSON, with a line for each move."""
    head = {
        "ruleforge_record": VERSION,
        "seed": record.seed,
        "stacked": record.stacked or None,
        "max_moves": record.max_moves,
        "reactions": record.reactions,
        "seats": [_present(seat._asdict()) for seat in record.seats],
        "peeks": [_present(peek._asdict()) for peek in record.peeks] or None,
        "rules": record.rules,
    }
    lines = "".join(f' "{name}": {json.dumps(value)},\n' for name, value in _present(head).items())
    moves = ",".join(map(_move_line, record.moves))
    return f'{{\n{lines} "moves": [{moves}{CLOSING}'


def further_moves(steps: Iterable[Step]) -> str:
    """What takes the place of `CLOSING`, in a record that has a move already."""
    return "".join(f",{_move_line(step)}" for step in steps) + CLOSING


def _move_line(step: Step) -> str:
    ms = "" if step.ms is None else f', "ms": {step.ms}'
    return f'\n  {{"seat": {step.seat}, "move": {json.dumps(step.move)}{ms}}}'


def decode(text: str | bytes, path: str) -> Record:
    """Checks the record's shape, but not its moves. `path` is what to call it in an error."""
    data = _json(text, path)
    if not isinstance(data, dict) or "ruleforge_record" not in data:
        raise RecordError(f"{path} is not a saved game.")
    version = data["ruleforge_record"]
    if isinstance(version, int) and version > VERSION:
        raise RecordError(f"{path} was saved by a newer RuleForge. Upgrade to open it.")
    _check_shape(path, data)
    del data["ruleforge_record"]
    for name, kind in ("seats", Seat), ("moves", Step), ("peeks", Peek):
        data[name] = [kind(**fields) for fields in data.get(name, ())]
    return Record(**data)


def _json(text: str | bytes, path: str) -> object:
    try:
        # A schema's "integer" lets 1.0 through.
        return json.loads(text, parse_float=lambda it: int(n) if (n := float(it)) % 1 == 0 else n)
    except json.JSONDecodeError as error:
        where = f"{path}:{error.lineno}:{error.colno}"
        raise RecordError(f"{where}: this is damaged, or not a saved game: bad JSON.") from None
    except (ValueError, RecursionError):
        raise RecordError(f"{path} is damaged, or not a saved game: it is not JSON.") from None


def _check_shape(path: str, data: dict[str, Any]) -> None:
    from jsonschema import Draft7Validator

    schema = json.loads((SCHEMAS / "record.schema.json").read_text("utf-8"))
    fault = next(Draft7Validator(schema).iter_errors(data), None)
    if fault is not None:
        where = fault.json_path.removeprefix("$").removeprefix(".") or "the top level"
        cause = fault.message if len(fault.message) < 120 else f"...{fault.message[-80:]}"
        raise RecordError(f"{path} is damaged at {where}: {cause}.")
