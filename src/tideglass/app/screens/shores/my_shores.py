"""My shores: a picture of each shore that the player has painted, typed or been sent."""

from contextlib import suppress
from functools import partial
from math import ceil
from typing import Final

from tideglass.app.input.presses import Press
from tideglass.app.input.targets import Target
from tideglass.app.library.names import stem_of
from tideglass.app.screens.shores.shore_editor import ShoreEditor
from tideglass.app.screens.shores.shore_menu import ShoreMenu
from tideglass.app.shell import Screen, Shell
from tideglass.app.shore_editor.brushes import Rows, blank
from tideglass.app.shore_editor.review import mistake_in
from tideglass.app.shore_editor.shore_file import ShoreFile
from tideglass.app.shore_editor.shore_text import text_of
from tideglass.app.shore_editor.thumbnail import draw_thumbnail
from tideglass.app.ui.menu import Choices, Item
from tideglass.app.ui.widgets import GAP, LIT, TARGET, draw_glyph_button
from tideglass.art.colours import CHANNEL, FLAT, INK, PAPER, SAND, SHALLOWS, WHITE
from tideglass.art.faces import Manner
from tideglass.art.picture import blend
from tideglass.art.portraits import portrait
from tideglass.art.text import measure, squeezed
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect
from tideglass.game.coast import BUILT_IN, PADDLE
from tideglass.shores.generator import DEFAULT_SIZE, generate
from tideglass.shores.shore import Shore

FIRST_NAME: Final = "My shore"
HEADER: Final = TARGET + 28
MARGIN: Final = 12
CAPTION: Final = 30
SMALLEST_CARD: Final = 140, 125
MOST_CARDS: Final = 4, 3


def paint_new(shell: Shell, rows: Rows | None = None, name: str = FIRST_NAME) -> None:
    """With no rows, start from the command line's shore or else from a gentle one."""
    given = shell.options.shore
    rows = rows or (given if isinstance(given, Shore) else PADDLE.shore).rows
    shell.push(ShoreEditor(shell, ShoreFile(shell.files.library, name, text_of(rows), is_new=True)))


class MyShores(Screen):
    """The first card starts a new shore, and its name is ""."""

    is_base = True
    way_back = "Back to my shores"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.place = 0
        self._columns = self._rows = 1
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

    def focus(self) -> str:
        return f"My shores. {stem_of(self._names[self.place]) or 'New shore'}"

    def handle(self, press: Press) -> None:
        action, page, last = press.action, self._columns * self._rows, len(self._names) - 1
        steps = {"left": -1, "right": 1, "up": -self._columns, "down": self._columns}
        if action in ("item", "confirm"):
            self.place = min(press.index, last) if action == "item" else self.place
            self.shell.speaker.effect("choose")
            self._open(self._names[self.place])
            return
        if action in steps or action == "scroll":
            step = steps.get(action) or press.notches * self._columns
            self.place = min(max(self.place + step, 0), last)
        elif action in ("earlier", "later", "swipe"):
            step = {"earlier": -1, "later": 1}.get(action) or press.pages
            self.place = (self.place // page + step) % (last // page + 1) * page
        else:
            super().handle(press)
            return
        self.shell.speaker.effect("move")

    def _open(self, name: str) -> None:
        shell = self.shell
        if name:
            with shell.files.saving():
                shell.push(ShoreMenu(shell, name))
            return
        items = [
            Item("Blank", lambda: self._start(blank(*DEFAULT_SIZE))),
            Item("Generated", lambda: self._start(generate(shell.random_number()).rows)),
            *(Item(stop.name, partial(self._copy, key)) for key, stop in BUILT_IN.items()),
        ]
        shell.push(Choices(shell, "Start from", items))

    def _copy(self, key: str) -> None:
        self._start(BUILT_IN[key].shore.rows, f"My {BUILT_IN[key].name.removeprefix('The ')}")

    def _start(self, rows: Rows, name: str = FIRST_NAME) -> None:
        self.shell.pop()
        paint_new(self.shell, rows, name)

    def draw(self, canvas: Canvas) -> None:
        width, height = min(canvas.width - MARGIN, 1200), canvas.height - HEADER - MARGIN
        self._columns = min(max(int(width // (SMALLEST_CARD[0] + MARGIN)), 1), MOST_CARDS[0])
        self._rows = min(max(int(height // (SMALLEST_CARD[1] + MARGIN)), 1), MOST_CARDS[1])
        page, across = self._columns * self._rows, width / self._columns
        down, first = min(height / self._rows, across + CAPTION), self.place // page * page
        self._draw_header(canvas, first // page + 1, ceil(len(self._names) / page))
        for place in range(first, min(first + page, len(self._names))):
            row, column = divmod(place - first, self._columns)
            left = (canvas.width - width + MARGIN) / 2 + column * across
            rect = left, HEADER + MARGIN + row * down, across - MARGIN, down - MARGIN
            self._draw_card(canvas, place, rect)

    def _draw_header(self, canvas: Canvas, page: int, pages: int) -> None:
        """The heading stands in the sea, which laps the sand that the cards lie on."""
        controls, right = self.shell.controls, canvas.width - MARGIN
        canvas.backdrop(("my shores", canvas.window), lambda: _draw_beach(canvas))
        draw_glyph_button(canvas, controls, MARGIN, GAP, "close", Press("back"))
        middle = GAP + TARGET / 2
        canvas.text("My shores", 2 * MARGIN + TARGET, middle, 24, WHITE, face="bold")
        if pages > 1:
            draw_glyph_button(canvas, controls, right - TARGET, GAP, "next", Press("later"))
            canvas.text(f"{page}/{pages}", right - 1.5 * TARGET, middle, 15, WHITE, "centre")
            draw_glyph_button(canvas, controls, right - 3 * TARGET, GAP, "back", Press("earlier"))

    def _draw_card(self, canvas: Canvas, place: int, rect: Rect) -> None:
        (left, top, width, height), name = rect, self._names[place]
        is_lit = place == self.place
        canvas.box((left, top + 4, width, height), INK, 0.22, 14)
        canvas.box(rect, LIT if is_lit else WHITE, radius=14)
        picture = left + 4, top + 4, width - 8, height - CAPTION - 4
        canvas.box(picture, PAPER, radius=10)
        if name:
            self._draw_shore(canvas, name, picture)
        else:
            _draw_invitation(canvas, picture)
        label, size = squeezed(stem_of(name) or "New shore", width - 14, 16, "bold")
        x, y = left + width / 2, top + height - CAPTION / 2 - 1
        canvas.text(label, x, y, size, WHITE if is_lit else INK, "centre", "bold")
        self.shell.controls.targets.append(Target(rect, Press("item", place)))

    def _draw_shore(self, canvas: Canvas, name: str, area: Rect) -> None:
        (left, top, width, height), files = area, self.shell.files
        if name not in self._texts:
            with suppress(OSError):
                self._texts[name] = files.library.text(name)
        text = self._texts.get(name, "")
        draw_thumbnail(canvas, text, (left + 6, top + 6, width - 12, height - 13))
        if files.library.is_refused(name):
            _draw_tag(canvas, "Not saved", LIT, left, top)
        elif mistake_in(text):
            _draw_tag(canvas, "Unfinished", INK, left, top)
        elif name == files.shore_name:
            _draw_tag(canvas, "In play", LIT, left, top)


def _draw_beach(canvas: Canvas) -> None:
    canvas.box((0, 0, canvas.width, canvas.height), SAND)
    sea = blend(CHANNEL, INK, 0.15)
    for colour, depth, shift in ((FLAT, 6, 30), (WHITE, -3, 0), (SHALLOWS, -6, 0), (sea, -15, 14)):
        canvas.box((0, 0, canvas.width, HEADER + depth - 8), colour)
        for x in range(shift - 84, int(canvas.width), 56):
            canvas.box((x, HEADER + depth - 72, 72, 72), colour, radius=36)


def _draw_invitation(canvas: Canvas, area: Rect) -> None:
    left, top, width, height = area
    x, y, arm = left + 0.72 * width, top + 0.36 * height, min(width, height) / 8
    canvas.line([(x - arm, y), (x + arm, y)], arm / 1.8, LIT)
    canvas.line([(x, y - arm), (x, y + arm)], arm / 1.8, LIT)
    scale = min(width, height) / 170
    canvas.sprite(portrait("tuck", Manner()), left + 0.38 * width, top + 0.85 * height, scale)


def _draw_tag(canvas: Canvas, words: str, colour: int, left: float, top: float) -> None:
    width = measure(words, 13, "bold") + 16
    canvas.box((left + 2, top + 2, width, 22), colour, radius=11)
    canvas.text(words, left + 2 + width / 2, top + 13, 13, WHITE, "centre", "bold")
