"""The chapters of a rulebook, holding only the rules that can come into play."""

from collections.abc import Mapping
from dataclasses import replace

from ruleforge.lang.rules.document import Entry
from ruleforge.lang.rules.order import in_order
from ruleforge.lang.rules.settings import Option
from ruleforge.lang.syntax import nodes
from ruleforge.rulebook import equipment
from ruleforge.rulebook.articles import (
    habit_article,
    phase_article,
    rule_article,
    score_article,
)
from ruleforge.rulebook.book import Article, Chapter, article
from ruleforge.rulebook.dispatch import RuleVoice
from ruleforge.rulebook.named_cards import named_cards
from ruleforge.rulebook.triggers import declared_event, events_in_play
from ruleforge.rulebook.voice import Mention, Subject, Voice

RACE = (
    "In a race, each player makes one of the calls or keeps quiet. The calls are carried out"
    " fastest first, and keeping quiet counts as slowest."
)
_MOVE = "A move ends your turn, or that step of it, unless it says to go again."
_GROWING = ("actions", "end", "triggers", "routines", "define")


def chapters(
    document: Entry, options: Mapping[str, Option], players: int | None
) -> tuple[Subject, list[Chapter]]:
    """The chapters, and what was learnt of the rules in wording them.

    A first draft shows which variables never change, and so settle more of the rules. Each draft
    may show that fewer events are waited for, since the options rule out some triggers.
    """
    causes = (cause for key in ("end", "triggers") for cause in document[key].find(nodes.OnNamed))
    awaited = frozenset(declared_event(document, cause) for cause in causes) - {""}
    subject = Subject(document, options, players, awaited=awaited)
    draft = _chapters(subject)
    steady = frozenset(subject.mentioned("vars").keys() - subject.mentioned("changed").keys())
    while True:
        awaited &= frozenset(subject.mentioned("awaited"))
        if (steady, awaited) == (subject.steady, subject.awaited):
            return subject, draft
        subject = Subject(document, options, players, steady, awaited)
        draft = _chapters(subject)


def _chapters(subject: Subject) -> list[Chapter]:
    voice = RuleVoice(subject)
    setup = [
        found
        for entry in in_order(subject.document["setup"], [])
        for found in article("setup", entry, voice.tell(entry["do"].block))
    ]
    phases = [
        a for entry in in_order(subject.document["phases"], []) for a in phase_article(voice, entry)
    ]
    score = list(score_article(voice))
    named = list(named_cards(voice))
    rules = _reached(voice)
    tips = [a for entry in subject.document["habits"] for a in habit_article(voice, entry)]
    piles = equipment.zones(voice)
    variables, cards = list(equipment.variables(voice)), [*named, *equipment.cards(voice)]
    rules = _reached(voice, rules)  # for the terms that those have brought in
    in_order_of_play = (
        "Play these parts in order, and then again from the first, until the game ends."
    )
    found = [
        Chapter("The cards", (*cards,)),
        Chapter("The piles", (*piles,)),
        Chapter("Keep track of", (*variables,)),
        Chapter("Setting up", (*setup,)),
        Chapter("The play", (*phases,), (in_order_of_play,) if len(phases) > 1 else ()),
        Chapter(
            "The moves",
            _of(rules, "actions"),
            (_MOVE, RACE) if subject.mentioned("race") else (_MOVE,),
        ),
        Chapter("What else happens", _of(rules, "triggers")),
        Chapter("The end", (*_of(rules, "end"), *score)),
        Chapter("Steps that the rules refer to", _of(rules, "routines")),
        Chapter("What the terms mean", _of(rules, "define")),
        Chapter("Tips", (*tips,)),
    ]
    return [replace(c, articles=_in_file_order(subject.document, c.articles)) for c in found]


Reached = dict[tuple[str, str], list[Article]]


def _of(rules: Reached, section: str) -> tuple[Article, ...]:
    return tuple(a for (where, _), found in rules.items() if where == section for a in found)


def _in_file_order(document: Entry, articles: tuple[Article, ...]) -> tuple[Article, ...]:
    places = {f"{s}.{name}": n for s in _GROWING for n, name in enumerate(document[s].entries)}
    return tuple(sorted(articles, key=lambda found: places.get(found.key, len(places))))


def _reached(voice: Voice, known: Reached | None = None) -> Reached:
    """Words each rule that those worded so far can lead to, until no more turn up."""
    found, subject = dict(known or {}), voice.subject
    while True:
        moves = subject.mentioned("actions") | subject.mentioned("calls")
        wanted = {("actions", name): mention for name, mention in moves.items()}
        for section in ("routines", "define"):
            wanted |= {(section, name): m for name, m in subject.mentioned(section).items()}
        for section in ("end", "triggers"):
            for entry in voice.document[section]:
                if events_in_play(voice, entry, moves):
                    wanted[section, entry.name] = Mention(section, entry.name)
        new = {key: mention for key, mention in wanted.items() if key not in found}
        if not new:
            return _finished(voice, found, moves)
        for (section, name), mention in new.items():
            entry = voice.document[section][name]
            found[section, name] = rule_article(voice, section, entry, mention, moves)


def _finished(voice: Voice, found: Reached, moves: dict[str, Mention]) -> Reached:
    """Words the moves and triggers again, now that it is known what else comes into play."""
    for section, name in found:
        if section in ("actions", "end", "triggers"):
            entry = voice.document[section][name]
            found[section, name] = rule_article(
                voice, section, entry, Mention(section, name), moves
            )
    return found
