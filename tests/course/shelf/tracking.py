"""Answers on tracking. `shelves.py` says how they are named and judged."""

from collections import Counter, defaultdict


def normalised(weights):
    total = sum(weights.values())
    return {tile: weight / total for tile, weight in weights.items() if weight}


def observe__omits_zeros(belief, reading, model):
    return normalised({tile: it * model.likelihood(reading, tile) for tile, it in belief.items()})


def observe__counter(belief, reading, model):
    evidence = sum(belief[tile] * model.likelihood(reading, tile) for tile in model.tiles)
    return Counter({t: model.likelihood(reading, t) / evidence * belief[t] for t in model.tiles})


def observe__does_not_normalise(belief, reading, model):
    """add up to 1"""
    return {tile: chance * model.likelihood(reading, tile) for tile, chance in belief.items()}


def observe__forgets(belief, reading, model):
    """Multiply each tile's chance"""
    return normalised({tile: model.likelihood(reading, tile) for tile in model.tiles})


def observe__in_place(belief, reading, model):
    """left as it was"""
    new = observe__omits_zeros(belief, reading, model)
    belief.update({tile: new.get(tile, 0) for tile in belief})
    return belief


def elapse__gathers(belief, model):
    tiles = model.tiles
    return {to: sum(belief[at] * model.moves(at).get(to, 0) for at in tiles) for to in tiles}


def elapse__default_dict(belief, model):
    after = defaultdict(float)
    for tile in filter(belief.get, belief):
        for to, chance in model.moves(tile).items():
            after[to] += chance * belief[tile]
    return after


def elapse__hops_backwards(belief, model):
    """Share out"""
    return normalised(
        {at: sum(belief[to] * p for to, p in model.moves(at).items()) for at in belief}
    )


def elapse__overwrites(belief, model):
    """adding to what each has had"""
    hops = [(at, to, p) for at in belief if belief[at] for to, p in model.moves(at).items()]
    return normalised({to: belief[at] * p for at, to, p in hops})


def elapse__shares_evenly(belief, model):
    """by the chances that it gives"""
    hops = {at: model.moves(at) for at in belief}
    return {to: sum(belief[at] / len(hops[at]) for at in belief if to in hops[at]) for to in belief}


def elapse__stands_still(belief, model):
    """Share out"""
    return belief


def draw(pairs, rng):
    point = rng.random() * sum(weight for _, weight in pairs)
    for item, weight in pairs:
        point -= weight
        if point < 0:
            return item
    return pairs[-1][0]


def hopped(particles, model, rng):
    return [draw(list(model.moves(tile).items()), rng) for tile in particles]


def resampled(particles, reading, model, rng):
    weights = [model.likelihood(reading, tile) for tile in particles]
    if not sum(weights):
        return [rng.choice(model.tiles) for _ in particles]
    return rng.choices(particles, weights, k=len(particles))


def particle_filter__by_tile(particles, reading, model, rng):
    counts = Counter(hopped(particles, model, rng))
    pairs = [(tile, count * model.likelihood(reading, tile)) for tile, count in counts.items()]
    if not any(weight for _, weight in pairs):
        return [model.tiles[at % len(model.tiles)] for at in range(len(particles))]
    return tuple(draw(pairs, rng) for _ in particles)


def particle_filter__scans_for_each_draw(particles, reading, model, rng):
    pairs = [(tile, model.likelihood(reading, tile)) for tile in hopped(particles, model, rng)]
    if not any(weight for _, weight in pairs):
        pairs = [(tile, 1) for tile in model.tiles]
    return [draw(pairs, rng) for _ in particles]


def particle_filter__does_not_move(particles, reading, model, rng):
    """First move each particle"""
    return resampled(particles, reading, model, rng)


def particle_filter__hops_evenly(particles, reading, model, rng):
    """weighted by the chances"""
    return resampled([rng.choice(list(model.moves(at))) for at in particles], reading, model, rng)


def particle_filter__weighs_first(particles, reading, model, rng):
    """First move each particle"""
    return hopped(resampled(particles, reading, model, rng), model, rng)


def particle_filter__deaf(particles, reading, model, rng):
    """weigh each by the likelihood"""
    return hopped(particles, model, rng)


def particle_filter__only_weeds(particles, reading, model, rng):
    """with replacement"""
    return [tile for tile in hopped(particles, model, rng) if model.likelihood(reading, tile)]


def particle_filter__never_starts_afresh(particles, reading, model, rng):
    """more than zero"""
    moved = hopped(particles, model, rng)
    return rng.choices(moved, [model.likelihood(reading, tile) for tile in moved], k=len(moved))


def cautious(game, belief, fear):
    shore = game.shore
    ways = {None: game.crab.tile, **shore.neighbours(game.crab.tile)}

    def cost(way):
        danger = sum(chance for at, chance in belief.items() if shore.distance(ways[way], at) <= 1)
        steps = min(shore.distance(ways[way], goal) for goal in game.finds or [shore.burrow])
        return steps + fear * (danger + belief.get(ways[way], 0))

    return min(ways, key=cost)


def sneak__wary(game, belief):
    return cautious(game, belief, 15)


def sneak__heedless(game, belief):
    """A tile is risky"""
    return cautious(game, belief, 0)


def sneak__looks_for_the_hopper(game, belief):
    """IndexError"""
    return game.hunters[0].tile if belief else None


def sneak__stays_home(game, belief):
    """standing still at"""
