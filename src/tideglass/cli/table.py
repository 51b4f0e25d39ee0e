"""Tables and progress bars for the terminal."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from tideglass.errors import one_line


class Precise(float):
    """A small figure, which a table gives to three places."""


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Text stands to the left and numbers to the right. A column of None is left out."""
    columns = []
    for heading, cells in zip(headings, zip(*rows, strict=True), strict=True):
        if any(cell is not None for cell in cells):
            texts = [one_line(heading), *map(_spelt, cells)]
            align = str.rjust if isinstance(cells[0], int | float) else str.ljust
            width = max(map(len, texts))
            columns.append([align(text, width) for text in texts])
    for line in zip(*columns, strict=True):
        print("  ".join(line).rstrip())


def _spelt(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.3f}" if isinstance(cell, Precise) else f"{cell:.1f}"
    return "" if cell is None else one_line(str(cell))


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[float], object]]:
    """Yield a function to tell how much is done. Only a terminal shows the bar."""
    if not sys.stderr.isatty():
        yield lambda _done: None
        return
    from tqdm import tqdm  # slow to load

    shape = "{percentage:3.0f}%|{bar}| {elapsed}<{remaining}"
    with tqdm(total=total, bar_format=shape, leave=False, miniters=0) as bar:
        yield lambda done: bar.update(min(done, total) - bar.n)
