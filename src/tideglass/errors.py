"""The one kind of error that users are meant to read."""


class TideglassError(ValueError):
    """Bad input. The message is a single line naming the file, the place and the cause."""


def one_line(text: str) -> str:
    """Users' text stays text: it cannot break a line or steer the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
