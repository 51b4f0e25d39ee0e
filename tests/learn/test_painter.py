from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tideglass import Shore
from tideglass.app.host import Download, Edit, Share
from tideglass.app.input.events import Close, Key, Pointer
from tideglass.app.input.presses import Press
from tideglass.app.profile.store import Store
from tideglass.app.screens.shores.shore_editor import ShoreEditor
from tideglass.app.shore_editor.brushes import BRUSHES, between, blank, painted, resized
from tideglass.app.shore_editor.review import flaws_in
from tideglass.app.shore_editor.shore_file import ShoreFile
from tideglass.app.shore_editor.shore_text import rows_in, text_of
from tideglass.app.shore_editor.toolbox import TOOLS

from player import Player

SMALL = blank(9, 7)
"""The burrow is at (2, 3), and the glass at (6, 3)."""
NAME = "cove.txt"
STORED = f"documents/{NAME}"


class Artist(Player):
    def __init__(self, rows=SMALL, store=None, **options):
        super().__init__(store or Store({STORED: text_of(rows)}), **options)
        self.library = self.shell.files.library
        file = ShoreFile(self.library, NAME, self.library.text(NAME))
        self.painter = ShoreEditor(self.shell, file)
        self.shell.push(self.painter)
        self.wait(0.1)

    @property
    def rows(self):
        return self.painter.draft.rows

    def pick(self, tool):
        press = Press("fill" if tool == "fill" else "tool", TOOLS.index(tool))
        left, top, _, _ = next(t.rect for t in self.shell.controls.targets if t.press == press)
        self.tap(left + 22, top + 22)

    def point(self, phase, tile, finger=0):
        self.frame(Pointer(phase, *self.painter.viewport._layout.point(*tile), finger))

    def stroke(self, tool, first, *rest):
        self.pick(tool)
        self.point("down", first)
        for tile in rest:
            self.point("move", tile)
        self.point("up", (first, *rest)[-1])


def test_a_quick_drag_leaves_no_gaps_and_is_one_step_to_undo():
    artist = Artist()
    artist.stroke("channel", (1, 1), (7, 1))
    assert artist.rows[1] == "#~~~~~~~#"
    artist.touch("Undo")
    assert artist.rows == SMALL
    artist.touch("Redo")
    assert artist.rows[1] == "#~~~~~~~#"


@given(st.tuples(st.integers(-9, 9), st.integers(-9, 9)))
def test_a_stroke_can_be_walked(end):
    tiles = between((0, 0), end)
    assert tiles[-1] == end
    assert all(abs(x - u) + abs(y - v) == 1 for (x, y), (u, v) in pairwise(tiles))


def test_paint_shows_at_once_and_joins_the_scene_after_a_pause():
    artist = Artist()
    spot = artist.painter.viewport._layout.point(4, 1)
    artist.stroke("channel", (1, 1), (7, 1))
    red, _, blue = artist.picture().getpixel(spot)
    assert red < blue
    scene = artist.drawing.backdrop
    artist.wait(0.5)
    assert artist.drawing.backdrop is not scene
    red, _, blue = artist.picture().getpixel(spot)
    assert red < blue


def test_keys_and_a_pad_can_paint_and_play():
    artist = Artist()
    artist.press("g", "g")
    artist.frame(artist.key("Space", True))
    artist.press("ArrowRight", "ArrowRight")
    artist.frame(artist.key("Space", False))
    artist.push("down", "x", "a")
    assert artist.rows[1:3] == ("#,,,    #", "#  ~    #")
    artist.press("z")
    artist.push("left shoulder")
    assert artist.rows == SMALL
    artist.push("right shoulder", "start", "a")
    assert artist.screen == "Play"
    assert artist.game.shore.rows == artist.rows != SMALL
    assert artist.painter in artist.shell.screens


@pytest.mark.parametrize("z", ["KeyZ", "KeyW"], ids=["QWERTY", "AZERTY"])
def test_ctrl_z_undoes_and_with_shift_or_y_redoes_wherever_the_letter_is(z):
    artist = Artist()
    artist.stroke("flat", (3, 2))
    done, undo = artist.rows, Key(z, True, "z", command=True)
    for redo in (undo._replace(char="Z", shift=True), Key("KeyY", True, "y", command=True)):
        artist.frame(undo)
        assert artist.rows == SMALL
        artist.frame(redo)
        assert artist.rows == done != SMALL
    assert artist.painter.viewport.cursor == (3, 2)


def test_finds_suit_their_ground_and_there_is_one_burrow_and_one_cave():
    rows = painted(painted(SMALL, [(1, 1)], "flat"), [(2, 1)], "channel")
    assert painted(rows, [(1, 1), (3, 1)], "glass")[1] == "#;~.    #"
    assert painted(rows, [(2, 1), (3, 1)], "pearl")[1] == "#,*o    #"
    assert "".join(painted(rows, [(5, 5)], "burrow")).count("P") == 1
    assert painted(SMALL, [(1, 1), (7, 1), (6, 1)], "cave")[1] == "#T    T #"


def test_crevices_and_an_octopus_can_be_painted_and_glass_fills_a_crevice_in():
    rows = painted(("#P    .#",), [(2, 0), (3, 0)], "crevice")
    assert painted(painted(rows, [(3, 0)], "glass"), [(4, 0)], "octopus") == ("#Px;Q .#",)


def test_a_dragged_hunter_is_carried_and_fill_covers_a_patch():
    artist = Artist()
    artist.stroke("gull", (1, 1), (2, 1), (4, 1))
    assert artist.rows[1] == "#   G   #"
    artist.pick("fill")
    artist.stroke("flat", (1, 5))
    assert artist.rows[1:4] == ("#,,,G,,,#", "#,,,,,,,#", "#,P,,,.,#")


def test_problems_show_as_they_are_made_and_keep_the_shore_from_being_played():
    artist = Artist()
    artist.stroke("rock", (5, 1), (5, 5))
    assert "cannot reach this find" in artist.text
    artist.touch("Play")
    assert artist.screen == "ShoreEditor"
    assert artist.painter.viewport.cursor == (6, 3)
    artist.stroke("sand", (5, 2), (2, 2), (2, 3))
    assert "no burrow" in artist.text


@given(
    st.lists(
        st.tuples(
            st.integers(0, 8), st.integers(0, 6), st.integers(0, 8), st.sampled_from(BRUSHES)
        ),
        max_size=12,
    )
)
def test_whatever_is_painted_is_kept_exactly_and_reads_back_as_the_same_shore(strokes):
    rows = SMALL
    for x, y, end, brush in strokes:
        rows = painted(rows, between((x, y), (end, y)), brush)
    assert rows_in(text_of(rows)) == rows
    assert flaws_in(rows) or Shore.parse(text_of(rows)).rows == rows


def test_resizing_moves_the_edge_and_can_be_undone():
    assert resized(("####", "#P;#", "####"), 6, 4) == ("######", "#P;,,#", "# ,,,#", "######")
    artist = Artist()
    artist.press("p", "ArrowDown", "ArrowLeft", "ArrowLeft", "Escape")
    assert artist.rows[3] == "# P   #"
    artist.press("z", "z")
    assert artist.rows == SMALL


def test_the_tide_can_be_previewed():
    artist = Artist(painted(SMALL, between((1, 1), (7, 1)), "flat"))
    spot = artist.painter.viewport._layout.point(4, 1)
    red, _, blue = artist.picture().getpixel(spot)
    assert red > blue
    artist.press("t")
    artist.wait(1)
    red, _, blue = artist.picture().getpixel(spot)
    assert red < blue
    assert artist.output.drawing is None


def test_a_large_shore_scrolls_by_two_fingers_without_a_stray_mark_and_by_the_cursor():
    artist = Artist(rows := blank(60, 60))
    viewport = artist.painter.viewport
    before = viewport._layout.left
    artist.point("down", (12, 8))
    artist.point("down", (13, 8), finger=1)
    artist.point("move", (2, 8))
    artist.point("up", (2, 8))
    artist.point("up", (13, 8), finger=1)
    assert viewport._layout.left < before
    assert artist.rows == rows
    artist.press(*["ArrowDown"] * 40)
    _, top, _, height = viewport._layout.rect
    assert top < viewport._layout.point(*viewport.cursor)[1] < top + height


def test_the_wheel_scrolls_a_large_shore_as_far_as_its_edges():
    artist = Artist(blank(60, 60))
    viewport = artist.painter.viewport
    start = viewport._layout
    artist.scroll("down", 99)
    artist.scroll("right", 99)
    left, top, width, height = viewport._layout.rect
    assert viewport._layout.tile_at(left + width - 1, top + height - 1) == (59, 59)
    artist.scroll("up", 99)
    artist.scroll("left", 99)
    assert viewport._layout == start


@pytest.mark.parametrize("size", [(360, 300), (360, 480), (640, 340), (1366, 768)])
def test_every_button_suits_a_finger(size):
    rects = [target.rect for target in Artist(size=size).shell.controls.targets]
    assert len(rects) > len(TOOLS)
    for left, top, width, height in rects:
        assert min(width, height) >= 44
        assert left >= 0 and left + width <= size[0] and top >= 0 and top + height <= size[1]


def test_work_survives_closing_in_mid_stroke():
    artist = Artist()
    artist.point("down", (1, 1))
    artist.frame(Close())
    assert Artist(store=artist.store).rows[1] == "##      #"


def test_many_strokes_change_one_file_and_keep_its_title_and_what_it_was():
    typed = "My best shore\n\n#####\n#P .#\n#####\n\nby me\n"
    artist = Artist(store=Store({STORED: typed}))
    artist.stroke("flat", (2, 1))
    artist.stroke("channel", (2, 1))
    assert artist.library.names() == [NAME]
    assert artist.library.text(NAME) == typed.replace("P ", "P~")
    assert list(artist.library.versions(NAME).values()) == [typed]


def test_typing_shows_in_the_painter_as_a_step_to_undo_and_a_typo_is_named():
    artist = Artist()
    artist.store.write(STORED, typed := text_of(SMALL).replace("P ", "p~"))
    artist.wait(0.3)
    assert artist.rows[3] == "# P~  . #" and artist.library.text(NAME) == typed
    artist.store.write(STORED, typed.replace("~", "?"))
    artist.wait(0.3)
    assert "Line 4: unknown character" in artist.text
    artist.press("z")
    assert artist.rows[3] == "# P~  . #" and "Line 4" not in artist.text


def test_two_windows_share_their_strokes_and_lose_none_that_cross():
    one = Artist()
    other = Artist(store=one.store)
    one.stroke("flat", (1, 1))
    other.wait(0.3)
    other.stroke("channel", (2, 1))
    assert other.rows[1] == "#,~     #"
    one.point("down", (3, 1))
    one.point("up", (3, 1))
    assert {text_of(one.rows), text_of(other.rows)} <= set(one.store.texts.values())


def test_a_painting_that_cannot_be_saved_says_so_until_it_is_and_can_still_be_played():
    def refuse(name, text):
        raise OSError("disk full")

    artist = Artist()
    artist.store.write = refuse
    artist.stroke("flat", (1, 1))
    artist.wait(30)
    assert "Not saved: disk full" in artist.text
    artist.touch("Play")
    assert artist.game.shore.rows == artist.rows
    artist.shell.pop_to()
    del artist.store.write
    artist.shell.files.clear_faults()
    artist.wait(0.5)
    artist.stroke("flat", (2, 1))
    assert "Not saved" not in artist.text and artist.library.text(NAME) == text_of(artist.rows)


def test_the_page_is_handed_the_text():
    artist, text = Artist(page=True, size=(800, 600)), text_of(SMALL)
    artist.touch("Menu", "Edit as text", "Menu", "Download", "Menu", "Share")
    assert artist.requests == [Edit(NAME), Download(NAME, text), Share("shore", NAME, text)]


def test_sand_along_the_edges_reads_back_as_it_was_painted():
    rows = ("     ", "#P.G#", "#   #", "     ")
    assert Shore.parse(text_of(rows)).rows == rows_in(text_of(rows)) == rows
