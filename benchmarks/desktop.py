"""The window's cost, beside a bare pygame-ce window of its size that clears and flips at 60 Hz.

    xvfb-run -s "-screen 0 1920x1080x24" python benchmarks/desktop.py

Linux only. Each figure is a median of runs in new processes, taken beside the bare window's.
CPU time counts all threads, the mixer's included. NumPy is hidden from both, since pygame loads it
if it can, which would flatter our ratios.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor

SECONDS = 20
PRELUDE = f"""
import os, sys, time
sys.modules["numpy"] = None
import pygame
def report(**figures):
    peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
    figures["memory"] = int(peak.split()[1]) / 1024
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
def press(key, scancode):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, scancode=scancode))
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
screen, clock = pygame.display.set_mode((672, 864)), pygame.time.Clock()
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
# Starts a game and steers twice a second. He cannot be caught, since dying is cheap to draw.
PLAYER = """
import itertools, threading
from tideglass.replay.timeline import Assists, Timeline
safe = Assists(invincible=True)
Timeline.assists = property(lambda _: safe, lambda *_: None)
def play():
    time.sleep(1)
    press(32, 44)
    for scancode in itertools.cycle((80, 82, 79, 82, 80, 81)):
        time.sleep(0.5)
        press(0, scancode)
threading.Thread(target=play).start()
measure(5.5)
"""
PAUSER = """
import threading
threading.Timer(1, press, (32, 44)).start()
threading.Timer(6, press, (112, 19)).start()
measure(8)
"""
# Times every frame of a real window, at full tilt, through deaths and the first cutscene.
SLOWEST_FRAME = """
from tideglass.app.shell import Options
from tideglass.bots.autopilot import Autopilot
from tideglass.desktop.host import Desktop
import gc
gc.freeze()
sys.setswitchinterval(0.001)
desktop, times = Desktop(Options(seed=1), {}), []
shell = desktop.app.shell
def frame(counted=True):
    start = time.thread_time()
    desktop.frame(1 / 60)
    if counted:
        times.append(time.thread_time() - start)
frame(False), frame(False)
for _ in range(120):
    frame()
press(32, 44)
frame()
play, pilot = shell.screens[-1], Autopilot()
while play.session.game.lives == 3:
    frame()
# The moves of a good player are worked out in advance, outside the timed frames.
future, moves = play.session.game.copy(), {}
while future.level < 3:
    moves[future.frame] = move = pilot(future) if future.phase == "playing" else None
    future.step(move)
play.session.bot = lambda game: moves.get(game.frame)
while play.session.game.level < 3 or shell.screens[-1] is not play:
    frame()
report(slowest=max(times), frames=len(times))
"""
ATTRACT_HOUR = """
from tideglass.app.shell import Options
from tideglass.desktop.host import Desktop
desktop, marks = Desktop(Options(), {}), []
for minutes in (10, 50):
    for _ in range(minutes * 3600):
        desktop.frame(1 / 60)
    marks.append(int(open("/proc/self/statm").read().split()[1]) / 256)
report(early=marks[0], late=marks[1])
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
        command = [sys.executable, "-c", PRELUDE + code]
        done = subprocess.run(
            command, env=os.environ | settings, stdout=subprocess.PIPE, check=True
        )
    return json.loads(done.stdout)


def medians(runs, *programs, at_once=1):
    with ThreadPoolExecutor(at_once) as pool:
        results = [list(pool.map(run, programs)) for _ in range(runs)]
    return [
        {key: statistics.median(result[key] for result in column) for key in column[0]}
        for column in zip(*results, strict=True)
    ]


def main():
    bare, ours = (
        each["cpu"]
        for each in medians(
            15, FIRST_FRAME.format("flip") + BARE, FIRST_FRAME.format("update") + OURS
        )
    )
    print(f"first frame: {ours * 1e3:.0f} ms, bare {bare * 1e3:.0f} ms: {ours / bare:.2f}x (1.6x)")
    bare, playing, paused = medians(
        3, "measure(5.5)" + BARE, PLAYER + OURS, PAUSER + OURS, at_once=3
    )
    for name, ours, target in (("playing", playing, 2), ("paused", paused, 0.5)):
        ratio = ours["cpu"] / bare["cpu"]
        print(f"{name}: {ours['cpu']:.2%}, bare {bare['cpu']:.2%}: {ratio:.2f}x ({target}x)")
    print(f"peak memory above bare: {playing['memory'] - bare['memory']:.1f} MB (25 MB)")
    (work,) = medians(3, SLOWEST_FRAME)
    print(f"slowest of {work['frames']:,} frames: {work['slowest'] * 1e3:.1f} ms (8 ms)")
    hour = run(ATTRACT_HOUR)
    print(f"attract mode: {hour['early']:.1f} MB after 10 minutes, {hour['late']:.1f} MB after 60")


if __name__ == "__main__":
    main()
