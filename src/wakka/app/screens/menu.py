"""A list of things to choose or adjust. Each menu is only its list of items."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from wakka.app.art import cast
from wakka.app.art.colours import CYAN, DIM, TEXT, YELLOW
from wakka.app.canvas import Canvas
from wakka.app.shell import Screen, Shell
from wakka.app.widgets import draw_button, draw_heading
from wakka.grid import Direction


class Item(NamedTuple):
    label: str
    choose: Callable[[], None] | None = None
    value: str = ""
    adjust: Callable[[int], None] | None = None
    """Called with -1 or 1 for left or right."""
    hint: str = ""


def cycled(values: Sequence[Any], value: Any, step: int) -> Any:
    return values[(values.index(value) + step) % len(values)]


def on_off(value: bool) -> str:
    return "ON" if value else "OFF"


class Menu(Screen):
    title = ""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.row = 0
        self.message = ""

    def items(self) -> list[Item]:
        raise NotImplementedError

    def handle(self, action: str) -> None:
        items = self.items()
        self.message = ""
        action, _, touched = action.partition("@")
        self.row = min(int(touched) if touched else self.row, len(items) - 1)
        item = items[self.row]
        if action in ("up", "down"):
            self.row = (self.row + (1 if action == "down" else -1)) % len(items)
            self.shell.speaker.play("move")
        elif action == "confirm" and item.choose:
            self.shell.speaker.play("choose")
            item.choose()
        elif action in ("left", "right", "confirm") and item.adjust:
            item.adjust(-1 if action == "left" else 1)
            self.shell.speaker.play("move")
        else:
            super().handle(action)

    def draw(self, canvas: Canvas) -> None:
        items = self.items()
        draw_heading(canvas, self.title)
        self.draw_items(canvas, items, (12, 44, 200), min(22, 192 / len(items)))
        hint = self.message or items[min(self.row, len(items) - 1)].hint
        canvas.paragraph(hint, 241, YELLOW if self.message else DIM)
        draw_button(canvas, (72, 264, 80, 22), "Back (Esc)", "back")

    def draw_items(
        self, canvas: Canvas, items: list[Item], corner: tuple[float, float, float], pitch: float
    ) -> None:
        left, top, width = corner
        size = min(6.5, pitch * 0.45)
        for row, item in enumerate(items):
            y, chosen = top + row * pitch, row == self.row
            middle = y + pitch / 2
            if chosen:
                canvas.sprite(cast.pacman(Direction.RIGHT, 35), left + 8, middle, size / 9)
            colour = YELLOW if chosen else TEXT
            canvas.text(item.label, left + 18, middle - size / 2, colour, size, "left")
            canvas.button((left, y, width, pitch), f"confirm@{row}")
            centre = left + width - 38
            canvas.text(item.value, centre, middle - size * 0.43, CYAN, size * 0.86)
            if item.adjust:
                for way, side in ((Direction.LEFT, -1), (Direction.RIGHT, 1)):
                    arrow = cast.pointer(way, YELLOW if chosen else DIM)
                    canvas.sprite(arrow, centre + 34 * side, middle, 1.2)
                    area = (centre + 23 * side - 23, y, 46, pitch)
                    canvas.button(area, f"{way.name.lower()}@{row}")
