"""What can be chosen with the arrow keys or the mouse: cards in the hand, and buttons."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from rich.text import Text

from ruleforge.machine.sentences import Sentence, Span, sentence
from ruleforge.match.faces import Faces
from ruleforge.match.scenes import Pile, Prompt, Scene
from ruleforge.terminal.lines import as_laid
from ruleforge.terminal.screen import drawing as d
from ruleforge.terminal.screen.drawing import FAINT, GOLD, Block, Marks

_MANY = 8  # more buttons than this leave out the words that they share


@dataclass(frozen=True)
class Target:
    """A card, with its `place` among all those of the hands, or else a button.

    A card may have several `moves`. A button without any stands for typing its label.
    """

    label: Sentence
    moves: tuple[str, ...] = ()
    place: int | None = None
    picked: bool = False


def hands_in(scene: Scene) -> list[Pile]:
    """The viewer's own, then any of another player's from which they are choosing a card."""
    choices = [*scene.prompt.choices, *scene.prompt.picked] if scene.prompt else []
    chosen_from = {choice.pile for choice in choices if choice.card}
    return [pile for pile in scene.piles if pile.in_hand] + [
        replace(pile, name=f"{scene.players[pile.owner].name}'s {pile.name}")
        for pile in scene.piles
        if pile.owner is not None and pile.owner != scene.viewer
        if pile.look == "fan" and pile.label in chosen_from
    ]


def targets_for(prompt: Prompt, hands: Sequence[Pile]) -> list[Target]:
    """The cards that have a move or have been picked, then a button for each other move."""
    targets, picked = [], Counter((choice.card, choice.move) for choice in prompt.picked)
    for place, card in enumerate(card for hand in hands for card in as_laid(hand)):
        label = sentence(Span(card, card=True))
        if taken := next((key for key in +picked if key[0] == card), None):
            picked[taken] -= 1
            targets.append(Target(label, (taken[1],), place, picked=True))
        elif own := tuple(dict.fromkeys(it.move for it in prompt.choices if it.card == card)):
            targets.append(Target(label, own, place))
    on_cards = {move for target in targets if not target.picked for move in target.moves}
    rest = [choice for choice in prompt.choices if choice.move not in on_cards]
    alike = not targets and len({choice.move.partition(" ")[0] for choice in rest}) == 1
    labels = [it.argument if alike and it.argument else it.label for it in rest]
    if len(rest) > _MANY and len({str(label).rpartition(" ")[0] for label in labels}) == 1:
        labels = [it if it[-1].card else sentence(str(it).rpartition(" ")[2]) for it in labels]
    return targets + [Target(label, (it.move,)) for label, it in zip(labels, rest, strict=True)]


class Chooser:
    """The cursor starts on nothing, so that a stray Enter plays no card, unless it is given."""

    def __init__(self, targets: Sequence[Target] = (), cursor: int | None = None) -> None:
        self.targets = targets
        self.cursor = 0 if len(targets) == 1 else cursor

    def stay_near(self, last: "Chooser") -> None:
        """Keeps the cursor on the card or button on which it was."""
        if last.cursor is not None:
            was = last.targets[last.cursor]
            keys = [(target.place, target.label) for target in self.targets]
            if (was.place, was.label) in keys:
                self.cursor = keys.index((was.place, was.label))

    def step(self, by: int) -> None:
        if self.targets:
            start = (-1 if by > 0 else 0) if self.cursor is None else self.cursor
            self.cursor = (start + by) % len(self.targets)

    def jump(self, to_buttons: bool) -> None:
        kinds = [target.place is None for target in self.targets]
        if to_buttons in kinds:
            self.cursor = kinds.index(to_buttons)

    def buttons(self, faces: Faces) -> list[Block]:
        return [
            [d.button(faces.written(target.label), Marks(n, n == self.cursor))]
            for n, target in enumerate(self.targets)
            if target.place is None
        ]

    def hands(self, hands: Sequence[Pile], faces: Faces, width: int, rows: int) -> Block:
        """Large cards if they fit in that many rows, and otherwise one line each."""
        marks = {
            target.place: Marks(n, n == self.cursor, target.picked)
            for n, target in enumerate(self.targets)
            if target.place is not None
        }
        places = count()
        large: list[Block] = []
        small: list[Block] = []
        for hand in hands:
            if len(hands) > 1 and hand.cards:
                name = d.text(f"{hand.name} ", FAINT)
                large.append([Text(), name])
                small.append([name])
            for card in as_laid(hand):
                mark = marks.get(next(places), Marks(dull=bool(marks), card=card))
                block = d.card_block(faces, card, mark)
                large.append([*block, Text(mark.sign.center(d.width_of(block)), GOLD)])
                small.append([d.marked_chip(faces, card, mark)])
        fitting = (way for gap in (1, 0) if len(way := d.flowed(large, width, gap)) <= rows)
        return next(fitting, None) or d.flowed(small, width, 0)
