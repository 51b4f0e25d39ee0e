"""`tideglass tournament`: every bot against every set of brains."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from tideglass.cli import SIGNALLED
from tideglass.cli.choices import chosen_seeds
from tideglass.cli.remarks import remarks_on, report_on_finding
from tideglass.cli.table import Precise, print_table
from tideglass.cli.trial_options import chosen_trial
from tideglass.cli.workers import run_tasks
from tideglass.errors import TideglassError, one_line
from tideglass.grading.result import summary_of
from tideglass.grading.submissions import BOT, BRAINS, SubmissionFinder
from tideglass.grading.tournament import Tournament, entrants_in
from tideglass.grading.tournament_site import FRONT_PAGE, TournamentPages, common_files
from tideglass.grading.trial import quoted
from tideglass.web.export import check_export, export


def main(arguments: Namespace) -> int:
    for option in ("bot", "brain", "record"):
        if getattr(arguments, option):
            raise TideglassError(f"a tournament takes no --{option}; list every entry after it")
    folder = Path(arguments.out) if arguments.out else None
    common = chosen_trial(arguments, recorded=bool(folder))
    # A failed download, or a folder that is in use, must not wait until after the games.
    site = common_files() if folder else {}
    if folder:
        check_export([FRONT_PAGE, *site], folder)
    with SubmissionFinder(BOT, BRAINS, output_folder=arguments.out) as finder:
        entrants = entrants_in(finder, finder.submissions(arguments.files))
        report_on_finding(finder)
        tournament = Tournament(entrants, common, chosen_seeds(arguments), bool(folder))
        signal = run_tasks(tournament.work, tournament.fixtures(), arguments.jobs, tournament.add)
    if signal:
        print("The tournament was stopped, so it has no result.", file=sys.stderr)
        return SIGNALLED + signal
    tournament.finish()
    try:
        if folder:
            export(site | TournamentPages(tournament, arguments.title).files(), folder)
    finally:  # a full disk must not cost the results
        if arguments.json:
            print(json.dumps(tournament.report()))
        else:
            _print_tables(tournament)
    if not arguments.json:
        serve = f"tideglass web --folder {quoted(arguments.out or '')}"
        advice = f"To watch the matches: {serve}" if folder else "To watch matches, add --out DIR."
        print(f"\n{one_line(advice)}")
    return 0


def _print_tables(tournament: Tournament) -> None:
    bots, brains, count = tournament.bots, tournament.brains, len(tournament.seeds)
    print(f"Tournament on {tournament.mode}, {count} {'game' if count == 1 else 'games'} a match\n")
    rows: list[tuple[object, ...]] = []
    for each in bots:
        mean, spread, _, cleared = summary_of(each.games).values()
        rows.append((each.rank, each.name, mean, spread, cleared, len(each.failures)))
    print_table(("rank", "bot", "mean", "spread", "cleared", "forfeits"), rows)
    print()
    rows = [
        (
            each.rank,
            each.name,
            Precise(each.shells_a_minute),
            each.seconds_a_shore,
            len(each.failures),
        )
        for each in brains
    ]
    print_table(("rank", "brains", "shells/min", "s/shore", "forfeits"), rows)
    if remarks := [line for entrant in (*bots, *brains) for line in remarks_on(entrant)]:
        print("", *remarks, sep="\n")
