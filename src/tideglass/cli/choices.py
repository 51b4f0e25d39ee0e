"""Turn the options that choose a game into the things that they name."""

import os
import sys
from collections.abc import Callable
from typing import Literal

from tideglass.bots import Bot
from tideglass.bots.autopilot import Autopilot
from tideglass.bots.wanderer import Wanderer
from tideglass.desktop.files import read_file, reported, write_whole
from tideglass.mazes.maze import Maze
from tideglass.replay.timeline import Recording
from tideglass.scripts.bot_file import BotFile
from tideglass.scripts.script import Script

BUILT_IN_BOTS: dict[str, Callable[[int], Bot]] = {
    "autopilot": lambda _seed: Autopilot(),
    "random": Wanderer,
}


def load_maze(choice: str | None) -> Maze | Literal["random"] | None:
    if choice is None:
        return None
    return "random" if choice == "random" else Maze.load(choice)


def load_script(path: str) -> Script:
    folder = os.path.dirname(os.path.abspath(path))
    if folder not in sys.path:
        sys.path.append(folder)  # so that it can import the files beside it
    return Script(read_file("script", path), path)


def bot_maker(choice: str) -> Callable[[int], Bot]:
    if choice in BUILT_IN_BOTS:
        return BUILT_IN_BOTS[choice]
    script = load_script(choice)
    return lambda _seed: BotFile(script)


def save_replay(path: str, recording: Recording) -> None:
    from tideglass.replay.file import write_replay  # not needed for the first frame

    with reported(path, "write this file"):
        write_whole(path, write_replay(recording).encode())
