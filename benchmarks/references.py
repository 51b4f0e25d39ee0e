"""The scores of random play, the scripted rule and the autopilot on each task's test shores.

    python benchmarks/references.py [TASK...]

The first two play each shore five times, and the autopilot once. `tideglass.env.REFERENCES` holds
the results, which stay as they are for as long as a task keeps its version.
"""

import statistics
import sys

import gymnasium

from tideglass.bots.autopilot import Autopilot
from tideglass.env import SEEDS, TASKS, evaluate, random_policy, rule_policy

SHORES = len(SEEDS["test"])


def autopilot(task):
    """It is a bot, so it plays the same games through the library, a frame at a time."""
    env, scores, cleared = gymnasium.make(task, seeds="test"), [], 0
    for seed in range(SHORES):
        env.reset(seed=seed)
        game, bot = env.unwrapped.game, Autopilot(seed)
        last_frame = TASKS[task].max_seconds * game.fps
        while game.phase not in ("cleared", "over") and game.frame < last_frame:
            game.step(bot(game))
        scores.append(game.score)
        cleared += game.levels_cleared
    return scores, cleared / SHORES


def report(task, player, scores, cleared):
    mean, error = statistics.mean(scores), statistics.stdev(scores) / len(scores) ** 0.5
    print(f"{task:<20}{player:<10}{mean:6.0f} ± {error:.0f}, {cleared:.1%} cleared", flush=True)


for task in sys.argv[1:] or TASKS:
    for player, policy in ("random", random_policy()), ("rule", rule_policy()):
        result = evaluate(policy, task, episodes=5 * SHORES)
        report(task, player, result.scores, result.cleared)
    report(task, "autopilot", *autopilot(task))
