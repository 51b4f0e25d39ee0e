"""Bring what earlier releases stored into the library. The originals are left as they are."""

import zlib
from collections.abc import Iterator
from itertools import count
from typing import Final

from tideglass.app.host import Host
from tideglass.app.library.library import Library
from tideglass.app.library.names import SUFFIXES

DONE: Final = "carried-over.txt"
"""Lists what has been brought in, so that a shore that is then deleted does not come back."""
LONGEST_GAP: Final = 20
"""Paintings were numbered. This many in a row may have been deleted by hand."""


def carry_over(library: Library, host: Host) -> None:
    done = (host.store.read(DONE) or "").splitlines()
    for kind, name, text in _old_files(host):
        line = f"{name} {zlib.crc32(text.encode(errors='replace'))}"
        if line not in done:
            _take(library, kind, name, text)
            done.append(line)
            host.store.write(DONE, "\n".join(done))
    if host.is_page:
        # Release 2.0's page went on playing a file that had been renamed or deleted.
        for kind in SUFFIXES:
            playing = library.in_play(kind)
            if playing and library.read(playing[0]) is None:
                library.put_in_play(_take(library, kind, *playing), playing[1])


def _old_files(host: Host) -> Iterator[tuple[str, str, str]]:
    """Yield the kind, name and text of 2.0's paintings, and of the texts in 1.0's editor."""
    last_found = 0
    for number in count():
        text = host.store.read(f"painted-shore-{number}.txt" if number else "painted-shore.txt")
        if text is not None:
            last_found = number
            yield "shore", f"My painting {number or ''}".strip(), text
        elif number - last_found > LONGEST_GAP:
            break
    if host.earlier:
        for name in host.earlier.names("editor/"):
            kind = "brain" if name.startswith("brain") else "shore"
            yield kind, name, host.earlier.read(f"editor/{name}") or ""


def _take(library: Library, kind: str, wish: str, text: str) -> str:
    same = (name for name in library.names(kind) if library.text(name) == text)
    return next(same, None) or library.add(kind, wish, text)
