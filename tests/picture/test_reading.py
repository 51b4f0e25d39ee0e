"""What a player must be able to see at a glance, on a small phone and in greyscale."""

from itertools import product

import pytest
from pictures import around, changed, photo
from PIL import ImageStat

from tideglass import Game
from tideglass.app.coaching.hints import introduction
from tideglass.app.ui.callouts import draw_callout
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Box, Sprite
from tideglass.game.campaigns import BUILT_IN, CAMPAIGNS
from tideglass.scene import danger
from tideglass.scene.game_picture import Extras, draw_game
from tideglass.scene.hud import PAUSE_BUTTON, share_out
from tideglass.scene.layout import lay_out
from tideglass.scene.lighting import LIGHTS, POOL_LIGHTS
from tideglass.scene.terrain import Terrain

from player import Player
from support import DOWN, RIGHT, staged, until, walk

PHONE = 360, 640
SMALL_WINDOWS = (640, 360), (360, 560), (400, 360), (360, 380)
"""The last two are what the page leaves of the first two, beside its pad."""
SHORE = """
    #####################
    #P    ,,,,~~~~~~~~~~#
    #     ,,,,~~~~~~~~~~#
    #     ,,,,~~~~~~~~E~#
    #  .  ,,,,~~~~~~~~~~#
    #     ,,,,~~~~~~~~~~#
    #     ,,,,~~~~~~~~~~#
    #G    ,,,,~~~~~~~~~~#
    #####################
"""
HERON = """
    ###############
    #P            #
    #             #
    #          .  #
    ####### #######
    #       H  #  #
    #########x#####
    #             #
    ###############
"""


def awake(game):
    game.assist(True)
    return until(game, lambda: all(hunter.mode != "asleep" for hunter in game.hunters))


def greys(image, layout, tile, reach=0.2):
    return ImageStat.Stat(around(image, layout, tile, reach).convert("L"))


def marked(game, **extras):
    """Name the hunters that have spikes drawn under them."""
    canvas = Canvas(*PHONE)
    layout = draw_game(canvas, game, None, Extras(**extras))
    sprites = [op for op in canvas.finish().front if isinstance(op, Sprite)]
    places = [(op.x, op.y) for op in sprites if op.picture is danger.spikes()]
    return [
        hunter.name
        for hunter in game.hunters
        if pytest.approx(layout.point(*hunter.position), abs=1) in places
    ]


def test_only_the_hunters_that_can_reach_tuck_now_are_marked():
    game = staged(SHORE)
    walk(game, RIGHT)
    assert marked(game) == []  # they are asleep
    assert marked(awake(game)) == ["gull"]
    walk(game, RIGHT, 10)
    assert marked(game) == ["eel"]
    walk(game, RIGHT.opposite, 4)
    assert game.tide in ("low", "rising") and marked(game) == ["gull"]
    assert marked(until(game, lambda: game.tide == "high")) == ["eel"]
    assert marked(until(game, lambda: game.crab.tile == (1, 1), RIGHT.opposite)) == []


def test_a_hunter_with_water_in_its_way_is_not_marked():
    game = staged("#########\n#P .~~ G#\n#########")
    walk(game, RIGHT)
    assert marked(awake(game)) == []


def test_a_herons_beams_cover_just_the_tiles_that_it_can_see():
    game = staged(HERON)
    asleep, layout = photo(game, PHONE, calm=True)
    watching, _ = photo(awake(game), PHONE, calm=True)
    lit = {
        tile
        for tile in product(range(15), range(9))
        if abs(tile[0] - 8) + abs(tile[1] - 5) > 2
        and changed(*(around(each.convert("L"), layout, tile, 0.2) for each in (asleep, watching)))
    }
    assert lit == {(x, 5) for x in range(1, 6)}


def test_the_beam_that_finds_tuck_turns_dark():
    game = awake(staged("###########\n#P        #\n#.       H#\n###########"))
    before, layout = photo(game, PHONE)
    walk(game, DOWN)
    assert greys(photo(game, PHONE)[0], layout, (5, 2)).median[0] > 200  # one tile too far
    walk(game, RIGHT)
    after, _ = photo(game, PHONE)
    assert greys(after, layout, (5, 2)).mean[0] < greys(before, layout, (5, 2)).mean[0] - 60


@pytest.mark.parametrize("level", [1, 4, 7, 10])
@pytest.mark.parametrize("steps", [2, 6, 12])
def test_tuck_has_a_ring_that_shows_on_every_ground_and_in_every_light(level, steps):
    game = staged(SHORE.replace("G", " ").replace("E", "~"), level=level)
    walk(game, DOWN, 4)
    walk(game, RIGHT, steps)
    image, layout = photo(game, PHONE, calm=True)
    x, y = game.crab.position
    darkest, lightest = greys(image, layout, (x, y + 0.9), 0.15).extrema[0]
    assert lightest - darkest > 130


def test_a_hunter_does_not_hide_the_find_that_it_stands_on():
    game, alone = staged("#######\n#P~ .G#\n#######"), staged("#######\n#P~ . #\n#######")
    walk(game, RIGHT)
    walk(alone, RIGHT)
    until(game, lambda: game.hunters[0].position == (4, 1))
    (image, layout), (bare, _) = (photo(each, PHONE, calm=True) for each in (game, alone))
    assert changed(*(around(each, layout, (4, 1), 0.5) for each in (image, bare)))
    assert not changed(*(around(each, layout, (4, 1), 0.08) for each in (image, bare)))


@pytest.mark.parametrize("level", [1, 4, 7, 10])
def test_the_flats_look_dry_for_as_long_as_birds_can_walk_on_them(level):
    game = staged(SHORE.replace("G", " ").replace("E", "~"), level=level)
    for tide, progress, dry in ("rising", 0.5, True), ("rising", 0.99, True), ("high", 0, False):
        until(game, lambda t=tide, p=progress: game.tide == t and game.tide_progress >= p)
        image, layout = photo(game, PHONE, calm=True)
        flats = image.crop((*layout.point(6, 1), *layout.point(9, 7)))
        red, _, blue = ImageStat.Stat(flats).median
        assert (red > blue) == dry


@pytest.mark.parametrize("light", LIGHTS + POOL_LIGHTS)
def test_dry_ground_is_warm_and_water_cool_in_every_light(light):
    for colour, dry in (light.sand, True), (light.flat, True), (light.shallows, False):
        assert (colour >> 16 > colour & 255) == dry


def test_agents_are_shown_none_of_the_signs():
    game = awake(staged(HERON))
    walk(game, RIGHT, 2)
    assert marked(game) == ["heron"]
    canvas = Canvas(15 * 8, 9 * 8)
    draw_game(canvas, game, None, Extras(hud=False, calm=True))
    shown = {op.picture for op in canvas.finish().front}
    assert not shown & {danger.spikes(), danger.spotlight(True)}


def overlap(first, second):
    return all(
        first[axis] < second[axis] + second[axis + 2] - 0.01
        and second[axis] < first[axis] + first[axis + 2] - 0.01
        for axis in (0, 1)
    )


def arranged(shore, size):
    card, room = share_out((0, 0, *size), (shore.width, shore.height))
    return card, lay_out((shore.width, shore.height), room, 1, shore.burrow)


@pytest.mark.parametrize("size", SMALL_WINDOWS, ids=str)
@pytest.mark.parametrize("name", BUILT_IN)
def test_the_whole_of_every_shore_fits_clear_of_the_card_and_the_pause_button(name, size):
    shore = BUILT_IN[name].shore
    card, layout = arranged(shore, size)
    left, top, width, height = layout.rect
    assert (width, height) == (shore.width * layout.tile_size, shore.height * layout.tile_size)
    assert 0 <= left <= size[0] - width and 0 <= top <= size[1] - height
    pause = size[0] - PAUSE_BUTTON, 0, PAUSE_BUTTON, PAUSE_BUTTON
    assert not overlap(card.rect, layout.rect) and not overlap(pause, layout.rect)


@pytest.mark.parametrize("size", SMALL_WINDOWS, ids=str)
@pytest.mark.parametrize("mode", CAMPAIGNS)
def test_the_card_that_opens_a_shore_keeps_off_it(mode, size):
    for level in range(1, len(CAMPAIGNS[mode]) + 1):
        game, canvas = Game(mode, level), Canvas(*size)
        _, layout = arranged(game.shore, size)
        draw_callout(canvas, layout, game, introduction(game))
        boxes = [op.rect for op in canvas.ops if isinstance(op, Box)]
        assert boxes and not any(overlap(box, layout.rect) for box in boxes), game.shore_name
        assert all(left >= 0 and top >= 0 for left, top, _, _ in boxes)


def test_the_coast_has_every_kind_of_edge_and_only_where_the_rules_have_a_wall():
    kinds = set()
    for stop in BUILT_IN.values():
        shore, terrain = stop.shore, Terrain(stop.shore.rows)
        for tile in product(range(shore.width), range(shore.height)):
            edge = terrain.edge(*tile)
            kinds.add(edge)
            assert bool(edge) + terrain.is_rock(*tile) == (not shore.is_open(tile))
    assert kinds == {"", "buoys", "groyne", "fence"}


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1366, 768)], ids=str)
def test_tuck_does_not_hide_the_points_that_he_has_just_banked(size):
    player = Player(size=size).score()
    tile = draw_game(Canvas(*size), player.game).tile_size
    for _ in range(3):
        (points,) = (op for op in player.texts if op.text == "+10")
        (ring,) = (op for op in player.drawing.front if op[0] is danger.spotlight(False))
        assert not ring.y - tile < points.y < ring.y + tile + 0.7 * points.size
        player.wait(0.3)
