"""Tuck, the hunters, the finds and the footprints."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from math import pi, sin
from typing import Final

from tideglass.app.art import finds
from tideglass.app.art.animals import BEATS, animal
from tideglass.app.art.colours import CORAL, WHITE
from tideglass.app.art.pen import placed
from tideglass.app.art.picture import Picture, Shape
from tideglass.app.drawing import Op, Sprite
from tideglass.app.scene.light import Light
from tideglass.app.scene.terrain import luck
from tideglass.app.scene.view import View
from tideglass.engine.views import HunterView
from tideglass.game.game import Game, state_of
from tideglass.grid import DIRECTIONS, Direction, Tile
from tideglass.shores.marks import FIND_MARKS, LAIR_MARKS, PEARL_MARKS
from tideglass.shores.shore import Shore

IDLE_FRAMES: Final = 9
"""How long a beat lasts for one who is not walking."""
GLINT_FRAMES: Final = 4
PLAIN_FIND_SIZE: Final = 1.3
POP, BOLT = 0.25, 0.85
"""When, in the pause after a catch, Tuck lands and when he is home."""
FURTHEST_BOLT: Final = 24
_POSES_OF_MODES: Final = ("asleep", "tempted", "stranded")


def draw_finds(ops: list[Op], view: View, game: Game) -> None:
    columns, rows = view.tiles(1)
    ops += [_find(view, x, y) for x, y in game.finds if x in columns and y in rows]


def draw_marks(ops: list[Op], view: View) -> None:
    """Draw the finds and the animals where a grid of marks has them."""
    columns, rows = view.tiles()
    for x, y in product(columns, rows):
        mark = view.terrain.mark(x, y)
        if mark in FIND_MARKS:
            ops.append(_find(view, x, y))
        elif name := "crab" if mark == "P" else LAIR_MARKS.get(mark):
            ops.append(view.sprite(animal(name, Direction.DOWN, "still", 0), x, y))


def _find(view: View, x: int, y: int) -> Sprite:
    picture = finds.pearl() if view.terrain.mark(x, y) in PEARL_MARKS else finds.glass(luck(x, y))
    return view.sprite(picture, x, y, PLAIN_FIND_SIZE if view.is_plain else 1)


def glint(view: View, game: Game) -> Sprite:
    """Return a sparkle on each find in turn. It keeps its place in the list when there is none."""
    turn, beat = divmod(game.frame // GLINT_FRAMES, finds.GLINT_BEATS)
    x, y = game.shore.glass[luck(turn, 0) % len(game.shore.glass)] if game.shore.glass else (0, 0)
    return (
        view.sprite(finds.glint(beat), x - 0.15, y - 0.15) if lies_at(game, x, y) else view.nothing
    )


def lies_at(game: Game, x: int, y: int) -> bool:
    return bool(state_of(game).finds[y * game.shore.width + x])


def draw_prints(ops: list[Op], view: View, game: Game) -> None:
    """Each pair of prints points to the next, and the oldest are faint."""
    trail = game.prints
    for place, (tile, other) in enumerate(zip(trail, trail[1:] + trail[-2:], strict=False)):
        picture = _prints(view.light, other[0] == tile[0], view.is_plain)
        ops.append(view.sprite(picture, *tile, 1, 0.5 if len(trail) - place > 8 else 1))


def hunter_sprite(view: View, hunter: HunterView, idle: int, frozen: bool) -> Sprite:
    mode, stride = hunter.mode, hunter.stride
    if mode in _POSES_OF_MODES:
        pose = "stirring" if mode == "stranded" and hunter.stirring else mode
    else:
        pose = (
            "still" if frozen or not hunter.moving else "dashing" if hunter.dashing else "walking"
        )
    beat = 0 if view.is_plain else int(stride * BEATS) if stride and not frozen else idle
    return view.sprite(animal(hunter.name, hunter.direction, pose, beat), *hunter.position)


def draw_crab(ops: list[Op], view: View, game: Game, idle: int, frozen: bool) -> None:
    crab = game.crab
    x, y = crab.position
    if frozen and (game.phase == "caught" or not game.lives):
        ops.append(view.sprite(animal("crab", crab.direction, "shell", 0), x, y))
        if game.phase == "caught":
            ops += _bolting(view, game)
        return
    walking = crab.moving and not frozen
    beat = 0 if view.is_plain else int(crab.stride * BEATS) if walking else idle
    pose = "walking" if walking else "still"
    ops.append(view.sprite(animal("crab", crab.direction, pose, beat, crab.load), x, y))


def turn_arrow(view: View, game: Game, turn: Direction) -> Sprite:
    (x, y), (dx, dy) = game.crab.position, turn.offset
    return view.sprite(_arrow(turn), x + dx * 0.85, y + dy * 0.85)


def rehearsal(view: View, shore: Shore, poses: tuple[str, ...]) -> Iterator[list[Sprite]]:
    """Yield, one by one, the pictures of these poses that a shore's cast will need."""
    for name in dict.fromkeys(["crab", *(name for name, _ in shore.lairs)]):
        for pose in poses:
            for way in DIRECTIONS:
                for beat in range(BEATS):
                    yield [view.sprite(animal(name, way, pose, beat), 0, 0)]


def _bolting(view: View, game: Game) -> list[Sprite]:
    """Return Tuck, who pops out of his shell and runs home, faster and faster."""
    progress, (x, y), beat = game.phase_progress, game.crab.position, game.frame // 2
    if progress < POP:
        leap = 1.1 * sin(pi * progress / POP)
        return [view.sprite(animal("crab", Direction.DOWN, "bare", beat), x, y - leap)]
    path = _way_home(game.shore, game.crab.tile)
    step, stride = divmod(((progress - POP) / (BOLT - POP)) ** 1.4 * len(path), 1)
    if step >= len(path):
        return []
    (x, y), way = path[int(step)]
    dx, dy = way.offset
    return [view.sprite(animal("crab", way, "bare", beat), x + dx * stride, y + dy * stride)]


@lru_cache(2)
def _way_home(shore: Shore, tile: Tile) -> list[tuple[Tile, Direction]]:
    path: list[tuple[Tile, Direction]] = []
    while tile != shore.burrow and len(path) < FURTHEST_BOLT:
        ways = shore.neighbours(tile).items()
        way, after = min(ways, key=lambda step: shore.distance(step[1], shore.burrow) or 0)
        path.append((tile, way))
        tile = after
    return path


@cache
def _prints(light: Light, upright: bool, bold: bool) -> Picture:
    marks = [
        Shape(light.shade, 5 if bold else 1.9, ((x - 1, 4 * side), (x + 1, 6.5 * side)), 0.3)
        for side in (-1, 1)
        for x in (side * 2 - 10, side * 2, side * 2 + 10)
    ]
    return Picture(placed(marks, turn=90 * upright))


@cache
def _arrow(way: Direction) -> Picture:
    tip = ((-2.5, -5.5), (3, 0), (-2.5, 5.5))
    return Picture(placed([Shape(WHITE, 6.5, tip), Shape(CORAL, 3.4, tip)], turn=-90 * (way + 1)))
