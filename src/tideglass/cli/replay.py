"""`tideglass replay`: watch, verify or export a recorded game."""

import json
from argparse import Namespace

from tideglass.desktop.files import check_writable, read_file, reported, write_whole
from tideglass.errors import TideglassError
from tideglass.replay.file import read_replay
from tideglass.replay.timeline import Timeline


def main(arguments: Namespace) -> int:
    timeline = read_replay(read_file("replay", arguments.file), arguments.file)
    if arguments.verify or arguments.json:
        _report(timeline, arguments.json)
    if arguments.gif:
        _export(timeline, arguments)
    elif not (arguments.verify or arguments.json):
        from tideglass.app.shell import Options
        from tideglass.desktop.host import Desktop

        options = Options(learn=arguments.learn, mute=arguments.mute)
        Desktop(options, {}, arguments.fullscreen, replay=timeline).run()
    return 0


def _report(timeline: Timeline, as_json: bool) -> None:
    game = timeline.game
    changes = {
        "another maze": timeline.recording().mazes != [game.rules.maze],
        "a later start level": timeline.setup.level > 1,
        "other brains": bool(timeline.targets),
        "assists": max(timeline.inputs, default=0) >= 8,
    }
    changed = [name for name, applies in changes.items() if applies]
    if as_json:
        names = ("score", "level", "levels_cleared")
        report = {"rules": game.rules.name, **{name: getattr(game, name) for name in names}}
        print(
            json.dumps({**report, "frames": game.frame, "digest": game.digest(), "with": changed})
        )
    else:
        print(
            f"Verified: {game.rules.name}, score {game.score:,}, level {game.level}, "
            f"{game.frame:,} frames ({game.frame / game.fps:,.0f} s)"
            + (f", played with {' and '.join(changed)}" if changed else "")
        )


def _export(timeline: Timeline, arguments: Namespace) -> None:
    from tideglass.desktop.clip import gif_of

    length = len(timeline.inputs) / timeline.game.fps
    if arguments.start > length:
        raise TideglassError(f"{arguments.file}: --start is past its end, at {length:.1f} s")
    check_writable(arguments.gif)
    seconds = min(arguments.seconds, length - arguments.start)
    clip = gif_of(timeline, arguments.start, seconds, arguments.learn)
    with reported(arguments.gif, "write this file"):
        write_whole(arguments.gif, clip)
    if not arguments.json:
        print(f"Wrote {seconds:.1f} s of the game's {length:.1f} s, from {arguments.start:g} s on")
