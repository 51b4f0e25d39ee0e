"""The settings menu, and the menu of keys under it."""

from functools import partial
from typing import Final

from wakka.app.input.events import Key
from wakka.app.input.keys import DEFAULTS, FIXED, action_for, binding_for, label_of
from wakka.app.screens.menu import Item, Menu, cycled, on_off
from wakka.app.settings import CHOICES
from wakka.app.shell import Shell

ACTION_NAMES: Final = {
    "learn": "learn mode",
    "step": "single step",
    "junction": "next turn",
    "slow": "slow motion",
    "ghost": "one ghost",
    "force": "force mode",
}


class SettingsMenu(Menu):
    title = "SETTINGS"

    def items(self) -> list[Item]:
        shell, now = self.shell, self.shell.settings
        return [
            Item("SOUND", None, on_off(not shell.muted), lambda _: shell.toggle_mute()),
            self._item("VOLUME", "volume", f"{now.volume}%", ""),
            self._item(
                "GAME SPEED", "speed", f"{now.speed}%", "Slower games do not enter the table."
            ),
            self._item(
                "TURNS",
                "remember_turns",
                "REMEMBER" if now.remember_turns else "HOLD",
                "Remember an early turn until it fits, or hold the stick as in the arcade.",
            ),
            self._item(
                "LESS FLASHING",
                "reduce_flashing",
                on_off(now.reduce_flashing),
                "Nothing blinks. Blue ghosts turn white and stay so as their time runs out.",
            ),
            self._item(
                "GHOST BADGES",
                "ghost_badges",
                on_off(now.ghost_badges),
                "Each ghost wears a shape, so colour is not needed to tell them apart.",
            ),
            Item("KEYS", lambda: shell.push(KeysMenu(shell))),
        ]

    def _item(self, label: str, name: str, value: str, hint: str) -> Item:
        def adjust(step: int) -> None:
            values = CHOICES.get(name, (False, True))
            changed = cycled(values, getattr(self.shell.settings, name), step)
            self.shell.profile.change(**{name: changed})

        return Item(label, None, value, adjust, hint)


class KeysMenu(Menu):
    title = "KEYS"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.asking: str | None = None

    def items(self) -> list[Item]:
        hint = "The arrows, Enter, Space and Esc always work."
        rows = [
            Item(
                ACTION_NAMES.get(action, action).upper(),
                partial(self._ask, action),
                "?" if action == self.asking else label_of(binding),
                hint="Press the new key, or Esc to keep the old." if self.asking else hint,
            )
            for action, binding in self.shell.settings.keys.items()
        ]
        return [*rows, Item("RESET ALL", partial(self.shell.profile.change, keys=DEFAULTS))]

    def _ask(self, action: str) -> None:
        self.asking = action

    def handle(self, action: str) -> None:
        if self.asking:  # from a pad or a finger, which have no key to offer
            self.asking = None
        else:
            super().handle(action)

    def typed(self, key: Key) -> bool:
        action, self.asking = self.asking, None
        if action is None:
            return False
        keys = self.shell.settings.keys
        binding = binding_for(key)
        taken = action_for(key, keys)
        if key.code in FIXED and key.code != "Escape":
            self.message = f"{label_of(binding)} is kept for the menus. Choose another key."
        elif taken not in (None, action, "back"):
            name = ACTION_NAMES.get(str(taken), taken)
            self.message = f"{label_of(binding)} is already the key for {name}. Move that first."
        elif taken != "back":
            self.shell.profile.change(keys={**keys, action: binding})
        return True
