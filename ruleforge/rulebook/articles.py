"""One named rule in words: a phase, a move, a trigger, a definition or a habit."""

from collections.abc import Iterator

from ruleforge.english.lists import listed
from ruleforge.english.text import capital, quoted, spaced
from ruleforge.lang.model.names import STOCK
from ruleforge.lang.rules.document import Entry
from ruleforge.lang.syntax.legacy import pick_name
from ruleforge.lang.syntax.tree import Node
from ruleforge.rulebook.amounts import amount, best
from ruleforge.rulebook.book import Article, article
from ruleforge.rulebook.conditions import has, joined, matches
from ruleforge.rulebook.nouns import called, term, zone_noun
from ruleforge.rulebook.phrases import YOU, Line, Phrase, apart, step, truth, under
from ruleforge.rulebook.statements import provided, spelt_out
from ruleforge.rulebook.turns import acting, possible
from ruleforge.rulebook.voice import Mention, Subject, Voice


def events_in_play(subject: Subject, trigger: Node, moves: dict[str, Mention]) -> list[Node]:
    """Those that can happen: the move is in play, or some rule uses the zone."""

    def happens(event: Node) -> bool:
        if event.kind == "on_arrival":
            return event.parts[1].word in {STOCK, *subject.mentioned("zones")}
        return event.kind != "on_action" or event.parts[0].word in moves

    return [*filter(happens, trigger.parts[0].parts[0].parts)]


def rule_article(
    voice: Voice, section: str, entry: Entry, mention: Mention, moves: dict[str, Mention]
) -> list[Article]:
    if section == "actions":
        return article(section, entry, _action(voice, entry))
    if section in ("end", "triggers"):
        return article(
            section,
            entry,
            _trigger(voice, entry.node, events_in_play(voice.subject, entry.node, moves)),
        )
    given = {
        name: called("given_cards" if name == "cards" else name, value)
        for name, value in zip(entry.parameters, mention.given, strict=False)
    }
    you = voice.bind("player", YOU)
    inner = you.enter(section, entry.name, given)
    if section == "routines":
        return article(section, entry, inner.tell(entry.node))
    count = len(voice.subject.mentions)
    meaning = inner.say(entry.node)
    personal = you.own_player in voice.subject.mentions[count:]
    name = term(entry.name, meaning, [*given.values()], YOU if personal else None)
    opening = f"{name.text} if" if meaning.kind == "flag" else name.verb("be")
    title = entry.name.removeprefix("is_")
    return article(section, entry, spelt_out(opening, meaning), spaced(title))


def phase_article(voice: Voice, entry: Entry) -> list[Article]:
    count = len(voice.subject.mentions)
    lines = voice.tell(entry["do"].node)
    if Mention("turns", "") in voice.subject.mentions[count:]:
        steps = [text.value for text in entry["steps"].texts]
        if steps:
            parts = [f"{spaced(s)}: {_offer(voice, {entry.name, s})}" for s in steps]
            lines += under(
                "a turn has these steps", apart([line for p in parts for line in step(p)])
            )
        else:
            start = "your move is" if voice.subject.brief else "in this part, your move is"
            lines += step(f"{start} {_offer(voice, {entry.name})}")
        if entry["no_move"].text == "pass":
            lines += step("if you have no move, you pass")
    signposts = ("go_to", "on_start", "on_end")
    named = (n.parts[0].word for n in voice.document.nodes() if n.kind in signposts)
    if not lines and entry.name in named:
        lines = step("nothing happens here but what the other rules say")
    return article("phases", entry, lines)


def _offer(voice: Voice, times: set[str]) -> str:
    names = [it.name for it in voice.document["actions"].during(times) if possible(voice, it.name)]
    for name in names:
        voice.mention("actions", name)
    return listed(map(quoted, names), "or") or "none"


def _action(voice: Voice, entry: Entry) -> list[Line]:
    choice, inner = acting(voice, entry)
    lines = []
    if voice.subject.has_races and entry.name in voice.subject.mentioned("calls"):
        text = "this is a call, made in a race"
        if entry["hurry"].text == "false":
            text += ", but there is no hurry: lots are drawn for who was first"
        if entry["discreet"].text == "true":
            text += "; nobody will remind you"
        lines += step(text)
    if choice:
        secret = entry["secret"].text == "true"
        lines += step(f"choose {choice}, and keep it secret" if secret else f"choose {choice}")
    for key in ("must", "if_able"):
        for rule in entry[key]:
            lines += condition_lines(inner, entry, key, rule)
    return lines + inner.tell(entry["do"].node) or step("just say so")


def condition_lines(voice: Voice, action: Entry, key: str, rule: Entry) -> list[Line]:
    """One of an action's conditions, from under `must` or `if_able`."""
    if (condition := voice.say(rule.node)).fixed is not None:
        return []
    if key == "must":
        return spelt_out("allowed only if", condition)
    return _if_able(voice, action, rule.name, condition)


def _if_able(voice: Voice, action: Entry, name: str, condition: Phrase) -> list[Line]:
    """The alternatives that do not depend on the choice say when the rule applies."""
    choice = voice.say(pick_name(action["pick"].node)).text if action["pick"].node else ""
    parts = condition.parts if condition.form == "or" else (condition,)
    when = joined("and", [part.denied for part in parts if choice not in part.text])
    wanted = joined("or", [part for part in parts if choice in part.text])
    if when.fixed or wanted.fixed is not None:
        return spelt_out(f"{spaced(name)}: if you can, choose so that", condition)
    return spelt_out(f"{spaced(name)}: when {when.text}, choose if you can so that", wanted)


def _occasions(events: list[str]) -> str:
    """`after your move “a” or “b”`, without saying it twice."""
    start = "after your move "
    moves = [event.removeprefix(start) for event in events if event.startswith(start)]
    rest = [event for event in events if not event.startswith(start)]
    return listed([*rest, start + listed(moves, "or")] if moves else rest, "or")


def _trigger(voice: Voice, trigger: Node, events: list[Node]) -> list[Line]:
    (_, test), effect = trigger.parts[0].parts, trigger.parts[1]
    take_back = voice.checkpoint()
    causes: dict[str, list[str]] = {}  # the events, by the condition on them
    body: list[Line] = []
    for event in events:
        when, fits, inner = _event(voice, event)
        condition = joined("and", [fits, inner.say(test) if test else truth(True)])
        if voice.subject.brief and len(events) == 1:
            when, condition = _as_at_the_table(voice, event, when, condition)
        if condition.fixed is not False:
            causes.setdefault("" if condition.fixed else f", if {condition.text}", []).append(when)
            body = body or inner.tell(effect)
    if not body:
        take_back()
    return provided("; or ".join(_occasions(w) + c for c, w in causes.items()), body)


def _event(voice: Voice, event: Node) -> tuple[str, Phrase, Voice]:
    """When it is, what else must be so, and the voice that has its names."""
    name, you = event.parts[0].word, voice.bind("player", YOU)
    if event.kind == "on_action":
        action = voice.document["actions"][name]
        inner, fits = acting(voice, action)[1], truth(True)
        if pattern := event.parts[1]:
            choice = inner.say(pick_name(action["pick"].node))
            fits = (
                has(inner, choice, inner.say(pattern))
                if choice.many
                else matches(inner, choice, pattern)
            )
        return f"after your move {quoted(name)}", fits, inner
    if event.kind == "on_arrival":
        zone = voice.document["zones"][event.parts[1].word]
        whose = {"player": "your", "team": "your team's"}.get(zone["per"].text, "the")
        inner = you.bind(name, called(name, Phrase("", "card")))
        card = "a card" if name == "card" else f"a card ({inner.names[name]})"
        return f"whenever {card} reaches {whose} {zone_noun(zone)}", truth(True), inner
    moment = "your turn" if name == "turn" else quoted(capital(name))
    when = f"at the {event.kind.removeprefix('on_')} of {moment}"
    return when, truth(True), you if name == "turn" else voice


def _as_at_the_table(voice: Voice, event: Node, when: str, condition: Phrase) -> tuple[str, Phrase]:
    """`when you play a 2`, with what is left of the condition, for a move that picks a card."""
    name = event.parts[0].word
    choice = voice.document["actions"][name]["pick"].node
    if event.kind != "on_action" or choice.kind != "pick_one" or pick_name(choice).word != "card":
        return when, condition
    first, *rest = condition.parts if condition.form == "and" else (condition,)
    what = first.predicate.removeprefix("is ")
    if (
        first.subject == "the card"
        and first.form != "or"
        and what.startswith(("a ", "an ", "the "))
    ):
        return f"when you {spaced(name)} {what}", joined("and", rest)
    return f"when you {spaced(name)} a card", condition


def score_article(voice: Voice) -> Iterator[Article]:
    entry = voice.document["score"]
    if entry.node:
        lines = spelt_out("your score is", amount(voice.bind("player", YOU), entry.node.parts[0]))
        better = "higher" if entry.node.kind == "score_highest" else "lower"
        yield from article("score", entry, lines + step(f"the {better}, the better"))


def habit_article(voice: Voice, entry: Entry) -> list[Article]:
    move, ranking, test, chance = entry.node.parts
    name, subject, take_back = move.word, voice.subject, voice.checkpoint()
    action = voice.document["actions"][name]
    if name in voice.document["actions"]:
        if name not in subject.mentioned("actions") | subject.mentioned("calls"):
            return []
        inner, what = acting(voice, action)[1], quoted(name)
        several = action["pick"].node.kind == "pick_several"
        inner = inner.bind("card", Phrase("the card", "card")) if several else inner
        choice = (
            "card" if several or not action["pick"].node else pick_name(action["pick"].node).word
        )
    elif name in subject.picked and (
        name not in voice.document["vars"] or name in subject.mentioned("vars")
    ):
        inner = voice.bind("player", YOU).bind(name, subject.picked[name])
        what, choice = f"a {spaced(name)}", name
        if subject.picked[name].many:
            inner, choice = inner.bind("card", Phrase("the card", "card")), "card"
    else:
        return []
    verb = "never choose" if entry.node.kind == "never" else entry.node.kind
    text = f"{verb} {what}"
    if ranking:
        member = inner.names.get(choice) or Phrase(f"the {spaced(choice)}")
        which = best(member, amount(inner, ranking.parts[0]), ranking.kind == "score_highest")
        text = f"{verb} {member} {which}"
        text = f"for {what}, {text}" if name in voice.document["actions"] else text
    condition = inner.say(test) if test else truth(True)
    if condition.fixed is False:
        take_back()
        return []
    if condition.fixed is None:
        text += f" if {condition.text}"
    if chance:
        text += f", {chance.word} of the time"
    return article("habits", entry, step(text))
