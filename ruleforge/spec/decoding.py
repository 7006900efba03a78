"""A file's bytes as text, however an editor saved them.

charset-normalizer is asked only which Unicode a file is in, and the fallback is ours. Offered old
code pages too, it takes some sound UTF-8 for one, and cannot tell them apart in a short file.
"""

import os
import re
import stat
from dataclasses import dataclass
from math import inf
from pathlib import Path

from charset_normalizer import from_bytes

from ruleforge.spec import limits
from ruleforge.spec.files import not_a_file
from ruleforge.spec.problems import Place, Problem, SpecError, refuse, warning

_SAVE_AGAIN = "Save it again as plain text, and choose UTF-8 as the encoding."
_WITH_ZEROS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_ASSUMED = "cp1252"
_WORD = re.compile(r"(?:\w|[^\x00-\x7f])+")
_UNKNOWN_BYTE = re.compile(r"[\udc80-\udcff]")
_DOCUMENTS = {
    b"{\\rtf": "a rich-text document",
    b"PK\x03\x04": "a word processor's document or a zip archive",
    b"%PDF-": "a PDF document",
}


@dataclass(frozen=True)
class Decoded:
    """`as_saved` has the file's own line ends, and no byte-order mark.

    A byte that the encoding lacks is there as `surrogateescape` gives it, and in `text` as U+FFFD.
    """

    as_saved: str
    encoding: str
    warnings: tuple[Problem, ...]

    @property
    def text(self) -> str:
        return readable(self.as_saved)


def read_source(path: Path) -> str:
    """The text of a file, with no byte-order mark and with `\\n` at the ends of lines."""
    return decode(read_bytes(path), str(path)).text


def decode(data: bytes, file: str) -> Decoded:
    start = Place(file, 1, 1)
    unicode = _WITH_ZEROS if b"\0" in data else ["utf_8"]
    found = from_bytes(
        _if_text(data, start), cp_isolation=unicode, threshold=inf, preemptive_behaviour=False
    ).best()
    encoding = found.encoding if found else _ASSUMED
    text = data.decode(encoding, "surrogateescape").removeprefix("\ufeff")
    if "\0" in text:
        raise refuse(start, "not-text", "The file is not plain text.", _SAVE_AGAIN)
    return Decoded(text, encoding, () if found else (_assumption(readable(text), file),))


def _assumption(text: str, file: str) -> Problem:
    """The warning for a file that is not Unicode, at the first word that depends on that."""
    word = next(word for word in _WORD.finditer(text) if not word[0].isascii())
    lines = text[: word.start()].split("\n")
    message = f"The file is not Unicode, so it was read as Windows-1252, giving `{word[0][:60]}`."
    hint = f"If you wrote something else, it is in another encoding. {_SAVE_AGAIN}"
    return warning(Place(file, len(lines), len(lines[-1]) + 1), "bad-encoding", message, hint)


def readable(text: str) -> str:
    return _UNKNOWN_BYTE.sub("\ufffd", with_plain_line_ends(text))


def read_bytes(path: Path) -> bytes:
    """Refuses what is too big, and what is plainly not a file of text."""
    start = Place(str(path), 1, 1)
    try:
        # Opening a pipe would wait for ever, and opening a device can set it going.
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise not_a_file(path, start)
        with open(path, "rb") as stream:
            data = stream.read(limits.FILE_BYTES + 1)
    except (FileNotFoundError, ValueError):
        raise refuse(start, "missing-file", f"There is no file `{path}`.") from None
    except OSError as error:
        message = f"The file cannot be read: {(error.strerror or 'no reason given').lower()}."
        raise refuse(start, "unreadable-file", message) from None
    return _if_text(data, start)


def _if_text(data: bytes, start: Place) -> bytes:
    for opening, kind in _DOCUMENTS.items():
        if data.startswith(opening):
            raise refuse(start, "not-text", f"The file is {kind}, not plain text.", _SAVE_AGAIN)
    if len(data) > limits.FILE_BYTES:
        raise too_big(start)
    return data


def too_big(start: Place) -> SpecError:
    message = f"The file is larger than the limit of {limits.FILE_BYTES:,} bytes."
    return refuse(start, "file-too-big", message, "A game takes a few thousand. Is this one?")


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
