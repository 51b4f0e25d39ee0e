"""A frame that runs out of time shows stand-ins, and later frames put the picture right."""

import json
from itertools import count
from weakref import WeakSet

import pygame
import pytest

from tideglass import Game, Shore
from tideglass.art.picture import Picture, disc
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Collage, Sprite
from tideglass.render import prefetch
from tideglass.render.camera import Camera
from tideglass.render.renderer import Renderer
from tideglass.scene.game_picture import draw_game
from tideglass.web import draw_protocol

from support import RIGHT

RED, BLUE = 0xFF0000, 0x0000FF
SIZE = 370, 410
COVE = "#########\n#P  ,,~ #\n# #.,,~G#\n#########"


@pytest.fixture(autouse=True)
def ticking(monkeypatch):
    """Each look at the clock takes a second."""
    monkeypatch.setattr(prefetch, "perf_counter", count().__next__)
    monkeypatch.setattr(draw_protocol, "perf_counter", count().__next__)


class Live:
    def __init__(self):
        self.canvas, self.painter = Canvas(*SIZE, live=True), Renderer(pygame.Surface(SIZE, 0, 32))

    def show(self, seconds, picture=None, x=50, scale=1):
        if picture:
            self.canvas.sprite(picture, x, 50, scale)
        self.painter.paint(self.canvas.finish(), seconds)

    def colour_at(self, x, y):
        return int.from_bytes(self.painter.surface.get_at((x, y))[:3])


def test_a_hurried_game_ends_up_as_the_whole_picture():
    game, live, camera, hurried = Game(shore=Shore.parse(COVE)), Live(), Camera(SIZE), 0
    game.assist(True)
    for _ in range(12):
        game.step(RIGHT, 85)
        for frame in count():
            was_behind = live.painter.is_behind or not frame
            draw_game(live.canvas, game)
            live.show(60)
            hurried += live.painter.is_behind
            if not (was_behind or live.painter.is_behind):
                break
        camera.shoot(game)
        assert pygame.image.tobytes(live.painter.surface, "RGB") == camera.pixels
    assert hurried > 12


def test_a_walker_keeps_its_last_pose_but_moves_on():
    live = Live()
    live.show(99, Picture([disc(RED, 0, 0, 5)]))
    live.show(0, Picture([disc(BLUE, 0, 0, 5)]), x=62)
    assert live.painter.is_behind
    assert live.colour_at(62, 50) == RED != live.colour_at(50, 50)


@pytest.mark.parametrize("counts", [(1, 4), (4, 1)])
def test_a_walker_keeps_its_last_pose_when_more_or_less_is_drawn_before_it(counts):
    live, stone = Live(), Picture([disc(0, 0, 0, 2)])
    for count_of_stones, colour, seconds in zip(counts, (RED, BLUE), (99, 0), strict=True):
        for place in range(count_of_stones):
            live.canvas.sprite(stone, 50, 58 + place)
        live.show(seconds, Picture([disc(colour, 0, 0, 5)]))
    assert live.painter.is_behind and live.colour_at(50, 50) == RED


def test_a_picture_stands_in_for_itself_at_another_size():
    live, ball = Live(), Picture([disc(RED, 0, 0, 5)])
    live.show(99, ball)
    live.show(0, ball, scale=4)
    assert live.painter.is_behind and live.colour_at(65, 50) == RED


def test_ground_shows_its_sketch_and_is_not_made_until_there_is_time():
    live, ground = Live(), Collage(0, (shape for shape in []), (0, 0, 40, 40), [[RED, BLUE]])
    live.show(0, ground)
    assert (live.colour_at(55, 60), live.colour_at(85, 60)) == (RED, BLUE)
    assert not ground.is_made


def slow_picture():
    return Picture(disc(RED, 0, 0, radius) for radius in range(1, 20))


def test_what_was_prepared_needs_no_time():
    live, picture = Live(), slow_picture()
    for _ in range(30):
        live.canvas.prepare("next", lambda: [Sprite(picture, 1, 0, 0)])
        live.show(5)
    live.show(0, picture)
    assert not live.painter.is_behind and live.colour_at(50, 50) == RED


def test_poses_that_went_by_half_made_are_let_go():
    live, poses = Live(), WeakSet()
    for _ in range(50):
        poses.add(pose := slow_picture())
        live.show(5, pose)
    assert live.painter.is_behind and len(poses) < 10


def test_the_page_is_sent_what_is_coming_a_little_at_a_time():
    canvas, line, sent = Canvas(10, 10), draw_protocol.DrawEncoder(), []
    for _ in range(30):
        canvas.prepare("next", lambda: [Sprite(slow_picture(), 2, 0, 0) for _ in range(2)])
        sent.append(
            json.loads(
                draw_protocol.encoder(id)(
                    line.message(canvas.finish(), draw_protocol.perf_counter() + 5)
                )
            )
        )
    assert not sent[0]["pictures"]
    assert [list(each["pictures"]) for each in sent if each["pictures"]] == [["0"], ["1"]]
    assert [sprite for each in sent for sprite in each["soon"][1]] == [[0, 2], [1, 2]]
    assert [each["soon"][0] for each in sent] == [True] + [False] * 29
