"""One call that plays an episode and keeps it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import gymnasium

from tideglass.env.single import TideglassEnv
from tideglass.errors import TideglassError

if TYPE_CHECKING:
    from tideglass.notebook import Replay


def record(
    env: gymnasium.Env[Any, Any],
    policy: Callable[[Any], Any] | None = None,
    seed: int | None = None,
    options: dict[str, Any] | None = None,
) -> "Replay":
    """Play an episode, through any wrappers, with a function from an observation to an action.

    With no policy, play at random. The seed and the options are those of `reset`.
    """
    from tideglass.notebook import Replay  # training never needs the art

    unwrapped = getattr(env, "unwrapped", None)
    if not isinstance(unwrapped, TideglassEnv):
        raise TideglassError(f"record takes one environment from gymnasium.make, not {env!r:.60}")
    observation, _ = env.reset(seed=seed, options=options)
    if policy is None:
        env.action_space.seed(seed)
    terminated = truncated = False
    while not (terminated or truncated):
        action = env.action_space.sample() if policy is None else policy(observation)
        observation, _, terminated, truncated, _ = env.step(action)
    return Replay(unwrapped.recording())
