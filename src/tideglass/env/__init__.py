"""Environments for agents. `gymnasium.make("tideglass.env:Tideglass-v0")` imports this."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import gymnasium

from tideglass.env.evaluation import (
    REFERENCES,
    evaluate,
    normalized_score,
    random_policy,
    rule_policy,
)
from tideglass.env.grid import GAUGES, PLANES
from tideglass.env.local import LOCAL_GAUGES, LOCAL_PLANES
from tideglass.env.observer import observe
from tideglass.env.options import SEEDS
from tideglass.env.rollout import record
from tideglass.env.state_vector import fields_of
from tideglass.env.tasks import TASKS

if TYPE_CHECKING:
    from tideglass.env.parallel import TideglassParallelEnv

__all__ = [
    "GAUGES",
    "LOCAL_GAUGES",
    "LOCAL_PLANES",
    "PLANES",
    "REFERENCES",
    "SEEDS",
    "TASKS",
    "evaluate",
    "fields_of",
    "normalized_score",
    "observe",
    "parallel_env",
    "random_policy",
    "record",
    "rule_policy",
]

for _name in ("Tideglass-v0", *TASKS):
    gymnasium.register(
        _name,
        entry_point="tideglass.env.single:TideglassEnv",
        vector_entry_point="tideglass.env.vector:TideglassVectorEnv",
        kwargs={"task_of_id": _name} if _name in TASKS else {},
    )


def parallel_env(**options: Any) -> TideglassParallelEnv:
    """Return the PettingZoo form, in which the hunters are agents too."""
    from tideglass.env.parallel import TideglassParallelEnv  # nothing else needs PettingZoo

    return TideglassParallelEnv(**options)
