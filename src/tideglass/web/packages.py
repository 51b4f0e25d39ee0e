"""Fetch the pinned npm packages that the site ships, once, into a cache."""

import base64
import hashlib
import json
import os
import tarfile
import urllib.request
from http.client import HTTPException
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from typing import Final, NamedTuple

from platformdirs import user_cache_path
from tqdm import tqdm

from tideglass.disk import reported, write_whole
from tideglass.errors import TideglassError

PUBLIC_REGISTRY: Final = "https://registry.npmjs.org"
REGISTRY_VARIABLES: Final = ("npm_config_registry", "NPM_CONFIG_REGISTRY")
TIMEOUT_SECONDS: Final = 30
LARGEST_DOWNLOAD: Final = 30_000_000


class Package(NamedTuple):
    name: str
    version: str
    integrity: str
    module: str = ""
    """Its one JavaScript module, if it is part of the editor."""

    @property
    def url(self) -> str:
        registry = next(filter(None, map(os.environ.get, REGISTRY_VARIABLES)), PUBLIC_REGISTRY)
        return f"{registry.rstrip('/')}/{self.name}/-/{self.path.name}"

    @property
    def path(self) -> Path:
        cache = os.environ.get("TIDEGLASS_CACHE") or user_cache_path("tideglass", appauthor=False)
        return Path(cache, f"{self.name.rpartition('/')[2]}-{self.version}.tgz")

    def matches(self, data: bytes) -> bool:
        digest = base64.b64encode(hashlib.sha512(data).digest()).decode()
        return self.integrity == f"sha512-{digest}"


def pinned() -> list[Package]:
    pins = json.loads((files("tideglass.web") / "pins.json").read_bytes())
    return [Package(name, **pin) for name, pin in pins.items()]


def unpack(package: Package) -> dict[str, bytes]:
    """Return a package's files by name. They are only ever read into memory."""
    data = package.path.read_bytes() if package.path.is_file() else b""
    if not package.matches(data):
        data = _download(package)
        with reported(str(package.path), "keep this download"):
            package.path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(str(package.path), data)
    with tarfile.open(fileobj=BytesIO(data)) as archive:
        members = ((member.name, archive.extractfile(member)) for member in archive)
        return {name.removeprefix("package/"): file.read() for name, file in members if file}


def _download(package: Package) -> bytes:
    try:
        data = bytearray()
        with (
            urllib.request.urlopen(package.url, timeout=TIMEOUT_SECONDS) as response,
            tqdm(
                desc=package.name,
                total=response.length,
                unit="B",
                unit_scale=True,
                disable=None,
                leave=False,
            ) as bar,
        ):
            while len(data) < LARGEST_DOWNLOAD and (piece := response.read(1 << 16)):
                data += piece
                bar.update(len(piece))
        if package.matches(bytes(data)):
            return bytes(data)
        cause = "it was cut short or altered: its SHA-512 is not the pinned one"
    except (OSError, HTTPException, ValueError) as error:
        cause = str(getattr(error, "reason", error))
    raise TideglassError(
        f"the browser game needs {package.name} {package.version}, and downloading it failed "
        f"({cause}); fetch {package.url} some other way and put it at {package.path}"
    )
