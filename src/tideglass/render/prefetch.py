"""Make the bitmaps that ops need, for as long as a frame can spare."""

from collections.abc import Hashable
from math import inf
from time import perf_counter
from typing import Final

from tideglass.art.picture import Picture
from tideglass.draw.draw_list import Soon, Sprite, Text, Wash
from tideglass.render.cache import STORE, Bitmap
from tideglass.render.lettering import text_bitmap
from tideglass.render.raster import Job, rasterizing

REPAINTING_SECONDS: Final = 0.002
"""A deadline leaves this long for repainting, so work that follows repainting may use it."""
MOST_JOBS: Final = 4
"""Half-made bitmaps are large, and a pose that has gone by may never be asked for again."""


class Prefetcher:
    """Once the deadline has passed it answers None, and carries on when it is asked again."""

    def __init__(self) -> None:
        self._deadline = inf
        self._jobs: dict[Hashable, Job] = {}
        self._soon: Soon = ()
        self._to_prepare: list[Sprite | Picture] = []
        self._prepared: list[Bitmap | None] = []
        self._arriving = self._prepared
        """Holding bitmaps keeps them in the store. These were expected, and may be on show now."""

    def sprite(self, op: Sprite) -> Bitmap | None:
        key = op.picture, op.scale, op.opacity
        if bitmap := STORE.find(key):
            return bitmap
        if perf_counter() > self._deadline:
            return None
        job = self._jobs.pop(key, None) or rasterizing(*key)
        try:
            while perf_counter() < self._deadline:
                next(job)
        except StopIteration as done:
            bitmap = done.value
        else:
            self._jobs[key] = job
            if len(self._jobs) > MOST_JOBS:
                del self._jobs[next(iter(self._jobs))]
        return bitmap

    def text(self, op: Text) -> Bitmap | None:
        key = op.text, op.face, op.size, op.colour
        bitmap = STORE.find(key)
        if bitmap or perf_counter() > self._deadline:
            return bitmap
        return STORE.keep(key, text_bitmap(*key))

    def start_frame(self, soon: Soon, seconds: float) -> None:
        self._deadline, self._arriving = perf_counter() + seconds, self._prepared
        if soon is not self._soon:
            self._soon, self._to_prepare = soon, list(reversed(soon))
            sprites = (op for op in soon if isinstance(op, Sprite))
            self._prepared = [STORE.find((op.picture, op.scale, op.opacity)) for op in sprites]

    def prepare(self) -> None:
        """Work on what is expected. Call this only when all that is on show has been made."""
        self._deadline += REPAINTING_SECONDS
        while self._to_prepare and self._prepare(self._to_prepare[-1]):
            self._to_prepare.pop()
        if not self._to_prepare:
            self._jobs.clear()

    def _prepare(self, op: Sprite | Picture) -> bool:
        if perf_counter() > self._deadline:
            return False
        if isinstance(op, Picture):
            return all(perf_counter() < self._deadline for _ in op.making())
        if isinstance(op.picture, Wash):  # it is quick to rasterize, and large to hold
            return self._prepare(op.picture)
        if bitmap := self.sprite(op):
            self._prepared.append(bitmap)
        return bitmap is not None
