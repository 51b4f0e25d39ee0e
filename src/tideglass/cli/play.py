"""`tideglass`: the window."""

from argparse import Namespace

from tideglass.app.shell import Options
from tideglass.cli.choices import BUILT_IN_BOTS, bot_maker, load_maze, load_script, save_replay
from tideglass.desktop.files import check_writable
from tideglass.desktop.host import Desktop
from tideglass.desktop.watcher import Kind
from tideglass.replay.timeline import Recording
from tideglass.rulesets import rules_named
from tideglass.scripts.brain_file import BrainFile


def main(arguments: Namespace) -> int:
    options = Options(
        rules=arguments.rules,
        maze=load_maze(arguments.maze),
        level=arguments.level or 1,
        seed=arguments.seed,
        brain=load_script(arguments.brain) if arguments.brain else None,
        bot=bot_maker(arguments.bot) if arguments.bot else None,
        learn=arguments.learn,
        mute=arguments.mute,
    )
    # Mistakes that can be found now are reported before any window opens.
    if options.brain:
        BrainFile(options.brain, rules_named(arguments.rules or "arcade"))
        options = options._replace(rules=options.rules or "arcade")
    if options.bot:
        options.bot(0)
    if arguments.record:
        check_writable(arguments.record)
    files: dict[Kind, str | None] = {
        "maze": arguments.maze,
        "brain": arguments.brain,
        "bot": arguments.bot,
    }
    watched = {kind: path for kind, path in files.items() if path and path not in BUILT_IN_BOTS}
    latest: list[Recording] = []

    def record(recording: Recording) -> None:
        latest[:] = [recording]

    try:
        Desktop(options, watched, arguments.fullscreen, record).run()
    finally:
        if arguments.record and latest:
            save_replay(arguments.record, latest[0])
    return 0
