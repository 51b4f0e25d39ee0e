"""Taking up a shore, brain, bot, replay or profile that the player has opened or saved."""

import re
from functools import partial
from typing import Final

from tideglass.app.host import Edit
from tideglass.app.input.events import Opened
from tideglass.app.opening.backup import open_backup
from tideglass.app.opening.run_script import run_script
from tideglass.app.screens.play.pause import PauseMenu
from tideglass.app.screens.play.play import Play
from tideglass.app.screens.play.start_game import play_own_shore, playing, start
from tideglass.app.screens.watch.replay_viewer import watch
from tideglass.app.shell import Shell
from tideglass.app.ui.menu import Ask
from tideglass.errors import TideglassError
from tideglass.replay.file import is_replay
from tideglass.scripts.loader import Source
from tideglass.shores.block import is_shore
from tideglass.shores.reader import MAX_CHARACTERS
from tideglass.shores.shore import Shore

WHAT_OPENS: Final = "Open takes a shore, a replay, a brain file or an exported profile"
_PYTHON: Final = re.compile(r"^[ \t]*(def \w+\s*\(|import \w|from [\w.]+ import )", re.MULTILINE)


def kind_of(text: str) -> str:
    """Tell a file by its content, or return "". Its own reader will report a wrong encoding."""
    start = text[:MAX_CHARACTERS].replace("\0", "")
    if is_replay(start):
        return "replay"
    is_json = start.lstrip("\ufeff\ufffd \t\r\n").startswith("{")
    if is_json and '"version"' in text.replace("\0", ""):
        return "profile"
    if start.count("\ufffd") > 2 + len(start) // 50:  # not text: UTF-16's mark spoils only two
        return ""
    return "code" if _PYTHON.search(start) else "shore" if is_shore(start) else ""


def open_file(shell: Shell, file: Opened) -> None:
    """A file with a mistake in it changes nothing: the last good one stays."""
    play, had_fault = playing(shell), bool(shell.files.faults)
    shell.files.clear_faults()
    if isinstance(shell.screens[-1], Ask):
        shell.pop()  # it was about something that this overtakes
    try:
        _open(shell, play, file, kind_of(file.text) if file.kind == "any" else file.kind)
    except TideglassError as error:
        shell.files.report(error)
    if play and shell.files.faults:
        play.pause()
    elif had_fault and isinstance(shell.screens[-1], PauseMenu):
        shell.pop()


def follow_shore(shell: Shell) -> bool:
    """Say whether the shore in play has been edited. On the desktop, a game on it starts again.

    The page's editor saves each keystroke, so there the game waits for Run.
    """
    files, play = shell.files, playing(shell)
    is_on_it = play is not None and play.session.plan.shore == files.shore
    text = files.follow_shore()
    if text is not None and is_on_it and not shell.host.is_page:
        open_file(shell, Opened("shore", files.shore_name, text))
    return text is not None


def _open(shell: Shell, play: Play | None, file: Opened, kind: str) -> None:
    name, text = file.name, file.text
    if kind == "shore":
        _use_shore(shell, play, Shore.parse(text, name), file)
    elif kind in ("brain", "bot"):
        run_script(shell, kind, Source(name, text))
    elif kind == "replay":
        if play:
            play.pause()
        watch(shell, text, name, partial(start, shell))
    elif kind == "profile":
        open_backup(shell, name, text)
    elif kind == "code" and shell.host.is_page:
        if len(text) > MAX_CHARACTERS:
            raise TideglassError(f"{name}: over {MAX_CHARACTERS:,} characters is too many to edit")
        shell.requests.append(Edit(shell.files.library.add("brain", name, text)))
    elif kind == "code":
        raise TideglassError(f"{name}: code runs only if you start the game with --brain or --bot")
    else:
        raise TideglassError(
            f"{name}: this is {'something else' if text else 'empty'}. {WHAT_OPENS}"
        )


def _use_shore(shell: Shell, play: Play | None, shore: Shore, file: Opened) -> None:
    files, name = shell.files, file.name
    is_ours = False
    with files.saving():
        if file.kind == "any":
            name = files.library.add("shore", name, file.text)
        is_ours = file.kind == "any" or name in files.library.names()

    def go() -> None:
        if not is_ours:
            files.shore, files.shore_name = shore, ""
        elif not (file.from_link and files.shore):
            files.put_in_play(name, file.text)
        play_own_shore(shell, shore)

    if play and play.session.plan.shore is None:
        # The new game is kept in the workshop's slot, in place of whatever is there.
        ask = play.ask.to_end if play.session.plan.slot == "workshop" else play.ask.to_leave
        ask(f"Play {file.name}?", "Play it", go)
    else:
        go()
