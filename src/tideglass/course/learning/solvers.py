"""The reference solvers, against which answers are marked."""

from collections.abc import Mapping, Sequence
from math import fsum

from tideglass.grid import Direction, Tile

QTable = dict[tuple[Tile, Direction], float]
Features = Mapping[str, float]


def worth(weights: Features, features: Features) -> float:
    return fsum([weights.get(name, 0.0) * amount for name, amount in features.items()])


def feature_update(
    weights: Features,
    features: Features,
    reward: float,
    next_features: Sequence[Features],
    rate: float,
    discount: float,
) -> dict[str, float]:
    future = max([worth(weights, following) for following in next_features], default=0.0)
    error = reward + discount * future - worth(weights, features)
    changed = {name: weights.get(name, 0.0) + rate * error * it for name, it in features.items()}
    return {**weights, **changed}
