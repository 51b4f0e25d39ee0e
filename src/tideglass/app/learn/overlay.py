"""Draw a hunter's target, route and senses on the shore."""

import re
from collections.abc import Iterator
from typing import Final

from tideglass.app.learn import overlay_marks
from tideglass.app.learn.route import Route
from tideglass.art.animals import animal
from tideglass.art.colours import CORAL, INK, WHITE
from tideglass.art.hunters import HUNTER_COLOURS
from tideglass.art.picture import TILE, Picture, blend
from tideglass.art.text import SMALLEST_TEXT
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect
from tideglass.engine.views import HunterView
from tideglass.game.game import Game
from tideglass.grid import Tile
from tideglass.scene.danger import sight_lines
from tideglass.scene.drawing_marks import draw_path, visible_runs
from tideglass.scene.layout import Layout
from tideglass.scripts.trace import Trace
from tideglass.shores.shore import Shore, graph_of

SHADE: Final = 0.24
ROOM_FOR_A_FIELD: Final = 21
"""On smaller tiles than this, in points, only the numbers beside the hunter are written."""
LARGEST_WHOLE_FIELD: Final = 900
FIELD_RADIUS: Final = 4
"""On a shore of more tiles than that, numbers are written only this near to the hunter."""
LARGEST_RANGE: Final = 12
POINTER_MARGIN: Final = 20

_REACHABLE_RUN: Final = re.compile(b"\1{1,12}")


class Overlay:
    """Each part is drawn afresh only when what it shows has changed."""

    def __init__(self, canvas: Canvas, layout: Layout, area: Rect, shore: Shore) -> None:
        self._canvas, self._layout, self._area = canvas, layout, area
        self._tile = tile = layout.tile_size
        left, top, width, height = area
        # Lines and numbers cannot be clipped, so a tile counts only if its centre shows.
        first = layout.tile_at(left + tile / 2, top + tile / 2)
        last = layout.tile_at(left + width - tile / 2, top + height - tile / 2)
        self._columns = range(max(first[0], 0), min(last[0] + 1, shore.width))
        self._rows = range(max(first[1], 0), min(last[1] + 1, shore.height))

    def reach(self, route: Route, colour: int) -> None:
        """Dim the shore, and lighten every tile that the hunter could walk to."""
        reach, width = route.reach, route.graph.width
        self._canvas.reuse(
            ("reach", self._layout, reach, colour), lambda: self._tint_reach(reach, width, colour)
        )

    def highlight(self, hunter: HunterView) -> None:
        """Pick out a hunter that has no route to show."""
        self._place(
            overlay_marks.spot(blend(HUNTER_COLOURS[hunter.name], WHITE, 0.7), 21), hunter.tile
        )

    def edge_pointer(self, hunter: HunterView) -> None:
        """Show at the edge which way a hunter lies, if it is out of the picture."""
        if not self._shows(hunter.tile):
            left, top, width, height = self._layout.rect
            x, y = self._layout.point(*hunter.tile)
            x = min(max(x, left + POINTER_MARGIN), left + width - POINTER_MARGIN)
            y = min(max(y, top + POINTER_MARGIN), top + height - POINTER_MARGIN)
            chip = overlay_marks.chip(HUNTER_COLOURS[hunter.name], filled=False)
            self._canvas.sprite(chip, x, y, 1.3)
            self._canvas.sprite(animal(hunter.name, hunter.direction, "still", 0), x, y, 0.6)

    def field(self, route: Route, colour: int) -> None:
        self._canvas.reuse(("field", self._layout, route), lambda: self._numbers(route, colour))

    def route(self, hunter: HunterView, route: Route) -> None:
        key = "route", self._layout, route, hunter.number
        self._canvas.reuse(key, lambda: self._route(hunter, route))

    def senses(self, game: Game, hunter: HunterView, route: Route, trace: Trace) -> None:
        """Draw what its brain asked about."""
        colour, asked = HUNTER_COLOURS[hunter.name], {each.name for each in trace.questions}
        for reach in _numbers_given("in_line", trace)[-1:]:
            for line in sight_lines(graph_of(game.shore), hunter.tile, reach):
                for part in visible_runs(self._layout, line):
                    self._canvas.line(part, self._tile * 0.5, blend(colour, WHITE, 0.4), 0.55)
        if "last_seen" in asked and hunter.last_seen and hunter.last_seen != game.crab.tile:
            self._place(overlay_marks.eye(colour), hunter.last_seen)
        if "prints" in asked:
            for age, tile in enumerate(reversed(game.prints)):
                self._place(overlay_marks.spot(colour, max(7 - age // 2, 2)), tile)
        if "way_home" in asked:
            self._canvas.reuse(("home", self._layout, route), lambda: self._way_home(route))

    def ranges(self, hunter: HunterView, route: Route, trace: Trace) -> None:
        for reach in _numbers_given("within", trace):
            if 0 <= reach <= LARGEST_RANGE:
                diamond = overlay_marks.diamond(HUNTER_COLOURS[hunter.name], reach)
                self._place(diamond, route.decision.start)

    def _tint_reach(self, reach: bytes, width: int, colour: int) -> None:
        self._canvas.box(self._area, INK, SHADE)
        columns = self._columns
        for y in self._rows:
            for run in _REACHABLE_RUN.finditer(
                reach[y * width + columns.start : y * width + columns.stop]
            ):
                self._place(
                    overlay_marks.pale_tiles(colour, len(run[0])), (columns.start + run.start(), y)
                )

    def _numbers(self, route: Route, colour: int) -> None:
        graph, reach = route.graph, route.reach
        whole = len(reach) <= LARGEST_WHOLE_FIELD
        if not (whole or route.searched):
            return  # a search of a large shore is too slow to make just for show
        size = max(SMALLEST_TEXT, round(self._tile * 0.36))
        beside = [graph.tile(cell) for cell in graph.links[route.start] if cell != route.start]
        beside = beside if route.ways else []
        dark = blend(colour, INK, 0.25)
        start, path = route.decision.start, set(route.path)
        for tile in self._numbered(start, whole) if self._tile >= ROOM_FOR_A_FIELD else ():
            if reach[tile[1] * graph.width + tile[0]] and tile not in path and tile not in beside:
                self._number(route.distance(tile), tile, size, blend(INK, colour, 0.35))
        for tile in dict.fromkeys(beside):
            if self._shows(tile) and (steps := route.distance(tile)) is not None:
                won = route.path[1:2] == [tile]
                self._place(overlay_marks.chip(dark, won), tile, size / 17)
                self._number(steps, tile, size, WHITE if won else INK, bold=True)

    def _numbered(self, start: Tile, whole: bool) -> Iterator[Tile]:
        if whole and not self._layout.scrolls:
            return ((x, y) for y in self._rows for x in self._columns)
        gaps = range(-FIELD_RADIUS, FIELD_RADIUS + 1)
        around = ((u, v) for v in gaps for u in gaps if abs(u) + abs(v) <= FIELD_RADIUS)
        return filter(self._shows, ((start[0] + u, start[1] + v) for u, v in around))

    def _number(
        self, steps: int | None, tile: Tile, size: int, ink: int, bold: bool = False
    ) -> None:
        if steps is not None:
            x, y = self._layout.point(*tile)
            self._canvas.text(str(steps), x, y, size, ink, "centre", "bold" if bold else "text")

    def _route(self, hunter: HunterView, route: Route) -> None:
        colour, decision = HUNTER_COLOURS[hunter.name], route.decision
        draw_path(self._canvas, self._layout, route.path, colour, 0.14)
        if decision.goal != decision.target:
            self._place(overlay_marks.flag(colour), decision.goal)
        # A target that is out of sight shows faintly, at the edge.
        ring, tile = (
            overlay_marks.ring(colour, hunter.number % 2),
            self._nearest_shown(decision.target),
        )
        opacity = 1 if tile == decision.target else 0.5
        self._canvas.sprite(
            ring, *self._layout.point(*tile), self._tile / TILE, opacity, self._area
        )

    def _way_home(self, route: Route) -> None:
        for tile in route.way_home[1:-1]:
            self._place(overlay_marks.spot(CORAL, 4), tile)

    def _nearest_shown(self, tile: Tile) -> Tile:
        columns, rows = self._columns, self._rows
        x = min(max(tile[0], columns.start), columns.stop - 1)
        return x, min(max(tile[1], rows.start), rows.stop - 1)

    def _shows(self, tile: Tile) -> bool:
        return tile[0] in self._columns and tile[1] in self._rows

    def _place(self, picture: Picture, tile: Tile, scale: float = 0) -> None:
        if self._shows(tile):
            x, y = self._layout.point(*tile)
            self._canvas.sprite(picture, x, y, scale or self._tile / TILE, clip=self._area)


def _numbers_given(name: str, trace: Trace) -> list[int]:
    """Return the ranges with which a brain called one of sight's methods, smallest first."""
    numbers = (each.number for each in trace.questions if each.name == name)
    return sorted({number for number in numbers if number is not None})
