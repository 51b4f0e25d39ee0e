import pytest

from tideglass import Game
from tideglass.app.learn import overlay_marks
from tideglass.app.learn.code_listing import MOST_CHARACTERS, listing
from tideglass.app.learn.source import source_of
from tideglass.app.learn.tour_scenes import SCENES
from tideglass.app.learn.view import MOST_SHOWN, LearnView
from tideglass.art.colours import CORAL
from tideglass.art.hunters import HUNTER_COLOURS
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Line, Sprite, Text
from tideglass.game.campaigns import COAST
from tideglass.hunters import BRAINS
from tideglass.kinds import NAMES
from tideglass.scene.danger import sight_lines
from tideglass.scene.game_picture import Extras
from tideglass.scripts.loader import Loader, Source
from tideglass.shores.generator import generate
from tideglass.shores.shore import graph_of

from learning import loaded, watching
from support import DOWN, RIGHT, ROOT, shore, staged, until, wait, walk

SIZES = [(360, 244), (360, 424), (640, 284), (640, 424), (1366, 712)]


def drawn(view, game, size=(1366, 712), brains=None, with_text=True):
    canvas = Canvas(*size)
    layout = view.draw(canvas, game, (0, 0, *size), Extras(), brains, with_text)
    return layout, canvas.finish().front


def brain_source(kind):
    return source_of(BRAINS[NAMES.index(kind)])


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
    view = LearnView()
    view.next_hunter(game)
    layout, ops = drawn(view, game)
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


@pytest.mark.parametrize(
    ("test", "drawn_reach"), [("s.within(1 + 2)", 3), ("0 and s.within(3)", 0)]
)
def test_what_is_drawn_for_a_brain_is_what_it_really_asked(test, drawn_reach):
    file = loaded(f"def gull(s):\n  {test}\n  return s.lair")
    game = staged("#########\n#P .   G#\n#########")
    view = watching(game, file)
    walk(game, RIGHT)
    pictures = [
        op.picture for op in drawn(view, wait(game, 4), brains=file)[1] if type(op) is Sprite
    ]
    diamonds = [n for n in range(6) if overlay_marks.diamond(HUNTER_COLOURS["gull"], n) in pictures]
    assert diamonds == [drawn_reach] * bool(drawn_reach)


@pytest.mark.parametrize("size", SIZES)
def test_all_text_is_readable_and_on_the_screen_and_no_code_is_lost(busy, size):
    view, pages = LearnView(), {}
    while view.focus is not None or len(pages) < 2:
        _, ops = drawn(view, busy, size)
        for op in texts(ops):
            assert op.size >= 12, op
            assert 0 <= op.x <= op.x + op.width <= size[0], op
            assert op.y <= size[1], op
        code = [op for op in texts(ops) if op.face == "code"]
        gutter = min((op.x + op.width for op in code), default=0) + 2
        pages[view.focus] = pages.get(view.focus, "") + "".join(
            o.text for o in code if o.x > gutter
        )
        view.next_hunter(busy)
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
    game, view = under_way(brains=file.brains), LearnView()
    assert "asked" in capsys.readouterr().out
    before = game.digest()
    drawn(view, game, brains=file)
    view.prose(game, file)
    assert game.hunters[view.focus].name == "gull"
    assert game.digest() == before
    assert not capsys.readouterr().out


def test_in_the_page_only_the_modes_are_written_on_the_canvas(busy):
    view = LearnView()
    view.next_hunter(busy)
    words = [op.text for op in texts(drawn(view, busy, with_text=False)[1])]
    assert "retreating" in words
    assert not any("Target" in each or "def" in each for each in words)
    assert f"def {busy.hunters[0].name}(" in dict(view.prose(busy))["listing"]


def test_of_a_crowd_it_explains_those_nearest_to_tuck():
    game, view = under_way(shore=generate(1, (40, 40))), LearnView()
    x, y = game.crab.tile
    gaps = [abs(each.tile[0] - x) + abs(each.tile[1] - y) for each in game.hunters]
    assert (
        sorted(gaps[each.number] for each in view.explanations(game)) == sorted(gaps)[:MOST_SHOWN]
    )
    words = " ".join(op.text for op in texts(drawn(view, game)[1]))
    assert f"{len(gaps) - MOST_SHOWN} more" in words


def test_it_copes_when_the_next_shore_has_no_such_hunter(busy):
    view = LearnView()
    view.focus = 5
    drawn(view, busy)
    game = staged("#####\n#P .#\n#####")
    walk(game, RIGHT)
    assert "no hunters" in " ".join(op.text for op in texts(drawn(view, game)[1]))
    view.next_hunter(game)
    assert view.focus is None


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/brains/*.py")), ids=lambda p: p.name)
def test_an_example_brain_plays_its_own_way(path):
    file = Loader().brains(Source(path.name, path.read_text()), 0)
    assert all(file.reasons.values())
    theirs, ours = under_way(level=len(COAST), brains=file.brains), under_way(level=len(COAST))
    assert theirs.digest() != ours.digest()


@pytest.mark.parametrize("kind", ["heron", "mink", "cuttlefish"])
def test_what_a_brain_goes_by_is_drawn_on_the_shore(kind):
    scripted = SCENES[NAMES.index(kind)].stage()
    game, view = scripted.game, watching(scripted.game)
    scripted.play_until(scripted.clock + 125)
    layout, ops = drawn(view, game)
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
