"""A piece of rule text in English, with what is needed to fit it into a sentence."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ruleforge.english.nouns import plural, possessive
from ruleforge.english.text import as_sentence, capital, spaced
from ruleforge.english.verbs import agreeing, negated
from ruleforge.lang.rules.settings import Setting
from ruleforge.machine.ops import Type


class Phrase(NamedTuple):
    """A value or a condition.

    `kind` is the type of the value, or of each one if there are `many`: `number`, `flag`, `card`,
    `player`, `team`, `zone`, `group`, `word` (a value of `attribute`), `text` or `none`.
    `fixed` is the value itself, when the options settle it. `form` says how the phrase was made
    from its `parts`, for the phrases that read better knowing that.

    A rulebook makes and copies thousands of these, which is much quicker for a named tuple.
    """

    text: str
    kind: str = ""
    many: bool = False
    attribute: str = ""
    fixed: Setting | None = None
    form: str = ""
    parts: tuple["Phrase", ...] = ()

    plural: bool = False  # whether its verb is plural
    whose: str = ""  # its possessive, if that is not made with 's
    loose: bool = False  # whether it needs brackets inside another phrase

    # Several things are `head`s with a `tail`: "card", " in your hand".
    head: str = ""
    tail: str = ""
    called: str = ""

    # A condition is often a `subject` and a `predicate`, and always has a `denial`.
    subject: str = ""
    predicate: str = ""
    plural_predicate: str = ""
    denial: "Phrase | None" = None

    def __str__(self) -> str:
        return f"({self.text})" if self.loose else self.text

    def verb(self, words: str) -> str:
        """With a verb after it, which is given in its plain form."""
        return f"{self} {agreeing(words, self.plural)}"

    def joined_by(self, form: str) -> tuple["Phrase", ...]:
        """Its parts, if it was made in that way, or else just itself."""
        return self.parts if self.form == form else (self,)

    @property
    def noun(self) -> str:
        """What the rules call any such value."""
        return self.attribute or ("pile" if self.kind == "zone" else self.kind)

    @property
    def one(self) -> str:
        """One of several things, without an article: `card in your hand`."""
        return self.head + self.tail

    @property
    def denied(self) -> "Phrase":
        other = self.denial or Phrase(f"it is not so that {self}", "flag")
        return other._replace(denial=self)


YOU = Phrase("you", "player", plural=True, whose="your")


def truth(value: bool) -> Phrase:
    yes, no = Phrase("always", "flag", fixed=True), Phrase("never", "flag", fixed=False)
    return yes._replace(denial=no) if value else no._replace(denial=yes)


def of_type(kind: Type) -> Phrase:
    """Some value of a type, as yet without words."""
    return Phrase("", kind.kind, kind.many, kind.words)


def numeral(value: int) -> Phrase:
    return Phrase(str(value), "number", fixed=value)


def whole(phrase: Phrase) -> int | None:
    """The number that a phrase is fixed at, if any."""
    return int(phrase.fixed) if phrase.kind == "number" and phrase.fixed is not None else None


def setting_text(value: Setting) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return spaced(str(value))


def either_way(text: str, denial: str, loose: bool = False) -> Phrase:
    return Phrase(text, "flag", loose=loose, denial=Phrase(denial, "flag"))


def clause(subject: Phrase, verb: str, rest: str, opposite: str = "") -> Phrase:
    """A condition. `opposite` can stand for `rest` to deny it, as `at most` does `more than`."""
    bent = agreeing if opposite else negated
    denial = predicated(subject, bent(verb, False), bent(verb, True), opposite or rest)
    return predicated(subject, agreeing(verb, False), agreeing(verb, True), rest, denial)


def predicated(
    subject: Phrase, for_one: str, for_several: str, rest: str, denial: Phrase | None = None
) -> Phrase:
    """One side of a condition, from its verb in both numbers."""
    in_plural = f"{for_several} {rest}".strip()
    words = in_plural if subject.plural else f"{for_one} {rest}".strip()
    found = Phrase(f"{subject} {words}", "flag", subject=str(subject), denial=denial)
    return found._replace(predicate=words, plural_predicate=in_plural)


def has_done(subject: Phrase, done: str) -> Phrase:
    denial = predicated(subject, "has not", "have not", done)
    return predicated(subject, "has", "have", done, denial)


def owned(owner: Phrase, noun: str) -> str:
    """`your hand`, `the dealer's hand`, or `the hand of the player on your left`."""
    if owner.whose:
        return f"{owner.whose} {noun}"
    if len(owner.text.split()) > 3:
        return f"the {noun} of {owner}"
    return f"{possessive(str(owner))} {noun}"


def several(kind: str, head: str, tail: str = "", attribute: str = "") -> Phrase:
    text = f"the {plural(head)}{tail}"
    return Phrase(text, kind, True, attribute, plural=True, head=head, tail=tail)


def collection(phrase: Phrase) -> Phrase:
    """The phrase as several things with a head. A zone stands for its cards."""
    if phrase.head:
        return phrase
    if phrase.kind == "zone" and not phrase.many or phrase.form == "piles":
        return several("card", "card", f" in {phrase}")._replace(form="in", parts=(phrase,))
    if phrase.kind == "team" and not phrase.many:
        return several("player", "player", f" in {phrase}")
    kind, head = phrase.kind or "card", phrase.noun or "card"
    found = several(kind, head, f" among {phrase}", phrase.attribute)
    return found._replace(text=str(phrase), called=phrase.called, form="among")


def cards_in(phrase: Phrase) -> Phrase:
    """As `collection`, but a family of zones stands for its cards too, not for its piles."""
    if phrase.kind == "zone" and phrase.many:
        return several("card", "card", f" in {phrase}")
    return collection(phrase)


def plural_tail(members: Phrase) -> str:
    start = f"the {plural(members.head)}"
    return members.text.removeprefix(start) if members.form == "narrowed" else members.tail


@dataclass(frozen=True)
class Line:
    """A sentence of the rulebook. `marks` say which house rules and options made it so.

    One that stands `alone` would mislead, if it ran on with its neighbours in a paragraph.
    """

    text: str
    depth: int = 0
    marks: tuple[str, ...] = ()
    alone: bool = False


def step(text: str) -> list[Line]:
    return [Line(as_sentence(text))]


def apart(lines: list[Line]) -> list[Line]:
    return [replace(line, alone=True) for line in lines]


def about(players: Phrase, deed: str) -> list[Line]:
    """A sentence that some players do something. A long description of them goes last."""
    if len(players.text) <= 50:
        return step(players.verb(deed))
    who = "these players" if players.many else "this player"
    return step(f"{who} {agreeing(deed, players.many)}: {players.text}")


def under(heading: str, lines: list[Line]) -> list[Line]:
    """The lines below a heading; nothing, if there are none."""
    inner = [replace(line, depth=line.depth + 1) for line in lines]
    return [Line(capital(heading.removesuffix(":")) + ":", alone=True), *inner] if lines else []
