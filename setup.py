"""With TIDEGLASS_COMPILE=1, compile the engine with mypyc. Any failure then fails the install."""

import os
import sys
import tempfile
from glob import glob

from setuptools import setup

SHORES = ("paths", "graph", "choke_points", "checker", "generated_ground", "generator")
ENV = ("episode", "writer", "grid", "local", "sprites", "state_vector")
COMPILED = [
    *sorted(glob("src/tideglass/engine/[a-z]*.py")),
    *(f"src/tideglass/{name}.py" for name in ("dice", "kinds", "hunters", "game/game")),
    *(f"src/tideglass/shores/{name}.py" for name in SHORES),
    *(f"src/tideglass/env/{name}.py" for name in ENV),
]

# A fresh folder for each build: a module left in build/ would be shipped in place of an edit.
with tempfile.TemporaryDirectory() as scratch:
    extensions = []
    if os.environ.get("TIDEGLASS_COMPILE") == "1":
        if "editable_wheel" in sys.argv:
            sys.exit(
                "TIDEGLASS_COMPILE=1 would hide your edits in an editable install; leave out -e"
            )
        if "bdist_wheel" in sys.argv:
            from mypyc.build import mypycify

            options = ["--config-file=", f"--cache-dir={scratch}", "--follow-imports=silent"]
            extensions = mypycify(
                [*options, "--ignore-missing-imports", *COMPILED],
                target_dir=scratch,
                debug_level="0",
                group_name="tideglass.compiled",
            )
    setup(ext_modules=extensions, options={"build": {"build_base": scratch}})
