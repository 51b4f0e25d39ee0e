"""Random input through every screen. `python tests/app/test_mashing.py FRAMES` goes on longer."""

import random
import sys
from collections import Counter
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).parent.parent))

from wakka.app.input.controls import BUTTONS
from wakka.app.input.events import Axis, Button, Interrupt, Key, Opened, Pointer, Resize

from support import ODD_MAZES, ROOT, Player

CODES = [
    *["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"] * 6,
    *["Enter", "Space"] * 3,
    *["Escape", "Backspace", "F1", "F11", "Tab", "ShiftLeft"],
    *(f"Key{letter}" for letter in "WASDPRMENTVGFX"),
]
FILES = [
    *(Opened("maze", "m", text) for text in [*ODD_MAZES.values(), "#P#", "P.?"]),
    Opened("brain", "b", "def blinky(sight): return sight.doubled((-9999, 5), sight.ahead(99))"),
    Opened(
        "brain", "b", "def red(s): return s.closer_than(0) or s.random_tile()\ndef inky(s): 1 / 0"
    ),
    Opened("brain", "b", "def"),
    Opened("replay", "r", (ROOT / "tests/data/tutorial.wakka").read_text()),
    Opened("replay", "r", "{}"),
]


def burst(dice, player):
    roll, down = dice.random(), dice.random() < 0.6
    _, _, width, height = player.app.canvas.window
    if roll < 0.6:
        code = dice.choice(CODES)
        key = Key(code, True, code[3:] if code.startswith("Key") else "")
        return [key, key._replace(down=False)] if roll < 0.56 else [key._replace(down=down)]
    if roll < 0.75:
        return [Button(dice.choice(list(BUTTONS)), down)]
    if roll < 0.78:
        return [Axis(dice.uniform(-1, 1), dice.uniform(-1, 1))]
    if roll < 0.97:
        at = dice.uniform(0, width), dice.uniform(0, height)
        return [Pointer(phase, *at) for phase in dice.sample(["down", "move", "up"], 2)]
    if roll < 0.985:
        return [Resize(*(dice.choice([1, 50, 333, 700, 1400]) for _ in "xy"))]
    return [Interrupt()] if roll < 0.995 else [dice.choice(FILES)]


def mash(seed, frames, paints=False):
    dice, player, seen = random.Random(seed), Player(entropy=seed, size=(333, 333)), Counter()
    player.paints = paints
    for frame in range(frames):
        if frame % 400 == 0:
            pace = dice.choice([0, 0.02, 0.5, 0.9])
        events = burst(dice, player) if dice.random() < pace else []
        player.frame(*events, seconds=dice.choice([1 / 60, 1 / 144, 0.1, 0.1]))
        player.shell.quitting = False
        seen[player.screen] += 1
    # No screen is a dead end: going back always reaches the title.
    for _ in range(3 * len(player.shell.screens)):
        player.press("Escape")
    assert player.screen == "Title"
    player.app.close()
    return seen


@pytest.mark.parametrize("seed", range(3))
def test_mashing_never_raises_or_gets_stuck(seed):
    assert len(mash(seed, 5000, paints=seed == 0)) > 6


if __name__ == "__main__":
    runs = range(100, 100 + int(sys.argv[1]) // 20_000)
    print(sum((mash(seed, 20_000, paints=seed % 5 == 0) for seed in runs), Counter()))
