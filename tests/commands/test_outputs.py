"""What the commands write, and what they never write over."""

import json
import os
import signal
from functools import partial
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from tideglass.cli import main
from tideglass.cli.parser import parse
from tideglass.desktop import clip
from tideglass.disk import write_whole
from tideglass.game.modes import Campaign
from tideglass.outputs import OutputFile, sheet
from tideglass.render.camera import Camera
from tideglass.replay import file as replay_file
from tideglass.replay.file import read_replay, write_replay
from tideglass.replay.timeline import Setup, Timeline
from tideglass.shores.shore import Shore

from running import GATHERER, eventually, games, on_linux, refusal, started, succeeded, written
from support import FIXTURE, LEFT, RIGHT, ROOT, command


@pytest.fixture
def replay():
    timeline = Timeline(Setup(shore=Shore.load(FIXTURE)))
    timeline.step(RIGHT, 105)
    timeline.step(LEFT, 600)
    return Path(written("good", write_replay(timeline.recording())))


def contents():
    return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}


@pytest.mark.parametrize(
    "words",
    [
        "run --bot bot.py --record bot.py",
        "run --record bot.py",
        "run --shore shore.txt --record ./shore.txt",
        "--record bot.py",
        "replay good --gif good",
        "replay good --gif bot.py",
        "grade bot.py --csv bot.py",
        "grade bot.py --csv good",
        "grade bot.py --replays .",
        "grade bot.py --csv marks.csv",
        "run --record old",
        "run --record notes.json",
        "replay good --gif holiday.gif",
        "grade bot.py --csv commented.csv",
        "grade bot.py --csv scribbled.csv",
        "shore new --out shore.txt",
        "shore show 1 --out bot.py",
    ],
)
def test_an_output_never_replaces_an_input_or_somebodys_own_work(words, replay, capsys):
    written("bot.py", GATHERER), written("shore.txt", FIXTURE.read_text())
    written("bot.tideglass", "notes"), written("marks.csv", "name,mark\nAda,97\n")
    written("old", (ROOT / "tests/data/replay-1.json").read_text())
    written("notes.json", '{"to do": "tideglass replay"}')
    written("commented.csv", "file,rank,seed,comment\nbot.py,1,0,good work\n")
    written("scribbled.csv", "file,rank,seed\nbot.py,1,0,good work\n")
    Image.new("P", (4, 4)).save("holiday.gif")
    before = contents()
    assert main(words.split()) == 1 and contents() == before
    (line,) = capsys.readouterr().err.splitlines()
    assert "name another file" in line


def test_a_sheet_whose_cells_were_edited_is_kept_beside_the_new_one():
    for marks in (b"file,mark\nada.py,50\n", b"file,mark\nada.py,55\n", b"file,mark\n"):
        OutputFile("marks.csv", sheet(["file", "mark"])).write(marks)
        OutputFile("marks.csv", sheet(["file", "mark"])).write(marks)
    assert {path.name: data[10:] for path, data in contents().items()} == {
        "marks.earlier-1.csv": b"ada.py,50\n",
        "marks.earlier-2.csv": b"ada.py,55\n",
        "marks.csv": b"",
    }


def test_a_clip_replaces_our_own_until_another_program_has_saved_it(replay):
    words = ["replay", str(replay), "--gif", "a.gif", "--seconds", "0.1"]
    assert main(words) == main(words) == 0
    with Image.open("a.gif") as gif:
        gif.load()
        gif.copy().save("b.gif", comment="Made by Tideglass")
    os.replace("b.gif", "a.gif")
    assert main(words) == 1


@pytest.mark.parametrize("words", [["new", "--seed", "4"], ["show", "first-light"]])
def test_a_shore_is_written_to_a_file_as_it_is_printed(words, capsys):
    assert main(["shore", *words]) == main(["shore", *words, "--out", "mine.txt"]) == 0
    assert Path("mine.txt").read_bytes() == capsys.readouterr().out.encode()


def test_a_replace_that_is_refused_for_a_moment_is_tried_again(monkeypatch):
    refusals, real = [PermissionError(), PermissionError()], os.replace

    def replace(source, target):
        if refusals:
            raise refusals.pop()
        real(source, target)

    monkeypatch.setattr(os, "replace", replace)
    write_whole("a", b"new")
    monkeypatch.setattr("tideglass.disk.RETRY_SECONDS", (0,))
    refusals += [PermissionError()] * 2
    with pytest.raises(PermissionError):
        write_whole("a", b"newer")
    assert contents() == {Path("a"): b"new"}


def test_patterns_are_expanded_where_the_shell_has_left_them(capsys):
    for name in ("week [1]/b.py", "week [1]/a.py", "week [1]/notes.txt"):
        written(name, "")
    found = parse(["grade", "week [1]/*.py", "random"]).files
    assert list(map(Path, found)) == [Path("week [1]/a.py"), Path("week [1]/b.py"), Path("random")]
    with pytest.raises(SystemExit):
        parse(["grade", "*.pyw"])
    assert "no file matches '*.pyw'" in capsys.readouterr().err


def test_a_failed_game_or_a_false_start_is_kept_only_where_it_replaces_nothing(replay):
    written("late.py", "def move(game):\n    return 3 + 0 // (150 - game.frame)")
    before = contents()
    assert "left as it was" in command("run", "--bot", "late.py", "--record", replay).stderr
    assert "left as it was" in succeeded("run", "--max-seconds", 0, "--record", replay).stderr
    assert contents() == before
    command("run", "--bot", "late.py", "--record", "new")
    assert read_replay(Path("new").read_text(), "new").game.frame == 150


@on_linux
def test_a_new_recording_replaces_an_old_one_and_keeps_its_permissions(replay):
    replay.chmod(0o600)
    Path("link").symlink_to(replay)
    (game,) = games("--bot", "random", "--record", "link")
    report = json.loads(succeeded("replay", replay, "--json").stdout)
    assert (report["digest"], report["with"]) == (game["digest"], ["another shore", "a bot"])
    assert replay.stat().st_mode & 0o777 == 0o600 and Path("link").is_symlink()


@on_linux
def test_ctrl_c_still_writes_the_recording(replay):
    bot = "def move(game):\n    if game.frame == 400:\n        open('far', 'w')\n        while 1: 1"
    with started(
        "run", "--bot", written("a.py", bot), "--record", replay, "--move-seconds", 99
    ) as run:
        eventually(Path("far").exists)
        os.killpg(run.pid, signal.SIGINT)
        assert (run.communicate(timeout=60), run.returncode) == (("", ""), 130)
    assert read_replay(replay.read_text(), "").game.frame == 400


def test_a_game_as_long_as_a_replay_may_be_can_be_read(monkeypatch):
    monkeypatch.setattr(replay_file, "MAX_FRAMES", 600)
    assert main(["run", "--bot=random", "--mode=paddle", "--max-seconds=10", "--record=a"]) == 0
    assert read_replay(Path("a").read_text(), "a").game.frame == 600


def test_verifying_gives_the_score_and_sees_through_an_easier_shore_labelled_as_ours(replay):
    assert "Verified: coast, score 60" in succeeded("replay", replay, "--verify").stdout
    for level, expected in ((1, []), (2, ["another shore"])):
        timeline = Timeline(Setup(), stages=[Campaign("coast", 0, None)(level)])
        timeline.step(None, 10)
        written("a", write_replay(timeline.recording()))
        assert json.loads(succeeded("replay", "a", "--json").stdout)["with"] == expected


def test_a_replay_that_cannot_be_played_says_why(replay):
    assert "release 1.0" in refusal(command("replay", ROOT / "tests/data/replay-1.json"))
    Path("wide").write_text(replay.read_text(), encoding="utf-16")
    assert "UTF-16" in refusal(command("replay", "wide", "--verify"))
    assert "past its end" in refusal(command("replay", replay, "--gif", "a.gif", "--start", 99))


def test_a_clip_shows_the_game_in_its_own_colours(replay):
    succeeded("replay", replay, "--gif", "a.gif", "--start", 8, "--seconds", 2)
    timeline, camera = read_replay(replay.read_text(), ""), Camera(clip.SIZE)
    with Image.open("a.gif") as gif:
        assert (gif.n_frames, gif.info["duration"], gif.info["loop"]) == (50, 40, 0)
        for number, frame in ((0, 480), (45, 588)):
            gif.seek(number), timeline.seek(frame), camera.render_game(timeline.game)
            true = Image.frombytes("RGB", camera.size, camera.pixels)
            error = ImageStat.Stat(ImageChops.difference(gif.convert("RGB"), true))
            assert max(error.mean) < 3 and max(high for _, high in error.extrema) < 50


def test_a_clip_is_handed_over_picture_by_picture_and_can_have_the_overlay(replay):
    done, timeline = [], read_replay(replay.read_text(), "")
    pieces = clip.gif_of(
        partial(clip.replay_pictures, timeline, True, {}), clip.frames_of(5, 0.2), done.append
    )
    with open("a.gif", "wb") as file:
        while not done:
            file.write(next(pieces))
        assert done == [1]
        file.writelines(pieces)
    with Image.open("a.gif") as gif:
        assert (gif.size, gif.n_frames) == (clip.LEARN_SIZE, 5)
