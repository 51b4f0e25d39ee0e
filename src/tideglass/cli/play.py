"""`tideglass`: the window."""

import signal
from argparse import Namespace
from collections.abc import Iterable, Mapping

from tideglass.app.host import Options
from tideglass.app.input.events import FileKind, InputEvent
from tideglass.cli import INTERRUPTED
from tideglass.cli.choices import chosen_bot, chosen_brain, chosen_game
from tideglass.desktop.host import Desktop
from tideglass.desktop.signals import deferred_signals
from tideglass.isolation.limits import MOVE_SECONDS, Limits
from tideglass.outputs import GAME_FAILED, REPLAY, OutputFile
from tideglass.scripts.bot_file import check_bot
from tideglass.scripts.brain_file import check_brains
from tideglass.scripts.script import Script
from tideglass.scripts.source import Source


def main(arguments: Namespace) -> int:
    mode, _, shore = chosen_game(arguments)
    brain = chosen_brain(arguments.brain)
    bot = chosen_bot(arguments.bot)
    options = Options(mode, shore, arguments.level, arguments.seed, brain, bot)
    watched: dict[FileKind, str] = {}
    if shore not in (None, "random"):
        watched["shore"] = arguments.shore
    if brain:
        watched["brain"] = brain.name
    if isinstance(bot, Source):
        watched["bot"] = bot.name
    if brain or isinstance(bot, Source):
        _check_scripts(brain, bot)
    record = OutputFile(arguments.record, REPLAY, watched.values()) if arguments.record else None
    return show(options, arguments, watched, record)


def _check_scripts(brain: Source | None, bot: Source | str | None) -> None:
    """Mistakes that can be found without running anything are reported before a window opens."""
    if brain:
        check_brains(Script(brain))
    if isinstance(bot, Source):
        check_bot(Script(bot))


def show(
    options: Options,
    arguments: Namespace,
    watched: Mapping[FileKind, str] = {},
    record: OutputFile | None = None,
    first: Iterable[InputEvent] = (),
) -> int:
    options = options._replace(learn=arguments.learn, mute=arguments.mute)
    limits = Limits(arguments.move_seconds or MOVE_SECONDS)
    with deferred_signals() as signals:
        desktop = Desktop(options, watched, arguments.fullscreen, limits, signals)
        desktop.send(first)
        try:
            desktop.run()
        finally:
            if record and desktop.recording:
                record.record(desktop.recording, GAME_FAILED if desktop.failed else "")
    return INTERRUPTED if signal.SIGINT in signals else 0
