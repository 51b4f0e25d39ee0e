"""What the window costs, beside a bare pygame-ce window of its size that flips at 60 Hz.

    xvfb-run -s "-screen 0 1920x1080x24" python benchmarks/desktop.py [OTHER_CHECKOUT] [--short]

Linux only. Another checkout, which needs its own .venv, is measured in the same run. Limits are in
brackets. `--short` takes each figure once instead of three times, in about a minute a checkout.

cpu      Process time, the mixer's included, over the first whole tide, with a key pressed twice a
         second. All the windows run at once.
journey  The autopilot plays the whole coast, and then three of its shores again, at full tilt.
         Frames are timed by the thread's CPU time, less the autopilot's own. Memory is resident.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PRELUDE = """
import itertools, json, os, threading, time
import pygame
def megabytes():
    line = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
    return int(line.split()[1]) / 1024
def report(**figures):
    print(json.dumps(figures), flush=True)
    os._exit(0)
def report_cpu():
    start = time.process_time()
    time.sleep(20)
    report(cpu=(time.process_time() - start) / 20)
SCANCODES = dict(space=44, p=19, right=79, left=80, down=81, up=82)
def press(name):
    key = ord(name) if len(name) == 1 else 0
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, scancode=SCANCODES[name]))
"""
BARE = """
pygame.display.init()
screen, clock = pygame.display.set_mode({size}), pygame.time.Clock()
{task}
while True:
    pygame.event.get()
    screen.fill(0)
    pygame.display.flip()
    clock.tick(60)
"""
WINDOW = """
from tideglass.app.host import Options
from tideglass.desktop.host import Desktop
from tideglass.replay.timeline import Timeline
desktop = Desktop(Options(seed=1))
def make_safe():
    Timeline.invincible = property(lambda _: True, lambda *_: None)
"""
# Tuck cannot be caught, since that is cheap to draw and would put the tide back.
IN_A_GAME = """
make_safe()
def reach(screen, key):
    while desktop.status.screen != screen:
        press(key), time.sleep(0.5)
def play():
    threading.Timer(2.5, report_cpu).start()
    for name in itertools.cycle(("down", "left", "down", "right", "up", "left", "up", "right")):
        reach("Play", "space")  # a stall pauses the game
        press(name), time.sleep(0.5)
def pause():
    time.sleep(1), reach("PauseMenu", "p"), time.sleep(1.5), report_cpu()
threading.Timer(4, lambda: (reach("Play", "space"), {task}())).start()
desktop.run()
"""
# The first shore begins with a catch. Each card and scene is left on show for three seconds.
JOURNEY = """
from array import array
from tideglass.app.session.players import Players
from tideglass.bots.autopilot import Autopilot
pilot, thinking, caught = Autopilot(), 0, False
def steer(_players, game, *_):
    global thinking, caught
    if not caught and game.lives < 3:
        caught = True
        make_safe()
    start = time.thread_time()
    move = pilot(game) if caught else (2, 1, 3)[game.frame // 40 % 3]
    thinking += time.thread_time() - start
    return move
Players.crab = steer
times = {kind: array("f") for kind in ("play", "new", "other")}
shown, shores, memory = None, [], []
for frame in itertools.count(1):
    start, thinking = time.thread_time(), 0
    status = desktop.frame(1 / 60).status
    taken = time.thread_time() - start - thinking
    before, shown = shown, (status.screen, status.level)
    kind = "new" if shown != before else "play" if status.screen == "Play" else "other"
    times[kind].append(taken)
    if status.screen == "Play" and status.level not in shores[-1:]:
        shores.append(status.level)
        memory.append(megabytes())
    if len(shores) > 15:
        report(memory=memory, **{kind: sorted(each) for kind, each in times.items()})
    if frame % 180 == 0:
        press("space")
    assert frame < 200_000, f"stuck on {shown}"
"""


def run(python, code):
    with tempfile.TemporaryDirectory() as home:
        settings = {
            "XDG_DATA_HOME": home,
            "TIDEGLASS_HOME": "",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "SDL_AUDIODRIVER": "dummy",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        }
        printed = subprocess.check_output(
            [python, "-"], input=(PRELUDE + code).encode(), env=os.environ | settings, cwd=home
        )
    return json.loads(printed)


def cpu(pythons, size, runs):
    task = "threading.Timer(7, report_cpu).start()"
    programs = {"bare": (sys.executable, BARE.format(size=size, task=task))}
    for name, python in pythons.items():
        programs[name, "playing"] = python, WINDOW + IN_A_GAME.format(task="play")
        programs[name, "paused"] = python, WINDOW + IN_A_GAME.format(task="pause")
    with ThreadPoolExecutor(len(programs)) as pool:
        rounds = [list(pool.map(lambda job: run(*job), programs.values())) for _ in range(runs)]
    share = {
        key: statistics.median(figures["cpu"] for figures in column)
        for key, column in zip(programs, zip(*rounds, strict=True), strict=True)
    }
    for name in pythons:
        playing, paused = share[name, "playing"], share[name, "paused"] / share["bare"]
        print(f"{name}: playing takes {playing:.1%} of a core; paused, {paused:.2f}x bare (0.5x)")
    if "other" in pythons:
        ratio = share["this", "playing"] / share["other", "playing"]
        print(f"playing: this is {ratio:.2f}x the other (1.15x)")


def journey(pythons, size, runs):
    task = "threading.Timer(1, lambda: report(memory=megabytes())).start()"
    bare = run(sys.executable, BARE.format(size=size, task=task))["memory"]
    for name, python in pythons.items():
        rows = [summary(run(python, WINDOW + JOURNEY), bare) for _ in range(runs)]
        frames, mean, rare, worst, new, other, coast, end = map(
            statistics.median, zip(*rows, strict=True)
        )
        print(
            f"{name}: {frames:,} frames of play take {mean:.2f} ms each; "
            f"99.9% under {rare:.1f} ms (16.7), and the slowest {worst:.0f} ms (50)\n"
            f"{name}: a new shore or screen takes at most {new:.0f} ms (300), "
            f"and a later frame of a card or scene {other:.0f} ms\n"
            f"{name}: memory above bare peaks at {coast:.0f} MB over the coast (120), "
            f"and {end:.0f} MB three shores later"
        )


def summary(figures, bare):
    play = figures["play"]
    seconds = statistics.fmean(play), play[len(play) * 999 // 1000], play[-1]
    seconds += figures["new"][-1], figures["other"][-1]
    memory = figures["memory"][12] - bare, figures["memory"][-1] - bare
    return len(play), *(each * 1000 for each in seconds), *memory


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("other", nargs="?", type=Path)
    parser.add_argument("--short", action="store_true")
    parser.add_argument("--only", choices=("cpu", "journey"))
    given = parser.parse_args()
    pythons = {"this": sys.executable}
    if given.other:
        pythons["other"] = given.other.absolute() / ".venv/bin/python"
    size = run(sys.executable, WINDOW + "report(size=pygame.display.get_window_size())")["size"]
    print("window: {}x{}".format(*size))
    for part in (cpu, journey):
        if given.only in (None, part.__name__):
            part(pythons, size, 1 if given.short else 3)


if __name__ == "__main__":
    main()
