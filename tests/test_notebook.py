import re
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image

from tideglass import Game, TideglassError
from tideglass.notebook import Replay

from support import FIXTURE, RIGHT, ROOT, staged, walk


def opened(data):
    return Image.open(BytesIO(data))


def test_a_game_shows_itself_as_it_stands():
    game = staged()
    before = opened(game._repr_png_())
    walk(game, RIGHT, tiles=2)
    assert before.size == (640, 560) and before.tobytes() != opened(game._repr_png_()).tobytes()


def test_a_shore_shows_itself_in_its_own_proportions():
    shore = Game(shore=FIXTURE).shore
    picture = opened(shore._repr_png_())
    assert picture.size == (32 * shore.width, 32 * shore.height)
    assert picture.getcolors(100) is None


def test_a_replay_shows_itself_as_a_clip(tmp_path, monkeypatch):
    replay = Replay.load(ROOT / "tests/data/drift-with-brains.tideglass")
    clip = replay.clip(start=2, seconds=0.4)
    monkeypatch.setattr(replay, "clip", lambda: clip)  # half a minute would be slow
    gif = b64decode(re.search('base64,(.*?)"', replay._repr_html_())[1])
    clip.save(tmp_path / "clip.gif")
    assert opened(gif).n_frames == 10 and (tmp_path / "clip.gif").read_bytes() == gif


def test_mistakes_are_refused_and_nobodys_file_is_replaced(tmp_path):
    replay = Replay.load(ROOT / "tests/data/paddle.tideglass")
    (path := tmp_path / "shore.txt").write_text("#P.#")
    for mistake in (
        lambda: replay.clip(start=1e6),
        lambda: replay.clip(seconds=0.02).save(tmp_path / "clip.mp4"),
        lambda: replay.save(path),
        lambda: Replay.load(path),
    ):
        with pytest.raises(TideglassError):
            mistake()
    assert path.read_text() == "#P.#"
