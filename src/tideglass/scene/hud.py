"""The card of figures: above the shore in a tall window, and beside it in a wide one."""

from typing import Final, NamedTuple

from tideglass.art.colours import CORAL, FLAT, INK, MUTED, PAPER
from tideglass.art.finds import glass, life
from tideglass.art.picture import blend
from tideglass.art.text import SMALLEST_TEXT, Face, clock, measure, squeezed, wrap
from tideglass.draw.canvas import Align, Canvas
from tideglass.draw.draw_list import Rect
from tideglass.engine.rules import SHELLS
from tideglass.game.game import Game
from tideglass.scene import tide_dial
from tideglass.scene.extras import Extras
from tideglass.scene.layout import fitting_tile, smallest_tile, zoom_for

PAUSE_BUTTON: Final = 52
GAP: Final = 5
BAR_HEIGHT, LONGEST_BAR = 62, 460
PANEL_WIDTH, TALL_PANEL, SHORT_PANEL = 128, 290, 206
LAST_SECONDS: Final = 10
SMALL: Final = SMALLEST_TEXT
ALERT: Final = blend(CORAL, INK, 0.25)


class HudLayout(NamedTuple):
    rect: Rect
    zoom: float
    is_beside: bool


class Figures(NamedTuple):
    name: str
    note: str
    score: str
    best: str
    is_contest: bool
    """Whether `best` is a race's gap or a rival's score, which must be read at a glance."""
    shells: int
    load: str
    worth: str
    left: str
    time: str
    late: bool
    forecast: str
    turning: bool
    dial: int


def figures_of(game: Game, extras: Extras) -> Figures:
    seconds, par, tide, load = int(game.shore_seconds), game.par, game.tide, game.crab.load
    best = f"Best {max(extras.best, game.score):,}" if extras.best else ""
    time = ", par ".join([clock(s) for s in (seconds, par) if s is not None])
    late = par is not None and seconds >= par
    if extras.seconds_left is not None:
        time, late = f"{clock(extras.seconds_left)} left", extras.seconds_left <= LAST_SECONDS
    return Figures(
        name=game.shore_name,
        note=" · ".join(filter(None, (extras.caption, extras.label))),
        score=f"{game.score:,}",
        best=extras.target or best,
        is_contest=bool(extras.target),
        shells=game.lives,
        load=str(load),
        worth=f"+{game.load_value:,}" if load else "",
        left=f"{game.finds_left} to find",
        time=time,
        late=late,
        forecast=tide_dial.forecast(tide, game.tide_frames_left),
        turning=tide in ("rising", "falling"),
        dial=tide_dial.step_of(tide, game.tide_progress),
    )


def share_out(area: Rect, size: tuple[int, int]) -> tuple[HudLayout, Rect]:
    """Return the card's place and the room left for a shore, whichever way leaves more."""
    x, y, width, height = area
    zoom = zoom_for(area)
    gap, bar, panel = GAP * zoom, BAR_HEIGHT * zoom, PANEL_WIDTH * zoom
    below = x, y + bar + gap, width, height - bar - gap
    beside = x + panel + 2 * gap, y, width - panel - 2 * gap - PAUSE_BUTTON, height
    tile = fitting_tile(size, beside)
    tall = (TALL_PANEL if height >= TALL_PANEL * zoom + 2 * gap else SHORT_PANEL) * zoom
    if height >= tall + 2 * gap and tile > fitting_tile(size, below):
        # With width to spare, the shore takes the middle and the card keeps close to it.
        scrolls = tile < smallest_tile(size)
        spare = 0 if scrolls else (width - tile * size[0]) / 2 - panel - 2 * gap
        card = x + gap + max(spare, 0) / 2, y + (height - tall) / 2
        room = (beside[0], y, width - 2 * (panel + 2 * gap), height) if spare > 0 else beside
        return HudLayout((*card, panel, tall), zoom, True), room
    length = min(width - gap - PAUSE_BUTTON, LONGEST_BAR * zoom)
    left = min((width - length) / 2, width - PAUSE_BUTTON - length)
    return HudLayout((x + left, y + gap, length, bar), zoom, False), below


class Card:
    """Draws in points from the card's corner, enlarged in a large window."""

    def __init__(self, canvas: Canvas, place: HudLayout, figures: Figures) -> None:
        self._canvas, self._figures = canvas, figures
        self._rect, self._zoom, self._is_beside = place
        self._width = place.rect[2] / place.zoom

    def draw(self) -> None:
        x, y, width, height = self._rect
        zoom = self._zoom
        self._canvas.box(
            (x - zoom, y - zoom, width + 2 * zoom, height + 5 * zoom), INK, 0.25, 15 * zoom
        )
        self._canvas.box(self._rect, PAPER, 1, 14 * zoom)
        if not self._is_beside:
            self._bar()
        elif height > SHORT_PANEL * zoom:
            self._panel()
        else:
            self._short_panel()

    def _panel(self) -> None:
        figures, middle, room = self._figures, self._width / 2, self._width - 14
        lines = wrap(figures.name, room, 15, "bold")
        if figures.note or len(lines) == 1:
            self._text(figures.name, middle, 17 if figures.note else 24, 15, room, face="bold")
            self._text(figures.note, middle, 34, SMALL, room, ALERT)
        else:
            self._text(lines[0], middle, 16, 15, room, face="bold")
            self._text(" ".join(lines[1:]), middle, 33, 15, room, face="bold")
        self._text(figures.score, middle, 66 if figures.best else 72, 26, room, face="bold")
        self._best(middle, 88, room)
        self._shells(middle - 27, 111, 27)
        tide_dial.draw_dial(self._canvas, *self._at(middle, 163), 1.15 * self._zoom, figures.dial)
        self._forecast(middle, 201, 13, room, "centre")
        self._load(middle - self._load_width(17) / 2, 233, 17)
        self._text(figures.left, middle, 255, 13, room)
        self._text(figures.time, middle, 274, 13, room, ALERT if figures.late else MUTED)
        for y in 45, 128, 215:
            rule = *self._at(14, y), (self._width - 28) * self._zoom, self._zoom
            self._canvas.box(rule, blend(PAPER, FLAT, 0.6))

    def _short_panel(self) -> None:
        figures, middle, room = self._figures, self._width / 2, self._width - 14
        self._text(figures.name, middle, 12 if figures.note else 17, 13, room, face="bold")
        self._text(figures.note, middle, 26, SMALL, room, ALERT)
        self._text(figures.score, middle, 44 if figures.best else 49, 21, room, face="bold")
        self._best(middle, 61, room)
        self._shells(middle - 21, 78, 21)
        tide_dial.draw_dial(self._canvas, *self._at(middle, 112), 0.85 * self._zoom, figures.dial)
        self._forecast(middle, 142, 13, room, "centre")
        self._load(middle - self._load_width(14) / 2, 161, 14)
        self._text(figures.left, middle, 179, SMALL, room)
        self._text(figures.time, middle, 194, SMALL, room, ALERT if figures.late else MUTED)

    def _bar(self) -> None:
        figures, left, right = self._figures, 66, self._width - 10
        room = right - left
        tide_dial.draw_dial(self._canvas, *self._at(32, 31), 1.05 * self._zoom, figures.dial)
        load_at = right - 66 - self._load_width(14)
        self._text(figures.score, left, 15, 21, load_at - left - 4, INK, "left", "bold")
        self._load(load_at, 15, 14)
        self._shells(right - 50, 15, 20)
        tally = f"{figures.left}  {figures.time}"
        if measure(tally, SMALL) > room * 0.69:  # the narrowest phones go without the par
            tally = tally.partition(",")[0]
        taken = min(measure(tally, SMALL), room * 0.69)
        self._forecast(left, 35, SMALL, room - taken, "left")
        self._text(tally, right, 35, SMALL, taken, ALERT if figures.late else INK, "right")
        if figures.is_contest:
            self._text(figures.note or figures.name, left, 51, SMALL, room / 2, MUTED, "left")
            self._best(right, 51, room / 2, "right")
            return
        best = " · ".join(filter(None, (figures.note, figures.best)))
        taken = min(measure(best, SMALL), max(room / 2, room - measure(figures.name, SMALL) - 8))
        self._text(figures.name, left, 51, SMALL, room - taken - 6, MUTED, "left")
        self._text(best, right, 51, SMALL, taken, ALERT if figures.note else MUTED, "right")

    def _best(self, x: float, y: float, room: float, align: Align = "centre") -> None:
        if self._figures.is_contest:
            self._text(self._figures.best, x, y, 14, room, ALERT, align, "bold")
        else:
            self._text(self._figures.best, x, y, SMALL, room, MUTED, align)

    def _forecast(self, x: float, y: float, size: float, room: float, align: Align) -> None:
        colour = ALERT if self._figures.turning else INK
        self._text(self._figures.forecast, x, y, size, room, colour, align, "bold")

    def _shells(self, x: float, y: float, pitch: float) -> None:
        for place in range(SHELLS):
            picture = life(place < self._figures.shells)
            self._canvas.sprite(picture, *self._at(x + place * pitch, y), pitch / 34 * self._zoom)

    def _load_width(self, size: float) -> float:
        return size * 1.3 + measure(
            f"{self._figures.load} {self._figures.worth}".strip(), size, "bold"
        )

    def _load(self, x: float, y: float, size: float) -> None:
        figures = self._figures
        self._canvas.sprite(glass(0), *self._at(x + size / 2, y), size / 22 * self._zoom)
        x += size * 1.3
        self._text(figures.load, x, y, size, self._width, INK, "left", "bold")
        x += measure(f"{figures.load} ", size, "bold")
        self._text(figures.worth, x, y, size, self._width, ALERT, "left", "bold")

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return self._rect[0] + x * self._zoom, self._rect[1] + y * self._zoom

    def _text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        room: float,
        colour: int = INK,
        align: Align = "centre",
        face: Face = "text",
    ) -> None:
        shown, size = squeezed(text, room, size, face)
        self._canvas.text(shown, *self._at(x, y), size * self._zoom, colour, align, face)
