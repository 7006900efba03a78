"""What is wrong with a file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ruleforge.spec import limits


@dataclass(frozen=True, order=True)
class Place:
    """A position in a file. Lines and columns count from 1."""

    file: str
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Problem:
    """One fault. `code` is stable; `hint` is the likely fix."""

    place: Place
    code: str
    message: str
    hint: str = ""
    severity: Literal["error", "warning"] = "error"

    @property
    def file(self) -> str:
        return self.place.file

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def column(self) -> int:
        return self.place.column

    def __str__(self) -> str:
        return f"{self.place}: {self.severity}: {self.message} {self.hint}".rstrip()


class SpecError(Exception):
    """A game file, a house rule or an option is at fault; `problems` says where and why."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(dict.fromkeys(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def has_enough(problems: Iterable[Problem]) -> bool:
    """Whether there are so many errors that to look for more would only take long."""
    return len({p.place for p in problems if p.severity == "error"}) >= limits.PROBLEMS


def refuse(place: Place, code: str, message: str, hint: str = "") -> SpecError:
    """The error to raise for a single fault."""
    return SpecError([Problem(place, code, message, hint)])
