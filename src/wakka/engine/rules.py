"""What a ruleset fills in: tables, and one part for each seam where the games differ."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, final

from wakka.engine.codes import LEFT
from wakka.grid import Tile
from wakka.mazes.maze import Maze

if TYPE_CHECKING:
    from wakka.engine.choices import Choice
    from wakka.engine.contact import Contact
    from wakka.engine.release import Release
    from wakka.engine.sight import Sight
    from wakka.engine.timing import Timing
    from wakka.engine.turning import Turning

Brain = Callable[["Sight"], Tile]


@final
@dataclass(frozen=True)
class Level:
    """One row of a level table. A speed is the credit gained each tick; see `Rules.measure`."""

    pacman: int
    ghost: int
    energized: int = 0
    frightened: int = 0
    tunnel: int = 0
    eyes: int = 0
    fright_ticks: int = 0
    elroy: tuple[tuple[int, int], ...] = ()
    """The first ghost's grades: (food left, speed), slowest first."""
    schedule: tuple[int, ...] = ()
    """The frames at which scatter and chase swap. With none, the ghosts always chase."""
    fruit: str = ""
    fruit_points: int = 0
    bonus: int = 0
    bonus_per_life: int = 0


@final
@dataclass(frozen=True)
class Pauses:
    """Lengths in frames; a pause of 0 is left out."""

    first_ready: int = 0
    ready: int = 0
    ghost_eaten: int = 0
    dying: int = 0
    cleared: int = 0


@final
@dataclass(frozen=True, eq=False)
class Rules:
    """A whole game. `dataclasses.replace` makes a new one out of an old one."""

    name: str
    maze: Maze
    ghosts: Mapping[str, Brain | None]
    level: Callable[[int], Level]
    fps: float
    measure: int
    """The credit that buys one pixel."""

    turning: Turning
    timing: Timing
    hunting: Choice
    fleeing: Choice
    contact: Contact
    release: Release

    revision: int = 1
    """Replays name this. Raise it with any change that alters a recorded game."""
    ticks_per_frame: int = 1
    pauses: Pauses = field(default_factory=Pauses)
    lives: int = 3
    extra_life_at: int = 0
    ghost_points: tuple[int, ...] = (200, 400, 800, 1600)
    one_level: bool = False
    clearing_needs_pellets: bool = True

    start_facing: int = LEFT
    starts_between_tiles: bool = False
    starting_credits: Mapping[int, int] = field(default_factory=dict)
    dot_rest: int = 0
    pellet_rest: int = 0

    fruit_after: tuple[int, ...] = ()
    fruit_frames: int = 0
    fruit_counts_pellets: bool = True

    pellet_reverses: bool = True
    flash_below: int = 0
    flash_every: int = 1
    eyes_move_in_pause: bool = False
    """Whether eyes, the fruit and the house's clock go on while a ghost's points show."""
    greedy_eyes: bool = False
    revive_in_middle: bool = False
    frames_per_house_pixel: int = 2
    elroy_ignores_scatter: bool = False
    elroy_waits_for_house: bool = False

    hidden_tiles: int = 0
    """How far a tunnel runs on out of sight at each mouth."""
    tunnel_trim: int = 0
    """Tiles at a tunnel's inner end that do not slow ghosts."""
    red_zones: bool = False
    doors_are_floor: bool = False
