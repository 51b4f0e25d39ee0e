"""The settings menu, and the menu of keys under it."""

from functools import partial
from typing import Final

from tideglass.app.host import Download, ToggleFullscreen
from tideglass.app.input.events import Key
from tideglass.app.input.keys import DEFAULTS, FIXED, action_for, binding_for, label_of
from tideglass.app.input.presses import Press
from tideglass.app.profile.backup import write_backup
from tideglass.app.profile.settings import CHOICES
from tideglass.app.shell import Shell
from tideglass.app.ui.menu import Menu, stepped
from tideglass.app.ui.menu_item import Item, switch
from tideglass.errors import TideglassError

ACTION_NAMES: Final = {
    "learn": "learn mode",
    "step": "single step",
    "junction": "next turn",
    "slow": "slow motion",
    "hunter": "one hunter",
}


class SettingsMenu(Menu):
    title = "Settings"

    def items(self) -> list[Item]:
        shell = self.shell
        way = "Open it" if shell.host.is_page else "Drop it on the window"
        backup = f"A whole backup. {way} to bring it back."
        fullscreen = Item(
            "Fullscreen", lambda: shell.requests.append(ToggleFullscreen()), icon="corners"
        )
        return [
            switch("Sound", "speaker", not shell.muted, shell.toggle_mute),
            self._dial("Music", "note", "music"),
            self._dial("Effects", "sparkle", "volume"),
            self._dial("Game speed", "dial", "speed", "Slower games stay out of the top ten."),
            self._switch(
                "Early turns", "turn", "remember_turns", "Keep a tapped turn until it fits."
            ),
            self._switch(
                "Less motion", "waves", "reduce_flashing", "Calm water, and nothing blinks."
            ),
            self._switch("Badges", "badge", "badges", "Each hunter wears its letter."),
            Item("Keys", lambda: shell.push(KeysMenu(shell)), icon="keyboard"),
            Item("Export profile", partial(_export_backup, shell), hint=backup, icon="download"),
            *([] if shell.host.is_page else [fullscreen]),
        ]

    def _dial(self, label: str, icon: str, name: str, hint: str = "") -> Item:
        value = getattr(self.shell.settings, name)

        def adjust(step: int) -> None:
            self.shell.profile.change(**{name: stepped(CHOICES[name], value, step)})

        return Item(label, None, f"{value}%", adjust, hint, icon=icon)

    def _switch(self, label: str, icon: str, name: str, hint: str) -> Item:
        on = getattr(self.shell.settings, name)
        return switch(label, icon, on, partial(self.shell.profile.change, **{name: not on}), hint)


class KeysMenu(Menu):
    title = "Keys"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.asking: str | None = None

    def items(self) -> list[Item]:
        hint = "The arrows, Space, Enter and Esc always work."
        rows = [
            Item(
                ACTION_NAMES.get(action, action).capitalize(),
                partial(self._ask, action),
                "?" if action == self.asking else label_of(binding),
                hint="Press the new key, or Esc to keep the old." if self.asking else hint,
                is_key=True,
            )
            for action, binding in self.shell.settings.keys.items()
        ]
        return [
            *rows,
            Item("Reset all", partial(self.shell.profile.change, keys=DEFAULTS), icon="again"),
        ]

    def _ask(self, action: str) -> None:
        self.asking = action

    def handle(self, press: Press) -> None:
        if self.asking:  # from a pad or a finger, which have no key to offer
            self.asking = None
        else:
            super().handle(press)

    def typed(self, key: Key) -> bool:
        if self.asking is None or not key.down:
            return False
        action, self.asking = self.asking, None
        keys, tell = self.shell.settings.keys, self.shell.notices.append
        binding, taken = binding_for(key), action_for(key, keys)
        if key.code in FIXED and key.code != "Escape":
            tell(f"{label_of(binding)} is kept for the menus. Choose another key.")
        elif taken not in (None, action, "back"):
            name = ACTION_NAMES.get(str(taken), taken)
            tell(f"{label_of(binding)} is already the key for {name}. Move that first.")
        elif taken != "back":
            self.shell.profile.change(keys={**keys, action: binding})
        return True


def _export_backup(shell: Shell) -> None:
    def refuse(error: Exception) -> None:
        shell.notices.append(f"No backup could be made: {error}.")

    def job() -> None:
        try:
            text = write_backup(shell.profile, shell.files.library.texts())
        except TideglassError as error:
            refuse(error)
        else:
            shell.requests.append(Download(f"tideglass-backup-{shell.host.today()}.json", text))

    shell.host.store.submit(job, refuse)  # behind any saves that are still on their way
