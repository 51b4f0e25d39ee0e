"""Find whose work is whose among uploads, and the file in each that is asked for."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Final, NamedTuple

from tideglass.disk import read_text
from tideglass.errors import TideglassError
from tideglass.grading.uploads import Unpacker, Upload
from tideglass.scripts.detect import sides_of
from tideglass.scripts.source import MAX_CHARACTERS, Source, read_source

DEEPEST: Final = 6
DOCUMENTS: Final = (".ipynb", ".pdf", ".doc", ".docx", ".odt", ".rtf")
WRONG_KINDS: Final = (*DOCUMENTS, ".rar", ".7z", ".tar", ".gz")
"""What people hand in by mistake. They need a row, so that the teacher does not overlook them."""


class Wanted(NamedTuple):
    """A kind of file that a submission may hold."""

    noun: str
    usual_names: Collection[str]
    """If several files would do, one with such a name is taken."""
    completeness: Callable[[str], int]
    """How much of what is asked for a file's text has. With 0, it will not do."""
    starter: str = ""
    """A file that still has just this text is taken only if no other will do."""


BOT: Final = Wanted("bot", ("bot.py", "main.py"), lambda text: "bot" in sides_of(text))
BRAINS: Final = Wanted(
    "brain file", ("brains.py", "brain.py", "main.py"), lambda text: "brain" in sides_of(text)
)


class SubmissionFinder(Unpacker):
    def __init__(self, *wanted: Wanted, output_folder: str | None = None) -> None:
        """The command's own output may lie among the submissions, from an earlier run."""
        super().__init__()
        self._wanted = wanted
        self._output_folder = output_folder and os.path.realpath(output_folder)
        self._text = cache(_text_of)
        self.passed_over: list[str] = []
        """The files in a class's folder that are neither Python nor part of anyone's work."""
        self.doubtful: list[str] = []
        """Folders that were taken as one student's, but may be a class with one usable answer."""

    def submissions(self, paths: Sequence[str]) -> list[Upload]:
        """A path is one student's work, unless it is a folder that plainly holds a class's."""
        given = self.regrouped([Upload(path, path) for path in dict.fromkeys(paths)])
        return [each for upload in given for each in self._split(upload, len(given) == 1)]

    def find(self, submission: Upload, wanted: Wanted) -> Source | None:
        """A lone file is taken as it is. Raise an error if the choice in a folder is not clear."""
        if not submission.is_folder:
            if _is_mistaken(submission):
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
        held = _listed(self.contents(submission), submission) or "nothing"
        cause = f"no Python file in it is a {wanted.noun}; it holds {held}"
        raise TideglassError(f"{submission.name}: {cause}")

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
            inside = self.contents(upload) if upload.is_folder else []
            while len(inside) == 1 and inside[0].is_folder:  # zips often wrap all in one folder
                inside = self.contents(inside[0])
        except TideglassError:
            return [upload]  # `find` will say why
        inside = self.regrouped([each for each in inside if not self._is_output(each)])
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
        is_loose = any(each.is_python and not each.student for each in works)
        return is_alone and not is_loose and sum(map(_may_be_work, works)) > 1

    def _has_usual_name(self, works: list[Upload]) -> bool:
        return any(each.file_name in kind.usual_names for each in works for kind in self._wanted)

    def _is_output(self, upload: Upload) -> bool:
        return os.path.realpath(upload.path) == self._output_folder and not self._holds_any(upload)

    def _holds_any(self, upload: Upload) -> bool:
        return any(self.holds(upload, wanted) for wanted in self._wanted)

    def _answers(self, upload: Upload, wanted: Wanted) -> list[Upload]:
        """Return the files that would do, and that lie nearest the top."""
        starters: list[Upload] = []
        for files in self._python_by_depth(upload):
            found = [each for each in files if wanted.completeness(self._text(each))]
            if begun := [it for it in found if self._text(it).split() != wanted.starter.split()]:
                return begun
            starters = starters or found
        return starters

    def _python_by_depth(self, upload: Upload) -> Iterator[list[Upload]]:
        """A folder that cannot be read is reported only if no answer turns up without it."""
        level, faults = [upload], []
        for _ in range(DEEPEST):
            yield [each for each in level if each.is_python]
            folders, level = [each for each in level if each.is_folder], []
            for folder in folders:
                try:
                    level += self.contents(folder)
                except TideglassError as fault:
                    faults.append(fault)
        if faults:
            raise faults[0]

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


def _listed(files: Sequence[Upload], submission: Upload) -> str:
    return ", ".join(os.path.relpath(each.name, submission.name) for each in files[:5])


def _may_be_work(upload: Upload) -> bool:
    return upload.is_python or upload.is_folder or bool(upload.student)


def _is_mistaken(upload: Upload) -> bool:
    return upload.file_name.endswith(WRONG_KINDS)


def _source_of(file: Upload) -> Source:
    return read_source(file.path, file.name)


def _text_of(file: Upload) -> str:
    """Even a file that Python cannot read is found, so that its owner is told why it failed."""
    try:
        return read_text(file.path, MAX_CHARACTERS).replace("\0", "").lstrip("\ufffd")
    except OSError:
        return ""
