"""What a student's code prints, kept within bounds."""

from io import TextIOBase
from typing import Final

LONGEST: Final = 4000
MOST_WRITES: Final = 100_000
"""In one frame. Printing is slow, so a loop of it would take many seconds to run out of steps."""


class Printout(TextIOBase):
    """Only the end is kept, since that is what led up to a mistake."""

    def __init__(self) -> None:
        self._text = ""
        self._writes = 0

    def write(self, text: str) -> int:
        self._writes += 1
        if self._writes > MOST_WRITES:
            raise OverflowError("this prints on and on; look for a loop that never ends")
        self._text += text[-2 * LONGEST :]
        if len(self._text) > 2 * LONGEST:
            self._text = f"…\n{self._text[-LONGEST:]}"
        return len(text)

    def take(self) -> str:
        text, self._text, self._writes = self._text, "", 0
        return text
