"""Copying and pasting. A window has no address, so its links are bare fragments."""

from typing import Final

import pygame

from tideglass.app.host import Share
from tideglass.app.input.events import Notice, Opened
from tideglass.app.library import names
from tideglass.app.links import PASTED_NAME, Shared, fragment_for, fragment_in, read_fragment
from tideglass.errors import TideglassError
from tideglass.replay.file import SUFFIX

HOW_TO_RACE: Final = "To race it, paste this whole message into Tideglass:"
SUFFIXES: Final = {**names.SUFFIXES, "replay": SUFFIX}


def copy(text: str, notice: str) -> Notice:
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        return Notice(f"Nothing could be copied ({error}).")
    return Notice(notice)


def share(request: Share) -> Notice:
    kind, name, text, words = request
    try:
        fragment = fragment_for(Shared(kind, name, text))
    except TideglassError as error:
        return copy(words, f"Only the result was copied: {error}")
    notice = "Copied. A friend who pastes it into Tideglass can race your run."
    return copy(f"{words}. {HOW_TO_RACE} #{fragment}", notice)


def paste() -> Opened | Notice:
    """What is pasted has the kind "any", which never runs as code."""
    try:
        message = pygame.scrap.get_text()
        shared = read_fragment(fragment_in(message))
    except (pygame.error, TideglassError) as error:
        return Notice(str(error))
    if shared:
        name = names.file_name(shared.name, SUFFIXES[shared.kind])
        return Opened("any", name, shared.text, from_link=True)
    return Opened("any", PASTED_NAME, message) if message else Notice("There is nothing to paste.")
