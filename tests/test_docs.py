"""Every example in the manual is run, page by page, in a scratch folder."""

import os
import re
import shlex
import subprocess
import sys

import pytest

from tideglass.cli.parser import parse

from running import eventually, started
from support import ROOT, command

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def run_command(words, folder):
    arguments = parse(words)
    if arguments.command == "web":
        return  # it needs a download; tests/page covers it
    watching = arguments.command == "replay" and not (arguments.verify or arguments.gif)
    showing = words[:2] == ["course", "show"] and not (arguments.gif or arguments.png)
    if arguments.command and not (watching or showing):
        done = command(*words, cwd=folder)
        assert done.returncode == 0 and done.stdout, done.stderr
        return
    # A window is under way once it is heard or, since a silent one opens no device, seen.
    is_silent = arguments.mute or showing
    sign = "SDL_window*.bmp" if is_silent else "sound.raw"
    settings = {"SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"} if is_silent else {}
    with started(*words, cwd=folder, env=os.environ | settings) as window:
        eventually(
            lambda: window.poll() is not None or any(map(os.path.getsize, folder.glob(sign)))
        )
        window.terminate()
        assert window.wait() == 0, window.stderr.read()
    for path in folder.glob(sign):
        path.unlink()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere_and_its_examples_run(page, tmp_path, monkeypatch):
    text = page.read_text()
    for link in re.findall(r"\]\((?!http)([^)#]+)", text):
        assert (page.parent / link).exists(), link
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "sound.raw"))
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    for language, block in re.findall(r"(?ms)^```(\w+)\n(.*?)^```", text):
        if named := re.match(r"(?:# )?(\w+\.(?:py|txt))", block):
            (tmp_path / named[1]).write_text(block)
            if language == "python" and "def move" not in block:
                run_command(["run", "--brain", named[1], "--max-seconds", "20"], tmp_path)
        elif language == "python":
            subprocess.run([sys.executable, "-c", block], check=True, cwd=tmp_path, timeout=120)
        for line in re.findall(r"(?m)^tideglass\b.*", block if language == "sh" else ""):
            run_command(shlex.split(line, comments=True)[1:], tmp_path)


@pytest.mark.parametrize("path", sorted((ROOT / "examples").glob("*/*.py")), ids=lambda p: p.stem)
def test_an_example_plays_and_each_bot_clears_a_level(path):
    done = command("run", f"--{path.parent.name[:-1]}", path, "--levels", 1)
    assert "1 of 1 cleared" in done.stdout, done.stderr


def test_ci_runs_the_readmes_test_command():
    line = re.search(r"(?m)^python3 .*pytest$", (ROOT / "README.md").read_text())[0]
    assert line in (ROOT / ".ci/run").read_text()
