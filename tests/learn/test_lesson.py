import inspect
import subprocess
import sys
import zipfile
from itertools import pairwise

from tideglass import Game, Sight
from tideglass.app.learn.lesson import EXERCISES, STEPS, TITLE
from tideglass.app.learn.reference import SIGHT
from tideglass.app.learn.source import source_of, starter_file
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
    code = "from tideglass.app.learn import source as s; print(s.__file__, s.starter_file())"
    words = [sys.executable, "-S", "-c", f"import sys; sys.path[0] = 'app.zip'; {code}"]
    printed = subprocess.check_output(words, cwd=tmp_path, text=True)
    assert "app.zip" in printed
    assert starter_file() in printed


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
