"""Pyodide, less what neither the game nor a hunter's brain can use.

On a first visit the browser compiles each module that Python imports, so fewer is faster.
"""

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
    r"(asyncio|concurrent|ctypes|dbm|email|http|multiprocessing|unittest|wsgiref|xml|xmlrpc)/"
    r"|_pyrepl/|(bdb|doctest|ftplib|imaplib|mailbox|pdb|poplib|pydoc|smtplib|tarfile)\.py"
    r"|encodings/(?!__init__|aliases|ascii|cp437|cp1252|latin_1|raw_|unicode_|utf_)"
)
STAND_INS: Final = {
    "asyncio.py": b"get_event_loop = None",
    "pyodide/__init__.py": b"from pyodide_js._api import scheduleCallback",
    "pyodide/code.py": b"from _pyodide._base import eval_code",
    "pyodide/_package_loader.py": b"from pyodide_js import _api, loadedPackages\n"
    b"SITE_PACKAGES = DSO_DIR = init_loaded_packages = lambda: 0",
}
"""All that Pyodide asks, while it starts, of its event loop and its package installer.

It saves its memory only if Python holds just those JavaScript objects, in that order.
"""
SITE_CUSTOMIZE: Final = b"""import zipimport
zipimport.zipimporter.get_filename = lambda self, name: (
    f"{self.archive}/{self.prefix}{name.split('.')[-1]}{'/__init__' * self.is_package(name)}.py"
)
"""
"""zipimport compiles each module twice: the first time only to learn the name of its file."""


def runtime_files(package: Mapping[str, bytes]) -> dict[str, bytes]:
    with zipfile.ZipFile(BytesIO(package["python_stdlib.zip"])) as whole:
        library = {name: whole.read(name) for name in whole.namelist() if not LEFT_OUT.match(name)}
    files = {ours: package[theirs] for theirs, ours in RENAMED.items()}
    return files | {
        "python_stdlib.zip": zipped(library | STAND_INS | {"sitecustomize.py": SITE_CUSTOMIZE})
    }


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Fixed dates and a fixed order make the zip repeatable."""
    out = BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return out.getvalue()
