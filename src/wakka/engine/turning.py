"""Seam: how the joystick turns Pac-Man."""

from __future__ import annotations

from typing import final

from wakka.engine.actors import Pacman
from wakka.engine.board import Board
from wakka.engine.codes import CENTRE_X, CENTRE_Y, NOWHERE


class Turning:
    def hear(self, pacman: Pacman) -> None:
        """Note that the stick has moved. Most games remember the last way it pointed."""
        if pacman.stick != NOWHERE:
            pacman.plan = pacman.stick

    def steer(self, pacman: Pacman, board: Board) -> bool:
        """Turn him, before each pixel. Say whether he can then move."""
        raise NotImplementedError


@final
class CutCorners(Turning):
    """He turns anywhere inside a tile and drifts back to the centre line. Nothing is remembered."""

    def hear(self, pacman: Pacman) -> None:
        pass

    def steer(self, pacman: Pacman, board: Board) -> bool:
        exits = board.exits[pacman.cell]
        if exits >> pacman.stick & 1:
            pacman.facing = pacman.stick
        elif pacman.centred and not exits >> pacman.facing & 1:
            return False
        if pacman.facing & 1:
            if pacman.y & 7 != CENTRE_Y:
                pacman.y += 1 if pacman.y & 7 < CENTRE_Y else -1
        elif pacman.x & 7 != CENTRE_X:
            pacman.x += 1 if pacman.x & 7 < CENTRE_X else -1
        return True


@final
class Queued(Turning):
    """A turn waits for the first tile centre where it fits."""

    def __init__(self, instant_reverse: bool) -> None:
        self.instant_reverse = instant_reverse

    def hear(self, pacman: Pacman) -> None:
        super().hear(pacman)
        if self.instant_reverse and pacman.plan == pacman.facing ^ 2 and not pacman.centred:
            pacman.facing = pacman.plan

    def steer(self, pacman: Pacman, board: Board) -> bool:
        if not pacman.centred:
            return True
        exits = board.exits[pacman.cell]
        if exits >> pacman.plan & 1:
            pacman.facing = pacman.plan
        return bool(exits >> pacman.facing & 1)


@final
class AtOnce(Turning):
    """He faces the last way pressed, even into a wall."""

    def steer(self, pacman: Pacman, board: Board) -> bool:
        if not pacman.centred:
            return True
        if pacman.plan != NOWHERE:
            pacman.facing = pacman.plan
        return bool(board.exits[pacman.cell] >> pacman.facing & 1)
