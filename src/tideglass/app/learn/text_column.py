"""A column of words and code, which turns into pages when it is too tall."""

import re
from collections.abc import Callable
from functools import partial
from itertools import takewhile
from typing import Final, NamedTuple

from tideglass.app.learn.code_listing import CodeLine, listing
from tideglass.app.ui.widgets import LINE_SPACING
from tideglass.art.colours import GOLD, INK, MUTED, SAND, WHITE
from tideglass.art.picture import TILE, Picture, blend
from tideglass.art.text import SMALLEST_TEXT, Face, measure, wrap
from tideglass.draw.canvas import Canvas

LIT_LINE: Final = blend(GOLD, WHITE, 0.55)
CODE_SPACING: Final = 1.45
CARD_MARGIN: Final = 6
_TILE_SPACE: Final = re.compile(r"(?<=\d,) (?=-?\d+\))")
"""A line must not break inside a pair of coordinates."""

Draw = Callable[[Canvas, float, float], object]
"""Takes the left and the top."""


class Row(NamedTuple):
    height: float
    draw: Draw | None = None
    leads: bool = False
    """Whether it would rather start a page than have what follows it split."""


class Column:
    def __init__(self, width: float, size: float) -> None:
        self.width, self.size = width, size
        self.small = max(size - 2, SMALLEST_TEXT)
        self.indent = size * 1.9
        self.rows: list[Row] = []

    @property
    def height(self) -> float:
        return sum(row.height for row in self.rows)

    def gap(self, lines: float = 0.5) -> None:
        self.rows.append(Row(lines * self.size))

    def reach_down_to(self, height: float) -> None:
        """Keep what follows still, while the words above it come and go."""
        self.rows.append(Row(max(height - self.height, 0)))

    def lead(self) -> None:
        self.rows.append(Row(0, leads=True))

    def text(
        self,
        text: str,
        colour: int = INK,
        face: Face = "text",
        size: float = 0,
        sign: Picture | None = None,
        indented: bool = False,
    ) -> None:
        size, text = size or self.size, _TILE_SPACE.sub("\xa0", text)
        indent, step = self.indent if sign or indented else 0, size * LINE_SPACING
        sign_scale = self.size * 1.15 / TILE

        def draw(line: str, sign: Picture | None, canvas: Canvas, left: float, top: float) -> None:
            if sign:
                canvas.sprite(sign, left + indent * 0.38, top + step / 2, sign_scale)
            line = line.replace("\xa0", " ")  # our fonts have no such letter
            canvas.text(line, left + indent, top + step / 2, size, colour, face=face)

        for place, line in enumerate(wrap(text, self.width - indent, size, face) if text else ()):
            self.rows.append(Row(step, partial(draw, line, None if place else sign)))

    def note(self, text: str) -> None:
        self.text(text, MUTED, size=self.small)

    def inside_card(self, height: float) -> tuple[float, float]:
        """Return the width and the height that a card has for its contents."""
        return self.width - 3 * CARD_MARGIN, height - 3 * CARD_MARGIN

    def card(self, contents: "Column", height: float, colour: int) -> None:
        """Add a white card with a coloured edge. Its height includes a gap below it."""

        def draw(canvas: Canvas, left: float, top: float) -> None:
            down = height - CARD_MARGIN
            canvas.box((left, top, self.width / 2, down), colour, radius=10)
            canvas.box((left + 4, top, self.width - 4, down), WHITE, radius=8)
            draw_rows(canvas, contents.rows, left + 2 * CARD_MARGIN, top + CARD_MARGIN)

        self.rows.append(Row(height, draw))

    def code(
        self,
        source: str,
        lit: int | None = None,
        live: bool = True,
        python: bool = True,
        first_line: int = 1,
    ) -> None:
        """Code that is not live is grey. A line with no number carries on from the one above."""
        size, width = self.small, self.width
        gutter, step = measure("000", size, "code") + 6, round(size * CODE_SPACING)
        paper = WHITE if live else SAND

        def edge(rise: float, canvas: Canvas, left: float, top: float) -> None:
            canvas.box((left, top + rise, width, 12), paper, radius=6)

        def draw(line: CodeLine, canvas: Canvas, left: float, top: float) -> None:
            y, is_lit = top + step / 2, first_line + line.number == lit
            canvas.box((left, top, width, step), LIT_LINE if is_lit else paper)
            if is_lit:
                canvas.box((left, top, 4, step), INK)
            number = "…" if line.continues else str(first_line + line.number)
            canvas.text(number, left + gutter - 9, y, size, MUTED, "right", "code")
            for text, x, colour in line.pieces:
                canvas.text(
                    text, left + gutter + x, y, size, colour if live else MUTED, face="code"
                )

        def foot(canvas: Canvas, left: float, top: float) -> None:
            canvas.box((left, top, width, 6), paper, radius=3)
            canvas.box((left, top, width, 3), paper)

        lines = listing(source, width - gutter - 4, size, python)
        self.rows.append(Row(6, partial(edge, 0)))
        self.rows += [Row(step, partial(draw, line)) for line in lines]
        self.rows.append(Row(6, foot))

    def pages(self, height: float, spare: float = 0) -> list[list[Row]]:
        """If there has to be more than one, each leaves `spare` for saying so."""
        if self.height <= height:
            return [self.rows]
        pages: list[list[Row]] = [[]]
        left = height - spare
        for place, row in enumerate(self.rows):
            section = takewhile(lambda later: not later.leads, self.rows[place + 1 :])
            needed = sum(each.height for each in section) if row.leads else row.height
            if pages[-1] and (row.leads or row.draw) and needed > left:
                pages.append([])
                left = height - spare
            if row.draw or pages[-1]:
                pages[-1].append(row)
                left -= row.height
        return [page for page in pages if page]


def draw_rows(canvas: Canvas, rows: list[Row], left: float, top: float) -> None:
    for row in rows:
        if row.draw:
            row.draw(canvas, left, top)
        top += row.height
