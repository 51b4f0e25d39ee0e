"""What a grid of marks has on it, for a shore that is being painted and not played."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from tideglass.art.animals import animal
from tideglass.art.pen import blob, flat
from tideglass.art.picture import Picture
from tideglass.draw.draw_list import Op
from tideglass.grid import Direction
from tideglass.scene import props
from tideglass.scene.actors import find_sprite
from tideglass.scene.visible_area import View
from tideglass.shores.marks import FIND_MARKS, GROUND_OF, LAIR_MARKS

DWELLERS: Final = {"P": "crab", **LAIR_MARKS}


def draw_marks(ops: list[Op], view: View, rows: Sequence[str], high: bool) -> None:
    """Draw the finds and the animals, over a daub wherever the view has some other mark."""
    light, colours, things = view.light, view.light.grounds(high), []
    for y in range(max(view.rows.start, 0), min(view.rows.stop, len(rows))):
        for x in range(max(view.columns.start, 0), min(view.columns.stop, len(rows[y]))):
            mark = rows[y][x]
            if mark != view.terrain.mark(x, y):
                ops.append(view.sprite(_daub(colours[GROUND_OF.get(mark, "sand")]), x, y))
                things += [view.sprite(props.cave(light), x, y)] * (mark == "T")
            if mark in FIND_MARKS:
                things.append(find_sprite(view, x, y, mark))
            elif mark in DWELLERS:
                things.append(view.sprite(animal(DWELLERS[mark], Direction.DOWN, "still", 0), x, y))
    ops += things


@cache
def _daub(colour: int) -> Picture:
    return Picture([flat(colour, blob("-13,-17 13,-17 17,-13 17,13 13,17 -13,17 -17,13 -17,-13"))])
