"""Makes for the nearest find, or for home with a full load, and shies away from hunters."""


def move(game):
    if game.crab.moving:
        return None  # he finishes his step by himself
    shore, crab = game.shore, game.crab
    goals = game.finds if game.finds and crab.load < 8 else [shore.burrow]
    hunters = [hunter.tile for hunter in game.hunters if hunter.mode != "stranded"]
    ways = shore.neighbours(crab.tile)

    def cost(tile):
        gaps = [abs(x - tile[0]) + abs(y - tile[1]) for x, y in hunters]
        return min(shore.distance(tile, goal) for goal in goals) + 9 * sum(gap < 3 for gap in gaps)

    return min(ways, key=lambda way: cost(ways[way]))
