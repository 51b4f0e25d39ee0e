"""What each ghost is thinking. No rule is restated here: the engine is asked, on a copy."""

from contextlib import suppress
from typing import Final, NamedTuple

from wakka.app.art.picture import Point
from wakka.app.scene import position_of
from wakka.arguments import MAX_COORDINATE
from wakka.engine import codes
from wakka.engine.actors import Ghost
from wakka.engine.aim import mode_of
from wakka.engine.choices import squared_gap, target_of
from wakka.engine.sight import Sight, Stroke
from wakka.engine.state import State
from wakka.errors import WakkaError
from wakka.game import Game
from wakka.grid import DIRECTIONS, Direction, Tile

FORECAST_SECONDS: Final = 1.8
FORECAST_EFFORT: Final = 450
"""Frames times ghosts, so that a crowded maze looks less far ahead and stays smooth."""


class Junction(NamedTuple):
    tile: Tile
    exits: dict[Direction, float | None]
    """Each open way, and if there was a target, the distance to it from one tile along."""
    choice: Direction
    target: Tile | None


class Thought(NamedTuple):
    mode: int
    target: Tile | None
    sketch: list[Stroke]
    junction: Junction | None


def think(game: Game, ghost: Ghost) -> Thought:
    """Work out what the ghost would aim at if it had to choose now."""
    state = game.state
    mode = mode_of(state, ghost, ghost.blue)
    sketch: list[Stroke] = []
    junction = _junction(state, ghost)
    target = None
    if mode == codes.FRIGHTENED:
        target = game.ghosts[ghost.index].target
    elif mode == codes.EYES or (mode != codes.IN_HOUSE and state.rules.hunting.aims):
        # A student's mistake is reported when the game itself meets it.
        with suppress(WakkaError):
            sight = Sight(state, ghost, sketch)
            target = target_of(state, ghost, mode, sight)
            if sight.rolled:  # a fresh draw each frame would only flicker
                target = junction.target if junction else None
    drawable = [each for each in sketch if max(map(abs, each[1] + each[2])) <= MAX_COORDINATE]
    return Thought(mode, target, drawable, junction)


def _junction(state: State, ghost: Ghost) -> Junction | None:
    decision = ghost.decision
    if decision is None:
        return None
    exits = {
        way: int(squared_gap(state, decision, way)) ** 0.5 if decision.aimed else None
        for way in DIRECTIONS
        if decision.ways >> way & 1
    }
    target = (decision.target_x, decision.target_y) if decision.aimed else None
    return Junction(state.board.tile(decision.cell), exits, DIRECTIONS[decision.choice], target)


def forecast(game: Game) -> list[list[tuple[int, Point]]]:
    """Return where each ghost will be, and in which frame, if Pac-Man carries straight on."""
    future = game.copy()
    state = future.state
    state.invincible = True
    paths: list[list[tuple[int, Point]]] = [[] for _ in state.ghosts]
    frames = min(FORECAST_SECONDS * game.fps, FORECAST_EFFORT / max(len(paths), 1))
    with suppress(WakkaError):
        for _ in range(int(frames)):
            future.step(None)
            if state.phase != codes.PLAYING or state.level != game.level:
                break
            for path, ghost in zip(paths, state.ghosts, strict=True):
                if ghost.centred and (not path or path[-1][1] != position_of(ghost)):
                    path.append((state.frame, position_of(ghost)))
    return paths
