"""Gamepads, through SDL's controller layer, or as raw joysticks if SDL does not know them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Final

import pygame
from pygame._sdl2 import controller  # this is its documented name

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


@dataclass
class Pad:
    number: int
    joystick: object
    controller: object
    """None if SDL has no names for its buttons."""
    stick: list[float] = field(default_factory=lambda: [0, 0])

    def tilt(self, axis: int, value: float) -> Iterator[InputEvent]:
        if axis < 2:
            self.stick[axis] = value
            yield Axis(self.stick[0], self.stick[1], self.number)


class Gamepads:
    """A pad takes the lowest free number, so one that is plugged in again is the same player."""

    def __init__(self) -> None:
        controller.init()
        pygame.joystick.init()
        self._pads: dict[int, Pad] = {}

    def translate(self, event: pygame.Event) -> Iterator[InputEvent]:
        kind = event.type
        if kind == pygame.JOYDEVICEADDED:
            self._plug_in(event.device_index)
        pad = self._pads.get(getattr(event, "instance_id", -1))
        if pad is None:
            return
        if kind == pygame.JOYDEVICEREMOVED:
            del self._pads[event.instance_id]
            yield Interrupt("The gamepad was unplugged.")
        elif kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            down = kind == pygame.CONTROLLERBUTTONDOWN
            yield Button(CONTROLLER_BUTTONS.get(event.button, ""), down, pad.number)
        elif kind == pygame.CONTROLLERAXISMOTION:
            yield from pad.tilt(event.axis, event.value / 32768)
        elif kind == pygame.JOYHATMOTION:
            # Some pads report their D-pad as a hat that their mapping leaves out.
            x, y = event.value
            for name, down in (("up", y > 0), ("left", x < 0), ("down", y < 0), ("right", x > 0)):
                yield Button(name, down, pad.number)
        elif kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP) and not pad.controller:
            yield Button(
                RAW_BUTTONS.get(event.button, ""), kind == pygame.JOYBUTTONDOWN, pad.number
            )
        elif kind == pygame.JOYAXISMOTION and not pad.controller:
            yield from pad.tilt(event.axis, event.value)

    def _plug_in(self, index: int) -> None:
        try:
            joystick = pygame.joystick.Joystick(index)
            known = controller.Controller(index) if controller.is_controller(index) else None
        except pygame.error:
            return  # it has gone again already
        taken = [pad.number for pad in self._pads.values()]
        number = next(number for number in count() if number not in taken)
        self._pads.setdefault(joystick.get_instance_id(), Pad(number, joystick, known))
