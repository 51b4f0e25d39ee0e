"""What is shown after a shore, and after a game."""

from collections.abc import Callable
from typing import Final

from tideglass.app.cutscenes.stained_glass import draw_stained_glass
from tideglass.app.input.presses import Press
from tideglass.app.profile.records import STARS, ShoreRecord
from tideglass.app.screens.play.initials import Initials
from tideglass.app.screens.play.level_select import LevelSelect
from tideglass.app.screens.play.results import Results
from tideglass.app.screens.play.story import MOVING_ON, story_after
from tideglass.app.session.plan import Plan
from tideglass.app.session.session import Session
from tideglass.app.session.stars import why_withheld
from tideglass.app.shell import Screen, Shell
from tideglass.app.ui.phrases import PLAYERS, with_key
from tideglass.app.ui.widgets import LIT, TARGET, Control, draw_button, draw_panel
from tideglass.art.colours import FLAT, GOLD, INK, MUTED
from tideglass.art.glyphs import glyph
from tideglass.art.picture import blend
from tideglass.art.text import clock, squeezed
from tideglass.draw.canvas import Canvas
from tideglass.game.coast import CAMPAIGNS, POOLS_OPEN_AFTER
from tideglass.game.game import Game

STAR_SECONDS: Final = 0.35
CARD_HEIGHT: Final = 216
BURROW_WALL: Final = blend(FLAT, 0x5A3A28, 0.75)


def after_shore(
    shell: Shell,
    session: Session,
    record: ShoreRecord,
    go_to: Callable[[int, bool], None],
    retry: Callable[[], None],
) -> list[Screen]:
    """Return the screens, in order, for a shore that has just been cleared."""
    game = session.game
    if not session.makes_progress or session.plan.party != "solo":
        return []
    withheld = why_withheld(game, session.aids)
    screens: list[Screen] = [Cleared(shell, game, record.stars, withheld, retry)]
    if (game.mode, game.level) == ("coast", POOLS_OPEN_AFTER):
        shell.profile.tell("The rock pools are open: find them on the title screen.")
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
        retry: Callable[[], None],
    ) -> None:
        super().__init__(shell)
        self.name, self.score, self.stars = game.shore_name, game.shore_score, stars
        self.time = f"{clock(int(game.shore_seconds))} (par {clock(game.par or 0)})"
        self.withheld, self.retry = withheld, retry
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
        return f"{self.name}: {self.score:,} points, {', '.join(self.stars)}. {self.withheld}"

    def draw(self, canvas: Canvas) -> None:
        width = min(canvas.width - 24, 340)
        if canvas.width > canvas.height * 1.2:
            left, top = canvas.width * 0.76 - width / 2, (canvas.height - CARD_HEIGHT) / 2
            left = min(left, canvas.width - width - 12)
            across, down = left, canvas.height
        else:
            left, top = (canvas.width - width) / 2, canvas.height - CARD_HEIGHT - 16
            across, down = canvas.width, top
        window = 16, 16, max(across - 32, 1), max(down - 32, 1)
        canvas.backdrop(
            BURROW_WALL, lambda: canvas.box((0, 0, canvas.width, canvas.height), BURROW_WALL)
        )
        draw_stained_glass(canvas, window, self.panes, self.seconds, self.mode)
        draw_panel(canvas, (left, top, width, CARD_HEIGHT))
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
        onward = Control(with_key(self.shell, "Onward", "confirm"), Press("confirm"), lit=True)
        rect = left + 12, top + CARD_HEIGHT - TARGET - 12, width - 24, TARGET
        draw_button(canvas, self.shell.controls, rect, onward)
