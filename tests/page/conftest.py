"""The site is in a sub-folder of a host that sets no helpful headers."""

import pytest

from tideglass.web.export import export
from tideglass.web.site import build_site

from browser import CHROMIUM, QUIET, REMEMBERED, STEADY, Tab, hosting
from support import need

PATIENCE = 45_000


@pytest.fixture(scope="session")
def root(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    export(build_site(), folder / "some/where")
    return folder


@pytest.fixture(scope="session")
def url(root):
    with hosting(root) as address:
        yield address + "some/where/"


@pytest.fixture(scope="module")
def chromium():
    need(CHROMIUM, "Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture(scope="module")
def regular(chromium, url):
    """A browser that has been here before, so that each test's visit is quick."""
    context = chromium.new_context()
    context.set_default_timeout(PATIENCE)
    page = context.new_page()
    page.goto(url)
    Tab(page).until(REMEMBERED).close()
    return context


@pytest.fixture
def stranger(chromium):
    """A browser that has never been here."""
    context = chromium.new_context()
    context.set_default_timeout(PATIENCE)
    yield context
    context.close()


@pytest.fixture
def visit(regular, url):
    """Open a tab. Storage starts empty, and no error or foreign request may occur."""
    tabs, faults = [], []

    def visit(address=url, script="", phone=None, context=regular, wait=True):
        tab = Tab(context.new_page())
        tabs.append(tab)
        own = ("http://127.0.0.1:", "blob:")
        tab.on("pageerror", lambda error: faults.append(error))
        tab.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        tab.add_init_script(STEADY + script)
        width, height = phone or (1100, 620)
        tab.set_viewport_size({"width": width, "height": height})
        if phone:
            touch = {"enabled": True, "maxTouchPoints": 5}
            tab.devtools.send("Emulation.setTouchEmulationEnabled", touch)
        tab.goto(address)
        return tab.until("document.getElementById('loading')?.hidden") if wait else tab

    yield visit
    for tab in tabs:
        tab.close()
    cleaner = regular.new_page()
    cleaner.goto(url + "NOTICES.txt")
    cleaner.evaluate("localStorage.clear()")
    cleaner.close()
    assert not faults
