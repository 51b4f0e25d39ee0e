"""One of My shores, and all that can be done with it."""

from functools import partial
from typing import Final

from tideglass.app.input.presses import Press
from tideglass.app.library.names import stem_of
from tideglass.app.screens.shores.name_entry import NameEntry
from tideglass.app.screens.shores.shore_actions import handovers, play_shore
from tideglass.app.screens.shores.shore_editor import ShoreEditor
from tideglass.app.shell import Shell
from tideglass.app.shore_editor.review import mistake_in
from tideglass.app.shore_editor.shore_file import ShoreFile
from tideglass.app.shore_editor.thumbnail import draw_thumbnail
from tideglass.app.ui.menu import Ask, Menu
from tideglass.app.ui.menu_item import Item
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect

UNITS: Final = (("day", 86_400_000), ("hour", 3_600_000), ("minute", 60_000))


class ShoreMenu(Menu):
    picture_height = 170

    def __init__(self, shell: Shell, name: str) -> None:
        super().__init__(shell)
        self._library = shell.files.library
        self._show(name)

    def _show(self, name: str) -> None:
        self.name, self.title = name, stem_of(name)
        self._text = self._library.text(name)
        self._earlier = {
            time: text for time, text in self._library.versions(name).items() if text != self._text
        }

    def refresh(self) -> bool:
        text = self._library.read(self.name)
        has_changed = text != self._text
        if text is None:
            self.shell.pop()
        elif has_changed:
            self._show(self.name)
        return has_changed

    def text(self) -> list[str]:
        return list(filter(None, [mistake_in(self._text)]))

    def items(self) -> list[Item]:
        shell, name, text = self.shell, self.name, self._text
        items = [
            Item("Play", partial(play_shore, shell, name, text), icon="play"),
            Item("Paint", self._paint, icon="pencil"),
            *handovers(shell, lambda hand_over: hand_over(shell, name, text)),
            Item(
                "Rename",
                lambda: shell.push(NameEntry(shell, self.title, self._rename)),
                icon="label",
            ),
            Item("Make a copy", self._copy, icon="copy"),
        ]
        if self._earlier:
            items.append(Item("Earlier versions", self._offer_versions, icon="clock"))
        if name == shell.files.shore_name:
            items.append(Item("Take out of play", shell.files.take_out_of_play, icon="home"))
        return [*items, Item("Delete", self._ask_to_delete, icon="bin")]

    def handle(self, press: Press) -> None:
        with self.shell.files.saving():
            super().handle(press)

    def draw_picture(self, canvas: Canvas, area: Rect) -> None:
        draw_thumbnail(canvas, self._text, _above_a_gap(area))

    def _paint(self) -> None:
        file = ShoreFile(self._library, self.name, self._library.text(self.name))
        self.shell.pop()
        self.shell.push(ShoreEditor(self.shell, file))

    def _rename(self, wish: str) -> None:
        with self.shell.files.saving():
            self._show(self.shell.files.rename(self.name, wish))

    def _copy(self) -> None:
        self._show(self._library.add("shore", self.name, self._text, reuse=False))
        self.row = 0
        self.shell.notices.append(f"This is the copy, {self.title}.")

    def _offer_versions(self) -> None:
        self.shell.push(VersionsMenu(self.shell, self.name, self._earlier))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            with self.shell.files.saving():
                self.shell.files.delete(self.name)
                self.shell.pop()

        text = "The shore and its earlier versions will be gone for good."
        self.shell.push(Ask(self.shell, f"Delete {self.title}?", text, "Delete it", delete))


class VersionsMenu(Menu):
    title = "Earlier versions"
    picture_height = 220

    def __init__(self, shell: Shell, name: str, versions: dict[int, str]) -> None:
        super().__init__(shell)
        self._name, self._versions = name, sorted(versions.items(), reverse=True)
        self._place = 0

    def items(self) -> list[Item]:
        age = self.shell.host.milliseconds() - self._versions[self._place][0]
        label = f"{self._place + 1} of {len(self._versions)}"
        return [
            Item(label, None, _ago(age), self._turn, icon="clock"),
            Item(
                "Go back to this",
                self._restore,
                hint="The present shore becomes a version.",
                icon="again",
            ),
        ]

    def draw_picture(self, canvas: Canvas, area: Rect) -> None:
        draw_thumbnail(canvas, self._versions[self._place][1], _above_a_gap(area))

    def _turn(self, step: int) -> None:
        self._place = (self._place + step) % len(self._versions)

    def _restore(self) -> None:
        with self.shell.files.saving():
            self.shell.files.library.replace(self._name, self._versions[self._place][1])
        self.shell.pop()
        self.shell.screens[-1].refresh()


def _above_a_gap(area: Rect) -> Rect:
    left, top, width, height = area
    return left, top, width, height - 10


def _ago(milliseconds: int) -> str:
    for unit, length in UNITS:
        if (count := milliseconds // length) > 0:
            return f"{count} {unit}{'s' * (count > 1)} ago"
    return "just now"
