"""Playing on the full screen: keys, mouse and timers in, and the director's state out."""

import asyncio
from collections.abc import Callable

from textual import events
from textual.message import Message
from textual.widgets import Input

from ruleforge.match.scenes import Prompt, Scene
from ruleforge.terminal.hotseat import Hotseat
from ruleforge.terminal.lines import card_lines
from ruleforge.terminal.screen import drawing as d
from ruleforge.terminal.screen import race_keys
from ruleforge.terminal.screen.director import Director
from ruleforge.terminal.screen.drawing import GOLD, Block
from ruleforge.terminal.screen.frame import TableApp, later
from ruleforge.terminal.screen.pages import Curtain, Page
from ruleforge.terminal.summaries import introduction

_FUNCTION_KEYS = {"f1": "/help", "f2": "/rules", "f3": "/hint", "ctrl+z": "/undo"}
_KEY_BAR = ("F1 help", "Ctrl-C quits", "F2 rules", "F3 hint", "← → Enter choose")
_LATE = 1.0  # for this many seconds after a race, its keys type nothing
_KEY_HELP = """\
← → move among cards and buttons, ↑ ↓ jump between them, Enter chooses.
Esc takes back a picked card, Ctrl-Z a move. PgUp and PgDn scroll the log."""
_HOW = """\
Choose with the arrow keys and Enter, click, or type a move. Cards that you can \
choose are marked •. F2 shows the rules, and F1 more help."""


class PlayApp(TableApp):
    def __init__(self, hotseat: Hotseat) -> None:
        self.line = Input(placeholder="Type a move or a command", compact=True, max_length=200)
        self.line.cursor_blink = self.line.select_on_focus = False
        super().__init__(self.line)
        self.hotseat = hotseat
        self.director = Director(hotseat, self)
        self._legend = race_keys.standing_legend(hotseat.transcript)
        self._due: asyncio.TimerHandle | None = None

    def on_mount(self) -> None:
        paragraphs = introduction(self.hotseat.transcript)
        if self.hotseat.transcript.people:
            paragraphs.append(_HOW)
        if self._legend:
            early = "A key that is pressed early or held down does not count."
            paragraphs.append("\n".join([f"In a race, one key calls. {early}", *self._legend]))
        title, *body = paragraphs
        page = Page(title, "\n\n".join(body), "starts")
        self.push_screen(page, lambda _: self.director.uncover())

    # The stage, as the director uses it.

    def once_drawn(self, then: Callable[[], None]) -> None:
        self.call_after_refresh(then)

    def clear_line(self) -> None:
        self.line.value = ""

    def leave(self) -> None:
        self.exit()

    def after(self, seconds: float, then: Callable[[], None]) -> None:
        def fire() -> None:
            if self._due is timer:  # it may have been cancelled with its message on the way
                self._due = None
                then()

        self.cancel()
        self._due = timer = later(self, seconds, fire)

    def cancel(self) -> None:
        if self._due is not None:
            self._due.cancel()
            self._due = None

    def show_page(self, title: str, body: str, then: Callable[[], None]) -> None:
        if title == "Help":
            body = "\n".join([_KEY_HELP, *self._legend, "", body])
        self.push_screen(Page(title, body), lambda _: then())

    def draw_curtain(
        self,
        headline: str,
        advice: str,
        then: Callable[[], None],
        suspense: float = 0,
        keys: dict[str, Callable[[], None]] | None = None,
    ) -> None:
        others, patience = keys or {}, min(self.hotseat.match.pace.pause, 0.4)
        curtain = Curtain(headline, advice, patience, suspense, others)
        self.push_screen(curtain, lambda key: others.get(key or "", then)())
        self.redraw()

    def redraw(self) -> None:
        hotseat, scene = self.hotseat, self.hotseat.scene()
        keys = [*self._legend, *_KEY_BAR] if len(self._legend) == 1 else [*_KEY_BAR]
        while len(" · ".join(keys)) > self.room and len(keys) > 1:
            keys.pop()
        faces, story = hotseat.transcript.faces, hotseat.match.story(hotseat.audience)
        self.paint(
            scene, faces, story, self.director.chooser, self._prompt(scene), " · ".join(keys)
        )

    def _prompt(self, scene: Scene) -> Block:
        director, faces = self.director, self.hotseat.transcript.faces
        prompt, lead, style = director.prompt, [], f"bold {GOLD}"
        if self.hotseat.running_on:
            lead = ["Running on. Any key stops."]
        elif prompt and prompt.kind == "undo":
            lead = [f"{scene.players[prompt.seat].name}: {prompt.question}"]
        elif scene.pause and scene.pause.kind == "round":
            lead = ["The round is over."]
        elif scene.pause:
            lead = [faces.written(line) for line in scene.pause.lines[-2:]]
        elif prompt and prompt.kind == "race":
            lead = self._race_lead(prompt)
            style = f"bold black on {GOLD}" if prompt.timed else style
        elif prompt and prompt.question:
            lead = [f"{scene.players[prompt.seat].name}: {faces.written(prompt.question)}"]
        blocks = [self.wrapped(part, style) for part in lead] + director.chooser.buttons(faces)
        lines, notice = d.flowed(blocks, self.room, 1), director.notice
        if words := faces.written(notice.words):
            return lines + self.wrapped(words, "#ffb3a7" if notice.refused else "")[:4]
        return lines + self.wrapped(self._advice(prompt), d.FAINT)

    def _race_lead(self, prompt: Prompt) -> list[str]:
        transcript, racers = self.hotseat.transcript, self.director.racers
        labels = [call.label for call in prompt.calls]
        keys = [
            race_keys.legend(transcript, seat, labels, bool(racers))
            + ("" if seat in self.hotseat.match.asked else " ✓")
            for seat in racers or [prompt.seat]
        ]
        if prompt.timed:
            return [f" {part} " for part in keys]
        question = transcript.faces.written(prompt.question)
        return [question, *keys] if racers else [f"{transcript.names[prompt.seat]}: {question}"]

    def _advice(self, prompt: Prompt | None) -> str:
        chooser, faces = self.director.chooser, self.hotseat.transcript.faces
        if chooser.cursor is not None:
            label = chooser.targets[chooser.cursor].label
            if about := card_lines(faces, (text for text, is_card in label if is_card)):
                return about[0]
        if prompt and prompt.amounts:
            field = prompt.amounts[0]
            return f"Or type `{field.label}` and any amount from {field.least} to {field.most}."
        if prompt and prompt.picked and not prompt.picked[0].card:
            return "Esc goes back."
        if prompt and prompt.picked:
            return "Choose a card marked ✓ to take it back."
        if prompt and not self._legend and [it.card for it in prompt.choices] == [None]:
            return "Enter makes this move. `run` plays on up to a choice."
        if prompt and any(faces.about.values()):
            return "Move to a card with ← → to read it. `table` lists them all."
        return ""

    # What people do.

    def _when(self, event: Message) -> float:
        """On the match's clock. A key may have waited in a queue since."""
        return self.hotseat.match.clock() - (Message().time - event.time)

    async def on_event(self, event: events.Event) -> None:
        """Keys are taken here, in the order pressed, before the line can type them."""
        if isinstance(event, events.Key) and not event.is_forwarded:
            if len(self.screen_stack) > 1:
                self.director.race_key(event.key.lower(), self._when(event))
            elif self._take(event):
                return
        await super().on_event(event)

    def _take(self, event: events.Key) -> bool:
        director, line, key, at = self.director, self.line, event.key.lower(), self._when(event)
        if key in ("ctrl+c", "ctrl+q"):
            return False
        if self.hotseat.running_on:
            director.stop_running()
        elif not line.value and director.race_key(key, at):
            pass
        elif key in _FUNCTION_KEYS:
            director.enter(_FUNCTION_KEYS[key], at)
        elif key == "enter":
            typed, line.value = line.value.strip(), ""
            director.enter(typed, at)
        elif key == "escape" and line.value:
            line.value = ""
        elif not line.value and self._take_on_an_empty_line(key, at):
            pass
        elif key == "backspace":
            line.action_delete_left()
        elif event.is_printable and event.character:
            line.insert_text_at_cursor(event.character)
        else:
            return False
        return True

    def _take_on_an_empty_line(self, key: str, at: float) -> bool:
        director = self.director
        if key in ("left", "right"):
            director.chooser.step(1 if key == "right" else -1)
        elif key in ("up", "down"):
            director.chooser.jump(to_buttons=key == "down")
        elif key in ("escape", "backspace"):
            director.step_back()
        else:
            racing = bool(director.racers and director.prompt and director.prompt.timed)
            late = at - director.last_raced < _LATE and len(self._legend) > 1
            return key in race_keys.SOLO_KEYS or (len(key) == 1 and (racing or late))
        self.redraw()
        return True

    def on_click(self, event: events.Click) -> None:
        meta, director = event.style.meta, self.director
        # The second click of a double click would answer the next prompt unread.
        if len(self.screen_stack) == 1 and event.chain % 2:
            if meta.get("target", -1) in range(len(director.chooser.targets)):
                director.activate(meta["target"], self._when(event))
            elif meta.get("card"):
                director.explain(meta["card"])
