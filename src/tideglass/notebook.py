"""Pictures and clips for notebooks, which show whatever a cell ends with."""

import os
from base64 import b64encode
from dataclasses import dataclass, field
from functools import partial
from typing import Final, Self

from PIL import Image

from tideglass.desktop.clip import SIZE, frames_of, gif_of, png_of, replay_pictures
from tideglass.disk import read_file
from tideglass.engine.rules import FPS
from tideglass.errors import TideglassError
from tideglass.game.game import Game
from tideglass.outputs import CLIP, REPLAY, OutputFile
from tideglass.render.camera import Camera
from tideglass.replay.file import read_replay
from tideglass.replay.timeline import Recording, Timeline
from tideglass.scene.game_picture import draw_draft
from tideglass.shores.shore import Shore

CLIP_SECONDS: Final = 30
LARGEST_TILE: Final = 32


def still_png(thing: Game | Shore) -> bytes:
    if isinstance(thing, Game):
        camera = Camera(SIZE)
        camera.render_game(thing)
    else:
        tile = min(LARGEST_TILE, SIZE[0] // thing.width, SIZE[1] // thing.height)
        camera = Camera((thing.width * tile, thing.height * tile))
        draw_draft(camera.canvas, thing.rows, (0, 0, *camera.size), flood=0)
        camera.render(camera.canvas.finish())
    return png_of(Image.frombytes("RGB", camera.size, camera.pixels))


@dataclass(frozen=True)
class Clip:
    gif: bytes = field(repr=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        name = os.fspath(path)
        if not name.lower().endswith(".gif"):
            raise TideglassError(f"{name}: a clip is a GIF, so its name must end with .gif")
        OutputFile(name, CLIP).write(self.gif)

    def _repr_html_(self) -> str:
        source = f"data:image/gif;base64,{b64encode(self.gif).decode()}"
        return f'<img alt="A game of Tideglass" src="{source}">'


class Replay:
    """A recorded game. It shows itself as a clip of its first half minute."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read a replay's file, and verify it."""
        name = os.fspath(path)
        return cls(read_replay(read_file(name), name).recording())

    def save(self, path: str | os.PathLike[str]) -> None:
        OutputFile(os.fspath(path), REPLAY).record(self._recording)

    @property
    def game(self) -> Game:
        """A copy of the game as it ended."""
        return self._recording.game.copy()

    @property
    def seconds(self) -> float:
        return len(self._recording.inputs) / FPS

    def clip(self, start: float = 0, seconds: float = CLIP_SECONDS) -> Clip:
        if not (0 <= start <= self.seconds and seconds > 0):
            limits = f"start from 0 to {self.seconds:.1f} s, and last more than 0"
            raise TideglassError(f"a clip of this replay must {limits}")
        recording = self._recording
        timeline = Timeline(recording.setup, recording.inputs, recording.targets, recording.stages)
        frames = frames_of(start, min(seconds, self.seconds - start))
        pictures = partial(replay_pictures, timeline, False, {})
        return Clip(b"".join(gif_of(pictures, frames, progress=lambda _done: None)))

    def __repr__(self) -> str:
        return f"<Replay: {self.seconds:,.0f} s, score {self._recording.game.score}>"

    def _repr_html_(self) -> str:
        note = f"<p>The first {CLIP_SECONDS} s of {self.seconds:,.0f}. See more with .clip().</p>"
        return self.clip()._repr_html_() + (note if self.seconds > CLIP_SECONDS else "")
