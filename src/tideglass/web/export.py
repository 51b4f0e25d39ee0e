"""Write the site into a folder that may hold other people's files."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Final

from tideglass.disk import reported, write_whole
from tideglass.errors import TideglassError
from tideglass.web.site import Site

LEDGER: Final = "tideglass-site.json"
EARLIER: Final = "wakka"
"""The name under which release 1.0 listed the files that it wrote."""


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def export(site: Site, folder: Path) -> None:
    """A file is ours only if the ledger lists it with the very contents that it has now."""
    with reported(str(folder), "write the site"):
        known = _known_hashes(folder)
        for name, data in site.items():
            known[name].append(_hash(data))
        ours = _our_files(site, folder, known)
        # Listing old and new together first means that an interrupted export can be run again.
        _write(folder / LEDGER, json.dumps({"tideglass": known}).encode())
        for name in sorted(site, key=lambda name: "/" not in name):
            _write(folder / name, site[name])
        for name in ours - set(site):
            (folder / name).unlink()
            for parent in Path(name).parents[:-1]:
                with suppress(OSError):  # it still holds something
                    (folder / parent).rmdir()
        ledger = {name: [_hash(data)] for name, data in site.items()}
        _write(folder / LEDGER, json.dumps({"tideglass": ledger}, indent=1).encode())
        (folder / f"{EARLIER}-site.json").unlink(missing_ok=True)


def check_export(names: Iterable[str], folder: Path) -> None:
    """Refuse a folder that `export` would, before a long job and not after it."""
    with reported(str(folder), "write the site"):
        folder.mkdir(parents=True, exist_ok=True)
        _our_files(names, folder, _known_hashes(folder))


def read_export(folder: Path) -> Site:
    """Return the files that we wrote there, and nothing else that the folder holds."""
    with reported(str(folder), "read the site"):
        names = [name for name in _read_ledger(folder, "tideglass") if _is_inside(folder, name)]
        if not names:
            raise TideglassError(f"{folder}: `tournament --out` has written no site here")
        return {name: (folder / name).read_bytes() for name in names}


def _known_hashes(folder: Path) -> dict[str, list[str]]:
    return defaultdict(list, _read_ledger(folder, EARLIER) | _read_ledger(folder, "tideglass"))


def _our_files(wanted: Iterable[str], folder: Path, known: dict[str, list[str]]) -> set[str]:
    """Raise an error if somebody else's file has one of the `wanted` names."""
    ours = {name for name, hashes in known.items() if _holds(folder, name, hashes)}
    for name in wanted:
        path = folder / name
        if name not in ours and (path.exists() or path.is_symlink()):
            raise TideglassError(
                f"{path}: tideglass did not write this file, and will not replace it"
            )
    return ours


def _holds(folder: Path, name: str, hashes: list[str]) -> bool:
    return _is_inside(folder, name) and _hash((folder / name).read_bytes()) in hashes


def _is_inside(folder: Path, name: str) -> bool:
    path = folder / name
    inside = path.resolve().is_relative_to(folder.resolve()) and not path.is_symlink()
    return inside and path.is_file()


def _read_ledger(folder: Path, writer: str) -> dict[str, list[str]]:
    path = folder / f"{writer}-site.json"
    if not path.exists():
        return {}
    with suppress(ValueError, RecursionError):
        content = json.loads(path.read_bytes())
        files = content.get(writer) if isinstance(content, dict) else None
        if isinstance(files, dict) and all(isinstance(each, list) for each in files.values()):
            return files
    raise TideglassError(f"{path}: tideglass did not write this file, and will not replace it")


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(str(path), data)
