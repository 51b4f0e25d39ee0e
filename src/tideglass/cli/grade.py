"""`tideglass grade`: several bots, or several brain files, on the same seeds."""

import json
import sys
from argparse import Namespace
from collections.abc import Mapping, Sequence
from typing import Final

from tideglass.cli import SIGNALLED
from tideglass.cli.choices import chosen_seeds
from tideglass.cli.file_names import files_named_after
from tideglass.cli.parser import GRADE_DEFAULTS
from tideglass.cli.remarks import remarks_on, report_on_finding
from tideglass.cli.table import Precise, print_table
from tideglass.cli.trial_options import chosen_trial
from tideglass.cli.workers import run_tasks
from tideglass.errors import TideglassError, one_line
from tideglass.grading.entrant import Entrant, rank
from tideglass.grading.grade import COLUMNS, Grading, entrant_of, sides_in
from tideglass.grading.result import summary_of
from tideglass.grading.sheets import csv_of
from tideglass.grading.submissions import BOT, BRAINS, SubmissionFinder
from tideglass.grading.trial import SPARRING_BOT, Trial
from tideglass.outputs import GAME_FAILED, REPLAY, OutputFile, sheet
from tideglass.replay.file import SUFFIX
from tideglass.scripts.detect import Side

HUNTING_GROUND: Final = "drift", 10
"""A mode and a level with six kinds of hunter, who catch `late` often.

On the coast's first shores he is hardly ever caught. Worse, it is the weaker hunters that reach
the later ones, where catches come easily, which evens out everybody's rates.
"""


def main(arguments: Namespace) -> int:
    if arguments.record:
        raise TideglassError("--record keeps one game; use --replays DIR to keep each file's best")
    with SubmissionFinder(BOT, BRAINS, output_folder=arguments.replays) as finder:
        entrants = _entrants(finder, arguments)
        fill_in_defaults(arguments, entrants[0].side)
        usual_bot = SPARRING_BOT if entrants[0].side == "brain" else "autopilot"
        common = chosen_trial(arguments, bool(arguments.replays), usual_bot)
        return _grade(entrants, common, arguments)


def _entrants(finder: SubmissionFinder, arguments: Namespace) -> list[Entrant]:
    submissions = finder.submissions(arguments.files)
    sides = [sides_in(finder, submission) for submission in submissions]
    side = _side_to_grade(sides, arguments)
    entrants = [entrant_of(finder, submission, side) for submission in submissions]
    graded, other = ("bot was", "brain") if side == "bot" else ("brains were", "bot")
    for entrant, own in zip(entrants, sides, strict=True):
        if len(own) > 1:
            remark = f"it has both a bot and brains, and its {graded} graded (see --kind {other})"
            entrant.remarks.append(remark)
    report_on_finding(finder)
    return entrants


def _side_to_grade(sides: Sequence[list[Side]], arguments: Namespace) -> Side:
    """Go by most of the files that hold only one. If that is a tie, `--bot` is the opponent."""
    lead = sides.count(["brain"]) - sides.count(["bot"])
    side: Side = arguments.kind or ("brain" if lead > 0 or (not lead and arguments.bot) else "bot")
    if getattr(arguments, side):
        raise TideglassError(f"these are {side} files; list them all, without --{side}")
    return side


def fill_in_defaults(arguments: Namespace, side: Side) -> None:
    games, seconds = GRADE_DEFAULTS[side]
    arguments.games = arguments.games or games
    if arguments.max_seconds is None:
        arguments.max_seconds = seconds
    if side == "brain" and not (arguments.mode or arguments.level or arguments.shore):
        arguments.mode, arguments.level = HUNTING_GROUND


def _grade(entrants: list[Entrant], common: Trial, arguments: Namespace) -> int:
    names, folder = [entrant.name for entrant in entrants], arguments.replays
    inputs = [*names, arguments.shore, arguments.bot, arguments.brain]
    replays = files_named_after(names, folder, SUFFIX, REPLAY, inputs) if folder else []
    marks = OutputFile(arguments.csv, sheet(COLUMNS), inputs) if arguments.csv else None
    if error := common._replace(max_seconds=0, capture=True).play(0).error:
        raise TideglassError(f"{error}; nothing was graded, as this is the opponent")
    grading = Grading(entrants, common, chosen_seeds(arguments))
    signal = run_tasks(grading.work, grading.fixtures(), arguments.jobs, grading.add)
    grading.finish()
    ranked, stopped = rank(entrants), "grading was stopped" if signal else ""
    kept: dict[Entrant, str] = {}
    try:
        for entrant, output in zip(entrants, replays, strict=False):
            best = grading.best[entrant]
            spoilt = stopped or (GAME_FAILED if best.error else "")
            if best.recording and output.record(best.recording, spoilt):
                kept[entrant] = output.path
        if marks:
            marks.offer(csv_of(COLUMNS, grading.sheet_rows(ranked)), stopped)
    finally:  # a full disk must not cost the results
        if arguments.json:
            bots = [{**grading.report(each), "replay": kept.get(each)} for each in entrants]
            print(json.dumps({"kind": grading.side, "bots": bots}))
        else:
            _print_ranking(grading, ranked, kept)
    if errors := grading.opponents_errors():
        warning = f"The opponent failed in {len(errors):,} of the games, and ours played on for it"
        print(one_line(f"{warning}: {errors[0]}"), file=sys.stderr)
    return SIGNALLED + signal if signal else 0


def _print_ranking(grading: Grading, ranked: list[Entrant], kept: Mapping[Entrant, str]) -> None:
    seeds, trial = grading.seeds, grading.trials[ranked[0]]
    played = f"seed {seeds[0]}" if len(seeds) == 1 else f"seeds {seeds[0]} to {seeds[-1]}"
    level = f" from level {trial.level}" if trial.level > 1 else ""
    title = f"{grading.side.capitalize()}s on {trial.mode}{level}, {played}"
    if grading.side == "brain":
        title += f", against {one_line(trial.credits.bot)}: more shells a minute is better"
        figures = ["shells/min", "+/-", "s/shore", "conceded"]
    else:
        figures = ["mean", "spread", "cleared"]
    print(title, end="\n\n")
    headings = "rank", "file", *figures, "best", "best seed", "failed", "thinking (s)", "replay"
    print_table(headings, [(*_row(grading, entrant), kept.get(entrant)) for entrant in ranked])
    if remarks := [line for entrant in ranked for line in remarks_on(entrant)]:
        print("", *remarks, sep="\n")


def _row(grading: Grading, entrant: Entrant) -> tuple[object, ...]:
    mean, spread, _, cleared = summary_of(entrant.games).values()
    figures: tuple[object, ...] = mean, spread, cleared
    if entrant.side == "brain":
        rate, error = Precise(entrant.shells_a_minute), Precise(entrant.shells_a_minute_error)
        figures = rate, error, entrant.seconds_a_shore, mean
    best, failed = grading.best[entrant], len(entrant.failures)
    thinking = entrant.thinking_seconds
    return entrant.rank, entrant.name, *figures, best.score, best.seed, failed, thinking
