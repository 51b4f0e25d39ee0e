"""A model answer to the tracking assignment."""

from tideglass.course.tracking import bot


def observe(belief, reading, model):
    weights = {tile: belief[tile] * model.likelihood(reading, tile) for tile in model.tiles}
    total = sum(weights.values())
    return {tile: weight / total for tile, weight in weights.items()}


def elapse(belief, model):
    after = dict.fromkeys(model.tiles, 0)
    for tile in model.tiles:
        for to, chance in model.moves(tile).items():
            after[to] += belief[tile] * chance
    return after


def particle_filter(particles, reading, model, rng):
    hops = [model.moves(tile) for tile in particles]
    moved = [rng.choices(list(hop), hop.values())[0] for hop in hops]
    weights = [model.likelihood(reading, tile) for tile in moved]
    if not any(weights):
        return rng.choices(model.tiles, k=len(particles))
    return rng.choices(moved, weights, k=len(particles))


def sneak(game, belief):
    shore, here = game.shore, game.crab.tile
    ways = {**shore.neighbours(here), None: here}

    def cost(tile):
        steps = min(shore.distance(tile, goal) for goal in game.finds or [shore.burrow])
        if tile not in belief:
            return steps
        beside = sum(belief.get(other, 0) for other in shore.neighbours(tile).values())
        return steps + 20 * (belief[tile] + beside / 3)

    return min(ways, key=lambda way: cost(ways[way]))


move = bot(globals())
