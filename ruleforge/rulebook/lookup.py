"""The words for one name, for somebody who points at it."""

from collections.abc import Sequence

from ruleforge.game import Edition
from ruleforge.machine.ops import Type
from ruleforge.rulebook.articles import rule_article
from ruleforge.rulebook.dispatch import RuleVoice
from ruleforge.rulebook.editions import rulebook
from ruleforge.rulebook.events import deed
from ruleforge.rulebook.nouns import named
from ruleforge.rulebook.phrases import YOU, Line, Phrase, of_type, step
from ruleforge.rulebook.voice import Mention, Subject, Voice


def _voice(edition: Edition) -> Voice:
    return RuleVoice(Subject.of(edition.rules.document, edition.options, None))


def built_in_text(edition: Edition, name: str) -> str:
    """A word of the language, such as `others`."""
    return named(_voice(edition).bind("player", YOU), name).text


def event_words(edition: Edition, name: str) -> str:
    """What a player does in one of the game's events, to follow "when a player"."""
    return deed(_voice(edition), name)


def entry_lines(edition: Edition, section: str, name: str) -> list[Line]:
    """What the full rulebook says under that name, which may be nothing."""
    if section == "events":
        return step(f"when a player {event_words(edition, name)}")
    articles = (article for chapter in rulebook(edition).chapters for article in chapter.articles)
    return [line for found in articles if found.key == f"{section}.{name}" for line in found.lines]


def helper_lines(
    edition: Edition, section: str, name: str, types: Sequence[Type | None]
) -> list[Line]:
    """A definition or a routine that is in use, even one too short for an article of its own.

    `types` are those of its parameters, where they are known.
    """
    given = tuple(of_type(t) if t else Phrase("") for t in types)
    found = rule_article(_voice(edition), Mention(section, name, given))
    return [line for article in found for line in article.lines]
