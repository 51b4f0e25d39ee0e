import io
import random
import weakref

import pytest
from pictures import changed, image_of, painted
from PIL import Image, ImageChops

from tideglass.art.colours import PAPER
from tideglass.art.pen import placed
from tideglass.art.picture import Picture, Shape, Stamp, disc, fill
from tideglass.draw.draw_list import Sprite
from tideglass.render.cache import BITMAPS
from tideglass.render.camera import Camera
from tideglass.render.raster import bitmap_of, png_of

RED, BLUE = 0xFF0000, 0x0000FF
BALL = Picture([disc(RED, 0, 0, 20)])
GLAZED = Picture([disc(RED, 0, 0, 20), Shape(BLUE, 20, [(-5, 0), (5, 0), (0, 0)], 0.5)])


@pytest.mark.parametrize(
    "draw",
    [
        lambda canvas: canvas.sprite(GLAZED, 50, 50),
        lambda canvas: canvas.sprite(Picture([disc(BLUE, 0, 0, 9)]), 50, 50, opacity=0.5),
        lambda canvas: canvas.box((40, 40, 20, 20), BLUE, 0.5, 5),
        lambda canvas: canvas.line([(30, 50), (50, 50), (50, 70)], 8, BLUE, 0.5),
    ],
)
def test_what_is_half_opaque_blends_once_with_what_is_beneath(draw):
    image = painted(lambda canvas: (canvas.sprite(BALL, 50, 50), draw(canvas)))
    assert image.getpixel((50, 50)) == pytest.approx((127, 0, 127), abs=3)


def test_points_become_pixels_by_the_density():
    image = painted(lambda canvas: canvas.box((10, 5, 20, 10), RED), density=2)
    assert changed(image, painted(lambda canvas: None)) == (20, 10, 60, 30)


def test_a_backdrop_is_drawn_only_when_its_key_changes():
    camera, drawn, seen = Camera((8, 8)), [], []
    canvas = camera.canvas
    for colour in (RED, RED, BLUE, RED, None, RED):
        if colour:
            canvas.backdrop(colour, lambda c=colour: (drawn.append(c), canvas.box((0, 0, 8, 8), c)))
        camera.render(canvas.finish())
        seen.append(int.from_bytes(camera.pixels[:3]))
    assert seen == [RED, RED, BLUE, RED, PAPER, RED]
    assert drawn == [RED, BLUE, RED]


def scribble(canvas, seed):
    dice = random.Random(seed)
    x, y, colour = dice.randrange(-20, 200), dice.randrange(-20, 100), dice.randrange(1 << 24)
    opacity = dice.choice([1, 0.5])
    dice.choice(
        [
            lambda: canvas.box((x, y, 50, 30), colour, opacity, dice.choice([0, 9])),
            lambda: canvas.line([(x, y), (100, 50), (y, x)], dice.randrange(1, 6), colour, opacity),
            lambda: canvas.sprite(GLAZED, x, y, 1, opacity, dice.choice([None, (20, 20, 99, 50)])),
            lambda: canvas.text("Tuck", x, y, 16, colour),
        ]
    )()


def test_painting_only_the_changes_equals_painting_afresh():
    dice, camera, seeds = random.Random(1), Camera((200, 100)), []

    def draw(canvas):
        canvas.backdrop(tuple(seeds[:4]), lambda: [scribble(canvas, seed) for seed in seeds[:4]])
        for seed in seeds[4:]:
            scribble(canvas, seed)

    for _ in range(150):
        start = dice.randint(0, len(seeds))
        seeds[start : start + dice.randrange(3)] = dice.choices(range(20), k=dice.randrange(4))
        draw(camera.canvas)
        camera.render(camera.canvas.finish())
        assert not changed(image_of(camera), painted(draw))


def test_bitmaps_are_kept_only_up_to_a_limit_in_bytes(monkeypatch):
    monkeypatch.setattr(BITMAPS, "limit", 300_000)
    favourite, first = weakref.ref(bitmap_of(BALL, 1)), weakref.ref(bitmap_of(BALL, 2.001))
    for step in range(1, 20):
        bitmap_of(BALL, 2 + step / 100)
        assert bitmap_of(BALL, 1) is favourite()
    assert BITMAPS.used <= 300_000
    assert first() is None


def test_what_will_be_needed_soon_is_made_one_in_each_frame():
    camera, made = Camera((8, 8)), []

    def soon():
        for radius in (1, 2, 3):
            made.append(Picture([disc(RED, 0, 0, radius)]))
            yield Sprite(made[-1], 1, 0, 0)

    for expected in (1, 2, 3, 3):
        camera.canvas.prepare("next", soon())
        camera.render(camera.canvas.finish(prefetch=True))
        assert len(made) == expected
        assert BITMAPS.get((made[-1], 1, 1), lambda: pytest.fail("it was not rasterized"))


def test_a_png_has_ordinary_alpha():
    image = Image.open(io.BytesIO(png_of(Picture([Shape(RED, 20, [(0, 0)], 0.5)]), 1)))
    assert image.getpixel((10, 10)) == pytest.approx((255, 0, 0, 128), abs=2)


@pytest.mark.parametrize("turns", range(4))
def test_a_turned_stamp_looks_like_the_same_shapes_turned(turns):
    shapes = [fill(RED, (2, 2), (30, 2), (30, 10), (2, 10)), disc(BLUE, 8, -9, 5)]
    stamped = Picture([Stamp(Picture(shapes), 5, 3, turns)])
    drawn = Picture(placed(shapes, 5, 3, 90 * turns))
    assert stamped.bounds == pytest.approx(drawn.bounds)
    first, second = (painted(lambda c, p=p: c.sprite(p, 50, 50)) for p in (stamped, drawn))
    assert ImageChops.difference(first, second).convert("L").getextrema()[1] < 100


def test_a_picture_drawn_in_bands_has_no_seams():
    image = painted(lambda canvas: canvas.sprite(BALL, 450, 450, 22), (900, 900))
    assert image.crop((440, 20, 460, 880)).getcolors() == [(20 * 860, (255, 0, 0))]
