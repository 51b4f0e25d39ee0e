"""A shore as plain squares, for when its tiles are too small for scenery. Agents see this."""

from collections.abc import Callable
from functools import cached_property, partial
from itertools import groupby

from tideglass.art.picture import Picture, blend
from tideglass.draw.draw_list import Box, Op, PixelRect
from tideglass.scene import props
from tideglass.scene.lighting import Light
from tideglass.scene.visible_area import View, Water
from tideglass.shores.marks import GROUND_OF


class PlainTiles(View):
    is_plain = True
    flood_steps = 2

    def backdrop(self, water: Water) -> list[Op]:
        light, (high, step) = self.light, water
        flood = 0.6 * high + 0.4 * step / (self.flood_steps + 1) if step else high
        flats = blend(light.flat, light.shallows, flood)
        return [*self._fixed, *[Box(rect, flats) for rect in self._strips["flat"]]]

    @cached_property
    def _fixed(self) -> list[Op]:
        light, crevice = self.light, partial(props.crevice, upright=False)
        pictures: dict[str, Callable[[Light], Picture]]
        pictures = {"P": props.burrow, "T": props.cave, "x": crevice}
        return [
            Box(self.area, blend(light.rock, light.shade, 0.4)),
            *(Box(rect, light.sand) for rect in self._strips["sand"]),
            *(Box(rect, light.channel) for rect in self._strips["channel"]),
            *(
                self.sprite(pictures[mark](light), x, y)
                for y, row in enumerate(self.terrain.rows)
                for x, mark in enumerate(row)
                if mark in pictures
            ),
        ]

    @cached_property
    def _strips(self) -> dict[str, list[PixelRect]]:
        """For each ground, its runs along the rows."""
        strips: dict[str, list[PixelRect]] = {ground: [] for ground in GROUND_OF.values()}
        for y, row in enumerate(self.terrain.rows):
            x, top, bottom = 0, round(y * self.tile), round((y + 1) * self.tile)
            for ground, run in groupby(row, lambda mark: GROUND_OF.get(mark, "sand")):
                left, x = round(x * self.tile), x + len(list(run))
                width = round(x * self.tile) - left
                strips[ground].append((self.left + left, self.top + top, width, bottom - top))
        return strips
