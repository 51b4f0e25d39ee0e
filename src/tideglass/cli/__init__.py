"""The `tideglass` command. Each subcommand's module is loaded only when it is asked for."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from tideglass.cli.parser import build_parser
from tideglass.errors import TideglassError, one_line

INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = build_parser().parse_args(argv)
        status: int = _load(arguments.command or "play").main(arguments)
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
    return status


def _load(command: str) -> ModuleType:
    """Nothing that imports make is garbage, so the collector need not look at it, now or later."""
    gc.disable()
    try:
        return import_module(f"tideglass.cli.{command}")
    finally:
        gc.freeze()
        gc.enable()


def _fail(message: str) -> int:
    print(f"tideglass: {one_line(message)}", file=sys.stderr)
    return 1
