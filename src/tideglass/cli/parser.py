"""Every command and option."""

import argparse
from collections.abc import Callable, Sequence
from typing import Any, Final

from tideglass import __version__
from tideglass.cli.option_types import ExpandPatterns, Parser, number, only_one, shore_size
from tideglass.game.limits import MAX_LEVEL, MODES
from tideglass.isolation.limits import (
    BUDGET_SECONDS,
    GAME_SECONDS,
    MEGABYTES,
    MOVE_SECONDS,
    QUESTION_SECONDS,
)

MAX_GAMES: Final = 1_000_000
MATCH_SECONDS: Final = 300
GRADE_DEFAULTS: Final = {"bot": (10, GAME_SECONDS), "brain": (40, 120)}
"""Games, and the seconds that each may last. Catches are rare, so brains need many games."""
UNSET: Final = argparse.SUPPRESS
"""As a subcommand's default, this lets an option stand on either side of the command's name."""

Files = dict[str, tuple[Callable[[str], str], str, str]]
"""For each option that names a file: its reader, its placeholder and its help."""


_ENTRIES: Final = "files, folders or zips; or autopilot, late or random"
_SEED: Final = number(int, -(2**63), 2**64)
_SECONDS: Final = number(float, 0.01, 10**6)
_LEVEL: Final = number(int, 1, MAX_LEVEL)


def parse(words: Sequence[str]) -> argparse.Namespace:
    if _COMMANDS.keys().isdisjoint(words):  # describing them all would hold up the window
        arguments, others = _window_parser(_file_options(), add_help=False).parse_known_args(words)
        if not others:
            return arguments
    files = _file_options()
    parser = _window_parser(files, add_help=True)
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    for name, (summary, add_options) in _COMMANDS.items():
        add_options(_command(commands, name, summary), files)
    return parser.parse_args(words)


def _window_parser(files: Files, add_help: bool) -> Parser:
    parser = Parser(
        prog="tideglass",
        description="A hermit crab, a tide and seven hunters: a game to play, to learn from and to "
        "train bots on. With no command, it opens the game's window.",
        add_help=add_help,
    )
    parser.set_defaults(command=None)
    parser.add_argument("--version", action="version", version=f"tideglass {__version__}")
    _add_game_options(parser, files, None)
    _add_window_options(parser, False)
    return parser


def _file_options() -> Files:
    compare = "; `tideglass grade` compares several"
    return {
        "--shore": (only_one(), "FILE|random", "a shore file, or a new shore on each level"),
        "--brain": (only_one(compare), "FILE", "a Python file of hunters' brains"),
        "--bot": (only_one(compare), "autopilot|late|random|FILE", "let a program play"),
        "--record": (only_one(), "FILE", "save the game as a replay"),
    }


def _command(group: Any, name: str, summary: str) -> Parser:
    made: Parser = group.add_parser(name, help=summary, description=summary)
    return made


def _add_game_options(parser: Parser, files: Files, default: Any) -> None:
    add = parser.add_argument_group("choosing the game", argument_default=default).add_argument
    add("--mode", choices=MODES, type=str.lower, help="the way to play (default: coast)")
    add("--level", type=_LEVEL, metavar="N", help="the level to start on")
    add("--seed", type=_SEED, metavar="N", help="the same seed and moves give the same game")
    for name, (kind, metavar, summary) in files.items():
        add(name, type=kind, metavar=metavar, help=summary)
    summary = f"how long a script may take over one move (default: {MOVE_SECONDS}, or the budget)"
    add("--move-seconds", type=_SECONDS, metavar="S", help=summary)


def _add_window_options(parser: Parser, default: Any) -> None:
    add = parser.add_argument_group("the window").add_argument
    add("--learn", action="store_true", default=default, help="show why each hunter turns")
    add("--fullscreen", action="store_true", default=default, help="fill the screen (F11)")
    add("--mute", action="store_true", default=default, help="start without sound (M)")


def _add_trial_options(
    parser: Parser, games: int, is_contest: bool, longest: int = GAME_SECONDS
) -> None:
    add = parser.add_argument
    summary = f"how many, with seeds that count up from --seed (default: {games})"
    add("--games", type=number(int, 1, MAX_GAMES), default=games, metavar="N", help=summary)
    add("--levels", type=_LEVEL, metavar="N", help="stop a game once it has cleared N shores")
    summary, seconds = "stop a game after S seconds of game time", number(float, 0, 10**9)
    summary += f" (default: {longest})"
    add("--max-seconds", type=seconds, default=longest, metavar="S", help=summary)
    budget = BUDGET_SECONDS if is_contest else None
    summary = "a script may use S seconds of CPU a game, plus half the game's time"
    summary += f" (default: {budget or 'no limit'})"
    add("--budget", type=_SECONDS, default=budget, metavar="S", help=summary)
    _add_worker_options(parser, MEGABYTES if is_contest else None)


def _add_worker_options(parser: Parser, megabytes: int | None) -> None:
    add = parser.add_argument
    summary = f"how much memory a script may use (default: {megabytes or 'no limit'})"
    add("--memory", type=number(int, 64, 10**8), default=megabytes, metavar="MB", help=summary)
    add("--jobs", type=number(int, 1, 1024), metavar="N", help="processes (default: one a core)")
    add("--json", action="store_true", help="print the results as JSON")


def _add_run_options(parser: Parser, files: Files) -> None:
    _add_game_options(parser, files, UNSET)
    _add_trial_options(parser, games=1, is_contest=False)
    summary = "play one game in this process with no limits, so that breakpoint() works"
    parser.add_argument("--debug", action="store_true", help=summary)


def _add_grade_options(parser: Parser, files: Files) -> None:
    add = parser.add_argument
    add("files", nargs="+", action=ExpandPatterns, metavar="PATH", help=_ENTRIES)
    _add_game_options(parser, {name: files[name] for name in files if name != "--record"}, UNSET)
    (games, longest), (brain_games, brain_longest) = GRADE_DEFAULTS.values()
    _add_trial_options(parser, games, is_contest=True, longest=longest)
    parser.set_defaults(games=None, max_seconds=None)  # until it is known what the files hold
    parser.epilog = (
        f"By default, brains play {brain_games} games of up to {brain_longest} s on generated "
        "shores with six kinds of hunter."
    )
    summary = "which to grade, where files hold both (default: what most of them are)"
    add("--kind", choices=("bot", "brain"), help=summary)
    add("--csv", metavar="OUT", help="write a row for each game")
    add("--replays", metavar="DIR", help="save each file's best game in a folder")


def _add_tournament_options(parser: Parser, files: Files) -> None:
    add = parser.add_argument
    add("files", nargs="+", action=ExpandPatterns, metavar="PATH", help=_ENTRIES)
    _add_game_options(parser, {"--shore": files["--shore"]}, UNSET)
    _add_trial_options(parser, games=3, is_contest=True, longest=MATCH_SECONDS)
    add("--out", metavar="DIR", help="write web pages in which each match can be watched")
    add("--title", default="Tournament", metavar="TEXT", help="their heading")


def _add_course_actions(parser: Parser, _files: Files) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    _command(actions, "list", "list the assignments")
    add = _assignment_action(actions, "start", "write a handout and a file to fill in").add_argument
    add("folder", metavar="DIR")
    marking = _assignment_action(actions, "mark", "mark one file, or a whole class")
    add = marking.add_argument
    add("files", nargs="+", action=ExpandPatterns, metavar="PATH", help="files, folders or zips")
    add("--seed", type=_SEED, default=UNSET, metavar="N", help="makes the problems (default: 0)")
    add("--csv", metavar="OUT", help="write a row for each submission")
    add("--feedback", metavar="DIR", help="write a text file for each submission")
    add("--gradescope", metavar="OUT", help="write one submission's results.json")
    summary = f"the CPU time that a question may take (default: {QUESTION_SECONDS})"
    add("--question-seconds", type=_SECONDS, default=QUESTION_SECONDS, metavar="S", help=summary)
    _add_worker_options(marking, MEGABYTES)
    showing = _assignment_action(actions, "show", "draw a file's code at work on the shore")
    add = showing.add_argument
    add("file", metavar="FILE")
    add("--question", metavar="FUNCTION", help="default: each that is written, in turn")
    add("--seed", type=_SEED, default=UNSET, metavar="N", help="makes the problems (default: 0)")
    add("--gif", metavar="OUT", help="write a clip instead of opening the window")
    add("--seconds", type=number(float, 0.1, 600), default=60, metavar="S", help="its most (60)")
    add("--png", metavar="OUT", help="write the last picture instead of opening the window")
    add("--fullscreen", action="store_true", default=UNSET, help="fill the screen (F11)")
    add = _assignment_action(actions, "autograder", "write a zip for Gradescope").add_argument
    add("out", metavar="OUT.zip")
    add("--seed", type=_SEED, default=UNSET, metavar="N", help="default: a random one")


def _assignment_action(actions: Any, name: str, summary: str) -> Parser:
    parser = _command(actions, name, summary)
    parser.add_argument("name", metavar="NAME", help="an assignment, such as search")
    return parser


def _add_web_options(parser: Parser, _files: Files) -> None:
    add = parser.add_argument
    add("--port", type=number(int, 0, 65535), default=8433, metavar="N", help="default: 8433")
    add("--host", default="127.0.0.1", metavar="H", help="0.0.0.0 lets a phone on your network in")
    add("--no-open", action="store_true", help="do not open a browser")
    add("--out", metavar="DIR", help="write the site to a folder instead of serving it")
    add("--folder", metavar="DIR", help="serve a tournament's folder instead of the game")
    summary = "bring over what a browser stored for release 1.0, which served on port 8000"
    add("--old-port", type=number(int, 1, 65535), nargs="?", const=8000, metavar="N", help=summary)


def _add_replay_options(parser: Parser, _files: Files) -> None:
    add = parser.add_argument
    add("file", metavar="FILE")
    add("--verify", action="store_true", help="replay it with no window, and report its score")
    add("--json", action="store_true", help="verify it, and print the result as JSON")
    add("--gif", metavar="OUT", help="write a clip")
    add("--bot", default=UNSET, metavar="FILE", help="add to the clip what a bot file draws")
    add("--start", type=number(float, 0, 10**6), default=0, metavar="S", help="the clip's start")
    add("--seconds", type=number(float, 0.1, 120), default=20, metavar="S", help="its length (20)")
    _add_window_options(parser, UNSET)


def _add_shore_actions(parser: Parser, _files: Files) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    add = _command(actions, "check", "list a shore's problems; exit 0 if it has none").add_argument
    add("file", metavar="FILE")
    add("--json", action="store_true", help="print the report as JSON")
    to_file = "write it to a new file instead"
    add = _command(actions, "new", "print a generated shore").add_argument
    add("--seed", type=_SEED, default=UNSET, metavar="N", help="default: any")
    add("--maze", action="store_true", help="gullies and crevices, like the rock pools")
    add("--size", type=shore_size, metavar="WxH", help="default: 21x17")
    add("--out", metavar="FILE", help=to_file)
    add = _command(actions, "show", "print a built-in shore, to copy and edit").add_argument
    add("name", metavar="NAME", help="such as first-light, or its number on the coast")
    add("--out", metavar="FILE", help=to_file)


_COMMANDS: Final[dict[str, tuple[str, Callable[[Parser, Files], None]]]] = {
    "run": ("play games with no window, and report on them", _add_run_options),
    "grade": ("play several bots, or brains, on the same seeds", _add_grade_options),
    "tournament": ("play every bot against every set of brains", _add_tournament_options),
    "course": ("start, draw or mark an assignment of the course in AI", _add_course_actions),
    "web": ("serve the game to a browser, or write it as a site", _add_web_options),
    "replay": ("watch, check or export a recorded game", _add_replay_options),
    "shore": ("check, generate or print a shore", _add_shore_actions),
    "scores": ("print the high scores and the stars", lambda _parser, _files: None),
}
