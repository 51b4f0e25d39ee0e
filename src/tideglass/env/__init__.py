"""Environments for agents. `gymnasium.make("tideglass.env:Tideglass-v0")` imports this."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import gymnasium

from tideglass.env.grid import GAUGES, PLANES
from tideglass.env.observer import observe
from tideglass.env.settings import SEEDS
from tideglass.env.state_vector import fields_of

if TYPE_CHECKING:
    from tideglass.env.parallel import TideglassParallelEnv

__all__ = ["GAUGES", "PLANES", "SEEDS", "fields_of", "observe", "parallel_env"]

gymnasium.register(
    "Tideglass-v0",
    entry_point="tideglass.env.single:TideglassEnv",
    vector_entry_point="tideglass.env.vector:TideglassVectorEnv",
)


def parallel_env(**options: Any) -> TideglassParallelEnv:
    """Return the PettingZoo form, in which the hunters are agents too."""
    from tideglass.env.parallel import TideglassParallelEnv  # nothing else needs PettingZoo

    return TideglassParallelEnv(**options)
