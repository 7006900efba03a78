"""A scene in plain lines of text."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import ceil

from ruleforge.english.nouns import counted
from ruleforge.machine.moves import UNSEEN
from ruleforge.match.faces import Faces
from ruleforge.match.scenes import Fact, Pile, Player, Scene


def title_of(pile: Pile) -> str:
    return f"Team {pile.team}'s {pile.name}" if pile.team else pile.name


def _some(cards: Sequence[str]) -> str:
    """Names of several words need commas, and then a run of like cards is told once."""
    if not any(" " in card for card in cards):
        return " ".join(cards)
    runs = ((card, len(list(alike))) for card, alike in groupby(cards))
    return ", ".join(card if size == 1 else f"{card} x{size}" for card, size in runs)


def families(piles: Iterable[Pile]) -> list[list[Pile]]:
    """Each pile alone, or with the others with which it is laid out."""
    runs = groupby(piles, lambda pile: (pile.family or pile.label, pile.owner, pile.team))
    return [list(run) for _, run in runs]


def grid_rows(cells: Sequence[Pile]) -> list[Sequence[Pile]]:
    size = cells[0].columns or ceil(len(cells) ** 0.5)
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def _laid_out(piles: Sequence[Pile]) -> list[str]:
    """A grid is a line for each row, in which a face-down card is its number."""
    if piles[0].look == "stack" and piles[0].name.startswith(piles[0].family):
        return [f"  {piles[0].family}: {', '.join(map(_column, piles))}"]
    if piles[0].look != "grid":
        return [f"  {pile.name}: {_column(pile)}" for pile in piles]
    texts = {p.label: (p.cards or ["."])[0].replace(UNSEEN, f"[{p.place}]") for p in piles}
    size = max(map(len, texts.values()))
    return ["  " + " ".join(texts[p.label].rjust(size) for p in row) for row in grid_rows(piles)]


def _column(pile: Pile) -> str:
    cards = as_laid(pile)[-1 if pile.look == "stack" else 0 :]
    return ", ".join([_some(cards) or "empty", *_facts(pile.facts)])


def _pile(scene: Scene, pile: Pile, full: bool) -> str:
    name, contents = title_of(pile), ", ".join([_contents(scene, pile, full), *_facts(pile.facts)])
    return f"{name} ({contents})" if name[-1].isdigit() or pile.facts else f"{name} {contents}"


def _contents(scene: Scene, pile: Pile, full: bool) -> str:
    cards, size = pile.cards, counted(len(pile.cards), "card")
    seen = [card for card in cards if card != UNSEEN]
    if not cards:
        return "empty"
    if (pile.look == "count" or pile.face_down) and not full:
        return size
    if pile.look == "trick" and seen:
        return ", ".join(
            card if seat is None else f"{card} by {scene.players[seat].name}"
            for card, seat in zip(cards[::-1], pile.laid_by[::-1], strict=True)
        )
    if pile.look in ("grid", "columns") or seen == cards and pile.look != "stack":
        return _some(as_laid(pile))
    if seen == cards:
        return seen[0] + (f" (on top of {_some(seen[1:])})" if seen[1:] else "")
    notes = []
    if seen:
        on_top = seen == cards[:1] and pile.look == "stack"
        notes.append(f"{seen[0]} on top" if on_top else f"showing {_some(seen)}")
    if full and pile.known:
        notes.append(f"known to hold {_some(pile.known)}")
    return size + (f" ({'; '.join(notes)})" if notes else "")


def as_laid(pile: Pile) -> list[str]:
    """From left to right: a sorted pile as it is, and any other from its first card to its last."""
    return pile.cards if pile.sorted or pile.look == "grid" else pile.cards[::-1]


def _facts(facts: Sequence[Fact]) -> list[str]:
    return [f"{label}: {value}" if value else label for label, value in facts]


def notes_on(player: Player) -> list[str]:
    return [note for note, holds in (("dealer", player.dealer), ("out", player.out)) if holds]


def _holdings(scene: Scene, owner: int | None, full: bool) -> tuple[str, list[str]]:
    """A seat's piles and facts, or the table's: in one line, and the lines of those laid out."""
    piles = [pile for pile in scene.piles if pile.owner == owner and not pile.in_hand]
    parts = [_pile(scene, pile, full) for pile in piles if not pile.family and (pile.cards or full)]
    parts += _facts(scene.facts if owner is None else scene.players[owner].facts)
    laid_out = families(pile for pile in piles if pile.family)
    return "; ".join(parts), [line for members in laid_out for line in _laid_out(members)]


def _player(scene: Scene, seat: int, full: bool) -> str:
    """Nothing, for a seat of which there is nothing to say."""
    player = scene.players[seat]
    notes = [f"Team {player.team}", *notes_on(player)] if player.team else notes_on(player)
    name = player.name + (f" ({', '.join(notes)})" if notes else "")
    held, below = _holdings(scene, seat, full)
    line = f"{name}: {held}" if held else name
    return "\n".join([line, *below]) if held or notes or below else ""


def hand_lines(scene: Scene) -> list[str]:
    hands = (pile for pile in scene.piles if pile.in_hand)
    return [
        "; ".join([f"Your {hand.name}: {_some(as_laid(hand)) or 'empty'}", *_facts(hand.facts)])
        for hand in hands
    ]


def card_lines(faces: Faces, cards: Iterable[str | None]) -> list[str]:
    """What is printed on those of the cards that have names of their own."""
    named = (card for card in dict.fromkeys(cards) if card and faces.about.get(card))
    return [f"{card}: {faces.about[card]}" for card in named]


def scene_lines(scene: Scene, full: bool = False) -> list[str]:
    """In `full`, every card in sight is listed, with those that the viewer remembers."""
    seats = range(len(scene.players))
    lines = [line for seat in seats for line in _player(scene, seat, full).splitlines()]
    held, below = _holdings(scene, None, full)
    if held or below:
        lines += [f"Table: {held}".rstrip(), *below]
    if scene.direction != "left":
        lines.append(f"Play goes to the {scene.direction}.")
    return lines + hand_lines(scene)
