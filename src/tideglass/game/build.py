"""Which build is running."""

from typing import Final

from tideglass.engine import frame

COMPILED: Final = not str(frame.__file__).endswith((".py", ".pyc"))
"""Whether mypyc compiled the engine."""
