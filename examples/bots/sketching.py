"""A breadth-first search that draws its working: `tideglass --bot sketching.py`."""

from tideglass import Direction, Game, Tile, sketch


def move(game: Game) -> Direction | None:
    """Walk to the nearest find, or home with a full load, and keep a tile from every hunter."""
    if game.crab.moving:
        return None
    shore, start = game.shore, game.crab.tile
    goals = game.finds if game.finds and game.crab.load < 5 else [shore.burrow]
    danger = {tile for each in game.hunters for tile in shore.neighbours(each.tile).values()}
    paths: dict[Tile, list[Tile]] = {start: [start]}
    frontier = [start]
    for tile in frontier:
        if tile in goals and tile != start:
            sketch.tiles(frontier, "blue")
            sketch.tiles(danger, "red")
            sketch.numbers({each: len(path) - 1 for each, path in paths.items() if each != start})
            sketch.path(paths[tile])
            exits = shore.neighbours(start)
            return next(way for way in exits if exits[way] == paths[tile][1])
        for beside in shore.neighbours(tile).values():
            if beside not in paths and beside not in danger:
                paths[beside] = [*paths[tile], beside]
                frontier.append(beside)
    sketch.clear()
    return None
