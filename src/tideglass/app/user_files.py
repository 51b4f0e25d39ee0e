"""The player's own shore, brain and bot that are in play, and their mistakes."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Final

from tideglass.app.host import Host, Options
from tideglass.app.library.carry_over import carry_over
from tideglass.app.library.library import Library
from tideglass.errors import TideglassError
from tideglass.scripts.loader import Loader, Source
from tideglass.shores.problems import ShoreError
from tideglass.shores.shore import Shore

MOST_FAULTS: Final = 200


class UserFiles:
    def __init__(self, host: Host, options: Options) -> None:
        self._host = host
        self.library = Library(host.store, host.milliseconds)
        self.shore = options.shore
        self.shore_name = ""
        """What the library calls the shore in play, unless it came from the command line."""
        self._shore_text = ""
        """What the library held under that name when we last looked."""
        self.brain = options.brain
        self.bot = options.bot
        self.faults: tuple[str, ...] = ()
        with suppress(OSError):  # the originals stay, and the next start tries again
            carry_over(self.library, host)
        with suppress(OSError):
            if not options.ask_for_a_game:
                self._recall_shore()
                self.follow_shore()
            if host.is_page and (brain := self.library.in_play("brain")):
                self.brain = Source(*brain)

    @cached_property
    def loader(self) -> Loader:
        return self._host.loader()

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Tell the player if the disk refuses a change to the library."""
        try:
            yield
        except OSError as error:
            self.faults = (f"Your shores cannot be saved ({error.strerror or error}).",)

    def put_in_play(self, name: str, text: str) -> Shore:
        """Make a sound shore of the library's the one in play, at the next start too."""
        shore = Shore.parse(text, name)
        self.shore, self.shore_name = shore, name
        with self.saving():
            self._shore_text = self.library.text(name)
            self.library.keep(name, text)
            self.library.put_in_play(name, text)
        return shore

    def take_out_of_play(self) -> None:
        self.shore, self.shore_name = None, ""
        self.library.take_out_of_play("shore")

    def rename(self, name: str, wish: str) -> str:
        new_name = self.library.rename(name, wish)
        if name == self.shore_name:
            self.shore_name = new_name
        if self.brain and self.brain.name == name:
            self.brain = self.brain._replace(name=new_name)
        if isinstance(self.bot, Source) and self.bot.name == name:
            self.bot = self.bot._replace(name=new_name)
        return new_name

    def delete(self, name: str) -> None:
        self.library.delete(name)
        if name == self.shore_name:
            self.shore, self.shore_name = None, ""
        if self.brain and self.brain.name == name:
            self.brain = None
        if isinstance(self.bot, Source) and self.bot.name == name:
            self.bot = None

    def follow_shore(self) -> str | None:
        """Return the text of the shore in play if it has changed. The last sound one stays."""
        if not self.shore_name:
            return None
        text = self.library.read(self.shore_name)
        if text is None:  # it has been renamed or deleted elsewhere
            self._recall_shore()
        elif text != self._shore_text:
            self._shore_text = text
            with suppress(ShoreError):
                self.shore = Shore.parse(text)
            return text
        return None

    def _recall_shore(self) -> None:
        self.shore, self.shore_name = None, ""
        name, text = self.library.in_play("shore") or ("", "")
        if name and self.library.read(name) is not None:
            with suppress(ShoreError):
                self.shore, self.shore_name, self._shore_text = Shore.parse(text), name, text

    def report(self, error: TideglassError) -> None:
        if isinstance(error, ShoreError):
            self.faults = tuple(each.describe(error.name) for each in error.problems[:MOST_FAULTS])
        else:
            self.faults = (str(error),)

    def clear_faults(self) -> None:
        self.faults = ()
