"""What a student's code prints, kept within bounds."""

from io import TextIOBase
from typing import Final

LONGEST: Final = 4000


class Printout(TextIOBase):
    """Only the end is kept, since that is what led up to a mistake."""

    def __init__(self) -> None:
        self._text = ""

    def write(self, text: str) -> int:
        self._text += text[-2 * LONGEST :]
        if len(self._text) > 2 * LONGEST:
            self._text = f"…\n{self._text[-LONGEST:]}"
        return len(text)

    def take(self) -> str:
        text, self._text = self._text, ""
        return text
