"""How long each feature takes, on a small input and on a much larger one.

    python benchmarks/features.py

Commands are wall time for a whole process. The rest is wall time in this one. Each is the median
of three runs.
"""

import itertools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tideglass.app.store import Store
from tideglass.desktop.camera import Camera
from tideglass.mazes.generator import generate

from tideglass import Direction, Game, Maze
from tideglass.app.app import App
from tideglass.app.input.events import Key
from tideglass.app.shell import Host, Options
from tideglass.replay.file import read_replay, write_replay
from tideglass.replay.timeline import Assists, Setup, Timeline


def timed(work, runs=3):
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def report(name, *seconds):
    print(f"{name:<58}" + "".join(f"{each * 1000:>10.2f} ms" for each in seconds), flush=True)


def command(*words):
    line = [sys.executable, "-m", "tideglass", *map(str, words)]
    return timed(lambda: subprocess.run(line, capture_output=True))


def frame_time(keys=(), **options):
    """Return the mean time of a frame of play, painting included, in a 672x864 window."""
    app, camera = App(Host(Store(), str, 1), Options(**options), (672, 864)), Camera((672, 864))
    turns = itertools.cycle(("ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"))

    def frames(count, events=()):
        for frame in range(count):
            turn = [Key(code := next(turns), True), Key(code, False)] if frame % 30 == 0 else []
            camera.develop(app.frame(1 / 60, [*events, *turn]).drawing)

    while not hasattr(app.shell.screens[-1], "session"):
        app.frame(0, [Key("Space", True), Key("Space", False)])
    app.shell.screens[-1].timeline.assists = Assists(invincible=True)
    frames(1500 if keys else 300)
    return timed(lambda: frames(200, keys)) / 200


def recording(minutes):
    timeline = Timeline(Setup(seed=5))
    timeline.assists = Assists(invincible=True)
    for frame in range(round(minutes * 60 * timeline.game.fps)):
        timeline.step(Direction(frame * frame // 4099 % 4 if frame % 50 > 40 else frame // 23 % 4))
    return write_replay(timeline.recording())


def main(folder):
    os.environ["TIDEGLASS_HOME"] = str(folder)
    big = generate(41, (200, 200))
    crowded = Maze.parse(str(big).replace(".", "G", 64))
    report("tideglass --help", command("--help"))
    report("tideglass scores", command("scores"))
    report(
        "tideglass run, random bot: 1 game, 100",
        *(command("run", "--bot", "random", "--games", n) for n in (1, 100)),
    )
    report(
        "tideglass run, autopilot: 1 level, 10", *(command("run", "--levels", n) for n in (1, 10))
    )
    sizes = ((28, 31), (64, 64), (200, 200))
    report("generate: 28x31, 64x64, 200x200", *(timed(lambda s=s: generate(43, s)) for s in sizes))
    texts = [str(generate(43, size)) for size in sizes]
    report("parse: the same", *(timed(lambda text=text: Maze.parse(text)) for text in texts))
    report(
        "parse and first Game: the same",
        *(timed(lambda t=t: Game(maze=Maze.parse(t)), 1) for t in texts),
    )
    (folder / "huge.txt").write_text(("#." * 1500 + "\n") * 3000)
    report(
        "tideglass maze check, refusing 3000x3000", command("maze", "check", folder / "huge.txt")
    )
    for rules in ("arcade", "tribute", "dos", "tutorial"):
        times = (frame_time(rules=rules, maze=maze) for maze in (None, big, crowded))
        report(f"a frame of {rules}: own maze, 200x200, with 64 ghosts", *times)
    report(
        "a frame of learn mode: the same",
        *(frame_time(learn=True, maze=m) for m in (None, big, crowded)),
    )
    rewind = [Key("Backspace", True)]
    report(
        "a frame of rewinding: the same",
        *(frame_time(rewind, learn=True, maze=m) for m in (None, big, crowded)),
    )
    replays = [recording(minutes) for minutes in (3, 30)]
    report(
        "load a replay: 3 minutes, 30", *(timed(lambda t=t: read_replay(t, "")) for t in replays)
    )
    slowest = [
        max(
            timed(lambda at=at, each=each: each.seek(at))
            for at in range(255, len(each.inputs), 2560)
        )
        for each in (read_replay(text, "") for text in replays)
    ]
    report("slowest seek: the same", *slowest)
    (folder / "game").write_text(replays[0])
    gif = ("replay", folder / "game", "--gif", folder / "a.gif", "--seconds")
    report("tideglass replay --gif: 2 s, 20 s", *(command(*gif, seconds) for seconds in (2, 20)))
    report(
        "tideglass web --out, runtime already downloaded", command("web", "--out", folder / "site")
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
