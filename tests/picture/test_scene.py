import random
from itertools import product

import pytest
from pictures import around, changed, image_of, painted, photo
from PIL import ImageStat

from tideglass import Game, Shore
from tideglass.art.colours import CHANNEL
from tideglass.art.text import measure
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Text
from tideglass.render.camera import Camera
from tideglass.scene.game_picture import Extras, draw_draft, draw_game, prepare_shore

from support import DOWN, FIXTURE, RIGHT, staged, until, walk

BAY = """
    ###########
    #P.     , #
    #   ,,,,, #
    # ,,,~~,, #
    #,,~~~~~,,#
    #,~~~,~~~,#
    ###########
"""
FIELD = "\n".join(["#" * 200, *["#" + " ,,~" * 49 + " .#"] * 198, "#" * 200]).replace(" ", "P", 1)


def at_tide(game, tide, progress=0):
    return until(game, lambda: game.tide == tide and game.tide_progress >= progress)


def texts(game, size=(360, 480), **extras):
    canvas = Canvas(*size)
    draw_game(canvas, game, None, Extras(**extras))
    return [op for op in canvas.finish().front if isinstance(op, Text)]


@pytest.mark.parametrize("level", [1, 4, 7, 10])
def test_grounds_differ_in_greyscale_at_every_tide_and_in_every_light(level):
    game = staged(BAY, level=level)
    for tide, progress in ("low", 0), ("rising", 0.9), ("high", 0), ("falling", 0.9):
        image, layout = photo(at_tide(game, tide, progress), (330, 210), hud=False, calm=True)
        greys = {"sand": [], "dry": [], "wet": []}
        for tile in product(range(3, 10), range(1, 6)):
            ground = "sand" if game.shore.ground(tile) == "sand" else "dry"
            grey = ImageStat.Stat(around(image, layout, tile, 0.15).convert("L")).median[0]
            greys["wet" if game.is_wet(tile) else ground].append(grey)
        assert max(greys["wet"]) + 8 < min(greys["dry"] or greys["sand"]), tide
        assert max(greys["dry"], default=0) + 8 < min(greys["sand"]), tide


def test_every_rock_and_no_open_tile_looks_like_rock():
    dice = random.Random(2)
    rows = ["".join(dice.choice("#  ") for _ in range(14)) for _ in range(10)]
    layouts = []
    image = painted(lambda c: layouts.append(draw_draft(c, rows, (0, 0, 280, 200), 0)), (280, 200))
    for x, y in product(range(14), range(10)):
        grey = ImageStat.Stat(around(image, layouts[0], (x, y), 0.15).convert("L")).median[0]
        assert (grey < 200) == (rows[y][x] == "#"), (x, y)


@pytest.mark.parametrize("tide", ["rising", "falling"])
def test_the_turning_tide_moves_over_the_flats(tide):
    game = staged(BAY)
    pictures = [photo(at_tide(game, tide, n / 4), hud=False, calm=True)[0] for n in range(4)]
    assert len({picture.tobytes() for picture in pictures}) == 4


@pytest.mark.parametrize("calm", [False, True])
def test_the_water_moves_unless_motion_is_reduced(calm):
    game = staged(BAY)
    before, layout = photo(game, hud=False, calm=calm)
    game.step(None, 40)
    after, _ = photo(game, hud=False, calm=calm)
    assert bool(changed(*(around(each, layout, (5, 5), 2) for each in (before, after)))) != calm


@pytest.mark.parametrize("size", [(360, 480), (640, 340), (844, 220), (1366, 768), (3840, 2160)])
def test_the_shore_and_the_hud_fit_the_window_and_leave_room_to_pause(size):
    canvas = Canvas(*size)
    layout = draw_game(canvas, staged(BAY), None, Extras(best=1_234_567, caption="Practice " * 9))
    left, top, width, height = layout.rect
    assert 0 <= left <= size[0] - width and 0 <= top <= size[1] - height
    assert (width, height) == (11 * layout.tile_size, 7 * layout.tile_size)
    assert layout.tile_at(*layout.point(3, 2)) == (3, 2)
    written = [op for op in canvas.finish().front if isinstance(op, Text)]
    assert len(written) >= 6
    for text in written:
        assert text.size >= 12 and text.x >= 0
        assert text.x + measure(text.text, text.size, text.face) <= min(
            size[0] - 52, left if text.y > top else size[0]
        )


@pytest.mark.parametrize("size", [(360, 480), (640, 340), (844, 220)])
def test_the_hud_tells_how_the_game_stands(size):
    game = staged()
    walk(game, RIGHT, 2)
    shown = " ".join(text.text for text in texts(game, size, best=900, caption="Practice"))
    for words in (
        "Best 900",
        "2 +30",
        f"{game.finds_left} to find",
        "Flood in",
        "0:00",
        "Practice",
    ):
        assert words in shown
    assert "Ebb in" in " ".join(text.text for text in texts(at_tide(staged(BAY), "high"), size))


@pytest.mark.parametrize("size", [(360, 400), (84, 84)])
def test_finds_prints_and_walkers_show_where_they_are(size):
    game = staged("########\n#P.   .#\n#      #\n#     S#\n########")
    before, layout = photo(game, size, hud=False, calm=True)
    walk(game, RIGHT, 3)
    after, _ = photo(game, size, hud=False, calm=True)
    bare, _ = photo(
        staged("########\n#P.    #\n#      #\n#      #\n########"), size, hud=False, calm=True
    )

    def differs(first, second, tile):
        return changed(around(first, layout, tile, 0.25), around(second, layout, tile, 0.25))

    assert differs(before, bare, (6, 1)) and differs(before, bare, (6, 3))
    assert all(differs(before, after, (x, 1)) for x in (1, 2, 3, 4))
    assert not differs(before, after, (6, 1))


def test_a_caught_crab_leaves_his_shell_and_runs_home():
    game = staged("#########\n#P     G#\n#.#######\n#########")
    walk(game, RIGHT, 4)
    until(game, lambda: game.phase == "caught")
    first, layout = photo(game, hud=False, calm=True)
    visited = []
    while game.phase_progress < 0.9:
        game.step(None, 4)
        later, _ = photo(game, hud=False, calm=True)
        visited += [
            x
            for x in (3, 1)
            if changed(*(around(each, layout, (x, 1), 0.2) for each in (first, later)))
        ]
    assert list(dict.fromkeys(visited)) == [3, 1]


def test_banking_and_clearing_are_announced():
    game = staged("####\n#P.#\n####")
    walk(game, RIGHT)
    until(game, lambda: game.phase == "cleared", RIGHT.opposite)
    assert {"+510", "Shore cleared!"} <= {text.text for text in texts(game)}


def test_badges_name_the_hunters_and_player_two():
    game = staged("#######\n#P.G H#\n#######")
    assert not {"G", "H"} & {text.text for text in texts(game)}
    game.steer(1, None)
    assert {"G", "Rival"} <= {text.text for text in texts(game, badges=True)}


def test_a_kept_turn_shows_on_that_side_of_tuck():
    game = staged(BAY)
    (plain, layout), (turning, _) = photo(game), photo(game, turn=DOWN)
    left, top, right, bottom = changed(plain, turning)
    assert layout.tile_at((left + right) / 2, (top + bottom) / 2) == (1, 2)


def test_a_huge_shore_scrolls_with_tuck_and_draws_only_what_is_near():
    game, canvas = Game(shore=Shore.parse(FIELD)), Canvas(360, 480)
    first = draw_game(canvas, game)
    game.step(RIGHT, 500)
    canvas.finish()
    layout, drawing = draw_game(canvas, game), canvas.finish()
    assert layout.left < first.left and layout.tile_size >= 16
    assert layout.point(*game.crab.position)[0] == pytest.approx(180, abs=1)
    assert len(drawing.backdrop) + len(drawing.front) < 200


@pytest.mark.parametrize("rows", [[], [""], ["P."], ["#?", "", "~T,x*E"]], ids=str)
def test_any_rows_are_drawn_within_their_area(rows):
    image = painted(lambda canvas: draw_draft(canvas, rows, (20, 10, 100, 70), 0.5))
    assert changed(image, painted(lambda canvas: None)) == (20, 10, 120, 80)


def test_a_stroke_shows_at_once_without_new_scenery():
    settled, rows, area = ["#####", "#P  #", "#####"], ["#####", "#P ~#", "#####"], (0, 0, 200, 120)
    canvas = Canvas(200, 120)
    draw_draft(canvas, settled, area, 0)
    scenery = canvas.finish().backdrop
    layout = draw_draft(canvas, rows, area, 0, settled=settled)
    assert canvas.finish().backdrop is scenery
    image = painted(lambda canvas: draw_draft(canvas, rows, area, 0, settled=settled), (200, 120))
    assert int.from_bytes(image.getpixel(layout.point(3, 1))) == CHANNEL


def test_a_prepared_shore_needs_no_new_ground():
    game, canvas, prepared = staged("#####\n#P.,#\n#~~~#\n#####"), Canvas(360, 400), set()
    for _ in range(60):
        prepare_shore(canvas, game.shore, game.level)
        prepared.add(canvas.finish(prefetch=True).soon)
    draw_game(canvas, game)
    assert set(canvas.finish().backdrop) <= prepared


@pytest.mark.parametrize("hud", [True, False])
def test_a_picture_does_not_depend_on_those_before_it(hud):
    game, dice, extras = Game(shore=FIXTURE), random.Random(3), Extras(hud=hud, badges=True)
    camera = Camera((360, 400) if hud else (8 * game.shore.width, 8 * game.shore.height))
    for _ in range(45):
        game.step(dice.choice(game.legal_moves), 35)
        camera.render_game(game, extras)
        fresh = Camera(camera.size)
        fresh.render_game(game, extras)
        assert not changed(image_of(camera), image_of(fresh))
