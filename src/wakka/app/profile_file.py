"""The profile's format: JSON with a version, the settings, and a top ten for each game."""

import json
import re
from collections.abc import Iterable
from typing import Any, Final, NamedTuple

from wakka.errors import WakkaError

NAME: Final = "profile.json"
VERSION: Final = 1
TABLE_SIZE: Final = 10
MAX_CHARACTERS: Final = 1_000_000


class DamagedProfileError(WakkaError):
    pass


class NewerProfileError(WakkaError):
    pass


class Score(NamedTuple):
    id: str
    """Names one game, so that saving it again replaces its row. Also names its replay."""
    initials: str
    score: int
    level: int
    date: str


Tables = dict[str, list[Score]]


def top_ten(scores: Iterable[Score]) -> list[Score]:
    """Of rows with one id the later stands, and of equal scores the earlier ranks higher."""
    by_id = {score.id: score for score in scores}
    return sorted(by_id.values(), key=lambda score: -score.score)[:TABLE_SIZE]


def replay_name(score: Score) -> str:
    return f"replays/{score.id}.wakka"


def parse(text: str | None) -> tuple[dict[str, Any], Tables]:
    """Return the settings as stored, and the tables. None is a profile that does not exist yet."""
    if text is None:
        return {}, {}
    if len(text) > MAX_CHARACTERS:
        raise DamagedProfileError(f"it has over {MAX_CHARACTERS:,} characters")
    try:
        content = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise DamagedProfileError(f"it is not JSON: {error}") from None
    match content:
        case {"version": int(version)} if version > VERSION:
            raise NewerProfileError(f"it has format version {version}; this wakka reads {VERSION}")
        case {"version": 1, "settings": dict(settings), "scores": dict(tables)}:
            return settings, {game: _table(game, rows) for game, rows in tables.items()}
    raise DamagedProfileError('it lacks its "version", "settings" or "scores"')


def render(settings: dict[str, Any], tables: Tables) -> str:
    scores = {game: [score._asdict() for score in table] for game, table in tables.items()}
    return json.dumps({"version": VERSION, "settings": settings, "scores": scores}) + "\n"


def _table(game: str, rows: object) -> list[Score]:
    if not isinstance(rows, list):
        raise DamagedProfileError(f"the scores of {game!r:.30} are not a list")
    return top_ten(_score(game, place, row) for place, row in enumerate(rows, 1))


def _score(game: str, place: int, row: object) -> Score:
    match row:
        case {
            "id": str(name),
            "initials": str(initials),
            "score": int(points),
            "level": int(level),
            "date": str(date),
        } if re.fullmatch(r"[\w-]{1,60}", name, re.ASCII) and min(points, level) >= 0:
            if max(points, level) < 10**15:
                return Score(name, initials[:3], points, level, date[:10])
    raise DamagedProfileError(f"score {place} of {game!r:.30} is incomplete")
