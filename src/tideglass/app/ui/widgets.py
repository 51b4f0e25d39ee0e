"""Buttons, panels and bubbles."""

from collections.abc import Sequence
from math import inf
from typing import Final, NamedTuple

from tideglass.app.input.controls import Controls
from tideglass.app.input.presses import Press
from tideglass.app.input.targets import Target
from tideglass.art.colours import CORAL, INK, PAPER, SAND, WHITE
from tideglass.art.glyphs import glyph
from tideglass.art.picture import Picture, blend
from tideglass.art.text import fitted, measure, squeezed, wrap
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect

TARGET: Final = 44
"""The least that a finger can be asked to hit."""
GAP: Final = 6
RADIUS: Final = 14
PANEL_RADIUS: Final = 20
LINE_SPACING: Final = 1.3
LIT: Final = blend(CORAL, INK, 0.12)


class Control(NamedTuple):
    label: str
    press: Press
    lit: bool = False
    held: bool = False


def draw_panel(canvas: Canvas, rect: Rect, colour: int = PAPER) -> None:
    left, top, width, height = rect
    canvas.box((left, top + 4, width, height), INK, 0.25, PANEL_RADIUS)
    canvas.box(rect, colour, radius=PANEL_RADIUS)


def draw_blank_button(canvas: Canvas, rect: Rect, lit: bool, down: bool) -> tuple[float, int]:
    """Return the height of its face's middle, and the colour to write in."""
    left, top, width, height = rect
    face = LIT if lit else WHITE
    sunk = 3 if down else 0
    edge = blend(LIT if lit else SAND, INK, 0.25)
    canvas.box((left, top + 3, width, height - 3), edge, radius=RADIUS)
    canvas.box((left, top + sunk, width, height - 3), face, radius=RADIUS)
    return top + sunk + (height - 3) / 2, WHITE if lit else INK


def draw_button(
    canvas: Canvas, controls: Controls, rect: Rect, control: Control, size: float = 18
) -> None:
    down = controls.is_pressed(control.press)
    canvas.reuse(
        (rect, control, size, down), lambda: _draw_labelled(canvas, rect, control, size, down)
    )
    controls.targets.append(Target(rect, control.press, control.held))


def _draw_labelled(canvas: Canvas, rect: Rect, control: Control, size: float, down: bool) -> None:
    left, _, width, _ = rect
    y, colour = draw_blank_button(canvas, rect, control.lit, down)
    # A long label shrinks to keep a margin, but gives that up before it loses a letter.
    _, size = squeezed(control.label, width - min(0.15 * width, 20), size, "bold")
    label = fitted(control.label, width - 8, size, "bold")
    canvas.text(label, left + width / 2, y, size, colour, "centre", "bold")


def draw_glyph_button(
    canvas: Canvas, controls: Controls, left: float, top: float, name: str, press: Press
) -> None:
    rect = left, top, TARGET, TARGET
    down = controls.is_pressed(press)

    def draw() -> None:
        y, colour = draw_blank_button(canvas, rect, False, down)
        canvas.sprite(glyph(name, colour), left + TARGET / 2, y, 0.7)

    canvas.reuse((name, rect, down), draw)
    controls.targets.append(Target(rect, press))


def draw_keycap(canvas: Canvas, name: str, right: float, y: float) -> float:
    """Draw a key of the keyboard, and return its width."""
    width = max(measure(name, 15, "bold") + 16, 30)
    canvas.box((right - width, y - 14, width, 29), blend(SAND, INK, 0.3), radius=7)
    canvas.box((right - width + 1, y - 13, width - 2, 25), PAPER, radius=6)
    canvas.text(name, right - width / 2, y - 1, 15, INK, "centre", "bold")
    return width


def draw_icon(
    canvas: Canvas, picture: Picture, x: float, y: float, size: float, largest: float = inf
) -> None:
    """Fit a picture into a square round a point, at no more than the `largest` scale."""
    left, top, right, bottom = picture.bounds
    scale = min(size / max(right - left, bottom - top), largest)
    canvas.sprite(picture, x - scale * (left + right) / 2, y - scale * (top + bottom) / 2, scale)


def draw_bar(
    canvas: Canvas, controls: Controls, row: Sequence[Control], top: float, inset: float = 0
) -> None:
    """Draw a row of buttons across the middle of what lies right of `inset`."""
    width = min((canvas.width - inset - GAP) / len(row), 150)
    left = (canvas.width + inset - width * len(row) + GAP) / 2
    for place, control in enumerate(row):
        draw_button(canvas, controls, (left + place * width, top, width - GAP, TARGET), control, 15)


def draw_lines(
    canvas: Canvas, lines: Sequence[str], x: float, top: float, size: float, colour: int = INK
) -> float:
    """Draw centred lines, and return where they end."""
    step = size * LINE_SPACING
    for place, line in enumerate(lines):
        canvas.text(line, x, top + (place + 0.5) * step, size, colour, "centre")
    return top + len(lines) * step


def draw_bubble(canvas: Canvas, text: str, x: float, y: float, size: float = 15) -> None:
    """Draw a few words with their middle as near to a point as the screen allows."""
    canvas.reuse((text, x, y, size), lambda: _lay_out_bubble(canvas, text, x, y, size))


def _lay_out_bubble(canvas: Canvas, text: str, x: float, y: float, size: float) -> None:
    lines = wrap(text, min(canvas.width - 40, 24 * size), size)
    width = max(measure(line, size) for line in lines) + 1.4 * size
    height = (len(lines) * LINE_SPACING + 0.7) * size
    left = min(max(x - width / 2, GAP), canvas.width - width - GAP)
    top = min(max(y - height / 2, GAP), canvas.height - height - GAP)
    canvas.box((left, top, width, height), INK, radius=size)
    draw_lines(canvas, lines, left + width / 2, top + 0.35 * size, size, PAPER)
