"""The part of a shore that is in sight, drawn in pixels."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import groupby
from typing import Final

from tideglass.app.art.picture import TILE, Picture, blend
from tideglass.app.drawing import Box, Op, PixelRect, Sprite
from tideglass.app.scene import props, waves
from tideglass.app.scene.contours import PLOT, Plot
from tideglass.app.scene.ground import FLOOD_STEPS, Ground
from tideglass.app.scene.layout import PLAIN_BELOW, Layout
from tideglass.app.scene.light import Light
from tideglass.app.scene.terrain import Terrain
from tideglass.app.scene.waves import Wave
from tideglass.shores.marks import GROUND_OF

MOST_TILES_WITH_SCENERY: Final = 6000

NOTHING: Final = Picture(())
WASHES_AT_ONCE: Final = 3
PLAIN_STRIDE: Final = 5

Water = tuple[bool, int]
"""Whether the flats are wet, and how far the turning tide is up them; 0 if it is not turning."""

ground_of = lru_cache(260)(Ground)


class View:
    def __init__(
        self,
        terrain: Terrain,
        light: Light,
        layout: Layout,
        area: PixelRect,
        window: PixelRect,
        density: float,
    ) -> None:
        self.terrain, self.light, self.layout, self.area = terrain, light, layout, area
        self.tile = round(layout.tile_size * density, 6)
        self.scale = self.tile / TILE
        self._left, self._top = round(layout.left * density), round(layout.top * density)
        crowded = area[2] * area[3] > MOST_TILES_WITH_SCENERY * self.tile**2
        self.is_plain = self.tile < PLAIN_BELOW or (crowded and not layout.scrolls)
        """Whether to draw a diagram, with a square for each tile and nothing that only adorns."""
        self._clip = None if area == window else area
        self.nothing = self.sprite(NOTHING, 0, 0)
        self._waves: dict[tuple[bool, int], list[Op]] = {}

    def sprite(
        self, picture: Picture, x: float, y: float, size: float = 1, opacity: float = 1
    ) -> Sprite:
        """Return a picture whose origin is at a tile's centre."""
        tile = self.tile
        across, down = self._left + int((x + 0.5) * tile), self._top + int((y + 0.5) * tile)
        return Sprite(picture, self.scale * size, across, down, opacity, self._clip)

    def tiles(self, spare: int = 0) -> tuple[range, range]:
        """Return the columns and the rows that show."""
        x, y, width, height = self.area
        left, top, tile = x - self._left, y - self._top, self.tile
        return (
            range(int(left // tile) - spare, int((left + width - 1) // tile) + 1 + spare),
            range(int(top // tile) - spare, int((top + height - 1) // tile) + 1 + spare),
        )

    def plots(self, spare: int = 0) -> list[Plot]:
        columns, rows = (
            range(seen.start // PLOT * PLOT, seen.stop, PLOT) for seen in self.tiles(spare)
        )
        return [(x, y) for y in rows for x in columns]

    def water(self, tide: str, progress: float) -> Water:
        if tide == "low" or tide == "high":
            return tide == "high", 0
        stride = PLAIN_STRIDE if self.is_plain else 1
        step = min(int(progress * FLOOD_STEPS), FLOOD_STEPS - 1) // stride * stride + stride // 2
        return (False, step + 1) if tide == "rising" else (True, FLOOD_STEPS - step)

    def backdrop(self, water: Water) -> list[Op]:
        if self.is_plain:
            return self._diagram(water)
        high, step = water
        ops: list[Op] = [self._plot(ground.picture(high), plot) for plot, ground in self._grounds]
        return [*ops, *self._washes(self._grounds, water)] if step else ops

    def _washes(self, grounds: list[tuple[Plot, Ground]], water: Water) -> list[Sprite]:
        washes = [(plot, ground.wash(*water)) for plot, ground in grounds if ground.survey.is_tidal]
        return [self._plot(wash, plot) for plot, wash in washes if wash]

    def waves(self, high: bool, frame: int) -> list[Op]:
        key = _, tick = high, frame // waves.FRAMES_TO_A_TICK % waves.TICKS
        if key not in self._waves:
            every = [wave for _, ground in self._grounds for wave in waves.waves_of(ground, high)]
            self._waves[key] = [self._wave(wave, tick) for wave in every]
        return self._waves[key]

    def _wave(self, wave: Wave, tick: int) -> Sprite:
        age = (tick + wave.phase) % waves.TICKS
        if age >= len(waves.OPACITIES):
            return self.nothing
        at = wave.place + wave.travel * age / len(waves.OPACITIES)
        return self.sprite(wave.picture, at.real, at.imag, 1, waves.OPACITIES[age])

    @cached_property
    def neighbourhood(self) -> object:
        """Something that stays the same until other plots come into sight."""
        plots = self.plots()
        return self.terrain, self.light, self.tile, plots[:1], plots[-1:]

    def unmade(self, high: bool, spare: int = 0) -> Iterator[list[Sprite]]:
        """Make and yield, one by one, the plots in sight and `spare` more on each side."""
        for plot in self.plots(spare * PLOT):
            ground = ground_of(self.terrain, plot, self.light)
            if (high and ground.survey.is_tidal) not in ground.pictures:
                picture = ground.picture(high)
                yield [self.sprite(stamp, 0, 0) for stamp, _, _ in picture.stamps]
                waves.waves_of(ground, high)
                yield [self._plot(picture, plot)]

    def coming(self, tide: str) -> Iterator[list[Sprite]]:
        """Yield what will be needed before the next tide is over, soonest first."""
        high = tide in ("high", "falling")
        if self.layout.scrolls:
            yield from self.unmade(high, spare=1)
        tidal = [(plot, ground) for plot, ground in self._grounds if ground.survey.is_tidal]
        if tide in ("rising", "falling"):
            # The host may have dropped these since it was first shown them.
            yield from ([self._plot(ground.picture(not high), plot)] for plot, ground in tidal)
            return
        for step in range(FLOOD_STEPS, 0, -1) if high else range(1, FLOOD_STEPS + 1):
            unmade = [pair for pair in tidal if (high, step) not in pair[1].washes]
            for start in range(0, len(unmade), WASHES_AT_ONCE):
                yield self._washes(unmade[start : start + WASHES_AT_ONCE], (high, step))
        yield from self.unmade(not high)

    @cached_property
    def _grounds(self) -> list[tuple[Plot, Ground]]:
        return [(plot, ground_of(self.terrain, plot, self.light)) for plot in self.plots()]

    def _plot(self, picture: Picture, plot: Plot) -> Sprite:
        x, y = self._left + round(plot[0] * self.tile), self._top + round(plot[1] * self.tile)
        return Sprite(picture, self.scale, x, y, 1, self._clip)

    def _diagram(self, water: Water) -> list[Op]:
        light, (high, step) = self.light, water
        flood = (0.6 if high else 0) + 0.4 * step / (FLOOD_STEPS + 1) if step else high
        colours = {
            "sand": light.sand,
            "flat": blend(light.flat, light.shallows, flood),
            "channel": light.channel,
        }
        ops: list[Op] = [Box(self.area, blend(light.rock, light.shade, 0.4))]
        ops += [Box(rect, colours[ground]) for ground, rect in self._strips]
        return ops + self._landmarks

    @cached_property
    def _strips(self) -> list[tuple[str, PixelRect]]:
        strips, tile = [], self.tile
        for y, row in enumerate(self.terrain.rows):
            x, top, bottom = 0, round(y * tile), round((y + 1) * tile)
            for ground, run in groupby(row, lambda mark: GROUND_OF.get(mark, "sand")):
                left, x = round(x * tile), x + len(list(run))
                if ground != "rock":
                    rect = self._left + left, self._top + top, round(x * tile) - left, bottom - top
                    strips.append((ground, rect))
        return strips

    @cached_property
    def _landmarks(self) -> list[Op]:
        pictures = {"P": props.burrow, "T": props.cave}
        return [
            self.sprite(pictures[mark](self.light), x, y)
            for y, row in enumerate(self.terrain.rows)
            for x, mark in enumerate(row)
            if mark in pictures
        ]
