"""Handing the player a file, where a browser would put it."""

from itertools import count
from pathlib import Path

from platformdirs import user_downloads_path

from tideglass.disk import write_whole


def download(name: str, text: str) -> str:
    """Never replace a file. Return what to tell the player."""
    folder, wanted = user_downloads_path(), Path(Path(name).name)
    numbered = (folder / f"{wanted.stem}-{number}{wanted.suffix}" for number in count(2))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / wanted
        while path.exists():
            path = next(numbered)
        write_whole(str(path), text.encode(errors="replace"))
    except OSError as error:
        return f"{wanted} could not be saved in {folder} ({error.strerror or error})."
    return f"Saved as {path}"
