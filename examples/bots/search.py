"""Tries moves on copies of the game, three junctions deep, and plays the best first one."""

DEPTH = 3
plan = {"tile": None, "move": None}


def run_to_junction(game, way):
    """Return a copy of the game, played on along a corridor until there is a choice again."""
    future = game.copy(seed=0)  # with its own dice, so that it cannot see the real game's luck
    tile = future.pacman.tile
    for _ in range(int(2 * game.fps)):
        future.step(way)
        if future.phase != "playing":
            break
        if future.pacman.tile != tile:
            tile = future.pacman.tile
            onward = [each for each in future.legal_moves if each != way.opposite]
            if len(onward) != 1:
                break
            way = onward[0]
    return future


def value(game, start, depth):
    if game.levels_cleared > start.levels_cleared:
        return 1e9
    if game.phase in ("dying", "over"):
        return game.frame - start.frame - 1e9
    if depth == 0 or game.phase != "playing":
        return 0
    back = game.pacman.direction.opposite
    ways = [way for way in game.legal_moves if way != back] or [back]
    return max(worth(game, way, start, depth - 1) for way in ways)


def worth(game, way, start, depth):
    """Points that come sooner count for more."""
    future = run_to_junction(game, way)
    return future.score - game.score + 0.7 * value(future, start, depth)


def move(game):
    here = game.pacman.tile
    if here != plan["tile"] and game.legal_moves:
        meal = min(game.food, key=lambda tile: game.maze.distance(tile, here) or 0)
        exits = game.maze.neighbours(here)

        def merit(way):
            return worth(game, way, game, DEPTH - 1) - (
                game.maze.distance(exits.get(way, here), meal) or 0
            )

        plan.update(tile=here, move=max(game.legal_moves, key=merit))
    return plan["move"]
