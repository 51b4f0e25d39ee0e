"""What users' brains have answered. A replay keeps these notes in place of their code."""

from dataclasses import dataclass
from functools import partial

from tideglass.engine.sight import Brain, Sight
from tideglass.grid import Tile
from tideglass.hunters import BRAINS

Targets = dict[tuple[int, int], Tile]
"""What users' brains returned, by frame and hunter."""


@dataclass
class _Noting:
    brain: Brain
    targets: Targets

    def __call__(self, sight: Sight) -> Tile:
        target = self.targets[sight.frame, sight.me.number] = self.brain(sight)
        return target


def noting(brains: tuple[Brain, ...], targets: Targets) -> tuple[Brain, ...]:
    """Make users' brains note each answer. Ours need not, since a replay can ask them again."""
    pairs = zip(brains, BRAINS, strict=True)
    return tuple(own if brain is own else _Noting(brain, targets) for brain, own in pairs)


def without_noting(brains: tuple[Brain, ...]) -> tuple[Brain, ...]:
    return tuple(brain.brain if isinstance(brain, _Noting) else brain for brain in brains)


def recalling(targets: Targets, ours: tuple[Brain, ...]) -> tuple[Brain, ...]:
    """Return brains that answer from the notes, and as ours do wherever there is none."""
    return tuple(partial(_recall, targets, own) for own in ours)


def _recall(targets: Targets, own: Brain, sight: Sight) -> Tile:
    return targets.get((sight.frame, sight.me.number)) or own(sight)
