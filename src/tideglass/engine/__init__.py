"""The rules: a pure function of a seed and the stick, in integers. `frame.advance` runs it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr as mypyc_attr
else:

    def mypyc_attr(**hints):
        """Hints that make short-lived objects cheap when compiled, and mean nothing otherwise."""
        return lambda cls: cls
