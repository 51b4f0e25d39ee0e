"""What a player must see at a glance: where Tuck is, who can reach him, and who can see him."""

from functools import cache, lru_cache
from itertools import takewhile
from typing import Final

from tideglass.art.colours import ALARM, INK, WHITE
from tideglass.art.pen import flat, placed, star
from tideglass.art.picture import TILE, Picture, Shape, arc
from tideglass.draw.draw_list import Sprite
from tideglass.engine.rules import SIGHT_RANGE
from tideglass.engine.tide import footing
from tideglass.engine.views import HunterView
from tideglass.game.game import Game, state_of
from tideglass.grid import DIRECTIONS, Direction, Tile, moved
from tideglass.kinds import KINDS
from tideglass.scene.visible_area import NOTHING, View
from tideglass.shores.graph import Graph

SPIKES: Final = 10
WATCHERS: Final = frozenset(kind.name for kind in KINDS if kind.dash_frames)
HARMLESS: Final = ("asleep", "stranded")


def can_reach(game: Game, hunter: HunterView) -> bool:
    """Say whether a hunter that is awake has a way to Tuck over its own ground, at this tide."""
    state = state_of(game)
    graph, walker = state.stage.graph, state.hunters[hunter.number]
    if state.crab.cell == graph.burrow or hunter.mode in HARMLESS:
        return False
    region = graph.terrain(footing(KINDS[walker.kind].ground, state.tide))
    return bool(region.passable[walker.cell]) and region.joins(walker.cell, state.crab.cell)


@lru_cache(64)
def sight_lines(graph: Graph, tile: Tile, reach: int) -> list[list[Tile]]:
    """Return, for each way, the tiles on which the engine would let a hunter see Tuck."""

    def is_seen(other: Tile) -> bool:
        cell = graph.cell(*other)
        is_open = graph.tile(cell) == other and graph.ground[cell] != 0
        return is_open and graph.in_line(graph.cell(*tile), cell, reach)

    rays = ((moved(tile, way, steps) for steps in range(reach + 1)) for way in DIRECTIONS)
    return [list(takewhile(is_seen, ray)) for ray in rays]


def beams(view: View, game: Game, hunter: HunterView) -> list[Sprite]:
    """Return a beam for each way that a heron looks. The one that Tuck is in is red."""
    if hunter.mode in HARMLESS:
        return [NOTHING] * len(Direction)
    tile, crab, sprites = hunter.tile, game.crab.tile, []
    lines = sight_lines(state_of(game).stage.graph, tile, SIGHT_RANGE)
    for way, line in zip(DIRECTIONS, lines, strict=True):
        seen = line[1:]
        picture = _beam(len(seen), way, crab in seen and crab != game.shore.burrow)
        sprites.append(view.sprite(picture, *tile) if seen else NOTHING)
    return sprites


@cache
def _beam(tiles: int, way: Direction, has_found_him: bool) -> Picture:
    """Dark marks on a pale band show on any ground."""
    paper, ink, opacity = (ALARM, WHITE, 1) if has_found_him else (WHITE, INK, 0.6)
    end = (tiles + 0.35) * TILE
    side = [(0.5 * TILE, -3.0), (TILE, -8), (end - 4, -8), (end, -4)]
    part = [flat(paper, side + [(x, -y) for x, y in reversed(side)], opacity)]
    for step in range(1, tiles + 1):
        chevron = [(step * TILE + x, y) for x, y in ((-2.5, -4.5), (2.5, 0), (-2.5, 4.5))]
        part.append(Shape(ink, 2.8, chevron, opacity))
    return Picture(placed(part, turn=-90 * (way + 1)))


@cache
def spikes() -> Picture:
    """This lies under a hunter that can reach Tuck. Being dark and sharp, it needs no colour."""
    return Picture([flat(WHITE, star(SPIKES, 32, 20.5)), flat(ALARM, star(SPIKES, 27.5, 17.5))])


@cache
def spotlight(is_filled: bool) -> Picture:
    """This lies under Tuck, and is light and round."""
    ring = arc(0, 0, 30, 0, 360)
    rim = [Shape(WHITE, 7, ring), Shape(INK, 3.8, ring)]
    return Picture([flat(WHITE, ring, 0.88), *rim] if is_filled else rim)
