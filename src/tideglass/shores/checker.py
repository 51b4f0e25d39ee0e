"""Find what would keep a shore from being played and won."""

from typing import Final

from tideglass.grid import DIRECTIONS, OPEN, Tile, moved
from tideglass.shores.graph import Graph, cells_of
from tideglass.shores.marks import FIND_MARKS, LAIR_MARKS
from tideglass.shores.paths import FAR, spread
from tideglass.shores.reader import Sheet

MAX_HUNTERS: Final = 64
ELBOW_ROOM: Final = 4


def tiles_marked(rows: list[str], marks: str) -> list[Tile]:
    """Return the tiles that bear any of some marks, row by row."""
    text = "".join(rows)
    cells: list[int] = []
    for mark in marks:
        cell = text.find(mark)
        while cell >= 0:
            cells.append(cell)
            cell = text.find(mark, cell + 1)
    width = len(rows[0])
    return [(cell % width, cell // width) for cell in sorted(cells)]


def checked(sheet: Sheet) -> Graph:
    """Return a sheet's graph, or raise an error that lists every problem."""
    rows = sheet.rows
    lairs = tiles_marked(rows, "".join(LAIR_MARKS))
    if not any("P" in row for row in rows):
        _dig_burrow(sheet, lairs)
    graph = Graph(rows)
    for tile in tiles_marked(rows, "P")[1:]:
        sheet.report(tile, "a second burrow", "keep only one P")
    if len(lairs) > MAX_HUNTERS:
        cause = f"there are {len(lairs)} hunters"
        sheet.report(lairs[MAX_HUNTERS], cause, f"the limit is {MAX_HUNTERS}")
    _check_caves(sheet, graph)
    if not any("#" in row for row in rows):
        for tile in tiles_marked(rows, "x")[:1]:
            sheet.report(tile, "a crevice is a gap in rock, but there is none", "write rock as #")
    if graph.burrow >= 0:
        _check_finds(sheet, graph)
        _check_edges(sheet, graph)
    if sheet.problems:
        raise sheet.error()
    return graph


def _dig_burrow(sheet: Sheet, lairs: list[Tile]) -> None:
    """Choose bare sand among the finds, away from the hunters and near the middle."""
    graph = Graph(sheet.rows)
    marks = "".join(sheet.rows)
    steps = [FAR] * len(marks)
    unseen = (cell for cell in cells_of(graph.ground) if steps[cell] == FAR)
    regions = [spread(graph.links, graph.ground, [cell], steps) for cell in unseen]
    best = max(regions, key=lambda region: sum(marks[c] in FIND_MARKS for c in region), default=[])
    sites = [cell for cell in best if marks[cell] in " .o"]
    if not sites:
        sheet.report((0, 0), "there is no burrow", "put a P where Tuck should start")
        return
    room = [FAR] * len(marks)
    spread(graph.links, graph.ground, [graph.cell(*lair) for lair in lairs], room)
    middle = graph.cell(graph.width // 2, graph.height // 2)

    def drawbacks(cell: int) -> tuple[int, ...]:
        crowding = max(ELBOW_ROOM - room[cell], 0)
        return " .o".index(marks[cell]), crowding, graph.near(cell, middle), cell

    x, y = graph.tile(min(sites, key=drawbacks))
    sheet.rows[y] = f"{sheet.rows[y][:x]}P{sheet.rows[y][x + 1 :]}"


def _check_caves(sheet: Sheet, graph: Graph) -> None:
    mouths = tiles_marked(sheet.rows, "T")
    for mouth, other in zip(mouths, reversed(mouths), strict=True):
        if len(mouths) != 2:
            sheet.report(mouth, "this cave mouth has no match", "mark exactly two tiles with T")
        elif graph.cell(*other) not in graph.links[graph.cell(*mouth)]:
            sheet.report(mouth, "this cave mouth leads into no rock", "put a # beside it")


def _check_finds(sheet: Sheet, graph: Graph) -> None:
    finds, terrain = graph.find_cells, graph.terrain(OPEN)
    if not finds:
        sheet.report((0, 0), "there is nothing to find", "add at least one piece of glass (.)")
    for cell in finds:
        if not terrain.joins(graph.burrow, cell):
            fix = "move a rock beside it, or remove it"
            sheet.report(graph.tile(cell), "Tuck cannot reach this find", fix)


def _check_edges(sheet: Sheet, graph: Graph) -> None:
    width, height = int(graph.width), int(graph.height)
    size, terrain = width * height, graph.terrain(OPEN)
    edges = {*range(width), *range(size - width, size)}
    edges.update(range(0, size, width), range(width - 1, size, width))
    for cell in sorted(edges):
        if not (graph.ground[cell] and terrain.joins(graph.burrow, cell)):
            continue
        tile = graph.tile(cell)
        for way in DIRECTIONS:
            u, v = moved(tile, way)
            if (u % width, v % height) != (u, v) and sheet.rows[v % height][u % width] == "#":
                fix = "open the tile on the opposite edge, or close this one with #"
                sheet.report(tile, "this way off the edge has only one mouth", fix)
