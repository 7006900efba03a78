"""Drawing the seats and the piles, in the roomiest way that fits."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from math import ceil

from rich.text import Text

from ruleforge.machine.moves import UNSEEN
from ruleforge.match.faces import Faces
from ruleforge.match.scenes import Fact, Pile, Scene
from ruleforge.terminal.lines import as_laid, families, grid_rows, notes_on, title_of
from ruleforge.terminal.screen import drawing as d
from ruleforge.terminal.screen.drawing import FAINT, GOLD, Block

_STACK = 4  # cards of a stack that are drawn
_COLUMN = 9  # lines for the face-up cards of a column
_LONGEST_NAME = 14


def is_summing_up(scene: Scene) -> bool:
    """Then the viewer's hand lies on the table with the others."""
    return scene.ending is not None or scene.pause is not None and scene.pause.kind == "round"


def table_block(scene: Scene, faces: Faces, width: int, height: int) -> Block:
    """At a pause or at the end, no card that is in sight in a hand or a row is left out."""
    ways = []
    for way in _Felt(scene, faces, width).arrangements():
        if d.width_of(way) <= width and len(way) <= height:
            return way
        ways.append(way)
    return min(ways, key=lambda way: (max(d.width_of(way), width), len(way)))


class _Felt:
    def __init__(self, scene: Scene, faces: Faces, width: int) -> None:
        self.scene, self.faces, self.width = scene, faces, width
        self.stopped = bool(scene.pause or scene.ending)

    def arrangements(self) -> Iterator[Block]:
        scene, width = self.scene, self.width
        shared = families(pile for pile in scene.piles if pile.owner is None)
        facts = [[self._fact(fact)] for fact in scene.facts]
        ways = [
            (True, width // 2),
            (False, width // 2),
            (False, width - 30),
            (False, 27),
            (False, 15),
        ]
        for big, room_for_cards in ways if self.stopped else [*ways, (False, 0)]:
            for columns in (1, 2, 3):
                seats = self._seats(columns, room_for_cards)
                room = width - d.width_of(seats) - 4
                if room >= 16:
                    piles = d.flowed((self._piles(it, big, room) for it in shared), room, 2)
                    yield d.beside([seats, piles + d.flowed(facts, room, 3)], 4)
                below = [self._piles(it, big, width) for it in shared]
                yield seats + d.flowed(below, width, 2) + d.flowed(facts, width, 3)

    def _fact(self, fact: Fact) -> Text:
        if not fact.value:
            return d.text(fact.label, "bold")
        value = d.text(self.faces.written(fact.value), "bold")
        return Text.assemble(d.text(f"{fact.label}: ", FAINT), value)

    def _piles(self, piles: Sequence[Pile], big: bool, room: int) -> Block:
        if not piles[0].family:
            return self._pile(piles[0], big, room)
        return [d.text(piles[0].family, FAINT), *self._family(piles)]

    def _family(self, piles: Sequence[Pile]) -> Block:
        """A face-down card of a grid shows its place, and a column how many lie face down."""

        def cell(pile: Pile) -> Block:
            if pile.cards[:1] == [UNSEEN]:
                return [Text(f"{pile.place:^3}", d.BACK)]
            return [d.chip(self.faces, pile.cards[0]) if pile.cards else d.text(" · ", FAINT)]

        def column(pile: Pile) -> Block:
            cards = as_laid(pile)[-1 if pile.look == "stack" else 0 :]
            down = len(list(takewhile(UNSEEN.__eq__, cards)))
            chips = [d.chip(self.faces, card) for card in cards[down:]]
            if len(chips) > _COLUMN:
                chips[2 : 3 - _COLUMN] = [d.text(" ⋮ ", FAINT)]
            lying = [Text(f"░{down}░", d.BACK), *chips] if down else chips
            name = d.clipped(pile.name.removeprefix(f"{pile.family} "), _LONGEST_NAME)
            return [d.text(name.center(3), FAINT), *(lying or [d.text(" · ", FAINT)])]

        if piles[0].look != "grid":
            return d.beside([column(pile) for pile in piles], 1)
        rows = [[cell(pile) for pile in row] for row in grid_rows(piles)]
        return _grid([row + [[Text()]] * (len(rows[0]) - len(row)) for row in rows], 1)

    def _pile(self, pile: Pile, big: bool, room: int) -> Block:
        heading = d.text(title_of(pile), FAINT)
        if pile.look in ("stack", "count") and pile.cards:
            heading = Text.assemble(heading, f" {len(pile.cards)}")
        facts = [self._fact(fact) for fact in pile.facts]
        cards = self._on_view(pile, _STACK)
        if pile.look == "count":
            return [heading, *facts]
        if pile.look == "trick" and pile.cards:
            return [heading, *self._trick(pile, big, room), *facts]
        if pile.look in ("grid", "columns"):
            size = (pile.columns or ceil(len(cards) ** 0.5) or 1) if pile.look == "grid" else 1
            rows = (cards[start : start + size] for start in range(0, len(cards), size))
            return [heading, *(line for row in rows for line in self._chips(row, room)), *facts]
        if big and not (pile.sorted and pile.look == "row"):
            last = len(cards) - 1
            blocks = [d.card_block(self.faces, c, covered=n < last) for n, c in enumerate(cards)]
            if d.width_of(fanned := d.beside(blocks, 0) or d.gap_block()) <= room:
                return [heading, *fanned, *facts]
        chips = ([d.chip(self.faces, card)] for card in cards)
        return d.flowed([[heading], *chips, *([fact] for fact in facts)], room, 1)

    def _on_view(self, pile: Pile, most: int) -> list[str]:
        """The cards to draw, from left to right. Of a stack, those are the top few in sight."""
        if pile.look == "count":
            return []
        if pile.look != "stack":
            return as_laid(pile)
        top = pile.cards[: 1 if self.faces.about else most]
        return top[: max(top.index(UNSEEN), 1)][::-1] if UNSEEN in top else top[::-1]

    def _trick(self, pile: Pile, big: bool, room: int) -> Block:
        blocks = []
        for card, seat in zip(pile.cards[::-1], pile.laid_by[::-1], strict=True):
            name = d.text("" if seat is None else d.clipped(self.scene.players[seat].name, 8))
            chip = [Text(" ").join([name, d.chip(self.faces, card)])]
            blocks.append([*d.card_block(self.faces, card), name] if big else chip)
        return d.flowed(blocks, room, 1 if big else 2)

    def _chips(self, cards: Sequence[str], room: int) -> Block:
        return d.flowed(([d.chip(self.faces, card)] for card in cards), room, 1)

    def _seats(self, columns: int, room_for_cards: int) -> Block:
        scene = self.scene
        piles = list(dict.fromkeys(p.family or p.name for p in scene.piles if p.owner is not None))
        facts = list(dict.fromkeys(fact.label for it in scene.players for fact in it.facts))
        if not (scene.players[1:] or piles or facts):
            return []
        teams = ["team"] if scene.players[0].team else []
        counted = {pile.name for pile in scene.piles if pile.look == "count"}
        titles = (f"cards in {name}" if name in counted else name for name in piles)
        head = [[d.text(name.lower(), FAINT)] for name in ("", *teams, *titles, *facts)]
        rows = []
        for seat, player in enumerate(scene.players):
            own = {
                first.family or first.name: (
                    self._family([first, *rest])
                    if first.family
                    else self._cell(first, room_for_cards)
                )
                for first, *rest in families(p for p in scene.piles if p.owner == seat)
            }
            values = {label: self.faces.written(value) or "yes" for label, value in player.facts}
            row = [[self._name(seat)], *([Text(str(player.team))] for _ in teams)]
            row += [own.get(name, []) for name in piles]
            rows.append(row + [[d.text(values.get(label, ""), "bold")] for label in facts])
        size = ceil(len(rows) / columns)
        groups = (rows[start : start + size] for start in range(0, len(rows), size))
        return d.beside([_grid([head, *group]) for group in groups], 3)

    def _name(self, seat: int) -> Text:
        player, yours = self.scene.players[seat], seat == self.scene.viewer
        waiting = "bold" if yours else ""
        style = FAINT if player.out else f"bold {GOLD}" if player.to_move else waiting
        notes = ", ".join(["you", *notes_on(player)] if yours else notes_on(player))
        return Text.assemble(
            ("▶ " if player.to_move else "  ", GOLD),
            (d.clipped(player.name, _LONGEST_NAME), style),
            (f" ({notes})" if notes else "", FAINT),
        )

    def _cell(self, pile: Pile, room: int) -> Block:
        """In a game with races, a seat's stack shows just its top card, to be read at a glance."""
        cards = self._on_view(pile, 1 if self.scene.calls or not room else _STACK - 1)
        if pile.look in ("grid", "columns"):
            return self._pile(pile, False, self.width)[1:]
        if pile.look != "row" or set(cards) == {UNSEEN}:
            cards = [card for card in cards if card != UNSEEN]
        if pile.in_hand and not is_summing_up(self.scene) or not room and pile.look != "stack":
            cards = []
        chips = self._chips(cards, max(room, 12))
        if chips and pile.look == "fan" and len(cards) < len(pile.cards):
            chips[-1].append(f" and {len(pile.cards) - len(cards)} more", FAINT)
        facts = [self._fact(fact) for fact in pile.facts]
        return d.beside([[Text(f"{len(pile.cards):>2}")], *filter(None, [chips, facts])], 1)


def _grid(rows: Sequence[Sequence[Block]], gap: int = 2) -> Block:
    """Cells of any height, with their columns lined up."""
    heights = [max(map(len, row)) for row in rows]
    columns = (
        [line for cell, size in zip(cells, heights, strict=True) for line in d.padded(cell, size)]
        for cells in zip(*rows, strict=True)
    )
    return d.beside(list(columns), gap)
