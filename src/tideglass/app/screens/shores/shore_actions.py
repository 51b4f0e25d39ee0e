"""What both My shores and the painter can do with one of the library's shores."""

from collections.abc import Callable
from functools import partial

from tideglass.app.host import Copy, Download, Edit, Share
from tideglass.app.library.names import stem_of
from tideglass.app.screens.play.start_game import play_own_shore
from tideglass.app.shell import Shell
from tideglass.app.ui.menu_item import Item
from tideglass.shores.problems import ShoreError

Handover = Callable[[Shell, str, str], None]
"""Takes a shore's name and its text."""


def play_shore(shell: Shell, name: str, text: str) -> None:
    try:
        shore = shell.files.put_in_play(name, text)
    except ShoreError as error:
        shell.files.report(error)
    else:
        play_own_shore(shell, shore)


def handovers(shell: Shell, use: Callable[[Handover], None]) -> list[Item]:
    """Return a menu's ways to hand over a shore's text. Only a page makes links."""
    share = _link if shell.host.is_page else _copy
    return [
        Item("Edit as text", partial(use, _edit), icon="lines"),
        Item("Share", partial(use, share), icon="share"),
        Item("Download", partial(use, _download), icon="download"),
    ]


def _edit(shell: Shell, name: str, _text: str) -> None:
    shell.requests.append(Edit(name))


def _link(shell: Shell, name: str, text: str) -> None:
    shell.requests.append(Share("shore", name, text))


def _download(shell: Shell, name: str, text: str) -> None:
    shell.requests.append(Download(name, text))


def _copy(shell: Shell, name: str, text: str) -> None:
    shell.requests.append(Copy(text, f"Copied {stem_of(name)} as text, to paste in a message."))
