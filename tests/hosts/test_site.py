"""Fetching the runtime, writing the site and serving it. None of this needs a browser."""

import base64
import hashlib
import io
import json
import socket
import tarfile
import urllib.error
import urllib.request

import pytest

from wakka import WakkaError
from wakka.web.bridge import Bridge
from wakka.web.export import export
from wakka.web.packages import Package, unpack
from wakka.web.server import Server

from browser import hosting, serving
from support import wakka

SITE = {"index.html": b"one", "game-1/main.js": b"a"}
NEXT = {"index.html": b"two", "game-2/main.js": b"b"}


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*.*")
        if path.is_file()
    }


@pytest.fixture
def registry(tmp_path, monkeypatch):
    """Return a package, and the file that a local registry serves for it."""
    path = tmp_path / "registry/thing/-/thing-1.0.tgz"
    path.parent.mkdir(parents=True)
    with tarfile.open(path, "w:gz") as archive:
        entry = tarfile.TarInfo("package/index.js")
        entry.size = 2
        archive.addfile(entry, io.BytesIO(b"hi"))
    digest = base64.b64encode(hashlib.sha512(path.read_bytes()).digest()).decode()
    monkeypatch.setenv("WAKKA_CACHE", str(tmp_path / "cache"))
    with hosting(tmp_path / "registry") as url:
        monkeypatch.setenv("npm_config_registry", url)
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
    with pytest.raises(WakkaError, match=r"needs thing 1\.0") as caught:
        unpack(package)
    assert str(package.path) in str(caught.value) and not package.path.parent.exists()


def test_a_new_export_replaces_only_its_own_files(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"mine")
    export(SITE, tmp_path)
    export(NEXT, tmp_path)
    found = contents(tmp_path)
    assert found.pop("wakka-site.json") and found == NEXT | {"notes.txt": b"mine"}
    assert not (tmp_path / "game-1").exists()


@pytest.mark.parametrize("name", ["index.html", "wakka-site.json"])
@pytest.mark.parametrize("exported_before", [False, True])
def test_someone_elses_file_stops_the_export_before_anything_is_written(
    tmp_path, name, exported_before
):
    if exported_before:
        export(SITE, tmp_path)
    (tmp_path / name).write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(WakkaError, match="did not write"):
        export(NEXT, tmp_path)
    assert contents(tmp_path) == before


def test_the_server_serves_the_site_and_nothing_else():
    server = Server("127.0.0.1", 0)
    server.load(SITE)
    with serving(server) as url:
        assert urllib.request.urlopen(url + "?x=1").read() == b"one"
        for path in ("../pyproject.toml", "pyproject.toml", "game-1/", "%2e%2e/etc/passwd"):
            with pytest.raises(urllib.error.HTTPError, match="404"):
                urllib.request.urlopen(url + path)


def test_on_every_address_it_names_the_one_that_a_phone_can_use(monkeypatch):
    monkeypatch.setattr("wakka.web.server._network_address", lambda: "phone-side")
    with Server("127.0.0.1", 0) as server:
        assert server.url(for_others=True) == server.url()
        server.host = "0.0.0.0"
        assert server.url(for_others=True) == server.url().replace("localhost", "phone-side")


def bridge(calm=False):
    return Bridge(json.dumps({"stored": {}, "calm": calm, "size": [300, 400]}))


def test_reduced_motion_starts_the_page_with_less_flashing():
    assert [bridge(calm).app.shell.settings.reduce_flashing for calm in (False, True)] == [0, 1]


def test_a_tab_puts_back_its_score_if_another_overwrote_it():
    tabs, written = (bridge(), bridge()), []
    for tab in tabs:
        tab.frame(0, json.dumps([["key", "Space", True, ""]]))
        stores = [json.loads(tab.frame(0.1, "[]"))["store"] for _ in range(50)]
        written.append([change for store in stores for change in store][-1])
    ((_, merged),) = json.loads(tabs[0].frame(0, json.dumps([["stored", *written[1]]])))["store"]
    assert len(json.loads(merged)["scores"]["arcade"]) == 2


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = wakka("web", "--no-open", "--port", taken.getsockname()[1])
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "--port" in line
