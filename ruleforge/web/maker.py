"""The house-rule maker: a sentence of a game's own moves, events and cards, written as a file."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from ruleforge.check.validation import validate_loaded
from ruleforge.english.nouns import counted, looks_plural, singular, with_article
from ruleforge.english.text import capital, spaced
from ruleforge.game import Edition
from ruleforge.lang.model.model import Model
from ruleforge.lang.model.names import HAND, STOCK
from ruleforge.lang.rules.writer import one_line
from ruleforge.lang.syntax import nodes
from ruleforge.machine.program import NAME, Program
from ruleforge.rulebook.lookup import event_words
from ruleforge.web.bodies import Body, required
from ruleforge.web.catalogue import DRAFT, Catalogue, heading_of
from ruleforge.web.refusals import Json, malformed, problem_data
from ruleforge.web.setups import chosen_edition

_PARTICIPLES = {
    "play": "played", "discard": "discarded", "pass": "passed", "lay": "laid", "lead": "led",
    "give": "given", "take": "taken", "draw": "drawn", "flip": "flipped", "buy": "bought",
}  # fmt: skip


@dataclass(frozen=True)
class _Item:
    """One item of a list: its words, and its rule text.

    `takes` says that the list before it is used: an event's card, or an effect's player.
    In an effect, `{who}` stands for that player, and several may have to take it `one_by_one`.
    """

    label: str
    rule: str
    takes: bool = True
    one_by_one: bool = False


_WHO = {
    "next": _Item("the next player", "next"),
    "player": _Item("that player", "player"),
    "previous": _Item("the previous player", "previous"),
    "chosen": _Item("a player of their choice", "chosen_player"),
    "others": _Item("everyone else", "others"),
}


def _moves(model: Model, program: Program) -> Iterator[tuple[str, _Item]]:
    actions = model.document["actions"]
    takes_cards = {it.name for it in program.moves if it.argument and it.argument.kind == "card"}
    for name in (action.name for action in actions if action.name in takes_cards):
        yield name, _Item(f"is {_PARTICIPLES.get(name) or f'used to {spaced(name)}'}", name)
    if takes_cards.isdisjoint(actions.entries):
        laid_on = (zone.name for zone in program.zones if zone.top_seers or zone.per == "game")
        for name in dict.fromkeys(laid_on):
            if name not in (HAND, STOCK):
                yield name, _Item(f"lands on the {spaced(name)}", f"card arrives in {name}")
    for name in (action.name for action in actions if action.name not in takes_cards):
        yield name, _Item(f"makes the move “{spaced(name)}”", name, takes=False)


def _events(edition: Edition, model: Model) -> Iterator[tuple[str, _Item]]:
    """Those that can happen. In a trigger, an action of the same name would be meant."""
    for name in model.events:
        if ("events", name) in model.used and name not in model.document["actions"]:
            yield name, _Item(event_words(edition, name), name, takes=False)


def _cards(program: Program) -> Iterator[tuple[str, _Item]]:
    """A word that two attributes share would not say which is meant."""
    pairs = dict.fromkeys(pair for card in program.cards for pair in card.attributes)
    uses, order = Counter(word for _, word in pairs), list(dict(pairs.keys()))
    for attribute, word in sorted(pairs, key=lambda pair: order.index(pair[0])):
        is_amount = word.lstrip("-").isdigit() and NAME in order and attribute != "rank"
        if uses[word] == 1 and not is_amount:
            key = re.sub(r"\W+", "_", word)
            label = with_article(spaced(_noun(attribute, word)))
            yield key, _Item(label, word if key == word else f'"{word}"')
    yield "any_card", _Item("any card", "")


def _noun(attribute: str, word: str) -> str:
    if attribute in ("rank", NAME):
        return word
    if word.isdigit():
        return f"card with {attribute} {word}"
    return singular(word) if looks_plural(word) else f"{word} card"


def _effects(model: Model) -> Iterator[tuple[str, _Item]]:
    in_turns, hand, points = nodes.TakeTurns in model.phrases, model.roles.hand, model.roles.points
    hands = hand == HAND or (bool(hand) and model.zones[hand].seen_by == "owner")
    if in_turns:
        yield "skip", _Item("misses a turn", "skip {who}")
    for count in range(1, 5) if hand == HAND else ():
        cards = counted(count, "card") if count > 1 else "a card"
        yield f"draw_{count}", _Item(f"draws {cards}", f"{{who}} draws {count}")
    if hands:
        yield "show", _Item("shows their hand", f"show {{who}}.{hand}")
        swap = f"swap {hand} with {{who}}.{hand}"
        yield "swap", _Item("swaps hands with that player", swap, one_by_one=True)
    if points and model.vars[points].per == "player":
        words = spaced(points)
        yield "add", _Item(f"adds 1 to their {words}", f"add 1 to {{who}}.{points}")
        yield "subtract", _Item(f"takes 1 off their {words}", f"subtract 1 from {{who}}.{points}")
    yield "win", _Item("wins the game", "{who} wins")
    yield "lose", _Item("loses the game", "{who} loses")
    if in_turns:
        yield "again", _Item("that player goes again", "give turn to player", takes=False)
        yield "reverse", _Item("play changes direction", "reverse direction", takes=False)
    if hands:
        passing = f"pass each {hand} to left"
        yield "pass", _Item("every hand passes to the left", passing, takes=False)


def lists_of(edition: Edition, players: int) -> dict[str, dict[str, _Item]]:
    program, model = edition.compiled(players).program, edition.compiled(players).model
    return {
        "card": dict(_cards(program)),
        "event": dict([*_moves(model, program), *_events(edition, model)]),
        "who": _WHO,
        "effect": dict(_effects(model)),
    }


def _trigger(card: _Item, event: _Item, who: _Item, effect: _Item) -> str:
    cause = event.rule
    if event.takes and card.rule:
        cause += f" if card is {card.rule}" if " " in event.rule else f" {card.rule}"
    if not effect.takes:
        return f"{cause} -> {effect.rule}"
    lines = [effect.rule.format(who=who.rule)]
    if who is _WHO["chosen"]:
        lines = [f"pick {who.rule} from others", *lines]
    elif who is _WHO["others"] and effect.one_by_one:
        lines = ["for each other in others", f"  {effect.rule.format(who='other')}"]
    return "\n  ".join([f"{cause} ->", *lines]) if lines[1:] else f"{cause} -> {lines[0]}"


def written(game: str, lists: Mapping[str, Mapping[str, _Item]], choice: Mapping[str, str]) -> str:
    """The house rule for one item of each list."""
    if any(choice.get(name) not in items for name, items in lists.items()):
        raise malformed(f"`choice` must name an item of each list: {', '.join(lists)}.")
    card, event, who, effect = (lists[name][choice[name]] for name in lists)
    cause = f"{card.label if event.takes else 'someone'} {event.label}"
    outcome = f"{who.label} {effect.label}" if effect.takes else effect.label
    used = {"card": event.takes, "event": True, "who": effect.takes, "effect": True}
    name = "_".join(["on", *(choice[key].lower() for key in lists if used[key])])
    subject = card.label.partition(" ")[2] if event.takes and card.rule else spaced(choice["event"])
    rule = _trigger(card, event, who, effect)
    if "\n" in rule or '"' in rule:
        rule = f"|\n{textwrap.indent(rule, '    ')}"
    return (
        f"ruleforge: 1\n"
        f"name: {one_line(f'{capital(subject)} - {outcome}')}\n"
        f"extends: {one_line(game)}\n"
        f"about: {one_line(f'When {cause}, {outcome}.')}\n"
        f"\ntriggers:\n  {name}: {rule}\n"
    )


def draft(catalogue: Catalogue, body: Body) -> Json:
    """The lists for a game; or, for a `choice` from them or a `text`, the rule and its problems."""
    game, text = catalogue.known(required(body.game, "game")), body.text
    if text is None:
        lists = lists_of(*chosen_edition(catalogue, body))
        if not body.has_any("choice"):
            return {
                name: [
                    {"name": key, "label": it.label, "takes": it.takes} for key, it in items.items()
                ]
                for name, items in lists.items()
            }
        text = written(game, lists, body.choice)
    load = partial(catalogue.rules, game, body.house_rules, text)
    problems = validate_loaded(load, body.options).problems
    found = [problem_data(it) | {"own": it.file == DRAFT} for it in problems]
    sound = all(problem.severity != "error" for problem in problems)
    words = re.findall(r"\w+", heading_of(text, DRAFT).name.lower()) if sound else []
    return {"text": text, "problems": found, "file": f"{'_'.join(words)[:55] or 'house_rule'}.yaml"}
