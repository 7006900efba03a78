"""Card strength, in a table and in sentences."""

from collections.abc import Iterator, Sequence
from math import log
from typing import Any

from ruleforge.english.lists import listed, some_of
from ruleforge.lab.reports.figures import number, percent
from ruleforge.lab.reports.sections import Section
from ruleforge.lab.simulation import Simulation

HEADING = "Cards"
CHANGES = {"when_dealt": "If dealt", "when_held": "If held"}

CardKind = dict[str, Any]

_NOTES = {
    "when_dealt": "If dealt: the change in a player's chance of winning from starting with one, "
    "in place of an average card. The deal is random, so this is the card's own effect.",
    "when_held": "If held: the same for holding one at any time. This only goes with winning: "
    "a player who is ahead anyway may be the one who gets it.",
}


def card_findings(result: Simulation) -> list[str]:
    assert result.cards
    kinds, games = result.cards["kinds"], result.ended["finished"]
    said = [*_standing_out(kinds, "when_dealt", "Strongest when dealt", "Weakest when dealt")]
    if not (said and all(kind["when_dealt"] for kind in kinds if kind["when_held"])):
        said += _standing_out(kinds, "when_held", "Goes with winning", "Goes with losing")
    if said:
        said[0] += " These are points on the holder's chance of winning."
    elif any(kind[key] for kind in kinds for key in CHANGES):
        said.append("No card stands out as stronger or weaker than the rest.")
    else:
        said.append("No card's strength can be judged: too few games had it in different hands.")
    return said + [sentence for sentence, is_odd in _unused(kinds, games) if is_odd]


def _standing_out(kinds: Sequence[CardKind], key: str, up: str, down: str) -> Iterator[str]:
    real = [(k[key]["change"], k["name"]) for k in kinds if k[key] and k[key]["significant"]]
    for label, sign in (up, 1), (down, -1):
        ordered = sorted(real, key=lambda pair: -sign * pair[0])
        if named := [
            f"{name} ({_points(change, _places(kinds, key))})"
            for change, name in ordered
            if sign * change > 0
        ]:
            yield f"{label}: {some_of(named, 4)}."


def _unused(kinds: Sequence[CardKind], games: int) -> Iterator[tuple[str, bool]]:
    """Sentences about the kinds that never come up, each with whether they are the odd ones out.

    Where the others seldom come up either, that may be chance, and nothing is said.
    """

    def never(shares: Sequence[float]) -> list[str]:
        is_telling = games * sum(shares) / len(shares) > log(100 * len(shares))
        return [k["name"] for k, n in zip(kinds, shares, strict=True) if is_telling and not n]

    moves = {move: [kind["picked"][move] for kind in kinds] for move in kinds[0]["picked"]}
    if unheld := never([kind["held"] for kind in kinds]):
        yield f"Never held: {some_of(unheld, 12)}.", True
    unplayed = never([max(kind["picked"].values(), default=0) for kind in kinds])
    if unplayed:
        yield f"Never played: {some_of(unplayed, 12)}.", True
    for move, shares in moves.items():
        names = never(shares)
        are_few = 2 * len(names) <= len(kinds)
        sorts, rest = ([], names) if are_few else _whole_sorts(kinds, set(names))
        if rest := [name for name in rest if name not in unplayed]:
            but = f", nor any {listed(sorts, 'or')}" if sorts else ""
            yield (
                f"Never picked for `{move}`: {some_of(rest, 12)}{but}.",
                2 * len(rest) <= len(kinds),
            )


def _whole_sorts(kinds: Sequence[CardKind], names: set[str]) -> tuple[list[str], list[str]]:
    """The values of one attribute that account for the most of these kinds, and those left over.

    So a move that is only for drakes names the one drake that it never takes.
    """
    best: tuple[list[str], list[str]] = [], [k["name"] for k in kinds if k["name"] in names]
    for attribute in dict.fromkeys(name for kind in kinds for name in kind["attributes"]):
        sorts: dict[str, list[str]] = {}
        for kind in kinds:
            sorts.setdefault(kind["attributes"].get(attribute, ""), []).append(kind["name"])
        whole = {word: own for word, own in sorts.items() if own[1:] and names.issuperset(own)}
        covered = {name for own in whole.values() for name in own}
        rest = [kind["name"] for kind in kinds if kind["name"] in names - covered]
        if len(rest) < len(best[1]):
            said = (word if word.isalpha() else f"{attribute} {word or 'none'}" for word in whole)
            best = list(said), rest
    return best


def _points(change: float, places: int = 1) -> str:
    return f"{100 * change:+z.{places}f}"


def card_section(result: Simulation) -> Section:
    assert result.cards
    kinds = result.cards["kinds"]
    moves = list(kinds[0]["picked"])
    changes = [key for key in CHANGES if any(kind[key] for kind in kinds)]
    copies = any(kind["copies"] > 1 for kind in kinds)
    places = {key: _places(kinds, key) for key in changes}
    head = [result.cards["by"] or "Card", "Held", *(["Copies"] if copies else []), *moves]
    rows = [head + [cell for key in changes for cell in (CHANGES[key], "Interval", "")]]
    for kind in kinds:
        row = [kind["name"], _share(kind["held"])]
        if copies:
            row.append(number(kind["copies_held"]))
        row += map(_share, kind["picked"].values())
        rows.append(row + [cell for key in changes for cell in _change(kind[key], places[key])])
    unused = list(_unused(kinds, result.ended["finished"]))
    notes = ["Held: the share of games in which it came into a player's own zones."]
    if copies:
        notes[0] += " Copies: how many times a game one did."
    if moves:
        notes.append(
            f"{some_of([f'`{move}`' for move in moves])}: the share of games in which that move "
            "picked it. If the bots' habits shun a card, try --bots random."
        )
    else:
        notes.append("No move picks a card, so there is no count of how often each is played.")
    notes += [_NOTES[key] for key in changes]
    if "when_dealt" not in changes:
        notes.append("No figure here is an effect of the deal, which needs random starting cards.")
    if changes:
        notes.append(
            "Changes are in points, and a * marks one beyond noise. The intervals hold all at "
            "once, 95% of the time."
        )
    said = [sentence for sentence, is_odd in unused if not is_odd]
    if "when_held" in changes and all(
        kind["copies_held"] > 0.8 * result.players * kind["copies"] for kind in kinds
    ):
        said.append(
            "Nearly every player comes to hold every card, which hides their strength. If the "
            "game has many deals, set it to play just one."
        )
    return Section(HEADING, rows, said, notes=notes)


def _share(share: float) -> str:
    return percent(share) if share else "never"


def _places(kinds: Sequence[CardKind], key: str) -> int:
    widest = max(high - low for low, high in (kind[key]["interval"] for kind in kinds if kind[key]))
    return 1 if widest > 0.004 else 2


def _change(found: dict[str, Any] | None, places: int) -> tuple[str, str, str]:
    if found is None:
        return "", "", ""
    interval = " to ".join(_points(end, places) for end in found["interval"])
    return _points(found["change"], places), interval, "*" if found["significant"] else ""
