"""Tuck and the six hunters, seen from above. Each file draws its animal facing right."""

from functools import cache, lru_cache
from typing import Final

from tideglass.app.art.animals import crab, cuttlefish, eel, gull, heron, hopper, mink
from tideglass.app.art.animals.acting import BEATS, Act, alarm, ripples, snores, splashes
from tideglass.app.art.colours import INK
from tideglass.app.art.pen import area, flat, placed
from tideglass.app.art.picture import Picture, Pieces, Stamp

__all__ = ["BEATS", "CAST", "LOADS_SHOWN", "POSES", "animal"]


CAST: Final = {
    "crab": crab.draw,
    "hopper": hopper.draw,
    "eel": eel.draw,
    "gull": gull.draw,
    "heron": heron.draw,
    "cuttlefish": cuttlefish.draw,
    "mink": mink.draw,
}
SWIMMERS: Final = ("eel", "cuttlefish", "mink")
POSES: Final = ("walking", "still", "asleep", "tempted", "stranded", "stirring", "dashing")
TURNS: Final = (3, 2, 1, 0)
"""For each way, how many quarters clockwise from the right."""
SHADOW: Final = (1.2, 2.6)
LOADS_SHOWN: Final = (1, 2, 3, 5, 7, 10)
"""The loads at which one more piece appears on Tuck's shell."""


@lru_cache(4096)
def animal(name: str, way: int, pose: str, beat: int, load: int = 0) -> Picture:
    """Return one beat of a pose. Tuck has two more poses: "bare", and his empty "shell"."""
    pieces = sum(load >= least for least in LOADS_SHOWN)
    return _picture(name, way, Act(pose, 0 if pose == "shell" else beat % BEATS, pieces))


@cache
def _picture(name: str, way: int, act: Act) -> Picture:
    return Picture((_struggling if act.stuck else _level)(name, TURNS[way], act))


def _level(name: str, turns: int, act: Act) -> Pieces:
    """All four ways share one figure, which is by far the most work."""
    figure, shadow = _figure(name, act)
    yield Stamp(shadow, *SHADOW, turns)
    yield Stamp(figure, turns=turns)
    if act.asleep or act.pose == "tempted":
        yield Stamp(_sign(act))


def _struggling(name: str, turns: int, act: Act) -> Pieces:
    swims = name in SWIMMERS
    lift = 4 * abs(act.wave()) if swims else 1.5 * act.wave()
    turn = 90 * turns + round(24 * act.wave() if swims else 10 * act.wave(0.25))
    shiver = (-1) ** act.beat * 1.5 if act.pose == "stirring" else 0
    figure, shadow = _figure(name, act)
    yield from placed(shadow.shapes, *SHADOW, turn) if swims else ripples(act)
    yield from placed(figure.shapes, shiver, -lift, turn)
    yield from splashes(act) if swims else ()


@cache
def _sign(act: Act) -> Picture:
    return Picture(snores(act) if act.asleep else alarm(act))


@cache
def _figure(name: str, act: Act) -> tuple[Picture, Picture]:
    """Return the animal, and the shadow of its largest piece."""
    figure = CAST[name](act)
    pieces = [shape.points for shape in figure if not shape.width]
    bulk = max(pieces, key=lambda outline: abs(area(outline[::3])))
    return Picture(figure), Picture([flat(INK, bulk, 0.2)])
