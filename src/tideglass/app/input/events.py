"""What a host tells the app."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from tideglass.scripts.source import Source

FileKind = Literal["shore", "brain", "bot", "replay", "profile", "any"]


class Key(NamedTuple):
    code: str
    """The key's position, named as browsers name it: "KeyW", "ArrowUp", "Space"."""
    down: bool
    char: str = ""
    """What is printed on it in the player's layout."""
    command: bool = False
    """Whether Ctrl or Cmd is down."""
    shift: bool = False


class Button(NamedTuple):
    """A button of a gamepad or of the page's own pad, or one notch such as "wheel up"."""

    name: str
    down: bool
    pad: int = 0
    """Gamepads count from 0, in the order that they were plugged in. The page's own is -1."""


class Axis(NamedTuple):
    """A gamepad's stick, from -1 to 1 each way."""

    x: float
    y: float
    pad: int = 0


class Pointer(NamedTuple):
    """A finger or the mouse, in points. "cancel" is a lift that must choose nothing."""

    phase: Literal["down", "move", "up", "cancel"]
    x: float
    y: float
    finger: int = 0
    mouse: bool = False


class Resize(NamedTuple):
    """The picture's size in pixels, and how many of them make a point."""

    width: int
    height: int
    density: float = 1


class Interrupt(NamedTuple):
    """The player's attention has gone elsewhere: the game pauses, and is saved."""

    notice: str = ""


class Notice(NamedTuple):
    """Something to tell the player, without stopping the game."""

    text: str


class Opened(NamedTuple):
    """The player has supplied a file, or saved one that the host is watching.

    Code runs only if its kind is given. The app tells the kind "any" by its content.
    """

    kind: FileKind
    name: str
    text: str
    from_link: bool = False
    """A shore from a link is played, but does not take the place of the one in play."""


class Demonstrate(NamedTuple):
    """Show a student's file at work on an assignment."""

    source: Source
    slides: Callable[[Source], Iterator[Any]]
    """Yields the course's `Slide`s. It is called again if the file is saved."""


class StoreChanged(NamedTuple):
    """Another window has written the profile."""


class Close(NamedTuple):
    """The host is about to end. Everything is saved, and the answer is a `Quit`."""


InputEvent = (
    Key
    | Button
    | Axis
    | Pointer
    | Resize
    | Interrupt
    | Notice
    | Opened
    | Demonstrate
    | StoreChanged
    | Close
)
