from itertools import pairwise

import numpy as np
import pytest

from wakka import Game
from wakka.app.art import cast
from wakka.app.art.font import GLYPHS, printable, strokes
from wakka.app.art.fruit import FRUITS
from wakka.app.drawing import Sprite, Text
from wakka.app.looks import LOOKS
from wakka.app.sound.synth import RATE
from wakka.app.sound.tunes import SIRENS, SOUNDS
from wakka.bots.autopilot import Autopilot
from wakka.desktop.camera import Camera
from wakka.mazes.generator import generate
from wakka.rulesets import arcade

from support import GAMES, LEFT, UP, Player, clear_food, eat, place_pacman

LOOPS = [*(f"siren{step}" for step in range(SIRENS)), "fright", "eyes"]


def extent(picture, colour):
    ys, xs = np.nonzero((np.abs(np.array(picture, int) - colour) < 100).all(axis=2))
    return xs.min(), ys.min(), xs.max() + 1, ys.max() + 1


def pictures(player, seconds):
    seen = set()
    for _ in range(round(seconds * 60)):
        player.frame()
        seen |= {op.picture for op in player.front if isinstance(op, Sprite)}
    return seen


def test_the_tutorial_looks_as_its_listing_draws_it():
    assert (LOOKS["tutorial"].window_size, LOOKS["tutorial"].window_title) == (
        (560, 620),
        "Pac-Man",
    )
    player = Player(rules="tutorial", size=(560, 620))
    picture = player.picture()
    assert {picture.getpixel((x, 0)) for x in range(560)} == {(0, 0, 255)}
    assert picture.getpixel((13 * 20 + 10, 12 * 20 + 10)) == (0, 0, 0)
    assert extent(picture.crop((20, 20, 40, 40)), (255, 255, 255)) == (7, 7, 13, 13)
    assert extent(picture.crop((20, 60, 40, 80)), (255, 255, 255)) == (3, 3, 17, 17)
    left, top, right, bottom = extent(picture.crop((0, 320, 560, 620)), (255, 255, 0))
    assert left >= 260 and right <= 280 and top >= 20 and bottom <= 40
    (score,) = [op for op in player.front if isinstance(op, Text)]
    assert (score.text, score.x) == ("Score: 0", 10) and 590 <= score.y <= 594


def test_the_dos_game_has_three_mouths_eight_pictures_a_ghost_and_its_score_on_top():
    player = Player(rules="dos").begin()
    look = LOOKS["dos"]
    assert {cast.pacman(UP, mouth, look.pacman) for mouth in (0, 22, 45)} <= pictures(player, 0.5)
    seen = pictures(player, 14)
    poses = [(way, skirt) for way in range(4) for skirt in (0, 1)]
    assert all(cast.ghost(look.ghosts[0], *pose, look.eye_white, None) in seen for pose in poses)
    assert min((op.y, op.text) for op in player.front if isinstance(op, Text))[1] == "SCORE"
    eat(player.begin().game, (7, 1))
    assert cast.frightened(look.fright, 0) in pictures(player, 0.5)


@pytest.mark.parametrize("size", [(300, 900), (1366, 700), (3840, 2160), (97, 131)])
@pytest.mark.parametrize("maze", [None, generate(1, (90, 40))], ids=["own", "wide"])
def test_the_whole_maze_fits_any_window_in_proportion(size, maze):
    player = Player(size=size, maze=maze).begin()
    layout = player.play.draw_game(player.app.canvas).layout
    left, top, width, height = layout.maze_rect
    assert left >= 0 and top >= 0 and left + width <= size[0] and top + height <= size[1]
    assert (
        width / player.game.maze.width == height / player.game.maze.height == layout.maze.scale * 8
    )


@pytest.mark.parametrize("rules", GAMES)
def test_painting_only_the_changes_gives_the_same_picture_as_painting_it_all(rules):
    game, pilot, camera = Game(rules), Autopilot(1, 10), Camera((336, 432))
    for frame in range(1, int(game.fps * 30)):
        game.step(pilot(game) if game.phase == "playing" else None)
        camera.shoot(game)
        if frame % int(game.fps * 3) == 0:
            fresh = Camera(camera.size)
            fresh.shoot(game)
            assert camera.pixels == fresh.pixels


def test_an_actor_in_a_short_tunnel_shows_at_both_mouths():
    player = Player(rules="tribute").begin()
    place_pacman(player.game, (0, 14), LEFT, nudge=(-3, 0))
    row = player.picture().crop((0, 260, 448, 300))
    left, _, right, _ = extent(row, (255, 255, 0))
    assert (left, right) == (0, 448)


@pytest.mark.parametrize("calm", [False, True])
def test_the_maze_flashes_four_times_unless_flashing_is_reduced(calm):
    player = Player().begin()
    player.shell.profile.change(reduce_flashing=calm)
    clear_food(player.game, keep=[(12, 23)])
    wipes = 0
    while player.game.level == 1:
        wipes += player.frame().drawing.wipe
    assert wipes == (0 if calm else 8)


def test_badges_tell_the_ghosts_apart_without_colour():
    player = Player().begin()
    player.shell.profile.change(ghost_badges=True)
    worn = {op.picture for op in player.frame().drawing.front if isinstance(op, Sprite)}
    bodies = LOOKS["arcade"].ghosts
    badges = {each.shapes[1] for each in worn if each.shapes and each.shapes[0].colour in bodies}
    assert len(badges) == 4 and {badge.colour for badge in badges} == {0}


def test_every_fruit_and_every_character_is_drawn():
    assert {arcade.level(number).fruit for number in range(1, 22)} == set(FRUITS) and len(
        FRUITS
    ) == 8
    assert all(strokes(chr(code)) for code in range(33, 127))
    assert printable("é\n日") == "e??" and "?" in GLYPHS


def samples(name):
    return np.frombuffer(SOUNDS[name](), "<i2").astype(float)


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_audible_unclipped_and_free_of_clicks(name):
    wave = samples(name)
    assert 1500 < wave.std() < 9000 and np.abs(wave).max() < 30_000 and abs(wave.mean()) < 400
    if name in LOOPS:
        assert abs(wave[0] - wave[-1]) <= np.abs(np.diff(wave[-200:])).max() * 1.1
    else:
        assert abs(wave[0]) < 300 and abs(wave[-1]) < 600


def test_the_siren_rises_as_the_dots_run_out():
    def pitch(wave):
        return np.count_nonzero(np.diff(wave > 0)) / 2 / (len(wave) / RATE)

    player, heard = Player().begin(), []
    for left in (240, 140, 90, 50, 5):
        clear_food(player.game, keep=player.game.dots[:left])
        heard.append(pitch(samples(player.frame().loop)))
    assert all(high > low * 1.1 for low, high in pairwise(heard))


def test_a_good_game_makes_every_sound_of_play():
    player, loops = Player(seed=1, bot=lambda seed: Autopilot()), set()
    while player.game.score < 10_500:
        loops.add(player.frame().loop)
    assert {"fright", "eyes", "siren0", "siren4"} <= loops
    assert {"start", "pellet", "ghost", "fruit", "extra life", "cleared"} <= set(player.heard)
