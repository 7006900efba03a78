"""Names and phrases as they are written for people: spaces, capitals, quotes and full stops."""


def spaced(name: str) -> str:
    """`face_up` becomes `face up`."""
    return " ".join(name.replace("_", " ").split()) or name


def quoted(name: str) -> str:
    return f"“{spaced(name)}”"


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the later letters alone."""
    first = 2 if text.startswith("“") else 1
    return text[:first].upper() + text[first:]


def as_sentence(text: str) -> str:
    ended = text.endswith((".", ":", ".”", "!”", "?”"))
    return capital(text if ended else f"{text}.")
