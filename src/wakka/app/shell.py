"""What all the screens share: the options, the profile, the speaker and the stack they live on."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple

from wakka.app.canvas import Canvas
from wakka.app.input.events import Key
from wakka.app.looks import look_of
from wakka.app.profile import Profile
from wakka.app.settings import Settings
from wakka.app.sound.speaker import Speaker
from wakka.app.store import Store
from wakka.bots import Bot
from wakka.dice import seeded
from wakka.mazes.maze import Maze
from wakka.mazes.problems import Problem
from wakka.replay.timeline import Recording

if TYPE_CHECKING:
    from wakka.scripts.script import Script


class Options(NamedTuple):
    """What was asked for on the command line."""

    rules: str | None = None
    maze: Maze | Literal["random"] | None = None
    level: int = 1
    seed: int | None = None
    brain: Script | None = None
    bot: Callable[[int], Bot] | None = None
    """Makes a bot for a seed."""
    learn: bool = False
    mute: bool = False


class Host(NamedTuple):
    """What the app needs from outside, besides the calls to `App.frame`."""

    store: Store
    today: Callable[[], str]
    entropy: int
    say: Callable[[str], None] = lambda _line: None
    """Writes a line to the console."""
    record: Callable[[Recording], None] = lambda _recording: None
    download: Callable[[str, str], None] | None = None
    """Hands the player a file with this name and text, where there is no folder to look in."""
    can_quit: bool = True
    autosave_seconds: float = 5
    defaults: Settings = Settings()


class Screen:
    """Only the top screen gets input and time."""

    animated = False
    """If not, it is drawn again only after input."""
    see_through = False
    repeats = True
    """Whether holding a direction repeats it."""
    wide = False
    """Whether it wants room for text beside the maze."""
    steers = True
    """Whether the page should show its D-pad."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def handle(self, action: str) -> None:
        if action in ("back", "cancel"):
            self.shell.pop()

    def release(self, action: str) -> None:
        """Every screen on the stack hears this, so that no key sticks under a menu."""

    def typed(self, key: Key) -> bool:
        """Say whether the screen has taken a key press for itself."""
        return False

    def update(self, seconds: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def interrupt(self) -> None:
        """The player has gone away, or the program has stalled."""

    def uncovered(self) -> None:
        """The screen above this one has closed."""

    def close(self) -> None:
        pass


class Shell:
    def __init__(self, host: Host, options: Options) -> None:
        self.host = host
        self.options = options
        self.own_files = Options()
        """The player's maze and brain, remembered while the menu has them switched off."""
        self.notices: deque[str] = deque()
        self.profile = Profile(host.store, self.notices.append, host.defaults)
        self.speaker = Speaker()
        self.screens: list[Screen] = []
        self.game = options.rules or self.settings.game
        """The name of the game that is chosen."""
        self.muted = options.mute or self.settings.muted
        self.fault = ""
        """A mistake in the player's file. It shows until they mend it or move on."""
        self.maze_problems: list[Problem] = []
        self.quitting = False
        self._dice = seeded(host.entropy)

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    def random_number(self) -> int:
        return self._dice.roll(1 << 30)

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)

    def pop(self) -> None:
        self.screens.pop().close()
        self.screens[-1].uncovered()

    def pop_to(self, depth: int) -> None:
        """Close screens until only this many are left."""
        if len(self.screens) > depth:
            self.speaker.silence()
            while len(self.screens) > depth + 1:
                self.screens.pop().close()
            self.pop()

    def exits_on(self, cause: Literal["back", "end"]) -> bool:
        """Say whether the game's own conventions close the program here."""
        return self.options.rules == self.game and cause in look_of(self.game).exits_on

    def go_back(self) -> None:
        """Leave a game for the title screen, or for good."""
        self.quitting = self.exits_on("back")
        self.pop_to(1)

    def toggle_mute(self) -> None:
        self.muted = not self.muted
        self.profile.change(muted=self.muted)
