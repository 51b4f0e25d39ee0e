"""Write the table by which the app measures text. Run it after changing a font."""

import json
from pathlib import Path

import pygame.freetype

ART = Path(__file__).parents[1] / "src/tideglass/art"
HEAD = '''"""Each font file's characters, by width in thousandths of the size.

Written by packaging/measure_fonts.py.
"""

# ruff: noqa: E501, RUF001
# fmt: off
WIDTHS = {
'''


def characters_by_width(path: Path) -> dict[int, str]:
    font = pygame.freetype.Font(path, 1000)
    table: dict[int, str] = {}
    for char in filter(str.isprintable, map(chr, range(0x3000))):
        if metrics := font.get_metrics(char)[0]:
            width = round(metrics[4])
            table[width] = table.get(width, "") + char
    return dict(sorted(table.items()))


def source() -> str:
    pygame.freetype.init()
    paths = sorted(ART.glob("fonts/*.woff"))
    rows = (f"    {json.dumps(path.stem)}: {characters_by_width(path)},\n" for path in paths)
    return HEAD + "".join(rows) + "}\n"


if __name__ == "__main__":
    (ART / "widths.py").write_text(source(), encoding="utf-8")
