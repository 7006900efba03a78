"""A spreadsheet of cards, read as the table that a `cards` section would hold."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ruleforge.spec import limits
from ruleforge.spec.buffer import HIDDEN, Buffer
from ruleforge.spec.decoding import decode
from ruleforge.spec.nodes import Text, Yaml, YamlTable
from ruleforge.spec.problems import Place, Problem, SpecError, refuse, warning
from ruleforge.spec.scalars import straightened

_SEPARATORS = ",;\t"
_SAVE_AGAIN = "Save it again as “CSV UTF-8”."
_PROSE = ("text", "about", "do")
_LIKE_COPIES = re.compile(
    r"((card|deck|print|total)_?)?"
    r"(copy|copies|count|cnt|qty|quantity|amount|amt|freq|frequency|multiplicity|how_many)s?"
    r"(_(of_)?(cards|copies)|_(in|per)_deck|_to_print)?"
    r"|(number|num|no|nr|n)(_(of_)?(cards|copies)|_(in|per)_deck)?|of_(cards|copies)|in_deck"
)
_BLANKS = ("", "-", "–", "—", "none", "n/a")
_TOTALS = ("total", "totals", "grand total")
_WHOLE = re.compile(r"([-+−–]?) ?([0-9]{1,9})(?:[.,]00?)?")
_OTHER_NUMBER = re.compile(r"[-+−–(]?[$€£]? ?[.,]?[0-9][0-9.,' ]*(?:[eE][-+]?[0-9]+)? ?[-%$€£)]?")
_FAILED_FORMULA = re.compile(r"#[A-Z/0]+[!?]|#N/A|###+")
_FENCE = re.compile(r"```\w*")  # around a table that was copied from a chat or a wiki
_NARROWED = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}  # from East Asian keyboards


@dataclass(frozen=True)
class _Cell:
    """`row` and `column` count from 1, as a spreadsheet shows them."""

    text: Text
    row: int
    column: int

    def fault(self, what: str, hint: str = "") -> Problem:
        letters, rest = "", self.column
        while rest:
            rest, letter = divmod(rest - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return Problem(
            self.text.place, "bad-cell", f"Row {self.row}, column {letters}: {what}", hint
        )


def decode_sheet(data: bytes, file: str, problems: list[Problem]) -> str:
    """Any doubt about its encoding is added to `problems`."""
    if len(data) > limits.FILE_BYTES:
        raise _too_big(file)
    decoded = decode(data, file)
    problems += decoded.warnings
    return unicodedata.normalize("NFC", decoded.text)


def _too_big(file: str) -> SpecError:
    message = "This sheet holds more than a game may."
    return refuse(Place(file, 1, 1), "file-too-big", message, "Take out columns that no rule uses.")


def read_sheet(text: str, file: str, asked_at: Place) -> tuple[YamlTable, list[Problem]]:
    """The cards by name, and any warnings. Raises SpecError with every cell that is at fault."""
    separator = max(_SEPARATORS, key=lambda separator: _header_width(text, separator))
    if not _header_width(text, separator):  # it may be no sheet of cards, so none of it is quoted
        hint = "The row above the cards has to name the columns, one of them `name`."
        raise refuse(asked_at, "bad-sheet", "This sheet has no column called `name`.", hint)
    rows = _rows(Buffer(text, file), separator)
    header = next(row for row in rows if _is_header([cell.text.value for cell in row]))
    sheet = _Sheet(header)
    for row in rows:
        sheet.add(row)
        if len(sheet.faults) >= limits.PROBLEMS:
            break
        if len(sheet.cards) > limits.CARDS or sheet.size > limits.SHEET_SIZE:
            raise _too_big(file)
    if sheet.faults:
        raise SpecError(sheet.faults[: limits.PROBLEMS])
    if not sheet.cards:
        raise refuse(header[0].text.place, "bad-sheet", "There are no cards below this row.")
    return YamlTable(sheet.cards, sheet.names, Place(file, 1, 1)), list(sheet.warnings())


def _is_header(cells: Sequence[str]) -> bool:
    return any(cell.strip().lower() == "name" for cell in cells)


def _header_width(text: str, separator: str) -> int:
    lines = (line for line in text.split("\n") if len(line) < csv.field_size_limit())
    rows = (next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines)
    return len(next(filter(_is_header, rows), ()))


def _rows(buffer: Buffer, separator: str) -> Iterator[list[_Cell]]:
    lines = io.StringIO(buffer.text)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = at = 0
    try:
        for number, row in enumerate(reader, 1):
            cells, end = [], lines.tell()
            for column, value in enumerate(row, 1):
                written = value.strip().replace('"', '""')
                start = found if (found := buffer.text.find(written, at, end)) >= 0 else at
                text = Text(straightened(value).strip(), buffer.place(start))
                cells.append(_Cell(_anchored(text), number, column))
                at = start + len(written) if found >= 0 else start
            at = end
            yield cells
    except csv.Error:
        message = f"Row {number + 1} has a cell that starts with a quote and ends without one."
        raise refuse(buffer.place(at), "bad-sheet", message, _SAVE_AGAIN) from None


def _anchored(text: Text) -> Text:
    breaks = enumerate(re.finditer("\n", text.value), text.place.line + 1)
    return replace(text, anchors=tuple((b.end(), Place(text.place.file, n, 1)) for n, b in breaks))


class _Sheet:
    def __init__(self, header: Sequence[_Cell]) -> None:
        self.faults: list[Problem] = []
        self.cards: dict[str, Yaml] = {}
        self.names: dict[str, Text] = {}
        self.size = 0  # roughly, in characters, once it is written out with the rules
        self._header = [cell.text.value for cell in header]
        self._noted: list[Problem] = []
        self._rows: dict[str, int] = {}
        self._spellings: dict[tuple[str, str], str] = {}
        self._columns: dict[int, Text] = {}
        taken: set[str] = set()
        for cell in (cell for cell in header if cell.text.value):
            key = re.sub(r"\W+", "_", cell.text.value.lower()).strip("_")
            if not key.isidentifier():
                hint = "Start it with a letter, so that rules can use it."
                self.faults.append(cell.fault("this cannot be the name of a column.", hint))
            elif key in taken:
                self.faults.append(cell.fault(f"there is already a column `{key}`."))
            taken.add(key)
            self._columns[cell.column] = replace(cell.text, value=key)

    def warnings(self) -> Iterator[Problem]:
        yield from self._noted
        if all(key.value != "copies" for key in self._columns.values()):
            for key in (key for key in self._columns.values() if _LIKE_COPIES.fullmatch(key.value)):
                message = f"`{key.value}` is read as a property, so there is one of each card."
                hint = "For more, call it `copies`. If one is right, add an empty column `copies`."
                yield warning(key.place, "bad-sheet", message, hint)

    def add(self, row: Sequence[_Cell]) -> None:
        filled = [cell for cell in row if cell.text.value]
        if self._is_total(filled):
            message = f"Row {filled[0].row} looks like a total, so it is not read as a card."
            self._noted.append(warning(filled[0].text.place, "bad-sheet", message, "Delete it."))
            return
        if not filled or [cell.text.value for cell in row] == self._header:
            return
        if len(filled) == 1 and _FENCE.fullmatch(filled[0].text.value):
            return
        entries: dict[str, Text] = {}
        keys: dict[str, Text] = {}
        name: _Cell | None = None
        for cell in filled:
            if (key := self._columns.get(cell.column)) is None:
                hint = "Name the column. If the text before it holds a comma, put that in quotes."
                self.faults.append(cell.fault("this column has no name.", hint))
            elif HIDDEN.search(cell.text.value):
                self.faults.append(cell.fault("it has an invisible character.", "Type it afresh."))
                return
            elif key.value == "name":
                name = cell
            elif value := self._value(key.value, cell):
                # A space keeps the word from taking something away when the rules are merged.
                kept = f" {value}" if value == "remove" else value
                entries[key.value] = replace(cell.text, value=kept)
                keys[key.value] = Text(key.value, cell.text.place)
                self.size += max(len(key.value) + len(value.encode()) + 10, 25)
        if name is None:
            self.faults.append(filled[0].fault("this row has no name.", "Name it, or delete it."))
            return
        title = " ".join(name.text.value.split())
        if (first := self._rows.setdefault(title.casefold(), name.row)) != name.row:
            hint = "Give each card one row, and say how many there are under `copies`."
            self.faults.append(name.fault(f"`{title}` is in row {first} too.", hint))
        self.names[title] = replace(name.text, value=title)
        self.cards[title] = YamlTable(entries, keys, name.text.place)

    @staticmethod
    def _is_total(cells: Sequence[_Cell]) -> bool:
        first, *rest = [cell.text.value for cell in cells] or [""]
        return first.lower().rstrip(":") in _TOTALS and all(map(_OTHER_NUMBER.fullmatch, rest))

    def _value(self, key: str, cell: _Cell) -> str:
        """What a cell stands for; nothing, if it is blank or at fault."""
        value = cell.text.value if key in _PROSE else " ".join(cell.text.value.split())
        if key in _PROSE:
            return value
        narrow = value.translate(_NARROWED)
        if whole := _WHOLE.fullmatch(narrow):
            number = int(whole[2]) * (1 if whole[1] in ("", "+") else -1)
            if key != "copies" or number >= 0:
                return str(number)
        if key == "copies":
            hint = "Write it in digits alone, or leave the cell empty for one copy."
            self.faults.append(cell.fault(f"`copies` has to be 0 or more, not `{value}`.", hint))
        elif _OTHER_NUMBER.fullmatch(narrow):
            hint = "Write it in digits alone, such as `1000` or `-2`."
            self.faults.append(cell.fault(f"`{value}` is not a plain whole number.", hint))
        elif _FAILED_FORMULA.fullmatch(value):
            self.faults.append(cell.fault(f"`{value}` is what a failed formula leaves."))
        elif value.lower() not in _BLANKS:
            value = value.lower() if value.lower() in ("true", "false") else value
            return self._spellings.setdefault((key, narrow.casefold().removesuffix(".")), value)
        return ""
