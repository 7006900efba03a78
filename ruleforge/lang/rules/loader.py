"""Gathering a game, its libraries and its house rules into one set of rules."""

import itertools
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Literal

from ruleforge.lang.rules.document import Entry, is_removal, read_document, read_file
from ruleforge.lang.rules.merge import Merger, Trail
from ruleforge.lang.rules.sheets import Sheets
from ruleforge.spec import files, limits
from ruleforge.spec.decoding import Decoded, decode, read_bytes, read_source
from ruleforge.spec.nodes import Text, YamlTable
from ruleforge.spec.problems import Place, Problem, SpecError, refuse, with_ends
from ruleforge.spec.reader import read_yaml

COMMAND_LINE = Place("", 0, 0)
_PER_FILE = ("ruleforge", "name", "about", "extends", "use", "examples", "rulebook", "sheets")
VERSION_LINE = re.compile(r"""(?:^|[{,])[^\S\n]*["']?ruleforge["']?\s*:\s*["'“‘]?[0-9]""", re.M)

Role = Literal["game", "library", "house rule"]


@dataclass(frozen=True)
class Source:
    """One file. `path` is None for text that was not read from a file."""

    file: str
    path: Path | None
    text: str
    document: Entry
    role: Role

    @property
    def name(self) -> str:
        return self.document["name"].text or Path(self.file).stem

    @property
    def is_shipped(self) -> bool:
        return self.path is not None and self.path.is_relative_to(files.GAMES)


@dataclass(frozen=True)
class Rules:
    """The merged entries, and the files that they came from, in the order applied.

    `stages` holds the merged entries as they stood after each of those files, and `builds_on`
    the files that each may overrule. `problems` are those found so far.
    The rules are whole enough to look for more.
    """

    document: Entry
    game: Source
    sources: tuple[Source, ...]
    stages: tuple[Entry, ...]
    builds_on: tuple[frozenset[str], ...]
    examples: YamlTable | None
    problems: tuple[Problem, ...]

    @property
    def house_rules(self) -> list[Source]:
        return [source for source in self.sources if source.role == "house rule"]

    @property
    def name(self) -> str:
        return self.game.document["name"].text

    @property
    def texts(self) -> dict[str, str]:
        return {source.file: source.text for source in self.sources}


def load_rules(
    game: str, house_rules: Sequence[str] = (), unsaved: Mapping[Path, str] | None = None
) -> Rules:
    """`game` and each house rule is a shipped name or a path.

    `unsaved` holds texts to take in the place of files, by their real paths.
    """
    loader = _Loader(unsaved or {})
    held = loader.unsaved and Path(os.path.realpath(game)) in loader.unsaved
    path = Path(game) if held else files.find_game(game, None, COMMAND_LINE)
    with loader.marking_ends():
        return loader.rules(loader.read(path), house_rules)


def rules_from_text(
    text: str, file: str = "game.yaml", sheets: Mapping[str, bytes] | None = None
) -> Rules:
    """The rules in a text, which may build on shipped files and on these `sheets`, by name."""
    loader = _Loader(sheets=Sheets(sheets or {}))
    with loader.marking_ends():
        return loader.rules(loader.source(file, None, text), ())


def merged_rules(text: str, file: str) -> Rules:
    """The rules that `merged_yaml` wrote, which may be more than any one file can hold."""
    loader = _Loader()
    return loader.rules(loader.source(file, None, text, limits.MERGED), ())


def rules_among(
    game: str, house_rules: Sequence[str], texts: Mapping[str, str], sheets: Mapping[str, bytes]
) -> Rules:
    """As `load_rules`, where a name may also be that of one of the `texts`.

    Those build only on shipped files, each other and the `sheets`.
    """
    loader = _Loader(sheets=Sheets(sheets), given=texts)
    with loader.marking_ends():
        top = loader.given_source(game) or loader.read(files.find_game(game, None, COMMAND_LINE))
        return loader.rules(top, house_rules)


def read_heading(path: Path) -> Entry:
    """A sound file's name, table sizes and options. It is quick: no rule text is parsed."""
    table = read_yaml(read_source(path), str(path))[0]
    wanted = {k: v for k, v in table.entries.items() if k in ("name", "players", "options")}
    return read_document(replace(table, entries=wanted), [])


@lru_cache(maxsize=128)
def _parsed(text: str, file: str, room: int = 1) -> tuple[Entry, tuple[Problem, ...]]:
    return read_file(text, file, room)


@dataclass
class _Loader:
    unsaved: Mapping[Path, str] = field(default_factory=dict)
    given: Mapping[str, str] = field(default_factory=dict)
    sheets: Sheets = field(default_factory=Sheets)
    texts: dict[str, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    applied: list[Source] = field(default_factory=list)
    stages: list[Entry] = field(default_factory=list)
    ancestry: dict[str, set[str]] = field(default_factory=dict)  # by a file's text
    removed: dict[Trail, Place] = field(default_factory=dict)
    merged: Entry = Entry("", COMMAND_LINE)
    game: Source | None = None
    files_read: dict[Path, Source] = field(default_factory=dict)

    @contextmanager
    def marking_ends(self) -> Iterator[None]:
        try:
            yield
        except SpecError as error:
            raise SpecError(with_ends(error.problems, self.texts)) from None

    def rules(self, top: Source, house_rules: Sequence[str]) -> Rules:
        self.apply(top, ())
        assert self.game is not None
        for name in house_rules:
            source = self.given_source(name) or self.read(_find_house_rule(name, self.game))
            if source.role != "house rule":
                message = "This is not a house rule: it `extends` no game."
                raise refuse(source.document.place, "not-a-house-rule", message)
            self.apply(source, ())
        if any(p.code in ("conflict", "nothing-to-change") for p in self.problems):
            raise SpecError(self.problems)
        examples = None if house_rules else top.document["examples"].value
        return Rules(
            document=replace(self.merged, place=self.game.document.place),
            game=self.game,
            sources=tuple(self.applied),
            stages=tuple(self.stages),
            builds_on=tuple(frozenset(self.ancestry[source.text]) for source in self.applied),
            examples=examples if isinstance(examples, YamlTable) else None,
            problems=tuple(with_ends(self.problems, self.texts)),
        )

    def read(self, path: Path, asked_at: Place | None = None) -> Source:
        """`asked_at` is where another file names this one."""
        if path in self.files_read:
            return self.files_read[path]
        if len(self.files_read) >= limits.FILES:
            message = f"This game is spread over more than {limits.FILES} files."
            raise refuse(Place(str(path), 1, 1), "too-many-files", message)
        held = self.unsaved.get(Path(os.path.realpath(path))) if self.unsaved else None
        decoded = decode(read_bytes(path), str(path)) if held is None else Decoded(held, "", ())
        text = decoded.text
        # A stranger's file must not be able to quote the lines of any YAML file that it names.
        if asked_at and not VERSION_LINE.search(text):
            message = f"`{path.name}` is not a RuleForge file."
            hint = "A game, a library or a house rule starts with the line `ruleforge: 1`."
            raise refuse(asked_at, "not-a-game", message, hint)
        self.problems += decoded.warnings
        self.files_read[path] = self.source(str(path), path, text)
        return self.files_read[path]

    def given_source(self, name: str) -> Source | None:
        return self.source(name, None, self.given[name]) if name in self.given else None

    def source(self, file: str, path: Path | None, text: str, room: int = 1) -> Source:
        self.texts[file] = text
        document, problems = _parsed(text, file, room)
        self.problems.extend(problems)
        return Source(file, path, text, document, "house rule" if "extends" in document else "game")

    def apply(self, source: Source, chain: tuple[Source, ...]) -> set[str]:
        """Merges a file after those that it builds on, and gives the names of them all."""
        if source.text in self.ancestry:
            return self.ancestry[source.text]
        if source.role == "game" and self.game is not None:
            return self._same_game(source, chain)
        known = {source.file}
        chain = (*chain, source)
        for name in source.document["extends"].texts:
            known |= self.apply(self._named(name, chain, library=False), chain)
        for name in itertools.chain(source.document["use"].texts, self._decks(source)):
            known |= self.apply(self._named(name, chain, library=True), chain)
        if self.game is not None:
            known |= self.ancestry[self.game.text]
        for named in source.document["sheets"]:
            known |= self._apply_sheet(named, source, known)
        return self._merge(source, known)

    def _apply_sheet(self, named: Entry, asker: Source, known: set[str]) -> set[str]:
        """A sheet may overrule whatever the file that names it may."""
        if len(self.applied) >= limits.FILES:
            message = f"This game is spread over more than {limits.FILES} files."
            raise refuse(named.where, "too-many-files", message)
        file, path, text = self.sheets.text(named.texts[0], asker.path, self.problems)
        self.texts[file] = text
        patch = self.sheets.patch(named, file, text, self.merged, self.problems)
        return self._merge(Source(file, path, text, patch, "library"), known | {file})

    def _merge(self, source: Source, known: set[str]) -> set[str]:
        own = {k: e for k, e in source.document.entries.items() if k not in _PER_FILE}
        merger = Merger(known, self.removed, self.problems)
        self.merged = merger.merge(self.merged, replace(source.document, entries=own))
        self.applied.append(source)
        self.stages.append(self.merged)
        self.ancestry[source.text] = known
        if source.role == "game":
            self.game = source
        return known

    def _same_game(self, source: Source, chain: tuple[Source, ...]) -> set[str]:
        """A house rule fits its game's namesakes too, such as a copy that someone has edited."""
        assert self.game is not None
        ours, theirs = self.game.document["name"].text, source.document["name"].text
        if ours != theirs:
            message = f"This house rule is for {theirs}, not for {ours}."
            hint = f"{chain[0].file} builds on {source.file}, and the game is {self.game.file}."
            raise refuse(chain[0].document["extends"].where, "wrong-game", message, hint)
        return self.ancestry[self.game.text]

    def _named(self, name: Text, chain: tuple[Source, ...], library: bool) -> Source:
        asker = chain[-1].path
        game, _, rule = name.value.partition("/")
        shipped = rule in files.shipped_house_rules(game) or name.value.isidentifier()
        source = self.given_source(name.value) if asker is None else None
        if asker is None and not shipped and source is None:
            message = "These rules are not in a file, so they can build only on shipped ones."
            raise refuse(name.place, "file-not-found", message)
        find = files.find_library if library else files.find_game
        if source is None:
            path = find(name.value, asker.parent if asker else None, name.place)
            source = self.read(path, name.place)
        if any(source.text == earlier.text for earlier in chain):
            circle = " -> ".join(link.file for link in (*chain, source))
            raise refuse(name.place, "circular", f"These files build on each other: {circle}.")
        if library and source.role == "house rule":
            message = f"`{name.value}` is a house rule, not a library."
            raise refuse(name.place, "not-a-library", message, "Name it after `extends`.")
        return replace(source, role="library") if library else source

    def _decks(self, source: Source) -> Iterator[Text]:
        """A deck that has a shipped library's name comes from it, unless it is complete already."""
        for entry in source.document["deck"]:
            if entry.name not in self.merged["deck"] and not is_removal(entry.value):
                dropped = any(is_removal(attribute.value) for attribute in entry)
                wanted = deck_attributes(entry.name)
                if wanted and (dropped or any(name not in entry for name in wanted)):
                    yield Text(entry.name, entry.place)


def _find_house_rule(name: str, game: Source) -> Path:
    """A copy of a shipped game, under any file name, takes the house rules shipped for it."""
    if "/" in name:
        return files.find_game(name, None, COMMAND_LINE)
    return files.find_house_rule(name, _shipped_as(game), None, COMMAND_LINE)


def _shipped_as(game: Source) -> str:
    titled = "_".join(re.findall(r"\w+", game.name.lower().replace("'", "")))
    return titled if titled in files.shipped_games() else Path(game.file).stem


def house_rule_headings(game: Source) -> Iterator[tuple[str, Entry]]:
    """The name and the heading of each house rule that is shipped for a game."""
    name = _shipped_as(game)
    for rule in files.shipped_house_rules(name):
        yield rule, read_heading(files.find_game(f"{name}/{rule}", None, COMMAND_LINE))


def deck_attributes(name: str) -> list[str]:
    """What the shipped library of this name says about the deck of this name."""
    if name not in files.shipped_libraries():
        return []
    path = files.find_library(name, None, COMMAND_LINE)
    return list(_parsed(read_source(path), str(path))[0]["deck"][name].entries)
