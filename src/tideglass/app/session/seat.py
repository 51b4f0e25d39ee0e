"""One player's part in a session."""

from typing import Final, NamedTuple
from zlib import crc32

from tideglass.app.profile.unfinished import SplitReplay
from tideglass.app.session.versus import ROUND_SECONDS
from tideglass.engine.rules import FPS
from tideglass.game.game import Game
from tideglass.replay.file import MAX_FRAMES, Claim, write_replay
from tideglass.replay.timeline import Timeline

PART_CHARACTERS: Final = 8000
PART_FRAMES: Final = 5 * 60 * FPS
"""A stretch of the replay that passes either of these becomes a part, and is not written again."""


class _Part(NamedTuple):
    name: str
    text: str
    end: Game


class Seat:
    def __init__(self, timeline: Timeline, game_id: str, timed: bool) -> None:
        self.timeline = timeline
        self.id = game_id
        self._has_clock = timed and timeline.setup.versus
        self._parts: list[_Part] = []

    @property
    def seconds_left(self) -> int | None:
        """On the round's clock, if it has one."""
        if not self._has_clock:
            return None
        return max(ROUND_SECONDS - int(self.timeline.game.shore_seconds), 0)

    @property
    def is_too_long(self) -> bool:
        """Whether the game is as long as a replay can be."""
        return self.timeline.game.frame >= MAX_FRAMES

    @property
    def finished(self) -> bool:
        game = self.timeline.game
        won_round = self.timeline.setup.versus and game.phase == "ready" and game.levels_cleared > 0
        return game.phase == "over" or won_round or self.seconds_left == 0 or self.is_too_long

    @property
    def claim(self) -> Claim:
        return Claim(self.timeline.game.score, self.timeline.game.frame)

    def rewind(self, frames: int) -> None:
        self.timeline.seek(self.timeline.game.frame - frames)
        while self._parts and self._parts[-1].end.frame > self.timeline.game.frame:
            self._parts.pop()

    def replay(self) -> SplitReplay:
        since = self._parts[-1].end if self._parts else None
        recording = self.timeline.recording(since)
        text, game = write_replay(recording), recording.game
        if len(recording.inputs) > PART_FRAMES or (
            recording.inputs and len(text) > PART_CHARACTERS
        ):
            self._parts.append(_Part(f"{game.frame}-{crc32(text.encode()):x}", text, game))
            text = write_replay(self.timeline.recording(game))
        parts = {part.name: part.text for part in self._parts}
        return SplitReplay(parts, text, self.claim)
