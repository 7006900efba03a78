"""The keys with which people call in a race."""

from collections.abc import Sequence

from ruleforge.english.lists import listed
from ruleforge.machine.program import Ask
from ruleforge.match import races
from ruleforge.match.scenes import Call
from ruleforge.match.transcript import Transcript

# A person has a key for each of a race's first two calls. Any others are buttons.
SOLO_KEYS = ("space", "tab")
SHARED_KEYS = (
    "as", "lk", "zx", "mn", "qw", "po", "cv", "ty", "gh", "12", "09", "56", "er", "iu", "df", "jb",
)  # fmt: skip


def keys_of(transcript: Transcript, seat: int, shared: bool) -> tuple[str, ...]:
    return tuple(SHARED_KEYS[transcript.people.index(seat)]) if shared else SOLO_KEYS


def can_share(transcript: Transcript) -> bool:
    return 1 < len(transcript.people) <= len(SHARED_KEYS)


def legend(transcript: Transcript, seat: int, labels: Sequence[str], shared: bool) -> str:
    pairs = zip(keys_of(transcript, seat, shared), labels, strict=False)
    keys = ", ".join(f"{key.title()} to {label}" for key, label in pairs)
    return f"{transcript.names[seat]}: {keys}" if shared else keys


def meaning(
    transcript: Transcript, seats: Sequence[int], calls: Sequence[Call], shared: bool, key: str
) -> tuple[int, Call] | None:
    """Whose key this is, and for which call."""
    for seat in seats:
        own = dict(zip(keys_of(transcript, seat, shared), calls, strict=False))
        if key in own:
            return seat, own[key]
    return None


def standing_legend(transcript: Transcript) -> list[str]:
    """The keys for all of a game's races: a line for each person, if they race side by side."""
    program, people = transcript.program, transcript.people
    asks = [ask for ask in program.asks if ask.kind == "race"]
    words = [races.calls(program, ask) for ask in asks]
    labels = [
        listed(dict.fromkeys(races.as_call(kinds[n]).label for kinds in words if kinds[n:]), "or")
        for n in range(max(map(len, words), default=0))
    ]
    shared = can_share(transcript) and any(side_by_side(transcript, ask) for ask in asks)
    seats = people if shared else people[:1]
    return [legend(transcript, seat, labels, shared) for seat in seats if labels]


def side_by_side(transcript: Transcript, ask: Ask) -> bool:
    """People race together, unless their own cards matter and there is time to look at them."""
    program = transcript.program
    hurried = transcript.record.reactions and any(it.hurry for it in races.calls(program, ask))
    own_cards_matter = races.is_private(program, ask) or not hurried
    secrets = any(map(transcript.has_secrets, transcript.people))
    return can_share(transcript) and not (own_cards_matter and secrets)
