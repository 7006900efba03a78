"""Names in words: zones, variables, options, players, definitions, and what follows a dot."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ruleforge.english.lists import listed
from ruleforge.english.nouns import (
    looks_plural,
    plural,
    plurals,
    singular,
)
from ruleforge.english.text import quoted, spaced
from ruleforge.english.verbs import negated, plain_form
from ruleforge.lang.model.deck import is_numeral
from ruleforge.lang.model.names import COLOURS, OF_A_PLAYER, STOCK
from ruleforge.lang.rules.document import Entry
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.nodes import Expression, name_of
from ruleforge.rulebook.phrases import (
    YOU,
    Phrase,
    cards_in,
    clause,
    collection,
    either_way,
    has_done,
    numeral,
    owned,
    predicated,
    several,
    truth,
)
from ruleforge.rulebook.voice import Mention, Voice

_SHORT = 70  # letters in a definition that is written out wherever it is used
_PILES = {
    STOCK,
    "hand",
    "pile",
    "stack",
    "deck",
    "trick",
    "table",
    "row",
    "pot",
    "crib",
    "card",
    "cards",
    "upcard",
}
_PARTICIPLE = r"\w+[^e]ed|taken|won|lost|drawn|broken|gone|dealt|paid|seen|shown"
_NOT_NOUNS = {"to", "by", "on", "onto", "in", "up", "down", "yet", "ahead", "behind", "alike"}
_BUILT_IN = {
    "current": Phrase("the current player", "player"),
    "dealer": Phrase("the dealer", "player"),
    "nobody": Phrase("nobody", "player", form="nobody"),
    "teams": several("team", "team"),
    "deck": replace(several("card", "card"), text="all the cards"),
    "none": Phrase("nothing", "none"),
    "true": truth(True),
    "false": truth(False),
    "callers": several("player", "caller"),
    "fastest": Phrase("the fastest caller", "player"),
    "slowest": Phrase("the slowest player", "player"),
    "tied": several("player", "caller", " in a dead heat with you"),
}


def zone_noun(entry: Entry) -> str:
    words = spaced(entry.name)
    if "count" in entry:
        return words if looks_plural(words) else f"{words} piles"
    last = words.rpartition(" ")[2]
    return words if last in _PILES else f"{words} pile"


def noun_for(name: str, like: Phrase) -> str:
    """What to call a variable, such as `best card` for `best`, by what it holds."""
    words = spaced(name)
    first, last = words.partition(" ")[0], words.rpartition(" ")[2]
    nouns = {"zone": "pile", "word": "choice", "": "value"}
    noun = nouns.get(like.kind, like.kind)
    if like.attribute and like.attribute != name:
        noun = spaced(like.attribute)
    noun = plural(noun) if like.many else noun
    if len(words) == 1:
        return f"{noun} {words.upper()}"
    if first in _NOT_NOUNS or last in _NOT_NOUNS:
        return f"{quoted(name)} {noun}"
    if like.kind == "number":
        return (
            f"number {words}"
            if re.fullmatch(_PARTICIPLE, first) and (first == last or "for" in words.split())
            else words
        )
    described = re.fullmatch(rf"(last )?({_PARTICIPLE})|\w+(est|ing)|top|last", words)
    return f"{words} {noun}" if described or (like.many and not looks_plural(words)) else words


def called(name: str, like: Phrase, owner: Phrase | None = None) -> Phrase:
    """Something that has a name, and holds values like this one."""
    if like.kind == "flag":
        return _fact(name, owner)
    noun = noun_for(name, like)
    text = owned(owner, noun) if owner else f"the {noun}" if len(name) > 1 else noun
    if like.kind == "zone" and not like.many and name.endswith("cards"):
        like = Phrase("", "card", True)
    found = Phrase(text, like.kind, like.many, like.attribute)
    if like.many and not owner and noun.endswith("s"):
        found = replace(found, head=singular(noun))
    return replace(found, plural=like.many or (like.kind == "number" and looks_plural(noun)))


def _fact(name: str, owner: Phrase | None) -> Phrase:
    """Something that is so or not. Its name may be all but a sentence, as `has_played` is."""
    first, _, rest = spaced(name).partition(" ")
    done = re.fullmatch(_PARTICIPLE, rest.partition(" ")[0])
    if owner and rest and first in ("has", "is"):
        return (
            has_done(owner, rest)
            if done and first == "has"
            else clause(owner, plain_form(first), rest)
        )
    if owner and not rest and re.fullmatch(_PARTICIPLE, first):
        return has_done(owner, first)
    if not owner and done and " " not in rest and looks_plural(first):
        return has_done(Phrase(first, plural=True), f"been {rest}")
    whom = f" to {owner}" if owner else ""
    return either_way(f"{quoted(name)} applies{whom}", f"{quoted(name)} does not apply{whom}")


def holding(voice: Voice, entry: Entry) -> Phrase:
    """Something of the type that a variable holds."""
    held = voice.subject.unit.vars[entry.name].variable.var.type
    return Phrase("", held.kind, held.many, held.words)


def starting(voice: Voice, entry: Entry) -> Phrase:
    """A variable's first value; one without words, if that is none or empty."""
    start, kind = entry["start"].expression, holding(voice, entry)
    if "choices" in entry:
        first = name_of(start) or entry["choices"].texts[0].value
        return word(voice, first, entry.name) or Phrase("")
    is_a_type = voice.subject.unit.vars[entry.name].start is None
    if start and ("type" in entry or not is_a_type):
        return like(voice.afresh(), start, kind)
    return truth(False) if kind.kind == "flag" else Phrase("")


def word(voice: Voice, name: str, vocabulary: str = "") -> Phrase | None:
    """One of an attribute's values, or of an option's or variable's choices."""
    for attribute, words in voice.subject.unit.words.items():
        if name in words and vocabulary in ("", attribute):
            text = spaced(name) if attribute in voice.subject.deck.attributes else quoted(name)
            return Phrase(text, "word", attribute=attribute, fixed=name)
    return None


def like(voice: Voice, node: Expression, other: Phrase) -> Phrase:
    """A phrase that is compared with another, or stored in it, and so may be one of its words."""
    if other.kind == "word" and isinstance(node, nodes.Name) and node.text not in voice.names:
        return word(voice, node.text, other.attribute) or voice.say(node)
    return voice.say(node)


def named(voice: Voice, name: str) -> Phrase:
    subject = voice.subject
    if name == "player":
        return voice.player
    colour = Phrase(name, "word", attribute="suit", fixed=name) if name in COLOURS else None
    if colour and name not in voice.names and voice.document["define"][name].parameters:
        return colour  # `black(card)` is the file's, but `black` alone cannot be
    if found := voice.names.get(name) or _declared(voice, name) or _BUILT_IN.get(name):
        return found
    if name in OF_A_PLAYER:
        return member(voice, voice.player, name)
    if name in ("everyone", "players", "others"):
        return _players(voice, name)
    for attribute in subject.deck.attributes:
        if name in plurals(attribute):
            return several("word", spaced(attribute), attribute=attribute)
    for vocabulary, words in subject.unit.words.items():
        if name in plurals(vocabulary) and not word(voice, name):
            tail = f" ({listed(map(spaced, words), 'or')})"
            return several("word", spaced(vocabulary), tail, vocabulary)
    return word(voice, name) or colour or Phrase(f"the {spaced(name)}")


def _players(voice: Voice, name: str) -> Phrase:
    tail = " still in" if voice.subject.puts_out and name != "everyone" else ""
    if name == "others":
        return several("player", "other player", tail)
    if tail:
        return several("player", "player", tail)
    found = several("player", "player", " at the table" if voice.subject.puts_out else "")
    return replace(found, text="everyone", plural=False, form="everyone")


def _declared(voice: Voice, name: str) -> Phrase | None:
    document = voice.document
    if name == STOCK or name in document["zones"] or name in document["vars"]:
        section = "vars" if name in document["vars"] else "zones"
        per = document[section][name]["per"].text
        if per in ("player", "team"):
            team = voice.names.get("team") if per == "team" else None
            return _held(voice, name, team or voice.player)
        if voice.subject.unit.is_on_cards(name):
            return _held(voice, name, voice.names.get("card"))
        return _held(voice, name, (voice.names.get("pile") or _pile(voice, per)) if per else None)
    if option := voice.subject.options.get(name):
        value = option.value
        if isinstance(value, int):
            return truth(value) if isinstance(value, bool) else numeral(value)
        return word(voice, value, name) or Phrase(f"“{value}”", "text", fixed=value)
    return definition(voice, name, ()) if name in document["define"] else None


def _pile(voice: Voice, zone: str) -> Phrase | None:
    return _declared(voice, zone) if zone in voice.document["zones"] else None


def _held(voice: Voice, name: str, owner: Phrase | None) -> Phrase:
    """A zone or a variable."""
    section = "vars" if name in voice.document["vars"] else "zones"
    entry = voice.document[section][name]
    if name in voice.subject.steady and (value := starting(voice, entry)).fixed is not None:
        return value
    voice.mention(section, name)
    if owner and entry["per"].text == "team" and owner.kind == "player":
        owner = member(voice, owner, "team")
    if owner and voice.subject.unit.is_on_cards(name) and (owner.many or owner.kind != "card"):
        owner = _each_card(owner)
    if section == "vars":
        return called(name, holding(voice, entry), owner)
    noun, family = zone_noun(entry), "count" in entry
    if owner and owner.many and not family:
        text = owned(owner, plural(noun) if owner.plural else noun)
        return Phrase(text, "card", True, plural=owner.plural, form="piles")
    text = owned(owner, noun) if owner else f"the {noun}"
    return Phrase(text, "zone", family, plural=family or noun.endswith("cards"))


def _each_card(cards: Phrase) -> Phrase:
    if cards.kind == "word":
        return Phrase(f"each {cards} card", "card")
    members = collection(cards)
    return Phrase(
        f"each {members.head}{members.tail}" if members.head else f"each of {cards}", "card"
    )


def member(voice: Voice, owner: Phrase, name: str) -> Phrase:
    document, attributes = voice.document, voice.subject.deck.attributes
    for attribute in attributes:
        if name in plurals(attribute) or (name == attribute and owner.many):
            tail = collection(owner).tail if not owner.head else f" among {owner}"
            return several("word", spaced(attribute), tail, attribute)
    if name in attributes and owner.kind == "card":
        text = owned(owner, spaced(name))
        return Phrase(text, "word", attribute=name, form="attribute", parts=(owner,))
    if name in document["zones"] or name in document["vars"]:
        return _held(voice, name, owner)
    if name == "cards":
        return cards_in(owner)
    if name == "players":
        return several("player", "player", f" in {owner}")
    kind, pattern = _member_words(owner, name)
    if owner.many:
        each = f"each {owner.head}{owner.tail}" if owner.head else f"each of {owner}"
        if owner.form == "piles" and name in ("top", "bottom"):
            return several("card", f"{name} card", f" of {owner}")
        return Phrase(pattern.format(each), kind, True, owner.attribute)
    if kind == "player" and owner == YOU and name in _AROUND_YOU:
        return Phrase(_AROUND_YOU[name], kind)
    if name in ("left", "right") and owner.text == _AROUND_YOU[name]:
        return Phrase(f"the player two places to your {name}", kind)
    if name in ("team", "finish_place"):
        return Phrase(owned(owner, pattern.split(" of {}")[0].removeprefix("the ")), kind)
    return Phrase(pattern.format(owner), kind, attribute=owner.attribute, form=name, parts=(owner,))


_AROUND_YOU = {
    "left": "the player on your left",
    "right": "the player on your right",
    "next": "the next player",
    "previous": "the player before you",
}


def _member_words(owner: Phrase, name: str) -> tuple[str, str]:
    """A member's kind, and its words with a gap for its owner."""
    noun = spaced(owner.attribute) if owner.kind == "word" else "player"
    kind = "word" if owner.kind == "word" else "player"
    return {
        "left": (kind, "the player to the left of {}"),
        "right": (kind, "the player to the right of {}"),
        "next": (kind, f"the {noun} after {{}}"),
        "previous": (kind, f"the {noun} before {{}}"),
        "team": ("team", "the team of {}"),
        "finish_place": ("number", "the place in the order of going out of {}"),
        "top": ("card", "the top card of {}"),
        "bottom": ("card", "the bottom card of {}"),
        "owner": ("player", "the holder of {}" if owner.kind == "card" else "the owner of {}"),
        "pile": ("zone", "the pile that holds {}"),
    }.get(name, ("", f"the {spaced(name)} of {{}}"))


def of(voice: Voice, node: nodes.Of) -> Phrase:
    if (side := name_of(node.left)) in ("left", "right"):
        return member(voice, voice.say(node.right), side)
    value, group = voice.say(node.left), voice.say(node.right)
    if value.fixed is None:
        return Phrase(f"the card that matches both {value} and {group}", "card", form="named")
    return Phrase(f"the {value} of {group}", "card", form="named")


def seat(node: nodes.Seat) -> Phrase:
    digits = node.number.digits
    return Phrase(f"Player {int(digits) + 1 if is_numeral(digits) else digits}", "player")


def definition(voice: Voice, name: str, given: Sequence[Phrase]) -> Phrase:
    """A short definition is written out. A longer one becomes a term that the rulebook explains."""
    entry = voice.document["define"][name]
    if not entry.expression or Mention("define", name) in voice.within:
        return Phrase(f"the {spaced(name)}")
    take_back = voice.checkpoint()
    inner = voice.enter("define", name, dict(zip(entry.parameters, given, strict=False)))
    meaning = inner.say(entry.expression)
    short = len(meaning.text) <= _SHORT and meaning.form != "cases"
    # A query has a member at hand of its own, which would be mistaken for an argument.
    muddled = "that " in meaning.text and any(p.text.startswith("that ") for p in given)
    if meaning.fixed is not None or (short and not (muddled and _has_query(entry))):
        return meaning
    personal = voice.own_player in take_back() and "player" in voice.names
    voice.mention("define", name, *given)
    return term(name, meaning, given, voice.player if personal else None)


def _has_query(entry: Entry) -> bool:
    queries = nodes.Where | nodes.WithBest | nodes.Over | nodes.ForAll
    return any(isinstance(node, queries) for node in entry.nodes())


def term(name: str, meaning: Phrase, given: Sequence[Phrase], player: Phrase | None) -> Phrase:
    """How the rulebook refers to a definition."""
    first, rest = (given[0] if given else None), given[1:]
    others = listed(map(str, rest))
    if meaning.kind == "flag":
        return _test(name.removeprefix("is_"), first, others, player)
    if first is None:
        return called(name, meaning, player)
    if name.endswith("_of") and name[:-3] in (meaning.attribute, meaning.kind):
        name = f"effective_{name}"  # not to be mistaken for the card's own
    found = called(name.removesuffix("_of"), meaning, first)
    if first.kind == "number" or found.text.count("'s") > 1:
        noun = noun_for(name.removesuffix("_of"), meaning)
        found = replace(found, text=f"the {noun} of {first}")
    return replace(found, text=f"{found.text} with {others}") if rest else found


def _test(name: str, first: Phrase | None, others: str, player: Phrase | None) -> Phrase:
    """A definition that is a condition. Its name may be a verb, as `beats` is."""
    if first is None:
        return _fact(name, player)
    verb = name.partition("_")[0]
    if looks_plural(verb) and verb != "has":
        plain = quoted(plain_form(spaced(name)))
        denial = predicated(first, negated(plain, False), negated(plain, True), others)
        return replace(predicated(first, quoted(name), plain, others), denial=denial)
    return clause(
        first, "count", f"as {quoted(name)} with {others}" if others else f"as {quoted(name)}"
    )


def in_roles(names: Iterable[str], given: Iterable[Phrase]) -> list[str]:
    """`the dealer as the payer`, for each value that is not called that already."""
    roles = (f"the {spaced(name)}" for name in names)
    pairs = zip(given, roles, strict=False)
    return [f"{value} as {role}" for value, role in pairs if value.text != role]
