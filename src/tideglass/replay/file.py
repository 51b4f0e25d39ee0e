"""The replay file: JSON that holds a game's set-up and inputs, and what they must come to."""

import json
import re
from collections.abc import Sequence
from pathlib import PureWindowsPath
from typing import Any, Final, NamedTuple
from zlib import crc32

from tideglass.engine.rules import FPS, MOST_HASTE
from tideglass.engine.stage import Stage
from tideglass.errors import NewerFormatError, TideglassError
from tideglass.game.arguments import MAX_COORDINATE, checked_level, checked_mode
from tideglass.game.modes import Choice, stage_for
from tideglass.grid import NO_WAY
from tideglass.replay.notes import Targets
from tideglass.replay.timeline import Credits, Input, Recording, Setup, Timeline, runs_of
from tideglass.shores.shore import Shore

FORMAT: Final = "tideglass replay"
VERSION: Final = 2
REVISION: Final = 1
SUFFIX: Final = ".tideglass"
FORMAT_1: Final = "wakka replay"
MAX_HOURS: Final = 12
MAX_FRAMES: Final = MAX_HOURS * 3600 * FPS
MAX_CHARACTERS: Final = 40_000_000
MAX_PAR: Final = 3600
LONGEST_NAME: Final = 60
LONGEST_CREDIT: Final = 200
FEWEST_LEVEL_FRAMES: Final = 100
"""No level is over as soon as this, which bounds how many shores a file can have us read."""
HEAD: Final = 2000
"""A replay names its format within this many characters."""

_LETTERS: Final = "ULDRN"
_RUN: Final = re.compile(r"([ULDRN])([uldr]?)(\d{1,8})(\+?)")
_FIELDS: Final = {
    "mode": str,
    "revision": int,
    "first_level": int,
    "seed": int,
    "shore": str,
    "versus": bool,
    "bot": str,
    "brain": str,
    "frames": int,
    "score": int,
    "digest": str,
    "levels": list,
    "inputs": str,
    "targets": list,
}


class Claim(NamedTuple):
    """How far a replay says that its game got. Only playing it can show that this is true."""

    score: int
    frames: int


class UncheckedReplay:
    """A replay that is sound in form. A long one can be played through a little at a time."""

    def __init__(self, stretches: Sequence[str], name: str) -> None:
        self._name = name
        try:
            content = _joined(stretches)
            self.timeline = _timeline(content)
        except TideglassError as error:
            raise TideglassError(f"{name}: {error}") from None
        self._claimed = content["score"], content["frames"], content["digest"]

    def play(self, frames: int) -> bool:
        """Play some more of it. Say whether it has ended, and has proved true."""
        timeline, goal = self.timeline, self.timeline.game.frame + frames
        try:
            timeline.advance(frames)
        except TideglassError as error:
            raise TideglassError(f"{self._name}: {error}") from None
        game = timeline.game
        if game.frame == goal < len(timeline.inputs):
            return False
        if (game.score, game.frame, game.digest()) != self._claimed:
            raise TideglassError(
                f"{self._name}: its moves do not give the game that it claims (they score "
                f"{game.score}, it says {self._claimed[0]}); it has been edited"
            )
        return True


def write_replay(recording: Recording) -> str:
    setup, game = recording.setup, recording.game
    content = {
        "format": FORMAT,
        "version": VERSION,
        "mode": game.mode,
        "revision": REVISION,
        "first_level": setup.level,
        "seed": setup.seed,
        "shore": "given" if isinstance(setup.shore, Shore) else setup.shore or "usual",
        "versus": setup.versus,
        **_without_folders(recording.credits)._asdict(),
        "frames": game.frame,
        "score": game.score,
        "digest": game.digest(),
        "levels": [
            {"name": stage.name, "haste": stage.haste, "par": stage.par, "rows": stage.shore.rows}
            for stage in recording.stages
        ],
        "inputs": " ".join(_spell(*run) for run in runs_of(recording.inputs)),
        "targets": [[*at, *tile] for at, tile in recording.targets.items()],
    }
    return _text_of(content)


def join_replays(stretches: Sequence[str]) -> str:
    """Make one replay of those that were recorded each from where the last left off."""
    return stretches[0] if len(stretches) == 1 else _text_of(_joined(stretches))


def claim_of(text: str) -> Claim:
    content = _content(text)
    return Claim(content["score"], content["frames"])


def _joined(stretches: Sequence[str]) -> dict[str, Any]:
    contents = [_content(text) for text in stretches]
    whole = {key: [row for each in contents for row in each[key]] for key in ("levels", "targets")}
    inputs = " ".join(each["inputs"] for each in contents if each["inputs"])
    return {**contents[-1], **whole, "inputs": inputs}


def _text_of(content: dict[str, Any]) -> str:
    content["checksum"] = checksum(content)
    lines = (
        f'"{key}": {json.dumps(value, separators=(",", ":"))}' for key, value in content.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


def is_replay(text: str) -> bool:
    """Say whether a text begins as a replay of any release does, sound or not."""
    return any(f'"{name}"' in text[:HEAD] for name in (FORMAT, FORMAT_1))


def read_replay(text: str, name: str) -> Timeline:
    """Play a replay through and check it. The timeline is left at its end."""
    replay = UncheckedReplay([text], name)
    replay.play(MAX_FRAMES)
    return replay.timeline


def checksum(content: dict[str, Any]) -> int:
    """Catches an edit at once. Only playing the moves can show that the score is true."""
    return crc32(json.dumps([content[key] for key in _FIELDS], sort_keys=True).encode())


def _without_folders(credits: Credits) -> Credits:
    """A path would give away its owner's home folder. Windows's rules know both slashes."""
    return Credits(*(PureWindowsPath(path).name[:LONGEST_CREDIT] for path in credits))


def _spell(given: Input, length: int) -> str:
    rival = "" if given.rival == NO_WAY else _LETTERS[given.rival].lower()
    assisted = "+" if given.invincible else ""
    return f"{_LETTERS[given.stick]}{rival}{length}{assisted}"


def _parsed(text: str) -> Any:
    if len(text) > MAX_CHARACTERS:
        raise TideglassError(f"too large for a replay: over {MAX_CHARACTERS:,} characters")
    if is_replay(text[: 2 * HEAD].replace("\0", "")) and not is_replay(text):
        raise TideglassError("this replay has been saved as UTF-16; save it as UTF-8")
    try:
        return json.loads(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        cause = "this replay is cut short or damaged" if is_replay(text) else "this is not a replay"
        raise TideglassError(f"line {error.lineno}: {cause}") from None
    except (ValueError, RecursionError):
        return None


def _content(text: str) -> dict[str, Any]:
    content = _parsed(text)
    if not isinstance(content, dict) or content.get("format") not in (FORMAT, FORMAT_1):
        raise TideglassError("this is not a replay")
    if content["format"] == FORMAT_1:
        raise TideglassError(
            f"this game scored {content.get('score')!r:.20}, but it was recorded with release 1.0, "
            "whose game is gone, so it cannot be played"
        )
    if type(content.get("version")) is not int:
        raise TideglassError('its "version" is missing or of the wrong kind')
    if content["version"] != VERSION:
        found = f"{content['version']!r:.20}"
        raise NewerFormatError(f"format version {found}, but this release reads {VERSION}; upgrade")
    for key, kind in _FIELDS.items():
        if type(content.get(key)) is not kind:
            raise TideglassError(f'its "{key}" is missing or of the wrong kind')
    if content["revision"] != REVISION:
        raise NewerFormatError(
            f"recorded under revision {content['revision']} of the rules, "
            f"but this release plays revision {REVISION}"
        )
    if not 0 <= content["frames"] <= MAX_FRAMES:
        raise TideglassError(f"it is too long; the limit is {MAX_HOURS} hours")
    if content.get("checksum") != checksum(content):
        raise TideglassError("its checksum does not match; it has been edited or damaged")
    return content


def _timeline(content: dict[str, Any]) -> Timeline:
    mode = checked_mode(content["mode"])
    first = checked_level(content["first_level"], mode)
    if not 0 < len(content["levels"]) <= content["frames"] // FEWEST_LEVEL_FRAMES + 1:
        raise TideglassError('its "levels" are not one for each shore that was played')
    shores: dict[object, Shore] = {}
    stages = [_stage(entry, mode, at, shores) for at, entry in enumerate(content["levels"], first)]
    choices: dict[str, Choice] = {"usual": None, "random": "random", "given": stages[0].shore}
    if content["shore"] not in choices:
        raise TideglassError('its "shore" is not "usual", "random" or "given"')
    setup = Setup(mode, first, content["seed"], choices[content["shore"]], content["versus"])
    inputs = _inputs(content["inputs"], content["frames"])
    credits = _without_folders(Credits(content["bot"], content["brain"]))
    return Timeline(setup, inputs, _targets(content["targets"]), stages, credits)


def _stage(entry: object, mode: str, level: int, shores: dict[object, Shore]) -> Stage:
    match entry:
        case {"name": str(name), "haste": int(haste), "par": int(par), "rows": list(rows)} if (
            0 <= haste <= MOST_HASTE
            and 0 <= par <= MAX_PAR
            and all(isinstance(row, str) for row in rows)
        ):
            key = tuple(rows)
            if key not in shores:
                shores[key] = Shore.of_rows(rows, f"the shore of level {level}")
            return stage_for(mode, level, shores[key], name[:LONGEST_NAME], int(haste), int(par))
    raise TideglassError(f"its level {level} lacks a name, a haste, a par or rows")


def _inputs(text: str, frames: int) -> bytes:
    inputs = bytearray()
    for word in text.split():
        run = _RUN.fullmatch(word)
        if not run or len(inputs) + int(run[3]) > frames:
            raise TideglassError(f"its inputs go wrong at {word[:20]!r}, after frame {len(inputs)}")
        given = Input(_LETTERS.index(run[1]), _LETTERS.index(run[2].upper() or "N"), bool(run[4]))
        inputs += bytes([given.code]) * int(run[3])
    if len(inputs) != frames:
        raise TideglassError(f"its inputs stop at frame {len(inputs)} of {frames}")
    return bytes(inputs)


def _targets(entries: list[object]) -> Targets:
    targets = {}
    for entry in entries:
        match entry:
            case [int(frame), int(hunter), int(x), int(y)] if max(abs(x), abs(y)) <= MAX_COORDINATE:
                targets[frame, hunter] = int(x), int(y)
            case _:
                raise TideglassError(f"{entry!r:.40} is not a target: [frame, hunter, x, y]")
    return dict(sorted(targets.items()))
