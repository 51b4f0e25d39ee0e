"""What the screens share, and the stack that they live on. No host sees any of this."""

from __future__ import annotations

from collections import deque

from tideglass.app.host import Host, Options, Prose, Request
from tideglass.app.input.controls import Controls
from tideglass.app.input.events import Key, Pointer
from tideglass.app.input.presses import WAYS, Press
from tideglass.app.profile.profile import Profile
from tideglass.app.profile.saved_games import SavedGames
from tideglass.app.profile.settings import Settings
from tideglass.app.user_files import UserFiles
from tideglass.dice import seeded
from tideglass.draw.canvas import Canvas
from tideglass.game.game import Game
from tideglass.sound.speaker import Speaker


class Screen:
    """Only the top screen gets input and time."""

    animated = False
    """If not, it is drawn again only after input."""
    see_through = False
    repeats: tuple[str, ...] = (*WAYS, "step")
    """The actions that repeat while they are held."""
    is_base = False
    """Whether it stays beneath the games that are started from it."""
    way_back = "Save and leave"
    """What such a game calls going back to it."""
    steers = False
    """Whether swipes steer, and the page shows its D-pad."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    @property
    def game(self) -> Game | None:
        """The game that is on show, if any."""
        return None

    @property
    def on_top(self) -> bool:
        return self.shell.screens[-1] is self

    @property
    def best(self) -> int:
        """The score to beat."""
        return self.shell.profile.best("coast")

    @property
    def is_urgent(self) -> bool:
        """Whether going on after a stall could cost the player anything."""
        return False

    @property
    def wide(self) -> bool:
        """Whether it would like room for text beside the shore."""
        return False

    def handle(self, press: Press) -> None:
        if press.action in ("back", "cancel"):
            self.shell.speaker.effect("back")
            self.shell.pop()

    def release(self, press: Press) -> None:
        """Every screen on the stack hears this, so that no key sticks under a menu."""

    def typed(self, key: Key) -> bool:
        """Say whether the screen has taken a key, going down or up, for itself."""
        return False

    def dragged(self, pointer: Pointer) -> bool:
        """Say whether the screen has taken a finger that went down on no button."""
        return False

    def update(self, seconds: float) -> None:
        pass

    def refresh(self) -> bool:
        """Take up outside changes to the player's files, and say whether there were any."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def focus(self) -> str:
        return ""

    def prose(self) -> Prose:
        return ()

    def interrupt(self) -> None:
        """The player has gone away, or the program has stalled at an urgent moment."""

    def close(self) -> None:
        """It is leaving the stack, or the program is ending."""


class Shell:
    def __init__(self, host: Host, options: Options) -> None:
        self.host = host
        self.options = options
        self.screens: list[Screen] = []
        self.notices: deque[str] = deque(maxlen=8)
        self.requests: list[Request] = []
        self.profile = Profile(host.store, host.earlier, self.notices.append, host.defaults)
        self.saved = SavedGames(self.profile)
        self.files = UserFiles(host, options)
        self.controls = Controls(host.device)
        self.speaker = Speaker()
        self.lessons_learnt: set[str] = set()
        """Of the first shore's, so that another go does not repeat them."""
        self._hushed = options.mute
        self._dice = seeded(host.entropy)

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def muted(self) -> bool:
        return self._hushed or self.settings.muted

    def toggle_mute(self) -> None:
        self.profile.change(muted=not self.muted)
        self._hushed = False

    def random_number(self) -> int:
        return self._dice.roll(1 << 30)

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)

    def pop(self) -> None:
        self.screens.pop().close()

    def pop_to(self, screen: Screen | None = None) -> None:
        """Close all that lies over a screen, or else over the nearest that is a base."""
        while not (self.screens[-1] is screen or self.screens[-1].is_base):
            self.pop()
