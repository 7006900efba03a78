"""Stepping through a recorded game in plain lines."""

from ruleforge.english.lists import listed
from ruleforge.machine.happenings import Audience
from ruleforge.match.replay import Replay
from ruleforge.terminal.console import ask, say
from ruleforge.terminal.lines import scene_lines
from ruleforge.terminal.plain import indented, tell_stop

_HELP = "Enter steps on. Or type: back, a move's number, table, all, quit."
CUT_SHORT = "The record stops here, mid-game."


def viewpoint(replay: Replay, audience: Audience) -> str:
    seats = (audience,) if isinstance(audience, int) else audience or ()
    return listed([replay.transcript.names[seat] for seat in seats]) or "the referee"


def replay_plainly(replay: Replay, audience: Audience, stepping: bool) -> None:
    """Unless `stepping`, tells the whole game and reads no input."""
    say(f"{replay.transcript.program.name}, as seen by {viewpoint(replay, audience)}.")
    if stepping:
        say(_HELP)
    told = 0
    while True:
        if told <= replay.beat:
            for line in replay.story(audience, told):
                say(line.text)
            if replay.paused or replay.ended:
                tell_stop(replay.scene(audience))
        told = replay.beat + 1
        if replay.ended and not replay.transcript.over:
            say(f"\n{CUT_SHORT}")
        word = _next_word(replay) if stepping else "all"
        if word in ("quit", "q") or (replay.ended and word in ("", "all")):
            return
        if word in ("", "all"):
            stepping &= word != "all"
            replay.forward()
        elif word in ("back", "table") or (word.isdecimal() and len(word) < 10):
            if word == "back":
                replay.back()
            elif word != "table":
                replay.go_to(int(word))
            told = replay.beat + 1
            indented(scene_lines(replay.scene(audience), full=True))
        else:
            say(_HELP)


def _next_word(replay: Replay) -> str:
    try:
        return ask(f"Move {replay.at} of {len(replay.steps)}> ").lower()
    except EOFError:
        return "quit"
