import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wakka import Game, Maze, MazeError, WakkaError
from wakka.mazes.generator import generate
from wakka.rulesets import rules_named

from support import (
    DOWN,
    GAMES,
    ODD_MAZES,
    RIGHT,
    check_random_play,
    eat,
    frames_until,
    maze,
    place_ghost,
    place_pacman,
    playing,
    run,
    shared,
    until,
    wakka,
)

CLASSIC = str(rules_named("arcade").maze)
CHECKSUM_OF_SEED_7 = 3569387084
SAVED_AS = {
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "stripped": lambda text: "\n".join(line.rstrip() for line in text.splitlines()),
    "padded": lambda text: text.replace("\n", "  \t\n"),
    "indented": lambda text: "".join(f"    {line}\n" for line in text.splitlines()),
    "tab-indented": lambda text: "".join(f"\t{line.rstrip()}\n" for line in text.splitlines()),
    "blank lines": lambda text: f"\n  \n{text}\n\n",
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "upper case": str.upper,
    "lower case": str.lower,
    "title": lambda text: f"My maze, v1.2\n-------------\n\n{text}",
    "comments": lambda text: f"# Go\n#\n// made at home...\n{text}# the end\n",
    "banner": lambda text: f"##########\n# My maze #\n##########\n\n{text}",
    "banners": lambda text: f"#####\n# My maze #\n#####\n### L1 ###\n# 1.2.3\n{text}\n####\n",
    "wide banner": lambda text: "{0}\n# ------ #\n# 迷路\n{0}\n{1}".format(text.split()[0], text),
    "fenced": lambda text: f"```\n{text}```\n",
}


@pytest.mark.parametrize("how", SAVED_AS)
@pytest.mark.parametrize("rules", GAMES)
def test_a_file_gives_the_same_maze_however_it_was_saved(rules, how, tmp_path):
    original = rules_named(rules).maze
    (tmp_path / "maze").write_bytes(SAVED_AS[how](str(original)).encode())
    assert Maze.load(tmp_path / "maze").rows == original.rows


@pytest.mark.parametrize("rules", GAMES)
def test_a_printed_maze_plays_as_the_built_in_one(rules):
    printed = Maze.parse(wakka("maze", "show", rules).stdout)
    games = [run(Game(rules, maze=each), 900, RIGHT) for each in (None, printed)]
    assert games[0].digest() == games[1].digest()
    assert pickle.loads(pickle.dumps(printed)) == printed


@pytest.mark.parametrize("name", GAMES)
def test_our_mazes_have_the_published_walls_and_food(name):
    theirs, ours = Maze.load(shared(f"mazes/{name}.txt")), rules_named(name).maze
    assert (theirs.dots, theirs.pellets, theirs.reachable) == (
        ours.dots,
        ours.pellets,
        ours.reachable,
    )
    assert len(theirs.ghosts) == 4


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("#####\n#P#.#\n#####", 2, 4, "cannot reach"),
        ("####\n#P #\n####", 1, 1, "no food"),
        ("title\n\n  #####\n  #P.P#\n  #####", 4, 6, "second Pac-Man"),
        ("######\n#P.X.#\n######", 2, 4, "unknown character 'X'"),
        ("###x##\n#P...#\n######", 1, 4, "unknown character 'x'"),
        ("#####\n#P..\n#####", 2, 5, "only one mouth"),
        ("#######\n#P.#- #\n#######", 2, 5, "no way out"),
        ("#####\n#P.T#\n#####", 2, 4, "no match"),
        ("#####\n#P..#\n#..#\n#...#\n#####", 3, 4, "has 4 tiles"),
        ("#####\n#P..#\n\n#...#\n#####", 3, 1, "blank line"),
        ("#########\n -. P.#  \n#########", 2, 2, "tunnel in it"),
        ("", 1, 1, "no maze"),
        ("#\0#\0", 1, 1, "UTF-8"),
        ("." * 201, 1, 1, "limit is 200x200"),
        ("P." + "G" * 65 + ".", 1, 67, "limit is 64"),
    ],
)
def test_a_problem_names_its_line_column_and_fix(text, line, column, cause):
    with pytest.raises(MazeError) as caught:
        Maze.parse(text, "m.txt")
    (problem,) = caught.value.problems
    assert (problem.line, problem.column) == (line, column) and problem.fix
    assert str(caught.value).startswith(f"m.txt:{line}:{column}: ") and cause in str(caught.value)


@pytest.mark.parametrize("text", ["  G  \n.....\n..P..\n", "o o o\n#.P.#\no o o\n", "P o G\n"])
def test_with_no_outer_wall_every_row_counts(text):
    assert str(Maze.parse(f"Go\n{text}")) == text


def test_a_ghost_that_we_place_never_starts_on_top_of_pacman():
    grid = Maze.parse("#######\n#..P..#\n#.#-#.#\n#.# #.#\n#.###.#\n#.....#\n#######")
    assert all(run(playing(rules, maze=grid), 5).phase == "playing" for rules in GAMES[:3])


def test_check_lists_every_problem(tmp_path):
    (tmp_path / "m").write_text("#######\n#P.P#.#\n#..?#o#\n#######\n")
    done = wakka("maze", "check", tmp_path / "m", "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["width"], report["dots"], len(report["problems"])) == (
        1,
        7,
        4,
        4,
    )
    assert len(wakka("maze", "check", tmp_path / "m").stdout.splitlines()) == 4


def test_an_endless_file_is_refused_without_being_read():
    with pytest.raises(MazeError, match="250,000 characters"):
        Maze.load("/dev/zero")


def test_the_largest_maze_with_the_most_ghosts_plays():
    text = str(generate(1, (200, 200))).replace(".", "G", 64)
    for rules in GAMES:
        game = Game(rules, maze=Maze.parse(text))
        assert len(game.ghosts) == 64 and game.ghosts[5].name == game.ghosts[1].name
        check_random_play(game, 0, 300)


def test_berkeleys_layouts_match_their_counts_and_survive_random_play():
    expected = json.loads(shared("layouts/expected.json").read_text())
    assert len(expected) == 24
    for name, facts in expected.items():
        grid = Maze.load(shared(f"layouts/{name}"))
        found = (grid.width, grid.height, len(grid.dots), len(grid.pellets), len(grid.ghosts))
        assert found == tuple(map(facts.get, ("width", "height", "food", "capsules", "ghosts")))
        assert sum(len(grid.neighbours(tile)) == 1 for tile in grid.reachable) == facts["dead_ends"]
        for seed, rules in enumerate(GAMES):
            check_random_play(Game(rules, maze=grid), 2 * seed, 1200)


@pytest.mark.parametrize("text", ODD_MAZES.values(), ids=ODD_MAZES)
def test_a_maze_prints_as_itself(text):
    assert Maze.parse(str(Maze.parse(text))) == Maze.parse(text)


def test_with_no_house_eyes_wait_at_their_start_for_two_seconds():
    game = playing("tribute", maze=maze("#########\n#oP....G#\n#.#######\n#########"))
    eat(game, (1, 1))
    place_ghost(game, 0, game.pacman.tile, RIGHT)
    ghost = run(game, 1).ghosts[0]
    place_pacman(game, (1, 1), 0)
    until(game, lambda: ghost.pixel == (7 * 8 + 3, 12))
    assert frames_until(game, lambda: ghost.mode != "eyes") == 240


def test_a_start_that_faces_a_wall_faces_the_first_open_way():
    game = Game(maze=maze("#####\n#P#G#\n#.###\n#####"))
    assert game.pacman.direction == DOWN
    assert run(game, 262).ghosts[0].tile == (3, 1)


def test_dot_thresholds_scale_with_the_food():
    game = playing(maze=Maze.parse("#" * 63 + "\n#" + "." * 61 + "#\n" + "#" * 63))
    place_pacman(game, (1, 1), RIGHT)
    until(game, lambda: game.fruit)
    assert 61 - game.dots_left == round(70 * 61 / 244)


def test_distances_go_through_tunnels():
    classic, dos = rules_named("arcade").maze, rules_named("dos").maze
    assert (classic.distance((1, 14), (26, 14)), classic.distance((1, 1), (0, 0))) == (3, None)
    assert dos.distance((16, 2), (16, 23)) == 3


def check_design(grid):
    assert all(row.replace("P", " ") == row.replace("P", " ")[::-1] for row in grid.rows)
    assert (len(grid.pellets), len(grid.houses), len(grid.ghosts)) == (4, 1, 4)
    assert any(x == 0 for x, _ in grid.reachable)
    for x, y in grid.reachable:
        assert len(grid.neighbours((x, y))) > 1
        assert not {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= grid.reachable


def test_a_thousand_generated_mazes_are_sound_and_all_different():
    mazes = [generate(seed) for seed in range(1000)]
    for grid in mazes:
        check_design(grid)
    assert len(set(mazes)) > 990


@given(st.integers(), st.integers(12, 60), st.integers(15, 60))
def test_any_size_can_be_generated(seed, width, height):
    grid = generate(seed, (width, height))
    assert (grid.width, grid.height) == (width, height)
    check_design(grid)


def test_a_seed_means_the_same_maze_everywhere():
    assert Maze.parse(wakka("maze", "new", "--seed", 7).stdout).checksum == CHECKSUM_OF_SEED_7
    with pytest.raises(WakkaError, match="12x15"):
        generate(1, (5, 5))


ROWS = st.lists(st.text("####....  o-GPFT%", min_size=5, max_size=6), min_size=1, max_size=6)


@given(st.one_of(st.text(), ROWS.map("\n".join)), st.sampled_from(GAMES))
def test_any_text_is_a_playable_maze_or_our_own_error(text, rules):
    try:
        grid = Maze.parse(text)
    except MazeError as error:
        assert error.problems
    else:
        assert Maze.parse(str(grid)) == grid
        check_random_play(Game(rules, maze=grid), 0, 500)


@given(
    st.lists(st.tuples(st.integers(0, 898), st.sampled_from("#. oG-T")), max_size=12),
    st.sampled_from(GAMES),
)
def test_an_edited_classic_maze_plays_or_gives_our_own_error(edits, rules):
    marks = list(CLASSIC)
    for place, mark in edits:
        marks[place] = "\n" if marks[place] == "\n" else mark
    try:
        grid = Maze.parse("".join(marks))
    except MazeError as error:
        assert all(problem.fix for problem in error.problems)
    else:
        check_random_play(Game(rules, maze=grid), 0, 700)
