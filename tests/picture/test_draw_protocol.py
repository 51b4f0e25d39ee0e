"""The page's renderer, fed by the protocol, must show what the window's renderer shows."""

import io
import json
import shutil

import pytest
from pictures import changed, image_of
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import sync_playwright

from tideglass import Game
from tideglass.art.picture import Picture, Stamp, disc
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Wash
from tideglass.render.camera import Camera
from tideglass.render.lettering import FONTS
from tideglass.scene.game_picture import draw_game
from tideglass.web.draw_protocol import DrawEncoder, encoder

from browser import CHROMIUM, QUIET, encoded, hosting
from support import FIXTURE, RIGHT, ROOT, need

SIZE = 360, 400
PAGE = """<style>canvas { position: absolute; left: 0; top: 0 }</style>
<canvas id="backdrop"></canvas><canvas id="front"></canvas>"""
DRAINED = Wash([Stamp(Picture([disc(0, 0, 0, 30)]))], (-30, -30, 30, 30))
"""A plot that the flood has not reached has erasers, and nothing for them to erase."""
as_json = encoder(id)


def test_a_repeated_op_crosses_each_time_and_an_unchanged_one_never():
    canvas, wire, sent = Canvas(10, 10), DrawEncoder(), []
    for _ in range(2):
        for colour in (1, 2, 1):
            canvas.box((0, 0, 5, 5), colour)
        replaced, _, _, added = json.loads(as_json(wire.message(canvas.finish())))["front"]
        sent.append([op[2] for op in replaced + added])
    assert sent == [[1, 2, 1], []]


def test_the_page_is_told_to_forget_what_the_app_has_forgotten():
    canvas, wire = Canvas(10, 10), DrawEncoder()
    canvas.sprite(Picture([disc(0, 0, 0, 1)]), 5, 5)
    messages = [json.loads(as_json(wire.message(canvas.finish()))) for _ in range(3)]
    assert list(messages[0]["pictures"]) == ["0"]
    assert [message["dropped"] for message in messages] == [[], [], [0]]


@pytest.fixture
def page(tmp_path):
    need(CHROMIUM, "Chromium")
    for name in ("renderer.js", "bitmaps.js"):
        shutil.copy(ROOT / "src/tideglass/web/page" / name, tmp_path)
    shutil.copytree(FONTS, tmp_path / "fonts")
    (tmp_path / "index.html").write_text(PAGE)
    with hosting(tmp_path) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = browser.new_page(viewport={"width": SIZE[0], "height": SIZE[1]})
        page.goto(address)
        page.evaluate("async () => { window.renderer = await import('./renderer.js') }")
        page.evaluate("renderer.fontsLoaded")
        yield page


def shown(page, *messages):
    texts, bulk = encoded(messages)
    page.evaluate(
        """([texts, bulk, size]) => {
          const points = bulk.map((values) => Float32Array.from(values));
          for (const text of texts) renderer.paint(JSON.parse(text), points, size);
        }""",
        [texts, bulk, SIZE],
    )
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def worst_blurred_difference(first, second):
    first, second = (image.filter(ImageFilter.BoxBlur(3)) for image in (first, second))
    return ImageChops.difference(first, second).convert("L").getextrema()[1]


def test_the_page_paints_like_the_window_and_recovers_its_picture(page):
    game, camera, wire, messages = Game(shore=FIXTURE), Camera(SIZE), DrawEncoder(), []
    game.assist(True)
    while game.tide != "rising" or game.tide_progress < 0.5:
        game.step(RIGHT, 15)
        draw_game(camera.canvas, game)
        camera.canvas.line([(20, 390), (60, 350), (game.frame // 3, 390)], 5, 0xFF0000, 0.5)
        camera.canvas.sprite(DRAINED, 180, 200)
        camera.render(drawing := camera.canvas.finish())
        messages.append(wire.message(drawing))
    by_changes = shown(page, *messages)
    assert worst_blurred_difference(by_changes, image_of(camera)) < 40
    assert worst_blurred_difference(shown(page, DrawEncoder().message(drawing)), by_changes) < 4
    afresh = shown(page)
    page.evaluate("for (const canvas of document.querySelectorAll('canvas')) canvas.width += 0")
    assert changed(shown(page), afresh)
    page.dispatch_event("#front", "contextrestored")
    assert not changed(shown(page), afresh)
