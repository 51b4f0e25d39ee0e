"""Heads for the nearest food, but never steps close to a dangerous ghost."""


def move(game):
    maze, here = game.maze, game.pacman.tile
    threats = [ghost.tile for ghost in game.ghosts if ghost.mode in ("scatter", "chase")]
    meal = min(game.food, key=lambda tile: maze.distance(tile, here))

    def cost(way):
        there = maze.neighbours(here)[way]
        danger = sum(max(5 - (maze.distance(ghost, there) or 0), 0) for ghost in threats)
        return danger, maze.distance(meal, there)

    return min(maze.neighbours(here), key=cost, default=None)
