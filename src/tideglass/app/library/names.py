"""What the library's files are called."""

import re
import unicodedata
from collections.abc import Callable
from itertools import chain, count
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
    wish = unicodedata.normalize("NFC", wish).replace("\u2019", "'")  # as Macs and phones type
    stem = re.sub(r"[^\w ()'-]", "", stem_of(wish))[:LONGEST_NAME].strip() or "untitled"
    return f"{stem}_{suffix}" if _WINDOWS_DEVICE.fullmatch(stem) else stem + suffix


def unnumbered(name: str) -> str:
    """Return what a name has in common with those that its copies are given."""
    stem = re.sub(r"(-\d*)+$", "", file_name(name, ""))  # a long name's number may be cut off
    return stem.casefold() + SUFFIXES[kind_by_name(name)]


def free_name(kind: str, wish: str, is_free: Callable[[str], bool]) -> str:
    stem, suffix = file_name(wish, ""), SUFFIXES[kind]
    numbered = (f"{stem}-{number}{suffix}" for number in count(2))
    return next(filter(is_free, chain([stem + suffix], numbered)))


def is_file_name(name: str) -> bool:
    """Say whether a name is a shore's or a script's, and not an editor's litter or a path."""
    return bool(re.fullmatch(r"[^./\\][^/\\]*\.(txt|py)", name))
