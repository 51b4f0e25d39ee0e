"""What Python does before the page saves its memory, so that later visits start with it done."""

import gc
import json
from itertools import product
from typing import Final

from tideglass.art.animals import BEATS, CAST, LOADS_SHOWN, POSES, animal
from tideglass.web.bridge import Bridge

FRAME_SECONDS: Final = 0.05
SCRIPT: Final[tuple[tuple[list[object], int], ...]] = (
    ([], 30),
    ([("key", "Space", True)], 60),
    ([("key", "ArrowDown", True)], 60),
    ([("interrupt",)], 2),
)
"""Input, and how many frames follow it: the title, a game, a walk, and a pause that saves."""


def rehearse(*size: float) -> None:
    """Load every module, and fill the caches of pictures and sounds in a game that nobody sees."""
    bridge = Bridge(json.dumps({"stored": {}, "earlier": {}, "calm": False, "size": size}))
    for messages, frames in SCRIPT:
        for frame in range(frames):
            bridge.frame(FRAME_SECONDS, json.dumps([] if frame else messages))
    del bridge
    for name, pose, beat in product(CAST, POSES, range(BEATS)):
        animal(name, 0, pose, beat)  # the other ways share its figure
    for load, pose, beat in product(LOADS_SHOWN, ("walking", "still"), range(0, BEATS, 2)):
        animal("crab", 0, pose, beat, load)
    for pose, beat in product(("bare", "shell"), range(BEATS)):
        animal("crab", 0, pose, beat)
    gc.collect()
    gc.freeze()  # so that no later collection spends a frame looking through it all
