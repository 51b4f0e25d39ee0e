"""Runs in the browser after a first visit, so that later visits have nothing to compile."""

import json
import py_compile
import sys
from pathlib import Path


def compiled_library(folder: str) -> bytes:
    """Compile all of our modules in a folder, and any others that have been imported.

    Return every file in it, after one line of JSON that gives their names and sizes. A zip would
    be more usual, but Python is slow to import from one.
    """
    root = Path(folder)
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    for path in list(root.rglob("*.py")):
        if str(path) in imported or path.is_relative_to(root / "tideglass"):
            unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
            py_compile.compile(str(path), doraise=True, invalidation_mode=unchecked)
    paths = filter(Path.is_file, root.rglob("*"))
    files = {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}
    index = json.dumps([(name, len(data)) for name, data in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])
