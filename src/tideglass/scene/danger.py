"""What a player must see at a glance: where Tuck is, who can reach him, and who can see him."""

from functools import cache, lru_cache
from typing import Final

from tideglass.art.colours import INK, WHITE
from tideglass.art.pen import flat, placed, star
from tideglass.art.picture import TILE, Picture, Shape, arc
from tideglass.draw.draw_list import Sprite
from tideglass.engine.rules import SIGHT_RANGE
from tideglass.engine.tide import footing
from tideglass.engine.views import HunterView
from tideglass.game.game import Game, state_of
from tideglass.grid import Direction, Tile, moved
from tideglass.kinds import KINDS
from tideglass.scene.visible_area import NOTHING, View
from tideglass.shores.graph import Graph
from tideglass.shores.shore import Shore

ALARM: Final = 0xC21F30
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


def sight_lines(view: View, game: Game, hunter: HunterView) -> list[Sprite]:
    """Return a beam for each way that a heron looks. The one that Tuck is in is red."""
    if hunter.mode in HARMLESS:
        return [NOTHING] * len(Direction)
    tile, crab, beams = hunter.tile, game.crab.tile, []
    for way, seen in _in_sight(game.shore, state_of(game).stage.graph, tile).items():
        picture = _beam(len(seen), way, crab in seen and crab != game.shore.burrow)
        beams.append(view.sprite(picture, *tile) if seen else NOTHING)
    return beams


@lru_cache(64)
def _in_sight(shore: Shore, graph: Graph, tile: Tile) -> dict[Direction, list[Tile]]:
    def is_seen(other: Tile) -> bool:
        start = graph.cell(*tile)
        return shore.is_open(other) and graph.in_line(start, graph.cell(*other), SIGHT_RANGE)

    steps = range(1, SIGHT_RANGE + 1)
    return {way: list(filter(is_seen, (moved(tile, way, n) for n in steps))) for way in Direction}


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
