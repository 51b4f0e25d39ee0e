"""What the painter does besides painting: its size, fresh starts, and handing its work over."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

from tideglass.app.host import Download, Edit, Request, Share
from tideglass.app.screens.menu import Choices, Item, Menu, switch
from tideglass.app.shore_editor.autosave import NAME
from tideglass.app.shore_editor.brushes import blank, resized
from tideglass.app.shore_editor.shore_text import text_of
from tideglass.game.coast import BUILT_IN, Stop
from tideglass.shores.generator import DEFAULT_SIZE, MIN_SIDE, generate
from tideglass.shores.reader import MAX_SIDE

if TYPE_CHECKING:
    from tideglass.app.screens.shore_editor import ShoreEditor

SIDES: Final = (*range(5, 40), *range(40, MAX_SIDE + 1, 10))


class ShoreEditorMenu(Menu):
    title = "Your shore"

    def __init__(self, painter: ShoreEditor) -> None:
        super().__init__(painter.shell)
        self._painter = painter

    def text(self) -> list[str]:
        place = self._painter.keeper.place
        return [f"Every change is saved in {place}"] if place else []

    def items(self) -> list[Item]:
        painter, viewport = self._painter, self._painter.viewport
        width, height = painter.draft.size
        items = [
            Item("Play", painter.play),
            Item("Start from…", self._offer_starts),
            Item("Width", None, str(width), partial(self._resize, 0)),
            Item("Height", None, str(height), partial(self._resize, 1)),
            Item("Zoom", viewport.change_zoom, viewport.zoom.capitalize()),
            switch("Fill", viewport.fills, lambda: setattr(viewport, "fills", not viewport.fills)),
        ]
        if self.shell.host.is_page:
            items += [
                Item("Edit as text", partial(self._hand_over, self._edit)),
                Item("Download", partial(self._hand_over, Download)),
                Item("Share", partial(self._hand_over, partial(Share, "shore"))),
            ]
        return items

    def _edit(self, name: str, text: str) -> Edit:
        return Edit(self.shell.files.library.add("shore", name, text))

    def _hand_over(self, request: Callable[[str, str], Request]) -> None:
        self.shell.requests.append(request(NAME, text_of(self._painter.draft.rows)))
        self.shell.pop()

    def _resize(self, axis: int, step: int) -> None:
        draft = self._painter.draft
        size = list(draft.size)
        further = [side for side in SIDES[::step] if (side - size[axis]) * step > 0]
        size[axis] = further[0] if further else size[axis]
        draft.rows = resized(draft.rows, *size)
        draft.finish()

    def _offer_starts(self) -> None:
        painter, start = self._painter, self._painter.start_from
        items = [Item("Blank", self._blank), Item("Generated", self._generate)]
        if opened := painter.opened:
            items.append(Item("The shore in play", partial(start, opened.rows)))
        items += [
            Item(f"My painting {n}", partial(start, rows)) for n, rows in painter.keeper.earlier()
        ]
        items += [Item(stop.name, partial(self._copy, stop)) for stop in BUILT_IN.values()]
        text = "Your work is kept, and Undo brings it back."
        self.shell.push(Choices(self.shell, "Start from", items, text))

    def _copy(self, stop: Stop) -> None:
        self._painter.start_from(stop.shore.rows)

    def _blank(self) -> None:
        width, height = (max(side, SIDES[0]) for side in self._painter.draft.size)
        self._painter.start_from(blank(width, height))

    def _generate(self) -> None:
        size = self._painter.draft.size
        shore = generate(
            self.shell.random_number(), size if min(size) >= MIN_SIDE else DEFAULT_SIZE
        )
        self._painter.start_from(shore.rows)
