"""Files, folders and zips, as students make them and as a course's website hands them over."""

import os
import re
import shutil
import tempfile
import zipfile
import zlib
from contextlib import ExitStack
from functools import cache
from typing import Final, NamedTuple

from tideglass.disk import reported
from tideglass.errors import TideglassError

MOST_MEMBERS: Final = 50_000
MOST_UNPACKED_BYTES: Final = 2 << 30
ZIP_FAULTS: Final = (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error)
CLUTTER: Final = ("__MACOSX", "__pycache__", "tests", "venv", "site-packages", "node_modules")
RENAMED_FILES: Final = (
    # Moodle, if asked for no folders: Jane Doe_1234_assignsubmission_file_search.py
    re.compile(r"(?P<who>.+_\d+)_assignsubmission_file_(?P<stem>.+?)(?P<end>\.\w+|)"),
    # Canvas: doejane_LATE_1234_56789_search-1.py
    re.compile(
        r"(?P<who>[^_]+(?:_(?i:late))?_\d{3,})_\d{4,}_(?P<stem>.+?)(?:-\d+)?(?P<end>\.\w+|)"
    ),
    # Blackboard: Search_jdoe_attempt_2027-01-31-09-00-00_search.py, and a receipt with no stem
    re.compile(r"(?P<who>.+_attempt_[\d-]{19})(?:_(?P<stem>.+?))?(?P<end>\.\w+|)"),
)
"""These websites put everybody's files in one folder, with each student's name in front."""
WEBSITES_SUFFIX: Final = re.compile(
    r"_\d+_assignsubmission_file.*|_attempt_[\d-]{19}.*|(_(?i:late))?_\d{3,}(_\d{4,}_.*|$)"
)
"""What Moodle, Blackboard and Canvas put after a student's name."""


class Upload(NamedTuple):
    """A file or a folder. Its name is the teacher's path, which may lead through a zip."""

    name: str
    path: str

    @property
    def file_name(self) -> str:
        return os.path.basename(self.path).lower()

    @property
    def stem(self) -> str:
        return os.path.splitext(self.file_name)[0]

    @property
    def is_zip(self) -> bool:
        return self.file_name.endswith(".zip") and os.path.isfile(self.path)

    @property
    def is_folder(self) -> bool:
        return os.path.isdir(self.path) or self.is_zip

    @property
    def is_python(self) -> bool:
        """Notepad adds the `.txt`, and Windows hides it."""
        return self.file_name.endswith((".py", ".py.txt")) and os.path.isfile(self.path)

    @property
    def student(self) -> str:
        """Whose file this is, if a website has put that in its name."""
        return parts["who"] if (parts := _renamed(self)) else ""


class Unpacker(ExitStack):
    """Looks into folders and zips alike. What it unpacks lasts until it is closed."""

    def __init__(self) -> None:
        super().__init__()
        self.contents = cache(self._list)

    def regrouped(self, uploads: list[Upload]) -> list[Upload]:
        """Put each student's renamed files in a folder, under the names by which they import."""
        groups: dict[str, list[Upload]] = {}
        for each in uploads:
            name = os.path.join(os.path.dirname(each.name), each.student)
            groups.setdefault(name if each.student else each.name, []).append(each)
        return [
            each
            for name, files in groups.items()
            for each in ([self._gathered(name, files)] if _are_one_students(files) else files)
        ]

    def _list(self, folder: Upload) -> list[Upload]:
        path = self._unpacked(folder) if folder.is_zip else folder.path
        with reported(folder.name, "read this folder"):
            names = sorted(os.listdir(path), key=str.casefold)
        return [
            Upload(os.path.join(folder.name, name), os.path.join(path, name))
            for name in names
            if not name.startswith(".") and name not in CLUTTER
        ]

    def _unpacked(self, upload: Upload) -> str:
        try:
            with zipfile.ZipFile(upload.path) as archive:
                members = archive.infolist()
                size = sum(member.file_size for member in members)
                if len(members) <= MOST_MEMBERS and size <= MOST_UNPACKED_BYTES:
                    for member in members:  # Windows PowerShell writes paths with backslashes
                        member.filename = member.filename.replace("\\", "/")
                    archive.extractall(folder := self._scratch_folder(), members)
                    return folder
                cause = f"it holds over {MOST_MEMBERS:,} files, or {MOST_UNPACKED_BYTES >> 30} GB"
        except ZIP_FAULTS as error:
            cause = str(error)
        raise TideglassError(f"{upload.name}: cannot unpack this zip ({cause})")

    def _gathered(self, name: str, files: list[Upload]) -> Upload:
        """Of two files that come to one name, the later has it, and the other keeps its own."""
        with reported(name, "copy these files"):
            folder = self._scratch_folder()
            for each in reversed(files):
                if (parts := _renamed(each)) and parts["stem"]:
                    path = os.path.join(folder, parts["stem"] + parts["end"])
                    if os.path.exists(path):
                        path = os.path.join(folder, parts.string)
                    shutil.copyfile(each.path, path)
        return Upload(name, folder)

    def _scratch_folder(self) -> str:
        folder = tempfile.TemporaryDirectory(prefix="tideglass-", ignore_cleanup_errors=True)
        return self.enter_context(folder)


def _are_one_students(files: list[Upload]) -> bool:
    """A website numbers a name that one student uses twice. Alike names are a teacher's scheme."""
    matches = [parts for parts in map(_renamed, files) if parts]
    names = {parts.string[parts.start("stem") :] if parts["stem"] else "" for parts in matches}
    return len(names) == len(files) > 1


def _renamed(upload: Upload) -> re.Match[str] | None:
    name = os.path.basename(upload.path) if os.path.isfile(upload.path) else ""
    return next(filter(None, (pattern.fullmatch(name) for pattern in RENAMED_FILES)), None)
