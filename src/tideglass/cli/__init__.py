"""The `tideglass` command. Each subcommand's module is loaded only when it is asked for."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper
from types import ModuleType

from tideglass.errors import TideglassError, one_line

SIGNALLED = 128
"""A shell reports an ending by a signal as this plus its number."""
INTERRUPTED = SIGNALLED + 2
PIPE_CLOSED = SIGNALLED + 13
PLAIN_PYGAME = (
    "plain pygame has been installed over pygame-ce, which this needs; run "
    "`pip uninstall pygame pygame-ce` and then `pip install pygame-ce`"
)


def main(argv: Sequence[str] | None = None) -> int:
    try:
        _ready_streams()
        try:
            arguments = _load("parser").parse(sys.argv[1:] if argv is None else argv)
            status: int = _load(arguments.command or "play").main(arguments)
        finally:
            sys.stdout.flush()
    except TideglassError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python would flush standard output again on its way out, and fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        return _fail(f"{error.filename or 'standard output'}: {error.strerror or error}")
    except (AttributeError, ImportError):
        if "pygame" in sys.modules and not hasattr(sys.modules["pygame"], "IS_CE"):
            return _fail(PLAIN_PYGAME)
        raise
    return status


def _ready_streams() -> None:
    """The next file to be opened would take the place of a stream that was closed, as by `>&-`."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            nowhere = os.open(os.devnull, os.O_RDWR)
            os.set_inheritable(nowhere, True)
            setattr(sys, name, os.fdopen(nowhere, mode))
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _load(module: str) -> ModuleType:
    return import_module(f"tideglass.cli.{module}")


def _fail(message: str) -> int:
    print(f"tideglass: {one_line(message)}", file=sys.stderr)
    return 1
