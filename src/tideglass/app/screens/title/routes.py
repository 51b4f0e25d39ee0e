"""Where each of the title's buttons leads."""

from collections.abc import Callable
from functools import partial
from typing import Final

from tideglass.app.host import Quit
from tideglass.app.screens.help import Help
from tideglass.app.screens.play.start_game import own_plan, start, start_campaign
from tideglass.app.screens.settings import SettingsMenu
from tideglass.app.screens.title.mode_menus import open_unfinished, open_ways, open_workshop
from tideglass.app.screens.title.scores import ScoresMenu
from tideglass.app.screens.watch.demo import Demo
from tideglass.app.screens.watch.replay_viewer import ReplayViewer
from tideglass.app.shell import Shell


def _replay(shell: Shell) -> None:
    if shell.options.replay:
        shell.push(viewer := ReplayViewer(shell, shell.options.replay, partial(start, shell)))
        if shell.options.learn:
            viewer.toggle_learn()


def _toggle_help(shell: Shell) -> None:
    if isinstance(shell.screens[-1], Help):
        shell.pop()
    else:
        shell.screens[-1].interrupt()
        shell.push(Help(shell))


ROUTES: Final[dict[str, Callable[[Shell], None]]] = {
    "continue": open_unfinished,
    "own": lambda shell: start(shell, own_plan(shell)),
    "coast": lambda shell: start_campaign(shell, "coast"),
    "rockpools": lambda shell: start_campaign(shell, "rockpools"),
    "more": open_ways,
    "workshop": open_workshop,
    "scores": lambda shell: shell.push(ScoresMenu(shell)),
    "settings": lambda shell: shell.push(SettingsMenu(shell)),
    "help": _toggle_help,
    "demo": lambda shell: shell.push(Demo(shell)),
    "replay": _replay,
    "quit": lambda shell: shell.requests.append(Quit()),
}
