"""`tideglass run`: many games, no window, every core."""

import json
import statistics
import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import Final

from tideglass.cli import SIGNALLED
from tideglass.cli.choices import chosen_bot, chosen_brain
from tideglass.cli.outputs import Output
from tideglass.cli.table import print_table
from tideglass.cli.trial import Result, Trial
from tideglass.cli.workers import play_all
from tideglass.engine.rules import READY_FRAMES
from tideglass.errors import TideglassError, one_line

MOST_ROWS: Final = 20


def main(arguments: Namespace) -> int:
    trial = Trial.chosen(arguments, recorded=bool(arguments.record))
    bot, brain = chosen_bot(arguments.bot), chosen_brain(arguments.brain)
    trial = trial._replace(bot=bot or trial.bot, brain=brain)
    if arguments.record and arguments.games > 1:
        raise TideglassError("--record keeps one game; leave out --games, and pick it with --seed")
    inputs = arguments.shore, arguments.bot, arguments.brain
    record = Output(arguments.record, "replay", inputs) if arguments.record else None
    results: list[Result] = []

    def keep(_trial: int, result: Result) -> bool:
        results.append(result)
        if record:
            _record(record, result)
        return not result.error

    seeds = range(arguments.seed or 0, (arguments.seed or 0) + arguments.games)
    if signal := play_all([trial], seeds, arguments.jobs, keep):
        return SIGNALLED + signal
    if error := results[-1].error:
        raise TideglassError(f"{error}; to repeat it: {trial.command(results[-1].seed)}")
    results.sort(key=lambda result: result.seed)
    if arguments.json:
        print(json.dumps({"games": [result.facts() for result in results], **summary_of(results)}))
    else:
        _report(trial, results)
    if brain and (note := never_called(results)):
        print(one_line(f"{brain.name}: {note}"), file=sys.stderr)
    return 0


def summary_of(results: Sequence[Result]) -> dict[str, float]:
    scores = [result.score for result in results]
    return {
        "mean_score": statistics.fmean(scores),
        "score_spread": statistics.pstdev(scores),
        "median_score": statistics.median(scores),
        "mean_levels_cleared": statistics.fmean(result.levels_cleared for result in results),
    }


def never_called(results: Sequence[Result]) -> str | None:
    if any(result.brain_calls or result.error for result in results):
        return None
    return (
        "its brains were never called, as no hunter of their kinds went hunting in these games; "
        "try another --level or --shore"
    )


def _record(output: Output, result: Result) -> None:
    begun = result.frames > READY_FRAMES
    if result.recording and (begun or not result.error):
        spoilt = "the game failed" if result.error else "" if begun else "the game never began"
        output.record(result.recording, spoilt)


def _report(trial: Trial, results: Sequence[Result]) -> None:
    if len(results) <= MOST_ROWS:
        print_table(
            ("seed", "score", "level", "cleared", "frames", "ended by"),
            [(*result[:5], result.ended_by) for result in results],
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
