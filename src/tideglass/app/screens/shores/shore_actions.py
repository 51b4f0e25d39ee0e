"""What both My shores and the painter can do with one of the library's shores."""

from collections.abc import Callable

from tideglass.app.host import Copy, Download, Edit, Share
from tideglass.app.library.names import stem_of
from tideglass.app.screens.play.start_game import play_own_shore
from tideglass.app.shell import Shell
from tideglass.shores.problems import ShoreError


def play_shore(shell: Shell, name: str, text: str) -> None:
    try:
        shore = shell.files.put_in_play(name, text)
    except ShoreError as error:
        shell.files.report(error)
    else:
        play_own_shore(shell, shore)


def handovers(shell: Shell) -> dict[str, Callable[[Shell, str, str], None]]:
    """Return the ways to hand over a shore's text, by their labels. Only a page makes links."""
    share = _link if shell.host.is_page else _copy
    return {"Edit as text": _edit, "Share": share, "Download": _download}


def _edit(shell: Shell, name: str, _text: str) -> None:
    shell.requests.append(Edit(name))


def _link(shell: Shell, name: str, text: str) -> None:
    shell.requests.append(Share("shore", name, text))


def _download(shell: Shell, name: str, text: str) -> None:
    shell.requests.append(Download(name, text))


def _copy(shell: Shell, name: str, text: str) -> None:
    shell.requests.append(Copy(text, f"Copied {stem_of(name)} as text, to paste in a message."))
