"""Tuck, the hunters, the finds and the footprints."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import compress, product
from math import pi, sin
from typing import Final

from tideglass.art import finds
from tideglass.art.animals import BEATS, animal
from tideglass.art.pen import placed
from tideglass.art.picture import Picture, Point, Shape
from tideglass.draw.draw_list import Op, Sprite
from tideglass.engine.rules import PRINTS
from tideglass.game.game import Game, state_of
from tideglass.grid import Direction, Tile
from tideglass.scene import danger
from tideglass.scene.lighting import Light
from tideglass.scene.terrain import tile_hash
from tideglass.scene.visible_area import NOTHING, View
from tideglass.shores.marks import PEARL_MARKS
from tideglass.shores.shore import Shore

IDLE_FRAMES: Final = 9
"""How long a beat lasts for one who is not walking."""
GLINT_FRAMES: Final = 6
PLAIN_FIND_SIZE: Final = 1.3
CRAB_SIZE: Final = 1.08
POP, BOLT = 0.25, 0.85
"""When, in the pause after a catch, Tuck lands and when he is home."""
FURTHEST_BOLT: Final = 24
_POSES_OF_MODES: Final = ("asleep", "tempted", "stranded")


def draw_finds(ops: list[Op], view: View, game: Game) -> None:
    """A huge shore has thousands, so only the rows in sight are searched."""
    lying, width = state_of(game).finds, game.shore.width
    start, stop = max(view.columns.start, 0), min(view.columns.stop, width)
    for y in range(max(view.rows.start, 0), min(view.rows.stop, game.shore.height)):
        row = lying[y * width + start : y * width + stop]
        ops += [
            find_sprite(view, x, y, game.shore.rows[y][x])
            for x in compress(range(start, stop), row)
        ]


def find_sprite(view: View, x: int, y: int, mark: str) -> Sprite:
    picture = finds.pearl() if mark in PEARL_MARKS else finds.glass(tile_hash(x, y))
    return view.sprite(picture, x, y, PLAIN_FIND_SIZE if view.is_plain else 1)


def glint(view: View, game: Game) -> Sprite:
    """Return a sparkle on each find in turn. It keeps its place in the list when there is none."""
    turn, beat = divmod(game.frame // GLINT_FRAMES, finds.GLINT_BEATS)
    places = game.shore.glass or game.shore.pearls
    x, y = places[tile_hash(turn, 0) % len(places)]
    is_lying = state_of(game).finds[y * game.shore.width + x]
    return view.sprite(finds.glint(beat), x - 0.15, y - 0.15) if is_lying else NOTHING


def draw_prints(ops: list[Op], view: View, game: Game) -> None:
    """Each tile's prints lie along the way to the next, and the oldest are faint."""
    trail = game.prints
    for place, (tile, other) in enumerate(zip(trail, trail[1:] + trail[-2:], strict=False)):
        ops.append(_print(view, tile, other[0] == tile[0], len(trail) - place > 8))


@lru_cache(4 * PRINTS)
def _print(view: View, tile: Tile, upright: bool, faint: bool) -> Sprite:
    return view.sprite(_prints(view.light, upright, view.is_plain), *tile, 1, 0.5 if faint else 1)


def draw_hunters(ops: list[Op], view: View, game: Game, lively: bool) -> None:
    """People are shown larger hunters, over the signs of danger. A plain view is for agents."""
    playing, idle, for_people = game.phase == "playing", _idle_beat(game, lively), not view.is_plain
    beams: list[Op] = []
    spikes: list[Op] = []
    figures: list[Op] = []
    for hunter in game.hunters:
        if for_people and hunter.name in danger.WATCHERS:
            beams += danger.beams(view, game, hunter)
        x, y = hunter.position
        if view.layout.scrolls and not (round(x) in view.columns and round(y) in view.rows):
            continue
        if for_people:
            spikes.append(
                spikes_sprite(view, (x, y)) if danger.can_reach(game, hunter) else NOTHING
            )
        pose, moving = hunter.mode, playing and hunter.moving
        if pose not in _POSES_OF_MODES:
            pose = "still" if not moving else "dashing" if hunter.dashing else "walking"
        elif pose == "stranded" and hunter.stirring:
            pose = "stirring"
        beat = int(hunter.stride * BEATS) if moving and for_people else idle
        figures.append(hunter_sprite(view, hunter.name, hunter.direction, pose, beat, (x, y)))
    ops += beams + spikes + figures


def spikes_sprite(view: View, at: Point) -> Sprite:
    return view.sprite(danger.spikes(), *at, view.emphasis)


def spotlight(view: View, game: Game) -> Sprite:
    """Return the disc that shows where Tuck is. At home it is a ring, so that the burrow shows."""
    if game.phase == "caught" or not game.lives:
        return NOTHING
    crab = game.crab
    return view.sprite(danger.spotlight(crab.tile != game.shore.burrow), *crab.position)


def draw_crab(ops: list[Op], view: View, game: Game, lively: bool) -> None:
    crab, phase = game.crab, game.phase
    if phase == "caught" or not game.lives:
        ops.append(crab_sprite(view, crab.direction, "shell", 0, crab.position))
        ops += _bolting(view, game) if phase == "caught" else ()
    elif phase == "playing" and crab.moving and not view.is_plain:
        beat = int(crab.stride * BEATS)
        ops.append(crab_sprite(view, crab.direction, "walking", beat, crab.position, crab.load))
    else:
        beat = _idle_beat(game, lively)
        ops.append(crab_sprite(view, crab.direction, "still", beat, crab.position, crab.load))


def crab_sprite(view: View, way: int, pose: str, beat: int, at: Point, load: int = 0) -> Sprite:
    """His step is so quick that half the beats are enough, and each load needs its own."""
    picture = animal("crab", way, pose, beat if pose == "bare" else beat & ~1, load)
    return view.sprite(picture, *at, 1 if view.is_plain else CRAB_SIZE)


def hunter_sprite(view: View, name: str, way: int, pose: str, beat: int, at: Point) -> Sprite:
    picture = animal(name, way, pose, beat, 0, not view.is_plain)
    return view.sprite(picture, *at, 1 if view.is_plain else view.emphasis)


def _idle_beat(game: Game, lively: bool) -> int:
    return game.frame // IDLE_FRAMES % BEATS if lively else 0


def first_sprites(view: View, shore: Shore) -> Iterator[Sprite]:
    """Yield the first pictures that a shore's animals will need."""
    for pose, beat in product(("still", "walking"), range(0, BEATS, 2)):
        yield crab_sprite(view, Direction.RIGHT, pose, beat, (0, 0))
    for name, beat in product(dict.fromkeys(name for name, _ in shore.lairs), range(BEATS)):
        yield hunter_sprite(view, name, Direction.RIGHT, "walking", beat, (0, 0))


def _bolting(view: View, game: Game) -> list[Sprite]:
    """Return Tuck, who pops out of his shell and runs home, faster and faster."""
    progress, (x, y), beat = game.phase_progress, game.crab.position, game.frame // 2
    if progress < POP:
        leap = 1.1 * sin(pi * progress / POP)
        return [crab_sprite(view, Direction.DOWN, "bare", beat, (x, y - leap))]
    path = _way_home(game.shore, game.crab.tile)
    step, stride = divmod(((progress - POP) / (BOLT - POP)) ** 1.4 * len(path), 1)
    if step >= len(path):
        return []
    (x, y), way = path[int(step)]
    dx, dy = way.offset
    return [crab_sprite(view, way, "bare", beat, (x + dx * stride, y + dy * stride))]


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
