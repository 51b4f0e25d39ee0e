"""The sticks of one or two players, and which walker each of them steers."""

from collections.abc import Mapping

from tideglass.app.input.presses import WAYS, Press
from tideglass.app.input.stick import Stick
from tideglass.game.game import Game
from tideglass.grid import DIRECTIONS, Direction, Tile
from tideglass.replay.timeline import rival_of


class Players:
    """In versus each has their own controls. Otherwise all controls steer Tuck."""

    def __init__(self, versus: bool) -> None:
        self._versus = versus
        self._sticks = Stick(), Stick()

    def press(self, press: Press) -> None:
        stick = self._stick(press.index)
        (stick.swipe if press.swiped else stick.press)(DIRECTIONS[WAYS.index(press.action)])

    def release(self, press: Press) -> None:
        self._stick(press.index).release(DIRECTIONS[WAYS.index(press.action)])

    def forget(self) -> None:
        for stick in self._sticks:
            stick.forget()

    def kept_turn(self, player: int) -> Direction | None:
        return self._stick(player).kept_turn

    def crab(self, game: Game, player: int, remember: bool) -> Direction | None:
        return self._stick(player).read(game.crab, game.shore.neighbours, remember)

    def rival(self, game: Game, player: int, remember: bool) -> Direction | None:
        """Return the stick of the hunter that is steered against a player."""
        number = rival_of(game) if self._versus else None
        if number is None:
            return None
        hunter, shore = game.hunters[number], game.shore

        def exits(tile: Tile) -> Mapping[Direction, Tile]:
            return {way: to for way, to in shore.neighbours(tile).items() if hunter.can_enter(to)}

        return self._stick(1 - player).read(hunter, exits, remember, lead=1)

    def _stick(self, player: int) -> Stick:
        return self._sticks[player if self._versus else 0]
