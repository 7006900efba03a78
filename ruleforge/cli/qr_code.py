"""A QR code for a terminal."""

import io

import click
import segno

# Of the 256 colours, these are black and white in any theme. The first 16 are the theme's own.
_BLACK, _WHITE = 16, 231


def qr_code(text: str) -> str:
    """Dark on light, whatever the terminal's own colours."""
    picture = io.StringIO()
    segno.make_qr(text).terminal(picture, compact=True)
    # Its blocks stand for the light parts, and its spaces for the dark.
    rows = picture.getvalue().splitlines()
    return "".join(f"{click.style(row, fg=_WHITE, bg=_BLACK)}\n" for row in rows)
