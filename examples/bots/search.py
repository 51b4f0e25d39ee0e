"""Tries moves on copies of the game, the most promising first, until it finds a way to survive."""

DEPTH = 8


def move(game):
    if game.crab.moving:
        return None  # he finishes his step by himself
    goals = game.finds if game.finds and game.crab.load < 10 else [game.shore.burrow]
    goal = min(goals, key=lambda tile: game.shore.distance(game.crab.tile, tile))
    guess = game.copy(seed=game.frame)  # other dice, so that it cannot read the future
    tried = set()
    for way in promising(guess, goal):
        if survives(guess, way, goal, DEPTH, tried):
            return way
    return None


def promising(game, goal):
    """Return the open ways, with those that lead nearer to the goal first."""
    ways = game.shore.neighbours(game.crab.tile)
    return sorted(ways, key=lambda way: game.shore.distance(ways[way], goal))


def survives(game, way, goal, depth, tried):
    """Say whether Tuck can go this way, and then keep out of reach for some more steps."""
    game = game.copy()
    game.step(way)
    game.step(None, game.crab.frames_left)
    if game.phase != "playing" or depth == 1:
        return game.phase != "caught"
    if (game.crab.tile, depth) in tried:
        return False
    tried.add((game.crab.tile, depth))
    return any(survives(game, way, goal, depth - 1, tried) for way in promising(game, goal))
