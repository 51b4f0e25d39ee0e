"""The modes in the order that the engine tries them, with one of them lit."""

from functools import cache, partial
from typing import Final

from tideglass.app.learn.text_column import Column, Row
from tideglass.art.colours import FLAT, INK, MUTED, SAND, WHITE
from tideglass.art.picture import blend
from tideglass.art.text import measure
from tideglass.draw.canvas import Canvas
from tideglass.engine.codes import MODES
from tideglass.engine.rules import TEMPTING_RANGE

WHEN: Final = {
    "asleep": "it has not woken yet",
    "stranded": "the tide has taken its tile",
    "tempted": f"it is losing the flats; Tuck is within {TEMPTING_RANGE}",
    "retreating": "it is losing the flats, and is on them",
    "resting": "Tuck is home, or in a crevice as the tide turns",
    "hunting": "nothing else applies, so it asks its brain",
}


def add_mode_list(column: Column, mode: str, colour: int) -> None:
    """A line for each mode, linked in colour as far down as the engine had to look."""
    size, reached = column.small, MODES.index(mode)
    step, width = round(size * 1.8), measure("retreating", size, "bold") + 18

    def draw(place: int, canvas: Canvas, left: float, top: float) -> None:
        name, lit = MODES[place], place == reached
        if place:
            rail = left + width / 2 - 1.5, top - 2, 3, 4
            canvas.box(rail, colour if place <= reached else FLAT)
        _pill(canvas, name, (left, top + 2, width, step - 4), size, colour if lit else None)
        canvas.text(WHEN[name], left + width + 8, top + step / 2, size, INK if lit else MUTED)

    column.rows += [Row(step, partial(draw, place)) for place in range(len(MODES))]


def mode_list_width(size: float) -> float:
    return measure("retreating", size, "bold") + 26 + max(measure(w, size) for w in WHEN.values())


def add_mode_row(column: Column, mode: str, colour: int) -> None:
    """The same in one row, or in two where the column is narrow."""
    size, room = column.small, column.width
    step = round(size * 1.8)
    fits = mode_row_width(size) <= room

    def draw(names: tuple[str, ...], canvas: Canvas, left: float, top: float) -> None:
        spare = min((room - measure("".join(names), size, "bold")) / len(names), 30)
        for name in names:
            width = measure(name, size, "bold") + spare
            rect = left, top + 2, width - 2, step - 4
            _pill(canvas, name, rect, size, colour if name == mode else None)
            left += width

    for names in (MODES,) if fits else (MODES[:3], MODES[3:]):
        column.rows.append(Row(step, partial(draw, names)))


@cache
def mode_row_width(size: float) -> float:
    return measure("".join(MODES), size, "bold") + 9 * len(MODES)


def _pill(
    canvas: Canvas, name: str, rect: tuple[float, float, float, float], size: float, lit: int | None
) -> None:
    left, top, width, height = rect
    canvas.box(rect, SAND if lit is None else blend(lit, INK, 0.25), radius=height / 2)
    x, y = left + width / 2, top + height / 2
    if lit is None:
        canvas.text(name, x, y, size, MUTED, "centre")
    else:
        canvas.text(name, x, y, size, WHITE, "centre", "bold")
