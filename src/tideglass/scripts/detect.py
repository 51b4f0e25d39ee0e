"""Telling a bot file from a brain file by its looks, since it may not even parse."""

import re
import textwrap
from typing import Final, Literal

from tideglass.kinds import NAMES

_DEFINITION: Final = re.compile(
    rf"^(?:def +|from .* import (?:.*[ ,])?)?(move|{'|'.join(NAMES)})\b(?= *[(=,\n]|$)",
    re.MULTILINE,
)


def looks_like(text: str) -> Literal["bot", "brain"] | None:
    defined = _DEFINITION.findall(textwrap.dedent(text))
    return "bot" if "move" in defined else "brain" if defined else None
