"""Three short acts between levels. Each is a table of moves."""

from collections.abc import Callable
from typing import Final, NamedTuple

from wakka.app.art import cast
from wakka.app.art.colours import BLUE, DIM, PEACH, PINK, TEXT, YELLOW
from wakka.app.art.font import DISPLAY, glyph
from wakka.app.art.fruit import fruit
from wakka.app.art.picture import Picture
from wakka.app.canvas import MIDDLE, Canvas
from wakka.app.looks import LOOKS
from wakka.app.shell import Screen, Shell
from wakka.app.widgets import chomping, skirt_at
from wakka.engine.codes import DOWN, LEFT, RIGHT, UP

SECONDS: Final = 7.4
FLOOR: Final = 168
ZOOM: Final = 1.6

Costume = Callable[[float], Picture]


class Move(NamedTuple):
    """From one moment and place to another. Heights are above the floor."""

    costume: Costume
    start: float
    end: float
    from_x: float
    to_x: float
    from_height: float = 0
    to_height: float = 0
    hop: float = 0


def _pacman(facing: int) -> Costume:
    return lambda seconds: chomping(facing, seconds)


def _ghost(number: int, facing: int) -> Costume:
    return lambda seconds: cast.ghost(LOOKS["arcade"].ghosts[number], facing, skirt_at(seconds))


def _blue(seconds: float) -> Picture:
    return cast.frightened(LOOKS["arcade"].fright, skirt_at(seconds))


def _still(make: Callable[..., Picture], *arguments: object) -> Costume:
    return lambda _: make(*arguments)


_PELLET: Final = _still(cast.spot, PEACH, 3.8)
_GASP: Final = _still(glyph, "!", DISPLAY, YELLOW)
_CHERRIES: Final = _still(fruit, "cherries")

ACTS: Final = (
    (
        "SPECIAL DELIVERY",
        (
            Move(_pacman(RIGHT), 0, 2.4, -20, 190),
            Move(_still(cast.pacman, UP, 50), 2.4, 3.1, 190, 190),
            Move(_PELLET, 2.2, 3.1, 190, 190, 110, 0),
            Move(_still(cast.pacman, LEFT, 20), 3.1, 4, 190, 190),
            Move(_pacman(LEFT), 4, 6.8, 190, -20),
            *(
                move
                for number, x in enumerate((160, 134, 108, 82))
                for move in (
                    Move(_ghost(number, RIGHT), 0.5, 3.1, x - 200, x),
                    Move(_blue, 3.1, 4, x, x, hop=8),
                    Move(_GASP, 3.2, 4, x - 6, x - 6, 34, 34),
                    Move(_blue, 4, 6.8, x, x - 200),
                )
            ),
        ),
    ),
    (
        "THE PINCER",
        (
            Move(_pacman(RIGHT), 0, 1.2, -20, 112),
            Move(_still(cast.pacman, LEFT, 30), 1.2, 1.9, 112, 112),
            Move(_still(cast.pacman, RIGHT, 30), 1.9, 2.9, 112, 112),
            Move(_still(cast.pacman, UP, 40), 2.9, 4.4, 112, 160, hop=62),
            Move(_pacman(RIGHT), 4.4, 6.2, 160, 250),
            Move(_ghost(0, RIGHT), 1, 3.5, -20, 103),
            Move(_ghost(1, LEFT), 1, 3.5, 244, 121),
            Move(_still(cast.folding, cast.FOLDING_STEPS - 2, TEXT), 3.5, 3.8, 112, 112, 6, 10),
            Move(_still(cast.eyes, UP), 3.5, 4.4, 103, 72, hop=24),
            Move(_still(cast.eyes, DOWN), 3.5, 4.4, 121, 98, hop=34),
            Move(_still(cast.eyes, RIGHT), 4.4, 5.6, 72, 72),
            Move(_still(cast.eyes, LEFT), 4.4, 5.6, 98, 98),
            Move(_still(cast.eyes, LEFT), 5.6, 7, 72, -46),
            Move(_still(cast.eyes, LEFT), 5.6, 7, 98, -20),
        ),
    ),
    (
        "SHY CLYDE",
        (
            Move(_CHERRIES, 0, 4, 184, 184),
            Move(_CHERRIES, 4, 5, 184, 62, hop=50),
            Move(_CHERRIES, 5, 5.8, 62, 62),
            Move(_CHERRIES, 5.8, 7.3, 62, -26, 20, 20),
            *(Move(_still(cast.pacman, RIGHT, 25), at, at + 1.5, 158, 158) for at in (0, 2)),
            Move(_still(cast.pacman, LEFT, 10), 1.5, 2, 158, 158),
            Move(_still(cast.pacman, LEFT, 25), 3.5, 5.8, 158, 158),
            Move(_pacman(RIGHT), 5.8, 7.2, 158, 250),
            Move(_ghost(3, RIGHT), 0, 1.5, -20, 112),
            Move(_ghost(3, LEFT), 1.5, 2, 112, 40),
            Move(_ghost(3, RIGHT), 2, 3.5, 40, 130),
            Move(_ghost(3, LEFT), 3.5, 4, 130, 38),
            Move(_ghost(3, UP), 4, 5, 38, 38),
            *(Move(_ghost(3, RIGHT), at, at + 0.4, 38, 38, hop=12) for at in (5, 5.4)),
            Move(_ghost(3, LEFT), 5.8, 7.3, 62, -26),
            Move(_still(glyph, "!", DISPLAY, PINK), 5, 5.8, 32, 32, 38, 42),
        ),
    ),
)


class Intermission(Screen):
    animated = True

    def __init__(self, shell: Shell, act: int) -> None:
        super().__init__(shell)
        self.act = act
        self.seconds = 0.0
        self.waiting = False
        shell.speaker.play(f"act{act}")

    def handle(self, action: str) -> None:
        if action in ("confirm", "tap", "back", "cancel", "pause"):
            self.shell.speaker.silence()
            self.shell.pop()

    def interrupt(self) -> None:
        """Hold the last picture, so that the next level does not begin with nobody there."""
        self.waiting = True

    def update(self, seconds: float) -> None:
        self.seconds += seconds
        if self.seconds >= SECONDS and not self.waiting:
            self.shell.pop()

    def draw(self, canvas: Canvas) -> None:
        title, moves = ACTS[self.act]
        canvas.text(f"ACT {self.act + 1}", MIDDLE, 40, DIM, 6)
        canvas.text(title, MIDDLE, 54, YELLOW, 9)
        for drop in (12, 15):
            canvas.box((0, FLOOR + drop, 224, 1), BLUE)
        stage = canvas.rect((0, 70, 224, 120))
        for move in moves:
            if move.start <= self.seconds < move.end:
                share = (self.seconds - move.start) / (move.end - move.start)
                x = move.from_x + (move.to_x - move.from_x) * share
                height = move.from_height + (move.to_height - move.from_height) * share
                height += 4 * move.hop * share * (1 - share)
                canvas.sprite(move.costume(self.seconds), x, FLOOR - height, ZOOM, stage)
        canvas.paragraph("Space or a tap goes on", 250, DIM)
