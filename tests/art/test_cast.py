"""The animals, finds and signs, judged by their pixels."""

from itertools import combinations
from math import hypot, pi

import pytest
from PIL import Image, ImageChops

from tideglass import Shore
from tideglass.art import finds
from tideglass.art.animals import BEATS, CAST, POSES, animal
from tideglass.art.colours import CHANNEL, FLAT, INK, SAND, SHALLOWS
from tideglass.art.faces import Manner
from tideglass.art.glyphs import LINES, TURNED_ARROWS, glyph
from tideglass.art.hunters import HUNTERS
from tideglass.art.logo import icon
from tideglass.art.pen import area, blob, ellipse, grown, limb, trace, twin
from tideglass.art.picture import TILE
from tideglass.art.portraits import portrait
from tideglass.art.portraits.crabs import face_on
from tideglass.hunters import BRAINS
from tideglass.kinds import NAMES
from tideglass.render.camera import Camera

from support import DOWN, LEFT, RIGHT, UP

GROUNDS = (SAND, FLAT, SHALLOWS, CHANNEL)


def seen(picture, tile=20, ground=SAND):
    """Return a picture in the middle of three tiles by three."""
    camera = Camera((3 * tile, 3 * tile))
    camera.canvas.box((0, 0, *camera.size), ground)
    camera.canvas.sprite(picture, 1.5 * tile, 1.5 * tile, tile / TILE)
    camera.render(camera.canvas.finish())
    return Image.frombytes("RGB", camera.size, bytes(camera.pixels))


def greys_apart(first, second, by=40):
    return sum(ImageChops.difference(first.convert("L"), second.convert("L")).histogram()[by:])


def outline(picture):
    """Return the pixels that hide the ground, whatever its colour."""
    leak = ImageChops.difference(seen(picture, ground=0), seen(picture, ground=0xFFFFFF))
    return {place for place, grey in enumerate(leak.convert("L").tobytes()) if grey < 128}


def test_a_curve_passes_through_its_knots_and_runs_straight_between_corners():
    assert {(0, 0), (5, 4), (9, 0)} < set(trace("0,0 5,4 9,0"))
    assert blob("0,0! 4,0! 4,3!") == [(0, 0), (4, 0), (4, 3)]
    assert twin("5,0! 0,2!") == [(5, 0), (0, 2), (0, -2)]


@pytest.mark.parametrize("winding", [1, -1])
def test_an_outline_grows_outwards_whichever_way_it_is_wound(winding):
    circle = ellipse(0, 0, 10, 10)[::winding]
    assert [hypot(*point) for point in grown(circle, 2)] == pytest.approx([12] * len(circle), 0.01)


def test_a_limb_tapers_between_round_ends():
    shape = limb([(0, 0), (10, 0), (20, 0)], 8, 4)
    assert (10, 3) in shape
    assert abs(area(shape)) == pytest.approx(20 * 6 + pi * (4**2 + 2**2) / 2, 0.02)


@pytest.mark.parametrize("name", NAMES)
def test_a_hunter_has_a_brain_words_a_portrait_and_a_tour_scene_of_its_own(name):
    hunter, others = HUNTERS[name], [HUNTERS[other] for other in NAMES if other != name]
    assert BRAINS[NAMES.index(name)].__name__ == name
    assert name in hunter.words and name in hunter.tour.title
    assert name in dict(Shore.parse(hunter.tour.shore).lairs)
    assert portrait(name, Manner("calm")).shapes != portrait(name, Manner("glad")).shapes
    assert not any(set(hunter) & set(other) for other in others)


@pytest.mark.parametrize("name", CAST)
def test_an_animal_moves_in_every_pose_and_stays_near_its_tile(name):
    for pose in POSES:
        pictures = [animal(name, RIGHT, pose, beat) for beat in range(BEATS)]
        assert len({seen(picture).tobytes() for picture in pictures}) > 2, pose
        assert max(abs(edge) for picture in pictures for edge in picture.bounds) < 1.3 * TILE, pose


@pytest.mark.parametrize("name", NAMES)
def test_a_hunters_mode_shows_in_greyscale(name):
    for first, second in combinations(("walking", "asleep", "tempted", "stranded"), 2):
        pair = (seen(animal(name, RIGHT, pose, 2)) for pose in (first, second))
        assert greys_apart(*pair) > 40, (first, second)


def test_no_two_animals_share_an_outline():
    outlines = {name: outline(animal(name, RIGHT, "walking", 2)) for name in CAST}
    for (name, first), (other, second) in combinations(outlines.items(), 2):
        assert len(first & second) < 0.75 * len(first | second), (name, other)


@pytest.mark.parametrize("ground", GROUNDS, ids=hex)
def test_animals_and_finds_stand_out_in_greyscale_at_sixteen_pixels_a_tile(ground):
    bare = Image.new("RGB", (48, 48), f"#{ground:06x}")
    for name in CAST:
        assert greys_apart(seen(animal(name, UP, "walking", 0), 16, ground), bare) > 50, name
    for find in [finds.pearl(), *map(finds.glass, range(finds.GLASS_VARIANTS))]:
        assert greys_apart(seen(find, 16, ground), bare) > 25


def test_a_heron_points_its_beak_the_way_it_goes():
    for way, edge in ((LEFT, 0), (UP, 1), (RIGHT, 2), (DOWN, 3)):
        reaches = [abs(reach) for reach in animal("heron", way, "dashing", 0).bounds]
        assert reaches.index(max(reaches)) == edge


def test_a_load_shows_on_the_shell_but_any_load_needs_only_a_few_pictures():
    pictures = {animal("crab", UP, "walking", 0, load) for load in range(500)}
    assert len({seen(picture).tobytes() for picture in pictures}) == len(pictures) == 7
    assert len({finds.glass(variant) for variant in range(-500, 500)}) == finds.GLASS_VARIANTS


def test_tuck_and_his_shell_can_part():
    whole, bare, shell = (
        outline(animal("crab", UP, pose, 0)) for pose in ("still", "bare", "shell")
    )
    assert max(len(bare), len(shell)) < 0.9 * len(whole)


def test_no_two_glyphs_look_alike():
    names = {"star", "star outline", "lock", "pause", *LINES, *TURNED_ARROWS}
    assert len({seen(glyph(name, INK)).tobytes() for name in names}) == len(names)
    assert greys_apart(seen(finds.life(True)), seen(finds.life(False))) > 40


def test_the_icon_is_opaque_and_a_round_mask_leaves_tuck_nearly_whole():
    assert len(outline(icon())) == 20 * 20
    tuck = icon().shapes[-len(face_on()) :]
    reaches = [hypot(*point) for shape in tuck for point in shape.points]
    assert sum(reach < 0.4 * TILE for reach in reaches) > 0.95 * len(reaches)
    assert max(reaches) < TILE / 2
