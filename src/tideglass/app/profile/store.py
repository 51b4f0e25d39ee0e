"""Where a host keeps text: a folder on the desktop, local storage in a browser."""

from collections.abc import Callable
from itertools import count


class Store:
    """This one keeps its texts in memory. A host's own methods may raise OSError."""

    def __init__(self, texts: dict[str, str] | None = None) -> None:
        self.texts = texts or {}

    def read(self, name: str) -> str | None:
        return self.texts.get(name)

    def names(self, folder: str) -> list[str]:
        """List what is under a folder such as "replays/", at any depth, without that prefix."""
        return sorted(name.removeprefix(folder) for name in self.texts if name.startswith(folder))

    def place(self, name: str) -> str:
        """Return where a person could find a text, or "" if they could not."""
        return ""

    def write(self, name: str, text: str) -> None:
        """Replace a text whole, or not at all."""
        self.texts[name] = text

    def delete(self, name: str) -> None:
        self.texts.pop(name, None)

    def rename(self, name: str, new_name: str) -> None:
        self.write(new_name, self.texts[name])
        self.delete(name)

    def set_aside(self, name: str, pattern: str) -> str:
        """Rename a text by a pattern such as "old-{}.txt", with a free number. Return its name."""
        names = (pattern.replace("{}", str(number)) for number in count(1))
        aside = next(each for each in names if self.read(each) is None)
        self.rename(name, aside)
        return aside

    def submit(self, job: Callable[[], None], on_failure: Callable[[OSError], None]) -> None:
        """Run a job, now or soon and in order, while no other window is using the store."""
        try:
            job()
        except OSError as error:
            on_failure(error)
