"""Fetching the runtime, writing the site and serving it. None of this needs a browser."""

import base64
import gzip
import hashlib
import io
import socket
import tarfile
import urllib.error
import urllib.request

import pytest

from tideglass import TideglassError
from tideglass.web.export import LEDGER, export
from tideglass.web.packages import Package, unpack
from tideglass.web.server import Servers

from browser import hosting
from support import command

SITE = {"index.html": b"one", "game-1/main.js": b"a"}
NEXT = {"index.html": b"two", "game-2/main.js": b"b"}


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*.*")
        if path.is_file()
    }


@pytest.fixture(params=["npm_config_registry", "NPM_CONFIG_REGISTRY"])
def registry(request, tmp_path, monkeypatch):
    """Return a package, and the file that a local registry serves for it."""
    path = tmp_path / "registry/thing/-/thing-1.0.tgz"
    path.parent.mkdir(parents=True)
    with tarfile.open(path, "w:gz") as archive:
        entry = tarfile.TarInfo("package/index.js")
        entry.size = 2
        archive.addfile(entry, io.BytesIO(b"hi"))
    digest = base64.b64encode(hashlib.sha512(path.read_bytes()).digest()).decode()
    monkeypatch.setenv("TIDEGLASS_CACHE", str(tmp_path / "cache"))
    with hosting(tmp_path / "registry") as url:
        monkeypatch.delenv("npm_config_registry", raising=False)
        monkeypatch.setenv(request.param, url)
        yield Package("thing", "1.0", f"sha512-{digest}"), path


def test_a_package_is_downloaded_once_and_again_only_if_the_copy_is_damaged(registry):
    package, served = registry
    assert unpack(package) == {"index.js": b"hi"}
    package.path.write_bytes(b"damaged")
    assert unpack(package) == {"index.js": b"hi"}
    served.unlink()
    assert unpack(package) == {"index.js": b"hi"}


@pytest.mark.parametrize("fault", ["cut short", "altered", "missing"])
def test_a_bad_download_leaves_nothing_and_says_where_a_copy_can_go(registry, fault):
    package, served = registry
    data = served.read_bytes()
    served.write_bytes(data[:20] if fault == "cut short" else data + b"x")
    if fault == "missing":
        served.unlink()
    with pytest.raises(TideglassError, match=r"needs thing 1\.0") as caught:
        unpack(package)
    assert str(package.path) in str(caught.value) and not package.path.parent.exists()


def test_a_new_export_replaces_only_its_own_files(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"mine")
    export(SITE, tmp_path)
    export(NEXT, tmp_path)
    found = contents(tmp_path)
    assert found.pop(LEDGER) and found == NEXT | {"notes.txt": b"mine"}
    assert not (tmp_path / "game-1").exists()


def test_an_export_replaces_release_1s(tmp_path):
    export(SITE, tmp_path)
    ledger = (tmp_path / LEDGER).rename(tmp_path / "wakka-site.json")
    ledger.write_text(ledger.read_text().replace("tideglass", "wakka"))
    export(NEXT, tmp_path)
    assert set(contents(tmp_path)) == {LEDGER, *NEXT}


@pytest.mark.parametrize("name", ["index.html", LEDGER])
@pytest.mark.parametrize("exported_before", [False, True])
def test_someone_elses_file_stops_the_export_before_anything_is_written(
    tmp_path, name, exported_before
):
    if exported_before:
        export(SITE, tmp_path)
    (tmp_path / name).write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(TideglassError, match="did not write"):
        export(NEXT, tmp_path)
    assert contents(tmp_path) == before


def test_the_whole_site_is_at_most_seven_megabytes_to_download(root):
    assert sum(len(gzip.compress(data, 6)) for data in contents(root).values()) <= 7_000_000


def test_the_server_serves_the_site_and_nothing_else():
    with Servers("127.0.0.1", 0) as servers:
        servers.serve(SITE)
        assert urllib.request.urlopen(servers.url + "?x=1").read() == b"one"
        for path in ("../pyproject.toml", "pyproject.toml", "game-1/", "%2e%2e/etc/passwd"):
            with pytest.raises(urllib.error.HTTPError, match="404"):
                urllib.request.urlopen(servers.url + path)


@pytest.mark.parametrize(
    ("host", "others"),
    [("localhost", ""), ("127.0.0.1", ""), ("127.0.0.2", "127.0.0.2"), ("0.0.0.0", "phone-side")],
)
def test_this_computer_gets_one_origin_whatever_the_host_is(monkeypatch, host, others):
    monkeypatch.setattr("tideglass.web.server._network_address", lambda: "phone-side")
    with Servers(host, 0) as servers:
        servers.serve(SITE)
        assert servers.url == f"http://127.0.0.1:{servers.port}/"
        assert urllib.request.urlopen(servers.url).read() == b"one"
        assert servers.url_for_others == (others and f"http://{others}:{servers.port}/")


@pytest.mark.parametrize("option", ["--port", "--old-port"])
def test_a_busy_port_gets_one_line(option):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = command("web", "--no-open", "--port", 0, option, taken.getsockname()[1])
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and option in line
