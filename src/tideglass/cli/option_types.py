"""How options' values are read, and how a mistake in one is reported."""

import argparse
import os
import re
from collections.abc import Callable
from glob import glob
from typing import Any, NoReturn


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"tideglass: {' '.join(message.split())} (see `{self.prog} --help`)\n")


class ExpandPatterns(argparse.Action):
    """Windows' shells hand over `*.py` as it is."""

    def __call__(
        self, parser: Any, namespace: Any, values: Any, option_string: str | None = None
    ) -> None:
        paths: list[str] = []
        for word in values:
            is_pattern = re.search(r"[*?]", word) and not os.path.lexists(word)
            # A bracket is far more often part of a folder's name than a set of characters.
            found = sorted(glob(word.replace("[", "[[]"), recursive=True)) if is_pattern else [word]
            paths += found or parser.error(f"no file matches {word!r}")
        setattr(namespace, self.dest, paths)


def number(kind: Callable[[str], Any], low: float, high: float) -> Callable[[str], Any]:
    def parse(text: str) -> Any:
        try:
            if low <= kind(text) <= high:
                return kind(text)
        except ValueError:
            pass
        noun = "a whole number" if kind is int else "a number"
        raise argparse.ArgumentTypeError(f"{text!r} is not {noun} from {low:,} to {high:,}")

    return parse


def shore_size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d{1,9})[xX](\d{1,9})", text):
        return int(found[1]), int(found[2])
    raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 21x17")


def only_one(advice: str = "") -> Callable[[str], str]:
    """Refuse a second file, which would otherwise replace the first without a word."""
    given: list[str] = []

    def parse(text: str) -> str:
        given.append(text)
        if len(given) > 1:
            raise argparse.ArgumentTypeError(
                f"give only one, not {given[0]!r} and {text!r}{advice}"
            )
        return text

    return parse
