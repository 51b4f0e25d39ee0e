"""A shore with its scenery, put together from plots. Only those near the window are ever made."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import cycle
from typing import Final

from tideglass.app.art.picture import Picture
from tideglass.app.drawing import Op, Sprite
from tideglass.app.scene.contours import PLOT
from tideglass.app.scene.ground import FLOOD_STEPS, Ground
from tideglass.app.scene.view import NOTHING, View, Water
from tideglass.app.scene.waves import FRAMES_TO_A_TICK, OPACITIES, TICKS, Wave, waves_of

WASHES_AT_ONCE: Final = 3

_ground_of = lru_cache(80)(Ground)


class Landscape(View):
    is_plain = False
    flood_steps = FLOOD_STEPS

    def backdrop(self, water: Water) -> list[Op]:
        high, step = water
        ops: list[Op] = [self._placed(ground.picture(high), ground) for ground in self._in_sight]
        return [*ops, *self._washes(self._tidal, water)] if step else ops

    def waves(self, high: bool, frame: int) -> list[Op]:
        key = _, tick = high, frame // FRAMES_TO_A_TICK % TICKS
        if key not in self._waves:
            every = [wave for ground in self._in_sight for wave in waves_of(ground, high)]
            self._waves[key] = [self._wave(wave, tick) for wave in every]
        return self._waves[key]

    @property
    def neighbourhood(self) -> object:
        """Something that stays the same until other plots come into sight."""
        return self.tile, self._in_sight[:1], self._in_sight[-1:]

    def _unmade(self, high: bool, spare: int = 0) -> Iterator[list[Sprite]]:
        """Make and yield, one by one, the plots in sight and `spare` more on each side."""
        for ground in self._grounds(spare):
            if (high and ground.survey.is_tidal) not in ground.pictures:
                picture = ground.picture(high)
                yield [self.sprite(stamp, 0, 0) for stamp, _, _ in picture.stamps]
                waves_of(ground, high)
                yield [self._placed(picture, ground)]

    def first_sight(self) -> Iterator[list[Sprite]]:
        """Yield all that the first picture needs, and then again, so that the host keeps it."""
        yield from ([] for _ in self.terrain.working_out())
        yield from self._unmade(high=False)
        yield from cycle([[self._placed(each.picture(False), each)] for each in self._in_sight])

    def coming(self, water: Water) -> Iterator[list[Sprite]]:
        """Make and yield what the next change in the water will need, soonest first."""
        (high, step), tidal, scrolls = water, self._tidal, self.layout.scrolls
        if scrolls:
            yield from self._unmade(high, spare=1)
        elif step and 0 < (following := step + (-1 if high else 1)) <= FLOOD_STEPS:
            for start in range(0, len(tidal), WASHES_AT_ONCE):
                yield self._washes(tidal[start : start + WASHES_AT_ONCE], (high, following))
        if step:
            # The host may have dropped these since it last showed them. Each step has its share.
            for ground in tidal[step - 1 :: FLOOD_STEPS]:
                yield [self._placed(ground.picture(not high), ground)]
            return
        pace = WASHES_AT_ONCE if scrolls else 1
        for later in range(FLOOD_STEPS, 0, -1) if high else range(1, FLOOD_STEPS + 1):
            unmade = [ground for ground in tidal if (high, later) not in ground.washes]
            for start in range(0, len(unmade), pace):
                self._washes(unmade[start : start + pace], (high, later))
                yield []
        yield from self._unmade(not high)

    def _grounds(self, spare: int) -> Iterator[Ground]:
        columns, rows = (
            range(seen.start // PLOT * PLOT, seen.stop, PLOT) for seen in self.tiles(spare * PLOT)
        )
        return (_ground_of(self.terrain, (x, y), self.light) for y in rows for x in columns)

    @cached_property
    def _in_sight(self) -> list[Ground]:
        return list(self._grounds(0))

    @cached_property
    def _tidal(self) -> list[Ground]:
        return [ground for ground in self._in_sight if ground.survey.is_tidal]

    @cached_property
    def _waves(self) -> dict[tuple[bool, int], list[Op]]:
        return {}

    def _washes(self, grounds: list[Ground], water: Water) -> list[Sprite]:
        washes = [(ground.wash(*water), ground) for ground in grounds]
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
