"""Getting the page: failed downloads, the service worker, upgrades, and release 1.0's leavings."""

import json
import shutil
import socket
import subprocess
import sys

import pytest

from tideglass.app.links import Shared, fragment_for

from browser import PlainHost, hosting
from support import ROOT

PROFILE_1 = (ROOT / "tests/data/profile-1.json").read_text()
EARLIER = {"wakka/profile.json": PROFILE_1, "wakka/editor/brain-arcade": "# my old brain"}
LINK = fragment_for(Shared("shore", "cove.txt", "#####\n#P .#\n#####\n"))
CONTROLLED = "navigator.serviceWorker.controller"


def leave_earlier_data(tab):
    tab.evaluate("texts => Object.assign(localStorage, texts)", EARLIER)


def check_earlier_data_is_offered(tab):
    tab.reach(muted="true").until("localStorage['tideglass/profile.json']?.includes('31290')")
    tab.edit("brain-arcade.py").click("#tabs >> text=Files")
    download = tab.downloaded(lambda: tab.click("#files >> text=Download"))
    assert download == ("brain-arcade.py", "# my old brain")


def earlier_data(tab):
    return {
        key: text for key, text in tab.evaluate("({...localStorage})").items() if "wakka" in key
    }


def test_release_1s_storage_is_read_and_left_alone_and_a_profile_can_be_moved(visit, url):
    tab = visit(url + "NOTICES.txt", wait=False)
    leave_earlier_data(tab)
    tab.goto(url)
    check_earlier_data_is_offered(tab)
    assert earlier_data(tab) == EARLIER
    tab.click("#close")
    tab.choose("Settings")
    _, text = tab.downloaded(lambda: tab.choose("Export profile"))
    tab.evaluate("localStorage.clear()")
    tab.reload()
    tab.reach(screen="Title", muted="false").open("profile", text).reach(muted="true")
    assert "31290" in tab.stored("profile.json")


def test_the_command_serves_the_game_and_brings_release_1s_storage_from_its_port(visit, stranger):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        old_port = probe.getsockname()[1]
    words = ["-m", "tideglass", "web", "--no-open", "--port", "0", "--old-port", str(old_port)]
    with subprocess.Popen([sys.executable, *words], stdout=subprocess.PIPE, text=True) as server:
        try:
            address, old = server.stdout.readline().split()[3], server.stdout.readline().split()[-1]
            tab = visit(old + "missing", context=stranger, wait=False)
            leave_earlier_data(tab)
            tab.goto(old, wait_until="commit")
            tab.wait_for_url(address)
            check_earlier_data_is_offered(tab)
            tab.goto(old + "missing")
            assert earlier_data(tab) == EARLIER
        finally:
            server.terminate()


def test_a_strangers_link_cannot_plant_earlier_data(visit, url):
    assert not visit(url + "#earlier=editor/brain-x=1").evaluate("localStorage.length")


def test_the_cached_site_is_upgraded_plays_offline_and_gives_way_to_another_program(
    visit, stranger, root, tmp_path
):
    folder, host = shutil.copytree(root / "some/where", tmp_path / "host"), {"status": 200}

    class Changing(PlainHost):
        def do_GET(self):  # noqa: N802
            if host["status"] == 200 or self.path == "/NOTICES.txt":
                return super().do_GET()
            self.send_response(host["status"])
            self.send_header("Location", "/NOTICES.txt")
            return self.end_headers()

        def do_POST(self):  # noqa: N802
            self.send_error(418)

    def caches_become(tab, versions):
        names = "caches.keys().then((all) => { window.names = all.map((it) => it.split(' ')[2]) })"
        tab.until(f"{names}, JSON.stringify(window.names) == '{json.dumps(versions)}'")

    with hosting(folder, Changing) as address:
        tab = visit(address + "NOTICES.txt", context=stranger, wait=False)
        tab.evaluate(f"caches.open('wakka {address} game-of-release-1').then(() => {{}})")
        tab.goto(address)
        (old,) = folder.glob("game-*")
        caches_become(tab.until(CONTROLLED), [old.name])
        assert tab.evaluate("fetch('./', { method: 'POST' }).then((it) => it.status)") == 418

        old.rename(folder / "game-next")
        for path in (folder / "index.html", folder / "offline.js", folder / "manifest.json"):
            path.write_text(path.read_text().replace(old.name, "game-next"))
        tab.reload()
        assert "game-next" in tab.reach(screen="Title").content()
        caches_become(tab, ["game-next"])

        host["status"] = 503
        tab.reload()
        tab.reach(screen="Title").edit()

        host["status"] = 302
        tab.goto(address)
        assert tab.url.endswith("NOTICES.txt")
        caches_become(tab, [])
        count = "navigator.serviceWorker.getRegistrations().then((all) => { left = all.length; })"
        tab.until(f"{count}, window.left === 0")


def test_a_later_visit_starts_from_compiled_code_unless_that_is_damaged(visit, url):
    swap = """async (text) => {
      const cache = await caches.open((await caches.keys())[0]);
      const key = (await cache.keys()).find(({ url }) => url.endsWith("/compiled"));
      const old = await (await cache.match(key)).blob();
      await cache.put(key, new Response(text ?? window.whole));
      window.whole = old;
    }"""
    keeper = visit(url + "NOTICES.txt", wait=False)
    keeper.evaluate(swap, "rubbish" * 99)
    try:
        visit().reach(screen="Title", precompiled="false").close()
    finally:
        keeper.evaluate(swap, None)
    visit().reach(screen="Title", precompiled="true")


@pytest.mark.parametrize(
    "file", ["main.js", "worker.js", "pyodide.asm.js", ".wasm", "stdlib.json", "tideglass.json"]
)
def test_a_failed_download_gives_a_message_and_a_retry(visit, stranger, root, file):
    broken = [file]

    class Flaky(PlainHost):
        def do_GET(self):  # noqa: N802
            return self.send_error(503) if self.path.endswith(tuple(broken)) else super().do_GET()

    with hosting(root, Flaky) as address:
        tab = visit(f"{address}some/where/#{LINK}", context=stranger, wait=False)
        tab.wait_for_selector("#retry:visible")
        assert "Loading" not in tab.inner_text("#message")
        if file == ".wasm":
            broken.clear()
            tab.click("#retry")
            tab.reach(screen="Play").until("!location.hash")


@pytest.mark.parametrize("crashes", [1, 2])
def test_python_is_started_once_more_if_it_crashes_while_loading(visit, stranger, root, crashes):
    module = b"export function loadPyodide() { throw new WebAssembly.RuntimeError('trapped'); }"
    left = [module] * crashes

    class Crashing(PlainHost):
        def do_GET(self):  # noqa: N802
            if not (left and self.path.endswith("/pyodide.js")):
                return super().do_GET()
            self.send_response(200)
            self.send_header("Content-Type", "text/javascript")
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            return self.wfile.write(left.pop())

    with hosting(root, Crashing) as address:
        tab = visit(f"{address}some/where/#{LINK}", context=stranger, wait=False)
        if crashes == 1:
            tab.reach(screen="Play")
        else:
            tab.shows("#message", "The game stopped: trapped")
        assert not left


def test_slow_loading_says_so_and_goes_on(visit):
    held = """{
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message[0] === "start") window.letGo = () => send.call(this, message);
      else send.call(this, message);
    };
    const every = setInterval;
    setInterval = (then, milliseconds) => every(then, milliseconds / 100);
    }"""
    tab = visit(script=held, wait=False).shows("#message", "still loading")
    assert tab.is_visible("#retry")
    tab.evaluate("letGo()")
    tab.reach(screen="Title")
