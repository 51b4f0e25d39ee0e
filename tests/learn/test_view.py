import pytest

from tideglass import Game
from tideglass.app.learn import overlay_marks
from tideglass.app.learn.brain_trace import senses_of
from tideglass.app.learn.code_listing import MOST_CHARACTERS, listing
from tideglass.app.learn.overlay import sight_lines
from tideglass.app.learn.source import brain_source
from tideglass.app.learn.tour_scenes import SCENES
from tideglass.app.learn.view import MOST_SHOWN, LearnView
from tideglass.art.colours import CORAL, HUNTER_COLOURS
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Line, Sprite, Text
from tideglass.game.coast import COAST
from tideglass.kinds import NAMES
from tideglass.scene.game_picture import Extras
from tideglass.scripts.loader import Loader, Source
from tideglass.shores.generator import generate
from tideglass.shores.shore import graph_of

from support import DOWN, RIGHT, ROOT, shore, staged, until, wait, walk

SIZES = [(360, 244), (360, 424), (640, 284), (640, 424), (1366, 712)]


def drawn(lens, game, size=(1366, 712), brains=None, with_text=True):
    canvas = Canvas(*size)
    layout = lens.draw(canvas, game, (0, 0, *size), Extras(), brains, with_text)
    return layout, canvas.finish().front


def texts(ops):
    return [op for op in ops if isinstance(op, Text)]


def under_way(**options):
    game = Game(**options)
    game.assist(invincible=True)
    game.step(None, 100)
    game.step(game.legal_moves[0], 20)
    return wait(game, 19)


@pytest.fixture(scope="module")
def busy():
    return under_way(level=len(COAST))


def test_the_numbers_and_the_path_lie_on_the_tiles_that_they_belong_to():
    game = staged("""
        #######
        #P   .#
        #~#~~~#
        #~~~#E#
        #######
    """)
    walk(game, DOWN)
    until(game, lambda: game.hunters[0].moving)
    lens = LearnView()
    lens.next_hunter(game)
    layout, ops = drawn(lens, game)
    path = [(5, 3), (5, 2), (4, 2), (3, 2), (3, 3), (2, 3), (1, 3), (1, 2)]
    lines = [[layout.tile_at(*at) for at in op.points] for op in ops if isinstance(op, Line)]
    assert path in lines
    numbers = {layout.tile_at(op.x, op.y): op.text for op in texts(ops)}
    assert numbers[5, 2] == "6"
    assert (2, 1) not in numbers


def test_sight_lines_stop_at_rock_and_at_the_range():
    graph = graph_of(shore("############\n#P# H      #\n#.##########\n############"))
    up, left, down, right = sight_lines(graph, (4, 1), 3)
    assert (up, left, down) == ([(4, 1)], [(4, 1), (3, 1)], [(4, 1)])
    assert right[-1] == (7, 1)


def test_what_is_drawn_for_a_brain_is_what_its_code_asks_for():
    assert senses_of(brain_source("gull")) == ((4,), 0, False, False)
    assert senses_of(brain_source("heron")) == ((), 7, False, False)
    assert senses_of(brain_source("cuttlefish")) == ((2,), 0, False, True)
    assert senses_of(brain_source("mink")) == ((6,), 0, True, False)
    assert senses_of("s.in_line(3)  # was s.within(5)") == ((), 3, False, False)


@pytest.mark.parametrize("size", SIZES)
def test_all_text_is_readable_and_on_the_screen_and_no_code_is_lost(busy, size):
    lens, pages = LearnView(), {}
    while lens.focus is not None or len(pages) < 2:
        _, ops = drawn(lens, busy, size)
        for op in texts(ops):
            assert op.size >= 12, op
            assert 0 <= op.x <= op.x + op.width <= size[0], op
            assert op.y <= size[1], op
        code = [op for op in texts(ops) if op.face == "code"]
        gutter = min((op.x + op.width for op in code), default=0) + 2
        pages[lens.focus] = pages.get(lens.focus, "") + "".join(
            o.text for o in code if o.x > gutter
        )
        lens.next_hunter(busy)
    for hunter in busy.hunters:
        assert "".join(pages[hunter.number].split()) == "".join(brain_source(hunter.name).split())


def test_code_keeps_every_character_at_any_width():
    source = 'def gull(s):  # café — 海\n\treturn "a b" if s.finds_left < 30 else ' + "x" * 90
    for width in range(10, 400, 13):
        shown = "".join(p.text for line in listing(source, width, 12, True) for p in line.pieces)
        assert "".join(shown.split()) == "".join(source.split())


def test_a_huge_function_says_how_much_is_left_out():
    last = listing("x" * (MOST_CHARACTERS + 1234), 400, 12, True)[-1]
    assert last.pieces[0].text == "# and 1,234 more characters"


def test_looking_changes_nothing_and_never_calls_a_brain(capsys):
    file = Loader().brains(Source("loud.py", "def gull(s):\n  print('asked')\n  return 3, 3"), 0)
    game, lens = under_way(brains=file.brains), LearnView()
    assert "asked" in capsys.readouterr().out
    before = game.digest()
    drawn(lens, game, brains=file)
    lens.prose(game, file)
    assert game.hunters[lens.focus].name == "gull"
    assert game.digest() == before
    assert not capsys.readouterr().out


def test_in_the_page_only_the_modes_are_written_on_the_canvas(busy):
    lens = LearnView()
    lens.next_hunter(busy)
    words = [op.text for op in texts(drawn(lens, busy, with_text=False)[1])]
    assert "retreating" in words
    assert not any("Target" in each or "def" in each for each in words)
    assert ("code", brain_source(busy.hunters[0].name)) in lens.prose(busy)


def test_of_a_crowd_it_explains_those_nearest_to_tuck():
    game, lens = under_way(shore=generate(1, (40, 40))), LearnView()
    x, y = game.crab.tile
    gaps = [abs(each.tile[0] - x) + abs(each.tile[1] - y) for each in game.hunters]
    assert sorted(gaps[case.number] for case in lens.cases(game)) == sorted(gaps)[:MOST_SHOWN]
    words = " ".join(op.text for op in texts(drawn(lens, game)[1]))
    assert f"{len(gaps) - MOST_SHOWN} more" in words


def test_it_copes_when_the_next_shore_has_no_such_hunter(busy):
    lens = LearnView()
    lens.focus = 5
    drawn(lens, busy)
    game = staged("#####\n#P .#\n#####")
    walk(game, RIGHT)
    assert "no hunters" in " ".join(op.text for op in texts(drawn(lens, game)[1]))
    lens.next_hunter(game)
    assert lens.focus is None


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/brains/*.py")), ids=lambda p: p.name)
def test_an_example_brain_plays_its_own_way(path):
    file = Loader().brains(Source(path.name, path.read_text()), 0)
    assert all(file.reasons.values())
    theirs, ours = under_way(level=len(COAST), brains=file.brains), under_way(level=len(COAST))
    assert theirs.digest() != ours.digest()


@pytest.mark.parametrize("kind", ["heron", "mink", "cuttlefish"])
def test_what_a_brain_goes_by_is_drawn_on_the_shore(kind):
    stroll = SCENES[NAMES.index(kind)].stage()
    stroll.play_until(stroll.clock + 125)
    game, lens = stroll.game, LearnView()
    lens.next_hunter(game)
    layout, ops = drawn(lens, game)
    lines = [[layout.tile_at(*at) for at in op.points] for op in ops if isinstance(op, Line)]
    spots = {
        overlay_marks.spot(colour, size)
        for colour in (CORAL, HUNTER_COLOURS["mink"])
        for size in range(8)
    }
    sprites = [op for op in ops if isinstance(op, Sprite) and op.picture in spots]
    spotted = {layout.tile_at(op.x, op.y) for op in sprites}
    if kind == "heron":
        assert [(x, 3) for x in range(game.hunters[0].tile[0], 12)] in lines
        assert not spotted
    elif kind == "mink":
        assert spotted == set(game.prints)
    else:
        steps = sorted(game.shore.distance(tile, game.shore.burrow) for tile in spotted)
        far = game.shore.distance(game.hunters[0].decision.crab, game.shore.burrow)
        assert steps == list(range(1, far))
        assert game.hunters[0].target in spotted
