"""The first lines of a summary: what a designer wants to know, in a designer's words."""

from ruleforge.english.lists import some_of
from ruleforge.english.nouns import counted
from ruleforge.lab.reports.card_text import card_findings
from ruleforge.lab.reports.figures import percent, seat_name
from ruleforge.lab.reports.lead_text import lead_finding
from ruleforge.lab.reports.measure_text import measure_finding
from ruleforge.lab.reports.sections import Section
from ruleforge.lab.simulation import Simulation
from ruleforge.lab.stats.intervals import FEWEST, joint_z, share_interval

HEADING = "Findings"
_SLIGHT = 0.05  # of a fair share: an edge that is real, but that nobody would notice
_TROUBLES = {
    "error": "A rule fails in {} of games.",
    "endless": "{} of games can never end.",
    "unfinished": "{} of games were still going at the limit on moves.",
}


def findings(result: Simulation, lead: bool) -> Section:
    """`lead` is whether that was asked about."""
    said = [
        story.format(percent(result.ended[ending] / result.games))
        for ending, story in _TROUBLES.items()
        if result.ended[ending]
    ]
    if finished := result.ended["finished"]:
        said += [_fairness(result), _duration(result)]
        said += [lead_finding(result)] if lead else []
        said += card_findings(result) if result.cards else []
        said += [measure_finding(name, each, finished) for name, each in result.measures.items()]
    return Section(HEADING, sentences=said)


def _fairness(result: Simulation) -> str:
    games = result.ended["finished"]
    shares = [wins / games for wins in result.wins]
    if result.players == 1:
        return f"The player wins {percent(shares[0])} of games."
    if not any(shares):
        return "Nobody ever wins."
    if not result.contested and games >= FEWEST:
        return f"The players win or lose together, and win {percent(shares[0])} of games."
    span = f"from {percent(min(shares))} to {percent(max(shares))} of games"
    if len(set(result.bots)) > 1:
        return f"The seats win {span}. Their bots differ, so this is no test of fairness."
    fair, z = sum(shares) / len(shares), joint_z(1 if result.players == 2 else result.players)
    ends = [share_interval(wins, games, z) for wins in result.wins]
    ahead = [seat for seat, (low, _) in enumerate(ends) if low > fair]
    behind = [seat for seat, (_, high) in enumerate(ends) if high < fair]
    if not (ahead or behind):
        if max(high - low for low, high in ends) > fair / 2:
            return f"Too few games were played to say whether it is fair: the seats win {span}."
        noise = f"which is within noise for {result.players} seats"
        return f"It looks fair to every seat: they win {span}, {noise}."
    parts = [
        f"{way} {some_of([f'{seat_name(seat)} ({percent(shares[seat])})' for seat in seats], 3)}"
        for way, seats in (
            ("favours", sorted(ahead, key=lambda seat: -shares[seat])),
            ("is hard on", sorted(behind, key=lambda seat: shares[seat])),
        )
        if seats
    ]
    slight = max(abs(share - fair) for share in shares) < _SLIGHT * fair
    verdict = "It is nearly fair" if slight else "It is not fair to every seat"
    return f"{verdict}: it {', and '.join(parts)}. An even share of wins is {percent(fair)}."


def _duration(result: Simulation) -> str:
    assert result.minutes
    mean, low, high = (result.minutes[key] for key in ("mean", "p10", "p90"))
    if high < 1:
        return "At a table, a game takes under a minute. That is an estimate."
    low, high = (f"{end:,.{0 if mean >= 3 else 1}f}" for end in (low, high))
    span = f", and most take {low} to {high}" if low != high else ""
    about = counted(round(mean), "minute") if mean >= 3 else f"{mean:.1f} minutes"
    return f"At a table, a game takes about {about}{span}. That is an estimate."
