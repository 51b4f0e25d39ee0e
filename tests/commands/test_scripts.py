"""Users' Python in this process, as the page and the environments run it."""

import statistics
import sys
from itertools import count
from pathlib import Path

import pytest

from tideglass import Game, TideglassError
from tideglass.scripts.detect import sides_of
from tideglass.scripts.loader import Loader, ScriptError, Source
from tideglass.scripts.source import MAX_CHARACTERS, read_source

from running import written
from support import RIGHT, staged, wait


def try_out(kind, text):
    source, game = Source("my.py", text), staged()
    if kind == "bot":
        return Loader().bot(source, 0)(game)
    game.set_brains(Loader().brains(source, 0).brains)
    game.step(RIGHT, 20)
    return wait(game, 8)


@pytest.mark.parametrize(
    ("kind", "text", "line", "cause"),
    [
        ("brain", "\ndef gull(sight)\n    pass", 2, "SyntaxError"),
        ("brain", "x = 1\ny = \u201ca\u201d", 2, "straight quotes"),
        ("brain", "def gull(sight):\n    x = 1\n    return sight.nope", 3, "AttributeError"),
        ("brain", "\n\ndef gull(sight):\n    return 'up'", 4, "returned 'up'"),
        ("brain", "def gull(sight):\n    return 1 / 2, 3", 2, "whole numbers"),
        ("brain", "def gull(s):\n  if s:\n    return s.ahead\n  return 1, 1", 3, "brackets"),
        ("brain", "def f(s): return 1, 1\ndef gull(s):\n  f(s)", 2, "returned None"),
        ("brain", "def gull(sight):\n    input('Where?')", 2, "does not wait for typing"),
        ("brain", "def gull(sight):\n    pass", 1, "returned None"),
        ("brain", "def eel(s): return 0, 0\ndef Herron(s): return 0, 0", 2, "mean heron"),
        ("brain", "def shark(sight): return 0, 0", 1, "no hunter is called shark"),
        ("brain", "gull = 3", 1, "no brain is defined"),
        ("brain", "def gull(sight):\n    while True:\n        pass", 2, "never ends"),
        ("brain", "x = 0\nwhile True:\n    x += 1", 2, "never ends"),
        (
            "brain",
            "def gull(s):\n  while 1:\n    try: [0 for _ in iter(int, 1)]\n    except: pass",
            2,
            "never ends",
        ),
        ("brain", "def gull(s): return gull(s)", 1, "RecursionError"),
        ("brain", "import sys\nsys.exit()", 2, "SystemExit"),
        ("bot", "def play(game): pass", 1, "move(game)"),
        ("bot", "move = 3", 1, "move(game)"),
        ("bot", "def move(game):\n    return 'left'", 2, "returned 'left'"),
        ("bot", "def move(game):\n    return True", 2, "returned True"),
        ("bot", "def move(game):\n    return 4", 2, "returned 4"),
        ("bot", "def move(game):\n    raise ValueError('a\\nb')", 2, "ValueError: a b"),
        ("bot", "def move(game):\n    raise GeneratorExit", 2, "GeneratorExit"),
        ("bot", "class E(Exception):\n  __str__ = None\ndef move(g):\n  raise E", 4, "E: "),
        pytest.param("bot", "#" * (MAX_CHARACTERS + 1), 1, "over 100,000 characters", id="long"),
        pytest.param("bot", "move = " + "-" * 90_000 + "1", 1, "cannot read", id="deep"),
    ],
)
def test_a_mistake_is_one_line_that_names_the_scripts_own_line(kind, text, line, cause):
    with pytest.raises(ScriptError) as caught:
        try_out(kind, text)
    said = str(caught.value)
    assert said.startswith(f"my.py:{line}: ") and cause in said and "\n" not in said


def test_a_brain_file_says_why_each_of_its_hunters_hunts():
    eel = 'def eel(sight):\n    """Stays at home.\n\n    More."""\n    return sight.lair'
    file = Loader().brains(Source("a.py", f"import math\n{eel}\n\ndef helper(): pass"), 0)
    assert file.reasons == {"eel": "Stays at home."}


def test_a_loop_of_slow_steps_is_stopped_by_the_clock_at_its_line():
    seconds = count(step=0.5)
    text = "x = 0\nwhile True:\n    x += 1"
    with pytest.raises(ScriptError, match=r"a\.py:2: still running after 3 s"):
        Loader(lambda: next(seconds)).brains(Source("a.py", text), 0)


def test_a_brain_steers_its_hunter():
    gull = try_out("brain", "def gull(sight): return 9, 1").hunters[0]
    assert (gull.name, gull.tile) == ("gull", (9, 1))


def test_each_load_starts_afresh_and_a_bot_gets_a_copy():
    text = "calls = []\ndef move(game):\n    game.step(3, 50)\n    calls.append(1)\n"
    source, game = Source("a.py", text + "    return len(calls)"), staged()
    digest, first, second = game.digest(), Loader().bot(source, 0), Loader().bot(source, 0)
    assert [first(game), first(game), second(game)] == [1, 2, 1] and game.digest() == digest


def test_a_bot_cannot_tell_two_games_apart_by_their_dice(capsys):
    bot = Loader().bot(Source("a.py", "def move(game): print(game.digest())"), 0)
    games = Game().copy(seed=1), Game().copy(seed=2)
    assert [bot(game) for game in games] == [None, None]
    (seen,) = set(capsys.readouterr().out.split())
    assert len({seen, games[0].digest(), games[1].digest()}) == 3


def test_each_file_has_its_own_fresh_helpers_and_leaves_ours_alone():
    brain = """
        import statistics
        def gull(sight):
            from kit.places import place
            statistics.calls += 1
            return place, statistics.calls
    """
    for number in (1, 2):
        written(f"{number}/statistics.py", "calls = 0"), written(f"{number}/brain.py", brain)
        written(f"{number}/kit/__init__.py", "")
        written(f"{number}/kit/places.py", f"place = {number}")
    one, two, again = (
        Loader().brains(read_source(f"{number}/brain.py"), 0).brains["gull"] for number in (1, 2, 1)
    )
    assert [gull(None) for gull in (one, two, one, again)] == [(1, 1), (2, 1), (1, 2), (1, 1)]
    assert sys.modules["statistics"] is statistics and "kit" not in sys.modules


def test_a_submission_named_after_a_standard_module_is_nobodys_helper():
    written("statistics.py", "def move(game): pass")
    written("a.py", "import statistics\ndef move(game): return statistics.mode([3, 3, 1])")
    assert Loader().bot(read_source("a.py"), 0)(staged()) == RIGHT


GULL = "def gull(sight): return sight.lair\n"


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("def move(game:\n", "bot"),
        ("\ufeff  def move(game): pass", "bot"),
        ("from agent import (\n    Net,\n    act as move,\n)", "bot"),
        ("chase = heron = lambda sight: sight.lair", "brain"),
        ("class Plan:\n    def move(self): pass\n" + GULL, "brain"),
        ("def move(tile, way): pass\n" + GULL, "brain"),
        ("def move(tile, way):\n" + GULL, "brain"),
        ("def move(sight): pass\n" + GULL, "brain"),
        ("def move(tile): pass\ndef eel(s): return move(s.lair)", "brain"),
        ("move = 3, 4\n" + GULL, "brain"),
        ("def gull(g): pass\nmink = None\ndef move(g): return gull(g)", "bot"),
        ("from tideglass.hunters import eel\ndef move(game): pass", "bot"),
        ("def move(game, depth=2): return move(game)\n" + GULL, "bot brain"),
        (GULL + "def move(g): pass\nif __name__ == '__main__':\n    move(0)", "bot brain"),
        ("def moves(game): pass  # move = 3", ""),
    ],
)
def test_a_bot_is_told_from_brains_and_a_helper_from_both(text, sides):
    assert sides_of(text) == sides.split()


def test_a_script_runs_however_it_was_saved():
    Path("a.py").write_bytes(b"\xef\xbb\xbf\r\n  def move(game):  \r\n      return 3 \r\n")
    assert try_out("bot", read_source("a.py").text) == RIGHT


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named_as_the_cause(encoding):
    Path("a.py").write_text("def move(game): return None  # \u00e9", encoding=encoding)
    with pytest.raises(TideglassError, match=r"a\.py:1: .*UTF-8"):
        read_source("a.py")
