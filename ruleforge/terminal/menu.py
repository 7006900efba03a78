"""Choosing a game, its house rules and its players, or a saved game, by number."""

import shutil
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from ruleforge.english.text import spaced
from ruleforge.lang.rules.loader import COMMAND_LINE, read_heading
from ruleforge.lang.rules.settings import read_table_sizes
from ruleforge.machine.moves import plain
from ruleforge.match.record import LONGEST_NAME
from ruleforge.spec import files
from ruleforge.terminal.console import ask, say
from ruleforge.terminal.saving import saved_games

_SAVES_LISTED = 4


def menu() -> list[str]:
    """The arguments of `play` for what was chosen. Raises EOFError if people leave."""
    games, saves = files.shipped_games(), saved_games()[:_SAVES_LISTED]
    headings = [read_heading(files.find_game(game, None, COMMAND_LINE)) for game in games]
    titles = [heading["name"].text for heading in headings]
    say("What shall we play?\n")
    _columns(titles)
    if saves:
        say("\nOr go on with a saved game:")
        _columns([_saved(path) for path in saves], len(games) + 1)
    names = [*titles, *map(_saved, saves)]
    while len(chosen := _numbers("\nType a number or a name (or q to leave): ", names)) != 1:
        say("Choose one.")
    if chosen[0] >= len(games):
        return ["--resume", str(saves[chosen[0] - len(games)])]
    game, heading = games[chosen[0]], headings[chosen[0]]
    arguments = [game]
    rules = files.shipped_house_rules(game)
    changes = [read_heading(files.find_house_rule(r, game, None, COMMAND_LINE)) for r in rules]
    if rules:
        say("\nHouse rules:\n")
        _columns(titles := [change["name"].text for change in changes])
        for n in _numbers("\nType any of their numbers, or just Enter for none: ", titles):
            arguments += ["--with", rules[n]]
            heading = changes[n] if "players" in changes[n] else heading
    sizes = read_table_sizes(heading)
    return arguments + _players(sizes.allowed, sizes.usual)


def _saved(path: Path) -> str:
    when = datetime.fromtimestamp(path.stat().st_mtime)
    return f"{spaced(path.stem)}, {when:%d %b %H:%M}"


def _columns(items: Sequence[str], first: int = 1) -> None:
    cells = [f"{number:>3}  {item}" for number, item in enumerate(items, first)]
    width = max(map(len, cells)) + 1
    rows = -(-len(cells) // max(shutil.get_terminal_size().columns // width, 1))
    for row in range(rows):
        say("".join(cell.ljust(width) for cell in cells[row::rows]).rstrip())


def _answer(prompt: str) -> str:
    if (line := ask(prompt)).lower() in ("q", "quit"):
        raise EOFError
    return line


def _numbers(prompt: str, names: Sequence[str]) -> list[int]:
    """Which of the names were chosen, by their numbers or by the start of one of them."""
    numbers = {str(n + 1): n for n in range(len(names))}
    while True:
        line = plain(spaced(_answer(prompt)))
        if all(word in numbers for word in line.replace(",", " ").split()):
            return list(dict.fromkeys(numbers[word] for word in line.replace(",", " ").split()))
        exact = [n for n, name in enumerate(names) if plain(name) == line]
        alike = exact or [n for n, name in enumerate(names) if plain(name).startswith(line)]
        # A saved game's name starts with that of its game, which comes first.
        if alike and all(plain(names[n]).startswith(plain(names[alike[0]])) for n in alike):
            return alike[:1]
        say(f"Type a number from 1 to {len(names)}.")


def _players(allowed: range, usual: int) -> list[str]:
    while True:
        line = _answer("\nWho is playing? Type names with commas between, or just Enter: ")
        names = [name.strip() for name in line.split(",") if name.strip()]
        if len(names) > allowed[-1]:
            say(f"This game has at most {allowed[-1]} players.")
        elif len({name.casefold() for name in names if len(name) <= LONGEST_NAME}) < len(names):
            say(f"Give each a different name, of at most {LONGEST_NAME} letters.")
        else:
            break
    arguments = ["--names", ",".join(names)] if names else []
    sizes = [str(size) for size in allowed if size >= len(names)]
    usual = max(usual, len(names))
    while sizes[1:]:
        prompt = f"How many, with the bots? {sizes[0]} to {sizes[-1]}, or Enter for {usual}: "
        if (line := _answer(prompt)) in ("", *sizes):
            return [*arguments, "--players", line] if line else arguments
    return arguments
