"""A hermit crab, a tide and seven hunters: a game to play, to learn from and to train bots on."""

# The names load on first use, so that the command can begin, and hear Ctrl-C, before any of them.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from tideglass.engine.sight import Sight as Sight
    from tideglass.errors import TideglassError as TideglassError
    from tideglass.game.build import COMPILED as COMPILED
    from tideglass.game.events import Event as Event
    from tideglass.game.game import Game as Game
    from tideglass.game.position import Position as Position
    from tideglass.grid import Direction as Direction
    from tideglass.grid import Tile as Tile
    from tideglass.grid import moved as moved
    from tideglass.shores.problems import ShoreError as ShoreError
    from tideglass.shores.shore import Shore as Shore

__version__ = "2.1.0"

_HOMES = {
    "COMPILED": "game.build",
    "Direction": "grid",
    "Event": "game.events",
    "Game": "game.game",
    "Position": "game.position",
    "Shore": "shores.shore",
    "ShoreError": "shores.problems",
    "Sight": "engine.sight",
    "TideglassError": "errors",
    "Tile": "grid",
    "moved": "grid",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'tideglass' has no attribute {name!r}", name=name)
    module = __import__(f"tideglass.{_HOMES[name]}", fromlist=[name])
    return globals().setdefault(name, getattr(module, name))


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})
