"""What a host gives the app, and what it gets back for each frame."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from tideglass.app.profile.settings import Settings
from tideglass.app.profile.store import Store
from tideglass.draw.draw_list import DrawList
from tideglass.game.modes import Choice
from tideglass.replay.timeline import Recording, Timeline
from tideglass.scripts.loader import Loader, Source
from tideglass.sound.output import Sound


class Options(NamedTuple):
    """What was asked for on the command line."""

    mode: str = "coast"
    shore: Choice = None
    level: int | None = None
    seed: int | None = None
    brain: Source | None = None
    bot: Source | str | None = None
    """A file, or the name of a built-in bot."""
    learn: bool = False
    mute: bool = False
    replay: Timeline | None = None
    """A recording to show instead of the title. Leaving it quits."""

    @property
    def ask_for_a_game(self) -> bool:
        return self._replace(seed=None, mute=False) != Options()


class Host(NamedTuple):
    store: Store
    today: Callable[[], str]
    """Returns the local date, such as "2027-01-31"."""
    entropy: int
    loader: Callable[[], Loader]
    """Returns what runs users' scripts. It is called only if there is one."""
    earlier: Store | None = None
    """Where release 1.0 kept its files. It is only ever read."""
    record: Callable[[Recording], None] = lambda _recording: None
    """Hears of the game whenever it is saved, unless it was a false start."""
    is_page: bool = False
    """A page cannot quit, has an editor and links, and shows prose beside the picture."""
    defaults: Settings = Settings()
    device: str = "keys"
    """What prompts assume until something is pressed: "keys" or "touch"."""
    milliseconds: Callable[[], int] = lambda: 0
    """Returns the time since 1970, which dates the versions of the player's files."""


class Quit(NamedTuple):
    pass


class ToggleFullscreen(NamedTuple):
    pass


class Download(NamedTuple):
    """Hand the player a file."""

    name: str
    text: str


class Share(NamedTuple):
    """Make a link that holds a "shore" or a "replay". A window is asked only for a result's."""

    kind: str
    name: str
    text: str
    words: str = ""
    """What to copy in front of the link."""


class Edit(NamedTuple):
    """Show one of the library's files in a text editor, without running it."""

    name: str


class Copy(NamedTuple):
    """Put text on the clipboard. A page offers it, since a browser wants a click for that."""

    text: str
    notice: str
    """What the window says once it has been copied."""


class OpenCourse(NamedTuple):
    """Show the editor's Course tab. Only a page is asked to."""


Request = OpenCourse | Quit | ToggleFullscreen | Download | Share | Edit | Copy
Prose = tuple[tuple[str, str], ...]
"""Paragraphs, each with its style: "heading", "text", "note", "code" or "listing"."""


class Status(NamedTuple):
    screen: str
    """The class of the screen on top, such as "Title", "Play" or "PauseMenu"."""
    mode: str = ""
    level: int = 0
    phase: str = ""
    score: int = 0
    best: int = 0
    steers: bool = False
    """Whether a D-pad would be of use."""
    wide: bool = False
    """Whether the screen would like room for text beside the shore."""
    muted: bool = False
    notice: str = ""
    faults: tuple[str, ...] = ()
    """Every mistake in the player's file, a line each, until they mend it or move on."""
    focus: str = ""
    """What is chosen on a menu, for a screen reader."""
    prose: Prose = ()


class Output(NamedTuple):
    drawing: DrawList | None
    """None if the picture has not changed."""
    sound: Sound
    status: Status
    requests: list[Request]
    idle: bool
    """Whether the picture will stay as it is until there is input."""
