"""The guided tour's scenes. Each is a real arcade game, staged with only the ghosts it is about."""

from dataclasses import replace
from typing import Final, NamedTuple

from wakka.engine.release import ByClock
from wakka.engine.state import NEVER
from wakka.grid import Tile
from wakka.mazes.maze import Maze
from wakka.replay.timeline import Assists, Setup, Timeline
from wakka.rulesets import rules_named

STEPS: Final = (
    "1 Take each ghost in turn. Which mode is it in?",
    "2 Frightened? Wander, slowly.",
    "3 Scattering? Head for its own corner.",
    "4 Chasing? Work out a target, and head for that.",
    "5 All have moved: draw them, and start again.",
)
STARTS: Final = ((21, 5), (6, 5), (21, 20), (6, 14))


class Lesson(NamedTuple):
    title: str
    text: str
    ghosts: tuple[int, ...] = (0, 1, 2, 3)
    about: int | None = None
    """The ghost whose working is shown, if not all of theirs."""
    mode: str | None = "chase"
    pacman: Tile = (13, 23)
    pellets: bool = False


LESSONS: Final = (
    Lesson(
        "Scatter",
        "The ghosts seem clever, but each only steers for one tile: its target, ringed here. In "
        "scatter mode that is a corner it can never reach, so it goes round and round.",
        mode="scatter",
    ),
    Lesson(
        "The mode timer",
        "A timer swaps them between scatter and chase, and at each swap they turn round. The times "
        "here are the arcade's own, for level 1.",
        mode=None,
    ),
    Lesson(
        "Frightened",
        "A big dot turns them blue and slow. They have no target, and turn by chance. It is the "
        "only chance in the game: otherwise the same moves bring the same chase.",
        mode=None,
        pacman=(3, 23),
        pellets=True,
    ),
    Lesson(
        "Blinky, the chaser",
        "His target is Pac-Man's tile. At a junction he takes the exit that is nearest to it in a "
        "straight line. When few dots are left he speeds up, and is called Cruise Elroy.",
        ghosts=(0,),
        about=0,
    ),
    Lesson(
        "Pinky, the ambusher",
        "She aims four tiles ahead of Pac-Man, to cut him off. When he faces up, a bug in the "
        "arcade moves her target four tiles to the left as well.",
        ghosts=(1,),
        about=1,
    ),
    Lesson(
        "Inky, the unpredictable",
        "Take the tile two ahead of Pac-Man. Draw a line to it from Blinky, and double that line. "
        "Inky aims at its end. It looks like chance, and is not.",
        ghosts=(0, 2),
        about=2,
    ),
    Lesson(
        "Clyde, the shy one",
        "Outside the ring, eight tiles from Pac-Man, he chases as Blinky does. Inside it he heads "
        "for his corner. So he swings between the two.",
        ghosts=(3,),
        about=3,
    ),
    Lesson(
        "All together",
        "One follows, one cuts off, one closes the pincer and one hovers: four small rules make a "
        "hunt. The steps and the Python here retell the arcade; they are not its own code.",
    ),
)


def stage(lesson: Lesson) -> Timeline:
    """Ghosts that the lesson is not about wait in the house, and nothing lets them out."""
    arcade = rules_named("arcade")
    blanks = str.maketrans("Po", " o" if lesson.pellets else " .")
    rows = [list(row.translate(blanks)) for row in arcade.maze.rows]
    seats = ((11, 14), (13, 13), (14, 15), (16, 14))
    for number, seat in enumerate(seats):
        x, y = STARTS[number] if number in lesson.ghosts else seat
        rows[y][x] = str(number + 1)
    rows[lesson.pacman[1]][lesson.pacman[0]] = "P"
    maze = Maze.parse("\n".join("".join(row) for row in rows))
    pauses = replace(arcade.pauses, first_ready=0, ready=0)
    release = ByClock(waits=(NEVER,), again=60)
    rules = replace(arcade, pauses=pauses, release=release, lives=1, one_level=True)
    timeline = Timeline(Setup(rules, maze=maze))
    timeline.assists = Assists(mode=lesson.mode)
    return timeline
