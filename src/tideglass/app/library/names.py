"""What the library's files are called."""

import re
from typing import Final

LONGEST_NAME: Final = 48
SUFFIXES: Final = {"shore": ".txt", "brain": ".py"}
_WINDOWS_DEVICE: Final = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


def kind_by_name(name: str) -> str:
    return "brain" if name.endswith(SUFFIXES["brain"]) else "shore"


def stem_of(name: str) -> str:
    return re.sub(r"\.\w{0,9}$", "", re.split(r"[/\\]", name)[-1])


def file_name(wish: str, suffix: str) -> str:
    """Return a name that is safe to show, and to save a file under on any system."""
    stem = re.sub(r"[^\w ()'-]", "", stem_of(wish))[:LONGEST_NAME].strip() or "untitled"
    return f"{stem}_{suffix}" if _WINDOWS_DEVICE.fullmatch(stem) else stem + suffix


def is_file_name(name: str) -> bool:
    """Say whether a name is a shore's or a script's, and not an editor's litter or a path."""
    return bool(re.fullmatch(r"[^./\\][^/\\]*\.(txt|py)", name))
