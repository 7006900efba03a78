"""Merging one file into the game so far, entry by entry."""

from collections.abc import Set
from dataclasses import dataclass, replace

from ruleforge.lang.document import Entry, child_path, is_removal
from ruleforge.lang.usual import find_usual, keeps, with_usual
from ruleforge.spec.nearest import suggest
from ruleforge.spec.problems import Place, Problem, SpecError

Trail = tuple[str, ...]


@dataclass
class Merger:
    """`known` are the files that the one being merged builds on, and so may overrule.

    `removed` holds where each entry that has gone was taken away.
    """

    known: Set[str]
    removed: dict[Trail, Place]
    problems: list[Problem]

    def merge(self, base: Entry, patch: Entry, path: str = "", trail: Trail = ()) -> Entry:
        entries = dict(base.entries)
        for new in patch:
            inner, here = child_path(path, new.name), (*trail, new.name)
            old = entries.get(new.name)
            if old is None:
                merged = self._add(base, new, inner, here)
            elif inner.endswith("*") and old.added_by not in self.known:
                self._conflict(new, here, old.place, "adds it too")
                continue
            else:
                merged = self._change(old, new, inner, here)
            if merged is None:
                entries.pop(new.name, None)
            else:
                entries[new.name] = merged
        return replace(base, entries=entries)

    def _add(self, parent: Entry, new: Entry, path: str, trail: Trail) -> Entry | None:
        gone = self.removed.get(trail)
        if gone and gone.file not in self.known:
            if not is_removal(new.value):
                self._conflict(new, trail, gone, "removes it")
            return None
        changes = is_removal(new.value) or find_usual(new.value) is not None
        if path.endswith("*") and new.value is None:
            changes = any(n.word == "usual" for n in new.nodes() if n.kind == "name")
            changes |= any(is_removal(e.value) for inner in new for e in (inner, *inner))
        if changes:
            message = f"There is no `{new.name}` in {_title(trail[:-1])} to change."
            hint = suggest(new.name, parent.entries)
            self.problems.append(Problem(new.place, "nothing-to-change", message, hint))
            return None
        return (
            new if new.value is not None else self.merge(replace(new, entries={}), new, path, trail)
        )

    def _change(self, old: Entry, new: Entry, path: str, trail: Trail) -> Entry | None:
        if new.value is None:
            return self.merge(old, new, path, trail)
        if not keeps(new.value, old.value) and (other := self._changed_elsewhere(old)):
            self._conflict(new, trail, other, "changes it, and that change would be lost")
            return old
        if is_removal(new.value):
            self.removed[trail] = new.place
            return None
        if find_usual(new.value) and new.parameters != old.parameters:
            message = f"To use `usual`, `{new.name}` must keep its parameters."
            hint = f"They are `({', '.join(old.parameters)})`."
            self.problems.append(Problem(new.place, "bad-usual", message, hint))
            return old
        try:
            value = new.value if old.value is None else with_usual(new.value, old.value)
        except SpecError as error:
            self.problems.extend(error.problems)
            return old
        changes = (*old.changes, new.place)
        return replace(old, value=value, parameters=new.parameters, changes=changes)

    def _changed_elsewhere(self, entry: Entry) -> Place | None:
        places = (entry.place, *entry.changes) if entry.value is not None else ()
        found = [place for place in places if place.file not in self.known]
        return next(filter(None, [*found, *map(self._changed_elsewhere, entry)]), None)

    def _conflict(self, new: Entry, trail: Trail, other: Place, what: str) -> None:
        message = (
            f"{new.place.file} and {other.file} disagree about {_title(trail)}: {other} {what}."
        )
        hint = "Leave one of them out, or build on what is there with `usual`."
        self.problems.append(Problem(new.place, "conflict", message, hint))


def _title(trail: Trail) -> str:
    return f"`{'.'.join(trail)}`" if trail else "the game"
