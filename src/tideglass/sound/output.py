"""What a host is given to play."""

from collections.abc import Mapping
from typing import NamedTuple


class Sound(NamedTuple):
    """One frame's sound. Samples are signed little-endian 16-bit mono at `RATE`."""

    stop_music: bool
    """Fade out the music, and forget what is queued. This and `stop_effects` come first."""
    stop_effects: bool
    music: bytes
    """Samples to follow, with no gap, the music that has been sent so far."""
    samples: Mapping[str, bytes]
    """New effects, by name. Each is sent once, and the host keeps it."""
    effects: tuple[tuple[str, float], ...]
    """Effects to start now, each with its own gain."""
    music_volume: float
    effects_volume: float
