"""The one kind of error that users are meant to read."""


class TideglassError(ValueError):
    """Bad input. The message is a single line naming the file, the place and the cause."""


class NewerFormatError(TideglassError):
    """A file that a later release made. It is not damaged, so it must be left as it is."""


def one_line(text: str) -> str:
    """Users' text stays text: it cannot break a line or steer the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
