"""The replay file: JSON that holds a game's set-up and inputs, and what they must come to."""

import json
import re
from typing import Any, Final
from zlib import crc32

from tideglass.arguments import MAX_COORDINATE
from tideglass.errors import TideglassError
from tideglass.grid import Tile
from tideglass.mazes.maze import Maze
from tideglass.replay.timeline import ASSISTS, Recording, Setup, Timeline
from tideglass.rulesets import rules_named

FORMAT: Final = "tideglass replay"
VERSION: Final = 1
MAX_HOURS: Final = 12
MAX_CHARACTERS: Final = 40_000_000

_STICK_LETTERS: Final = "ULDRN"
_RUN: Final = re.compile(r"([ULDRN])(\d{1,8})(?:\+([1-5]))?")
_FIELDS: Final = {
    "rules": str,
    "revision": int,
    "first_level": int,
    "seed": int,
    "frames": int,
    "score": int,
    "digest": str,
    "mazes": list,
    "inputs": str,
    "targets": list,
}


def write_replay(recording: Recording) -> str:
    game = recording.game
    runs = re.finditer(rb"(?s)(.)\1*+", recording.inputs)
    content = {
        "format": FORMAT,
        "version": VERSION,
        "rules": game.rules.name,
        "revision": game.rules.revision,
        "first_level": recording.setup.level,
        "seed": recording.setup.seed,
        "frames": game.frame,
        "score": game.score,
        "digest": game.digest(),
        "mazes": [list(maze.rows) for maze in recording.mazes],
        "inputs": " ".join(_spell(run[1][0], run.end() - run.start()) for run in runs),
        "targets": [[*at, *tile] for at, tile in recording.targets.items()],
    }
    content["checksum"] = checksum(content)
    lines = (
        f'"{key}": {json.dumps(value, separators=(",", ":"))}' for key, value in content.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


def read_replay(text: str, name: str) -> Timeline:
    """Play a replay through and check it. The timeline is left at its end."""
    try:
        content = _content(text)
        timeline = _timeline(content)
        timeline.advance(len(timeline.inputs))
        game = timeline.game
        if (game.score, game.digest()) != (content["score"], content["digest"]):
            raise TideglassError(
                f"its moves do not give the game that it claims (they score {game.score}, "
                f"it says {content['score']}); it has been edited"
            )
    except TideglassError as error:
        raise TideglassError(f"{name}: {error}") from None
    return timeline


def checksum(content: dict[str, Any]) -> int:
    """Catches an edit at once. Only playing the moves can show that the score is true."""
    return crc32(json.dumps([content[key] for key in _FIELDS]).encode())


def _spell(code: int, length: int) -> str:
    return f"{_STICK_LETTERS[code & 7]}{length}" + (f"+{code >> 3}" if code >> 3 else "")


def _content(text: str) -> dict[str, Any]:
    if len(text) > MAX_CHARACTERS:
        raise TideglassError(f"too large for a replay: over {MAX_CHARACTERS:,} characters")
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        cause = "this replay is cut short or damaged" if FORMAT in text else "not a tideglass replay"
        raise TideglassError(f"line {error.lineno}: {cause}") from None
    except (ValueError, RecursionError):
        content = None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise TideglassError("not a tideglass replay")
    if content.get("version") != VERSION:
        found = f"{content.get('version')!r:.20}"
        raise TideglassError(f"format version {found}, but this tideglass reads {VERSION}; try upgrading")
    for key, kind in _FIELDS.items():
        if type(content.get(key)) is not kind:
            raise TideglassError(f'its "{key}" is missing or of the wrong kind')
    rules = rules_named(content["rules"][:40])
    if content["revision"] != rules.revision:
        raise TideglassError(
            f"recorded under revision {content['revision']} of the {rules.name} rules, "
            f"but this tideglass plays revision {rules.revision}"
        )
    if not 0 <= content["frames"] <= MAX_HOURS * 3600 * rules.fps:
        raise TideglassError(
            f"{content['frames']:,} frames is too long; the limit is {MAX_HOURS} hours"
        )
    if content.get("checksum") != checksum(content):
        raise TideglassError("its checksum does not match; it has been edited or damaged")
    return content


def _timeline(content: dict[str, Any]) -> Timeline:
    grids = content["mazes"]
    if not 0 < len(grids) <= content["frames"] // 100 + 2 or not all(
        isinstance(rows, list) and all(isinstance(row, str) for row in rows) for rows in grids
    ):
        raise TideglassError('its "mazes" is not a list of grids, one for each level')
    mazes = [Maze.parse("\n".join(rows), "its maze") for rows in grids]
    setup = Setup(content["rules"], content["first_level"], content["seed"], mazes)
    return Timeline(setup, _inputs(content["inputs"], content["frames"]), _targets(content))


def _inputs(text: str, frames: int) -> bytes:
    inputs = bytearray()
    for word in text.split():
        run = _RUN.fullmatch(word)
        if not run or len(inputs) + int(run[2]) > frames:
            raise TideglassError(f"its inputs go wrong at {word[:20]!r}, after frame {len(inputs)}")
        assists = ASSISTS[int(run[3] or 0)]
        inputs += bytes([_STICK_LETTERS.index(run[1]) + 8 * assists.code]) * int(run[2])
    if len(inputs) != frames:
        raise TideglassError(f"its inputs stop at frame {len(inputs)} of {frames}")
    return bytes(inputs)


def _targets(content: dict[str, Any]) -> dict[tuple[int, int], Tile]:
    targets = {}
    for entry in content["targets"]:
        match entry:
            case [int(frame), int(ghost), int(x), int(y)] if max(abs(x), abs(y)) <= MAX_COORDINATE:
                targets[frame, ghost] = x, y
            case _:
                raise TideglassError(f"{entry!r:.40} among its targets is not [frame, ghost, x, y]")
    return targets
