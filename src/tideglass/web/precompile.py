"""Add bytecode to the zips, in the browser, so that later visits need not compile anything."""

import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER, source_hash
from io import BytesIO
from pathlib import Path

UNCHECKED_HASH = (1).to_bytes(4, "little")
LOADED_LATER = ("app.screens.tour", "engine.digest", "mazes.generator", "replay.file")


def with_bytecode(path: str) -> bytes:
    """Return a copy of a zip. Sources stay in it, for tracebacks and for learn mode."""
    for name in ("web.bridge", *LOADED_LATER):
        import_module(f"tideglass.{name}")
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    out = BytesIO(Path(path).read_bytes())
    with zipfile.ZipFile(out, "a") as archive:
        for name in archive.namelist():
            if name.endswith(".py") and (f"{path}/{name}" in loaded or name.startswith("tideglass/")):
                source = archive.read(name)
                code = marshal.dumps(compile(source, f"{path}/{name}", "exec"))
                header = MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source)
                archive.writestr(f"{name}c", header + code, zipfile.ZIP_STORED)
    return out.getvalue()
