"""What the painter does besides painting: the shore's size, and handing it over."""

from collections.abc import Callable
from functools import partial
from typing import Final

from tideglass.app.library.names import stem_of
from tideglass.app.screens.shores.shore_actions import Handover, handovers
from tideglass.app.shell import Shell
from tideglass.app.shore_editor.brushes import resized
from tideglass.app.shore_editor.shore_file import ShoreFile
from tideglass.app.shore_editor.viewport import Viewport
from tideglass.app.ui.menu import Menu
from tideglass.app.ui.menu_item import Item, switch
from tideglass.shores.reader import MAX_SIDE

SIDES: Final = (*range(5, 40), *range(40, MAX_SIDE + 1, 10))


class ShoreEditorMenu(Menu):
    def __init__(
        self, shell: Shell, file: ShoreFile, viewport: Viewport, play: Callable[[], None]
    ) -> None:
        super().__init__(shell)
        self.title = stem_of(file.name)
        self._file, self._viewport, self._play = file, viewport, play

    def text(self) -> list[str]:
        return [] if self._file.failure else ["Every change is saved in My shores."]

    def items(self) -> list[Item]:
        viewport = self._viewport
        width, height = viewport.draft.size
        return [
            Item("Play", self._play, icon="play"),
            Item("Width", None, str(width), partial(self._resize, 0), icon="width"),
            Item("Height", None, str(height), partial(self._resize, 1), icon="height"),
            Item("Zoom", viewport.change_zoom, viewport.zoom.capitalize(), icon="lens"),
            switch(
                "Fill",
                "drop",
                viewport.fills,
                lambda: setattr(viewport, "fills", not viewport.fills),
            ),
            *handovers(self.shell, self._hand_over),
        ]

    def _hand_over(self, how: Handover) -> None:
        self._file.store()
        self.shell.pop()
        how(self.shell, self._file.name, self._file.text)

    def _resize(self, axis: int, step: int) -> None:
        draft = self._viewport.draft
        size = list(draft.size)
        further = [side for side in SIDES[::step] if (side - size[axis]) * step > 0]
        size[axis] = further[0] if further else size[axis]
        draft.change(resized(draft.rows, *size))
