"""The title, the map, the window and the wordless scenes."""

from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops

from tideglass.app.cutscenes.interludes import ENDINGS, INTERLUDES
from tideglass.app.cutscenes.maps import draw_map
from tideglass.app.cutscenes.stained_glass import draw_stained_glass
from tideglass.app.cutscenes.title import draw_title
from tideglass.art.colours import PAPER
from tideglass.art.logo import logo
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Sprite, Text
from tideglass.game.campaigns import CAMPAIGNS
from tideglass.render.camera import Camera

SCENES = {**INTERLUDES, **ENDINGS}
SHAPES = [(340, 330), (520, 270), (390, 780), (430, 330), (1100, 680), (2000, 400), (3840, 2160)]
NO_STARS = [()] * 12


def photograph(size, draw, density=1):
    camera = Camera(size, density)
    draw(camera.canvas)
    camera.render(camera.canvas.finish())
    return Image.frombytes("RGB", size, bytes(camera.pixels))


def extent(sprite):
    left, top, right, bottom = (edge * sprite.scale for edge in sprite.picture.bounds)
    return sprite.x + left, sprite.y + top, sprite.x + right, sprite.y + bottom


def changed(first, second):
    return sum(ImageChops.difference(first, second).convert("L").histogram()[8:])


@pytest.mark.parametrize("size", SHAPES, ids=str)
@pytest.mark.parametrize("mode", CAMPAIGNS)
def test_a_maps_targets_are_large_apart_inside_and_on_their_numbers(mode, size):
    canvas = Canvas(size[0] + 30, size[1] + 50)
    targets = draw_map(canvas, (30, 50, *size), mode, NO_STARS, 12, 1, 0)
    numbers = {op.text: op for op in canvas.finish().front if isinstance(op, Text)}
    assert len(targets) == len(CAMPAIGNS[mode])
    for level, (left, top, width, height) in enumerate(targets, start=1):
        assert min(width, height) >= 44
        assert 30 <= left <= canvas.width - width and 50 <= top <= canvas.height - height
        number = numbers[str(level)]
        assert left < number.x < left + width and top < number.y < top + height
    for (x, y, width, height), (u, v, _, _) in combinations(targets, 2):
        assert abs(x - u) >= width or abs(y - v) >= height


def test_the_map_shows_each_star_locks_and_the_choice_at_the_right_stop():
    def chart(second=(), reached=4, chosen=1):
        shown = "coast", [(), second, *NO_STARS[2:]], reached, chosen, 0
        return photograph((520, 270), lambda on: draw_map(on, area, *shown))

    def stops_that_differ(first, second):
        boxes = [(x, y, x + width, y + height) for x, y, width, height in targets]
        return [n for n, box in enumerate(boxes, 1) if changed(first.crop(box), second.crop(box))]

    area = 0, 0, 520, 270
    targets = draw_map(Canvas(520, 270), area, "coast", NO_STARS, 1, 1, 0)
    careful, quick = chart(("cleared", "never caught")), chart(("cleared", "under par"))
    assert stops_that_differ(careful, quick) == [2]
    assert stops_that_differ(chart(), chart(reached=5)) == [5]
    assert stops_that_differ(chart(), chart(chosen=3)) == [1, 3]


@pytest.mark.parametrize("mode", CAMPAIGNS)
def test_each_shore_adds_a_pane_to_its_window(mode):
    shores = len(CAMPAIGNS[mode])

    def window(count):
        panes = [True] * count + [False] * (shores - count)
        return photograph(
            (120, 120), lambda on: draw_stained_glass(on, (0, 0, 120, 120), panes, 1, mode)
        )

    assert min(changed(*pair) for pair in pairwise(map(window, range(shores + 1)))) > 100


@pytest.mark.parametrize("size", SHAPES, ids=str)
def test_the_logo_and_the_cast_keep_to_the_titles_area(size):
    canvas = Canvas(size[0], size[1] + 200)
    draw_title(canvas, (0, 0, *size), 1.5)
    backdrop, front, _ = canvas.finish()
    logos = [op for op in backdrop if isinstance(op, Sprite) and op.picture is logo()]
    cast = [op for op in front if len(op.picture.shapes) > 10]
    assert (len(logos), len(cast)) == (1, 7)
    for left, top, right, bottom in map(extent, logos + cast):
        assert 0 <= left < right <= size[0] and 0 <= top < bottom <= size[1]


@pytest.mark.parametrize("density", [1, 1.25, 2.625])
def test_no_paper_shows_between_the_layers_of_the_seaside(density):
    picture = photograph((333, 401), lambda on: draw_title(on, (0, 0, on.width, 130), 0), density)
    assert tuple(PAPER.to_bytes(3)) not in [colour for _, colour in picture.getcolors(10**6)]


@pytest.mark.parametrize("size", [(390, 780), (780, 360)], ids=str)
@pytest.mark.parametrize("name", SCENES)
def test_a_scene_is_wordless_keeps_moving_and_ends_with_everyone_in_view(name, size):
    scene, canvas, frames = SCENES[name], Canvas(*size), []
    for tenth in range(round(scene.seconds * 10) + 1):
        scene.draw(canvas, tenth / 10)
        frames.append(canvas.finish())
    assert not any(isinstance(op, Text) for frame in frames for op in frame.backdrop + frame.front)
    assert all(now[:2] != later[:2] for now, later in zip(frames, frames[15:], strict=False))
    assert len({id(frame.backdrop) for frame in frames}) <= (14 if name == "coast" else 1)
    for left, top, right, _ in map(extent, frames[-1].front):
        assert 0 <= left < right <= size[0] and top >= 0


@pytest.mark.parametrize("size", [(1, 1), (2, 300), (300, 2)], ids=str)
def test_a_sliver_of_a_window_still_gets_a_picture(size):
    area = 0, 0, *size
    for draw in (
        lambda on: draw_title(on, area, 2),
        lambda on: draw_map(on, area, "coast", NO_STARS, 1, 1, 0),
        lambda on: draw_map(on, area, "rockpools", NO_STARS, 1, 1, 0),
        lambda on: INTERLUDES[6].draw(on, 7),
        lambda on: ENDINGS["coast"].draw(on, 11),
        lambda on: ENDINGS["rockpools"].draw(on, 11),
    ):
        assert photograph(size, draw).getpixel((0, 0)) != tuple(PAPER.to_bytes(3))
