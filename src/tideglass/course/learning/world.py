"""A crossing that can be learnt only by trying it."""

from collections.abc import Mapping
from typing import Final

from tideglass.course.decisions.crossing import Crossing, Policy
from tideglass.course.learning.solvers import QTable
from tideglass.course.rng import Rng
from tideglass.course.slides import INK, label
from tideglass.grid import Direction, Tile
from tideglass.scripts.guard import Runaway
from tideglass.sketch import Drawing

MOST_STEPS: Final = 100_000


class World:
    def __init__(self, mdp: Crossing, rng: Rng) -> None:
        self._mdp, self._rng = mdp, rng
        self._starts = [state for state in mdp.states if mdp.moves(state)]
        self._state: Tile | None = None
        self._steps = self._episodes = 0

    def reset(self) -> Tile:
        """Begin an episode on some tile that is not an end."""
        self._state = self._rng.choice(self._starts)
        self._episodes += 1
        return self._state

    def moves(self, state: Tile) -> list[Direction]:
        return self._mdp.moves(state)

    def step(self, move: Direction) -> tuple[Tile, float]:
        """Return the next state and the reward."""
        if self._state is None or not (moves := self.moves(self._state)):
            raise ValueError("no episode is under way: call world.reset() to begin one")
        if move not in moves:
            raise ValueError(f"{move!r:.40} is not one of world.moves({self._state})")
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise Runaway(
                f"{MOST_STEPS:,} steps in only {self._episodes} episodes; "
                "store each new Q-value, and move on to the next state after each step"
            )
        outcomes = self._mdp.transitions(self._state, move)
        _, self._state, reward = self._rng.choices(outcomes, [it[0] for it in outcomes])[0]
        return self._state, reward


def greedy_policy(mdp: Crossing, q: QTable) -> Policy:
    return {
        state: max(moves, key=lambda move: q.get((state, move), 0.0))
        for state in mdp.states
        if (moves := mdp.moves(state))
    }


def q_drawing(mdp: Crossing, q: QTable, policy: Mapping[Tile, Direction]) -> Drawing:
    ends = mdp.drawing({}, {})
    pairs = [(state, move) for state in mdp.states for move in mdp.moves(state)]
    return Drawing(
        tints=ends.tints,
        labels=ends.labels,
        side_labels=tuple((*pair, label(q[pair])) for pair in pairs if pair in q),
        arrows=tuple((state, move, INK) for state, move in policy.items()),
    )
