"""The reference solvers, against which answers are marked."""

from math import fsum

from tideglass.course.tracking.hearing import Belief, Hearing


def normalised(weights: Belief) -> Belief:
    total = fsum(weights.values()) or 1
    return {tile: weight / total for tile, weight in weights.items()}


def uniform(model: Hearing) -> Belief:
    return normalised(dict.fromkeys(model.tiles, 1.0))


def observe(belief: Belief, reading: int, model: Hearing) -> Belief:
    return normalised({tile: it * model.likelihood(reading, tile) for tile, it in belief.items()})


def elapse(belief: Belief, model: Hearing) -> Belief:
    after = dict.fromkeys(model.tiles, 0.0)
    for tile, chance in belief.items():
        for to, share in model.moves(tile).items():
            after[to] += chance * share
    return after
