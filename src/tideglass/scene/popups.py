"""What floats over the shore: points won, hunters' badges, and the cheer when it is cleared."""

from cmath import rect
from functools import cache
from math import tau
from typing import Final

from tideglass.art import finds
from tideglass.art.colours import CORAL, GOLD, INK, PAPER, WHITE
from tideglass.art.hunters import HUNTER_COLOURS
from tideglass.art.pen import placed
from tideglass.art.picture import Picture, Shape
from tideglass.art.text import measure
from tideglass.draw.canvas import Canvas
from tideglass.engine.views import HunterView
from tideglass.game.game import Game
from tideglass.grid import Direction
from tideglass.kinds import KINDS
from tideglass.scene.extras import Extras
from tideglass.scene.terrain import tile_hash
from tideglass.scene.visible_area import View

AWARD_FRAMES: Final = 70
BURST_FRAMES: Final = 32
CONFETTI: Final = 20
TAG_HEIGHT: Final = 1.45
"""In sizes of its text."""
LETTERS: Final = {kind.name: kind.mark for kind in KINDS}


def draw_notices(canvas: Canvas, view: View, game: Game, extras: Extras) -> None:
    if extras.turn is not None and game.phase == "playing":
        (x, y), (dx, dy) = game.crab.position, extras.turn.offset
        canvas.ops.append(view.sprite(_arrow(extras.turn), x + dx * 0.9, y + dy * 0.9))
    for hunter in game.hunters:
        if extras.badges or hunter.steered:
            _draw_badge(
                canvas, view, hunter, extras.rival if hunter.steered else LETTERS[hunter.name]
            )
    if game.phase == "cleared":
        _draw_cheer(canvas, view, game, extras.calm)


@cache
def _arrow(way: Direction) -> Picture:
    tip = ((-2.5, -5.5), (3, 0), (-2.5, 5.5))
    return Picture(placed([Shape(WHITE, 6.5, tip), Shape(CORAL, 3.4, tip)], turn=-90 * (way + 1)))


def _draw_badge(canvas: Canvas, view: View, hunter: HunterView, text: str) -> None:
    """It goes to the left, as the marks of sleep and of alarm go to the right."""
    tile, (left, top, width, height) = view.layout.tile_size, view.layout.rect
    x, y = view.layout.point(*hunter.position)
    if 0 <= x - left <= width and 0 <= y - top <= height:
        size = max(12, round(tile * 0.3))
        at = x - tile * 0.3 - size / 2, y - tile * 0.45 - size / 2
        _tag(canvas, view, text, at, size, HUNTER_COLOURS[hunter.name], WHITE)


def draw_award(canvas: Canvas, view: View, game: Game, calm: bool) -> None:
    if not (award := game.last_award) or (age := game.frame - award[2]) >= AWARD_FRAMES:
        return
    points, (x, y), _ = award
    if age < BURST_FRAMES and not calm:
        share = age / BURST_FRAMES
        for spark in range(6):
            at = rect(0.4 + share * (2 - share), tau * spark / 6 + 0.3)
            picture = finds.glint(int(share * finds.GLINT_BEATS))
            canvas.ops.append(view.sprite(picture, x + at.real, y + at.imag))
    rise = 1 if calm else 1 - (1 - min(age / BURST_FRAMES, 1)) ** 3
    tile, (across, down) = view.layout.tile_size, view.layout.point(x, y)
    size = max(14, round(tile * 0.45))
    # It keeps clear of the ring round Tuck, and goes below him where there is no room above.
    clear = tile + size * TAG_HEIGHT / 2
    way = -1 if down - 2 * clear >= view.area[1] / canvas.density else 1
    down += way * (clear + rise * tile / 2)
    _tag(canvas, view, f"+{points:,}", (across, down), size, GOLD, INK)


def _draw_cheer(canvas: Canvas, view: View, game: Game, calm: bool) -> None:
    """A fountain of glass from the burrow, and the news."""
    progress, (x, y) = game.phase_progress, game.shore.burrow
    for piece in range(0 if calm else CONFETTI):
        flown = (progress - piece / CONFETTI * 0.3) / 0.6
        if 0 < flown < 1:
            at = rect(0.7 + (2 + tile_hash(piece, 0) % 40 / 10) * flown * (2 - flown), piece * 2.4)
            opacity = 1 if flown < 0.75 else 0.5
            canvas.ops.append(view.sprite(finds.glass(piece), x + at.real, y + at.imag, 1, opacity))
    left, top, width, height = view.layout.rect
    size = min(max(28, round(view.layout.tile_size)), max(round(width / 10), 12))
    _tag(canvas, view, "Shore cleared!", (left + width / 2, top + height / 2), size, PAPER, INK)


def _tag(
    canvas: Canvas, view: View, text: str, at: tuple[float, float], size: int, paper: int, ink: int
) -> None:
    """Write on a slip of paper, which is kept within the scene."""
    height = size * TAG_HEIGHT
    width = max(measure(text, size, "bold") + size * 0.9, height)
    left, top, across, down = (side / canvas.density for side in view.area)
    x = round(max(min(at[0] - width / 2, left + across - width - 2), left + 2))
    y = round(max(min(at[1] - height / 2, top + down - height - 4), top + 2))
    canvas.box((x - 1.5, y - 1.5, width + 3, height + 3 + size // 14), INK, 1, height)
    canvas.box((x, y, width, height), paper, 1, height)
    canvas.text(text, x + width / 2, y + height / 2, size, ink, "centre", "bold")
