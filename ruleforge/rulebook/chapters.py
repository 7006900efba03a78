"""The chapters of a rulebook, holding only the rules that can come into play."""

from ruleforge.lang.rules.order import in_order
from ruleforge.rulebook import equipment
from ruleforge.rulebook.articles import habit_article, phase_article, rule_article, score_article
from ruleforge.rulebook.book import Article, Chapter, article
from ruleforge.rulebook.dispatch import RuleVoice
from ruleforge.rulebook.triggers import events_in_play
from ruleforge.rulebook.voice import TRIGGERS, Mention, Subject, Voice

RACE = (
    "In a race, each player makes one of the calls or keeps quiet. The calls are carried out"
    " fastest first, and keeping quiet counts as slowest."
)
_MOVE = "A move ends your turn, or that step of it, unless it says to go again."
_IN_ORDER = "Play these parts in order, and then again from the first, until the game ends."

Reached = dict[tuple[str, str], list[Article]]


def chapters(subject: Subject) -> tuple[Subject, list[Chapter]]:
    """The chapters, and what was learnt of the rules in wording them.

    A first draft shows which variables never change, and so settle more of the rules. Each draft
    may show that fewer events are waited for, since the options rule out some triggers.
    """
    draft, document = _chapters(subject), subject.model.document
    steady = frozenset(subject.mentioned("vars").keys() - subject.mentioned("changed").keys())
    triggers = [(key, entry.name) for key in TRIGGERS for entry in document[key]]
    while True:
        worded = {found.key for chapter in draft for found in chapter.articles}
        idle = subject.idle | {rule for rule in triggers if ".".join(rule) not in worded}
        later = Subject(subject.model, subject.players, steady, idle)
        if (steady, later.listeners.awaited) == (subject.steady, subject.listeners.awaited):
            return subject, draft
        subject, draft = later, _chapters(later)


def _chapters(subject: Subject) -> list[Chapter]:
    voice = RuleVoice(subject)
    setup = [
        found
        for entry in in_order(voice.document["setup"], [])
        for found in article("setup", entry, voice.tell(entry["do"].block))
    ]
    phases = [
        a for entry in in_order(voice.document["phases"], []) for a in phase_article(voice, entry)
    ]
    score = list(score_article(voice))
    named = list(equipment.named_cards(voice))
    rules = _reached(voice, {})
    tips = [a for entry in voice.document["habits"] for a in habit_article(voice, entry)]
    piles = equipment.zones(voice)
    variables, cards = list(equipment.variables(voice)), [*named, *equipment.cards(voice)]
    rules = _reached(voice, rules)  # for the terms that those have brought in
    moves = (_MOVE, RACE) if subject.mentioned("race") else (_MOVE,)

    def of(section: str) -> tuple[Article, ...]:
        """In the order of the file."""
        keys = ((section, entry.name) for entry in voice.document[section])
        return tuple(found for key in keys for found in rules.get(key, ()))

    return [
        Chapter("The cards", (*cards,)),
        Chapter("The piles", (*piles,)),
        Chapter("Keep track of", (*variables,)),
        Chapter("Setting up", (*setup,)),
        Chapter("The play", (*phases,), (_IN_ORDER,) if len(phases) > 1 else ()),
        Chapter("The moves", of("actions"), moves),
        Chapter("What else happens", of("triggers")),
        Chapter("The end", (*of("end"), *score)),
        Chapter("Steps that the rules refer to", of("routines")),
        Chapter("What the terms mean", of("define")),
        Chapter("Tips", (*tips,)),
    ]


def _reached(voice: Voice, known: Reached) -> Reached:
    """Words each rule that those worded so far can lead to, until no more turn up."""
    found, subject = dict(known), voice.subject
    while True:
        wanted = {("actions", name): Mention("actions", name) for name in subject.moves()}
        for section in ("routines", "define"):
            wanted |= {(section, name): m for name, m in subject.mentioned(section).items()}
        for section in TRIGGERS:
            for entry in voice.document[section]:
                if events_in_play(voice, entry):
                    wanted[section, entry.name] = Mention(section, entry.name)
        if wanted.keys() <= found.keys():
            break
        found |= {key: rule_article(voice, it) for key, it in wanted.items() if key not in found}
    # The moves and triggers again, now that it is known what else comes into play.
    again = (key for key in found if key[0] in ("actions", *TRIGGERS))
    return found | {key: rule_article(voice, Mention(*key)) for key in again}
