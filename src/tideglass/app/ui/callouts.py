"""Words over the shore. They stand beside what they are about, and never over Tuck."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Final, NamedTuple

from tideglass.app.ui.widgets import GAP, LINE_SPACING, LIT, TARGET, draw_lines
from tideglass.art.colours import GOLD, INK, PAPER, WHITE
from tideglass.art.pen import trace, wire
from tideglass.art.picture import TILE, Picture, Point, Shape, arc
from tideglass.art.text import measure, wrap
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect
from tideglass.engine.views import HunterView
from tideglass.game.game import Game
from tideglass.scene.layout import Layout

WIDEST_LINE: Final = 15
"""In sizes of the text."""
NARROWEST_MARGIN: Final = 120
CLEARANCE: Final = 0.95
"""In tiles, from the middle of an animal."""
CARD_SHARE: Final = 0.16
"""Of a tall window's height, which the score card may take."""


class Callout(NamedTuple):
    heading: str
    about: Point | None = None
    """A place on the shore, in tiles."""
    text: str = ""
    prompt: str = ""
    """What to do to go on."""
    zoom: float = 1
    is_brief: bool = False
    """Whether it goes so soon that it had better hide the score card than the shore."""


def draw_callout(canvas: Canvas, layout: Layout, game: Game, callout: Callout) -> None:
    """The words look for a new place only when somebody reaches another tile."""
    tiles = game.crab.tile, *(hunter.tile for hunter in game.hunters)
    canvas.reuse((layout, callout, tiles), lambda: _lay_out(canvas, layout, game, callout))


def _lay_out(canvas: Canvas, layout: Layout, game: Game, callout: Callout) -> None:
    size = min(max(round(layout.tile_size * 0.48), 14), 22) * callout.zoom
    small = max(0.9 * size, 13)
    margin_left, margin = _margin(canvas, layout, callout)
    room = min(margin - 2 * GAP - 1.4 * size if margin else canvas.width - 40, WIDEST_LINE * size)
    headings = wrap(callout.heading, room, size, "bold")
    lines = wrap(callout.text, room, small) if callout.text else []
    prompts = [callout.prompt] if callout.prompt else []
    widths = [measure(line, size, "bold") for line in headings]
    widths += [
        measure(line, small, "bold" if line in prompts else "text") for line in lines + prompts
    ]
    width = max(widths) + 1.4 * size
    height = (len(headings) * size + len(lines + prompts) * small) * LINE_SPACING + 0.7 * size
    if margin:
        # Over the score card it keeps to the foot, whose figures matter least at the start.
        foot = layout.rect[1] + layout.rect[3] - height - GAP
        top = (canvas.height - height) / 2 if margin_left else foot
        left = margin_left + (margin - width) / 2
    else:
        left, top = _place(canvas, layout, game, callout, width, height)
    if callout.about:
        _draw_pointer(canvas, layout, callout.about, (left, top, width, height))
    canvas.box((left - 1.5, top - 1.5, width + 3, height + 4), INK, 0.85, 0.7 * size + 1.5)
    canvas.box((left, top, width, height), PAPER, 1, 0.7 * size)
    x, y = left + width / 2, top + 0.35 * size
    for line in headings:
        canvas.text(line, x, y + size * LINE_SPACING / 2, size, INK, "centre", "bold")
        y += size * LINE_SPACING
    y = draw_lines(canvas, lines, x, y, small)
    canvas.text(callout.prompt, x, y + small * LINE_SPACING / 2, small, LIT, "centre", "bold")


def draw_ring(canvas: Canvas, layout: Layout, place: Point, radius: float = CLEARANCE) -> None:
    if _is_in_sight(layout, place):
        canvas.sprite(_ring(radius), *layout.point(*place), layout.tile_size / TILE)


def mark_ground_of(canvas: Canvas, layout: Layout, game: Game, hunter: HunterView) -> None:
    """Put a footprint, or a ripple, on each empty tile that a hunter can enter at this tide."""
    shore, scale = game.shore, layout.tile_size / TILE
    taken = {*game.finds, game.crab.tile, *(each.tile for each in game.hunters)}
    for tile in product(range(shore.width), range(shore.height)):
        if hunter.can_enter(tile) and tile not in taken and _is_in_sight(layout, tile):
            canvas.sprite(_track(game.is_wet(tile)), *layout.point(*tile), 0.85 * scale, 0.6)


def _place(
    canvas: Canvas, layout: Layout, game: Game, callout: Callout, width: float, height: float
) -> Point:
    """Return the corner of the first place that hides least. Tuck counts for more than all else."""
    about = callout.about
    weights = [(game.crab.position, 1000.0), (game.shore.burrow, 1.0)]
    weights += [(hunter.position, 3.0) for hunter in game.hunters]
    weights += [(about, 100.0)] if about else []
    reach = CLEARANCE * layout.tile_size
    spots = [(*layout.point(*place), weight) for place, weight in weights]

    def hidden(corner: Point) -> float:
        left, top = corner
        return sum(
            weight
            for x, y, weight in spots
            if -reach < x - left < width + reach and -reach < y - top < height + reach
        )

    left, top, across, down = layout.rect
    if not about and top + down + height + 2 * GAP + TARGET <= canvas.height:
        return (canvas.width - width) / 2, top + down + GAP  # where it hides nothing at all
    if callout.is_brief and top >= height + 2 * GAP:
        return (canvas.width - width) / 2, top - height - GAP
    # A tall window has scenery to spare above the shore, under the card, and below it.
    highest = min(top, max(top - height - layout.tile_size, CARD_SHARE * canvas.height))
    lowest = max(top + down, canvas.height - 2 * TARGET)
    corners = [
        (
            _within(x - width / 2, width, left, left + across, canvas.width),
            _within(y - height / 2, height, highest, lowest, canvas.height),
        )
        for x, y in _middles(layout, about, width, height)
    ]
    corners += [((canvas.width - width) / 2, y) for y in (canvas.height - height - GAP, GAP)]
    return min(corners, key=lambda corner: hidden(corner) + corners.index(corner) / 4)


def _margin(canvas: Canvas, layout: Layout, callout: Callout) -> tuple[float, float]:
    """Return the start and the width of a strip beside the shore that will take some words."""
    left, _, across, _ = layout.rect
    least, right = max(NARROWEST_MARGIN, 4.5 * layout.tile_size), canvas.width - left - across
    if not callout.about and right >= least:
        return left + across, right
    return (0, left) if callout.is_brief and left >= least else (0, 0)


def _middles(layout: Layout, about: Point | None, width: float, height: float) -> Iterator[Point]:
    """Yield places for the middle of some words, from the best to the worst."""
    if about:
        x, y = layout.point(*about)
        for tiles in (1.4, 2.8):
            dx, dy = (tiles * layout.tile_size + side / 2 for side in (width, height))
            yield from ((x, y - dy), (x, y + dy), (x + dx, y), (x - dx, y))
    left, top, across, down = layout.rect
    for share in (0.5, 0, 1):
        yield from ((left + share * across, y) for y in (top, top + down))


def _within(start: float, length: float, low: float, high: float, whole: float) -> float:
    """Keep a stretch between two bounds if it fits there, and in any case on the screen."""
    start = min(max(start, low + GAP), high - length - GAP)
    return min(max(start, GAP), whole - length - GAP)


def _draw_pointer(canvas: Canvas, layout: Layout, about: Point, rect: Rect) -> None:
    left, top, width, height = rect
    x, y = layout.point(*about)
    thing = complex(x, y)
    edge = complex(
        min(max(x, left + 12), left + width - 12), min(max(y, top + 9), top + height - 9)
    )
    if _is_in_sight(layout, about) and edge != thing:
        rim = thing + (edge - thing) / abs(edge - thing) * CLEARANCE * layout.tile_size
        canvas.line([(rim.real, rim.imag), (edge.real, edge.imag)], 3, INK, 0.85)
    draw_ring(canvas, layout, about)


def _is_in_sight(layout: Layout, place: Point) -> bool:
    (x, y), (left, top, width, height) = layout.point(*place), layout.rect
    return 0 <= x - left <= width and 0 <= y - top <= height


@cache
def _track(is_wet: bool) -> Picture:
    if is_wet:
        return Picture(wire(WHITE, 2.6, trace("-9,2 -5,-3 0,2 5,-3 9,2"), edge=1))
    toes = [[(0, 4), tip] for tip in ((-7, -4), (0, -8), (7, -4), (0, 8))]
    return Picture(wire(GOLD, 2.4, *toes, edge=1))


@cache
def _ring(radius: float) -> Picture:
    circle = arc(0, 0, radius * TILE, 0, 360)
    return Picture([Shape(INK, 6, circle), Shape(GOLD, 3, circle)])
