"""What a host tells the app."""

from typing import Literal, NamedTuple


class Key(NamedTuple):
    code: str
    """The key's position, named as browsers name it: "KeyW", "ArrowUp", "Space"."""
    down: bool
    char: str = ""
    """What is printed on it in the player's layout."""


class Button(NamedTuple):
    """A button of a gamepad, or of the page's own pad."""

    name: str
    down: bool


class Axis(NamedTuple):
    """A gamepad's stick, from -1 to 1 each way."""

    x: float
    y: float


class Pointer(NamedTuple):
    """A finger or the mouse, in the window's pixels."""

    phase: Literal["down", "move", "up"]
    x: float
    y: float
    finger: int = 0


class Resize(NamedTuple):
    width: int
    height: int


class Interrupt(NamedTuple):
    """Focus was lost, the page was hidden or a gamepad was unplugged."""

    notice: str = ""


class Opened(NamedTuple):
    """The player has supplied a file, or saved one that the host is watching."""

    kind: Literal["maze", "brain", "bot", "replay"]
    name: str
    text: str


InputEvent = Key | Button | Axis | Pointer | Resize | Interrupt | Opened
