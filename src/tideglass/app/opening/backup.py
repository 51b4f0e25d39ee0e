"""Opening a backup, which adds to what the player has and replaces nothing."""

from functools import partial

from tideglass.app.profile.backup import merge_backup, read_backup
from tideglass.app.profile.settings import settings_from
from tideglass.app.shell import Shell
from tideglass.app.ui.menu import Ask
from tideglass.errors import TideglassError


def open_backup(shell: Shell, name: str, text: str) -> None:
    profile = shell.profile
    is_new_player = not any(profile.records) and profile.settings == shell.host.defaults
    try:
        backup = read_backup(text)
        unreadable = merge_backup(backup, profile, shell.saved)
    except TideglassError as error:
        raise TideglassError(f"{name}: cannot use this profile: {error}") from None
    try:
        shell.files.library.merge(backup.files)
    except OSError as error:
        cause = error.strerror or error
        raise TideglassError(
            f"{name}: its shores and documents cannot be saved ({cause})"
        ) from None
    added = "scores, stars, games and shores" if backup.files else "scores and stars"
    shell.notices.append(f"Its {added} have been added to yours.")
    if unreadable:
        shell.notices.append(f"{unreadable} of its games could not be read. Keep the file.")
    theirs = settings_from(backup.records.settings, shell.settings)
    adopt = partial(profile.change, **theirs._asdict())
    if is_new_player:
        adopt()
    elif theirs._replace(initials=shell.settings.initials) != shell.settings:
        shell.screens[-1].interrupt()
        question = "Its settings and keys are not the same as yours."
        shell.push(
            Ask(shell, "Its settings too?", question, "Use its settings", adopt, "Keep mine")
        )
