"""Put the static site together, in memory.

Everything but the front page lies in a folder that is named for its contents, so a browser can
never mix the files of two versions.
"""

import hashlib
import json
import zipfile
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from string import Template
from typing import Final

import tideglass
from tideglass.app.art.logo import icon
from tideglass.desktop.raster import png_of
from tideglass.web.packages import pinned, unpack

Site = dict[str, bytes]

# Some hosts do not know .mjs, and browsers refuse a module of the wrong type.
RUNTIME_FILES: Final = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "python_stdlib.zip": "python_stdlib.zip",
    "pyodide-lock.json": "pyodide-lock.json",
}
FRONT_FILES: Final = ("index.html", "offline.js", "manifest.json", "NOTICES.txt")
NOT_FOR_BROWSERS: Final = ("cli", "desktop", "env")
ICON_SIZES: Final = (192, 512)


def build_site() -> Site:
    page = {file.name: file.read_bytes() for file in (files("tideglass.web") / "page").iterdir()}
    pyodide, *editor = pinned()
    runtime = f"pyodide-{pyodide.version}"
    members = unpack(pyodide)
    site = {f"{runtime}/{ours}": members[theirs] for theirs, ours in RUNTIME_FILES.items()}

    own = {name: data for name, data in page.items() if name not in FRONT_FILES}
    own["tideglass.zip"] = _zipped_app()
    modules, licences = {}, []
    for package in editor:
        members = unpack(package)
        modules[package.name] = name = f"editor/{package.name.strip('@').replace('/', '-')}.js"
        own[name] = members[package.module]
        licence = next((data for name, data in members.items() if "LICENSE" in name), b"MIT")
        licences.append(f"{package.name} {package.version}\n\n{licence.decode()}")
    version = hashlib.sha256(b"".join(data for _, data in sorted((page | own).items()))).hexdigest()
    folder = f"game-{version[:12]}"
    site |= {f"{folder}/{name}": data for name, data in own.items()}
    site |= {f"icon-{size}.png": png_of(icon(), size / 24) for size in ICON_SIZES}

    counted = (f"{runtime}/pyodide.asm.wasm", f"{runtime}/python_stdlib.zip", f"{folder}/tideglass.zip")
    values = {
        "folder": folder,
        "runtime": runtime,
        "bytes": sum(len(site[name]) for name in counted),
        "imports": json.dumps({name: f"./{folder}/{file}" for name, file in modules.items()}),
        "files": json.dumps(["./", "manifest.json", *sorted(site)]),
        "licences": "\n\n".join(licences),
    }
    for name in FRONT_FILES:
        site[name] = Template(page[name].decode()).safe_substitute(values).encode()
    return site


def _zipped_app() -> bytes:
    """The sources are used even in a compiled build. Fixed dates make the zip repeatable."""
    root = Path(tideglass.__file__).parent
    out = BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for path in sorted([*root.rglob("*.py"), *root.glob("rulesets/mazes/*.txt")]):
            name = path.relative_to(root.parent)
            if name.parts[1] not in NOT_FOR_BROWSERS:
                entry = zipfile.ZipInfo(name.as_posix())
                archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return out.getvalue()
