"""Bringing the database of an earlier release up to date."""

import json
import sqlite3
from contextlib import suppress
from typing import Any


def from_version_1(db: sqlite3.Connection) -> None:
    """In version 1, names, tokens and wins belonged to chairs. A damaged table stays as it is."""
    db.execute("ALTER TABLE tables ADD COLUMN dealt INTEGER NOT NULL DEFAULT 1")
    for code, text in db.execute("SELECT code, company FROM tables").fetchall():
        with suppress(ValueError, TypeError, LookupError, AttributeError):
            company = _company(json.loads(text))
            row = json.dumps(company), company["seed"] is not None, code
            db.execute("UPDATE tables SET company = ?, dealt = ? WHERE code = ?", row)


def _company(old: dict[str, Any]) -> dict[str, Any]:
    people, chairs = [], []
    for seat, chair in enumerate(old["chairs"]):
        name, key = chair["name"], chair["key"]
        is_bot = key is None and chair["bot"] and (name or "").startswith(f"Bot {seat + 1}")
        if name:
            people.append({"name": name, "key": key, "bot": is_bot, "wins": chair["wins"]})
        names = {
            "person": None if is_bot else name,
            "player": None if old["seed"] is None else name,
        }
        chairs.append(names | {field: chair[field] for field in ("bot", "open", "head_start")})
    kept = ("pause", "bots", "reactions", "games", "seed", "failure")
    changed = {"host_key": old["host"], "people": {"everybody": people}, "chairs": chairs}
    return {name: old[name] for name in kept} | changed
