"""The one kind of error that users are meant to read."""


class WakkaError(ValueError):
    """Bad input. The message is a single line naming the file, the place and the cause."""
