"""How each game is presented. Like its rules this is a table, and the same code draws all."""

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple

from wakka.app import hud
from wakka.app.art.cast import Fright
from wakka.app.art.colours import BLUE, PEACH, WHITE, YELLOW
from wakka.app.art.walls import Walls


class Look(NamedTuple):
    """Lengths are in units, eight to a tile, and beats are in the game's own frames."""

    blurb: str
    walls: Walls
    hud: hud.Hud
    ghosts: tuple[int, ...] = (0xFF0000, 0xFFB8FF, 0x00FFFF, 0xFFB852)
    nicknames: tuple[str, ...] = ("the chaser", "the ambusher", "the unpredictable", "the shy one")
    screen: tuple[int, int] = (224, 288)
    margins: tuple[int, int, int, int] = (0, 24, 0, 16)
    """Left, top, right and bottom of the maze."""
    door: int | None = 0xFFB8DE
    dot: tuple[int, float] = (PEACH, 1.1)
    pellet: tuple[int, float] = (PEACH, 3.8)
    pellet_beat: int = 10
    pacman: int = YELLOW
    pacman_zoom: float = 1
    mouths: tuple[int, ...] = (0, 25, 50, 25)
    pixels_per_mouth: int = 2
    standing_mouth: int | None = None
    ghost_zoom: float = 1
    eye_white: int = WHITE
    skirt_beat: int = 8
    fright: Fright = Fright(BLUE, PEACH)
    animated: bool = True
    """If not, nobody turns or chomps."""
    folds: bool = True
    prize_seconds: float = 1.0

    window_title: str = "wakka"
    window_size: tuple[int, int] | None = None
    opens_with: Literal["title", "menu", "play"] = "title"
    after_game: Literal["leave", "stay"] = "leave"
    exits_on: tuple[Literal["back", "end"], ...] = ()
    """When the program was started for this game alone, these close it."""
    lost: str = "GAME OVER"
    won: str = "YOU WIN!"
    prints_result: bool = False
    intermissions: Mapping[int, int] = {}
    """The act that follows each of these levels."""

    def ghost_colour(self, number: int) -> int:
        return self.ghosts[number % len(self.ghosts)]


LOOKS: Final = {
    "arcade": Look(
        blurb="The 1980 machine, exact enough for the published patterns.",
        walls=Walls(BLUE, hollow=True),
        hud=hud.cabinet,
        intermissions={2: 0, 5: 1, 9: 2, 13: 2, 17: 2},
    ),
    "tribute": Look(
        blurb="Turns are queued, each level pays a bonus, and all of them get faster.",
        walls=Walls(BLUE, width=1.3, inset=2.9, body=0x0B0B46),
        hud=hud.web_page,
        dot=(PEACH, 1),
        pellet=(PEACH, 3),
        pellet_beat=30,
        pixels_per_mouth=3,
        skirt_beat=16,
        prize_seconds=0.5,
        opens_with="play",
        after_game="stay",
    ),
    "dos": Look(
        blurb="A wide maze, a vertical tunnel, and four ghosts who never scatter.",
        walls=Walls(0x3CCC3C, width=0.7, inset=3.4, framed=False),
        hud=hud.side_column,
        ghosts=(0x0C3CFC, 0xFC5454, 0xC4C400, 0x8C8C8C),
        nicknames=("the follower", "the hunter", "the short-sighted", "the far-sighted"),
        screen=(320, 200),
        margins=(53, -4, 11, -4),
        door=0xFC0038,
        dot=(0x9C9C3C, 2),
        pellet=(0xFC0038, 5),
        pellet_beat=33,
        pacman=0xFCFC54,
        pacman_zoom=15 / 13,
        mouths=(45, 22, 0),
        pixels_per_mouth=3,
        standing_mouth=0,
        ghost_zoom=14 / 13,
        eye_white=0xFCFC54,
        skirt_beat=6,
        fright=Fright(0x1818A0, WHITE, WHITE),
        folds=False,
        prize_seconds=0.5,
        window_title="PACMAN",
        opens_with="menu",
        exits_on=("back",),
    ),
    "tutorial": Look(
        blurb="A first program: one life, one board, and ghosts who roll dice.",
        walls=Walls(0x0000FF, inset=0),
        hud=hud.one_line,
        ghosts=(0xFFC800, 0xFF0000, 0x00A0FF, 0x00C800),
        nicknames=("rolls dice",) * 4,
        screen=(224, 248),
        margins=(0, 0, 0, 0),
        door=None,
        dot=(WHITE, 1.2),
        pellet=(WHITE, 2.8),
        pellet_beat=0,
        pacman_zoom=0.6,
        mouths=(35,),
        ghost_zoom=0.58,
        animated=False,
        window_title="Pac-Man",
        window_size=(560, 620),
        opens_with="play",
        exits_on=("end",),
        lost="Game Over!",
        won="You Win!",
        prints_result=True,
    ),
}


def look_of(rules_name: str) -> Look:
    """Rules of a user's own are drawn like the arcade's."""
    return LOOKS.get(rules_name) or LOOKS["arcade"]
