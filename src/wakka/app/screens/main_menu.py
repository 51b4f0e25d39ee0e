"""Everything that the title screen leads to, besides a plain game."""

from wakka.app.looks import look_of
from wakka.app.profile import LAST_GAME
from wakka.app.screens.help import Help
from wakka.app.screens.menu import Item, Menu, cycled, on_off
from wakka.app.screens.play import start_game
from wakka.app.screens.replay import open_stored_replay
from wakka.app.screens.roll_call import RollCall
from wakka.app.screens.scores import HighScores
from wakka.app.screens.settings import SettingsMenu
from wakka.app.session import Practice
from wakka.app.shell import Shell
from wakka.mazes.maze import Maze
from wakka.rulesets import NAMES

LAST_PRACTICE_LEVEL = 256


def open_game(shell: Shell, players: int = 1) -> None:
    """Start the chosen game the way that it likes to be started."""
    shell.pop_to(1)
    if look_of(shell.game).opens_with == "menu":
        shell.push(RollCall(shell, players))
    else:
        start_game(shell, players)


def choose_game(shell: Shell, step: int) -> None:
    shell.game = cycled(NAMES, shell.game, step)
    shell.profile.change(game=shell.game)


class MainMenu(Menu):
    title = "MENU"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        own = shell.own_files
        if isinstance(shell.options.maze, Maze):
            own = own._replace(maze=shell.options.maze)
        shell.own_files = own = own._replace(brain=shell.options.brain or own.brain)
        self.mazes = [None, "random", *([own.maze] if own.maze else [])]
        self.brain = own.brain

    def items(self) -> list[Item]:
        shell = self.shell
        maze = ("USUAL", "RANDOM", "YOURS")[self.mazes.index(shell.options.maze)]
        blurb = look_of(shell.game).blurb
        items = [
            Item("PLAY", lambda: open_game(shell)),
            Item("TWO PLAYERS", lambda: open_game(shell, 2), hint="Take turns, on a board each."),
            Item("GAME", None, shell.game.upper(), lambda step: choose_game(shell, step), blurb),
            Item("MAZE", None, maze, self._choose_maze, "Random is a new maze on each level."),
            Item("LEARN MODE", self._learn, hint="Play, and see why each ghost turns."),
            Item("GHOST TOUR", self._tour, hint="How the ghosts think, in eight short scenes."),
            Item(
                "PRACTICE", lambda: shell.push(PracticeMenu(shell)), hint="Any level, and rewind."
            ),
            Item("LAST GAME", lambda: open_stored_replay(shell, LAST_GAME), hint="Watch it again."),
            Item("HIGH SCORES", lambda: shell.push(HighScores(shell))),
            Item("SETTINGS", lambda: shell.push(SettingsMenu(shell))),
            Item("HELP", lambda: shell.push(Help(shell))),
        ]
        if self.brain:
            whose = "YOURS" if shell.options.brain else "USUAL"
            items.insert(4, Item("GHOSTS", None, whose, self._choose_ghosts))
        return [*items, Item("QUIT", self._quit)] if shell.host.can_quit else items

    def _choose_maze(self, step: int) -> None:
        options = self.shell.options
        self.shell.options = options._replace(maze=cycled(self.mazes, options.maze, step))

    def _choose_ghosts(self, _step: int) -> None:
        options = self.shell.options
        self.shell.options = options._replace(brain=None if options.brain else self.brain)

    def _learn(self) -> None:
        self.shell.pop_to(1)
        screen = start_game(self.shell)
        if screen:
            screen.open_lens()

    def _tour(self) -> None:
        from wakka.app.screens.tour import Tour  # not needed for the first frame

        self.shell.push(Tour(self.shell))

    def _quit(self) -> None:
        self.shell.quitting = True


class PracticeMenu(Menu):
    title = "PRACTICE"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.level = min(shell.options.level, LAST_PRACTICE_LEVEL)
        self.slow = self.invincible = False

    def items(self) -> list[Item]:
        return [
            Item("START", self._start, hint="Hold Backspace to rewind, through a death too."),
            Item("LEVEL", None, str(self.level), self._choose_level),
            Item("SLOW MOTION", None, on_off(self.slow), lambda _: self._flip("slow")),
            Item("INVINCIBLE", None, on_off(self.invincible), lambda _: self._flip("invincible")),
        ]

    def _choose_level(self, step: int) -> None:
        self.level = (self.level + step - 1) % LAST_PRACTICE_LEVEL + 1

    def _flip(self, name: str) -> None:
        setattr(self, name, not getattr(self, name))

    def _start(self) -> None:
        self.shell.pop_to(1)
        screen = start_game(self.shell, practice=Practice(self.level, self.invincible))
        if screen:
            screen.slow = self.slow
