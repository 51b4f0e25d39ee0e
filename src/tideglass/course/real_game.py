"""The last question of each assignment: the student's code plays the real game."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final, NamedTuple

from tideglass.bots.search import WAIT_FRAMES, played
from tideglass.course.assignment import Attempt, Credit, ProblemCase, WrongAnswerError
from tideglass.course.checks import counted, name_of, names_of
from tideglass.course.random_shores import random_shore
from tideglass.course.rng import Rng
from tideglass.course.slides import LONG_LOOK, Slide
from tideglass.game.game import Game
from tideglass.game.position import Position
from tideglass.grid import Direction, Tile
from tideglass.shores.shore import Shore
from tideglass.sketch import Drawing

SIZE: Final = (9, 7)
FINDS: Final = 5
MOST_MOVES: Final = 200
LAST_MOVES: Final = 40
"""Those in which feedback looks for where he was stuck."""
QUIET_GAMES: Final = 2
GAMES: Final = 16
WINS_FOR_POINTS: Final = {5: 1, 8: 2}
"""A sound answer wins four games in five or more, and one that ignores the hunter one in eight."""
POINTS: Final = 1 + sum(WINS_FOR_POINTS.values())


class Choice(NamedTuple):
    move: Direction | None
    draw: Callable[[], Drawing] = Drawing
    """Called only for a demonstration."""


Chooser = Callable[[Game], Choice]
"""Asked at the centre of each tile. It may remember things, for as long as one life lasts."""


def goals_of(game: Game) -> list[Tile]:
    return game.finds or [game.shore.burrow]


def steps_between(shore: Shore, tile: Tile, other: Tile) -> int:
    """Tiles that are not joined count as further apart than any that are."""
    steps = shore.distance(tile, other)
    return shore.width * shore.height if steps is None else steps


def new_game(rng: Rng, hunters: str) -> Game:
    """Return a game on a small shore, with its hunters awake.

    It begins at high tide, which leaves the longest before the flood makes a hopper give chase.
    """
    shore = random_shore(
        rng, SIZE, FINDS, hunters, rocks=0.08, pools=1, flats=False, dead_ends=False, room=5
    )
    return Position(shore, tide="high").game.copy(seed=rng.randrange(1_000_000))


class Playthrough:
    """One life, and the choices that were made in it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._turns: list[tuple[Game, Choice]] = []

    def play(self, choose: Chooser) -> bool:
        """Say whether the shore was cleared."""
        while self.game.phase == "playing" and len(self._turns) < MOST_MOVES:
            choice = choose(self.game.copy())
            if choice.move not in (None, *self.game.legal_moves):
                raise WrongAnswerError(
                    f"one of {names_of(self.game.legal_moves)} at {self.game.crab.tile}",
                    name_of(choice.move),
                    "That way is rock. Tuck's open ways are in game.legal_moves.",
                )
            self._turns.append((self.game, choice))
            self.game = played(self.game, choice.move)
        return self.game.phase == "cleared"

    @property
    def outcome(self) -> str:
        game, moves = self.game, len(self._turns)
        if game.phase == "cleared":
            return f"cleared in {moves} moves"
        if game.phase == "caught":
            return f"caught at {game.crab.tile} on move {moves}"
        tiles = sorted({before.crab.tile for before, _ in self._turns[-LAST_MOVES:]})
        if len(tiles) == 1:
            place = f"standing still at {tiles[0]}"
        elif len(tiles) <= 4:
            place = f"going to and fro between {' and '.join(map(str, tiles))}"
        else:
            place = f"at {game.crab.tile}"
        return f"{place} after {moves} moves, with {counted(game.finds_left, 'find')} left"

    def slides(self) -> Iterator[Slide]:
        drawing = Drawing()
        for number, (game, choice) in enumerate(self._turns, 1):
            drawing, stick = choice.draw(), choice.move
            for _ in range(played(game, stick).frame - game.frame):
                yield Slide(game, drawing, f"move {number}", 1)
                game = game.copy()
                game.step(stick)
                stick = None
        yield Slide(self.game, drawing, self.outcome, LONG_LOOK)


def real_games(
    attempt: Attempt,
    new_chooser: Callable[[Game], Chooser],
    hunters: str,
    if_lost: str,
    if_stalled: str,
    if_caught: str,
    slides: Callable[[Playthrough], Iterator[Slide]] = Playthrough.slides,
) -> Credit:
    """Give `POINTS` for clearing shores.

    `if_lost` is advice for one who runs out of moves with no hunter, and `if_stalled` with one.
    """

    def begin(game: Game) -> Playthrough:
        life = Playthrough(game)
        task = f"Gather every find and get home, in one life and at most {MOST_MOVES} moves."
        attempt.case = ProblemCase(game, task, lambda: slides(life))
        return life

    for _ in range(QUIET_GAMES):
        life = begin(new_game(attempt.rng, ""))
        if not life.play(new_chooser(life.game)):
            raise WrongAnswerError("the shore cleared", life.outcome, if_lost)
    yield 1, "Tuck clears shores that have no hunter"

    wins, losses = 0, []
    for _ in range(GAMES):
        life = begin(_dangerous_game(attempt.rng, hunters))
        if not life.play(new_chooser(life.game)):
            losses.append((attempt.case, life))
            continue
        wins += 1
        if wins in WINS_FOR_POINTS:
            yield (
                WINS_FOR_POINTS[wins],
                f"he clears at least {wins} of {GAMES} shores with a hunter",
            )
        if wins == max(WINS_FOR_POINTS):
            return
    attempt.case, life = losses[0]
    raise WrongAnswerError(
        f"{min(needed for needed in WINS_FOR_POINTS if needed > wins)} of {GAMES} shores cleared",
        f"{wins}; on this one he was {life.outcome}",
        if_caught if life.game.phase == "caught" else if_stalled,
    )


def _dangerous_game(rng: Rng, hunters: str) -> Game:
    """Return a game in which one who ignores the hunters is caught, either way of breaking ties."""
    while True:
        game = new_game(rng, hunters)
        if not any(Playthrough(game).play(partial(_heedless, order)) for order in (1, -1)):
            return game


def _heedless(order: int, game: Game) -> Choice:
    shore, here = game.shore, game.crab.tile
    goal = min(goals_of(game), key=lambda goal: steps_between(shore, here, goal))
    ways = shore.neighbours(here)
    return Choice(min([*ways][::order], key=lambda way: steps_between(shore, ways[way], goal)))


class Pilot:
    """Makes a bot, which is asked in every frame, out of choosers."""

    def __init__(self, new_chooser: Callable[[Game], Chooser]) -> None:
        self._new_chooser = new_chooser
        self._life: object = None
        self._due = 0

    def __call__(self, game: Game) -> Direction | None:
        life = game.shore, game.level, game.shore_catches
        if life != self._life:
            self._life, self._choose, self._due = life, self._new_chooser(game), 0
        if game.phase != "playing" or game.crab.moving or game.frame < self._due:
            return None
        due = game.frame + WAIT_FRAMES
        move = self._choose(game).move
        self._due = due if move is None else 0
        return move
