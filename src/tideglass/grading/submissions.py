"""Find people's work among files, folders and zips, as a course's website hands them over."""

import os
import re
import shutil
import tempfile
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import ExitStack, suppress
from functools import cache
from typing import Final, NamedTuple

from tideglass.disk import read_text, reported
from tideglass.errors import TideglassError
from tideglass.scripts.detect import sides_of
from tideglass.scripts.source import MAX_CHARACTERS, Source, read_source

DEEPEST: Final = 6
MOST_MEMBERS: Final = 50_000
MOST_UNPACKED_BYTES: Final = 2 << 30
CLUTTER: Final = ("__MACOSX", "__pycache__", "tests", "venv", "site-packages", "node_modules")
WRONG_KINDS: Final = (
    ".ipynb",
    ".pdf",
    ".doc",
    ".docx",
    ".odt",
    ".rtf",
    ".rar",
    ".7z",
    ".tar",
    ".gz",
)
"""What people hand in by mistake. They need a row, so that the teacher does not overlook them."""
RENAMED_FILES: Final = (
    # Canvas: doejane_LATE_1234_56789_search-1.py
    re.compile(r"(?P<who>[^_]+(?:_(?i:late))?_\d{3,})_\d{4,}_(?P<stem>.+?)(?:-\d+)?(?P<end>\.\w+)"),
    # Blackboard: Search_jdoe_attempt_2027-01-31-09-00-00_search.py, and a receipt with no stem
    re.compile(r"(?P<who>.+_attempt_[\d-]{19})(?:_(?P<stem>.+))?(?P<end>\.\w+)"),
)
"""These websites put everybody's files in one folder, with each student's name in front."""
WEBSITES_SUFFIX: Final = re.compile(
    r"_\d+_assignsubmission_file_?|_attempt_[\d-]{19}.*|(_(?i:late))?_\d{3,}(_\d{4,}_.*|$)"
)
"""What Moodle, Blackboard and Canvas put after a student's name."""


class Wanted(NamedTuple):
    """A kind of file that a submission may hold."""

    noun: str
    usual_names: Collection[str]
    """If several files would do, one with such a name is taken."""
    completeness: Callable[[str], int]
    """How much of what is asked for a file's text has. With 0, it will not do."""


BOT: Final = Wanted("bot", ("bot.py", "main.py"), lambda text: "bot" in sides_of(text))
BRAINS: Final = Wanted(
    "brain file", ("brains.py", "brain.py", "main.py"), lambda text: "brain" in sides_of(text)
)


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
        return self.file_name.endswith(".py") and os.path.isfile(self.path)


class SubmissionFinder(ExitStack):
    """What it unpacks lasts until it is closed."""

    def __init__(self, *wanted: Wanted, output_folder: str | None = None) -> None:
        """The command's own output may lie among the submissions, from an earlier run."""
        super().__init__()
        self._wanted = wanted
        self._output_folder = output_folder and os.path.realpath(output_folder)
        self._contents = cache(self._list)
        self._text = cache(_text_of)
        self.passed_over: list[str] = []
        """The files in a class's folder that are neither Python nor part of anyone's work."""
        self.doubtful: list[str] = []
        """Folders that were taken as one student's, but may be a class with one usable answer."""

    def submissions(self, paths: Sequence[str]) -> list[Upload]:
        """A path is one student's work, unless it is a folder that plainly holds a class's."""
        given = self._regrouped([Upload(path, path) for path in dict.fromkeys(paths)])
        return [each for upload in given for each in self._split(upload, len(given) == 1)]

    def find(self, submission: Upload, wanted: Wanted) -> Source | None:
        """A lone file is taken as it is. Raise an error if the choice in a folder is not clear."""
        if not submission.is_folder:
            if submission.file_name.endswith(WRONG_KINDS):
                cause = "this is not a Python file or a zip; hand in the code as a .py file"
                raise TideglassError(f"{submission.name}: {cause}")
            return _source_of(submission)
        found = self._likeliest(self._answers(submission, wanted), wanted)
        if len(found) > 1:
            names = _listed(found, submission)
            usual = next(iter(wanted.usual_names))
            raise TideglassError(
                f"{submission.name}: several files could be the {wanted.noun} ({names}); "
                f"keep one, or call it {usual}"
            )
        return _source_of(found[0]) if found else None

    def require(self, submission: Upload, wanted: Wanted) -> Source:
        if source := self.find(submission, wanted):
            return source
        raise TideglassError(f"{submission.name}: no Python file in it is a {wanted.noun}")

    def choice_note(self, submission: Upload, wanted: Wanted) -> str:
        """Say which file `find` took, if others that it does not import would have done too."""
        files = self._answers(submission, wanted)
        taken = self._likeliest(files, wanted)
        others = [each for each in files if each not in {*taken, *self._imported_among(files)}]
        if not others:
            return ""
        return f"{_listed(taken, submission)} was taken, and not {_listed(others, submission)}"

    def holds(self, upload: Upload, wanted: Wanted) -> bool:
        with suppress(TideglassError):
            return bool(self._answers(upload, wanted))
        return False

    def _split(self, upload: Upload, is_alone: bool) -> list[Upload]:
        try:
            inside = self._contents(upload) if upload.is_folder else []
            while len(inside) == 1 and inside[0].is_folder:  # zips often wrap all in one folder
                inside = self._contents(inside[0])
        except TideglassError:
            return [upload]  # `find` will say why
        inside = self._regrouped([each for each in inside if not self._is_output(each)])
        helpers = self._imported_among(inside)
        works = [each for each in inside if each not in helpers]
        if not self._is_a_class(works, is_alone):
            may_be_work = [each for each in works if _may_be_work(each) or _is_mistaken(each)]
            if is_alone and len(may_be_work) > 1 and not self._has_usual_name(works):
                self.doubtful.append(upload.name)
            return [upload]
        stems = {each.stem for each in works if _may_be_work(each)}
        found = [
            each
            for each in inside
            if self._holds_any(each)
            or (each in works and _may_be_work(each))
            or (_is_mistaken(each) and each.stem not in stems)
        ]
        self.passed_over += [each.name for each in works if each not in found]
        return found

    def _is_a_class(self, works: list[Upload], is_alone: bool) -> bool:
        holders = [[each for each in works if self.holds(each, kind)] for kind in self._wanted]
        if max(map(len, holders)) > 1:
            return is_alone or not self._has_usual_name(works)
        is_loose = any(each.is_python and not _student_of(each) for each in works)
        return is_alone and not is_loose and sum(map(_may_be_work, works)) > 1

    def _has_usual_name(self, works: list[Upload]) -> bool:
        return any(each.file_name in kind.usual_names for each in works for kind in self._wanted)

    def _is_output(self, upload: Upload) -> bool:
        return os.path.realpath(upload.path) == self._output_folder and not self._holds_any(upload)

    def _holds_any(self, upload: Upload) -> bool:
        return any(self.holds(upload, wanted) for wanted in self._wanted)

    def _answers(self, upload: Upload, wanted: Wanted) -> list[Upload]:
        """Return the files that would do, and that lie nearest the top."""
        level = [upload]
        for _ in range(DEEPEST):
            files = [each for each in level if each.is_python]
            if found := [each for each in files if wanted.completeness(self._text(each))]:
                return found
            level = [inner for each in level if each.is_folder for inner in self._contents(each)]
        return []

    def _likeliest(self, files: list[Upload], wanted: Wanted) -> list[Upload]:
        imported = self._imported_among(files)

        def merit(file: Upload) -> tuple[int, ...]:
            is_usual = file.file_name in wanted.usual_names
            return is_usual, wanted.completeness(self._text(file)), file not in imported

        best = max(map(merit, files), default=None)
        return [file for file in files if merit(file) == best]

    def _imported_among(self, uploads: Iterable[Upload]) -> set[Upload]:
        uploads, imported = list(uploads), set()
        for each in uploads:
            if each.is_python:
                lines = re.findall(r"(?m)^[ \t]*(?:from +(\w+)|import +(.+))", self._text(each))
                names = re.findall(r"\w+", " ".join(map(" ".join, lines)).lower())
                imported |= {*names} - {each.file_name.removesuffix(".py")}
        return {each for each in uploads if each.file_name.removesuffix(".py") in imported}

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
                sizes = [member.file_size for member in archive.infolist()]
                if len(sizes) <= MOST_MEMBERS and sum(sizes) <= MOST_UNPACKED_BYTES:
                    archive.extractall(folder := self._scratch_folder())
                    return folder
                cause = f"it holds over {MOST_MEMBERS:,} files, or {MOST_UNPACKED_BYTES >> 30} GB"
        except (
            OSError,
            EOFError,
            ValueError,
            RuntimeError,
            zipfile.BadZipFile,
            zlib.error,
        ) as error:
            cause = str(error)
        raise TideglassError(f"{upload.name}: cannot unpack this zip ({cause})")

    def _regrouped(self, uploads: list[Upload]) -> list[Upload]:
        """Put each student's renamed files in a folder, under the names by which they import."""
        groups: dict[object, list[Upload]] = {}
        for each in uploads:
            who = _student_of(each)
            groups.setdefault((os.path.dirname(each.name), who) if who else each.name, []).append(
                each
            )
        return [group[0] if len(group) == 1 else self._gathered(group) for group in groups.values()]

    def _gathered(self, files: list[Upload]) -> Upload:
        name = os.path.join(os.path.dirname(files[0].name), _student_of(files[0]))
        with reported(name, "copy these files"):
            folder = self._scratch_folder()
            for each in files:
                if (parts := _renamed(each)) and parts["stem"]:
                    shutil.copyfile(each.path, os.path.join(folder, parts["stem"] + parts["end"]))
        return Upload(name, folder)

    def _scratch_folder(self) -> str:
        folder = tempfile.TemporaryDirectory(prefix="tideglass-", ignore_cleanup_errors=True)
        return self.enter_context(folder)


def short_names(paths: Sequence[str]) -> dict[str, str]:
    """Return a name to show for each, without the teacher's folders or a website's numbers."""
    names, seen = {}, Counter[str]()
    for path in dict.fromkeys(paths):
        folder, name = os.path.split(os.path.normpath(path))
        if name.lower() in (*BOT.usual_names, *BRAINS.usual_names):
            name = os.path.basename(folder) or name
        name = WEBSITES_SUFFIX.sub("", re.sub(r"\.(py|zip)$", "", name)) or name
        seen[name] += 1
        names[path] = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return names


def _listed(files: Sequence[Upload], submission: Upload) -> str:
    return ", ".join(os.path.relpath(each.name, submission.name) for each in files[:5])


def _renamed(upload: Upload) -> re.Match[str] | None:
    name = os.path.basename(upload.path) if os.path.isfile(upload.path) else ""
    return next(filter(None, (pattern.fullmatch(name) for pattern in RENAMED_FILES)), None)


def _student_of(upload: Upload) -> str:
    return parts["who"] if (parts := _renamed(upload)) else ""


def _may_be_work(upload: Upload) -> bool:
    return upload.is_python or upload.is_folder or bool(_student_of(upload))


def _is_mistaken(upload: Upload) -> bool:
    return upload.file_name.endswith((*WRONG_KINDS, ".py.txt"))


def _source_of(file: Upload) -> Source:
    return read_source(file.path, file.name)


def _text_of(file: Upload) -> str:
    """Even a file that Python cannot read is found, so that its owner is told why it failed."""
    try:
        return read_text(file.path, MAX_CHARACTERS).replace("\0", "").lstrip("\ufffd")
    except OSError:
        return ""
