"""The ways into a game."""

import re
from collections.abc import Callable
from functools import partial

from tideglass.app.profile.recordings import Unfinished
from tideglass.app.screens.level_select import LevelSelect
from tideglass.app.screens.menu import Ask
from tideglass.app.screens.play import Play
from tideglass.app.screens.play_state import PlayState
from tideglass.app.session.plan import Plan
from tideglass.app.session.session import Session
from tideglass.app.shell import Shell
from tideglass.game.coast import COAST
from tideglass.shores.shore import Shore


def playing(shell: Shell) -> Play | None:
    return next((screen for screen in shell.screens if isinstance(screen, Play)), None)


def start(shell: Shell, plan: Plan, play_state: PlayState = PlayState.RUNNING) -> None:
    play_state = play_state if plan.party == "solo" else PlayState.WAITING
    make_way(shell, plan, partial(Play.start, shell, partial(Session.new, shell, plan), play_state))


def make_way(shell: Shell, plan: Plan, go: Callable[[], object]) -> None:
    """Ask before going on, if a plan's game would take the place of one that was put by."""
    old = next((game for game in shell.saved.unfinished() if game.slot == plan.slot), None)
    if old and not plan.bot and _would_be_missed(old, playing(shell)):
        text = f"It will take the place of the one that you have not finished ({old.label})."
        shell.push(Ask(shell, "A new game?", text, "New game", go))
    else:
        go()


def _would_be_missed(game: Unfinished, play: Play | None) -> bool:
    """Trials of a shore or a brain come and go, unless one cleared a shore and was then left."""
    is_in_play = play and play.session.seat.id in game.details["ids"]
    return game.slot != "workshop" or bool(game.details.get("cleared") and not is_in_play)


def resume(shell: Shell, saved: Unfinished) -> None:
    Play.start(shell, partial(Session.resume, shell, saved), PlayState.COUNTING)


def start_coast(shell: Shell) -> None:
    """A newcomer goes straight to the first shore, and everyone else to the map."""
    if shell.profile.reached == 1:
        start(shell, Plan())
    else:
        shell.push(
            LevelSelect(shell, lambda at: start(shell, Plan(level=at)), shell.profile.reached)
        )


def own_plan(shell: Shell) -> Plan:
    """Return what the command line and the player's own files ask for."""
    options, files = shell.options, shell.files
    level = options.level or _level_for_brain(shell)
    brains, bot = bool(files.brain), bool(files.bot)
    return Plan(options.mode, level, files.shore, learn=options.learn, brains=brains, bot=bot)


def play_own_shore(shell: Shell, shore: Shore) -> None:
    """The game waits for the first move, since the shore's author may still be at work."""
    shell.files.shore = shore
    plan, play = own_plan(shell), playing(shell)
    plan = plan._replace(learn=plan.learn or bool(play and play.runner.lens))
    start(shell, plan, PlayState.WAITING)


def _level_for_brain(shell: Shell) -> int:
    """Return the first shore that has the most of the hunters that a brain file replaces."""
    files = shell.files
    if not files.brain or files.shore or shell.options.mode != "coast":
        return 1
    kinds = re.findall(r"(?m)^\s*(?:def )?(\w+) ?[(=]", files.brain.text)
    counts = [sum(kind in kinds for kind in stop.hunters) for stop in COAST]
    return counts.index(max(counts)) + 1
