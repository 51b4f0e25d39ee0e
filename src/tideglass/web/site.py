"""Put the static site together, in memory.

All but the front files lie in folders that are named for their contents, so a browser can never
mix the files of two versions.
"""

import hashlib
import json
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Final

import tideglass
from tideglass.web.help_html import handbook
from tideglass.web.packages import Package, pinned, unpack
from tideglass.web.pictures import palette_styles, pictures, subject_styles
from tideglass.web.runtime import bundle, runtime_files

Site = dict[str, bytes]

FRONT_FILES: Final = ("index.html", "offline.js", "manifest.json", "NOTICES.txt")
FORWARDING_PAGE: Final = "forward.html"
LOADED_LATER: Final = ("editor.js", "offline.js", "worker.js")
NOT_FOR_BROWSERS: Final = ("cli", "desktop", "env", "grading", "isolation", "notebook.py", "render")
COUNTED: Final = (".wasm", ".json")
"""The downloads that the loading bar measures."""


def build_site() -> Site:
    page = _files_of("tideglass.web", "page")
    del page[FORWARDING_PAGE]
    pyodide, *editor = pinned()
    python = runtime_files(unpack(pyodide))
    own = {name: data for name, data in page.items() if name not in FRONT_FILES}
    own |= {f"fonts/{name}": data for name, data in _files_of("tideglass.art", "fonts").items()}
    own |= pictures() | {"tideglass.json": _bundled_app()}
    own["base.css"] += (palette_styles() + subject_styles()).encode()
    licences = []
    for package in editor:
        members = unpack(package)
        own[_module_name(package)] = members[package.module]
        licence = next((data for name, data in members.items() if "LICENSE" in name), b"MIT")
        licences.append(f"{package.name} {package.version}\n\n{licence.decode()}")

    runtime = f"pyodide-{pyodide.version}-{_fingerprint(python)}"
    folder = f"game-{_fingerprint(page | own | python)}"
    site = {f"{runtime}/{name}": data for name, data in python.items()}
    site |= {f"{folder}/{name}": data for name, data in own.items()}
    values = handbook() | {
        "folder": folder,
        "runtime": runtime,
        "bytes": str(sum(len(data) for name, data in site.items() if name.endswith(COUNTED))),
        "imports": json.dumps({each.name: f"./{folder}/{_module_name(each)}" for each in editor}),
        "preloads": "".join(
            f'<link rel="modulepreload" href="{folder}/{name}">'
            for name in sorted(page)
            if name.endswith(".js") and name not in LOADED_LATER
        ),
        "files": json.dumps(sorted(site)),
        "licences": "\n\n".join(licences),
    }
    for name in FRONT_FILES:
        site[name] = Template(page[name].decode()).safe_substitute(values).encode()
    return site


def forwarding_site(port: int) -> Site:
    """Return the page for release 1.0's address, which takes what is stored there to ours."""
    page = Template(_files_of("tideglass.web", "page")[FORWARDING_PAGE].decode())
    return {"index.html": page.safe_substitute(port=port).encode()}


def _files_of(package: str, folder: str) -> Site:
    found = (files(package) / folder).iterdir()
    return {file.name: file.read_bytes() for file in found if file.is_file()}


def _module_name(package: Package) -> str:
    return f"editor/{package.name.strip('@').replace('/', '-')}.js"


def _fingerprint(contents: Site) -> str:
    return hashlib.sha256(b"".join(data for _, data in sorted(contents.items()))).hexdigest()[:12]


def _bundled_app() -> bytes:
    """The sources are used even in a compiled build."""
    root = Path(tideglass.__file__).parent
    data = ("game/*/*.txt", "course/**/*.md", "course/**/*.txt")
    paths = [path for pattern in ("**/*.py", *data) for path in root.glob(pattern)]
    wanted = (path for path in paths if path.relative_to(root).parts[0] not in NOT_FOR_BROWSERS)
    return bundle({path.relative_to(root.parent).as_posix(): path.read_bytes() for path in wanted})
