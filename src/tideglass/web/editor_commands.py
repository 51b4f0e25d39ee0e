"""The workshop's Python half: what its buttons, and links, do with the library's files."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Final

from tideglass.app.host import Share
from tideglass.app.input.events import Demonstrate, FileKind, InputEvent, Interrupt, Opened
from tideglass.app.learn.lesson import STEPS
from tideglass.app.learn.source import starter_file
from tideglass.app.library.names import file_name, kind_by_name
from tideglass.app.links import PASTED_NAME, Shared, fragment_for, fragment_in, read_fragment
from tideglass.app.opening import open_file
from tideglass.app.user_files import UserFiles
from tideglass.errors import TideglassError
from tideglass.game.campaigns import COAST
from tideglass.replay.file import SUFFIX
from tideglass.scripts.detect import looks_like
from tideglass.scripts.source import Source
from tideglass.shores.reader import MAX_CHARACTERS

FIRST_NAMES: Final = {"shore": "shore.txt", "brain": "hunters.py"}


def starter(kind: str) -> str:
    return starter_file() if kind == "brain" else f"{str(COAST[0].shore).rstrip()}\n"


def _course() -> ModuleType:
    """At the top, the course would add 9% to what the page compiles on a first visit."""
    return import_module("tideglass.web.course_commands")


class EditorCommands:
    """The page calls each `on_` method by name. `ask` calls the page, and `tell` the app."""

    def __init__(
        self, files: UserFiles, ask: Callable[..., None], tell: Callable[[InputEvent], None]
    ) -> None:
        self.library = files.library
        self._files = files
        self._ask = ask
        self._tell = tell
        self._tried: Opened | None = None

    def on_show(self, name: str) -> None:
        self._add_starters()
        names = self.library.names()
        first_brain = next(each for each in names if kind_by_name(each) == "brain")
        self._ask("edit", name if name in names else first_brain, False)

    def on_new(self, kind: str) -> None:
        self._ask("edit", self.library.add(kind, FIRST_NAMES[kind], starter(kind), False), True)

    def on_rename(self, name: str, wish: str) -> None:
        self.on_show(self._files.rename(name, wish))

    def on_delete(self, name: str) -> None:
        self._files.delete(name)
        self.on_show("")

    def on_reset(self, name: str, assignment: str | None = None) -> None:
        text = _course().starter(assignment) if assignment else starter(kind_by_name(name))
        self.on_replace(name, text)

    def on_replace(self, name: str, text: str) -> None:
        self.library.replace(name, text)

    def on_run(self, name: str) -> None:
        text = self.library.text(name)
        self.library.keep(name, text)
        script: FileKind = looks_like(text) or "brain"
        self._try(Opened(script if kind_by_name(name) == "brain" else "shore", name, text))

    def on_starter(self, name: str, step: int) -> None:
        self.on_replace(name, STEPS[step].starter)

    def on_check(self, name: str, step: int) -> None:
        text = self.library.text(name)
        self._ask("verdict", step, text, *STEPS[step].check(text, name, self._files.loader))

    def on_assignment(self, assignment: str, name: str) -> None:
        """Open the file that was last used for an assignment, or start one."""
        self._files.clear_faults()
        found = [each for each in (name, f"{assignment}.py") if each in self.library.names()]
        self.edit(
            found[0] if found else self._add("brain", assignment, _course().starter(assignment))
        )

    def on_mark(self, assignment: str, question: str, seed: str, name: str, text: str) -> None:
        mark = _course().marked(assignment, question, int(seed), Source(name, text))
        self._ask("marked", mark.score, mark.feedback)

    def on_demonstrate(self, assignment: str, question: str, seed: str, name: str) -> None:
        source = Source(name, self.library.text(name))
        self._tried = Opened("bot", source.name, source.text)
        self._tell(Demonstrate(source, partial(_course().slides, assignment, question, int(seed))))

    def on_share(self, name: str) -> None:
        self.share(Share(kind_by_name(name), name, self.library.text(name)))

    def on_open(self, name: str, text: str) -> None:
        """A shore becomes a document first, so that its problems are given that document's name."""
        kind = open_file.kind_of(text)
        if kind == "shore" and len(text) <= MAX_CHARACTERS:
            self._try(Opened("shore", self._add("shore", name, text), text))
        else:
            if kind == "code":  # not for a backup, whose own files may have the usual names
                self._add_starters()
            self._tell(Opened("any", name, text))

    def on_paste(self, message: str) -> None:
        if fragment := fragment_in(message):
            self.on_link(fragment)
        else:
            self.on_open(PASTED_NAME, message)

    def on_link(self, fragment: str) -> None:
        """Code is only shown. Nothing from a link takes the place of the reader's own."""
        self._ask("linkRead", fragment)
        try:
            shared = read_fragment(fragment)
        except TideglassError as error:
            self._say(str(error))
            return
        if shared and shared.kind == "brain":
            self._tell(Interrupt())
            self.edit(self._add(*shared))
            self._ask("note", "This code came from a link. Read it before you press Run.")
        elif shared and shared.kind == "shore":
            self._try(Opened("shore", self._add(*shared), shared.text, from_link=True))
        elif shared:
            self._tell(Opened("replay", file_name(shared.name, SUFFIX), shared.text))

    def edit(self, name: str) -> None:
        self._add_starters()
        self._ask("edit", name, True)

    def share(self, request: Share) -> None:
        kind, name, text, words = request
        try:
            self._ask("link", name, fragment_for(Shared(kind, name, text)), words)
        except TideglassError as error:
            if words:
                self._ask("Copy", words)
            else:
                self._say(str(error))

    def settle(self, faults: tuple[str, ...]) -> None:
        """Act on how the app took a file. A brain that it accepted is in play after a reload."""
        tried, self._tried = self._tried, None
        if tried and faults:
            self._ask("edit", tried.name, True)
        elif tried:
            if tried.kind == "brain":  # a bot would leave no way to play by hand
                self.library.put_in_play(tried.name, tried.text)
            self._ask("played", tried.name)

    def _try(self, file: Opened) -> None:
        self._tried = file
        self._tell(file)

    def _say(self, message: str) -> None:
        self._tell(Interrupt())
        self._ask("say", message)

    def _add_starters(self) -> None:
        """See that there are hunters to edit, and the first time a shore too."""
        if not self.library.names("brain"):
            for kind, first in FIRST_NAMES.items():
                if not self.library.names(kind):
                    self.library.add(kind, first, starter(kind))

    def _add(self, kind: str, name: str, text: str) -> str:
        self._add_starters()  # first, so that nothing from elsewhere takes the usual names
        return self.library.add(kind, name, text)
