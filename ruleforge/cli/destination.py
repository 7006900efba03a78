"""The file that a command was asked to write: whether it may be, and writing it."""

import hashlib
import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import click

from ruleforge.cli import ledger
from ruleforge.cli.output import warn
from ruleforge.game import Edition
from ruleforge.spec.files import YAML
from ruleforge.spec.report import printable
from ruleforge.spec.writing import WholeFile, free_path, is_read_only

PATH = click.Path(dir_okay=False, readable=False, path_type=Path)
PAGES = (".html", ".htm")
_TEXT_FORMATS = (*PAGES, *YAML, ".md", ".txt", ".csv", ".tsv", ".json", ".xml", ".tex", ".py")
_OTHER_FORMATS = (
    ".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".bmp", ".tif", ".tiff", ".heic", ".psd",
    ".pdf", ".ps", ".eps", ".epub", ".doc", ".docx", ".odt", ".rtf", ".pages", ".ppt", ".pptx",
    ".xls", ".xlsx", ".xlsm", ".ods", ".numbers", ".parquet", ".feather", ".pkl", ".npy", ".npz",
    ".db", ".sqlite", ".zip", ".gz", ".bz2", ".xz", ".zst",
)  # fmt: skip


@dataclass
class Destination:
    """`what` is written there, such as "rules". It is made from the `editions`."""

    path: Path
    what: str
    editions: Sequence[Edition]
    force: bool

    def check_format(self, flag: str, fitting: Collection[str], advice: str) -> None:
        """Refuses a name that promises another format. One that promises nothing will do."""
        suffix = self.path.suffix.lower()
        if suffix in fitting or self._is_a_source():  # the latter has a graver refusal
            return
        message = f"this cannot make a {suffix} file. {advice}"
        if suffix in _OTHER_FORMATS:
            raise click.BadParameter(message, param_hint=flag)
        if suffix in _TEXT_FORMATS and not self.force:
            message += f" To write {self.path} all the same, add --force."
            raise click.BadParameter(printable(message), param_hint=flag)

    def check_early(self, flag: str) -> None:
        """For a command that has long work to do first."""
        folder = Path(os.path.realpath(self.path)).parent
        trouble = self._objection()
        if not (_is_a_stream(self.path) or os.path.isdir(folder) and os.access(folder, os.W_OK)):
            trouble = f"{str(folder)!r} is not a folder in which you can write {self.path.name}."
        if trouble:
            raise click.BadParameter(printable(trouble), param_hint=flag)

    def write(self, text: str) -> None:
        """For a command that has nothing to lose by being refused only now."""
        if trouble := self._objection():
            raise click.ClickException(printable(trouble))
        self.deliver(text)
        warn(f"The {self.what} are in {self.path}.")

    def deliver(self, text: str) -> None:
        with self:
            self.add(text)
            self.keep()

    def __enter__(self) -> Self:
        """Starts a draft. This, `add` and `keep` raise ClickException if the system refuses."""
        self._digest = hashlib.sha256()
        with self._explained():
            self._file = _Stream(self.path) if _is_a_stream(self.path) else WholeFile(self.path)
        return self

    def __exit__(self, *error: object) -> None:
        self._file.discard()

    def add(self, text: str) -> None:
        self._digest.update(data := text.encode())
        with self._explained():
            self._file.write(data)

    def keep(self) -> None:
        """If the user has changed the old file meanwhile, `path` becomes a free name beside it."""
        if isinstance(self._file, _Stream):
            return
        elsewhere = None
        if self._objection():
            warn(f"{self.path} has changed since this began, so it is left alone.")
            self.path = elsewhere = free_path(self.path)
        with self._explained():
            self._file.keep(elsewhere)
        ledger.note(self.what, self._digest.hexdigest())

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            raise  # its reader has had enough, and the command ends quietly
        except OSError as error:
            message = f"The {self.what} could not be written to {self.path}: {error.strerror}."
            raise click.ClickException(printable(message)) from None

    def _objection(self) -> str:
        if self._is_a_source():
            return f"{self.path} is one of the game's own files. Choose another name."
        if _is_a_stream(self.path) or not os.path.exists(self.path):
            return ""
        if is_read_only(self.path):
            return f"{self.path} is read-only. Choose another name."
        if self.force or not self.path.stat().st_size or ledger.is_noted(self.what, self.path):
            return ""
        command = click.get_current_context().info_name
        return (
            f"{self.path} was not written by `{command}` here, or has been edited since. "
            "Choose another name, or add --force to replace it."
        )

    def _is_a_source(self) -> bool:
        paths = (source.path for edition in self.editions for source in edition.rules.sources)
        return os.path.exists(self.path) and any(
            path and os.path.exists(path) and path.samefile(self.path) for path in paths
        )


class _Stream:
    """A device, a pipe or a file that was handed over open. It can be added to, not replaced."""

    def __init__(self, path: Path) -> None:
        # Opening our own output afresh would lose its place in a file that the shell sent it to.
        number = _redirected_to(path)
        self._stream = open(os.dup(number) if number else path, "ab")  # noqa: SIM115

    def write(self, data: bytes) -> None:
        self._stream.write(data)
        self._stream.flush()

    def discard(self) -> None:
        with suppress(OSError):
            self._stream.close()


def _is_a_stream(path: Path) -> bool:
    if os.path.isfile(path):
        return path.parent == Path("/dev/fd") or _redirected_to(path) is not None
    return os.path.exists(path)


def _redirected_to(path: Path) -> int | None:
    """The number of the standard output or error, if it goes to this file."""
    for number in (1, 2):
        with suppress(OSError):
            if path.is_file() and os.path.samestat(path.stat(), os.fstat(number)):
                return number
    return None
