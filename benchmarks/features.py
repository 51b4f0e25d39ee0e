"""How long each feature takes, on a small input and on a much larger one.

    python benchmarks/features.py

Commands are wall time for a whole process. The rest is wall time in this one. Each is the median
of three runs, unless one takes over two seconds.

Stored work is CPU time, with the thread that saves. `features.py stored_work` runs just that part.
Games with bot files and brain files are CPU time over all their processes, which Windows does not
report. Commands keep their bytecode between runs, as an installed copy does.
"""

import itertools
import json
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
from tideglass.app.profile.backup import write_backup
from tideglass.app.profile.format import render
from tideglass.app.profile.records import Records, Score
from tideglass.app.profile.store import Store
from tideglass.app.screens.shores.my_shores import MyShores
from tideglass.desktop.folder import Folder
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


def backup_with(scores, shores, runs):
    """Each score has a replay of three minutes, and each shore a version."""
    rows = [Score(f"coast-{each}", "ABC", each, 1, "2027-01-02") for each in range(scores)]
    files = dict.fromkeys((f"replays/{row.id}.tideglass" for row in rows), recording(3))
    shore = str(generate(43))
    for each in range(shores):
        files[f"documents/shore {each}.txt"] = f"Number {each}\n\n{shore}"
        files[f"versions/shore {each}.txt/1"] = shore
    run = json.dumps({"version": 1, "cleared_at": 3600, "samples": [[100, 100, 0, 5]] * 600})
    files |= {f"races/{each:08x}.json": run for each in range(runs)}
    return render(Records(scores={"coast": rows}), files=files)


def stored_times(backup):
    os.environ["TIDEGLASS_HOME"] = tempfile.mkdtemp(dir=".")
    folder, points = Folder(), itertools.count(10**6)

    def start():
        return App(Host(folder, str, 1, Loader), Options(mute=True), Resize(*WINDOW))

    def cpu(work, runs=3):
        return timed(lambda: (work(), folder.finish()), runs, time.process_time)

    def score():
        shell.profile.add(Records(scores={"coast": [Score("new", "ABC", next(points), 1, "")]}))

    app = start()
    shell, library = app._shell, app.files.library
    app.frame(0.1), app.frame(0.1), app.frame(0.1)  # which imports the other screens
    return {
        "open a backup": cpu(lambda: app.frame(0, [Opened("any", "backup", backup)]), runs=1),
        "open it again": cpu(lambda: app.frame(0, [Opened("any", "backup", backup)])),
        "make a backup": cpu(lambda: write_backup(shell.profile, library.texts())),
        "start the app": cpu(start),
        "save a score": cpu(score),
        "list My shores": cpu(lambda: MyShores(shell)),
        "keep a version of a shore": cpu(lambda: library.keep("shore 0.txt", "#")),
    }


def stored_work():
    small, large = (stored_times(backup_with(*size)) for size in ((40, 20, 20), (2000, 500, 200)))
    print("With 40 scores, 20 shores and 20 quickest runs; and with 2,000, 500 and 200:")
    for name in small:
        report(name, [small[name], large[name]])


def commands():
    report("tideglass --help", [command("--help")])
    report("tideglass scores", [command("scores")])
    report("tideglass web --out, once the runtime is downloaded", [command("web", "--out", "site")])


def main():
    for part in (commands, games, scripts, shores, replays, stored_work):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["TIDEGLASS_HOME"] = scratch
        os.environ["PYTHONPYCACHEPREFIX"] = os.path.join(scratch, "bytecode")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        main()
