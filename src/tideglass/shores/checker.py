"""Find what would keep a shore from being played and won."""

from typing import Final

from tideglass.grid import DIRECTIONS, OPEN, Tile, moved
from tideglass.shores.chart import Chart, cells_of
from tideglass.shores.marks import FIND_MARKS, LAIR_MARKS
from tideglass.shores.paths import FAR, spread
from tideglass.shores.reader import Sheet

MAX_HUNTERS: Final = 64
ELBOW_ROOM: Final = 4


def tiles_marked(rows: list[str], marks: str) -> list[Tile]:
    """Return the tiles that bear any of some marks, row by row."""
    return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in marks]


def checked(sheet: Sheet) -> Chart:
    """Return a sheet's chart, or raise an error that lists every problem."""
    rows = sheet.rows
    lairs = tiles_marked(rows, "".join(LAIR_MARKS))
    if not any("P" in row for row in rows):
        _dig_burrow(sheet, lairs)
    chart = Chart(rows)
    for tile in tiles_marked(rows, "P")[1:]:
        sheet.report(tile, "a second burrow", "keep only one P")
    if len(lairs) > MAX_HUNTERS:
        cause = f"there are {len(lairs)} hunters"
        sheet.report(lairs[MAX_HUNTERS], cause, f"the limit is {MAX_HUNTERS}")
    _check_caves(sheet, chart)
    if chart.burrow >= 0:
        _check_finds(sheet, chart)
        _check_edges(sheet, chart)
    if sheet.problems:
        raise sheet.error()
    return chart


def _dig_burrow(sheet: Sheet, lairs: list[Tile]) -> None:
    """Choose bare sand among the finds, away from the hunters and near the middle."""
    chart = Chart(sheet.rows)
    marks = "".join(sheet.rows)
    steps = [FAR] * len(marks)
    unseen = (cell for cell in cells_of(chart.ground) if steps[cell] == FAR)
    regions = [spread(chart.links, chart.ground, [cell], steps) for cell in unseen]
    best = max(regions, key=lambda region: sum(marks[c] in FIND_MARKS for c in region), default=[])
    sites = [cell for cell in best if marks[cell] in " .o"]
    if not sites:
        sheet.report((0, 0), "there is no burrow", "put a P where Tuck should start")
        return
    room = [FAR] * len(marks)
    spread(chart.links, chart.ground, [chart.cell(*lair) for lair in lairs], room)
    middle = chart.cell(chart.width // 2, chart.height // 2)

    def drawbacks(cell: int) -> tuple[int, ...]:
        crowding = max(ELBOW_ROOM - room[cell], 0)
        return " .o".index(marks[cell]), crowding, chart.near(cell, middle), cell

    x, y = chart.tile(min(sites, key=drawbacks))
    sheet.rows[y] = f"{sheet.rows[y][:x]}P{sheet.rows[y][x + 1 :]}"


def _check_caves(sheet: Sheet, chart: Chart) -> None:
    mouths = tiles_marked(sheet.rows, "T")
    for mouth, other in zip(mouths, reversed(mouths), strict=True):
        if len(mouths) != 2:
            sheet.report(mouth, "this cave mouth has no match", "mark exactly two tiles with T")
        elif chart.cell(*other) not in chart.links[chart.cell(*mouth)]:
            sheet.report(mouth, "this cave mouth leads into no rock", "put a # beside it")


def _check_finds(sheet: Sheet, chart: Chart) -> None:
    finds = cells_of(chart.finds)
    if not finds:
        sheet.report((0, 0), "there is nothing to find", "add at least one piece of glass (.)")
    for cell in finds:
        if not chart.terrain(OPEN).joins(chart.burrow, cell):
            fix = "move a rock beside it, or remove it"
            sheet.report(chart.tile(cell), "Tuck cannot reach this find", fix)


def _check_edges(sheet: Sheet, chart: Chart) -> None:
    width, height = int(chart.width), int(chart.height)
    for cell in chart.terrain(OPEN).region(chart.burrow):
        tile = x, y = chart.tile(cell)
        if 0 < x < width - 1 and 0 < y < height - 1:
            continue
        for way in DIRECTIONS:
            u, v = moved(tile, way)
            if (u % width, v % height) != (u, v) and sheet.rows[v % height][u % width] == "#":
                fix = "open the tile on the opposite edge, or close this one with #"
                sheet.report(tile, "this way off the edge has only one mouth", fix)
