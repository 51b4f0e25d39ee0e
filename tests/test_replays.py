import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from wakka import Direction, WakkaError
from wakka.replay.file import checksum, read_replay, write_replay
from wakka.replay.timeline import Assists, Setup, Timeline

from support import GAMES, ROOT, wakka

SAMPLE = ROOT / "tests/data/arcade-deaths.wakka"


def played(timeline, frames, seed=0):
    dice, digests = random.Random(seed), {}
    for frame in range(frames):
        if frame % 20 == 0:
            move = dice.choice([*Direction, None])
        timeline.step(move)
        if frame % 97 == 0:
            digests[timeline.game.frame] = timeline.game.digest()
    return digests


def reread(timeline):
    return read_replay(write_replay(timeline.recording()), "test")


def edited(sealed=False, **changes):
    content = json.loads(SAMPLE.read_text()) | changes
    return json.dumps(content | ({"checksum": checksum(content)} if sealed else {}))


@pytest.mark.parametrize("rules", GAMES)
def test_seeking_finds_every_moment_as_it_was(rules):
    timeline = Timeline(Setup(rules, level=2, seed=5))
    digests = played(timeline, 700)
    timeline.assists = Assists(invincible=True, mode="chase")
    digests |= played(timeline, 700)
    timeline.assists = Assists()
    digests |= played(timeline, 700)
    again = reread(timeline)
    for frame in random.Random(1).sample(sorted(digests), len(digests)):
        again.seek(frame)
        assert again.game.digest() == digests[frame]


def test_a_replay_holds_a_brains_decisions_and_not_the_brain():
    timeline, dice = Timeline(Setup()), random.Random()
    timeline.assists = Assists(invincible=True)
    played(timeline, 900)
    timeline.use_brains({"pinky": lambda sight: (dice.randrange(28), sight.random_tile()[1])}, {})
    played(timeline, 2000)
    timeline.seek(1500)
    played(timeline, 900, seed=2)
    assert len(timeline.targets) > 10 and len(timeline.inputs) == 2400
    assert reread(timeline).game.digest() == timeline.game.digest()


def test_a_brain_that_fails_costs_nothing():
    timeline = Timeline(Setup())
    timeline.use_brains({"blinky": lambda sight: 1 / 0}, {})
    with pytest.raises(ZeroDivisionError):
        while True:
            before = timeline.game.digest()
            timeline.step(None)
    assert timeline.game.digest() == before and timeline.game.frame == len(timeline.inputs)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SAMPLE.read_text()[:900], "cut short"),
        ("hello", "not a wakka replay"),
        ("[" * 100_000, "not a wakka replay"),
        (edited(score=99_999), "edited"),
        (edited(sealed=True, score=99_999), "they score 230"),
        (edited(version=2), "version 2"),
        (edited(revision=0), "revision 0"),
        (edited(rules="pong"), "no rules called"),
        (edited(frames=10**12), "too long"),
        (edited(sealed=True, inputs="U99999999"), "go wrong"),
        (edited(sealed=True, inputs="U5"), "stop at frame 5"),
        (edited(sealed=True, mazes=[["#P#"]]), "no food"),
        (edited(sealed=True, targets=[[1]]), "among its targets"),
        (edited(seed=None), '"seed" is missing'),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_replay_is_refused_with_its_cause(text, cause):
    with pytest.raises(WakkaError, match=f"^game.wakka: .*{cause}"):
        read_replay(text, "game.wakka")


JSON = st.recursive(
    st.one_of(
        st.none(), st.booleans(), st.integers(), st.floats(), st.text("ULN1 +#.P", max_size=9)
    ),
    st.lists,
    max_leaves=8,
)


@given(st.dictionaries(st.sampled_from(list(json.loads(SAMPLE.read_text()))), JSON, max_size=2))
def test_any_edit_gives_the_same_score_or_our_own_error(changes):
    try:
        assert read_replay(edited(sealed=True, **changes), "x").game.score == 230
    except WakkaError as error:
        assert str(error).startswith("x: ")


def test_a_run_can_be_recorded_and_verified_however_the_file_was_saved(tmp_path):
    path = tmp_path / "é game.wakka"
    ran = wakka("run", "--bot", "random", "--rules", "dos", "--record", path, "--json")
    (game,) = json.loads(ran.stdout)["games"]
    path.write_bytes(b"\xef\xbb\xbf\r\n" + path.read_bytes().replace(b"\n", b"  \r\n"))
    report = json.loads(wakka("replay", path, "--verify", "--json").stdout)
    assert all(report[key] == game[key] for key in ("score", "level", "frames", "digest"))
    assert report["with"] == [] and path.stat().st_size < 4000


@pytest.mark.parametrize(("extra", "width"), [([], 448), (["--learn"], 898)])
def test_a_clip_is_an_animated_gif(tmp_path, extra, width):
    wakka(
        "replay",
        SAMPLE,
        "--gif",
        tmp_path / "a.gif",
        "--start",
        5,
        "--seconds",
        1,
        *extra,
        check=True,
    )
    with Image.open(tmp_path / "a.gif") as clip:
        assert clip.size == (width, 576) and clip.n_frames > 20
        assert (255, 255, 0) in [colour for _, colour in clip.convert("RGB").getcolors()]
