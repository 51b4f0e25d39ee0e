"""Reading a shore as people really type and save one, and saying what is wrong with it."""

import json
import pickle

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tideglass import Game, Shore, ShoreError
from tideglass.game.campaigns import BUILT_IN
from tideglass.shores.block import grid_lines, is_shore

from support import FIXTURE, check_random_play, shared

FROM_RELEASE_1 = """\
###############
#o.....#.....o#
#.####...####.#
#......F......#
###.###-###.###
   .#1 2 3#.
###.#######.###
#T#....P...4#T#
#.####.#.####.#
#......#......#
###############
"""
TEXTS = {"fixture": FIXTURE.read_text(), "release 1.0": FROM_RELEASE_1}
SAVED_AS = {
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "padded": lambda text: text.replace("\n", "  \t\n"),
    "indented": lambda text: "".join(f"    {line}\n" for line in text.splitlines()),
    "tab-indented": lambda text: "".join(f"\t{line}\n" for line in text.splitlines()),
    "blank lines": lambda text: f"\n  \n{text}\n\n",
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "upper case": str.upper,
    "lower case": str.lower,
    "title": lambda text: f"My shore, v1.2\n-------------\n\n{text}",
    "title of marks": lambda text: f"Test, the gems.\n{text}",
    "capitals of marks": lambda text: f"# SOS #\n\n# TEST #\n{text}# THE MOST #\n",
    "title as wide": lambda text: "A shore by the harbour"[: text.index("\n")] + f"\n{text}",
    "legend": lambda text: f"{text}\n# rock\n. glass\nP burrow\n, flat\n",
    "comments": lambda text: f"# Go\n#\n// made at home...\n{text}# the end\n",
    "banner": lambda text: f"############\n# My shore #\n############\n\n{text}",
    "banners": lambda text: f"#####\n# My cove #\n#####\n### L1 ###\n# 1.2.3\n{text}\n####\n",
    "wide banner": lambda text: "{0}\n# ------ #\n# 海岸\n{0}\n{1}".format(text.split()[0], text),
    "bare comment": lambda text: f"# Level 1\n#\n{text}",
    "long rule": lambda text: f"{'#' * 40}\n{text}",
    "underlined": lambda text: "Title\n{}\n{}".format("=" * text.index("\n"), text),
    "stars": lambda text: "{}\n{}".format("*" * text.index("\n"), text),
    "dated": lambda text: "(c) 2024".rjust(text.index("\n"), "(") + f"\n{text}",
    "fenced": lambda text: f"```\n{text}```\n",
}


def problems_in(text):
    with pytest.raises(ShoreError) as caught:
        Shore.parse(text, "s.txt")
    return caught.value.problems


@pytest.mark.parametrize("how", SAVED_AS)
@pytest.mark.parametrize("name", TEXTS)
def test_a_file_gives_the_same_shore_however_it_was_saved(name, how, tmp_path):
    (tmp_path / "shore").write_bytes(SAVED_AS[how](TEXTS[name]).encode())
    assert Shore.load(tmp_path / "shore").rows == Shore.parse(TEXTS[name]).rows
    assert is_shore(SAVED_AS[how](TEXTS[name]))


def test_a_file_of_release_1_loads_as_a_dry_shore():
    shore = Shore.parse(FROM_RELEASE_1)
    assert [name for name, _ in shore.lairs] == ["gull", "heron", "mink", "hopper"]
    assert (len(shore.glass), len(shore.pearls)) == (FROM_RELEASE_1.count("."), 2)
    assert {shore.ground(tile) for tile in ((7, 3), (7, 4), (14, 5))} == {"sand"}
    assert shore.distance((1, 7), (13, 7)) == 1 == shore.distance((0, 5), (14, 5))


@pytest.mark.parametrize("title", ["Level 1", "# My shore", "# P = start, G = gull", "#"])
def test_a_title_may_touch_an_edge_that_is_open(title):
    text = "## ####\n#o.P.o#\n#.#G#.#\n## ####\n"
    assert str(Shore.parse(f"{title}\n{text}")) == text


SHAPES = {
    "tunnel": "###### ######\n#o..P......o#\n#.### G ###.#\n###### ######\n",
    "sea": "~~~~~~~~~~~~\n~~,,,;,,~E~~\n~,, P . ,,~~\n~~~~~~~~~~~~\n",
    "no rock": "...........\n..P....G...\n...o.......\n",
    "round": "  #######\n ##  .  ##\n## P   G ##\n#   .     #\n ## .   ##\n  #######\n",
    "cut corners": " ####### \n#P..G...#\n#.......#\n ####### \n",
    "notch": "###   #####\n#P#####...#\n#...G.....#\n###########\n",
    "pen": "###########\n#P.......o#\n###########\n   # G #  \n   #####  \n",
}
NOTES = ["L1", "v2", "A", "OK", "x", "Q1", "xxx", "J.B.", "Max", "海", "%", "```text"]


@pytest.mark.parametrize("name", SHAPES)
def test_a_short_note_may_touch_an_edge_of_any_shape(name):
    text = SHAPES[name]
    shore = Shore.of_rows(text.splitlines())
    for note in NOTES:
        assert Shore.parse(f"{note}\n{text}") == shore == Shore.parse(text + note)
    rule = "#" * shore.width
    for banner in (f"{rule}\n#{'XOXO':^{shore.width - 2}}#\n{rule}\n", "#### COVE ####\n"):
        assert Shore.parse(f"{banner}\n{text}\n{banner}") == shore


@pytest.mark.parametrize("title", ["v1.2", "21x17", "# Q1", "Tom's", "***"])
def test_a_title_that_looks_like_a_row_may_touch_a_maze_of_release_1(title):
    for text in (SHAPES["tunnel"], FROM_RELEASE_1):
        assert Shore.parse(f"{title}\n{text}") == Shore.parse(text) == Shore.parse(text + title)


def test_a_door_in_the_outer_wall_of_an_old_file_is_rock():
    assert Shore.parse("##-##\n#P..-\n#####").rows == ("#####", "#P..#", "#####")


def test_with_no_p_a_burrow_is_dug_on_bare_sand_away_from_the_hunters():
    shore = Shore.parse("###########\n#. ..G. ..#\n########.##\n######## ##\n###########")
    assert shore.burrow == (8, 3) and len(shore.glass) == 7


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("#####\n#P#.#\n#####", 2, 4, "cannot reach"),
        ("####\n#P #\n####", 1, 1, "nothing to find"),
        ("####\n#;*#\n####", 1, 1, "no burrow"),
        ("title\n\n  #####\n  #P.P#\n  #####", 4, 6, "second burrow"),
        ("######\n#P.W.#\n######", 2, 4, "unknown character 'W'"),
        ("###w##\n#P...#\n######", 1, 4, "unknown character 'w'"),
        ("#####\n#P..\n#####", 2, 5, "only one mouth"),
        ("#####\n#P.T#\n#####", 2, 4, "no match"),
        ("######\n#P. T#\n# T  #\n#    #\n######", 3, 3, "no rock"),
        ("#####\n#P..#\n#..#\n#...#\n#####", 3, 4, "has 4 tiles"),
        ("#####\n#P..#\n\n#...#\n#####", 3, 1, "blank line"),
        ("", 1, 1, "no shore"),
        ("Dear diary,\nnothing happened.", 1, 1, "no shore"),
        ("#\0#\0", 1, 1, "UTF-8"),
        ("." * 201, 1, 1, "limit is 200x200"),
        ("P." + "G" * 65 + ".", 1, 67, "limit is 64"),
    ],
)
def test_a_problem_names_its_line_column_and_fix(text, line, column, cause):
    (problem,) = problems_in(text)
    assert (problem.line, problem.column) == (line, column) and cause in problem.describe("")
    assert problem.describe("s.txt").startswith(f"s.txt:{line}:{column}: ") and problem.fix


@pytest.mark.parametrize("slip", [" {}", "#{}", ".{}", "x{}", "{}#", "{}.", "{}x", "{} # a note"])
@pytest.mark.parametrize("indent", ["", "  "])
def test_a_stray_space_mark_or_comment_at_either_end_of_a_row_is_blamed_on_its_line(slip, indent):
    rows = [indent + row for row in BUILT_IN["first-light"].shore.rows]
    for y, row in enumerate(rows):
        text = "\n".join(["A title", *rows[:y], slip.format(row), *rows[y + 1 :]])
        assert {problem.line for problem in problems_in(text)} == {y + 2}


TYPED = st.one_of(
    st.sampled_from(["", "\n", "gull", " gull ", "TEST", "# a note on where the heron should go"]),
    st.text("# .,;~*-oPGTx?1\té", max_size=3),
)


@settings(max_examples=400)
@given(
    name=st.sampled_from(list(BUILT_IN)),
    title=st.sampled_from(["", "A title\n", "# TEST #\n\n"]),
    y=st.sampled_from([0, 1, 2, 5, -3, -2, -1]),
    x=st.integers(0, 21),
    deleted=st.integers(0, 4),
    typed=TYPED,
)
@example("first-light", "", 1, 5, 0, "gull")
@example("first-light", "", -1, 0, 0, "\n")
def test_after_one_edit_every_row_is_read_or_the_first_problem_is_on_that_line(
    name, title, y, x, deleted, typed
):
    rows, top = list(BUILT_IN[name].shore.rows), title.count("\n") + 1
    y %= len(rows)
    rows[y] = rows[y][:x] + typed + rows[y][x + deleted :]
    text = title + "\n".join(rows)
    written = {number for number, row in enumerate("\n".join(rows).split("\n"), top) if row.strip()}
    read = grid_lines(text).keys()
    assert min(read) >= top
    if not read >= written:
        assert problems_in(text)[0].line - top - y in range(1 + typed.count("\n"))


@pytest.mark.parametrize("slip", ["gull", "\n", " the gull goes about here, I think "])
def test_a_word_or_a_blank_line_in_any_row_is_blamed_on_that_line_alone(slip):
    rows = BUILT_IN["first-light"].shore.rows
    for y in range(slip == "\n", len(rows)):
        edited = slip + rows[y] if slip == "\n" else rows[y][:5] + slip + rows[y][5:]
        text = "\n".join([*rows[:y], edited, *rows[y + 1 :]])
        assert {problem.line for problem in problems_in(text)} == {y + 1}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Shopping\n--------\n- eggs\n- 2 x milk\n* tea\n1.\n2.\n3.\n",
        "name,score\nAnn,12\nBo,31\n,\n",
        "1,2,3\n4,1,2\n3.1,4,1\n",
        "P,12%,3.4\nG,41%,2.2\nS,33%,1.1\n",
        "Dear Sam,\n\n...\n\nI have no words.\n",
        "Dear Sam,\nSee you soon.\n...\nP.S.\nBring the gems.\n",
        "#########\n# Notes #\n#########\nCall the vet.\n",
        "# Plan\n\n...\n\n## Then\nWe go home, and sleep until the morning.\n\n...\n",
    ],
)
def test_a_list_a_table_or_a_letter_is_not_meant_as_a_shore(text):
    assert not is_shore(text)


@pytest.mark.parametrize(
    "text",
    [
        "#P.,;~#",
        "  G  \n.....\n..P..",
        "####\n#P #\n####",
        "######\n#P.?.#\n#gull#\n#.. ##\n######",
    ],
)
def test_a_shore_is_meant_as_one_even_if_it_is_tiny_or_has_faults(text):
    assert is_shore(text)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("WWWWW\n#P..#\nWWWWW", 1),
        ("WWWWW\nWP..W\nWWWWW", 2),
        ("WWWWW\n#####\n#P..#\n#####", 1),
        ("#######\n#P....#\n#######\n#..#\n####", 4),
        ("#######\n#P....#\n#######\n\n####\n#..#\n####", 4),
        ("####\n#..#\n#######\n#P....#\n#######", 2),
        ("#  G   ?\n# P .  #\n#~~E~~~#", 1),
        ("#######\n#P....#\n#######\n#  G  #\n#######w", 5),
    ],
)
def test_no_row_is_dropped_in_silence(text, line):
    assert line in [problem.line for problem in problems_in(text)]


def test_a_narrower_room_that_opens_onto_the_rest_is_part_of_the_shore():
    shore = Shore.parse("#######\n#P....#\n#.#####\n#..#\n####")
    assert (shore.height, len(shore.glass)) == (5, 7)


@pytest.mark.parametrize(
    "text",
    ["  G  \n.....\n..P..\n", "o o o\n#.P.#\no o o\n", "P o G\n", ".    \n     \n  P .\n.   G\n"],
)
def test_with_no_outer_rocks_every_row_counts(text):
    assert str(Shore.parse(f"Go\n{text}")) == text


@pytest.mark.parametrize(
    "rows",
    [
        ["#######", "#Po.#G#", "#o..## ", "#######"],
        ["    ", " P. "],
        ["xPx", "xxx", "###", ".x."],
        [" Q  ", "    ", " P. "],
    ],
)
def test_a_shore_with_bare_sand_or_crevices_at_an_edge_prints_as_itself(rows):
    assert list(Shore.parse(str(Shore.of_rows(rows))).rows) == rows


@pytest.mark.parametrize("sand", "F-")
def test_an_edge_of_bare_sand_can_be_marked(sand):
    rows = ("     ", " P.  ", "  G  ", "     ")
    assert Shore.parse("\n".join(rows).replace(" ", sand)).rows == rows


def test_an_endless_file_is_refused_without_being_read():
    with pytest.raises(ShoreError, match="250,000 characters"):
        Shore.load("/dev/zero")


def test_a_shore_cannot_be_changed():
    with pytest.raises(AttributeError):
        Shore.load(FIXTURE).burrow = 3, 3


def test_berkeleys_layouts_match_their_counts_and_survive_random_play():
    expected = json.loads(shared("layouts/expected.json").read_text())
    assert len(expected) == 23
    for name, facts in expected.items():
        shore = Shore.load(shared(f"layouts/{name}"))
        found = shore.width, shore.height, len(shore.glass), len(shore.pearls), len(shore.lairs)
        assert found == tuple(map(facts.get, ("width", "height", "food", "capsules", "ghosts")))
        tiles = [(x, y) for x in range(shore.width) for y in range(shore.height)]
        reached = [tile for tile in tiles if shore.distance(tile, shore.burrow) is not None]
        assert sum(len(shore.neighbours(tile)) == 1 for tile in reached) == facts["dead_ends"]
        check_random_play(Game(shore=shore), 0, 700)


ROWS = st.lists(st.text("####....  o,;~*-GEPFT%", min_size=5, max_size=6), min_size=1, max_size=6)


@given(st.one_of(st.text(), ROWS.map("\n".join)))
def test_any_text_is_our_own_error_or_a_shore_that_prints_as_itself(text):
    try:
        shore = Shore.parse(text)
    except ShoreError as error:
        assert error.problems and str(error)
    else:
        assert Shore.parse(str(shore)) == shore == pickle.loads(pickle.dumps(shore))
