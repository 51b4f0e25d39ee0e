"""Tuck and the six hunters, seen from above. Each file draws its animal facing right."""

from functools import cache, lru_cache
from typing import Final

from tideglass.app.art.animals import crab, cuttlefish, eel, gull, heron, hopper, mink
from tideglass.app.art.animals.acting import BEATS, Act, alarm, ripples, snores, splashes
from tideglass.app.art.colours import INK
from tideglass.app.art.pen import Outline, Part, area, flat, placed
from tideglass.app.art.picture import Picture

__all__ = ["BEATS", "CAST", "POSES", "animal"]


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
TURNS: Final = (-90, 180, 90, 0)
LOADS_SHOWN: Final = (1, 2, 3, 5, 7, 10)
"""The loads at which one more piece appears on Tuck's shell."""


@lru_cache(4096)
def animal(name: str, way: int, pose: str, beat: int, load: int = 0) -> Picture:
    """Return one beat of a pose. Tuck has two more poses: "bare", and his empty "shell"."""
    pieces = sum(load >= least for least in LOADS_SHOWN)
    return _picture(name, way, Act(pose, 0 if pose == "shell" else beat % BEATS, pieces))


@cache
def _picture(name: str, way: int, act: Act) -> Picture:
    turn, lift = TURNS[way], 0.0
    under: Part = []
    over: Part = []
    if act.asleep:
        over = snores(act)
    elif act.pose == "tempted":
        over = alarm(act)
    elif act.stuck and name in SWIMMERS:
        over, lift = splashes(act), 4 * abs(act.wave())
        turn += round(24 * act.wave())
    elif act.stuck:
        under, lift = ripples(act), 1.5 * act.wave()
        turn += round(10 * act.wave(0.25))
    shiver = (-1) ** act.beat * 1.5 if act.pose == "stirring" else 0
    figure, bulk = _figure(name, act)
    shadow = placed([flat(INK, bulk, 0.2)], 1.2, 2.6, turn)
    return Picture((under or shadow) + placed(figure, shiver, -lift, turn) + over)


@lru_cache(4 * BEATS)
def _figure(name: str, act: Act) -> tuple[Part, Outline]:
    """Return the animal, and its largest piece, which casts its shadow."""
    figure = CAST[name](act)
    pieces = [shape.points for shape in figure if not shape.width]
    return figure, max(pieces, key=lambda outline: abs(area(outline[::3])))
