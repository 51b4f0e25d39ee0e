"""Starting a painting: from nothing, from a generated shore, or from one of ours."""

from typing import Final

from tideglass.app.screens.shores.gallery import Gallery
from tideglass.app.screens.shores.shore_editor import ShoreEditor
from tideglass.app.shell import Shell
from tideglass.app.shore_editor.brushes import Rows, blank
from tideglass.app.shore_editor.shore_file import ShoreFile
from tideglass.app.shore_editor.shore_text import text_of
from tideglass.app.shore_editor.thumbnail import draw_thumbnail
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect
from tideglass.game.campaigns import BUILT_IN, PADDLE
from tideglass.shores.generator import DEFAULT_SIZE, generate
from tideglass.shores.shore import Shore

FIRST_NAME: Final = "My shore"


def paint_new(shell: Shell, rows: Rows | None = None, name: str = FIRST_NAME) -> None:
    """With no rows, start from the command line's shore or else from a gentle one."""
    given = shell.options.shore
    rows = rows or (given if isinstance(given, Shore) else PADDLE.shore).rows
    shell.push(ShoreEditor(shell, ShoreFile(shell.files.library, name, text_of(rows), is_new=True)))


class StartFrom(Gallery):
    title = "Start from"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._starts = [
            ("Blank", blank(*DEFAULT_SIZE), FIRST_NAME),
            ("Generated", generate(shell.random_number()).rows, FIRST_NAME),
            *(
                (stop.name, stop.shore.rows, f"My {stop.name.removeprefix('The ')}")
                for stop in BUILT_IN.values()
            ),
        ]
        """Each one's label, its rows, and the name that its painting gets."""

    def count(self) -> int:
        return len(self._starts)

    def label(self, place: int) -> str:
        return self._starts[place][0]

    def draw_picture(self, canvas: Canvas, place: int, area: Rect) -> None:
        draw_thumbnail(canvas, text_of(self._starts[place][1]), area)

    def choose(self, place: int) -> None:
        _, rows, name = self._starts[place]
        self.shell.pop()
        paint_new(self.shell, rows, name)
