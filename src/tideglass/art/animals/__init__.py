"""Tuck and the hunters, seen from above, in each pose and facing each way."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Final

from tideglass.art.animals import crab
from tideglass.art.colours import INK, WHITE
from tideglass.art.hunters import HUNTERS
from tideglass.art.pen import Part, area, flat, grown, placed
from tideglass.art.picture import Picture, Pieces, Shape, Stamp
from tideglass.art.poses import BEATS, Act, alarm, ripples, snores, splashes
from tideglass.kinds import KINDS, WET

__all__ = ["BEATS", "CAST", "LOADS_SHOWN", "POSES", "animal"]


CAST: Final = {"crab": crab.draw} | {name: hunter.from_above for name, hunter in HUNTERS.items()}
SWIMMERS: Final = tuple(kind.name for kind in KINDS if kind.ground & WET)
POSES: Final = ("walking", "still", "asleep", "tempted", "stranded", "stirring", "dashing")
TURNS: Final = (3, 2, 1, 0)
"""For each way, how many quarters clockwise from the right."""
SHADOW: Final = (1.2, 2.6)
RIM: Final = 1.5
DARK: Final = 112
LOADS_SHOWN: Final = (1, 2, 3, 5, 7, 10)
"""The loads at which one more piece appears on Tuck's shell."""


@lru_cache(4096)
def animal(
    name: str, way: int, pose: str, beat: int, load: int = 0, rimmed: bool = False
) -> Picture:
    """Return one beat of a pose. Tuck has two more poses: "bare", and his empty "shell".

    A white rim makes it stand out from any ground, and from the rocks.
    """
    pieces = sum(load >= least for least in LOADS_SHOWN)
    return _picture(name, way, Act(pose, 0 if pose == "shell" else beat % BEATS, pieces), rimmed)


@cache
def _picture(name: str, way: int, act: Act, rimmed: bool) -> Picture:
    return Picture((_struggling if act.stuck else _level)(name, TURNS[way], act, rimmed))


def _level(name: str, turns: int, act: Act, rimmed: bool) -> Pieces:
    """All four ways share one figure, which is by far the most work."""
    figure, shadow = _figure(name, act, rimmed)
    yield Stamp(shadow, *SHADOW, turns)
    yield Stamp(figure, turns=turns)
    if act.asleep or act.pose == "tempted":
        yield Stamp(_sign(act))


def _struggling(name: str, turns: int, act: Act, rimmed: bool) -> Pieces:
    swims = name in SWIMMERS
    lift = 4 * abs(act.wave()) if swims else 1.5 * act.wave()
    shiver = (-1) ** act.beat * 1.5 if act.pose == "stirring" else 0
    figure, shadow = _figure(name, act, rimmed)
    yield Stamp(shadow, *SHADOW, turns) if swims else Stamp(_water(ripples, act.beat))
    yield Stamp(figure, shiver, -lift, turns)
    if swims:
        yield Stamp(_water(splashes, act.beat))


@cache
def _water(draw: Callable[[Act], Part], beat: int) -> Picture:
    return Picture(draw(Act("stranded", beat)))


@cache
def _sign(act: Act) -> Picture:
    return Picture(snores(act) if act.asleep else alarm(act))


@cache
def _figure(name: str, act: Act, rimmed: bool) -> tuple[Picture, Picture]:
    """Return the animal, and the shadow of its largest piece."""
    figure = CAST[name](act)
    if act.stuck:
        lurch = 24 * act.wave() if name in SWIMMERS else 10 * act.wave(0.25)
        figure = placed(figure, turn=round(lurch))
    pieces = [shape.points for shape in figure if not shape.width]
    bulk = max(pieces, key=lambda outline: abs(area(outline[::3])))
    return Picture(_rim(figure) + figure if rimmed else figure), Picture([flat(INK, bulk, 0.2)])


def _rim(figure: Part) -> Part:
    """Follow the dark edges of its pieces, which make up its outline."""
    return [
        Shape(WHITE, width + 2 * RIM, points) if width else flat(WHITE, grown(points, RIM))
        for colour, width, points, _ in figure
        if max(colour.to_bytes(3)) < DARK and len(points) > 1
    ]
