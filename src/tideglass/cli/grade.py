"""`tideglass grade`: several bots, or several brain files, on the same seeds."""

import os
import re
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

from tideglass.cli import SIGNALLED
from tideglass.cli.choices import chosen_bot, chosen_brain, chosen_seeds
from tideglass.cli.marks import COLUMNS, Entry, csv_of, json_of, print_ranking, rank
from tideglass.cli.results import Result
from tideglass.cli.trial import Trial
from tideglass.cli.workers import core_count, play_all
from tideglass.disk import reported
from tideglass.errors import TideglassError
from tideglass.outputs import REPLAY, OutputFile, sheet
from tideglass.replay.file import SUFFIX
from tideglass.scripts.detect import looks_like
from tideglass.scripts.source import read_source


def main(arguments: Namespace) -> int:
    files = list(dict.fromkeys(arguments.files))
    kind = _kind_of(files)
    if getattr(arguments, kind):
        raise TideglassError(f"these are {kind} files; list them all, without --{kind}")
    if arguments.record:
        raise TideglassError("--record keeps one game; use --replays DIR to keep each file's best")
    common = Trial.chosen(arguments, recorded=bool(arguments.replays))
    inputs = [*files, arguments.shore, arguments.bot, arguments.brain]
    marks = OutputFile(arguments.csv, sheet(COLUMNS), inputs) if arguments.csv else None
    replays = _replay_files(arguments.replays, files, inputs) if arguments.replays else {}
    seeds = chosen_seeds(arguments)
    entries = [_entry(file, kind, common, seeds) for file in files]
    playing = [entry for entry in entries if not entry.games]

    def keep(number: int, result: Result) -> bool:
        if result.ended_by != "interruption":
            playing[number].add(result)
        return True

    # Budgets go by the clock, so a script that had to wait for a core would be charged for it.
    jobs = arguments.jobs and min(arguments.jobs, core_count())
    signal = play_all([entry.trial for entry in playing], seeds, jobs, keep)
    stopped = "grading was stopped" if signal else ""
    for entry in playing:
        for seed in sorted({*seeds} - {game.seed for game in entry.games}):
            entry.add(Result(seed, error=f"not played, as {stopped}"))
    rank(entries)
    try:
        for entry in entries:
            best = entry.best.recording
            if best and replays[entry.file].record(best, stopped or entry.spoilt):
                entry.replay = replays[entry.file].path
        if marks:
            marks.offer(csv_of(entries), stopped)
    finally:  # a full disk must not cost the results
        if arguments.json:
            print(json_of(entries))
        else:
            print_ranking(entries, seeds)
    return SIGNALLED + signal if signal else 0


def _kind_of(files: Sequence[str]) -> str:
    """Go by most of them."""
    kinds = []
    for file in files:
        with suppress(TideglassError):
            kinds.append(looks_like(read_source(file).text))
    return "brain" if kinds.count("brain") > kinds.count("bot") else "bot"


def _entry(file: str, kind: str, common: Trial, seeds: range) -> Entry:
    entry = Entry(file, kind, common)
    try:
        if kind == "bot":
            entry.trial = common._replace(bot=chosen_bot(file) or common.bot)
        else:
            entry.trial = common._replace(brain=chosen_brain(file))
    except TideglassError as error:
        for seed in seeds:
            entry.add(Result(seed, error=str(error)))
    return entry


def _replay_files(folder: str, files: list[str], inputs: list[str | None]) -> dict[str, OutputFile]:
    """Name each after its file, or after the whole path where two files share a name."""
    with reported(folder, "make this folder"):
        os.makedirs(folder, exist_ok=True)
    names = [os.path.basename(file) for file in files]
    outputs: dict[str, OutputFile] = {}
    taken: set[str] = set()
    for file, base in zip(files, names, strict=True):
        telling = base if names.count(base) == 1 else file
        name = re.sub(r"[/\\:]+", "-", telling.removesuffix(".py")).lstrip(".-")
        while name.lower() in taken:
            name += "_"
        taken.add(name.lower())
        outputs[file] = OutputFile(os.path.join(folder, name + SUFFIX), REPLAY, inputs)
    return outputs
