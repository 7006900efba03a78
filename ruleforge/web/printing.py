"""A deck as one page to print and cut out.

The page holds every card in plain words. Its script then draws over each the face that the browser
table shows, and measures the type, so that no text is cut off whatever fonts the reader has.
"""

import base64
import hashlib
import re
from pathlib import Path

import jinja2

from ruleforge.english.nouns import counted
from ruleforge.game import Edition
from ruleforge.match.faces import Faces
from ruleforge.spec.report import printable

PAPERS = {"a4": ("A4", 210.0, 297.0), "letter": ("Letter", 215.9, 279.4)}  # in millimetres
_CARDS = Path(__file__).with_name("static") / "cards"


def printed_deck(edition: Edition, players: int, paper: str, backs: bool) -> str:
    """With `backs`, each sheet of faces is followed by its other side."""
    program = edition.compiled(players).program
    # One module holds both, since a page that is opened from a file can import nothing.
    script = _source("cards.js") + re.sub(r"(?m)^import .*\n", "", _source("print.js"))
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("ruleforge.web", "."),
        autoescape=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return templates.get_template("printing.html").render(
        title=edition.rules.name,
        counted=counted,
        deck=program.cards,
        faces=Faces(program, edition.rules.document),
        paper=PAPERS[paper],
        backs=backs,
        style=_source("cards.css") + _source("print.css"),
        script=script,
        digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _source(name: str) -> str:
    return (_CARDS / name).read_text(encoding="utf-8")
