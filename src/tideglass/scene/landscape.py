"""A shore with its scenery, put together from plots. Only those near the window are ever made."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import Final

from tideglass.art.picture import Bounds, Picture
from tideglass.draw.draw_list import Op, Sprite
from tideglass.scene.contours import PLOT, Plot
from tideglass.scene.ground import BOUNDS, PlotArt
from tideglass.scene.lighting import Light
from tideglass.scene.terrain import Terrain
from tideglass.scene.tide_overlay import FLOOD_STEPS
from tideglass.scene.visible_area import NOTHING, View, Water
from tideglass.scene.waves import FRAMES_TO_A_TICK, OPACITIES, TICKS, Wave

STEPS: Final = range(1, FLOOD_STEPS + 1)


@lru_cache(2)
def _plots_of(terrain: Terrain, light: Light) -> Callable[[Plot, Bounds], PlotArt]:
    """Every view of a shore shares its plots, and they go when the shore does."""
    return lru_cache(128)(lambda plot, bounds: PlotArt(terrain, plot, light, bounds))


class Landscape(View):
    is_plain = False
    flood_steps = FLOOD_STEPS

    def backdrop(self, water: Water) -> list[Op]:
        high, step = water
        ops: list[Op] = list(self.plots(high))
        return [*ops, *self._washes(water)] if step else ops

    def waves(self, high: bool, frame: int) -> list[Op]:
        key = _, tick = high, frame // FRAMES_TO_A_TICK % TICKS
        if key not in self._waves:
            waves = (wave for ground in self._in_sight for wave in ground.waves(high))
            self._waves[key] = [self._wave(wave, tick) for wave in waves]
        return self._waves[key]

    @property
    def neighbourhood(self) -> object:
        """Something that stays the same until other plots come into sight."""
        return self.tile, self._in_sight[:1], self._in_sight[-1:]

    def plots(self, high: bool) -> Iterator[Sprite]:
        return (self._placed(ground.picture(high), ground) for ground in self._in_sight)

    def coming(self, high: bool) -> Iterator[Sprite]:
        """Yield what scrolling and the next turn of the tide will need, soonest first."""
        if self.layout.scrolls:  # it starts afresh often, so it passes over what has been made
            for tide, spare in (high, 1), (not high, 0):
                unmade = (ground for ground in self._grounds(spare) if not ground.is_made(tide))
                yield from (self._placed(ground.picture(tide), ground) for ground in unmade)
        else:
            yield from self.plots(not high)
        for step in reversed(STEPS) if high else STEPS:
            yield from (wash for wash in self._washes((high, step)) if wash is not NOTHING)

    def _grounds(self, spare: int) -> Iterator[PlotArt]:
        columns, rows = (
            range(seen.start // PLOT * PLOT, seen.stop, PLOT) for seen in self.tiles(spare * PLOT)
        )
        ground_of = _plots_of(self.terrain, self.light)
        return (ground_of((x, y), self._shown((x, y))) for y in rows for x in columns)

    def _shown(self, plot: Plot) -> Bounds:
        """Unless the shore scrolls, what lies outside the area need never be drawn, or kept."""
        if self.layout.scrolls:
            return BOUNDS
        left, top, width, height = self.area
        x, y = left - self.left - plot[0] * self.tile, top - self.top - plot[1] * self.tile
        edges = (edge / self.scale for edge in (x, y, x + width, y + height))
        west, north, east, south = (min(max(edge, 0), BOUNDS[2]) for edge in edges)
        return west, north, east, south

    @cached_property
    def _in_sight(self) -> list[PlotArt]:
        return list(self._grounds(0))

    @cached_property
    def _waves(self) -> dict[tuple[bool, int], list[Op]]:
        return {}

    def _washes(self, water: Water) -> Iterator[Sprite]:
        for ground in self._in_sight:
            if ground.fields.is_tidal:
                wash = ground.tide_overlay.at(*water)
                yield self._placed(wash, ground) if wash else NOTHING

    def _wave(self, wave: Wave, tick: int) -> Sprite:
        age = (tick + wave.phase) % TICKS
        if age >= len(OPACITIES):
            return NOTHING
        at = wave.place + wave.travel * age / len(OPACITIES)
        return self.sprite(wave.picture, at.real, at.imag, 1, OPACITIES[age])

    def _placed(self, picture: Picture, ground: PlotArt) -> Sprite:
        x, y = ground.plot
        return self.sprite(picture, x - 0.5, y - 0.5)
