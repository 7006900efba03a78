"""The full screen, which playing and replaying both fill in.

All of it is drawn as one text, so no part can be left hidden or out of date by another.
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from rich.style import Style
from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.widgets import Input, Static

from ruleforge.match.faces import Faces
from ruleforge.match.scenes import LogLine, Scene
from ruleforge.terminal.screen import drawing as d
from ruleforge.terminal.screen.chooser import Chooser, hands_in
from ruleforge.terminal.screen.drawing import FAINT, FELT, GOLD, Block
from ruleforge.terminal.screen.layout import is_summing_up, table_block
from ruleforge.terminal.summaries import gains, result_lines

_LEAST_LOG = 4
_BAR, _LOG = "#07251a", "#0a3020"
_STYLES = {"move": "", "say": GOLD, "detail": FAINT, "note": FAINT}


def later(app: App[Any], seconds: float, then: Callable[[], object]) -> asyncio.TimerHandle:
    """Textual's own timers drop a call that is already late, as any may be on a busy machine."""
    return asyncio.get_running_loop().call_later(max(seconds, 0), app.call_later, then)


class TableApp(App[None]):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("ctrl+c", "quit", priority=True),
        Binding("pageup", "scroll_log(1)"),
        Binding("pagedown", "scroll_log(-1)"),
    ]
    CSS = f"""
    Screen {{ background: {FELT}; color: #f0f0e8; }}
    Static {{ padding: 0 1; }}
    .bar {{ background: {_BAR}; color: {FAINT}; height: 1; }}
    .title {{ color: {GOLD}; text-style: bold; }}
    #table {{ height: 1fr; padding: 0; text-wrap: nowrap; text-overflow: clip; }}
    Input, Input:focus {{ background: {_BAR}; background-tint: transparent; padding: 0 1; }}
    """

    def __init__(self, *inputs: Input) -> None:
        super().__init__()
        self._table = Static(id="table", markup=False)
        self._keys = Static(classes="bar", markup=False)
        self._below = [*inputs, self._keys]  # a row each
        self._scrolled = (0, 0)  # the beat at which the log was scrolled back, and by what rows

    def compose(self) -> ComposeResult:
        yield self._table
        yield from self._below

    def redraw(self) -> None:
        raise NotImplementedError

    def on_resize(self) -> None:
        self.call_later(self.redraw)

    def action_scroll_log(self, pages: int) -> None:
        beat, rows = self._scrolled
        self._scrolled = beat, max(rows + pages * _LEAST_LOG, 0)
        self.redraw()

    @property
    def room(self) -> int:
        """The width in which the parts are drawn."""
        return max(self.size.width - 2, 20)

    def wrapped(self, words: str, style: str = "") -> Block:
        return list(d.text(words, style).wrap(self.console, self.room)) if words else []

    def paint(
        self,
        scene: Scene,
        faces: Faces,
        story: Sequence[LogLine],
        chooser: Chooser,
        prompt: Block,
        keys: str,
    ) -> None:
        summary = self._summary(scene, faces)
        hands = [] if is_summing_up(scene) else hands_in(scene)
        hand = chooser.hands(hands, faces, self.room, 8 if self.size.height > 34 else 4)
        # The prompt keeps two lines, so that the table holds still as it comes and goes.
        prompt = d.padded(prompt, 2)
        height = self.size.height - len(self._below)
        free = height - 1 - len(hand) - len(prompt)
        table = table_block(scene, faces, self.room, free - max(len(summary), _LEAST_LOG))
        if len(table) > (most := max(free - min(max(len(summary), 2), free // 2), 1)):
            table = [*table[: most - 1], d.text("… type `table` for the rest", FAINT)]
        log = self._log_rows(scene, faces, story, summary, max(free - len(table), 0))
        rows = [self._filled(self._title(scene), _BAR), *map(self._filled, table)]
        rows += [*(self._filled(row, _LOG) for row in log), *map(self._filled, hand + prompt)]
        self._table.update(Text("\n").join(rows[-height:]))
        self._keys.update(d.text(keys))

    def _title(self, scene: Scene) -> Text:
        turning = "↻ play goes left, down the list"
        turning = turning if scene.direction == "left" else "↺ play goes right, up the list"
        turning = turning if len(scene.players) > 1 else ""
        words = " · ".join(filter(None, [d.clipped(scene.title, 30), scene.phase]))
        gap = " " * max(self.room - Text(words).cell_len - len(turning), 2)
        return Text.assemble(d.text(words, f"bold {GOLD}"), (gap + turning, FAINT))

    def _summary(self, scene: Scene, faces: Faces) -> Block:
        """At the end of a round or of the game, this takes the place of the last of the log."""
        last, ending = scene.ending or scene.pause, scene.ending
        if last is None or not is_summing_up(scene):
            return []
        told = [*map(faces.written, last.lines), ending.cause if ending else ""]
        rows = [row for line in (*told, *gains(last.changes)) for row in self.wrapped(line, GOLD)]
        for line in result_lines(scene, ending) if ending else ():
            rows += self.wrapped(line, f"bold {GOLD}")
        return rows

    def _log_rows(
        self, scene: Scene, faces: Faces, story: Sequence[LogLine], summary: Block, height: int
    ) -> Block:
        back = self._scrolled[1] if self._scrolled[0] == scene.beat else 0
        rows = summary[:]
        for line in reversed(story):
            if len(rows) >= height + back:
                break
            if not (summary and line.beat == scene.beat and line.kind == "say"):
                rows[:0] = self.wrapped(faces.written(line.words), _STYLES[line.kind])
        back = min(back, max(len(rows) - height, 0))
        self._scrolled = scene.beat, back
        return d.padded(rows[max(len(rows) - back - height, 0) : len(rows) - back], height)

    def _filled(self, row: Text, colour: str | None = None) -> Text:
        line = Text.assemble(" ", row, style=Style(bgcolor=colour))
        line.truncate(self.size.width, pad=True)
        return line
