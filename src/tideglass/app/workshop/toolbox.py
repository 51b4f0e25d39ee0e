"""The painter's buttons, round the easel."""

from collections.abc import Sequence
from functools import cache
from math import ceil
from typing import Final, NamedTuple

from tideglass.app.art import finds
from tideglass.app.art.animals import animal
from tideglass.app.art.colours import CHANNEL, FLAT, INK, MUTED, PAPER, ROCK, SAND, WHITE
from tideglass.app.art.picture import Picture, Shape, arc, blend, disc, fill, stroke
from tideglass.app.canvas import Canvas
from tideglass.app.drawing import Rect
from tideglass.app.input.controls import Controls
from tideglass.app.input.presses import Press
from tideglass.app.input.targets import Target
from tideglass.app.scene import props
from tideglass.app.scene.light import NOON
from tideglass.app.widgets import TARGET, Control, draw_button, draw_glyph_button, draw_key
from tideglass.app.workshop.brushes import BRUSHES, SINGLES
from tideglass.app.workshop.easel import MOVE
from tideglass.grid import Direction

FILL: Final = "fill"
TOOLS: Final = (*BRUSHES, FILL, MOVE)
BAR: Final = TARGET + 8
STATUS: Final = 38
NAMED_TOOL: Final = 128
SWATCHES: Final = {"rock": ROCK, "sand": SAND, "flat": FLAT, "channel": CHANNEL}


class Places(NamedTuple):
    easel: Rect
    status: Rect
    tools: list[Rect]


def places(width: float, height: float) -> Places:
    """The tools stand beside the easel in a wide window, and under it in a tall one."""
    if width >= 1.25 * height and width >= 480:
        rows = min(max(int(height - BAR) // (TARGET + 2), 1), 8)
        across = NAMED_TOOL if width >= 900 and rows == 8 else TARGET + 2
        down = min((height - BAR) / rows, TARGET + 8)
        left = ceil(len(TOOLS) / rows) * (across + 2) + 10
        tools: list[Rect] = [
            (6 + place // rows * (across + 2), BAR + place % rows * down, across - 2, TARGET)
            for place in range(len(TOOLS))
        ]
        foot = height - STATUS
        return Places(
            (left, BAR, width - left, foot - BAR), (left, foot, width - left, STATUS), tools
        )
    columns = len(TOOLS) if width >= len(TOOLS) * (TARGET + 1) else len(TOOLS) // 2
    across, top = width / columns, height - len(TOOLS) // columns * (TARGET + 2) - 2
    tools = [
        (place % columns * across + 0.5, top + place // columns * (TARGET + 2), across - 1, TARGET)
        for place in range(len(TOOLS))
    ]
    foot = top - STATUS
    return Places((0, BAR, width, max(foot - BAR, 1)), (0, foot, width, STATUS), tools)


def draw_frame(canvas: Canvas, easel: Rect) -> None:
    left, top, _, height = easel
    canvas.box((0, 0, canvas.width, top), PAPER)
    canvas.box((0, top, left, height), PAPER)
    canvas.box((0, top + height, canvas.width, canvas.height - top - height), PAPER)


def draw_commands(canvas: Canvas, controls: Controls, row: Sequence[Control]) -> None:
    draw_glyph_button(canvas, controls, 3, 4, "back", Press("back"))
    across = min((canvas.width - TARGET - 6) / len(row), 145)
    left = canvas.width - across * len(row)
    for place, control in enumerate(row):
        draw_button(canvas, controls, (left + place * across, 4, across - 3, TARGET), control, 15)


def draw_tools(canvas: Canvas, controls: Controls, rects: list[Rect], lit: Sequence[str]) -> None:
    for place, (tool, rect) in enumerate(zip(TOOLS, rects, strict=True)):
        left, _, width, _ = rect
        press, named = Press(FILL if tool == FILL else "tool", place), width > 100
        y, colour = draw_key(canvas, rect, tool in lit, controls.is_pressed(press))
        x = left + (24 if named else width / 2)
        if tool in lit:
            canvas.box((x - 17, y - 17, 34, 34), WHITE, radius=11)
        canvas.sprite(_icon(tool), x, y, 0.68 if tool in SINGLES and tool != "cave" else 0.85)
        if named:
            canvas.text(tool.capitalize(), left + 47, y, 15, colour, face="bold")
        controls.targets.append(Target(rect, press))


@cache
def _icon(tool: str) -> Picture:
    if tool in SWATCHES:
        return Picture(_swatch(tool))
    match tool:
        case "glass":
            return finds.glass(0)
        case "pearl":
            return finds.pearl()
        case "burrow":
            return props.burrow(NOON)
        case "cave":
            return props.cave(NOON)
        case "fill":
            bucket = (-2, -12), (9, -1), (-2, 10), (-13, -1), (-2, -12)
            paint = fill(MUTED, (-13, -1), (9, -1), (-2, 10))
            return Picture([paint, stroke(INK, 2.6, *bucket), disc(INK, 12, 9, 3.2)])
        case "move":
            arms = [arc(0, 0, 13, turn, turn + 180)[::18] for turn in (0, 90)]
            heads = [
                [
                    arc(0, 0, radius, turn + by, turn + by)[0]
                    for radius, by in ((10, -25), (14, 0), (10, 25))
                ]
                for turn in range(0, 360, 90)
            ]
            return Picture([stroke(INK, 2.6, *line) for line in (*arms, *heads)])
    return animal(tool, Direction.RIGHT, "still", 0)


def _swatch(ground: str) -> list[Shape]:
    """Each has a texture too, so that they differ without their colours."""
    colour, square = SWATCHES[ground], [(-9, -9), (9, -9), (9, 9), (-9, 9), (-9, -9)]
    dark = blend(colour, INK, 0.35)
    shapes = [stroke(dark, 15, *square), stroke(colour, 12.5, *square), fill(colour, *square)]
    if ground == "sand":
        return shapes + [
            disc(dark, x, y, 1.1) for x, y in ((-6, -5), (5, -7), (0, 2), (7, 6), (-7, 7))
        ]
    if ground == "rock":
        return [*shapes, stroke(blend(colour, WHITE, 0.5), 2, (-9, 5), (-5, -6), (3, -8), (9, 0))]
    ink, rise = (WHITE, 2) if ground == "channel" else (dark, 0)
    ripples = ([(x, y + rise * (-1) ** (x // 4)) for x in range(-8, 9, 4)] for y in (-5, 5))
    return shapes + [stroke(ink, 1.8, *ripple) for ripple in ripples]
