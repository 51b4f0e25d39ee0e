"""My shores: a picture of each shore that the player has painted, typed or been sent."""

from contextlib import suppress

from tideglass.app.library.names import stem_of
from tideglass.app.screens.shores.gallery import Gallery
from tideglass.app.screens.shores.new_shore import StartFrom
from tideglass.app.screens.shores.shore_menu import ShoreMenu
from tideglass.app.shell import Shell
from tideglass.app.shore_editor.review import mistake_in
from tideglass.app.shore_editor.thumbnail import draw_thumbnail
from tideglass.app.ui.widgets import LIT
from tideglass.art.colours import INK, WHITE
from tideglass.art.faces import Manner
from tideglass.art.portraits import portrait
from tideglass.art.text import measure
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect


class MyShores(Gallery):
    """The first card starts a new shore, and its name is ""."""

    title = "My shores"
    is_base = True
    way_back = "Back to my shores"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._names = [""]
        self._texts: dict[str, str] = {}
        """Of the shores that are on show."""
        with shell.files.saving():
            self.refresh()

    def refresh(self) -> bool:
        library, chosen = self.shell.files.library, self._names[self.place]
        names = ["", *library.names("shore")]
        is_same = names == self._names and all(
            library.text(name) == text for name, text in self._texts.items()
        )
        if not is_same:
            added = [name for name in names if name not in self._names and self._names[1:]]
            chosen = added[0] if added else chosen
            self.place = names.index(chosen) if chosen in names else min(self.place, len(names) - 1)
            self._names, self._texts = names, {}
        return not is_same

    def count(self) -> int:
        return len(self._names)

    def label(self, place: int) -> str:
        return stem_of(self._names[place]) or "New shore"

    def choose(self, place: int) -> None:
        shell, name = self.shell, self._names[place]
        with shell.files.saving():
            shell.push(ShoreMenu(shell, name) if name else StartFrom(shell))

    def draw_picture(self, canvas: Canvas, place: int, area: Rect) -> None:
        name, files = self._names[place], self.shell.files
        if not name:
            _draw_invitation(canvas, area)
            return
        if name not in self._texts:
            with suppress(OSError):
                self._texts[name] = files.library.text(name)
        text = self._texts.get(name, "")
        draw_thumbnail(canvas, text, area)
        if files.library.is_refused(name):
            _draw_tag(canvas, "Not saved", LIT, area)
        elif mistake_in(text):
            _draw_tag(canvas, "Unfinished", INK, area)
        elif name == files.shore_name:
            _draw_tag(canvas, "In play", LIT, area)


def _draw_invitation(canvas: Canvas, area: Rect) -> None:
    left, top, width, height = area
    x, y, arm = left + 0.74 * width, top + 0.34 * height, min(width, height) / 7
    canvas.line([(x - arm, y), (x + arm, y)], arm / 1.8, LIT)
    canvas.line([(x, y - arm), (x, y + arm)], arm / 1.8, LIT)
    scale = min(width, height) / 150
    canvas.sprite(portrait("tuck", Manner()), left + 0.38 * width, top + 0.9 * height, scale)


def _draw_tag(canvas: Canvas, words: str, colour: int, area: Rect) -> None:
    left, top, width = area[0] - 4, area[1] - 4, measure(words, 13, "bold") + 16
    canvas.box((left, top, width, 22), colour, radius=11)
    canvas.text(words, left + width / 2, top + 11, 13, WHITE, "centre", "bold")
