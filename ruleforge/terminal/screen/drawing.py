"""Cards and buttons as styled text, and setting them side by side.

Text from a game or a record is only ever put in a `Text`, so it is never read as markup.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rich.cells import cell_len, set_cell_size
from rich.style import Style
from rich.text import Text

from ruleforge.machine.moves import UNSEEN
from ruleforge.match.faces import Faces
from ruleforge.spec.report import printable

Block = list[Text]

FELT = "#0d3b26"
GOLD = "#ffd75f"
FAINT = "#8fb3a0"
PAPER, DULL_PAPER, CURSOR_PAPER, PICKED_PAPER = "#fafafa", "#9fa8a3", GOLD, "#a8e0ff"
BACK = Style(color="#9db4e8", bgcolor="#23408e")

_LONGEST_LABEL = 16


@dataclass(frozen=True)
class Marks:
    """How a card or button stands. Each of these shows in its shape as well as in its colour.

    `target` is its number among the things that can be chosen, if it is one. A `card` that
    is not can be asked about.
    """

    target: int | None = None
    cursor: bool = False
    picked: bool = False
    dull: bool = False
    card: str | None = None

    @property
    def sign(self) -> str:
        return "✓" if self.picked else " " if self.target is None else "•"

    @property
    def clickable(self) -> Style:
        if self.target is None:
            return Style.from_meta({"card": self.card}) if self.card else Style()
        return Style.from_meta({"target": self.target})


UNMARKED = Marks()


def text(words: str, style: str | Style = "") -> Text:
    return Text(printable(words), style)


def clipped(words: str, cells: int) -> str:
    words = printable(words)
    return words if cell_len(words) <= cells else set_cell_size(words, cells - 1) + "…"


def _face(faces: Faces, card: str, marks: Marks) -> tuple[str, Style]:
    if card == UNSEEN:
        return "░░░", BACK
    paper = PICKED_PAPER if marks.picked else DULL_PAPER if marks.dull else PAPER
    style = Style(color=faces.ink[card], bgcolor=CURSOR_PAPER if marks.cursor else paper, bold=True)
    label = clipped(faces.label[card], _LONGEST_LABEL)
    return set_cell_size(label, max(cell_len(label), 3)), style + marks.clickable


def chip(faces: Faces, card: str) -> Text:
    """A card on one line."""
    return Text(*_face(faces, card, UNMARKED))


def marked_chip(faces: Faces, card: str, marks: Marks) -> Text:
    label, style = _face(faces, card, marks)
    return Text.assemble((marks.sign, GOLD), (label, style), ("◀" if marks.cursor else " ", GOLD))


def card_block(faces: Faces, card: str, marks: Marks = UNMARKED, covered: bool = False) -> Block:
    """A card on three lines. A `covered` one lies under the next."""
    label, style = _face(faces, card, marks)
    top, side, bottom = ("┏━┓", "┃", "┗━┛") if marks.cursor else ("╭─╮", "│", "╰─╯")
    size, edge = cell_len(label), style + Style(color="#555555", bold=False)
    rows = [
        Text(top[0] + top[1] * size + top[2], edge),
        Text.assemble((side, edge), (label, style), (side, edge)),
        Text(bottom[0] + bottom[1] * size + bottom[2], edge),
    ]
    return [row[:-1] for row in rows] if covered else rows


def gap_block() -> Block:
    return [Text(row, FAINT) for row in ("╭╌╌╌╮", "╎   ╎", "╰╌╌╌╯")]


def button(label: str, marks: Marks) -> Text:
    left, right = "▶◀" if marks.cursor else "[]"
    style = Style.parse(f"bold black on {GOLD}" if marks.cursor else "bold white on #2a6b4c")
    return text(f"{left}{label}{right}", style + marks.clickable)


def width_of(block: Sequence[Text]) -> int:
    return max((row.cell_len for row in block), default=0)


def beside(blocks: Sequence[Sequence[Text]], gap: int) -> Block:
    rows = [Text() for _ in range(max(map(len, blocks), default=0))]
    column = 0
    for block in blocks:
        for row, part in zip(rows, block, strict=False):
            row.append(" " * (column - row.cell_len))
            row.append_text(part)
        column += width_of(block) + gap
    return rows


def flowed(blocks: Iterable[Block], width: int, gap: int) -> Block:
    """Blocks side by side, going on below when they reach the width."""
    rows: list[list[Block]] = []
    room = 0
    for block in blocks:
        if not rows or width_of(block) > room:
            rows.append([])
            room = width
        rows[-1].append(block)
        room -= width_of(block) + gap
    return [line for row in rows for line in beside(row, gap)]


def padded(block: Block, height: int) -> Block:
    return block + [Text()] * (height - len(block))
