"""Every command and option."""

import argparse
import re
from collections.abc import Callable
from typing import Any, Final, NoReturn

from tideglass import __version__
from tideglass.arguments import MAX_LEVEL
from tideglass.rulesets import NAMES

MAX_GAMES: Final = 1_000_000
DEFAULT_SECONDS: Final = 1800
NOTICE: Final = "tideglass is an unofficial tribute, with no tie to the owners of Pac-Man."


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"tideglass: {' '.join(message.split())} (see `{self.prog} --help`)\n")


def _number(kind: Callable[[str], Any], low: float, high: float) -> Callable[[str], Any]:
    def parse(text: str) -> Any:
        try:
            if low <= kind(text) <= high:
                return kind(text)
        except ValueError:
            pass
        noun = "a whole number" if kind is int else "a number"
        raise argparse.ArgumentTypeError(f"{text!r} is not {noun} from {low:,} to {high:,}")

    return parse


def _size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d{1,9})[xX](\d{1,9})", text):
        return int(found[1]), int(found[2])
    raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 28x31")


_SEED: Final = _number(int, -(2**63), 2**64)


def _add_game_options(parser: argparse.ArgumentParser, default: Any) -> None:
    add = parser.add_argument_group("choosing the game", argument_default=default).add_argument
    add("--rules", choices=NAMES, type=str.lower, help="which of the four games (default: arcade)")
    add("--maze", metavar="FILE|random", help="a maze file, or a new maze on each level")
    add("--level", type=_number(int, 1, MAX_LEVEL), metavar="N", help="the level to start on")
    add("--seed", type=_SEED, metavar="N", help="the same seed and moves give the same game")
    add("--brain", metavar="FILE", help="a Python file of ghosts' chase rules")
    add("--bot", metavar="autopilot|random|FILE", help="let a program play")
    add("--record", metavar="FILE", help="save the game as a replay")


def _add_window_options(parser: argparse.ArgumentParser, default: Any) -> None:
    add = parser.add_argument_group("the window").add_argument
    add("--learn", action="store_true", default=default, help="show why each ghost turns")
    add("--fullscreen", action="store_true", default=default, help="fill the screen (F11)")
    add("--mute", action="store_true", default=default, help="start without sound (M)")


def build_parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="tideglass",
        description="Pac-Man to play, to learn from and to train bots on. "
        "With no command, it opens the game's window.",
        epilog=NOTICE,
    )
    parser.add_argument("--version", action="version", version=f"tideglass {__version__}")
    _add_game_options(parser, None)
    _add_window_options(parser, False)
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")

    def command(name: str, summary: str, group: Any = commands) -> argparse.ArgumentParser:
        made: argparse.ArgumentParser = group.add_parser(name, help=summary, description=summary)
        return made

    # Suppressing a subcommand's defaults lets an option stand on either side of its name.
    run = command("run", "play games with no window, as fast as possible, and report on them")
    _add_game_options(run, argparse.SUPPRESS)
    add = run.add_argument
    add("--games", type=_number(int, 1, MAX_GAMES), default=1, metavar="N", help="how many")
    add("--levels", type=_number(int, 1, MAX_LEVEL), metavar="N", help="stop after clearing N")
    add(
        "--max-seconds",
        type=_number(float, 0, 10**9),
        default=DEFAULT_SECONDS,
        metavar="S",
        help="stop a game after S seconds of game time (default: %(default)s)",
    )
    add("--jobs", type=_number(int, 1, 1024), metavar="N", help="processes (default: one a core)")
    add("--json", action="store_true", help="print the results as JSON")

    web = command("web", "serve the game to a browser, or write it as a static site")
    add = web.add_argument
    add("--port", type=_number(int, 0, 65535), default=8000, metavar="N", help="default: 8000")
    add("--host", default="127.0.0.1", metavar="H", help="0.0.0.0 lets a phone on your network in")
    add("--no-open", action="store_true", help="do not open a browser")
    add("--out", metavar="DIR", help="write the site to a folder instead of serving it")

    replay = command("replay", "watch, check or export a recorded game")
    add = replay.add_argument
    add("file", metavar="FILE")
    add("--verify", action="store_true", help="replay it with no window, and report its score")
    add("--json", action="store_true", help="verify it, and print the result as JSON")
    add("--gif", metavar="OUT", help="write a clip")
    add("--start", type=_number(float, 0, 10**6), default=0, metavar="S", help="the clip's start")
    add("--seconds", type=_number(float, 0.1, 120), default=20, metavar="S", help="its length (20)")
    _add_window_options(replay, argparse.SUPPRESS)

    maze = command("maze", "check, generate or print a maze")
    actions = maze.add_subparsers(dest="action", required=True, metavar="ACTION")
    add = command("check", "list a maze's problems; exit 0 if it can be won", actions).add_argument
    add("file", metavar="FILE")
    add("--json", action="store_true", help="print the report as JSON")
    add = command("new", "print a generated maze", actions).add_argument
    add("--seed", type=_SEED, default=argparse.SUPPRESS, metavar="N", help="default: any")
    add("--size", type=_size, default=(28, 31), metavar="WxH", help="default: 28x31")
    add = command("show", "print a built-in maze, to copy and edit", actions).add_argument
    add("name", choices=NAMES, type=str.lower)

    command("scores", "print the high scores")
    return parser
