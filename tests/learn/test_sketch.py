"""What a bot draws on the shore."""

import json
from itertools import count, repeat

import pytest

from tideglass import Direction, sketch
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Box, Line, Text
from tideglass.isolation.limits import Limits
from tideglass.isolation.loader import ChildLoader
from tideglass.scene.game_picture import Extras, draw_game
from tideglass.scripts.loader import Loader, ScriptError, Source
from tideglass.sketch import Drawing

from player import Player
from support import staged

ARTIST = """
from tideglass import Direction, sketch
def move(game):
    if not hasattr(move, "has_drawn"):
        move.has_drawn = True
        sketch.tiles({(2, 1): 1, (3, 1): 4}, "blue")
        sketch.numbers({(2, 1): 12345, (3, 1): 1 / 3})
        sketch.path([(1, 1), [2, 1], (3, 1)])
        sketch.arrows({(1, 1): Direction.UP, (2, 1): None})
"""
DRAWN = Drawing(
    tints=(((2, 1), "#2f6fd0", 0.25), ((3, 1), "#2f6fd0", 1)),
    labels=(((2, 1), "12345"), ((3, 1), "0.33")),
    paths=((((1, 1), (2, 1), (3, 1)), "#e0452b"),),
    arrows=(((1, 1), Direction.UP, "#26343f"),),
)


def drawn(work):
    return sketch.collect(work)[1]


@pytest.mark.parametrize("loader", [Loader(), ChildLoader(Limits())], ids=["page", "window"])
def test_a_drawing_reaches_the_host_whole(loader):
    bot = loader.bot(Source("a.py", ARTIST), 0)
    assert [bot.move_and_draw(staged()) for _ in range(2)] == [(None, DRAWN), (None, None)]
    bot.close()


def test_a_drawing_stays_on_show_until_the_bot_draws_again():
    text = f"{ARTIST}    elif game.frame > 200:\n        sketch.clear()"
    player = Player(bot=Source("a.py", text), size=(1000, 700)).begin()
    player.wait(1)
    assert "0.33" in player.text
    player.wait(1.5)
    assert "0.33" not in player.text


def test_each_mark_lies_on_its_tile_and_none_off_the_shore():
    game, canvas = staged(), Canvas(800, 600)
    off = Drawing(tints=(((-1, 0), "#000000", 1),), labels=(((10**400, 1), "far"),))
    for drawing in (off, DRAWN):
        layout = draw_game(canvas, game, None, Extras(hud=False, drawing=drawing))
        ops = canvas.finish().front
        tints = [layout.tile_at(*op.rect[:2]) for op in ops if type(op) is Box and op.radius > 7]
        texts = {op.text: layout.tile_at(op.x, op.y) for op in ops if type(op) is Text}
        assert tints == [tile for tile, _, _ in drawing.tints if drawing is DRAWN]
        assert "far" not in texts
    assert (texts["12345"], texts["0.33"]) == ((2, 1), (3, 1))
    lines = [[layout.tile_at(*at) for at in op.points] for op in ops if type(op) is Line]
    assert [(1, 1), (2, 1), (3, 1)] in lines


def test_where_nobody_is_watching_it_does_nothing_at_all():
    tiles = iter([(1, 1)])
    sketch.path(tiles)
    sketch.numbers("nonsense")
    assert list(tiles) == [(1, 1)] and drawn(lambda: None) is None


def test_a_drawing_is_bounded_however_much_is_drawn():
    def flood():
        sketch.numbers({(0, 0): "x" * 999})
        sketch.tiles(zip(count(), repeat(1)))
        sketch.path(repeat((1, 1)))

    assert len(json.dumps(vars(drawn(flood)))) < 40 * sketch.MOST_MARKS


@pytest.mark.parametrize(
    ("values", "strengths"),
    [
        ([None, (1, 1)], [0.6, 0.6]),
        ([0, 0], [0, 0]),
        ([-2, -1, 2], [0, 0.25, 1]),
        ([float("nan"), float("-inf"), 1, 2, float("inf")], [0, 0, 0.5, 1, 1]),
    ],
)
def test_a_dict_of_tiles_is_shaded_by_its_numbers(values, strengths):
    drawing = drawn(lambda: sketch.tiles({(x, 0): value for x, value in enumerate(values)}))
    assert [strength for _, _, strength in drawing.tints] == strengths


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("tiles((1, 1))", "tiles such as"),
        ("tiles([(1, 1)], 'puce')", "is no colour"),
        ("path([(1.5, 1)])", "tiles such as"),
        ("numbers([1, 2])", "needs a dict"),
        ("arrows({(1, 1): 'up'})", "needs a Direction"),
    ],
)
def test_a_slip_is_named_at_the_bots_own_line(call, cause):
    text = f"from tideglass import sketch\ndef move(game):\n    sketch.{call}"
    with pytest.raises(ScriptError, match=rf"a\.py:3: .*{cause}"):
        Loader().bot(Source("a.py", text), 0).move_and_draw(staged())
