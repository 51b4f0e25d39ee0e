"""The whole picture of a game. It depends on nothing but its arguments."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from tideglass.app.art.picture import Point
from tideglass.app.canvas import Canvas, in_pixels
from tideglass.app.drawing import PixelRect, Rect
from tideglass.app.scene import actors, hud, notices
from tideglass.app.scene.diagram import Diagram
from tideglass.app.scene.extras import Extras
from tideglass.app.scene.landscape import Landscape
from tideglass.app.scene.layout import PLAIN_BELOW, Layout, lay_out, zoom_for
from tideglass.app.scene.light import NOON, Light, light_of
from tideglass.app.scene.terrain import Terrain, terrain_of
from tideglass.app.scene.view import View
from tideglass.game.coast import COAST
from tideglass.game.game import Game, state_of
from tideglass.shores.shore import Shore

__all__ = ["Extras", "Layout", "draw_game", "draw_rows", "prepare_shore"]

NO_EXTRAS: Final = Extras()
MOST_TILES_WITH_SCENERY: Final = 6000


def draw_game(
    canvas: Canvas, game: Game, area: Rect | None = None, extras: Extras = NO_EXTRAS
) -> Layout:
    """Draw a game within `area`, or on the whole canvas. The shore becomes the backdrop."""
    shore, level, ops, state = game.shore, game.level, canvas.ops, state_of(game)
    view, card = _setting(shore, level, area, canvas.window, canvas.density, extras.hud, None)
    if view.layout.scrolls:
        focus = game.crab.position
        view, _ = _setting(shore, level, area, canvas.window, canvas.density, True, focus)
    water = view.water(game.tide, game.tide_progress)
    canvas.backdrop((view, water), lambda: canvas.ops.extend(view.backdrop(water)))
    lively = not (extras.calm or view.is_plain)
    if isinstance(view, Landscape):
        ops += view.waves(water[0], game.frame if lively else 0)
        _look_ahead(canvas, game, view, area, extras.hud)
    canvas.reuse((view, state.prints), lambda: actors.draw_prints(ops, view, game))
    canvas.reuse((view, state.finds), lambda: actors.draw_finds(ops, view, game))
    if lively:
        ops.append(actors.glint(view, game))
    actors.draw_walkers(ops, view, game, lively)
    if card or not view.is_plain:
        notices.draw_notices(canvas, view, game, extras)
    if card:
        figures = hud.figures_of(game, extras)
        canvas.reuse((card, figures), lambda: hud.Card(canvas, *card, figures).draw())
    return view.layout


def draw_rows(
    canvas: Canvas,
    rows: Sequence[str],
    area: Rect,
    flood: float,
    focus: Point | None = None,
    tile_size: float | None = None,
) -> Layout:
    """Draw any grid of marks, valid or not. The flats are wet once `flood` has reached 1.

    Given a focus, it scrolls rather than make its tiles too small, or smaller than `tile_size`.
    """
    terrain = terrain_of(tuple(rows))
    layout = lay_out((terrain.width, terrain.height), area, canvas.density, focus, tile_size)
    view = _view_of(terrain, NOON, layout, canvas.pixels(area), canvas.density)
    water = view.water("low" if flood <= 0 else "rising" if flood < 1 else "high", flood)
    canvas.backdrop((view, water), lambda: canvas.ops.extend(view.backdrop(water)))
    canvas.reuse(view, lambda: actors.draw_marks(canvas.ops, view))
    return layout


def prepare_shore(
    canvas: Canvas, shore: Shore, level: int, area: Rect | None = None, has_hud: bool = True
) -> None:
    """Call this in each frame before a shore is shown, and its first picture will be quick."""
    view, _ = _setting(shore, level, area, canvas.window, canvas.density, has_hud, None)
    if isinstance(view, Landscape):
        canvas.prepare(view, lambda: view.unmade(high=False))


def _look_ahead(
    canvas: Canvas, game: Game, view: Landscape, area: Rect | None, has_hud: bool
) -> None:
    level, shore, phase, tide = game.level, game.shore, game.phase, game.tide
    if phase == "cleared" and level < len(COAST) and shore is COAST[level - 1].shore:
        prepare_shore(canvas, COAST[level].shore, level + 1, area, has_hud)
    elif phase == "ready":
        canvas.prepare((shore, view.tile), lambda: actors.rehearsal(view, shore))
    else:
        canvas.prepare((view.neighbourhood, tide), lambda: view.coming(tide))


@lru_cache(8)
def _setting(
    shore: Shore,
    level: int,
    area: Rect | None,
    window: PixelRect,
    density: float,
    has_hud: bool,
    focus: Point | None,
) -> tuple[View, tuple[Rect, float] | None]:
    """Return the view, and the HUD's place and zoom."""
    area = area or (0, 0, window[2] / density, window[3] / density)
    size = shore.width, shore.height
    card, room = hud.share_out(area, size) if has_hud else (None, area)
    layout = lay_out(size, room, density, (focus or shore.burrow) if has_hud else None)
    view = _view_of(
        terrain_of(shore.rows), light_of(level), layout, in_pixels(area, density), density
    )
    return view, (card, zoom_for(area)) if card else None


@lru_cache(4)
def _view_of(
    terrain: Terrain, light: Light, layout: Layout, area: PixelRect, density: float
) -> View:
    tile = layout.tile_size * density
    crowded = area[2] * area[3] > MOST_TILES_WITH_SCENERY * tile**2 and not layout.scrolls
    if tile < PLAIN_BELOW - 1e-6 or crowded:
        # An agent should see the same colours on every level.
        return Diagram(terrain, NOON, layout, area, density)
    return Landscape(terrain, light, layout, area, density)
