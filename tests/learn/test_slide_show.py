"""Pictures of a student's algorithm: on the screen, and in files."""

from pathlib import Path

import pytest
from PIL import Image

from tideglass.app.input.events import Demonstrate, Opened
from tideglass.cli import main
from tideglass.course import ASSIGNMENTS, Slide, demonstrate
from tideglass.scripts.source import Source
from tideglass.sketch import Drawing

from player import Player
from support import LEFT, RIGHT, ROOT, staged

ANSWER = (ROOT / "tests/course/answers/search.py").read_text()
CRASHES = "def breadth_first(problem):\n    problem.successors(problem.start)\n    1 / 0"


def showing(slides, text="", **options):
    player = Player(**options)
    player.frame(Demonstrate(Source("search.py", text), slides))
    return player


def three_slides(source):
    return (Slide(staged(), Drawing(), f"{source.text} slide {n}", 30) for n in (1, 2, 3))


def breadth_first(source):
    return demonstrate(ASSIGNMENTS["search"], source, 0, "breadth_first")


def test_slides_play_pause_step_both_ways_and_start_again():
    player = showing(three_slides)
    player.wait(0.6)
    assert "slide 2" in player.text
    player.press("Space")
    player.wait(1)
    assert "slide 2" in player.text and player.output.idle
    player.press("ArrowLeft", "ArrowLeft")
    assert "slide 1" in player.text
    player.press("ArrowUp", "Space")
    player.wait(0.9)
    assert "slide 3" in player.text
    player.tap(*player.place_of("Again"))
    assert "slide 1" in player.text


def test_in_the_window_saving_the_file_starts_again_and_leaving_quits():
    player = showing(three_slides, "old")
    player.frame(Opened("bot", "search.py", "new"))
    assert "new slide 1" in player.text
    player.press("Escape")
    assert [type(request).__name__ for request in player.requests] == ["Quit"]


def test_a_crash_is_named_after_the_slides_that_led_up_to_it():
    player = showing(breadth_first, CRASHES, page=True)
    assert "expansion" in player.text and not player.output.status.faults
    player.wait_for(lambda: player.output.status.faults)
    assert player.output.status.faults[0].startswith("search.py:3: ZeroDivisionError")
    player.press("Escape", "Escape")
    assert player.screen == "Title"


def test_a_function_that_is_not_written_says_so():
    player = showing(breadth_first, ASSIGNMENTS["search"].starter)
    assert "until you have written breadth_first" in player.output.status.faults[0]
    player.press("ArrowRight", "ArrowLeft", "Space", "r")
    assert "nothing to show yet" in player.text


@pytest.mark.parametrize("size", [(360, 590), (580, 360), (1366, 768)])
@pytest.mark.parametrize("curve", [(-3.5, 0, 120), (1,), (float("nan"), 1, float("inf"))])
def test_a_long_caption_and_any_curve_fit_on_the_screen(size, curve):
    slide = Slide(staged(), Drawing(), "Some advice. " * 25, 60, curve, "reward for each episode")
    player = showing(lambda _: iter([slide]), size=size)
    assert player.text.count("advice") == 25 and "reward for each" in player.text
    for op in player.texts:
        assert 0 <= op.x <= size[0] - op.width and 0 < op.y <= size[1] and op.size >= 12


@pytest.mark.parametrize(("size", "shown"), [((360, 590), ["7.5"]), ((1366, 768), ["7.5", "-2.5"])])
def test_a_small_tile_shows_only_the_value_of_its_arrow(size, shown):
    game, tile = staged("#########\n#P     .#\n#########"), (4, 1)
    sides = (tile, RIGHT, "7.5"), (tile, LEFT, "-2.5")
    drawing = Drawing(side_labels=sides, arrows=((tile, RIGHT, "#000000"),))
    player = showing(lambda _: iter([Slide(game, drawing, "Q", 60)]), size=size)
    assert [op.text for op in player.texts if op.text.endswith(".5")] == shown


def test_the_command_writes_a_clip_and_a_picture_of_code_with_a_helper(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(ANSWER)
    Path("search.py").write_text("from mine import *")

    def show(*words):
        return main(["course", "show", "search", "search.py", *words])

    assert not show("--question", "a_star", "--gif", "a.gif", "--seconds", "0.4", "--png", "a.png")
    with Image.open("a.gif") as clip, Image.open("a.png") as picture:
        assert clip.n_frames == 10 and clip.size == picture.size
    Path("search.py").write_text(CRASHES)
    assert show("--png", "a.png") == 1 and "search.py:3: Zero" in capsys.readouterr().err
    Image.new("RGB", (9, 9)).save("photo.png")
    assert show("--png", "photo.png") == 1 and "your own work" in capsys.readouterr().err
    assert show("--question", "nope") == 1 and "no question 'nope'" in capsys.readouterr().err


def test_a_replays_clip_can_have_a_bots_drawings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bot = str(ROOT / "examples/bots/sketching.py")
    assert not main(["run", "--bot", bot, "--max-seconds", "2", "--record", "a", "--jobs", "1"])
    clip = ["replay", "a", "--start", "1.5", "--seconds", "0.1", "--gif"]
    assert not main([*clip, "plain.gif"]) and not main([*clip, "drawn.gif", "--bot", bot])
    assert Path("plain.gif").read_bytes() != Path("drawn.gif").read_bytes()
