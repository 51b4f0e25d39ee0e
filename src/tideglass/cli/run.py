"""`tideglass run`: many games, no window, every core."""

import json
import os
import statistics
import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import Final

from tqdm import tqdm

from tideglass.cli.choices import load_maze
from tideglass.cli.trial import Result, Trial
from tideglass.cli.workers import play_all
from tideglass.desktop.files import check_writable
from tideglass.errors import TideglassError
from tideglass.replay.file import MAX_HOURS

MOST_ROWS: Final = 20


def main(arguments: Namespace) -> int:
    trial = Trial(
        rules=arguments.rules or "arcade",
        maze=load_maze(arguments.maze),
        maze_name=arguments.maze,
        level=arguments.level or 1,
        brain=arguments.brain,
        bot=arguments.bot or "autopilot",
        levels=arguments.levels,
        max_seconds=arguments.max_seconds,
        record=arguments.record,
    )
    if trial.record:
        if arguments.games > 1:
            raise TideglassError("--record keeps one game; leave out --games, and pick it with --seed")
        if trial.max_seconds > MAX_HOURS * 3600:
            raise TideglassError(f"a replay is at most {MAX_HOURS} hours long; lower --max-seconds")
        check_writable(trial.record)
    seeds = range(arguments.seed or 0, (arguments.seed or 0) + arguments.games)
    jobs = min(arguments.jobs or os.cpu_count() or 1, len(seeds))
    shape = "{percentage:3.0f}%|{bar}| {elapsed}<{remaining}"
    with tqdm(total=len(seeds), bar_format=shape, disable=None, leave=False) as bar:
        results = play_all(trial, seeds, jobs, lambda done: bar.update(done - bar.n))
    scores = [result.score for result in results]
    summary = {
        "mean_score": statistics.fmean(scores),
        "score_spread": statistics.pstdev(scores),
        "median_score": statistics.median(scores),
        "mean_levels_cleared": statistics.fmean(result.levels_cleared for result in results),
    }
    if arguments.json:
        json.dump({"games": [result._asdict() for result in results], **summary}, sys.stdout)
        print()
    else:
        _report(trial, results, summary)
    return 0


def _report(trial: Trial, results: Sequence[Result], summary: dict[str, float]) -> None:
    if len(results) <= MOST_ROWS:
        print(f"{'seed':>8} {'score':>9} {'level':>6} {'cleared':>8} {'frames':>9}  ended by")
        for game in results:
            print(
                f"{game.seed:>8} {game.score:>9,} {game.level:>6} {game.levels_cleared:>8} "
                f"{game.frames:>9,}  {game.ended_by}"
            )
        print()
    scores = [result.score for result in results]
    cleared = sum(result.levels_cleared > 0 for result in results)
    print(f"{len(results):,} {trial.rules} {'game' if len(results) == 1 else 'games'}")
    print(
        f"score: mean {summary['mean_score']:,.0f}, spread (s.d.) {summary['score_spread']:,.0f}, "
        f"median {summary['median_score']:,.0f}, from {min(scores):,} to {max(scores):,}"
    )
    print(
        f"levels cleared: mean {summary['mean_levels_cleared']:.1f}; "
        f"{cleared:,} of {len(results):,} cleared at least one"
    )
    if stopped := sum(result.ended_by == "time" for result in results):
        print(f"{stopped:,} stopped after {trial.max_seconds:g} s of game time (--max-seconds)")
