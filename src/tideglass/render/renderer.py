"""Paint draw lists on a surface, touching only what has changed."""

from typing import Final

from pygame import Rect, Surface

from tideglass.draw.draw_list import DrawList, Wash
from tideglass.render.cache import BITMAPS
from tideglass.render.layer import Layer
from tideglass.render.raster import bitmap_of

MOST_PATCHES: Final = 120


class Renderer:
    """A second surface for the backdrop is quicker if that has many small ops, but it is large."""

    def __init__(self, surface: Surface, keeps_backdrop: bool = False) -> None:
        self.surface = surface
        self._kept = Surface(surface.size, 0, surface) if keeps_backdrop else None
        self._backdrop = Layer(self._kept or surface)
        self._front = Layer(surface)
        BITMAPS.suit(surface)

    def paint(self, drawing: DrawList) -> list[Rect]:
        """Return the parts of the surface that changed."""
        surface, kept, backdrop, front = self.surface, self._kept, self._backdrop, self._front
        patches = front.take(drawing.front)
        beneath = backdrop.take(drawing.backdrop)
        if kept and beneath:
            for patch in self._few(beneath):
                kept.set_clip(patch)
                backdrop.paint(patch)
        patches = self._few(patches + beneath)
        for patch in patches:
            surface.set_clip(patch)
            if kept:
                surface.blit(kept, patch, patch)
            else:
                backdrop.paint(patch)
            front.paint(patch)
        surface.set_clip(None)
        if (soon := drawing.soon) and not isinstance(soon.picture, Wash):
            bitmap_of(soon.picture, soon.scale)
        return patches

    def _few(self, patches: list[Rect]) -> list[Rect]:
        """Join patches wherever that is less to paint."""
        if len(patches) > MOST_PATCHES:
            return [patches[0].unionall(patches).clip(self.surface.get_rect())]
        joined: list[Rect] = []
        for patch in patches:
            place = patch.collidelist(joined)
            if place >= 0:
                other = joined[place]
                both = patch.union(other)
                if both.w * both.h <= patch.w * patch.h + other.w * other.h:
                    joined[place] = both
                    continue
            joined.append(patch)
        return joined
