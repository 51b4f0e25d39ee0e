"""What is shown after a shore, and after a game."""

from collections.abc import Callable
from typing import Final

from tideglass.app.cutscenes.ending import draw_burrow
from tideglass.app.cutscenes.scaled_canvas import ScaledCanvas
from tideglass.app.cutscenes.stained_glass import draw_stained_glass
from tideglass.app.input.presses import Press
from tideglass.app.profile.records import STARS
from tideglass.app.screens.play.initials import Initials
from tideglass.app.screens.play.level_select import LevelSelect
from tideglass.app.screens.play.results import Results
from tideglass.app.screens.play.story import MOVING_ON, story_after
from tideglass.app.session.plan import Plan
from tideglass.app.session.session import Session
from tideglass.app.session.stars import why_withheld
from tideglass.app.shell import Screen, Shell
from tideglass.app.ui.phrases import PLAYERS, with_key
from tideglass.app.ui.widgets import GAP, LIT, TARGET, Control, draw_button, draw_panel
from tideglass.art.colours import FLAT, GOLD, INK, MUTED
from tideglass.art.faces import Manner
from tideglass.art.glyphs import glyph
from tideglass.art.portraits import portrait
from tideglass.art.text import clock, squeezed
from tideglass.draw.canvas import Canvas
from tideglass.game.campaigns import CAMPAIGNS
from tideglass.game.game import Game

STAR_SECONDS: Final = 0.35
CARD_HEIGHT: Final = 216
NEWS_HEIGHT: Final = 22
TUCK_HEIGHT: Final = 90


def after_shore(
    shell: Shell, session: Session, go_to: Callable[[int, bool], None], retry: Callable[[], None]
) -> list[Screen]:
    """Keep what a shore that has just been cleared has earned, and return its screens in order."""
    game, pools_were_open = session.game, shell.profile.pools_are_open
    record = session.note_cleared()
    if not session.makes_progress or session.plan.party != "solo":
        return []
    withheld = why_withheld(game, session.aids)
    news = [verdict] if session.race and (verdict := session.race.verdict(game)) else []
    if shell.profile.pools_are_open and not pools_were_open:
        news.append("The rock pools are open, on the title screen!")
    screens: list[Screen] = [Cleared(shell, game, record.stars, withheld, news, retry)]
    if story := story_after(shell, game.mode, game.level):
        screens.append(story)
    if game.level < len(CAMPAIGNS[game.mode]):
        screens.append(LevelSelect(shell, go_to, game.level + 1, game.mode))
    return screens


def after_game(shell: Shell, session: Session, play: Callable[[Plan], None]) -> list[Screen]:
    """Paddle is for children who cannot write yet, so it asks for no initials."""
    two = len(session.seats) > 1
    signings: list[Screen] = [
        Initials(shell, session.plan.mode, row, PLAYERS[player] if two else "In the top ten!")
        for player, seat in enumerate(session.seats)
        if session.plan.mode != "paddle" and (row := shell.profile.score_of(seat.id))
    ]
    return [*signings, Results(shell, session, play)]


class Cleared(Screen):
    """The burrow's window with its new pane, and the stars that were earned."""

    animated = True

    def __init__(
        self,
        shell: Shell,
        game: Game,
        stars: tuple[str, ...],
        withheld: str,
        news: list[str],
        retry: Callable[[], None],
    ) -> None:
        super().__init__(shell)
        self.name, self.score, self.stars = game.shore_name, game.shore_score, stars
        self.time = f"{clock(int(game.shore_seconds))} (par {clock(game.par or 0)})"
        self.withheld, self.news, self.retry = withheld, news, retry
        self.mode = game.mode
        self.panes = [bool(record.stars) for record in shell.profile.shore_records(game.mode)]
        self.seconds = 0.0

    def handle(self, press: Press) -> None:
        if press.action in MOVING_ON:
            self.shell.pop()
        elif press.action == "restart":
            self.retry()

    def update(self, seconds: float) -> None:
        shown = int(self.seconds / STAR_SECONDS)
        self.seconds += seconds
        due = int(self.seconds / STAR_SECONDS) > shown
        if due and shown < len(STARS) and STARS[shown] in self.stars:
            self.shell.speaker.effect("star")

    def focus(self) -> str:
        earned = f"{self.name}: {self.score:,} points, {', '.join(self.stars)}."
        return " ".join(filter(None, (earned, self.withheld, *self.news)))

    def draw(self, canvas: Canvas) -> None:
        width, height = min(canvas.width - 24, 340), CARD_HEIGHT + NEWS_HEIGHT * len(self.news)
        if canvas.width > canvas.height * 1.2:
            left, top = canvas.width * 0.76 - width / 2, (canvas.height - height) / 2
            left = min(left, canvas.width - width - 12)
            across, down = left, canvas.height
        else:
            left, top = (canvas.width - width) / 2, canvas.height - height - 16
            across, down = canvas.width, top
        self._draw_burrow(canvas, across, down)
        self._draw_card(canvas, left, top, width, height)

    def _draw_burrow(self, canvas: Canvas, across: float, down: float) -> None:
        """Tuck admires his window."""
        scale = max(down / 4.6 / TUCK_HEIGHT, 0.1)
        stage = ScaledCanvas(canvas, across / 2, down - 18 * scale, scale)
        canvas.backdrop(("burrow", stage[1:]), lambda: draw_burrow(stage, daylight=1))
        window = 16, 12, max(across - 32, 1), max(down - 12 - 56 * scale, 1)
        draw_stained_glass(canvas, window, self.panes, self.seconds, self.mode)
        stage.put(portrait("tuck", Manner("glad")), max(stage.left + 80, -190), 4)

    def _draw_card(
        self, canvas: Canvas, left: float, top: float, width: float, height: float
    ) -> None:
        draw_panel(canvas, (left, top, width, height))
        middle = left + width / 2
        canvas.text(self.name, middle, top + 26, 24, INK, "centre", "bold")
        canvas.text(f"{self.score:,} points in {self.time}", middle, top + 52, 16, MUTED, "centre")
        for place, star in enumerate(STARS):
            x = middle + (place - 1) * width / 3.3
            won = star in self.stars and self.seconds >= (place + 1) * STAR_SECONDS
            picture = glyph("star", GOLD) if won else glyph("star outline", FLAT)
            canvas.sprite(picture, x, top + 88, 1.4)
            canvas.text(star.capitalize(), x, top + 122, 13, INK if won else MUTED, "centre")
        words, size = squeezed(self.withheld or "Every star!", width - 24, 14, "text")
        canvas.text(words, middle, top + 144, size, LIT if self.withheld else INK, "centre")
        for place, line in enumerate(self.news):
            words, size = squeezed(line, width - 24, 16, "bold")
            canvas.text(words, middle, top + 165 + place * NEWS_HEIGHT, size, INK, "centre", "bold")
        onward = Control(with_key(self.shell, "Onward", "confirm"), Press("confirm"), lit=True)
        again = Control(with_key(self.shell, "Again", "restart"), Press("restart"))
        controls, y, third = self.shell.controls, top + height - TARGET - 12, (width - 24) / 3
        draw_button(canvas, controls, (left + 12, y, third - GAP, TARGET), again)
        draw_button(canvas, controls, (left + 12 + third, y, 2 * third, TARGET), onward)
