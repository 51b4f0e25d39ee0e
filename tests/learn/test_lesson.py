import inspect
import subprocess
import sys
import zipfile
from itertools import pairwise

import pytest

from tideglass import Game, Sight
from tideglass.app.learn.lesson import EXERCISES, STEPS, TITLE
from tideglass.app.learn.reference import SIGHT
from tideglass.app.learn.source import brain_source, source_of, starter_file
from tideglass.bots.built_in import BUILT_IN
from tideglass.engine.modes import mode_of
from tideglass.engine.views import CrabView, HunterView
from tideglass.kinds import NAMES
from tideglass.scripts.loader import Loader, Source

from support import ROOT

OWNERS = {"": Sight, "crab": CrabView, "me": HunterView, "shore": Game().shore}
NOT_FOR_BRAINS = {"shore.load", "shore.parse", "shore.of_rows", "shore.checksum"}


def manual(name):
    return " ".join((ROOT / "docs" / name).read_text(encoding="utf-8").split())


def test_the_reference_lists_every_public_name_once():
    names = [
        f"{prefix}.{name}".lstrip(".")
        for prefix, owner in OWNERS.items()
        for name in dir(owner)
        if not name.startswith("_")
    ]
    assert sorted(entry.path for entry in SIGHT) == sorted(set(names) - NOT_FOR_BRAINS)


def test_each_signature_in_the_reference_can_be_called_by_its_own_names():
    values = {"reach": 3, "steps": 2, "tile": (1, 1), "start": (1, 1), "goal": (2, 1)}
    sights = []
    game = Game(brains={"gull": lambda sight: sights.append(sight) or sight.lair})
    bot = BUILT_IN["autopilot"](0)
    while not sights:
        game.step(bot(game))
    for entry in SIGHT:
        thing = eval(f"sight.{entry.path}", {"sight": sights[0]})
        assert callable(thing) == bool(entry.signature), entry
        if entry.signature:
            names = inspect.signature(eval(f"lambda {entry.signature[1:-1]}: 0")).parameters
            thing(**{name: values[name] for name in names})


def test_the_manual_has_the_whole_reference():
    text = manual("learning.md")
    for path, signature, summary in SIGHT:
        assert f"| `{path}{signature}` | {summary} |" in text


def test_the_manual_has_the_lesson_word_for_word():
    text = manual("lesson.md")
    parts = [part for s in STEPS for part in (s.title, *s.paragraphs, s.answer)]
    for part in (TITLE, STEPS[0].starter, *parts, *EXERCISES):
        assert " ".join(part.split()) in text


def test_source_is_the_whole_function_and_nothing_else():
    file = (ROOT / "src/tideglass/engine/modes.py").read_text()
    text = source_of(mode_of)
    assert text.startswith("def mode_of(")
    assert f"\n\n\n{text}\n\n\ndef " in file
    assert "\ndef " not in text


def test_source_is_found_in_a_zip(tmp_path):
    with zipfile.ZipFile(tmp_path / "app.zip", "w") as archive:
        for path in (ROOT / "src").glob("tideglass/**/*.py"):
            archive.write(path, path.relative_to(ROOT / "src"))
    code = "from tideglass.app.learn import source as s; print(s.__file__, s.brain_source('mink'))"
    words = [sys.executable, "-S", "-c", f"import sys; sys.path[0] = 'app.zip'; {code}"]
    printed = subprocess.check_output(words, cwd=tmp_path, text=True)
    assert "app.zip" in printed
    assert brain_source("mink") in printed


def test_the_starter_file_plays_exactly_as_our_hunters_do():
    file = Loader().brains(Source("hunters.py", starter_file()), 0)
    assert tuple(file.brains) == NAMES
    ours, theirs = Game(level=12), Game(level=12, brains=file.brains)
    bot = BUILT_IN["autopilot"](1)
    for game in (ours, theirs):
        game.assist(invincible=True)
    for _ in range(500):
        stick = bot(ours)
        ours.step(stick, 4)
        theirs.step(stick, 4)
    assert ours.digest() == theirs.digest()


def test_the_lesson_takes_twenty_minutes_and_each_step_builds_on_the_last():
    assert sum(step.minutes for step in STEPS) == 20
    for step, following in pairwise(STEPS):
        assert step.answer in following.starter


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.title)
def test_a_starter_runs_but_only_the_answer_passes(step):
    passed, message = step.check(step.starter)
    assert not passed
    assert message.startswith("Not yet.")
    assert step.check(step.answer).passed


@pytest.mark.parametrize(
    ("number", "right", "slip", "said"),
    [
        (1, "sight.crab.tile", "sight.crab", "hunters.py:1: gull returned <Tuck"),
        (1, "def gull", "def eel", "needs a function called gull"),
        (1, "sight.crab.tile", "sight.crab.tile[::-1]", "should return"),
        (2, "ahead(3)", "ahead(2)", "three tiles that way"),
        (2, "ahead(3)", "ahed(3)", "hunters.py:3: AttributeError"),
        (3, "within(4)", "within(3)", "He was 4 away"),
        (3, "within(4)", "within(5)", "He was 5 away"),
        (3, "if sight.within(4):", "while True: pass\n    if 1:", "hunters.py:3:"),
        (4, "crab.tile):", "crab.tile) and not sight.within(4):", "on a wet tile"),
        (4, "is_wet(sight.crab.tile)", "shore.ground(sight.crab.tile) == 'channel'", "wet tile"),
        (5, ">= 3", "> 3", "He was carrying 3"),
        (5, ">= 3", ">= 2", "He was carrying 2"),
        (5, "global angry", "angry = False", "even after he has banked"),
        (5, "global angry", "pass", "UnboundLocalError"),
        (6, "Steps in his prints, then pounces.", "Never forgives a greedy crab.", "docstring"),
        (6, "    if sight", "    return 1, 1\n    if sight", "always returns (1, 1)"),
    ],
)
def test_a_check_says_what_is_not_right_yet(number, right, slip, said):
    step = STEPS[number - 1]
    assert right in step.answer
    passed, message = step.check(step.answer.replace(right, slip))
    assert not passed
    assert said in message


def test_a_check_goes_by_what_the_code_does_and_not_by_its_words():
    own_way = """
def gull(s):
    (x, y), (u, v) = s.me.tile, s.crab.tile
    dx, dy = s.crab.direction.offset
    return [u + 3 * dx, v + 3 * dy] if abs(x - u) + abs(y - v) > 4 else (u, v)
"""
    assert STEPS[2].check(own_way).passed


def test_the_last_check_is_not_passed_by_our_own_gull():
    assert "usual gull" in STEPS[-1].check(starter_file()).message
