"""What Python does before the page saves its memory, so that later visits start with it done."""

import gc
import json
from importlib import import_module
from itertools import product
from typing import Final

from tideglass.app.art.animals import BEATS, CAST, animal
from tideglass.app.preload import MODULES
from tideglass.web.bridge import Bridge

TITLE_FRAMES: Final = 30
PLAY_FRAMES: Final = 120


def rehearse(*size: float) -> None:
    """Load every module, and fill the caches of pictures and sounds in a game that nobody sees."""
    for name in (*MODULES, "tideglass.web.desk"):
        import_module(name)
    bridge = Bridge(json.dumps({"stored": {}, "earlier": {}, "calm": False, "size": size}))
    for frame in range(TITLE_FRAMES + PLAY_FRAMES):
        keys = [["key", "Space", down] for down in (True, False) if frame == TITLE_FRAMES]
        bridge.frame(0.05, json.dumps(keys))
    del bridge
    for name, way, beat in product(CAST, range(4), range(BEATS)):
        animal(name, way, "walking", beat)
    gc.collect()
    gc.freeze()  # so that no later collection spends a frame looking through it all
