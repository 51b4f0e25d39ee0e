"""Turn the options that choose a game into the things that they name."""

from __future__ import annotations

from argparse import Namespace

from tideglass.bots.built_in import BUILT_IN
from tideglass.game.arguments import checked_level, checked_shore
from tideglass.game.modes import Choice
from tideglass.scripts.source import Source, read_source


def chosen_game(arguments: Namespace) -> tuple[str, int, Choice]:
    mode = arguments.mode or "coast"
    if arguments.level is None and arguments.shore is None:
        return mode, 1, None
    return mode, checked_level(arguments.level or 1, mode), checked_shore(arguments.shore)


def chosen_seeds(arguments: Namespace) -> range:
    first = arguments.seed or 0
    return range(first, first + arguments.games)


def chosen_brain(path: str | None) -> Source | None:
    return None if path is None else read_source(path)


def chosen_bot(choice: str | None) -> Source | str | None:
    """Return a file, or the name of one of our own."""
    if choice is None:
        return None
    return choice if choice in BUILT_IN else read_source(choice)
