"""The painter's buttons, round the viewport."""

from collections.abc import Sequence
from math import ceil
from typing import Final, NamedTuple

from tideglass.app.input.controls import Controls
from tideglass.app.input.presses import Press
from tideglass.app.input.targets import Target
from tideglass.app.shore_editor.brushes import BRUSHES, FILL, MOVE, SINGLES
from tideglass.app.shore_editor.icons import icon
from tideglass.app.ui.widgets import (
    TARGET,
    Control,
    draw_blank_button,
    draw_button,
    draw_glyph_button,
)
from tideglass.art.colours import PAPER, WHITE
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect

TOOLS: Final = (*BRUSHES, FILL, MOVE)
BAR: Final = TARGET + 8
STATUS: Final = 38
NAMED_TOOL: Final = 128


class Places(NamedTuple):
    viewport: Rect
    status: Rect
    tools: list[Rect]


def places(width: float, height: float) -> Places:
    """The tools stand beside the viewport in a wide window, and under it in a tall one."""
    if width >= 1.25 * height and width >= 480:
        rows = min(max(int(height - BAR) // (TARGET + 2), 1), ceil(len(TOOLS) / 2))
        across: float = NAMED_TOOL if width >= 900 and 2 * rows >= len(TOOLS) else TARGET + 2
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
    rows = ceil(len(TOOLS) / max(int(width) // TARGET, 1))
    columns = ceil(len(TOOLS) / rows)
    across, top = width / columns, height - rows * (TARGET + 2) - 2
    tools = [
        (place % columns * across + 0.5, top + place // columns * (TARGET + 2), across - 1, TARGET)
        for place in range(len(TOOLS))
    ]
    foot = top - STATUS
    return Places((0, BAR, width, max(foot - BAR, 1)), (0, foot, width, STATUS), tools)


def draw_frame(canvas: Canvas, viewport: Rect) -> None:
    left, top, _, height = viewport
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
        y, colour = draw_blank_button(canvas, rect, tool in lit, controls.is_pressed(press))
        x = left + (24 if named else width / 2)
        if tool in lit:
            canvas.box((x - 17, y - 17, 34, 34), WHITE, radius=11)
        canvas.sprite(icon(tool), x, y, 0.68 if tool in SINGLES and tool != "cave" else 0.85)
        if named:
            canvas.text(tool.capitalize(), left + 47, y, 15, colour, face="bold")
        controls.targets.append(Target(rect, press))
