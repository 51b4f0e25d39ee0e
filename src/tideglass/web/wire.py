"""Draw lists as JSON for the page. Each picture crosses once, and then goes by its number."""

import json
from typing import Any

from tideglass.app.art.font import Face, glyph
from tideglass.app.art.picture import Picture
from tideglass.app.drawing import DrawList, Line, Op, Sprite, Text


class Wire:
    def __init__(self) -> None:
        self._pictures: dict[Picture, int] = {}
        self._pens: dict[tuple[Face, int], tuple[str, set[str]]] = {}
        self._new: dict[str | int, Any] = {}
        self._last: dict[Op, str] = {}

    def encode(self, drawing: DrawList) -> str:
        last = self._last
        self._last = front = {op: last.get(op) or self._op(op) for op in drawing.front}
        backdrop = ",".join(map(self._op, drawing.backdrop))
        pictures, self._new = json.dumps(self._new) if self._new else "{}", {}
        return (
            f'{{"pictures":{pictures},"wipe":{int(drawing.wipe)},"backdrop":[{backdrop}],'
            f'"front":[{",".join(front.values())}]}}'
        )

    def _op(self, op: Op) -> str:
        if isinstance(op, Sprite):
            picture, scale, x, y, clip = op
            if picture not in self._pictures:
                self._pictures[picture] = len(self._pictures)
                self._send(self._pictures[picture], picture)
            return (
                f'["sprite",{self._pictures[picture]},{scale},{x},{y},{list(clip) if clip else 0}]'
            )
        if isinstance(op, Text):
            pen, sent = self._pens.setdefault((op.face, op.colour), (f"{len(self._pens)}:", set()))
            for char in set(op.text) - sent:
                sent.add(char)
                self._send(pen + char, glyph(char, op.face, op.colour))
            return json.dumps(["text", pen, op.text, op.scale, op.x, op.y, op.advance])
        return json.dumps(["line" if isinstance(op, Line) else "box", *op])

    def _send(self, name: str | int, picture: Picture) -> None:
        self._new[name] = picture.bounds, picture.shapes
