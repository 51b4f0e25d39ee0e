"""What Tuck gathers, and the shells that count his lives."""

from functools import cache
from math import pi, sin
from typing import Final

from tideglass.art.colours import INK, MUTED, SHELL, WHITE
from tideglass.art.pen import Part, blob, cut, ellipse, flat, grown, line, placed, spiral, star
from tideglass.art.picture import Picture, Pieces, Shape, blend, disc

GREEN, BLUE, AMBER, AQUA, ROSE = 0x2FC488, 0x3D8BF2, 0xFFAA22, 0x22C3DD, 0xF76FA3
GLASS_COLOURS: Final = (GREEN, BLUE, AMBER, AQUA, ROSE)
SHARDS: Final = (
    "-3,-9 1,-8.5 9.5,3 8,6.5 0,7 -6,8 -8.5,4.5",
    "-8,-3 -5.5,-6 6,-9 8.8,-6 5.5,6 2.5,8 -5,6.5 -7.5,4",
    "0,-10 3,-9 8,-1 7.5,4 0,9 -4,8.5 -8,3 -7,-3",
    "-9.5,1 -4,-7 -1,-8 8,-5.5 9.5,-2.5 6,6 3,7.5 -7.5,4.5",
)
TILTS: Final = (-14, 8, 24)
GLASS_VARIANTS: Final = len(GLASS_COLOURS) * 2
GLINT_BEATS: Final = 8
GLINT_SECONDS: Final = 0.65
NACRE, CLAM = 0xF9D5E5, 0x7A4E8E


def shard(variant: int) -> Part:
    """Return a piece of frosted glass, lit from the top left and glowing at the far side."""
    colour, outline = GLASS_COLOURS[variant % len(GLASS_COLOURS)], SHARDS[variant % len(SHARDS)]
    shape = blob(outline)
    return [
        *cut(colour, shape, edge=1.3, ink=blend(colour, INK, 0.68)),
        *placed([flat(blend(colour, WHITE, 0.34), shape)], 0.6, 0.8, size=0.74),
        *placed([flat(blend(colour, WHITE, 0.62), shape)], 1.5, 2, size=0.4),
        line(WHITE, 1.7, "-4.6,-0.6 -3.6,-3 -1.6,-4.8"),
    ]


def sparkle(radius: float) -> Part:
    return [flat(WHITE, star(4, radius, radius / 4))]


def glass(variant: int) -> Picture:
    """Return one of the kinds of sea glass; any whole number picks one."""
    return _glass(variant % GLASS_VARIANTS)


@cache
def _glass(variant: int) -> Picture:
    return Picture(_lying(variant))


def _lying(variant: int) -> Pieces:
    rim = grown(blob(SHARDS[variant % len(SHARDS)]), 2.5)
    piece = placed([flat(WHITE, rim), *shard(variant)], turn=TILTS[variant % len(TILTS)])
    shadow = placed([piece[0]._replace(colour=INK, opacity=0.2)], 0.8, 1.8)
    yield from placed(shadow + piece, size=1.08)


def bead(radius: float) -> Part:
    """Return a pearl without its shell."""
    return [
        disc(blend(CLAM, INK, 0.4), 0, 0, radius * 1.15),
        disc(0xD5D2F0, 0, 0, radius),
        disc(0xFBF6FF, -0.14 * radius, -0.16 * radius, radius * 0.76),
        disc(WHITE, -0.35 * radius, -0.38 * radius, radius * 0.3),
    ]


@cache
def pearl() -> Picture:
    fan = blob(
        "-5,11! -5,8! -12.5,2 -12.5,-3.5 -10.5,-4.5! -9,-9 -4.5,-9.5! 0,-12.5"
        " 4.5,-9.5! 9,-9 10.5,-4.5! 12.5,-3.5 12.5,2 5,8! 5,11!"
    )
    ribs = [line(0xE29BBD, 1, f"0,8! {tip}!") for tip in ("-10,-4", "-4.3,-9", "4.3,-9", "10,-4")]
    return Picture(
        [
            flat(INK, ellipse(1, 3, 14, 12), 0.18),
            *cut(NACRE, fan, edge=1.4, ink=CLAM),
            *ribs,
            flat(0xC776A4, ellipse(0.5, 2.5, 8, 6.5)),
            *placed(bead(6), 0, 0.3),
        ]
    )


@cache
def glint(beat: int) -> Picture:
    """Return a sparkle that swells and fades over GLINT_BEATS beats."""
    swell = sin(pi * (beat % GLINT_BEATS + 0.5) / GLINT_BEATS)
    return Picture(placed(sparkle(8 * swell), turn=beat * 6))


def twinkle(seconds: float, every: float) -> Picture | None:
    """Return the glint of something that catches the light once in so many seconds."""
    beat = int(seconds % every * GLINT_BEATS / GLINT_SECONDS)
    return glint(beat) if beat < GLINT_BEATS else None


def whorl(colour: int = SHELL, ink: int = INK) -> Part:
    """Return Tuck's shell from above, with its spire to the left."""
    dark, light = blend(colour, ink, 0.22), blend(colour, WHITE, 0.62)
    spire = blob("-18.5,-3.5! -14,-7 -6,-9 -6,7 -13.5,2.5")
    return [
        *cut(dark, spire, ink=ink),
        line(light, 1.1, "-14,-5.5 -14.6,-2.5 -13.8,0.6"),
        *cut(dark, ellipse(0, 0, 11.5, 11.5), ink=ink),
        disc(colour, -0.6, -0.6, 10.3),
        Shape(light, 1.9, spiral(8.6, 1.9)),
    ]


@cache
def life(full: bool) -> Picture:
    """Return a shell, or the pale place of one that is lost."""
    faded = [shape._replace(opacity=0.35) for shape in whorl(blend(MUTED, WHITE, 0.8), MUTED)]
    return Picture(placed(whorl() if full else faded, 2, 2, turn=30))
