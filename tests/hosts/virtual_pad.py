"""Plays with two of SDL's virtual gamepads, and prints what the game does."""

import ctypes
import os
import sys

os.environ.update(
    SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1"
)

from tideglass import Shore
from tideglass.app.app import App
from tideglass.app.host import Options
from tideglass.desktop.host import Desktop

kind, shore = sys.argv[1:]
desktop = Desktop(Options(shore=Shore.load(shore)))
with open("/proc/self/maps") as maps:
    sdl = ctypes.CDLL(next(line.split()[-1] for line in maps if "libSDL2-2" in line))
sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
pads_heard, app_frame = [], App.frame


def listening(app, seconds, events):
    pads_heard.extend(event.pad for event in events if hasattr(event, "pad"))
    return app_frame(app, seconds, events)


def wait(frames):
    for _ in range(frames):
        desktop.frame(1 / 60)


def plug_in():
    # With 15 buttons it gets SDL's standard mapping. The others have none, as odd pads do.
    shape = (1, 6, 15, 0) if kind == "controller" else (0, 2, 4, 1)
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(sdl.SDL_JoystickAttachVirtual(*shape)))
    wait(4)
    return pad


def set_control(pad, control, number, value):
    getattr(sdl, f"SDL_JoystickSetVirtual{control}")(pad, number, value)
    wait(4)


def push(pad, button):
    set_control(pad, "Button", button, 1)
    set_control(pad, "Button", button, 0)
    return pads_heard[-1]


App.frame = listening
wait(5)
first = plug_in()
print(desktop.status.screen)
push(first, 0)
print(desktop.status.screen)
wait(90)
game = desktop._app._shell.screens[-1].game
set_control(first, "Axis", 0, 6000)  # drift
wait(10)
print(game.crab.tile[0] > 1)
right = {"controller": ("Button", 14, 1), "hat": ("Hat", 0, 2), "axis": ("Axis", 0, 30_000)}
set_control(first, *right[kind])
wait(10)
print(game.crab.tile[0] > 1)
second = plug_in()
sdl.SDL_JoystickDetachVirtual(0)
wait(3)
print(desktop.status.screen)
print(push(second, 2), push(plug_in(), 2))
