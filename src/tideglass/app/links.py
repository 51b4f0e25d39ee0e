"""A shore, a brain or a replay in a link's fragment: `kind=` and then base64 of deflated text."""

import base64
import re
import zlib
from typing import Final, NamedTuple
from urllib.parse import unquote

from tideglass.errors import TideglassError

KINDS: Final = ("shore", "brain", "replay")
LONGEST_LINK: Final = 30_000
MOST_BYTES: Final = 250_000
"""Of the unpacked name and text."""
PASTED_NAME: Final = "pasted.txt"
_START: Final = re.compile(f"#(?=(?:{'|'.join(KINDS)})=)")


class Shared(NamedTuple):
    kind: str
    name: str
    text: str


def fragment_for(shared: Shared) -> str:
    data = f"{shared.name}\n{shared.text}".encode(errors="replace")
    packed = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    if len(packed) > LONGEST_LINK or len(data) > MOST_BYTES:
        raise TideglassError(f"{shared.name} is too long for a link. Send it as a file instead.")
    # Mail programs leave a final "-" or "_" out of a link, so a letter comes last.
    return f"{shared.kind}={packed}.z"


def fragment_in(message: str) -> str:
    """Return a message from its first fragment on, or "" if it has none."""
    found = _START.search(message)
    return message[found.end() :] if found else ""


def read_fragment(fragment: str) -> Shared | None:
    """Return None for a fragment that is not one of ours."""
    kind, equals, rest = unquote(fragment[: 3 * LONGEST_LINK]).partition("=")
    if kind not in KINDS or not equals:
        return None
    packed, unpacker = "".join(rest.partition(".")[0].split()), zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(f"{packed}=="), MOST_BYTES + 1)
        name, _, text = data[:MOST_BYTES].decode(errors="replace").partition("\n")
    except (ValueError, zlib.error):
        data = b""
    if len(data) > MOST_BYTES or len(packed) > LONGEST_LINK:
        raise TideglassError("This link holds more than a link may, so it was not opened.")
    if not unpacker.eof:
        raise TideglassError("This link is cut short or damaged. Ask for all of it again.")
    return Shared(kind, name, text)
