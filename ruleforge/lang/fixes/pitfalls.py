"""Rules that compile, but that their game keeps from doing what they seem to say."""

from collections.abc import Iterator

from ruleforge.english.lists import either
from ruleforge.lang.fixes import occasions
from ruleforge.lang.fixes.blanks import conjuncts, names_in
from ruleforge.lang.fixes.occasions import TURNS, means_empty_hand, rules
from ruleforge.lang.fixes.wordings import mentions
from ruleforge.lang.model.model import Model
from ruleforge.lang.model.roles import Roles
from ruleforge.lang.rules.document import Entry
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.nodes import Trigger, name_of
from ruleforge.lang.syntax.tree import Node
from ruleforge.spec.problems import Problem, warning


def pitfalls(model: Model) -> Iterator[Problem]:
    """But for the first, each is about a rule from another file than what it waits for."""
    document, roles = model.document, model.roles
    yield from _calls_without_a_race(document)
    for entry, rule in rules(document):
        if not entry.changes:
            actions = [
                a
                for a in occasions.actions_of(rule.cause, document)
                if a.added_by != entry.added_by
            ]
            yield from _too_late(entry, rule, actions, model)
            yield from _not_every_play(rule, actions, roles)
            yield from _a_place(rule, actions, roles)
            yield from _no_new_turn(entry, rule, actions, model)
            yield from _any_call(rule, actions, model)
            yield from _cards_not_lots(entry, rule, model)
            if actions and occasions.tidying(rule.effect, roles):
                message = "Pairs or books that this brings stay in the hand."
                hint = "Afterwards, lay them down as the setup does."
                yield warning(rule.place, "never-runs", message, hint)


def _calls_without_a_race(document: Entry) -> Iterator[Problem]:
    """`play Queen -> slap` reads as the start of a race, but only runs the call."""
    calls = {call.text for race in document.find(nodes.Race) for call in race.calls}
    for run in document["triggers"].find(nodes.Run):
        if (call := name_of(run.phrase)) in calls and call not in document["routines"]:
            message = f"This makes the player `{call}`, and nobody races."
            yield warning(run.place, "not-a-race", message, f"Write `race players to {call}`.")


def _too_late(entry: Entry, rule: Trigger, actions: list[Entry], model: Model) -> Iterator[Problem]:
    roles = model.roles
    if not any(means_empty_hand(test, roles) for test in conjuncts(rule.cause.condition)):
        return
    out, ends = occasions.going_out(roles), roles.document["end"]
    if not out or isinstance(out.ending, nodes.PutOut) or out.rule.added_by == entry.added_by:
        return
    sooner = entry.name in ends and out.rule.name not in ends
    if not sooner and sum(it in out.actions for it in actions) == len(rule.cause.events):
        message = f"This never runs: on a last card, `{out.rule.name}` ends play before it."
        phrases = (node for action in actions for node in roles.phrases(action))
        raised = {name_of(it.name) for it in phrases if isinstance(it, nodes.Happens)}
        events = [
            it for it, event in model.events.items() if it in raised and mentions(event, "out")
        ]
        hint = f"Wait for {either(events or ['card arrives in'])}, which happens sooner."
        yield warning(rule.cause.place, "never-runs", message, hint)


def _outcomes(call: Entry, model: Model) -> list[str]:
    """The events whose words tell of this call."""
    return [name for name, event in model.events.items() if mentions(event, call.name)]


def _not_every_play(rule: Trigger, actions: list[Entry], roles: Roles) -> Iterator[Problem]:
    """In English, `play` covers every way of laying cards. To test the pile is to know better."""
    others = [action.name for action in roles.laying if action not in actions]
    alone = len(rule.cause.events) == 1 and [it.name for it in actions] == ["play"]
    if others and alone and actions[0] in roles.laying and roles.pile not in names_in(rule.cause):
        message = f"This does not run for {either(others)}, which plays cards too."
        yield warning(rule.cause.place, "never-runs", message, "Name each, with commas between.")


def _a_place(rule: Trigger, actions: list[Entry], roles: Roles) -> Iterator[Problem]:
    for event in rule.cause.events:
        action = roles.document["actions"][event.subject.text]
        pick, wanted = action["pick"].read(nodes.PickOne), getattr(event, "pattern", None)
        blind = action in actions and action in roles.drawing
        if (
            blind
            and pick
            and isinstance(pick.source, nodes.Range)
            and isinstance(wanted, nodes.Number)
        ):
            message = f"`{action.name}` picks a number, so `{wanted}` is no card here."
            hint = f"For the number, write `{action.name} if {pick.name} is {wanted}`."
            yield warning(wanted.place, "not-a-card", message, hint)


def _no_new_turn(
    entry: Entry, rule: Trigger, actions: list[Entry], model: Model
) -> Iterator[Problem]:
    document = model.document
    last_steps = {step.value for it in document["phases"] for step in it["steps"].texts[1:][-1:]}
    steps = [(a, at.value) for a in actions for at in a["during"].texts if at.value in last_steps]
    calls = [action for action in document["actions"] if not action["during"].texts]
    off_turn = {call.name for call in calls if call in actions}
    off_turn |= {event for call in calls for event in _outcomes(call, model)}
    for again in entry.find(nodes.GoAgain)[:1]:
        if steps:
            message = f"This gives no new turn: the player stays at `{steps[0][1]}`."
            hint = f"If that is meant, put `go again` in the `do` of `{steps[0][0].name}`."
            yield warning(again.place, "no-effect", message, hint)
        elif all(event.subject.text in off_turn for event in rule.cause.events):
            message = "This is for the player whose turn it is, and not for the one who called."
            yield warning(again.place, "no-effect", message, "Write `give turn to player`.")


def _any_call(rule: Trigger, actions: list[Entry], model: Model) -> Iterator[Problem]:
    """Few things are meant for a call whatever comes of it. Another turn surely is not."""
    if len(actions) != 1 or rule.cause.condition or actions[0]["during"].texts:
        return
    call, events, roles = actions[0].name, _outcomes(actions[0], model), model.roles
    judged = any(isinstance(it, nodes.If) and it.branches[1:] for it in roles.phrases(actions[0]))
    if not (judged and events) or any(map(roles.picks_from_hand, roles.laying)):
        return
    if any(map(_is_a_reward, rule.effect.statements)):
        message = f"This also runs after a `{call}` that is wrong."
        yield warning(rule.place, "no-effect", message, f"Wait for {either(events)} instead.")
    else:
        hint = (
            f"For one kind, wait for {either(events)}. For all, put this in the `do` of `{call}`."
        )
        yield warning(
            rule.place, "any-call", f"This runs after any `{call}`, right or wrong.", hint
        )


def _is_a_reward(statement: Node) -> bool:
    skips_next = isinstance(statement, nodes.Skip) and name_of(statement.who) == "next"
    return skips_next or isinstance(statement, nodes.Win | nodes.GiveTurn)


def _cards_not_lots(entry: Entry, rule: Trigger, model: Model) -> Iterator[Problem]:
    for test in rule.cause.walk():
        if event := occasions.lots_counted(test, model):
            facts = occasions.occasion(model, event)
            if model.zones[zone := facts.kept_in].entry.added_by != entry.added_by:
                message = f"This counts the cards in `{zone}`, and not the {zone}."
                hint = f"At `{event}` they number `count of {zone} / count of {facts.lot}`. "
                hint += f"For cards, write `count of {zone}.cards`."
                yield warning(test.place, "no-effect", message, hint)


def idle(statement: Node, model: Model) -> str:
    """Why a statement about turns has no effect in this game; nothing if it has."""
    if isinstance(statement, nodes.Reverse):
        return (
            "" if _has_direction(model) else "Nothing in its rules follows the direction of play."
        )
    if not isinstance(statement, nodes.Skip | nodes.GoAgain | nodes.EndTurn | nodes.GiveTurn):
        return ""
    if model.phrases.isdisjoint(TURNS):
        return "Its players take no turns."
    if isinstance(statement, nodes.GiveTurn) and nodes.TakeTurns not in model.phrases:
        return "It steers `take turns`, and this game says in other ways whose turn it is."
    return ""


def _has_direction(model: Model) -> bool:
    """Turns follow it, unless a rule says who is next after every move."""
    always = (rule.effect for _, rule in rules(model.document) if not rule.cause.condition)
    given = any(isinstance(it, nodes.GiveTurn) for effect in always for it in effect.statements)
    said = {node for it in model.document.find(nodes.Template) for node in it.walk()}
    return bool(model.phrases & TURNS and not given) or any(
        name_of(node) in ("next", "previous") or (isinstance(node, nodes.ForEach) and node.start)
        for node in model.document.nodes()
        if node not in said
    )
