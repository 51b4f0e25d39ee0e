"""The whole picture of a game. It depends on nothing but its arguments."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from tideglass.art.picture import Point
from tideglass.draw.canvas import Canvas, in_pixels
from tideglass.draw.draw_list import PixelRect, Rect
from tideglass.game.campaigns import CAMPAIGNS
from tideglass.game.game import Game, state_of
from tideglass.scene import actors, hud, popups
from tideglass.scene.draft_pieces import draw_marks
from tideglass.scene.drawing_marks import draw_above, draw_beneath
from tideglass.scene.extras import Extras
from tideglass.scene.landscape import Landscape
from tideglass.scene.layout import PLAIN_BELOW, Layout, lay_out
from tideglass.scene.lighting import NOON, Light, light_of
from tideglass.scene.plain_tiles import PlainTiles
from tideglass.scene.terrain import Terrain, terrain_of
from tideglass.scene.visible_area import NOTHING, View
from tideglass.shores.shore import Shore

__all__ = ["Extras", "Layout", "draw_draft", "draw_game", "prepare_shore"]

NO_EXTRAS: Final = Extras()
MOST_TILES_WITH_SCENERY: Final = 6000

Rows = tuple[str, ...]


def draw_game(
    canvas: Canvas, game: Game, area: Rect | None = None, extras: Extras = NO_EXTRAS
) -> Layout:
    """Draw a game within `area`, or on the whole canvas. The shore becomes the backdrop."""
    shore, level, ops, state = game.shore, game.level, canvas.ops, state_of(game)
    view, card = _framed(canvas, shore, level, area, extras.hud)
    if view.layout.scrolls:
        view, _ = _framed(canvas, shore, level, area, True, game.crab.position)
    water = view.water(game.tide, game.tide_progress)
    canvas.backdrop((view, water), lambda: canvas.ops.extend(view.backdrop(water)), view.area)
    lively = not (extras.calm or view.is_plain)
    if isinstance(view, Landscape):
        _look_ahead(canvas, game, view, water[0], area)
        ops += view.waves(water[0], game.frame if lively else 0)
    canvas.reuse((view, state.prints), lambda: actors.draw_prints(ops, view, game))
    layout, drawing = view.layout, extras.drawing
    if drawing:
        canvas.reuse(("beneath", layout, drawing), lambda: draw_beneath(canvas, layout, drawing))
    has_words = card or not view.is_plain
    if has_words:
        popups.draw_award(canvas, view, game, extras.calm)  # first, so that it hides nobody
    _draw_actors(canvas, view, game, lively, spotlit=not drawing)  # the disc would hide its marks
    if drawing:
        canvas.reuse(("above", layout, drawing), lambda: draw_above(canvas, layout, drawing))
    if has_words:
        popups.draw_notices(canvas, view, game, extras)
    if card:
        figures = hud.figures_of(game, extras)
        canvas.reuse((card, figures), lambda: hud.Card(canvas, card, figures).draw())
    return view.layout


def _draw_actors(canvas: Canvas, view: View, game: Game, lively: bool, spotlit: bool) -> None:
    """Tuck comes last, so that nothing hides him. For people, no hunter hides a find either."""
    ops = canvas.ops

    def draw_finds() -> None:
        canvas.reuse((view, state_of(game).finds), lambda: actors.draw_finds(ops, view, game))

    if view.is_plain:
        draw_finds()
        actors.draw_hunters(ops, view, game, lively)
    else:
        ops.append(actors.spotlight(view, game) if spotlit else NOTHING)
        actors.draw_hunters(ops, view, game, lively)
        draw_finds()
        ops.append(actors.glint(view, game) if lively else NOTHING)
    actors.draw_crab(ops, view, game, lively)


def draw_draft(
    canvas: Canvas,
    rows: Sequence[str],
    area: Rect,
    flood: float,
    focus: Point | None = None,
    tile_size: float | None = None,
    settled: Sequence[str] | None = None,
) -> Layout:
    """Draw any grid of marks, valid or not. The flats are wet once `flood` has reached 1.

    Given a focus, it scrolls rather than make its tiles too small, or smaller than `tile_size`.
    Scenery is too slow to follow a brush, so what differs from `settled` rows shows as daubs.
    """
    rows = tuple(rows)
    size = max(map(len, rows), default=0), len(rows)
    layout = lay_out(size, area, canvas.density, focus, tile_size)
    view = _view(tuple(settled or rows), NOON, layout, canvas.pixels(area), canvas.density)
    water = view.water("low" if flood <= 0 else "rising" if flood < 1 else "high", flood)
    canvas.backdrop((view, water), lambda: canvas.ops.extend(view.backdrop(water)), view.area)
    canvas.reuse((view, rows, water), lambda: draw_marks(canvas.ops, view, rows, water[0]))
    return layout


def prepare_shore(canvas: Canvas, shore: Shore, level: int, area: Rect | None = None) -> None:
    """Call this in the frames before a shore is shown, and its first picture will be quick."""
    view, _ = _framed(canvas, shore, level, area, has_hud=True)
    if isinstance(view, Landscape):
        canvas.prepare(view, view.plots(high=False))


def _look_ahead(canvas: Canvas, game: Game, view: Landscape, high: bool, area: Rect | None) -> None:
    level, shore, phase = game.level, game.shore, game.phase
    stops = CAMPAIGNS.get(game.mode, ())
    # The frame that clears a shore has the player's records to save, so it is spared this.
    is_cleared = phase == "cleared" and game.phase_progress > 0
    if is_cleared and level < len(stops) and shore is stops[level - 1].shore:
        prepare_shore(canvas, stops[level].shore, level + 1, area)
    elif phase == "ready":
        canvas.prepare((shore, view.tile), actors.first_sprites(view, shore))
    else:
        canvas.prepare((view.neighbourhood, high), view.coming(high))


def _framed(
    canvas: Canvas,
    shore: Shore,
    level: int,
    area: Rect | None,
    has_hud: bool,
    focus: Point | None = None,
) -> tuple[View, hud.HudLayout | None]:
    area, density = area or (0, 0, canvas.width, canvas.height), canvas.density
    size = shore.width, shore.height
    layout, pixels, card = _arranged(
        size, area, density, (focus or shore.burrow) if has_hud else None
    )
    return _view(shore.rows, light_of(level, shore.has_crevices), layout, pixels, density), card


@lru_cache(16)
def _arranged(
    size: tuple[int, int], area: Rect, density: float, focus: Point | None
) -> tuple[Layout, PixelRect, hud.HudLayout | None]:
    """Only a picture with a HUD has a focus."""
    card, room = hud.share_out(area, size) if focus else (None, area)
    return lay_out(size, room, density, focus), in_pixels(area, density), card


def _view(rows: Rows, light: Light, layout: Layout, area: PixelRect, density: float) -> View:
    tile = layout.tile_size * density + 1e-6
    crowded = area[2] * area[3] > MOST_TILES_WITH_SCENERY * tile * tile and not layout.scrolls
    if tile < PLAIN_BELOW or crowded:
        return _diagram(rows, layout, area, density)
    return _landscape(rows, light, layout, area, density)


@lru_cache(64)
def _diagram(rows: Rows, layout: Layout, area: PixelRect, density: float) -> View:
    """Agents play many shores at once, and should see the same colours on every level."""
    return PlainTiles(Terrain(rows), NOON, layout, area, density)


@lru_cache(2)
def _landscape(rows: Rows, light: Light, layout: Layout, area: PixelRect, density: float) -> View:
    return Landscape(terrain_of(rows), light, layout, area, density)
