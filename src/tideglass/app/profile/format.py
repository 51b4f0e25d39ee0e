"""The profile's file: JSON with a version. Version 1 is what release 1.0 wrote."""

import json
from typing import Any, Final

from tideglass.app.profile.records import STARS, Records, Score, ShoreRecord, Tables, is_id, ranked
from tideglass.errors import NewerFormatError, TideglassError

VERSION: Final = 2
MAX_CHARACTERS: Final = 1_000_000
MAX_NUMBER: Final = 10**15


def parse(text: str) -> tuple[int, Records]:
    """Return a profile's version, and what it holds in today's form."""
    return records_in(read_json(text, MAX_CHARACTERS))


def read_json(text: str, limit: int) -> Any:
    if len(text) > limit:
        raise TideglassError(f"it has over {limit:,} characters")
    if '"version"' in text.replace("\0", "") and '"version"' not in text:
        raise TideglassError("it has been saved as UTF-16, and must be UTF-8")
    try:
        return json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise TideglassError(f"it is not JSON: {error}") from None


def records_in(content: Any) -> tuple[int, Records]:
    match content:
        case {"version": int(version)} if version > VERSION:
            cause = f"it has format version {version}; this release reads {VERSION}"
            raise NewerFormatError(cause)
        case {"version": 1, "settings": dict(settings), "scores": dict(scores)}:
            return 1, Records(_settings_from_1(settings), earlier=_tables(scores))
        case {
            "version": 2,
            "settings": dict(settings),
            "scores": dict(scores),
            "earlier": dict(earlier),
            "shores": dict(shores),
            "days": dict(days),
        }:
            records = {name: _shore(name, record) for name, record in shores.items()}
            listed, continued = content.get("kept"), content.get("continued")
            return 2, Records(
                settings,
                _tables(scores),
                _tables(earlier),
                records,
                _points(days),
                frozenset(filter(is_id, listed if isinstance(listed, list) else ())),
                _points(continued if isinstance(continued, dict) else {}),
            )
    raise TideglassError('it lacks its "version", "settings", "scores" or another part')


def render(records: Records, **more: object) -> str:
    def rows(tables: Tables) -> dict[str, Any]:
        return {name: [score._asdict() for score in table] for name, table in tables.items()}

    content = {
        "version": VERSION,
        "settings": records.settings,
        "scores": rows(records.scores),
        "earlier": rows(records.earlier),
        "shores": {name: record._asdict() for name, record in records.shores.items()},
        "days": records.days,
        **({"kept": sorted(records.kept)} if records.kept else {}),
        **({"continued": records.continued} if records.continued else {}),
        **more,
    }
    return json.dumps(content, sort_keys=True) + "\n"


def _settings_from_1(old: dict[str, Any]) -> dict[str, Any]:
    settings = {name.removeprefix("ghost_"): old[name] for name in old if name != "game"}
    if "volume" in old:
        settings["music"] = old["volume"]
    if isinstance(keys := old.get("keys"), dict):
        settings["keys"] = {name.replace("ghost", "hunter"): keys[name] for name in keys}
    return settings


def _tables(tables: dict[str, Any]) -> Tables:
    for name, rows in tables.items():
        if not isinstance(rows, list):
            raise TideglassError(f"the scores of {name!r:.30} are not a list")
    return {
        name: ranked(_score(row, f"score {at} of {name!r:.30}") for at, row in enumerate(rows, 1))
        for name, rows in tables.items()
    }


def _score(row: object, place: str) -> Score:
    match row:
        case {
            "id": str(name),
            "initials": str(initials),
            "score": points,
            "level": level,
            "date": str(date),
        } if is_id(name):
            return Score(
                name, initials[:3], _number(points, place), _number(level, place), date[:10]
            )
    raise TideglassError(f"{place} is incomplete")


def _shore(name: str, record: object) -> ShoreRecord:
    place = f"the record of {name!r:.30}"
    match record:
        case {"best": best, "stars": list(stars)}:
            return ShoreRecord(_number(best, place), tuple(star for star in STARS if star in stars))
    raise TideglassError(f"{place} is incomplete")


def _points(scores: dict[str, Any]) -> dict[str, int]:
    return {name: _number(score, f"the score of {name!r:.30}") for name, score in scores.items()}


def _number(value: object, place: str) -> int:
    if isinstance(value, int) and 0 <= value < MAX_NUMBER:
        return int(value)
    raise TideglassError(f"{place} has {value!r:.20} where a whole number belongs")
