"""One game's own words as sayings, and what it puts in the blanks of `everyday.yaml`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, groupby

from ruleforge.english.nouns import plural, plurals
from ruleforge.lang.analysis.mentions import BUILT_IN
from ruleforge.lang.fixes import patterns, wordings
from ruleforge.lang.fixes.blanks import MADE, WHO, block, filled, hole, made, name, parsed
from ruleforge.lang.fixes.occasions import Occasion, going_out, occasion
from ruleforge.lang.fixes.patterns import Meaning, Saying, Slot, parts_of, pattern, table
from ruleforge.lang.fixes.wordings import exactly, noun, verb
from ruleforge.lang.model.model import Model
from ruleforge.lang.model.names import COLOURS, STOCK
from ruleforge.lang.rules.document import Entry
from ruleforge.lang.syntax import nodes
from ruleforge.lang.syntax.repairs import keywords
from ruleforge.lang.syntax.tree import Node


def _says(kind: str, words: str, meant: Node | str | None, cost: int = 0) -> Saying:
    """A higher `cost` is for a looser way of naming something."""
    tree = name(meant) if meant and isinstance(meant, str) else meant
    return Saying(kind, pattern(words), (Meaning(tree, True, cost),) if tree else ())


def _any_of(entries: Iterable[Entry]) -> nodes.Cause | None:
    events = tuple(nodes.OnNamed(MADE, name(entry.name)) for entry in entries)
    return nodes.Cause(MADE, events) if events else None


class Glossary:
    def __init__(self, model: Model, most_players: int) -> None:
        self.model, self.document, self.roles = model, model.document, model.roles
        self.is_for_two = most_players == 2
        events = (event for event in model.events if event not in self.document["actions"])
        self.occasions = {event: occasion(model, event) for event in events}
        won = (it.kept_in for it in self.occasions.values() if self.roles.pile in it.taken_from)
        self._won_into = next(won, "")  # where the pile goes, if it is a trick
        self.has_steps = any(phase["steps"].texts for phase in self.document["phases"])
        self.going_out = going_out(self.roles)
        self._own: dict[str, list[Saying]] = defaultdict(list)
        things = chain(self._cards(), self._zones(), self._values(), self._definitions())
        for saying in chain(things, self._actions(), self._events()):
            self._own[saying.kind].append(saying)

    @cached_property
    def sayings(self) -> dict[str, list[Saying]]:
        found = defaultdict(list, {kind: [*some] for kind, some in self._own.items()})
        lacking = {blank for blank, tree in self.blanks.items() if tree is None}
        given = {blank: tree for blank, tree in self.blanks.items() if tree}
        for saying in patterns.everyday():
            usable = (it for it in saying.meanings if lacking.isdisjoint(it.names))
            meanings = tuple(replace(it, tree=filled(it.tree, given)) for it in usable)
            found[saying.kind].append(replace(saying, meanings=meanings))
        return found

    @cached_property
    def names(self) -> set[str]:
        """Every word that rule text may use here."""
        several = (word for attribute in self.model.deck.attributes for word in plurals(attribute))
        declared = (symbol.name for symbol in self.model.index.symbols if symbol.kind != "setup")
        return {*declared, *several, *BUILT_IN, *keywords(), "usual"}

    @cached_property
    def words(self) -> set[str]:
        """Every word that is recognised at all, in small letters."""
        parts = (p for some in self.sayings.values() for it in some for p in parts_of(it.pattern))
        known = (word for part in parts if not isinstance(part, Slot) for word in part)
        numbers = (*table()["numbers"], *map(plural, table()["numbers"]))
        return {*known, *numbers, *table()["fillers"], *map(str.lower, self.names)}

    def event_called(self, words: str) -> nodes.Cause | None:
        """The one event of the game that is said in these words."""
        found = patterns.Matcher([frozenset({w}) for w in words.split()], self._own).whole(
            "happening"
        )
        return next((it.tree for it in found if isinstance(it.tree, nodes.Cause)), None)

    def free_name(self, word: str) -> str:
        """For a pick or a loop, which would otherwise set or hide something of the game's."""
        taken = {symbol.name for symbol in self.model.index.symbols if symbol.kind != "local"}
        names = (word, *(f"{word}{n}" for n in range(2, len(taken) + 3)))
        return next(it for it in names if taken.isdisjoint((it, f"{it}s")))

    @cached_property
    def blanks(self) -> dict[str, Node | None]:
        roles, document, zones = self.roles, self.document, self.model.zones
        hand, pile, score = roles.hand, roles.pile, document["score"].read(nodes.Score)
        seen = bool(hand) and zones[hand].seen_by in ("owner", "everyone")
        won_into, has_turns = self._won_into, self.model.has_turns
        heap = pile if roles.is_shared(pile) and not won_into else ""
        open_heap = heap if heap and zones[heap].seen_by != "nobody" else ""
        discarding = roles.destination(document["actions"]["discard"])
        lowest = score and score.way == "lowest"
        points = roles.points or "points"
        moving = [it for it in document["actions"] if it["during"].texts and roles.transfers(it)]
        ends = {zone for zone in zones if roles.is_shared(zone)} - roles.drawn_from - {STOCK}
        ends = {zone for zone in ends if not pile and zones[zone].seen_by == "everyone"}
        dump = roles.dump or (ends.pop() if len(ends) == 1 else "")
        spent = made("z except z.top", z=name(heap)) if heap else None
        spent = made("everyone.z", z=name(won_into)) if won_into else spent
        turn_ends = parsed("end of turn", "cause")
        names = {
            "hand": hand,
            "open_hand": hand if seen else "",
            "blind_hand": "" if seen else hand,
            "stock": STOCK if roles.has_stock else "",
            "pile": pile,
            "heap": heap,
            "dump": roles.dump,
            "thrown_away": discarding or dump or open_heap or "thrown_away",
            "points": points,
            "bad_points": points if lowest else "",
            "good_points": "" if lowest else points,
            "only_opponent": "next" if self.is_for_two else "",
            "dealing": next((it.name for it in document["phases"] if it.find(nodes.Deal)), ""),
            **{word: self.free_name(word) for word in ("gift", "spare", "shown")},
            **{f"{word}s": f"{self.free_name(word)}s" for word in ("gift", "spare")},
        }
        return {blank: name(text) if text else None for blank, text in names.items()} | {
            "spent_cards": spent,
            "best_players": score and made(f"players with {score.way} it", it=score.worth),
            "playing": _any_of(roles.laying),
            "drawing": _any_of(roles.drawing),
            "forced_draw": _any_of(it for it in roles.drawing if it["must"].find(nodes.Can)),
            "any_move": _any_of([*roles.laying, *roles.drawing] if roles.laying else moving),
            "going_out": self.event_called("goes out"),
            "turn_is_over": turn_ends if has_turns else self.event_called("wins a round"),
            "deal_is_scored": self.event_called("end of round"),
        }

    def _cards(self) -> Iterator[Saying]:
        deck = self.model.deck
        for attribute, words in deck.attributes.items():
            kind = "rank" if attribute == (deck.numbered or next(iter(deck.attributes))) else "suit"
            yield _says("attribute", noun(attribute), attribute)
            for word in words:
                digits = word.isascii() and word.isdigit()
                yield _says(kind, noun(word), nodes.Number(MADE, word) if digits else word)
        colours = (
            it for it in COLOURS if self.model.colour(it) and it not in self.model.index.named
        )
        yield from (_says("suit", noun(word), word) for word in colours)

    def _zones(self) -> Iterator[Saying]:
        roles, zones = self.roles, self.model.zones
        called = {zone: exactly(zone, f"{zone} pile") for zone in zones}
        stock = STOCK if roles.has_stock else ""
        for kind, zone in (("stock", stock), ("pile", roles.pile), ("hand", roles.hand)):
            others = [word for word in table()["zones"][kind] if word not in zones]
            if kind == "hand" and zone and zones[zone].seen_by == "nobody":
                others += table()["zones"]["blind_hand"]
            if zone:
                called[zone] = exactly(zone, f"{zone} pile", *others)
                yield _says(kind, called[zone], zone)
        for zone, words in called.items():
            yield _says("shared_zone" if roles.is_shared(zone) else "own_zone", words, zone)
            yield _says("zone", words, zone)

    def _values(self) -> Iterator[Saying]:
        model, settings = self.model, defaultdict(list)
        words = (word for word in ("point", "points", "pts", "score") if word not in model.vars)
        yield _says("tally", exactly("point", *words), self.roles.points or "points")
        for text, info in model.vars.items():
            kind, shared = info.type, info.per == "game"
            yield _says("variable", exactly(text), text)
            if info.variable.on_cards or kind.many:
                continue
            if kind.kind == "number":
                yield _says("count" if shared else "tally", noun(text), text)
            elif kind.kind == "flag" or (kind.kind == "player" and shared):
                yield _says("flag" if kind.kind == "flag" else "other", exactly(text), text)
            elif kind.words in model.deck.attributes and shared:
                settings[kind.words].append(text)
        for attribute, texts in settings.items():
            for text in texts:
                called = exactly(text) if texts[1:] else exactly(text, attribute)
                choice = nodes.PickOne(MADE, name(text), name(plurals(attribute)[-1]))
                yield _says("setting", called, text)
                yield _says("choice", called, block(nodes.Picks(MADE, WHO, choice)))

    def _definitions(self) -> Iterator[Saying]:
        kinds = {("flag", 0): "flag", ("flag", 1): "quality", ("number", 1): "total"}
        hand, calls = self.roles.hand, self.document.find(nodes.Call)
        of_hand = {it.name.text for it in calls if nodes.name_of(it.arguments[0]) == hand}
        for text, (signature, *_) in self.model.signatures.items():
            if kind := kinds.get((signature.result.kind, len(signature.parameters))):
                yield _says(kind, verb(text), text)
            if kind == "total" and text in of_hand:  # `hand is under 12` may be said of its worth
                worth = nodes.Call(MADE, name(text), (name(hand),))
                yield _says("hand_total", "[THEIR] <hand>", worth)

    def _actions(self) -> Iterator[Saying]:
        roles, actions = self.roles, self.document["actions"]
        for action in actions:
            said, on_turn = verb(action.name), bool(action["during"].texts)
            any_laying = action in roles.laying and action.name == "play"
            yield _says("action", said, action.name)
            yield _says("act", said, _any_of(roles.laying if any_laying else [action]))
            if not on_turn:
                yield _says("call", said, action.name)
            elif not (action in roles.drawing and roles.has_stock):
                yield _says("move", said, action.name)
            if (pick := action["pick"].read(nodes.PickOne)) and isinstance(pick.source, nodes.Or):
                chosen = nodes.OnNamed(MADE, name(action.name), hole("shared_zone"))
                yield _says("happening", f"{said} FROM <shared_zone>", nodes.Cause(MADE, (chosen,)))
        # `meld` is said for both `meld_set` and `meld_run`.
        for word, family in groupby(actions, lambda action: action.name.partition("_")[0]):
            if word and word not in actions:
                yield _says("act", verb(word), _any_of(family))
        also = "discard*" if any(map(roles.picks_from_hand, roles.laying)) else "FLIP"
        yield _says("act", "LAY" if self._won_into else f"(LAY | {also})", _any_of(roles.laying), 3)
        yield _says("act", "(draw* | pick* [up] | take*)", _any_of(roles.drawing), 3)
        yield from (_says("phase", exactly(it.name), it.name) for it in self.document["phases"])
        # A call that does nothing by itself means the race for it, and all that follows that.
        for trigger in self.document["triggers"].find(nodes.Trigger):
            body = trigger.effect.statements
            race = next((it for it in body if not isinstance(it, nodes.Say)), None)
            for call in race.calls if isinstance(race, nodes.Race) else ():
                if not roles.transfers(actions[call.text]):
                    yield _says("racing", verb(call.text), trigger.effect)

    def _events(self) -> Iterator[Saying]:
        for event, facts in self.occasions.items():
            cause = nodes.Cause(MADE, (nodes.OnNamed(MADE, name(event)),))
            for role, words, blank in wordings.of_event(self.model.events[event], facts.cards):
                if blank:
                    yield _says("happening_with_cards", words, _narrowed(cause, blank, facts), 1)
                elif role in ("whole", "alone"):
                    yield _says("happening", words, cause, 1 if role == "whole" else 2)
                elif condition := _which(role, facts, self.roles.hand):
                    yield _says("happening", words, replace(cause, condition=condition), 2)
                if facts.has_drawn and role == "whole":
                    yield _says("stuck", f"[WHEN] SOMEONE {words}", cause, 2)
        # Where tricks, battles or rounds are won, to `win` need not be to win the game.
        rounds = any(event.is_for_everyone for event in self.occasions.values())
        if not (rounds or any(wordings.mentions(it, "win") for it in self.model.events.values())):
            yield _says("deed", "win*", block(nodes.Win(MADE, WHO)))
            yield _says("deed", "lose*", block(nodes.Lose(MADE, WHO)))


def _narrowed(cause: nodes.Cause, blank: str, event: Occasion) -> nodes.Cause:
    """Each card of a trick counts by itself, as in "takes a heart". Those of a book are alike."""
    if event.taken_from and blank == event.lot:
        return replace(cause, condition=made("it is kind", it=hole("each_card"), kind=hole("kind")))
    test = "it has kind" if event.cards[blank] else "it is kind"
    return replace(cause, condition=made(test, it=name(blank), kind=hole("kind")))


def _which(role: wordings.Role, event: Occasion, hand: str) -> nodes.Expression | None:
    """The test for the third time that it happens to a player, or the first or last time of all."""
    if not event.kept_in:
        return made("it is n", it=hole("so_far"), n=hole("several")) if role == "counted" else None
    if role == "counted":
        return made("it is n", it=event.times, n=hole("several"))
    if role == "first":
        return made("count of everyone.z is count of it", z=name(event.kept_in), it=name(event.lot))
    return made("everyone.z is empty", z=name(hand)) if hand else None
