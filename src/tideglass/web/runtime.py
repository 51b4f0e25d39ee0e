"""Pyodide, less what neither the game nor a hunter's brain can use."""

import json
import re
import zipfile
from collections.abc import Mapping
from io import BytesIO
from typing import Final

# Some hosts do not know .mjs, and browsers refuse a module of the wrong type.
RENAMED: Final = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
}
LEFT_OUT: Final = re.compile(
    r"(ctypes|dbm|email|http|multiprocessing|unittest|wsgiref|xml|xmlrpc)/"
    r"|_pyrepl/|(bdb|doctest|ftplib|imaplib|mailbox|pdb|poplib|pydoc|smtplib|ssl|tarfile)\.py"
    r"|encodings/(?!__init__|aliases|ascii|cp437|cp1252|latin_1|raw_|unicode_|utf_)"
)
EMPTY_ZIP: Final = b"PK\5\6" + bytes(18)


def runtime_files(package: Mapping[str, bytes]) -> dict[str, bytes]:
    """Pyodide always fetches its zip, but the library goes in `stdlib.json`."""
    with zipfile.ZipFile(BytesIO(package["python_stdlib.zip"])) as whole:
        names = (name for name in whole.namelist() if name.endswith(".py"))
        library = {name: whole.read(name) for name in names if not LEFT_OUT.match(name)}
    files = {ours: package[theirs] for theirs, ours in RENAMED.items()}
    return files | {"python_stdlib.zip": EMPTY_ZIP, "stdlib.json": bundle(library)}


def bundle(files: Mapping[str, bytes]) -> bytes:
    """Return text files as JSON, for the page to write out.

    From a zip Python compiles each module twice, which adds a second to the first visit.
    """
    return json.dumps({name: data.decode() for name, data in sorted(files.items())}).encode()
