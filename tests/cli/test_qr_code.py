"""The QR code that `serve` prints reads the same on a light terminal and on a dark one."""

from pathlib import Path

import click
import pytest
import segno
from click.testing import CliRunner
from rich.console import Console
from rich.text import Text

from ruleforge.cli import serve

URL = "http://192.168.1.20:8765"
BLACK, WHITE = (0, 0, 0), (255, 255, 255)


def dark_squares(output, ink, paper):
    """As a terminal with those colours would draw them."""
    for line in Text.from_ansi(output).split():
        if "█" in line.plain or "▀" in line.plain:
            style = line.get_style_at_offset(Console(), 0)
            front = style.color.get_truecolor() if style.color else ink
            back = style.bgcolor.get_truecolor() if style.bgcolor else paper
            for inked in "█▀", "█▄":
                yield [(front if it in inked else back) == BLACK for it in line.plain]


@pytest.mark.parametrize(("ink", "paper"), [(BLACK, WHITE), (WHITE, BLACK)], ids=["light", "dark"])
def test_the_code_is_dark_on_light(ink, paper):
    announce = click.command()(lambda: serve._announce(URL, False, Path(), "BCDF-GHJK"))
    drawn = list(dark_squares(CliRunner().invoke(announce, color=True).output, ink, paper))
    wanted = [list(map(bool, row)) for row in segno.make_qr(URL).matrix_iter()]
    assert drawn[: len(wanted)] == wanted
