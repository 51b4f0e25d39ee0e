"""How long each feature takes, on a small input and on a much larger one.

    python benchmarks/features.py

Commands are wall time for a whole process. The rest is wall time in this one. Each is the median
of three runs, unless one takes over two seconds.

Games with bot files and brain files are CPU time over all their processes, which Windows does not
report. Commands keep their bytecode between runs, as an installed copy does.
"""

import itertools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tideglass import Direction, Game, Shore
from tideglass.app.app import App
from tideglass.app.host import Host, Options
from tideglass.app.input.events import Key, Opened, Resize
from tideglass.app.profile.store import Store
from tideglass.render.camera import Camera
from tideglass.replay.file import read_replay, write_replay
from tideglass.replay.timeline import Setup, Timeline
from tideglass.scripts.loader import Loader
from tideglass.shores.generator import generate

WINDOW = 1080, 720
SIZES = (21, 17), (64, 64), (200, 200)
BOT = "import random\ndef move(game):\n    return random.choice(game.legal_moves)\n"
MINUTE = "--max-seconds", 60
BRAIN = "def gull(sight):\n    return sight.crab.tile\n"


def timed(work, runs=3, clock=time.perf_counter):
    times = []
    while len(times) < runs and sum(times[:1]) < 2:
        start = clock()
        work()
        times.append(clock() - start)
    return statistics.median(times)


def report(name, seconds):
    print(f"{name:<58}" + "".join(f"{each * 1000:>10.2f} ms" for each in seconds), flush=True)


def childrens_cpu_time():
    return os.times().children_user + os.times().children_system


def command(*words, status=0, clock=time.perf_counter):
    def run():
        line = [sys.executable, "-m", "tideglass", *map(str, words)]
        done = subprocess.run(line, capture_output=True, text=True)
        assert done.returncode == status, done.stderr

    return timed(run, clock=clock)


def frame_time(shore, learn=False, held=()):
    """Return the mean time of a frame of play, painting included, with Tuck uncatchable."""
    app = App(Host(Store(), str, 1, Loader), Options(learn=learn), Resize(*WINDOW))
    camera = Camera(WINDOW)
    turns = itertools.cycle(("ArrowDown", "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"))

    def frames(count, events=()):
        for frame in range(count):
            turn = [Key(code := next(turns), True), Key(code, False)] if frame % 30 == 0 else []
            output = app.frame(1 / 60, events or turn)
            assert output.status.screen == "Play"
            camera.render(output.drawing)

    app.frame(0, [Opened("shore", "shore.txt", str(shore))])
    app._shell.screens[-1].session.timeline.invincible = True
    frames(1500 if held else 300)
    return timed(lambda: frames(100, held)) / 100


def recording(minutes):
    timeline = Timeline(Setup(level=12, seed=5))
    timeline.invincible = True
    for turn in range(minutes * 180):
        timeline.step(Direction(turn * turn // 7 % 4), 20)
    assert timeline.game.frame == minutes * 3600
    return write_replay(timeline.recording())


def games():
    times = [command("run", "--bot", "random", *MINUTE, "--games", count) for count in (1, 40)]
    report("tideglass run, the random bot: 1 game, 40", times)
    times = [command("run", "--levels", count) for count in (1, 10)]
    report("tideglass run, autopilot: 1 shore, 10", times)


def scripts():
    Path("brain.py").write_text(BRAIN)
    bots = [f"bot{number}.py" for number in range(10)]
    for name in bots:
        Path(name).write_text(BOT)
    run = "run", "--bot", bots[0]
    for name, *words in (
        ("run, a bot file, 1 game", *run, *MINUTE),
        ("run, a bot file, 40 games of 1 s", *run, "--games", 40, "--max-seconds", 1),
        ("run, a bot file, 40 games", *run, *MINUTE, "--games", 40),
        ("run, with a brain file too, 1 game", *run, *MINUTE, "--brain", "brain.py"),
        (
            "run, with a brain file too, 40 games",
            *run,
            *MINUTE,
            "--brain",
            "brain.py",
            "--games",
            40,
        ),
        ("grade, 2 bots", "grade", *bots[:2], *MINUTE),
        ("grade, 10 bots", "grade", *bots, *MINUTE),
    ):
        report(f"tideglass {name}, CPU", [command(*words, clock=childrens_cpu_time)])


def shores():
    report("generate: 21x17, 64x64, 200x200", [timed(lambda s=s: generate(43, s)) for s in SIZES])
    texts = [str(generate(43, size)) for size in SIZES]
    report("parse: the same", [timed(lambda t=t: Shore.parse(t)) for t in texts])
    times = [timed(lambda t=t: Game(shore=Shore.parse(t)).step(None, 600)) for t in texts]
    report("parse, and play 10 s: the same", times)
    report("a frame of play: the same", [frame_time(text) for text in texts])
    report("a frame of learn mode: the same", [frame_time(text, True) for text in texts])
    rewind = [Key("Backspace", True)]
    report("a frame of rewinding: the same", [frame_time(text, True, rewind) for text in texts])
    Path("huge.txt").write_text(("#." * 1500 + "\n") * 3000)
    refusal = command("shore", "check", "huge.txt", status=1)
    report("tideglass shore check, refusing 3000x3000", [refusal])


def replays():
    texts = [recording(minutes) for minutes in (3, 30)]
    report("load a replay: 3 minutes, 30", [timed(lambda t=t: read_replay(t, "")) for t in texts])
    slowest = [
        max(timed(lambda a=at, e=each: e.seek(a)) for at in range(255, len(each.inputs), 2560))
        for each in (read_replay(text, "") for text in texts)
    ]
    report("slowest seek: the same", slowest)
    Path("game").write_text(texts[0])
    times = [command("replay", "game", "--gif", "a.gif", "--seconds", each) for each in (2, 20)]
    report("tideglass replay --gif: 2 s, 20 s", times)


def main():
    report("tideglass --help", [command("--help")])
    report("tideglass scores", [command("scores")])
    games()
    scripts()
    shores()
    replays()
    report("tideglass web --out, once the runtime is downloaded", [command("web", "--out", "site")])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["TIDEGLASS_HOME"] = scratch
        os.environ["PYTHONPYCACHEPREFIX"] = os.path.join(scratch, "bytecode")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        main()
