"""A shore with its scenery, put together from plots. Only those near the window are ever made."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import Final

from tideglass.art.picture import Bounds, Picture
from tideglass.draw.draw_list import Op, Soon, Sprite
from tideglass.scene.contours import PLOT, Plot
from tideglass.scene.ground import BOUNDS, Ground
from tideglass.scene.lighting import Light
from tideglass.scene.terrain import Terrain
from tideglass.scene.tide_overlay import FLOOD_STEPS
from tideglass.scene.visible_area import NOTHING, View, Water
from tideglass.scene.waves import FRAMES_TO_A_TICK, OPACITIES, TICKS, Wave

STEPS: Final = range(1, FLOOD_STEPS + 1)


@lru_cache(2)
def _plots_of(terrain: Terrain, light: Light) -> Callable[[Plot, Bounds], Ground]:
    """Every view of a shore shares its plots, and they go when the shore does."""
    return lru_cache(128)(lambda plot, bounds: Ground(terrain, plot, light, bounds))


class Landscape(View):
    is_plain = False
    flood_steps = FLOOD_STEPS

    def backdrop(self, water: Water) -> list[Op]:
        high, step = water
        ops: list[Op] = [self._placed(ground.picture(high), ground) for ground in self._in_sight]
        return [*ops, *self._washes(self._tidal, water)] if step else ops

    def make(self, high: bool) -> None:
        for ground in self._in_sight:
            ground.picture(high).make()

    def is_made(self, high: bool) -> bool:
        if high not in self._made and all(each.picture(high).is_made for each in self._in_sight):
            self._made.add(high)
        return high in self._made

    def waves(self, high: bool, frame: int) -> list[Op]:
        """Return the waves of the plots that have been made."""
        key = _, tick = high, frame // FRAMES_TO_A_TICK % TICKS
        if (ops := self._waves.get(key)) is None:
            every = (ground.waves[ground.picture(high)] for ground in self._in_sight)
            ops = [self._wave(wave, tick) for waves in every for wave in waves]
            if self.is_made(high):
                self._waves[key] = ops
        return ops

    @property
    def neighbourhood(self) -> object:
        """Something that stays the same until other plots come into sight."""
        return self.tile, self._in_sight[:1], self._in_sight[-1:]

    def plots(self, high: bool, spare: int = 0) -> list[Sprite]:
        """Return those in sight, and `spare` more on each side."""
        grounds = self._grounds(spare) if spare else self._in_sight
        return [self._placed(ground.picture(high), ground) for ground in grounds]

    def coming(self, water: Water) -> Soon:
        """Return what the next changes in the water will need, soonest first."""
        high, step = water
        steps = range((step or FLOOD_STEPS + 1) - 1, 0, -1) if high else STEPS[step:]
        washes = self._washes(self._tidal, (high, steps[0])) if steps else []
        around = self.plots(high, spare=1) if self.layout.scrolls else []
        later = [ground.washes.at(high, each) for each in steps[1:] for ground in self._tidal]
        unmade = [wash for wash in later if wash and not wash.is_made]
        return [*around, *washes, *self.plots(not high), *unmade]

    def _grounds(self, spare: int) -> Iterator[Ground]:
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
    def _in_sight(self) -> list[Ground]:
        return list(self._grounds(0))

    @cached_property
    def _tidal(self) -> list[Ground]:
        return [ground for ground in self._in_sight if ground.survey().is_tidal]

    @cached_property
    def _made(self) -> set[bool]:
        return set()

    @cached_property
    def _waves(self) -> dict[tuple[bool, int], list[Op]]:
        return {}

    def _washes(self, grounds: list[Ground], water: Water) -> list[Sprite]:
        washes = [(ground.washes.at(*water), ground) for ground in grounds]
        return [self._placed(wash, ground) if wash else NOTHING for wash, ground in washes]

    def _wave(self, wave: Wave, tick: int) -> Sprite:
        age = (tick + wave.phase) % TICKS
        if age >= len(OPACITIES):
            return NOTHING
        at = wave.place + wave.travel * age / len(OPACITIES)
        return self.sprite(wave.picture, at.real, at.imag, 1, OPACITIES[age])

    def _placed(self, picture: Picture, ground: Ground) -> Sprite:
        x, y = ground.plot
        return self.sprite(picture, x - 0.5, y - 0.5)
