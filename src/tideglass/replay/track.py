"""Where Tuck went on one shore, and when. It is all that racing a run needs."""

import copy
from bisect import bisect_left
from collections.abc import Sequence
from typing import Final, NamedTuple

from tideglass.engine.rules import FPS
from tideglass.game.game import Game
from tideglass.grid import DIRECTIONS, Direction
from tideglass.replay.timeline import Timeline

SAMPLE_FRAMES: Final = 6
MOST_SAMPLES: Final = 10 * 60 * FPS // SAMPLE_FRAMES
LONGEST_STRIDE: Final = 10
"""In tenths of a tile. Between two samples, anything more is a cave, an edge or a catch."""


class Sample(NamedTuple):
    x: int
    y: int
    """In tenths of a tile."""
    way: int
    gathered: int
    """The most finds that he has had so far, carried or banked."""


class Track(NamedTuple):
    """Its time is the shore's own clock, which stands still in the pauses."""

    samples: Sequence[Sample]
    cleared_at: int | None
    """In frames."""

    def place_at(self, frame: int) -> tuple[float, float, Direction] | None:
        """Return where he was and which way he faced, or None once the run has ended."""
        index, part = divmod(frame, SAMPLE_FRAMES)
        if index + 1 >= len(self.samples):
            return None
        here, there = self.samples[index : index + 2]
        dx, dy = there.x - here.x, there.y - here.y
        share = part / SAMPLE_FRAMES if abs(dx) + abs(dy) <= LONGEST_STRIDE else 0
        return (here.x + dx * share) / 10, (here.y + dy * share) / 10, DIRECTIONS[here.way]

    def frame_of(self, gathered: int) -> int | None:
        """Return when he first had so many finds, if he ever did."""
        index = bisect_left(self.samples, gathered, key=lambda sample: sample.gathered)
        return index * SAMPLE_FRAMES if index < len(self.samples) else None


def shore_frames(game: Game) -> int:
    return round(game.shore_seconds * FPS)


def finds_gathered(game: Game) -> int:
    return len(game.shore.glass) + len(game.shore.pearls) - game.finds_left


def at_start_of(recorded: Timeline, level: int) -> Timeline | None:
    """Return a copy that is wound to where a level began, if it was reached."""
    timeline = copy.copy(recorded)
    timeline.watch_built_in(None)  # or learn mode would take these frames for the game's own

    def level_at(frame: int) -> int:
        timeline.seek(frame)
        return timeline.game.level

    start = bisect_left(range(len(timeline.inputs)), level, key=level_at)
    return timeline if level_at(start) == level else None


def track_from(timeline: Timeline, last_frame: int | None = None) -> Track:
    """Play a timeline on from the start of a shore, to that shore's end at the latest."""
    last_frame = len(timeline.inputs) if last_frame is None else last_frame
    game, samples, gathered = timeline.game, list[Sample](), 0
    while len(samples) < MOST_SAMPLES and game.phase not in ("cleared", "over"):
        until_sample = len(samples) * SAMPLE_FRAMES - shore_frames(game)
        if until_sample <= 0:
            (x, y), gathered = game.crab.position, max(gathered, finds_gathered(game))
            samples.append(Sample(round(x * 10), round(y * 10), int(game.crab.direction), gathered))
        elif game.frame < last_frame:
            timeline.advance(min(until_sample, last_frame - game.frame))
        else:
            break
    return Track(samples, shore_frames(game) if game.phase == "cleared" else None)
