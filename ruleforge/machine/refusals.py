"""Why a move is not allowed, from the same rules that give the legal moves."""

from ruleforge.machine.errors import IllegalMove
from ruleforge.machine.moves import plain
from ruleforge.machine.run import Run
from ruleforge.spec.nearest import nearest


def refusal(run: Run, seat: int, text: str) -> IllegalMove:
    """The error for a move that `run.find` does not find."""
    if run.result is not None:
        return IllegalMove("The game is over.")
    if seat not in run.legal:
        return IllegalMove(f"Seat {seat} has no decision to make now.")
    move = run.code.readings.get(plain(text))
    if move is None:
        return IllegalMove(_unreadable(run, seat, text))
    decision = run.decision
    if move not in decision.meanings:
        return IllegalMove(f"`{move.action}` is not a move at this point. {_instead(run, seat)}")
    run.choices(decision, seat)  # limits may read what the offers before them have left
    broken = []
    for offer, arguments in decision.meanings[move]:
        for depth, limit in enumerate(decision.ask.offers[offer].limits):
            if not run.evaluate(limit.keeps) & arguments:
                broken.append((depth, limit))
                break
    limit = max(broken, key=lambda found: found[0])[1]
    return IllegalMove(f"`{move}` is not allowed: {limit.reason}", limit.rule.name)


def _instead(run: Run, seat: int) -> str:
    actions = dict.fromkeys(move.action for move in run.moves(seat))
    return "You can " + " or ".join(f"`{action}`" for action in actions) + "."


def _unreadable(run: Run, seat: int, text: str) -> str:
    action, _, argument = plain(text).partition(" ")
    kinds = {plain(kind.name): kind for kind in run.code.program.moves}
    if action not in kinds:
        meant = nearest(action, [*(move.action for move in run.moves(seat)), *kinds])
        advice = f"Did you mean `{meant}`?" if meant else _instead(run, seat)
        return f"There is no move called {action[:40]!r}. {advice}"
    kind = kinds[action]
    if all(run.code.program.moves[o.move].name != kind.name for o in run.decision.ask.offers):
        return f"`{kind.name}` is not a move at this point. {_instead(run, seat)}"
    if kind.argument is None:
        return f"`{kind.name}` takes nothing after it."
    like = [move for move in run.moves(seat) if move.action == kind.name]
    advice = f"For example: `{like[0]}`." if like else _instead(run, seat)
    if not argument:
        return f"`{kind.name}` needs something after it. {advice}"
    return f"{argument[:40]!r} is not something that `{kind.name}` can take. {advice}"
