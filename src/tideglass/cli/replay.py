"""`tideglass replay`: watch, verify or export a recorded game."""

import json
from argparse import Namespace
from contextlib import closing
from functools import partial

from tideglass.cli.table import progress_bar
from tideglass.disk import read_file
from tideglass.errors import TideglassError, one_line
from tideglass.game.modes import Campaign
from tideglass.isolation.limits import Limits
from tideglass.isolation.loader import ChildLoader
from tideglass.outputs import CLIP, OutputFile
from tideglass.replay.file import read_replay
from tideglass.replay.timeline import Timeline, runs_of
from tideglass.scripts.bot_file import DrawingBot
from tideglass.scripts.source import read_source


def main(arguments: Namespace) -> int:
    clip = (
        OutputFile(arguments.gif, CLIP, [arguments.file, arguments.bot]) if arguments.gif else None
    )
    if arguments.bot and not clip:
        raise TideglassError("--bot adds a bot's drawings to a clip; give --gif as well")
    timeline = read_replay(read_file(arguments.file), arguments.file)
    if not (arguments.verify or arguments.json or clip):
        from tideglass.app.host import Options
        from tideglass.cli.play import show

        return show(Options(replay=timeline), arguments)
    if arguments.verify or arguments.json:
        _report(timeline, arguments.json)
    if clip:
        _export(timeline, clip, arguments)
    return 0


def _changes(timeline: Timeline) -> list[str]:
    """Compare with the usual game itself, since whoever made the file wrote its labels."""
    setup, recording = timeline.setup, timeline.recording()
    usual = Campaign(timeline.game.mode, setup.seed, None)
    pairs = ((stage, usual(level)) for level, stage in enumerate(recording.stages, setup.level))
    changes = {
        "another shore": any(
            (ours.shore, ours.par) != (theirs.shore, theirs.par)
            or (ours.haste != theirs.haste and not setup.versus)  # which has a haste of its own
            for theirs, ours in pairs
        ),
        "a later start level": setup.level > 1,
        "other brains": bool(timeline.targets),
        "a second player": setup.versus,
        "assists": any(given.invincible for given, _ in runs_of(timeline.inputs)),
        "a bot": bool(timeline.credits.bot),
    }
    return [name for name, applies in changes.items() if applies]


def _report(timeline: Timeline, as_json: bool) -> None:
    game, changes = timeline.game, _changes(timeline)
    if as_json:
        report = {
            name: getattr(game, name) for name in ("mode", "score", "level", "levels_cleared")
        }
        report |= {"frames": game.frame, "digest": game.digest(), "with": changes}
        print(json.dumps({**report, "seed": timeline.setup.seed, **timeline.credits._asdict()}))
    else:
        print(
            f"Verified: {game.mode}, score {game.score:,}, level {game.level}, "
            f"{game.frame:,} frames ({game.frame / game.fps:,.0f} s)"
            + (f", played with {' and '.join(changes)}" if changes else "")
        )


def _export(timeline: Timeline, clip: OutputFile, arguments: Namespace) -> None:
    from tideglass.desktop.clip import bot_drawings, frames_of, gif_of, replay_pictures

    start, length = arguments.start, len(timeline.inputs) / timeline.game.fps
    if start > length:
        raise TideglassError(f"{arguments.file}: --start is past its end, at {length:.1f} s")
    seconds = min(arguments.seconds, length - start)
    frames = frames_of(start, seconds)
    drawings = {}
    if arguments.bot:
        source, loader = read_source(arguments.bot), ChildLoader(Limits())
        with closing(loader):
            bot = DrawingBot(loader.bot(source, timeline.setup.seed))
            drawings = bot_drawings(timeline, bot, frames)
    pictures = partial(replay_pictures, timeline, arguments.learn, drawings)
    with progress_bar(len(frames)) as progress:
        clip.write(gif_of(pictures, frames, progress))
    if not arguments.json:
        part = f"{seconds:.1f} s of the game's {length:.1f} s, from {start:g} s on"
        print(f"Wrote {one_line(clip.path)}: {part}")
