"""`tideglass run`: many games, no window, every core."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import Final

from tideglass.cli import SIGNALLED
from tideglass.cli.choices import chosen_seeds
from tideglass.cli.table import print_table
from tideglass.cli.trial_options import chosen_trial
from tideglass.cli.workers import run_tasks
from tideglass.desktop.signals import deferred_signals
from tideglass.engine.rules import READY_FRAMES
from tideglass.errors import TideglassError, one_line
from tideglass.grading.pool import LostTask
from tideglass.grading.result import GameResult, never_called, result_of, summary_of
from tideglass.grading.trial import Trial
from tideglass.outputs import GAME_FAILED, REPLAY, OutputFile

MOST_ROWS: Final = 20


def main(arguments: Namespace) -> int:
    trial = chosen_trial(arguments, recorded=bool(arguments.record))._replace(debug=arguments.debug)
    for option in ("record", "debug"):
        if getattr(arguments, option) and arguments.games > 1:
            raise TideglassError(
                f"--{option} is for one game; leave out --games, and pick it with --seed"
            )
    inputs = arguments.shore, arguments.bot, arguments.brain
    record = OutputFile(arguments.record, REPLAY, inputs) if arguments.record else None
    seeds, results = chosen_seeds(arguments), list[GameResult]()

    def keep(seed: int, outcome: GameResult | LostTask) -> bool:
        results.append(result_of(seed, outcome))
        return bool(results[-1].error)

    if len(seeds) > 1:
        signal = run_tasks(trial.play, seeds, arguments.jobs, keep)
    else:
        result, signal = _play_here(trial, seeds[0])
        results.append(result)
        if record:
            _record(record, result)
    if signal:
        return SIGNALLED + signal
    if error := results[-1].error:
        raise TideglassError(f"{error}; to repeat it: {trial.command(results[-1].seed)}")
    results.sort(key=lambda result: result.seed)
    if arguments.json:
        print(json.dumps({"games": [result.facts() for result in results], **summary_of(results)}))
    else:
        _report(trial, results)
    if trial.brain and (note := never_called(results)):
        print(one_line(f"{trial.brain.name}: {note}"), file=sys.stderr)
    return 0


def _play_here(trial: Trial, seed: int) -> tuple[GameResult, int]:
    """A game that a signal cuts short can still be recorded. Return that signal too, or 0."""
    if trial.debug:  # a debugger hears Ctrl-C itself
        return trial.play(seed), 0
    with deferred_signals() as signals:
        return trial.play(seed, stopped=lambda: signals), signals[0] if signals else 0


def _record(output: OutputFile, result: GameResult) -> None:
    begun = result.frames > READY_FRAMES
    if result.recording and begun:
        output.record(result.recording, GAME_FAILED if result.error else "")
    elif result.recording and not result.error:
        output.record(result.recording, "the game never began")


def _report(trial: Trial, results: Sequence[GameResult]) -> None:
    if len(results) <= MOST_ROWS:
        print_table(
            ("seed", "score", "level", "cleared", "frames", "ended by"),
            [(r.seed, r.score, r.level, r.levels_cleared, r.frames, r.ended_by) for r in results],
        )
        print()
    summary, scores = summary_of(results), [result.score for result in results]
    cleared = sum(result.levels_cleared > 0 for result in results)
    print(f"{len(results):,} {trial.mode} {'game' if len(results) == 1 else 'games'}")
    print(
        f"score: mean {summary['mean_score']:,.0f}, spread (s.d.) {summary['score_spread']:,.0f}, "
        f"median {summary['median_score']:,.0f}, from {min(scores):,} to {max(scores):,}"
    )
    print(
        f"shores cleared: mean {summary['mean_levels_cleared']:.1f}; "
        f"{cleared:,} of {len(results):,} cleared at least one"
    )
    if stopped := sum(result.ended_by == "time" for result in results):
        print(f"{stopped:,} stopped after {trial.max_seconds:g} s of game time (--max-seconds)")
