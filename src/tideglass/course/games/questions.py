"""The questions on games."""

from collections import Counter
from collections.abc import Iterator
from typing import Final
from zlib import crc32

from tideglass.course.assignment import Assignment, Attempt, Credit, WrongAnswerError
from tideglass.course.games.player import lookahead
from tideglass.course.games.solvers import Combine, mean, pruned
from tideglass.course.games.trees import TreeSearch
from tideglass.course.random_shores import open_tiles, random_shore
from tideglass.course.real_game import POINTS, real_games
from tideglass.course.rng import Rng
from tideglass.game.position import Position

GAMES: Final = Assignment("games", "Look ahead against hunters: minimax, pruning and expectimax.")

DEEP: Final = [6] * 16
FEWEST_CUTS: Final = 3
"""In any order of moves, pruning makes dozens."""


@GAMES.question(points=5)
def minimax(attempt: Attempt) -> Credit:
    yield from _values(attempt, min, (1, 2, 2))


@GAMES.question(points=6)
def alpha_beta(attempt: Attempt) -> Credit:
    yield from _values(attempt, min, (0, 1, 1))
    cuts: Counter[str] = Counter()
    for number, search in enumerate(_searches(attempt.rng, "GG", DEEP, (5, 3))):
        cuts += search.check(attempt, min).cuts()
        if number > 1 and min(cuts["Tuck"], cuts["hunters"]) >= FEWEST_CUTS:
            break
    for pick, sides in ((max, "one side"), (min, "both sides")):
        if pick(cuts["Tuck"], cuts["hunters"]) < FEWEST_CUTS:
            raise WrongAnswerError(
                f"pruning on {sides}, {FEWEST_CUTS} times or more in {len(DEEP)} trees like this",
                f"the right values, with moves left out at {cuts['Tuck']} of Tuck's turns and "
                f"{cuts['hunters']} of the hunters'",
                "Pass both alpha and beta down to every child. After each move, Tuck raises alpha "
                "and a hunter lowers beta. Either stops trying moves as soon as alpha >= beta.",
            )
        yield 2, f"it prunes on {sides}"


@GAMES.question(points=5)
def expectimax(attempt: Attempt) -> Credit:
    yield from _values(attempt, mean, (1, 2, 2))


@GAMES.question(points=POINTS)
def evaluation(attempt: Attempt) -> Credit:
    return real_games(
        attempt,
        lambda game: lookahead(pruned, attempt.answer),
        hunters="G",
        if_lost="Each step towards the nearest find, or home when none is left, should raise the "
        "value. Picking a find up must raise it too, though the next one may be far away.",
        if_stalled="He may fear the gull too much. Count it only when it is a step or two away, "
        "and for far less than a find.",
        if_caught='A position whose game.phase is "caught" should be worth far less than any '
        "other, whatever else is true of it.",
    )


def _values(attempt: Attempt, hunters: Combine, points: tuple[int, int, int]) -> Credit:
    rng = attempt.rng
    for search in _searches(rng, "G", [0, 0, 1, 1, 1, 1], (3, 2), plies=0):
        search.check(attempt, hunters)
    yield points[0], "depths 0 and 1, where only Tuck chooses"
    for search in _searches(rng, "G", sorted([1, 2, 3, 4] * 8), (3, 2)):
        search.check(attempt, hunters)
    yield points[1], "deeper trees with one hunter"
    for search in _searches(rng, "GS", sorted([2, 3, 4, 5] * 4), (5, 3)):
        search.check(attempt, hunters)
    yield points[2], "trees with two hunters"


def _searches(
    rng: Rng, hunters: str, depths: list[int], size: tuple[int, int], plies: int = 4
) -> Iterator[TreeSearch]:
    """Each begins after some random moves, so that it may be anybody's turn, or over."""
    for depth in depths:
        shore = random_shore(rng, size, 2, hunters, rocks=0.2 if size[1] > 2 else 0)
        bare = [(x, y) for x, y in open_tiles(shore) if shore.rows[y][x] == " "]
        position = Position(shore, crab=rng.choice(bare or [shore.burrow]))
        for _ in range(rng.randint(0, plies)):
            following = position.after(rng.choice(position.moves))
            if following.is_over and depth > 2:
                break
            position = following
            if position.is_over:
                break
        yield TreeSearch(position, depth, _arbitrary_value)


def _arbitrary_value(position: Position) -> float:
    """A number from -99 to 99 with no pattern, so that a wrong search is seldom right by luck."""
    game = position.game
    walkers = game.crab, *game.hunters
    places = [walker.tile if position.is_over else walker.heading_for for walker in walkers]
    return crc32(repr((game.shore.checksum, game.finds_left, places)).encode()) % 199 - 99
