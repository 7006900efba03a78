"""Tokens, and the host's key that the server prints."""

import hashlib
import secrets

# With no vowels a code spells no word, and none of these is mistaken for a digit.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"


def key_of(token: str) -> str:
    """Only this is kept, so neither the database nor a comparison's time gives a token away."""
    return hashlib.sha256(token.encode()).hexdigest()


def new_token() -> str:
    return secrets.token_urlsafe(18)


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(4))


def new_host_key() -> str:
    """It serves as the host's token at every table, and is short enough to type."""
    return f"{new_code()}-{new_code()}"
