"""Runs in the browser after a first visit, so that later visits have nothing to compile."""

import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER, source_hash
from io import BytesIO
from pathlib import Path
from typing import Final

UNCHECKED_HASH: Final = (1).to_bytes(4, "little")
"""Marks a .pyc that is never compared with its source (PEP 552)."""


def library_zip(folder: str) -> bytes:
    """Zip a folder of sources, with a .pyc beside each of ours and each that has been imported."""
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    out = BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for path in filter(Path.is_file, Path(folder).rglob("*")):
            name, source = path.relative_to(folder).as_posix(), path.read_bytes()
            archive.writestr(name, source)
            if path.suffix == ".py" and (str(path) in imported or name.startswith("tideglass/")):
                code = marshal.dumps(compile(source, name, "exec"))
                header = MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source)
                archive.writestr(f"{name}c", header + code)
    return out.getvalue()
