"""Turn the options that choose a game into the things that they name."""

from argparse import Namespace

from tideglass.game.arguments import checked_level, checked_shore
from tideglass.game.modes import Choice
from tideglass.scripts.source import Source, read_source


def chosen_game(arguments: Namespace) -> tuple[str, int, Choice]:
    mode = arguments.mode or "coast"
    return mode, checked_level(arguments.level or 1, mode), checked_shore(arguments.shore)


def chosen_brain(path: str | None) -> Source | None:
    """Read a brain file, and report the mistakes that can be found without running it."""
    if path is None:
        return None
    from tideglass.scripts.brain_file import check_brains  # most games never need these
    from tideglass.scripts.script import Script

    check_brains(Script(source := read_source(path)))
    return source


def chosen_bot(choice: str | None) -> Source | str | None:
    """Do the same for a bot, unless it is the name of one of ours."""
    if choice is None:
        return None
    from tideglass.bots.built_in import BUILT_IN

    if choice in BUILT_IN:
        return choice
    from tideglass.scripts.bot_file import check_bot
    from tideglass.scripts.script import Script

    check_bot(Script(source := read_source(choice)))
    return source
