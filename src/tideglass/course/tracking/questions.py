"""The questions on tracking."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import fsum
from typing import Any, Final

from tideglass.course.assignment import Assignment, Attempt, Credit, ProblemCase, WrongAnswerError
from tideglass.course.checks import as_table, brief, check_unchanged, first_difference, wrong_kind
from tideglass.course.random_shores import random_shore
from tideglass.course.real_game import POINTS, real_games
from tideglass.course.slides import CORAL, GLANCE, LONG_LOOK, Slide
from tideglass.course.tracking import solvers
from tideglass.course.tracking.hearing import DOWNWIND, Belief, Hearing, belief_drawing
from tideglass.course.tracking.player import Tracker, night_slides
from tideglass.course.tracking.solvers import normalised, uniform
from tideglass.game.game import Game
from tideglass.grid import Direction, Tile

TRACKING: Final = Assignment("tracking", "Follow a hopper in the dark, by its sound alone.")

SMALL: Final = [(4, 1), (5, 1), (3, 2), (4, 2), (4, 3), (5, 3)]
LARGE: Final = (9, 6)
PARTICLES: Final = 80
"""Few, since a plain way of drawing them takes this many steps for each."""
REPEATS: Final = 40
SHARE_MARGIN: Final = 0.1
"""About five standard deviations of a tile's share of the particles, over all the repeats."""


class Night:
    """A hopper on a shore, and the beliefs about it that a student's function has returned."""

    def __init__(self, attempt: Attempt, size: tuple[int, int]) -> None:
        self.attempt, self.rng = attempt, attempt.rng
        rocks, pools = (0.2, 1) if size[1] > 2 else (0, 0)
        self.game = Game(shore=random_shore(self.rng, size, rocks=rocks, pools=pools, flats=False))
        # Without a wind, an answer that takes all hops to be equally likely would be right.
        self.wind = self.rng.choice([Direction.LEFT, Direction.RIGHT])
        self.model = Hearing(self.game, self.wind)
        self.belief = uniform(self.model)
        self.truth = self.rng.choice(self.model.tiles)
        self._shown: list[tuple[Belief, str]] = []

    def believe_anything(self) -> None:
        """Take up an uneven belief, with zeros in it."""
        weights = {tile: self.rng.choice([0.0, 1.0, 2.0, 5.0]) for tile in self.model.tiles}
        self.belief = normalised(weights | {self.truth: 2.0})

    def hop(self) -> None:
        moves = self.model.moves(self.truth)
        self.truth = self.rng.choices(list(moves), moves.values())[0]

    def listen(self) -> int:
        return self.model.reading(self.truth, self.rng)

    def pose(self, task: str) -> None:
        likely = [f"{tile}: {chance:.3g}" for tile, chance in self.belief.items() if chance]
        belief = ", ".join(likely[:12] + ["..."] * bool(likely[12:]))
        task = (
            f"Tuck listens at {self.game.crab.tile}. The wind makes a hop {self.wind.name} "
            f"{DOWNWIND} times as likely as any other. The belief is {{{belief}}}. {task}"
        )
        self.attempt.case = ProblemCase(self.game, task, self._slides)
        if not self._shown:
            self.show(self.belief, "at first")

    def show(self, belief: Belief, caption: str) -> None:
        self._shown.append((belief, caption))

    def ask(self, caption: str, *arguments: object) -> Belief:
        given = dict(self.belief)
        answer = self.attempt.answer(given, *arguments, self.model)
        check_unchanged("belief", given, self.belief)
        belief = as_table(answer, "a dict from tiles to chances", tiles=True)
        self.show(belief, caption)
        return belief

    def _slides(self) -> Iterator[Slide]:
        for belief, caption in self._shown:
            yield Slide(self.game, belief_drawing(belief), f"chances in 100, {caption}", 2 * GLANCE)
        drawing = belief_drawing(belief)
        drawing = replace(drawing, tints=(*drawing.tints, (self.truth, CORAL, 0.9)))
        yield Slide(self.game, drawing, "chances in 100; the hopper is on the red tile", LONG_LOOK)


@TRACKING.question(points=5)
def observe(attempt: Attempt) -> Credit:
    def check(night: Night) -> None:
        reading = night.listen()
        night.pose(f"The reading is {reading}.")
        got = night.ask(f"after a reading of {reading}", reading)
        expected = solvers.observe(night.belief, reading, night.model)
        advice = "Multiply each tile's chance in the belief by model.likelihood(reading, tile)."
        if not first_difference(normalised(got), expected):
            advice = "The chances must add up to 1: divide each by their total."
        _compare(got, expected, advice)
        night.belief = expected

    for size in SMALL:
        check(Night(attempt, size))
    yield 2, "it learns from a reading, when all tiles were equally likely"
    for size in SMALL * 2:
        night = Night(attempt, size)
        night.believe_anything()
        check(night)
    night = Night(attempt, LARGE)
    for _ in range(6):
        check(night)
    yield 3, "it combines a reading with what was believed before"


@TRACKING.question(points=5)
def elapse(attempt: Attempt) -> Credit:
    def check(night: Night) -> None:
        night.pose("The hopper hops once.")
        night.hop()
        expected = solvers.elapse(night.belief, night.model)
        advice = (
            "Start from all zeros. Share out each tile's old chance among the tiles in "
            "model.moves(tile), by the chances that it gives, adding to what each has had from "
            "other tiles."
        )
        _compare(night.ask("after a hop"), expected, advice)
        night.belief = expected

    def certain(size: tuple[int, int]) -> Night:
        night = Night(attempt, size)
        night.belief = {tile: float(tile == night.truth) for tile in night.model.tiles}
        return night

    for size in SMALL:
        check(certain(size))
    yield 2, "it spreads a certainty over the tiles a hop away"
    for size in SMALL * 2:
        night = Night(attempt, size)
        night.believe_anything()
        check(night)
    night = certain(LARGE)
    for _ in range(8):
        check(night)
    yield 3, "it carries any belief forward"


@TRACKING.question(points=6)
def particle_filter(attempt: Attempt) -> Credit:
    for size in SMALL[:2]:
        night = Night(attempt, size)
        _filtered(night, night.model.tiles * 20, _telling_reading(night))
    yield 1, "it returns as many particles as it was given"
    for size in [*SMALL, (4, 2), (5, 2)]:
        _check_shares(Night(attempt, size))
    yield 4, "its particles are spread as the exact belief is"

    night = Night(attempt, (8, 1))
    particles = _filtered(night, [night.truth] * PARTICLES, reading=99)
    if len(set(particles)) < len(night.model.tiles):
        advice = "When every weight is 0, start afresh: draw each particle from all of model.tiles."
        raise WrongAnswerError("particles on every tile", brief(sorted(set(particles))), advice)
    night = Night(attempt, LARGE)
    particles = night.rng.choices(night.model.tiles, k=PARTICLES)
    for _ in range(10):
        night.hop()
        particles = _filtered(night, particles, night.listen())
    yield 1, "it starts afresh when no particle fits the reading"


@TRACKING.question(points=POINTS)
def sneak(attempt: Attempt) -> Credit:
    return real_games(
        attempt,
        lambda game: Tracker(attempt.answer, solvers.observe, solvers.elapse, attempt.rng.fork()),
        hunters="S",
        if_lost="Head for the nearest find, and home when none is left.",
        if_stalled="No tile is ever quite safe, so weigh the risk against the steps saved, and do "
        "not wait for certainty.",
        if_caught="A tile is risky if the hopper may be on it, or may be beside it and about to "
        "hop. Add up both, and weigh standing still in the same way.",
        slides=night_slides,
    )


def _compare(got: Belief, expected: Belief, advice: str, margin: float | None = None) -> None:
    if tile := first_difference(got, expected, margin):
        raise WrongAnswerError(
            f"{'about ' if margin else ''}{expected.get(tile, 0):.4g} at {tile}",
            f"{got.get(tile, 0):.4g}, in a belief that adds up to {sum(got.values()):.4g}",
            advice,
        )


def _shares(particles: list[Tile]) -> Belief:
    return {tile: count / len(particles) for tile, count in Counter(particles).items()}


def _telling_reading(night: Night) -> int:
    """Return the likeliest reading after a hop, on which the fewest particles are wasted."""
    night.hop()
    model = night.model
    before = solvers.elapse(night.belief, model).items()
    chances = {r: fsum(p * model.likelihood(r, tile) for tile, p in before) for r in range(12)}
    return max(chances, key=chances.__getitem__)


def _filtered(night: Night, particles: list[Tile], reading: int, show: bool = True) -> list[Tile]:
    night.belief = _shares(particles)
    night.pose(f"It is held as {len(particles)} particles. After a hop, the reading is {reading}.")
    given = list(particles)
    answer: Any = night.attempt.answer(given, reading, night.model, night.rng.fork())
    check_unchanged("particles", given, particles)
    tiles = night.model.tiles
    if not isinstance(answer, Sequence) or not all(particle in tiles for particle in answer):
        raise wrong_kind("a list of tiles from model.tiles", answer)
    if len(answer) != len(particles):
        advice = "Draw as many particles as there were, with replacement."
        raise WrongAnswerError(f"{len(particles)} particles", str(len(answer)), advice)
    if show:
        night.show(_shares(list(answer)), f"after a hop and a reading of {reading}")
    return list(answer)


def _check_shares(night: Night) -> None:
    night.believe_anything()
    particles = night.rng.choices(list(night.belief), night.belief.values(), k=PARTICLES)
    night.belief = _shares(particles)
    reading = _telling_reading(night)
    expected = solvers.observe(solvers.elapse(night.belief, night.model), reading, night.model)
    got = _shares([t for _ in range(REPEATS) for t in _filtered(night, particles, reading, False)])
    night.show(got, f"after a hop and a reading of {reading}")
    advice = (
        "First move each particle by a draw of its own, weighted by the chances in model.moves. "
        "Then weigh each by the likelihood where it landed. Then draw from the moved particles by "
        "those weights."
    )
    _compare(got, expected, advice, SHARE_MARGIN)
