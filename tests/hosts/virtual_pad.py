"""Plays with one of SDL's virtual gamepads, and prints what the game does."""

import ctypes
import os
import sys

os.environ.update(
    SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1"
)

from tideglass.app.shell import Options
from tideglass.desktop.host import Desktop

kind = sys.argv[1]
desktop = Desktop(Options(), {})
screens = desktop.app.shell.screens
with open("/proc/self/maps") as maps:
    sdl = ctypes.CDLL(next(line.split()[-1] for line in maps if "libSDL2-2" in line))
sdl.SDL_JoystickOpen.restype = ctypes.c_void_p


def wait(frames):
    for _ in range(frames):
        desktop.frame(1 / 60)


def set_control(control, number, value):
    getattr(sdl, f"SDL_JoystickSetVirtual{control}")(pad, number, value)
    wait(4)


wait(5)
# A controller with 15 buttons gets SDL's standard mapping; the others have none, as odd pads do.
index = sdl.SDL_JoystickAttachVirtual(*((1, 6, 15, 0) if kind == "controller" else (0, 2, 4, 1)))
pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
wait(5)
print(type(screens[-1]).__name__)
set_control("Button", 0, 1)
set_control("Button", 0, 0)
print(type(screens[-1]).__name__)
wait(260)
set_control("Axis", 0, 6000)  # drift
print(screens[-1].session.game.pacman.direction.name)
set_control(
    *{"controller": ("Button", 14, 1), "hat": ("Hat", 0, 2), "axis": ("Axis", 0, 30_000)}[kind]
)
print(screens[-1].session.game.pacman.direction.name)
sdl.SDL_JoystickDetachVirtual(index)
wait(3)
print(type(screens[-1]).__name__)
