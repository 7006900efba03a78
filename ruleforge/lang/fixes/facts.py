"""The facts about one game that the meanings in `everyday.txt` ask for."""

from ruleforge.lang.analysis.roles import Roles, event_of
from ruleforge.lang.fixes.happenings import Happenings
from ruleforge.lang.model.names import STOCK
from ruleforge.lang.rules.document import Entry
from ruleforge.machine import build as b

Facts = dict[str, str | bool]  # one that is false or empty does not hold


def facts(happenings: Happenings, most_players: int) -> dict[str, str]:
    """Those that hold, each with its rule text. One that is merely true has none."""
    roles, books = happenings.roles, happenings.books
    found = _card_facts(roles) | _play_facts(roles, most_players)
    found |= _score_facts(roles) | happenings.facts() | _last_card_facts(happenings)
    found |= {"POINTS": books.points(), "TIDYING": books.tidying()}
    found["DISCARD"] = found.get("DISCARD") or books.dump()
    return {name: "" if text is True else str(text) for name, text in found.items() if text}


def free_name(roles: Roles, *names: str) -> str:
    """One of these, for a pick, that means nothing else."""
    taken = {s.name for s in roles.unit.index.symbols if s.kind != "local"}
    numbered = (f"{names[0]}{n}" for n in range(2, len(taken) + 3))
    return next(name for name in (*names, *numbered) if not {name, f"{name}s"} & taken)


def _card_facts(roles: Roles) -> Facts:
    unit, hand, pile = roles.unit, roles.hand, roles.pile
    tricks = roles.lots.get("trick", "")
    ranks = unit.deck.attributes.get(unit.deck.numbered or "", ())
    facts: Facts = {
        "FACES": "King" in ranks and "Jack or Queen or King",
        "EVEN": " or ".join(w for w in ranks if w[-1] in "02468" and w.isdigit()),
        "STOCK": roles.has_stock,
        "NO_STOCK": not roles.has_stock,
        "PILE": pile,
        "SHARED_PILE": roles.is_shared(pile) and not tricks,
        "OWN_PILES": bool(pile) and not roles.is_shared(pile),
        "ONE_PILE": roles.is_shared(pile),
        "SPENT": f"everyone.{tricks}" if tricks else pile and f"{pile} except {pile}.top",
        "RANK": unit.deck.numbered or "",
    }
    if hand not in unit.zones:
        return facts
    # Used cards go to a zone from which no rule takes any.
    sources = {carry.source for carry in roles.all_carries}
    dumps = {c.target for c in roles.all_carries if c.source == pile} - sources - {STOCK}
    dump = next((zone for zone in sorted(dumps) if roles.is_shared(zone)), "")
    seen = unit.zones[hand].seen_by in ("owner", "everyone")
    gift, spare = free_name(roles, "gift", "present"), free_name(roles, "spare")
    onto = "to" if seen else "under"
    blind = f"shuffle @who.{hand}; " * seen + f"move @amount from @who.{hand} {onto} "
    picking = "@who picks @amount {0}s from @who." + hand + "; move {0}s to "
    drawing = f"move @amount from stock {onto} @who?.{hand}"
    trade = f"@who picks {gift} from @who.{hand}; @whom picks {spare} from @whom.{hand}; "
    trade += f"move {gift} to @whom.{hand}; move {spare} to @who.{hand}"
    return facts | {
        "HAND": hand,
        "SEEN": seen,
        "ONTO": onto,
        "DUMP": dump,
        "DISCARD": "discard" if roles.is_shared("discard") else dump,
        "HELD": f"({hand} plus {pile})" if pile and not roles.is_shared(pile) else hand,
        "DRAWS": roles.has_stock and ("@who? draws @amount" if hand == "hand" else drawing),
        "GIFT": picking.format(gift) if seen else blind,
        "BLIND_GIFT": blind,
        "PARTING": picking.format(spare) if seen else blind.replace(onto + " ", "to "),
        "THEFT": blind.replace("@who.", "@whom.") + f"@who.{hand}",
        "UNSEEN": not seen,
        "TRADE": seen and trade,
        "SHOWN": free_name(roles, "shown"),
    }


def _play_facts(roles: Roles, most_players: int) -> Facts:
    unit = roles.unit
    moving = [a for a in roles.actions if a["during"].texts and roles.carries(a["do"])]
    changing = [*roles.laying, *roles.drawing] if roles.laying else moving
    tricks = roles.lots.get("trick", "")
    noted = (node.parts for a in roles.laying for node in a["do"].nodes() if node.kind == "set")
    suits = [name for name, info in unit.vars.items() if info.variable.var.type.words == "suit"]
    off_suit = [f"{value} is not {name}" for name, value in noted if name.word in suits]
    sources = [pick.parts[0].word for a in roles.drawing if (pick := a["pick"].node).parts]
    cards = [name for name, info in unit.vars.items() if info.variable.var.type == b.CARD]
    turns = not unit.kinds.isdisjoint(("take_turns", "take_one_turn_each"))
    return {
        "PLAY": event_of(roles.laying),
        "PLAYING": roles.of_cards(roles.laying),
        "DRAW": event_of(roles.drawing),
        "CHANGE": event_of(changing),
        "DRAWN_FROM_STOCK": roles.has_stock and not sources,
        "DRAWN_FROM_PILE": bool(sources) and roles.is_shared("discard") and "discard",
        "SOURCE": "".join(sources[:1]),
        "OFF_SUIT": tricks and "".join(off_suit[:1]),
        "PLAYED": roles.is_shared(roles.pile)
        and (f"(everyone.{tricks} plus {roles.pile})" if tricks else roles.pile),
        "PAIRS": "pair" in roles.lots and roles.hand and roles.arrival(roles.hand),
        "PAIRED": "pair" in roles.lots and roles.whole_lot(roles.lots["pair"]),
        "RECEIVING": roles.hand and roles.arrival(roles.hand),
        "WINNING": tricks and roles.arrival(tricks),
        "TRICKS": tricks,
        "WHOLE_TRICK": roles.whole_lot(tricks),
        "STUCK": any(n.kind == "cannot" for a in roles.drawing for n in a["must"].nodes()),
        "NO_PASS": turns and "pass" not in roles.document["actions"],
        "TRICK": tricks and roles.pile,
        "MIXED": bool(tricks),
        "ALIKE": not tricks,
        "WINNING_CARD": len(cards) == 1 and cards[0],
        "TURNS": turns,
        "REVERSIBLE": turns and not roles.turns_are_given(),
        "BOOK": roles.whole_lot(roles.lots.get("book", "")),
        "DISCARDING": "discard" in roles.lots.values() and roles.whole_lot("discard"),
        "FREE_TURNS": "take_turns" in unit.kinds,
        "EVERYONE": "players" if "put_out" in unit.kinds else "everyone",
        "TWO": most_players == 2,
        "MORE_THAN_TWO": most_players > 2,
        "OPPONENT": "next" if most_players == 2 else "@chosen¿",
        "OPPOSITE": roles.document["players"].text == "4" and "left.left",
        "TEAM": bool(unit.teams) and "team",
        "OTHER_TEAM": unit.teams == 2 and "left.team",
        "PARTNER": roles.document["players"].text == "4" and unit.teams == 2 and "left.left",
    }


def _score_facts(roles: Roles) -> Facts:
    score, phases = roles.document["score"].node, roles.document["phases"]
    dealing = [p.name for p in phases if any(n.kind == "deal" for n in roles.nodes(p))]
    played = [p.name for p in phases if any(n.kind.startswith("take_") for n in roles.nodes(p))]
    scoring = [phase.name for phase in phases if _scores(roles, phase)]
    in_play = _scores(roles, roles.document["triggers"])
    totalled = roles.document["define"]["total"].parameters == ("cards",) and not dealing
    # Where the phases hand out cards or deal again, `win` may be said of less than the game.
    parts = bool(roles.carries(phases)) and not _ends_at_once(roles)
    return {
        "LOW": score.kind == "score_lowest",
        "HIGH": score.kind != "score_lowest",
        "BEST": bool(score.parts) and f"players with {score}",
        "TOTAL": totalled and "total",
        "NO_TOTAL": not totalled,
        "ROUNDS": bool(dealing),
        "DEALING": "".join(dealing[:1]),
        "LAST_PLAYED": bool(dealing) and "".join(played[-1:]),
        "SCORED": "".join(scoring[-1:]) if dealing and not in_play else "turn",
        "RUNNING_TOTAL": "¿" if dealing else True,  # or only what this deal brings?
        "WHOLE_GAME": "@whole" if parts else True,
        "ONE_ROUND": not parts and bool(score.parts),
    }


def _ends_at_once(roles: Roles) -> bool:
    """Whether the only phases that move cards are those that end the game."""
    phases = (phase for phase in roles.document["phases"] if roles.carries(phase))
    return all(any(node.kind == "win" for node in phase.nodes()) for phase in phases)


def _scores(roles: Roles, entry: Entry) -> bool:
    changes = (node for node in roles.nodes(entry) if node.kind == "add_to")
    return any(str(node.parts[1]).rpartition(".")[2] == roles.points for node in changes)


def _last_card_facts(happenings: Happenings) -> Facts:
    """The game's own end comes before an action's triggers, but not before its card arrives."""
    roles, outcomes = happenings.roles, happenings.outcomes
    empty, laid = f"{roles.hand} is empty", f"card arrives in {roles.pile} & current is not none"
    rules = (*roles.document["end"], *roles.document["triggers"])
    ends = any(f" if {empty} ->" in str(rule.node) for rule in rules if _is_an_end(rule))
    going_out = bool(roles.laying) and f"{laid} & {empty} & card is {roles.pile}.top"
    if outcomes.going_out:
        going_out = outcomes.last_arrival(outcomes.actions_of(outcomes.going_out))
    elif "take_turns" in roles.unit.kinds:
        going_out = going_out if roles.is_shared(roles.pile) and not happenings.knocked_out else ""
    knocked_out = not outcomes.going_out and happenings.knocked_out
    return {
        "GOING_OUT": going_out,
        "LEAVES": bool(outcomes.going_out),
        "EMPTYING": going_out or knocked_out or f"end of turn ¡ {empty} @final{'¿' * ends}",
        "FIRST_OUT": "put_out" in roles.unit.kinds
        and (
            going_out
            and f"{going_out} & count of players is count of everyone"
            or knocked_out
            and f"{knocked_out} & finish_place is 1"
        ),
        "LAST_CARD": "¿" if ends and not outcomes.last_moves else True,
    }


def _is_an_end(rule: Entry) -> bool:
    return any(node.kind in ("win", "lose", "end_phase") for node in rule.nodes())
