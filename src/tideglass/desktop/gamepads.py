"""Gamepads, through SDL's controller layer, or as raw joysticks if SDL does not know them."""

from collections.abc import Iterator
from typing import Final

import pygame

from tideglass.app.input.events import Axis, Button, InputEvent, Interrupt

CONTROLLER_BUTTONS: Final = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "left shoulder",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "right shoulder",
}
# A raw joystick's buttons have no names. This is the order that most of them use.
RAW_BUTTONS: Final = {
    **dict(enumerate(("a", "b", "x", "y", "left shoulder", "right shoulder", "select", "start"))),
    9: "start",
    **dict(enumerate(("up", "down", "left", "right"), 11)),
}


class Gamepads:
    def __init__(self) -> None:
        from pygame._sdl2 import controller  # slow to load

        self._controller = controller
        controller.init()
        pygame.joystick.init()
        self._open: dict[int, object] = {}
        self._raw: set[int] = set()
        self._sticks: dict[int, list[float]] = {}

    def translate(self, event: pygame.Event) -> Iterator[InputEvent]:
        kind = event.type
        if kind == pygame.JOYDEVICEADDED:
            self._plug_in(event.device_index)
        elif kind == pygame.JOYDEVICEREMOVED and self._open.pop(event.instance_id, None):
            yield Interrupt("The gamepad was unplugged.")
        elif kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            yield Button(
                CONTROLLER_BUTTONS.get(event.button, ""), kind == pygame.CONTROLLERBUTTONDOWN
            )
        elif kind == pygame.CONTROLLERAXISMOTION:
            yield from self._tilt(event.instance_id, event.axis, event.value / 32768)
        elif kind == pygame.JOYHATMOTION:
            # Some pads report their D-pad as a hat that their mapping leaves out.
            x, y = event.value
            for name, down in (("up", y > 0), ("left", x < 0), ("down", y < 0), ("right", x > 0)):
                yield Button(name, down)
        elif getattr(event, "instance_id", None) in self._raw:
            if kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
                yield Button(RAW_BUTTONS.get(event.button, ""), kind == pygame.JOYBUTTONDOWN)
            elif kind == pygame.JOYAXISMOTION:
                yield from self._tilt(event.instance_id, event.axis, event.value)

    def _plug_in(self, index: int) -> None:
        controller = self._controller
        try:
            joystick = pygame.joystick.Joystick(index)
            known = controller.Controller(index) if controller.is_controller(index) else None
        except pygame.error:
            return  # it has gone again already
        self._open[joystick.get_instance_id()] = (joystick, known)
        if known is None:
            self._raw.add(joystick.get_instance_id())

    def _tilt(self, pad: int, axis: int, value: float) -> Iterator[InputEvent]:
        if axis < 2:
            stick = self._sticks.setdefault(pad, [0, 0])
            stick[axis] = value
            yield Axis(*stick)
