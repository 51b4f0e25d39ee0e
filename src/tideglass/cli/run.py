"""`tideglass run`: many games, no window, every core."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import Final

from tideglass.cli import SIGNALLED
from tideglass.cli.choices import chosen_seeds
from tideglass.cli.results import Result, never_called, summary_of
from tideglass.cli.table import print_table
from tideglass.cli.trial import Trial
from tideglass.cli.workers import play_all
from tideglass.engine.rules import READY_FRAMES
from tideglass.errors import TideglassError, one_line
from tideglass.outputs import GAME_FAILED, REPLAY, OutputFile

MOST_ROWS: Final = 20


def main(arguments: Namespace) -> int:
    trial = Trial.chosen(arguments, recorded=bool(arguments.record))
    if arguments.record and arguments.games > 1:
        raise TideglassError("--record keeps one game; leave out --games, and pick it with --seed")
    inputs = arguments.shore, arguments.bot, arguments.brain
    record = OutputFile(arguments.record, REPLAY, inputs) if arguments.record else None
    results: list[Result] = []

    def keep(_trial: int, result: Result) -> bool:
        results.append(result)
        if record:
            _record(record, result)
        return not result.error

    if signal := play_all([trial], chosen_seeds(arguments), arguments.jobs, keep):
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


def _record(output: OutputFile, result: Result) -> None:
    begun = result.frames > READY_FRAMES
    if result.recording and begun:
        output.record(result.recording, GAME_FAILED if result.error else "")
    elif result.recording and not result.error:
        output.record(result.recording, "the game never began")


def _report(trial: Trial, results: Sequence[Result]) -> None:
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
