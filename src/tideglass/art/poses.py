"""How a pose shows in any animal: its timing, its eyes and the signs around it."""

from math import sin, tau
from typing import Final, NamedTuple

from tideglass.art.colours import GOLD, INK, WHITE
from tideglass.art.pen import Part, blob, cut, ellipse, flat, line, placed, trace
from tideglass.art.picture import Shape, disc

BEATS: Final = 8
ENERGY: Final = {"still": 0.2, "asleep": 0.0, "stranded": 0.6, "tempted": 1.25, "dashing": 1.25}
SPRAY: Final = 0xBDEFF5


class Act(NamedTuple):
    """One beat of a pose."""

    pose: str
    beat: int
    load: int = 0

    def wave(self, lag: float = 0) -> float:
        """Return a swing between -1 and 1 that runs `lag` of a cycle behind the beat."""
        return sin(tau * (self.beat / BEATS - lag))

    def swing(self, lag: float = 0) -> float:
        """Return the wave, as strongly as this pose moves."""
        return self.wave(lag) * ENERGY.get(self.pose, 1)

    @property
    def asleep(self) -> bool:
        return self.pose == "asleep"

    @property
    def eager(self) -> bool:
        return self.pose in ("tempted", "dashing")

    @property
    def stuck(self) -> bool:
        return self.pose in ("stranded", "stirring")


def eye(act: Act, radius: float, iris: int = WHITE, lid: int = WHITE) -> Part:
    """Return the right eye of an animal that faces along the x axis."""
    if act.asleep:
        marks = [disc(lid, 0, 0, 3.2), line(INK, 1.2, "-0.3,-2.3 1.2,0 -0.3,2.3")]
    elif act.pose == "stranded":
        roll = disc(INK, 1.3 * act.wave(), 1.3 * act.wave(0.25), 1.1)
        marks = [disc(INK, 0, 0, 3.65), disc(iris, 0, 0, 3), roll]
    else:
        pupil = [disc(INK, 0.8, -0.3, 1.85), disc(WHITE, 0.3, -0.9, 0.62)]
        marks = [disc(INK, 0, 0, 3.65), disc(iris, 0, 0, 3), *pupil]
    return placed(marks, size=radius / 3 * (1.2 if act.eager else 1))


def beady_eye(act: Act, lid: int) -> Part:
    """Return a small dark eye, which only shows its white in a fright or a frenzy."""
    if act.asleep or act.stuck or act.eager:
        return eye(act, 2.1, lid=lid)
    return [disc(INK, 0, 0, 1.8), disc(WHITE, -0.3, -0.6, 0.6)]


def snores(act: Act) -> Part:
    zigzag = trace("-3.2,-3.6! 3.2,-3.6! -3.2,3.6! 3.2,3.6!")
    letter = [Shape(WHITE, 5, zigzag), Shape(INK, 2.3, zigzag)]
    rise = act.beat / BEATS
    return [
        shape
        for height in (rise, rise + 1)
        for shape in placed(letter, 7 + 7 * height, -13 - 8 * height, -8, 0.55 + 0.3 * height)
    ]


def alarm(act: Act) -> Part:
    """Return the exclamation mark over a hunter that has lost its head."""
    mark = cut(
        GOLD, blob("-2.8,-8 0,-9.2 2.8,-8 1.3,0 -1.3,0"), ellipse(0, 4.8, 2.1, 2.1), edge=1.4
    )
    return placed(mark, 13, -21 + act.wave(), 12 + 6 * act.wave(0.25))


def splashes(act: Act) -> Part:
    """Return the drops that a flopping swimmer throws off."""
    drop = cut(SPRAY, blob("-3.2,0! 0.5,-1.7 2.2,0 0.5,1.7"), edge=0.7)
    flung = placed(drop, 14 + 2.5 * (act.beat % 4))
    turns = (-125, -60, 100) if act.beat < BEATS // 2 else (-85, 55, 125)
    return [shape for turn in turns for shape in placed(flung, turn=turn)]


def ripples(act: Act) -> Part:
    """Return the rings round a walker that the flood has lifted off its feet."""
    spread = act.beat / BEATS
    ring = [*ellipse(0, 0, 17 + 6 * spread, 15 + 6 * spread)]
    return [
        flat(WHITE, ellipse(0, 0, 16, 14), 0.5),
        Shape(WHITE, 2 - 1.4 * spread, ring + ring[:1]),
    ]
