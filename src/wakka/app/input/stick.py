"""The joystick that the engine sees. Remembering an early turn is done here, not in the rules."""

from typing import Final

from wakka.game import Game
from wakka.grid import Direction

# Pac-Man does not look at the stick while he swallows, so even a bare tap lasts this long.
TAP_FRAMES: Final = 6


class Stick:
    """With two keys held the newer wins, and the older takes over when the newer is let go."""

    def __init__(self) -> None:
        self._held: list[Direction] = []
        self._tapped: Direction | None = None
        self._age = 0

    def press(self, way: Direction) -> None:
        self._held = [*(held for held in self._held if held != way), way]
        self._tapped, self._age = way, 0

    def release(self, way: Direction) -> None:
        self._held = [held for held in self._held if held != way]

    def forget(self) -> None:
        self._tapped = None

    def read(self, game: Game, remember: bool) -> Direction | None:
        """Return the stick's position for the next frame."""
        held = self._held[-1] if self._held else None
        if self._tapped is None and (remember or held is not None):
            return held
        pacman = game.pacman
        if self._tapped is not None:
            self._age += 1
            # A key held the way that he is already going asks for nothing, so a tap outlives it.
            lasts = remember and held in (None, pacman.direction)
            taken = self._age > 1 and self._tapped == pacman.direction
            if not taken and (lasts or self._age <= TAP_FRAMES):
                return self._tapped
            self._tapped = None
        if held is None and not remember and pacman.waiting_turn is not None:
            return pacman.direction  # these rules would queue the turn themselves
        return held

    def waiting(self, game: Game) -> Direction | None:
        """Return the turn that will be made later although no key is asking for it now."""
        pacman = game.pacman
        turn = pacman.waiting_turn if self._tapped is None else self._tapped
        return None if turn is None or turn in self._held or turn == pacman.direction else turn
