"""Taking up a maze, brain, bot or replay that the player has opened or saved."""

from wakka.app.input.events import Opened
from wakka.app.screens.pause import PauseMenu
from wakka.app.screens.play import Play, start_game
from wakka.app.screens.replay import open_replay
from wakka.app.shell import Shell
from wakka.bots.autopilot import DEMO, Autopilot
from wakka.errors import WakkaError
from wakka.mazes.maze import Maze
from wakka.mazes.problems import MazeError
from wakka.rulesets import rules_named
from wakka.scripts.bot_file import BotFile
from wakka.scripts.brain_file import BrainFile
from wakka.scripts.script import Script


def open_file(shell: Shell, file: Opened) -> None:
    """A file with a mistake in it changes nothing: the last good one stays."""
    play = next((screen for screen in shell.screens if isinstance(screen, Play)), None)
    had_fault = bool(shell.fault)
    shell.fault, shell.maze_problems = "", []
    try:
        if file.kind == "replay":
            if play:
                play.pause()
            open_replay(shell, file.text, file.name)
            return
        if file.kind == "maze":
            _use_maze(shell, play, Maze.parse(file.text, file.name))
        else:
            use = _use_brain if file.kind == "brain" else _use_bot
            use(shell, play, Script(file.text, file.name))
            top = shell.screens[-1]
            if had_fault and isinstance(top, PauseMenu):
                top.resume()
    except WakkaError as error:
        shell.fault = str(error)
        shell.maze_problems = error.problems if isinstance(error, MazeError) else []
        if play:
            play.pause()


def _use_maze(shell: Shell, play: Play | None, maze: Maze) -> None:
    """The new maze waits, frozen, for the first key: its author is probably still typing."""
    shell.options = shell.options._replace(maze=maze)
    if not play:
        shell.pop_to(1)
    fresh = play.restart() if play else start_game(shell)
    if fresh:
        fresh.waiting = True


def _use_brain(shell: Shell, play: Play | None, script: Script) -> None:
    if play and not play.session.over:
        play.session.use_brain(script)
        shell.options = shell.options._replace(brain=script)
    else:
        BrainFile(script, rules_named(shell.game))
        shell.options = shell.options._replace(brain=script)
        _demonstrate(shell)
    shell.notices.append(f"Loaded {script.name}")


def _demonstrate(shell: Shell) -> None:
    """Show the new ghosts at work, chasing the autopilot until the player takes over."""
    shell.pop_to(1)
    play = start_game(shell)
    if play:
        play.open_lens()
        play.timeline.assists = play.timeline.assists._replace(mode="chase")
        if play.session.bot is None:
            play.session.bot, play.chauffeured = Autopilot(*DEMO), True


def _use_bot(shell: Shell, play: Play | None, script: Script) -> None:
    bot = BotFile(script)
    shell.options = shell.options._replace(bot=lambda _seed: BotFile(script))
    if play:
        play.session.unrank("BOT")
        play.session.bot = bot
    shell.notices.append(f"Loaded {script.name}")
