"""The window's cost, beside a bare pygame-ce window of its size that clears and flips at 60 Hz.

    xvfb-run -s "-screen 0 1920x1080x24" python benchmarks/desktop.py [start] [cpu] [frames]

Linux only. Each figure is a median of runs in new processes, taken beside the bare window's. CPU
time counts all threads, the mixer's included. Play is measured over the first whole tide, with a
key pressed twice a second. NumPy is hidden from both, since pygame loads it if it can, which would
flatter our ratios.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby

SECONDS = 20
PRELUDE = f"""
import os, sys, time
sys.modules["numpy"] = None
import pygame
def peak():
    line = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
    return int(line.split()[1]) / 1024
def report(**figures):
    figures.setdefault("memory", peak())
    figures["width"], figures["height"] = pygame.display.get_window_size()
    print(str(figures).replace("'", '"'), flush=True)
    os._exit(0)
def measure(after):
    import threading
    def watch():
        time.sleep(after)
        start = time.process_time()
        time.sleep({SECONDS})
        report(cpu=(time.process_time() - start) / {SECONDS})
    threading.Thread(target=watch).start()
SCANCODES = dict(space=44, e=8, p=19, right=79, left=80, down=81, up=82)
def press(name):
    key = ord(name) if len(name) == 1 else 0
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, scancode=SCANCODES[name]))
"""
FIRST_FRAME = """
show = pygame.display.{0}
def shown(*arguments):
    show(*arguments)
    report(cpu=time.process_time())
pygame.display.{0} = shown
"""
BARE = """
pygame.display.init()
screen, clock = pygame.display.set_mode(({width}, {height})), pygame.time.Clock()
while True:
    pygame.event.get()
    screen.fill(0)
    pygame.display.flip()
    clock.tick(60)
"""
OURS = """
from tideglass.cli import main
main(["--seed", "1"])
"""
# He cannot be caught, since that is cheap to draw and would put the tide back.
PLAYER = """
import itertools, threading
from tideglass.replay.timeline import Timeline
Timeline.invincible = property(lambda _: True, lambda *_: None)
def play():
    time.sleep(3)
    press("space"), time.sleep(0.5), press("space")
    for name in itertools.cycle(("down", "left", "down", "right", "up", "left", "up", "right")):
        time.sleep(0.5)
        press(name)
threading.Thread(target=play).start()
measure(6)
"""
PAUSER = """
import threading
for seconds, name in ((3, "space"), (3.5, "space"), (5, "p")):
    threading.Timer(seconds, press, (name,)).start()
measure(6.5)
"""
# Times every frame of a real window at full tilt: the title, a catch, three shores, the scene
# that follows them, and then learn mode. Its own notes are kept small, as they count as memory.
FRAMES = """
import gc
from array import array
from tideglass.app.host import Options
from tideglass.desktop.host import Desktop
gc.freeze()
desktop, parts, times, behind = Desktop(Options(seed=1)), [], array("f"), bytearray()
screens, moves = desktop._app._shell.screens, bytearray()
def frame(part):
    start = time.thread_time()
    desktop.frame(1 / 60)
    times.append(time.thread_time() - start)
    parts.append(part), behind.append(desktop.window.is_behind)
def choose():
    if play.game.phase == "playing":
        move = pilot(play.game)
        moves.append(4 if move is None else move)
        return move
desktop.frame(0)
for _ in range(180):
    frame("title")
from tideglass.app.session.players import Players
move, Players.crab = None, lambda *_: move
while desktop.status.screen != "Play":
    press("space")
    for _ in range(30):
        frame("starting")
play, move = screens[-1], 2
while play.game.lives == 3:
    frame("play")
    move = (2, 1, 3)[play.game.frame // 40 % 3]
while play.game.level < 4 or screens[-1] is not play:
    if screens[-1] is not play and len(times) % 600 == 0:
        press("space")
    move = choose()
    frame("play" if screens[-1] is play else "between shores")
for name in ("e", "down", "space"):  # it asks first
    press(name)
    for _ in range(30):
        frame("learn mode")
for _ in range(1200):
    move = choose()
    frame("learn mode")
assert desktop.status.wide
report(memory=peak(), moves=moves.hex(), times=list(map(list, zip(parts, times, behind))))
"""
# The autopilot plays once, and the timed runs repeat its moves without its time and memory.
PILOT = """
from tideglass.bots.autopilot import Autopilot
pilot = Autopilot()
"""
REPEATER = """
noted = iter(bytes.fromhex("{moves}"))
pilot = lambda _: (0, 1, 2, 3, None)[next(noted)]
"""


def run(code):
    with tempfile.TemporaryDirectory() as home:
        settings = {
            "XDG_DATA_HOME": home,
            "TIDEGLASS_HOME": "",
            "PYTHONDONTWRITEBYTECODE": "",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "SDL_AUDIODRIVER": "dummy",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        }
        printed = subprocess.check_output(
            [sys.executable, "-"], input=(PRELUDE + code).encode(), env=os.environ | settings
        )
    return json.loads(printed)


def medians(runs, *programs, at_once=1):
    with ThreadPoolExecutor(at_once) as pool:
        results = [list(pool.map(run, programs)) for _ in range(runs)]
    return [
        {key: statistics.median(result[key] for result in column) for key in column[0]}
        for column in zip(*results, strict=True)
    ]


def start(bare_window):
    programs = FIRST_FRAME.format("flip") + bare_window, FIRST_FRAME.format("update") + OURS
    bare, ours = (each["cpu"] for each in medians(15, *programs))
    print(f"first frame: {ours * 1e3:.0f} ms, bare {bare * 1e3:.0f} ms: {ours / bare:.2f}x (1.6x)")


def cpu(bare_window):
    programs = "measure(6)" + bare_window, PLAYER + OURS, PAUSER + OURS
    bare, playing, paused = medians(3, *programs, at_once=3)
    for name, ours, target in (("playing", playing, 2), ("paused", paused, 0.3)):
        ratio = ours["cpu"] / bare["cpu"]
        print(f"{name}: {ours['cpu']:.2%}, bare {bare['cpu']:.2%}: {ratio:.2f}x ({target}x)")
    print(f"peak memory above bare: {playing['memory'] - bare['memory']:.1f} MB (40 MB)")


def frames(bare_window):
    """The runs play the same game, so each frame's time is the median of three.

    While the picture has stand-ins the window does not sleep, so they last as long as the frames.
    """
    parts, behind = {}, {}
    repeater = REPEATER.format(**run(PILOT + FRAMES))
    reports = [run(repeater + FRAMES) for _ in range(3)]
    runs = [report["times"] for report in reports]
    for same in zip(*runs, strict=True):
        part = same[0][0]
        parts.setdefault(part, []).append(statistics.median(time for _, time, _ in same))
        behind.setdefault(part, []).append(statistics.median(flag for *_, flag in same))
    for part, times in parts.items():
        late = sum(time > 0.008 for time in times)
        runs_of_frames = groupby(zip(behind[part], times, strict=True), lambda pair: pair[0])
        spells = [sum(time for _, time in spell) for flag, spell in runs_of_frames if flag]
        print(
            f"{part}: slowest of {len(times):,} frames {max(times) * 1e3:.1f} ms (8 ms), "
            f"{late} over; mean {statistics.fmean(times) * 1e3:.2f} ms; "
            f"stand-ins {len(spells)} times, for at most {max(spells, default=0) * 1e3:.0f} ms"
        )
    late = ", ".join(str(sum(time > 0.008 for _, time, _ in each)) for each in runs)
    slowest = max(time for each in runs for _, time, _ in each)
    print(f"in the runs taken singly: {late} frames over, and the slowest {slowest * 1e3:.1f} ms")
    peak = statistics.median(report["memory"] for report in reports)
    bare = run(FIRST_FRAME.format("flip") + bare_window)["memory"]
    print(f"peak memory above bare, by the end: {peak - bare:.1f} MB (40 MB)")


def main():
    size = run(FIRST_FRAME.format("update") + OURS)
    print("window: {width}x{height}".format(**size))
    for part in (start, cpu, frames):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part(BARE.format(**size))


if __name__ == "__main__":
    main()
