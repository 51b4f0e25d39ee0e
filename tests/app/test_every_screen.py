"""What must hold on whichever screen random fingers, keys, pads and resizes lead to.

For a long run: python tests/app/test_every_screen.py FRAMES [SEED], with tests/ on PYTHONPATH.
"""

import random
import sys

import pytest

from tideglass.app.input import events
from tideglass.app.input.controls import BUTTONS, WHEEL
from tideglass.app.profile.records import Records, ShoreRecord
from tideglass.game.campaigns import COAST
from tideglass.replay.file import read_replay

from player import Player
from support import FIXTURE

KEYS = [
    *("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "Space") * 3,
    *("Enter", "Escape", "F1", "Backspace", "Tab", "ShiftLeft", *"wasdpremntvgxz"),
]
SIZES = [
    (360, 480),
    (360, 640),
    (844, 340),
    (640, 300),
    (1366, 768),
    (3840, 2160),
    (1, 1),
    (90, 900),
]
FILES = [
    ("any", "shore.txt", FIXTURE.read_text()),
    ("any", "\0\ud800.txt", "#P?.#"),
    ("any", "nothing", ""),
    ("brain", "good.py", "def gull(sight):\n    return sight.ahead(2)"),
    ("brain", "bad.py", "def eel(sight):\n    return sight.nope"),
]
WAYS_OUT = {"back", "pause", "confirm"}


def mash(player, dice):
    width, height = player.size
    targets, kind = player.shell.controls.targets, dice.random()
    if kind < 0.4:
        return [player.key(dice.choice(KEYS), dice.random() < 0.6)]
    if kind < 0.5:
        name = dice.choice([*BUTTONS, *WHEEL])
        return [events.Button(name, dice.random() < 0.6, dice.randint(-1, 1))]
    if kind < 0.54:
        return [events.Axis(dice.uniform(-1, 1), dice.uniform(-1, 1), dice.randint(0, 1))]
    if kind < 0.74 and targets:
        left, top, _, _ = dice.choice(targets).rect
        return [events.Pointer(phase, left + 9, top + 9, 2) for phase in ("down", "up")]
    if kind < 0.96:
        phase = dice.choice(["down", "move", "move", "up", "cancel"])
        x, y = dice.uniform(-9, width), dice.uniform(-9, height)
        return [events.Pointer(phase, x, y, dice.randint(0, 1))]
    if kind < 0.975:
        player.size = dice.choice(SIZES)
        return [events.Resize(*player.size)]
    if kind < 0.98:
        return [events.Opened(*dice.choice(FILES))]
    return [dice.choice([events.Interrupt(), events.StoreChanged()])]


def check_screen(player):
    width, height = player.size
    targets, screen = player.shell.controls.targets, player.screen
    if width < 360 or height < 300 or not player.output.drawing:
        return
    for (left, top, across, down), press, _ in targets:
        assert min(across, down) >= 43.9, (screen, player.size, press)
        inside = left >= 0 and top >= 0 and left + across <= width + 1 and top + down <= height + 1
        assert inside, (screen, player.size, press)
    actions = {target.press.action for target in targets}
    assert screen in ("Title", "Demo") or actions & WAYS_OUT, screen
    assert all(op.size >= 12 for op in player.texts), (screen, player.size)


def mash_through(frames, seed):
    dice, seen = random.Random(seed), set()
    player = Player(entropy=seed, page=seed % 2 == 1, mute=True)
    player.shell.profile.add(Records(shores={COAST[2].file_name: ShoreRecord(1, ("cleared",))}))
    for frame in range(frames):
        if frame % 150 == 0:
            player.shell.pop_to(player.shell.screens[0])
        inputs = [event for _ in range(dice.choice([0, 1, 1, 2])) for event in mash(player, dice)]
        player.frame(*inputs, seconds=dice.choice([1 / 60, 0.1, 0.1]))
        seen.add(player.screen)
        check_screen(player)
    player.frame(events.Close())
    for name, text in player.store.texts.items():
        if name.startswith("replays/"):
            read_replay(text, name)
    return seen


@pytest.mark.parametrize("seed", [1, 2])
def test_mashing_breaks_nothing_and_every_screen_suits_a_finger(seed):
    assert len(mash_through(3000, seed)) >= 9


if __name__ == "__main__":
    print(sorted(mash_through(int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0)))
