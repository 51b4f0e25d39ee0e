"""The draft on the screen: where it lies, and what fingers and the cursor do to it."""

from collections.abc import Sequence
from typing import Final

from tideglass.app.input.events import Pointer
from tideglass.app.shore_editor import icons
from tideglass.app.shore_editor.brushes import (
    MOVE,
    SINGLES,
    between,
    is_on,
    painted,
    patch,
)
from tideglass.app.shore_editor.draft import Draft
from tideglass.app.shore_editor.review import Flaw
from tideglass.app.ui.widgets import TARGET
from tideglass.art.colours import INK
from tideglass.art.picture import TILE, Point
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect
from tideglass.grid import OFFSETS, Tile, moved
from tideglass.scene.game_picture import Layout, draw_draft
from tideglass.scene.layout import PLAIN_BELOW, fitting_tile, smallest_tile
from tideglass.shores.grounds import GROUND_NAMED

MOST_MARKS: Final = 300
TILES_A_NOTCH: Final = 2


class Viewport:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.brush = "rock"
        self.fills = False
        self.zoom = "usual"
        self.flood = 0.0
        self.cursor: Tile = 1, 1
        self.is_down = False
        """Whether the brush is on the shore."""
        self.dry = draft.rows
        """The rows as the scene shows them. That is slow to redraw, so new paint lies on top."""
        self._close_tile: float = TARGET
        self._centre: Point = 0, 0
        self._area: Rect = 0, 0, 0, 0
        self._layout: Layout | None = None
        self._fingers: dict[int, Point] = {}

    def press(self) -> None:
        draft = self.draft
        if self.brush != MOVE and is_on(draft.rows, self.cursor):
            filling = self.fills and self.brush in GROUND_NAMED
            tiles = patch(draft.rows, self.cursor) if filling else [self.cursor]
            draft.rows = painted(draft.rows, tiles, self.brush)
        self.is_down = self.brush != MOVE

    def lift(self) -> None:
        self.is_down = False
        self._fingers.clear()
        self.draft.finish()

    def slide(self, tile: Tile) -> None:
        """Ground and finds are laid in a trail, and anything else is carried along."""
        trail, self.cursor = between(self.cursor, tile)[1:], tile
        if not (self.is_down and trail) or self.brush == MOVE:
            return
        if self.brush in SINGLES:
            self.draft.abandon()
            self.press()
        else:
            self.draft.rows = painted(self.draft.rows, trail, self.brush)

    def walk(self, way: int) -> None:
        self.slide(self._nearest(moved(self._nearest(self.cursor), way)))
        self.look_at(self.cursor)

    def scroll(self, way: int) -> None:
        (x, y), (dx, dy) = self._centre, OFFSETS[way]
        self._centre = x + TILES_A_NOTCH * dx, y + TILES_A_NOTCH * dy

    def look_at(self, tile: Tile) -> None:
        """Put the cursor on a tile, and scroll no further than it takes to show it."""
        self.cursor = x, y = self._nearest(tile)
        size = self._layout.tile_size if self._layout else TARGET
        across, down = (max(length / size / 2 - 2, 0) for length in self._area[2:])
        u, v = self._centre
        self._centre = min(max(u, x - across), x + across), min(max(v, y - down), y + down)

    def change_zoom(self) -> None:
        """Go closer; then far enough back to see all of a large shore; then back to the usual."""
        is_large = fitting_tile(self.draft.size, self._area) < smallest_tile(self.draft.size)
        further = "whole" if is_large and self.zoom == "close" else "usual"
        self.zoom = "close" if self.zoom == "usual" else further
        self._close_tile = max(TARGET, round(1.5 * self._layout.tile_size) if self._layout else 0)
        self._centre = self._nearest(self.cursor)

    def touch(self, pointer: Pointer) -> bool:
        """Say whether a pointer is the viewport's business."""
        layout, fingers, (left, top, width, height) = self._layout, self._fingers, self._area
        inside = left <= pointer.x < left + width and top <= pointer.y < top + height
        if layout is None or not (inside or pointer.finger in fingers):
            return False
        tile, last = layout.tile_at(pointer.x, pointer.y), fingers.get(pointer.finger)
        if pointer.phase == "down":
            fingers[pointer.finger] = pointer.x, pointer.y
            if len(fingers) == 1:
                self.cursor = tile
                self.press()
            else:
                self._give_up()
        elif last is None:
            self.cursor = tile
        elif pointer.phase == "cancel":
            self._give_up()
            del fingers[pointer.finger]
        elif self.is_down:
            self.slide(tile if inside else self.cursor)
            if pointer.phase == "up":
                self.lift()
        elif pointer.phase == "up":
            del fingers[pointer.finger]
        else:
            (x, y), share = self._centre, 1 / (layout.tile_size * len(fingers))
            self._centre = x + (last[0] - pointer.x) * share, y + (last[1] - pointer.y) * share
            fingers[pointer.finger] = pointer.x, pointer.y
        return True

    def draw(self, canvas: Canvas, area: Rect, flaws: Sequence[Flaw]) -> None:
        centre = None if self.zoom == "whole" else self._centre
        least = self._close_tile if self.zoom == "close" else None
        if self.draft.size != (len(self.dry[0]), len(self.dry)):
            self.dry = self.draft.rows
        layout = draw_draft(canvas, self.draft.rows, area, self.flood, centre, least, self.dry)
        self._area, self._layout, size = area, layout, layout.tile_size
        left, top, width, height = layout.rect
        # A drag past the edge must not have to be undone before the picture moves again.
        self._centre = (
            (left + width / 2 - layout.left) / size - 0.5,
            (top + height / 2 - layout.top) / size - 0.5,
        )
        (first_x, first_y), (last_x, last_y) = (
            layout.tile_at(left + 1, top + 1),
            layout.tile_at(left + width - 1, top + height - 1),
        )
        if size >= PLAIN_BELOW:
            for x in range(first_x + 1, last_x + 1):
                canvas.box((layout.left + x * size, top, 1, height), INK, 0.12)
            for y in range(first_y + 1, last_y + 1):
                canvas.box((left, layout.top + y * size, width, 1), INK, 0.12)
        scale = max(size, PLAIN_BELOW) / TILE
        tiles = (flaw.tile for flaw in flaws if flaw.tile)
        shown = [(x, y) for x, y in tiles if first_x <= x <= last_x and first_y <= y <= last_y]
        for tile in shown[:MOST_MARKS]:
            canvas.sprite(icons.warning(), *layout.point(*tile), scale, clip=area)
        if is_on(self.draft.rows, self.cursor):
            canvas.sprite(icons.cursor(), *layout.point(*self.cursor), scale, clip=area)

    def _give_up(self) -> None:
        self.is_down = False
        self.draft.abandon()

    def _nearest(self, tile: Tile) -> Tile:
        width, height = self.draft.size
        return min(max(tile[0], 0), width - 1), min(max(tile[1], 0), height - 1)
