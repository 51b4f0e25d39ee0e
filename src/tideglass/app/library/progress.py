"""How far the lesson and the course have got. The page writes these, and backups carry them."""

import re
from collections.abc import Mapping
from typing import Final

from tideglass.app.library.names import file_name
from tideglass.app.profile.store import Store

TICKS: Final = "lesson/passed/"
"""Holds a text for each step that has been passed, under its number."""
ASSIGNMENT_FILES: Final = "course/file/"
"""Holds, under each assignment's name, the name of the file that was last used for it."""
_NAME: Final = re.compile(rf"({TICKS}|{ASSIGNMENT_FILES})([a-z0-9]{{1,20}})")


def texts_in(store: Store) -> dict[str, str]:
    names = (folder + name for folder in (TICKS, ASSIGNMENT_FILES) for name in store.names(folder))
    return {name: store.read(name) or "" for name in names}


def merge_into(store: Store, texts: Mapping[str, str], our_names: Mapping[str, str]) -> None:
    """Add what we lack. `our_names` says what each of the backup's files is called here."""
    for name, text in texts.items():
        match = _NAME.fullmatch(name)
        if not match or file_name(match[2], "") != match[2] or store.read(name) is not None:
            continue
        if match[1] == TICKS:
            store.write(name, text)
        elif text in our_names:
            store.write(name, our_names[text])
