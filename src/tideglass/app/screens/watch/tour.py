"""Meet the hunters: a short scene for each, with its idea, its pseudocode and its source."""

from typing import Final

from tideglass.app.game_runner import BAR_HEIGHT, Pacer, draw_corner_button
from tideglass.app.host import Prose
from tideglass.app.input.presses import Press
from tideglass.app.learn.explanation import Explanation
from tideglass.app.learn.layout import inside, split_area
from tideglass.app.learn.mode_diagram import add_mode_row
from tideglass.app.learn.source import excerpt_of, source_of
from tideglass.app.learn.text_column import Column, draw_rows
from tideglass.app.learn.tour_scenes import SCENES
from tideglass.app.learn.view import LearnView
from tideglass.app.shell import Screen, Shell
from tideglass.app.ui.menu import stepped
from tideglass.app.ui.widgets import GAP, Control, draw_bar
from tideglass.art.colours import INK, MUTED, PAPER, WHITE
from tideglass.art.hunters import HUNTER_COLOURS
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect
from tideglass.engine.modes import mode_of
from tideglass.scene.game_picture import Extras

PACE: Final = 0.75
"""A little slower than play, since there is reading to do."""
COMMENTARY_LINES: Final = 6.6
LEAST_PICTURE: Final = 110


class Tour(Screen):
    animated = True
    repeats = ()

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.frozen = False
        self._pacer = Pacer()
        self._open(0)

    def _open(self, number: int) -> None:
        self.number, self.scene = number, SCENES[number]
        self._page, self._pages = 0, 1
        self._start_scene()

    def _start_scene(self) -> None:
        self._learn = LearnView()
        self._learn.focus = 0
        self.scripted = self.scene.stage(self._learn.recorder.ask_built_in)

    @property
    def wide(self) -> bool:
        return self.shell.host.is_page

    def handle(self, press: Press) -> None:
        if press.action in ("right", "down", "confirm"):
            self._turn(1)
        elif press.action in ("left", "up"):
            self._turn(-1)
        elif press.action == "scroll":
            self._page = stepped(range(self._pages), self._page, press.notches)
        elif press.action in ("pause", "tap"):
            self.frozen = not self.frozen
        else:
            super().handle(press)

    def _turn(self, step: int) -> None:
        self.shell.speaker.effect("move")
        if 0 <= self._page + step < self._pages:
            self._page += step
        elif 0 <= self.number + step < len(SCENES):
            self.frozen = False
            self._open(self.number + step)
        else:
            self.shell.pop()

    def update(self, seconds: float) -> None:
        for _ in range(0 if self.frozen else self._pacer.frames(seconds * PACE)):
            if self.scripted.finished:
                self._start_scene()
            self.scripted.step()

    def focus(self) -> str:
        return f"{self.scene.title}. {self.scene.text}"

    def prose(self) -> Prose:
        scene = self.scene
        if not self.wide:
            return ()
        return (
            ("heading", scene.title),
            ("text", scene.text),
            ("code", scene.pseudocode),
            ("note", "The Python that is running:"),
            ("code", source_of(scene.function)),
        )

    def draw(self, canvas: Canvas) -> None:
        area: Rect = 0, 0, canvas.width, max(canvas.height - BAR_HEIGHT, 1)
        picture, words, size = split_area(area, below=0.46)
        game, settings = self.scripted.game, self.shell.settings
        (hunter,) = self._learn.explanations(game)
        left, top, width, height = area if self.wide else picture
        under = round(COMMENTARY_LINES * size)
        under = under if height - under >= LEAST_PICTURE else 0
        extras = Extras(calm=settings.reduce_flashing, hud=False)
        self._learn.draw_shore(canvas, game, (left, top, width, height - under), extras, [hunter])
        if under:
            rect = left, top + height - under, width, under
            canvas.reuse(
                (rect, hunter, game.tide), lambda: self._comment(canvas, rect, size, hunter)
            )
        if not self.wide:
            lit = self._lit(hunter)
            key = words, self.number, self._page, lit
            canvas.reuse(key, lambda: self._write(canvas, words, size, lit))
        self._draw_controls(canvas)

    def _lit(self, hunter: Explanation) -> int | None:
        """Return the line of the scene's function that gave its last answer."""
        if self.scene.function is mode_of:
            text, first_line = excerpt_of(mode_of)
            lines = enumerate(text.split("\n"), first_line)
            return next((number for number, line in lines if hunter.mode.upper() in line), None)
        return hunter.lit_line if self.scene.function.__name__ == hunter.kind else None

    def _comment(self, canvas: Canvas, rect: Rect, size: float, hunter: Explanation) -> None:
        left, top, width, _ = inside(rect, size)
        column = Column(width, size)
        add_mode_row(column, hunter.mode, HUNTER_COLOURS[hunter.kind])
        column.text(hunter.target or hunter.now)
        column.note(f"The tide is {self.scripted.game.tide}.")
        canvas.box(rect, PAPER if self.wide else WHITE)
        draw_rows(canvas, column.rows, left, top)

    def _write(self, canvas: Canvas, rect: Rect, size: float, lit: int | None) -> None:
        left, top, width, height = inside(rect, size)
        scene, column = self.scene, Column(width, size)
        column.note(f"{self.number + 1} of {len(SCENES)}")
        column.text(scene.title, INK, "bold", size + 5)
        column.gap(0.3)
        column.text(scene.text, size=size + 1)
        _caption(column, "In short")
        column.code(scene.pseudocode, python=False)
        _caption(column, "In Python")
        source = excerpt_of(scene.function)
        column.code(source.text, lit, first_line=source.first_line)
        pages = column.pages(height)
        self._pages, self._page = len(pages), min(self._page, len(pages) - 1)
        canvas.box(rect, PAPER)
        draw_rows(canvas, pages[self._page], left, top)

    def _draw_controls(self, canvas: Canvas) -> None:
        controls, last = self.shell.controls, self.number + 1 == len(SCENES)
        more = f"More ({self._page + 1}/{self._pages})" if self._page + 1 < self._pages else ""
        bar = (
            Control("Back", Press("left")),
            Control("Freeze", Press("pause"), self.frozen),
            Control(more or ("Done" if last else "Next"), Press("right"), lit=True),
        )
        draw_bar(canvas, controls, bar, canvas.height - BAR_HEIGHT + GAP)
        draw_corner_button(canvas, self.shell, "close", Press("back"))


def _caption(column: Column, words: str) -> None:
    column.gap()
    column.lead()
    column.text(words, MUTED, "bold", column.small)
    column.gap(0.25)
