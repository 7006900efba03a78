"""The keys with which people call in a race."""

from collections.abc import Sequence

from ruleforge.english.lists import listed
from ruleforge.match.races import Race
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


def standing_legend(transcript: Transcript) -> list[str]:
    """The keys for all of a game's races: a line for each person, if they race side by side."""
    races, people = transcript.races.values(), transcript.people
    labels = [
        listed(dict.fromkeys(race.calls[n].label for race in races if race.calls[n:]), "or")
        for n in range(max((len(race.calls) for race in races), default=0))
    ]
    shared = any(side_by_side(transcript, race) for race in races)
    seats = people if shared else people[:1]
    return [legend(transcript, seat, labels, shared) for seat in seats if labels]


def side_by_side(transcript: Transcript, race: Race) -> bool:
    """People race together, unless their own cards matter and there is time to look at them."""
    own_cards_matter = race.private or not (transcript.record.reactions and race.hurried)
    secrets = any(map(transcript.has_secrets, transcript.people))
    return can_share(transcript) and not (own_cards_matter and secrets)
