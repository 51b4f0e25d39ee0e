"""The page's storage, as Python sees it."""

from tideglass.app.profile.store import Store


class PageStorage(Store):
    """A worker cannot reach local storage, so this is a copy whose changes the page applies."""

    def __init__(self, texts: dict[str, str]) -> None:
        super().__init__(texts)
        self._changes: list[tuple[str, str | None]] = []

    def write(self, name: str, text: str) -> None:
        if self.read(name) != text:
            super().write(name, text)
            self._changes.append((name, text))

    def delete(self, name: str) -> None:
        super().delete(name)
        self._changes.append((name, None))

    def learn(self, name: str, text: str | None) -> None:
        """Take note of a change that has already been made in the page, or in another tab."""
        if text is None:
            self.texts.pop(name, None)
        else:
            self.texts[name] = text

    def take_changes(self) -> list[tuple[str, str | None]]:
        changes, self._changes = self._changes, []
        return changes
