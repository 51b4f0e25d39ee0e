"""Turn text into bitmaps, with our own fonts and, for what they lack, the machine's."""

import unicodedata
import warnings
from functools import cache, lru_cache
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import Final

import pygame
from pygame import freetype

from tideglass import art
from tideglass.art.text import SUBSETS, Face, measure, widths_in
from tideglass.render.cache import Bitmap
from tideglass.render.raster import paint_of

FONTS: Final = Path(art.__file__).with_name("fonts")
"""They are WOFF 1, since pygame-ce's Windows wheels crash on WOFF 2."""
LIKELY_FONTS: Final = ("notosans", "dejavusans", "segoeui", "helveticaneue", "arialunicodems")
SHAPED_SCRIPTS: Final = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "HEBREW": "Hebr",
    "TAMIL": "Taml",
    "THAI": "Thai",
}
"""Those whose letters join or combine, by the first word of their Unicode names."""
ASCENT: Final = 1.15
HEIGHT: Final = 1.55


def text_bitmap(text: str, face: Face, size: float, colour: int) -> Bitmap:
    """Letters are drawn large and shrunk: at their own size, hinting spoils their spacing."""
    large = max(round(size * (3 if size < 24 else 2 if size < 64 else 1)), 1)
    shrink = size / large
    baseline = ceil(size * ASCENT)
    image = pygame.Surface(
        (ceil(measure(text, size, face)) + 2, ceil(size * HEIGHT) + 1), pygame.SRCALPHA
    )
    left = 0.0
    for path, run in _runs(text, face):
        room = measure(run, size, face)
        font = _font(path, large, unicodedata.name(run[0], "").partition(" ")[0])
        if font.size(run)[0] and room >= 1:
            letters = font.render(run, True, paint_of(colour))
            # Padding puts the baseline on a whole pixel.
            sheet = pygame.Surface((letters.width, image.height / shrink), pygame.SRCALPHA)
            sheet.blit(letters, (0, round(baseline / shrink) - font.get_ascent()))
            natural = letters.width * shrink
            width = max(round(room if path.parent == FONTS else min(room, natural)), 1)
            shrunk = pygame.transform.smoothscale(sheet.premul_alpha(), (width, image.height))
            image.blit(shrunk, (round(left), 0), None, pygame.BLEND_PREMULTIPLIED)
        left += room
    return Bitmap(image, 0, -baseline)


def _runs(text: str, face: Face) -> list[tuple[Path, str]]:
    """Split text by font. Spaces and marks within another script stay with it."""
    paths = [_path_for(char, face) for char in text]
    for place in range(1, len(text)):
        before, after = paths[place - 1], paths[min(place + 1, len(text) - 1)]
        between_words = text[place] == " " and before == after and before.parent != FONTS
        if between_words or not measure(text[place], 1, face):
            paths[place] = before
    groups = groupby(zip(paths, text, strict=True), lambda pair: pair[0])
    return [(path, "".join(char for _, char in group)) for path, group in groups]


@lru_cache(4096)
def _path_for(char: str, face: Face) -> Path:
    files = [f"{face}-{subset}" for subset in SUBSETS]
    for file in files:
        if char in widths_in(file):
            return FONTS / f"{file}.woff"
    found = (path for path in _machine_fonts(face) if _covers(path, char))
    return next(found, FONTS / f"{files[0]}.woff")


@cache
def _machine_fonts(face: Face) -> list[Path]:
    with warnings.catch_warnings(action="ignore"):  # a machine may have no list of fonts
        names = sorted(pygame.font.get_fonts(), key=lambda name: (name not in LIKELY_FONTS, name))
        paths = (pygame.font.match_font(name, bold=face == "bold") for name in names)
        return [Path(path) for path in paths if path]


def _covers(path: Path, char: str) -> bool:
    freetype.init()
    try:
        font = freetype.Font(path, 16)
        return bool(font.scalable and font.get_metrics(char)[0])
    except (OSError, pygame.error):
        return False


def _font(path: Path, size: int, script: str) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
        _opened.cache_clear()
    font = _opened(path, SHAPED_SCRIPTS.get(script, ""))
    if font.point_size != size:  # resizing forgets its glyphs, but a font for each size is large
        font.point_size = size
    return font


@lru_cache(12)
def _opened(path: Path, script: str) -> pygame.font.Font:
    font = pygame.font.Font(path)
    if script:
        font.set_script(script)
        if script in ("Arab", "Hebr"):
            font.set_direction(pygame.DIRECTION_RTL)
    return font
