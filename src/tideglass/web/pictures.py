"""The game's art as image files and CSS, for the parts of a page that are HTML."""

from typing import Final

from tideglass.app.ui.widgets import LIT
from tideglass.art import colours
from tideglass.art.colours import INK
from tideglass.art.faces import Manner
from tideglass.art.hunters import HUNTER_COLOURS
from tideglass.art.logo import icon, logo
from tideglass.art.ornaments import SEA, sea_band
from tideglass.art.picture import TILE, blend
from tideglass.art.portraits import portrait
from tideglass.render.raster import png_of

ICON_SIZES: Final = (192, 512)
PORTRAIT_SIZE: Final = 112
SUBJECTS: Final = ("tuck", *HUNTER_COLOURS)


def pictures() -> dict[str, bytes]:
    files = {f"icon-{size}.png": png_of(icon(), size / TILE) for size in ICON_SIZES}
    files |= {"logo.png": png_of(logo(), 2), "sea.png": png_of(sea_band(1100, 64, 0), 2)}
    return files | {f"portraits/{name}.png": _portrait_png(name) for name in SUBJECTS}


def palette_styles() -> str:
    """Return CSS that makes a variable of each of the game's colours."""
    named = {name: value for name, value in vars(colours).items() if isinstance(value, int)}
    named |= {"SEA": SEA, "LIT": LIT}
    palette = "".join(f"  --{name.lower()}: #{value:06x};\n" for name, value in named.items())
    return f"\n:root {{\n{palette}}}\n"


def subject_styles() -> str:
    """Return CSS that gives an element with `data-subject` that animal's portrait and colour."""
    return "".join(
        f'\n[data-subject="{name}"] {{ --subject: #{_ink(name):06x}; }}'
        f'\n[data-subject="{name}"]::before '
        f'{{ content: ""; background-image: url("portraits/{name}.png"); }}\n'
        for name in SUBJECTS
    )


def _ink(name: str) -> int:
    return blend(HUNTER_COLOURS.get(name, INK), INK, 0.3)


def _portrait_png(name: str) -> bytes:
    picture = portrait(name, Manner())
    left, top, right, bottom = picture.bounds
    return png_of(picture, PORTRAIT_SIZE / max(right - left, bottom - top))
