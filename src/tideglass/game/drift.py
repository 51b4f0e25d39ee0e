"""Drift's own shores, which grow harder with each level. Every third is a maze."""

from typing import Final, NamedTuple

from tideglass.shores.generator import generate
from tideglass.shores.maze_generator import generate_pools
from tideglass.shores.shore import Shore

LEVELS_A_MAZE: Final = 3
MOST_DRIFT_HASTE: Final = 9


class DriftLevel(NamedTuple):
    haste: int
    hunters: str


DRIFT: Final = (
    DriftLevel(2, "gull eel cuttlefish"),
    DriftLevel(2, "gull eel heron hopper"),
    DriftLevel(2, "gull eel octopus cuttlefish"),
    DriftLevel(3, "gull eel heron cuttlefish"),
    DriftLevel(3, "gull eel heron cuttlefish hopper"),
    DriftLevel(3, "gull eel octopus cuttlefish mink"),
    DriftLevel(4, "gull eel heron cuttlefish mink"),
    DriftLevel(4, "gull eel heron cuttlefish mink hopper"),
    DriftLevel(4, "gull eel octopus cuttlefish mink hopper"),
    DriftLevel(6, "gull eel heron cuttlefish mink hopper"),
)


def drift_level(level: int) -> DriftLevel:
    """After the table its last maze and its last beach take turns, with ever more haste."""
    if level <= len(DRIFT):
        return DRIFT[level - 1]
    haste = min(DRIFT[-1].haste + (level - len(DRIFT)) // 2, MOST_DRIFT_HASTE)
    return DRIFT[-1 if level % LEVELS_A_MAZE else -2]._replace(haste=haste)


def drift_shore(seed: int, level: int) -> Shore:
    make = generate if level % LEVELS_A_MAZE else generate_pools
    return make(seed, hunters=drift_level(level).hunters.split())
