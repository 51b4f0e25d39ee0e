import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tideglass import Direction, Shore, TideglassError
from tideglass.replay.file import MAX_FRAMES, checksum, read_replay, write_replay
from tideglass.replay.timeline import Setup, Timeline

from support import FIXTURE, ROOT

SAMPLES = sorted((ROOT / "tests/data").glob("*.tideglass"))
ON_FIXTURE = Setup(shore=Shore.load(FIXTURE))


def played(timeline, frames, seed=0):
    dice, digests = random.Random(seed), {}
    for _ in range(frames // 20):
        stick, rival = (dice.choice([*Direction, None]) for _ in range(2))
        timeline.step(stick, 20, rival if timeline.setup.versus else None)
        digests[timeline.game.frame] = timeline.game.digest()
    return digests


def reread(timeline):
    return read_replay(write_replay(timeline.recording()), "test")


def short_game():
    timeline = Timeline(ON_FIXTURE)
    for stick, frames in ((None, 80), (Direction.RIGHT, 27), (Direction.LEFT, 40)):
        timeline.step(stick, frames)
    return write_replay(timeline.recording())


def edited(sealed=False, **changes):
    content = json.loads(short_game()) | changes
    return json.dumps(content | ({"checksum": checksum(content)} if sealed else {}))


@pytest.mark.parametrize(
    "setup",
    [Setup(level=9), Setup("drift", 2, 5), Setup("paddle"), ON_FIXTURE._replace(versus=True)],
    ids=["coast", "drift", "paddle", "versus"],
)
def test_seeking_finds_every_moment_as_it_was(setup):
    timeline = Timeline(setup)
    timeline.invincible = True
    digests = played(timeline, 1400)
    timeline.invincible = False
    digests |= played(timeline, 700)
    again = reread(timeline)
    for frame in random.Random(1).sample(sorted(digests), len(digests)):
        again.seek(frame)
        assert again.game.digest() == digests[frame]


def test_a_replay_holds_a_brains_decisions_and_not_the_brain():
    timeline, dice = Timeline(ON_FIXTURE), random.Random()
    timeline.invincible = True
    played(timeline, 900)
    timeline.use_brains({"gull": lambda sight: (dice.randrange(11), sight.random_tile()[1])})
    played(timeline, 2000)
    timeline.seek(1500)
    played(timeline, 900, seed=2)
    assert len(timeline.targets) > 10 and len(timeline.inputs) == 2400
    assert reread(timeline).game.digest() == timeline.game.digest()


def test_looking_ahead_on_a_copy_leaves_the_recording_alone():
    timeline, usual = Timeline(ON_FIXTURE), Timeline(ON_FIXTURE)
    timeline.use_brains({"gull": lambda sight: (99, 99)})
    timeline.step(Direction.DOWN, 100), usual.step(Direction.DOWN, 100)
    future = timeline.game.copy()
    future.step(None, 300), usual.step(None, 300)
    assert future.hunters[0].target not in (None, (99, 99)) and not timeline.targets
    assert future.digest() == usual.game.digest()


def test_a_brain_that_fails_costs_nothing():
    timeline = Timeline(ON_FIXTURE)
    timeline.use_brains({"gull": lambda sight: 1 / 0})
    with pytest.raises(ZeroDivisionError):
        while True:
            before = timeline.game.digest()
            timeline.step(Direction.DOWN, 7)
    assert timeline.game.digest() == before and timeline.game.frame == len(timeline.inputs)


def test_a_replay_of_exactly_the_longest_length_can_be_read():
    timeline = Timeline(Setup(shore=Shore.parse("####\n#P.#\n####")))
    timeline.step(None, MAX_FRAMES)
    assert reread(timeline).game.frame == MAX_FRAMES


def test_a_replay_opens_however_it_was_saved():
    saved = "\ufeff\r\n" + short_game().replace("\n", "  \r\n")
    assert read_replay(saved, "game").game.score == 60


def test_the_recordings_of_released_versions_still_play():
    assert len(SAMPLES) >= 3
    for path in SAMPLES:
        text = path.read_text()
        assert read_replay(text, path.name).game.score == json.loads(text)["score"] > 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lambda: short_game()[:300], "cut short"),
        (lambda: "hello", "not a replay"),
        (lambda: "[" * 100_000, "not a replay"),
        (lambda: short_game().encode("utf-16").decode(errors="replace"), "UTF-16"),
        ((ROOT / "tests/data/replay-1.json").read_text, "scored 100, .* release 1.0, whose game"),
        (lambda: edited(score=99_999), "checksum"),
        (lambda: edited(sealed=True, score=99_999), "they score 60"),
        (lambda: edited(sealed=True, digest="0" * 20), "do not give the game"),
        (lambda: edited(version=3), "version 3"),
        (lambda: edited(revision=0), "revision 0"),
        (lambda: edited(sealed=True, mode="pong"), "no mode called"),
        (lambda: edited(frames=10**12), "too long"),
        (lambda: edited(sealed=True, inputs="U99999999"), "go wrong"),
        (lambda: edited(sealed=True, inputs="U5"), "stop at frame 5"),
        (lambda: edited(sealed=True, levels=[{"rows": ["#P#"]}]), "level 1 lacks"),
        (lambda: edited(sealed=True, targets=[[1]]), "not a target"),
        (lambda: edited(seed=None), '"seed" is missing'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_replay_is_refused_with_its_cause(text, cause):
    with pytest.raises(TideglassError, match=f"^game: .*{cause}"):
        read_replay(text(), "game")


JSON = st.recursive(
    st.one_of(
        st.none(), st.booleans(), st.integers(), st.floats(), st.text("ULNr1 +#.P", max_size=9)
    ),
    st.lists,
    max_leaves=8,
)
FIELDS = list(json.loads(short_game()))


@given(
    st.dictionaries(st.sampled_from(FIELDS), JSON, max_size=2),
    st.dictionaries(st.sampled_from(["name", "haste", "par", "rows"]), JSON, max_size=1),
)
def test_any_edit_gives_the_same_score_or_our_own_error(changes, level):
    levels = [json.loads(short_game())["levels"][0] | level]
    try:
        assert read_replay(edited(True, **{"levels": levels, **changes}), "x").game.score == 60
    except TideglassError as error:
        assert str(error).startswith("x: ")
