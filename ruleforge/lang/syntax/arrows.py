"""What phones and word processors make of `->`. These are only ever put right, never read."""

import re
import unicodedata

_DASHES = r"\-\u2010-\u2015\u2212\u2500\u30fc\uff0d"
_WINGDINGS = r"\uf0e0\uf0e8"  # Word puts these for `-->` and `==>`
_RIGHTWARDS = re.compile(r"(?!.*(?:LEFT|UP|DOWN)).*RIGHT.*ARROW")
_PICTURES = "".join(
    picture
    for picture in map(chr, (*range(0x2190, 0x2C00), 0xFFEB, *range(0x1F800, 0x1F900)))
    if _RIGHTWARDS.match(unicodedata.name(picture, ""))
)
_HEAD = r"[>\u203a\uff1e]"

ANY_ARROW = (
    rf"(?:[{_DASHES}=\uff1d]{{1,9}}[ ]?{_HEAD}+(?!=)|[{_DASHES}]{{0,9}}[{_PICTURES}{_WINGDINGS}])"
    r"[\ufe0e\ufe0f]?"  # an emoji keyboard adds one of these
)
