"""A game together with everything that has been fed to it, so it can be wound to any frame."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Final, NamedTuple

from tideglass.engine.sight import Brain
from tideglass.engine.stage import Stage
from tideglass.game.arguments import checked_brains, checked_level, checked_mode
from tideglass.game.game import Game, begin, game_of, state_of
from tideglass.game.modes import Campaign, Choice
from tideglass.grid import DIRECTIONS, NO_WAY, Direction
from tideglass.hunters import BRAINS
from tideglass.kinds import NAMES
from tideglass.replay.notes import Targets, noting, recalling

CHECKPOINT_FRAMES: Final = 256
LONGEST_CHOICE_FRAMES: Final = 64
"""No hunter acts on one choice for longer than this."""
STICKS: Final = (*DIRECTIONS, None)
RIVALS: Final = ("mink", "gull", "heron", "cuttlefish", "eel", "hopper", *NAMES)
"""In versus, the second player steers the first of these that the shore has."""


class Setup(NamedTuple):
    mode: str = "coast"
    level: int = 1
    seed: int = 0
    shore: Choice = None
    versus: bool = False


class Input(NamedTuple):
    """What reached the rules in one frame. It fits in a byte."""

    stick: int = NO_WAY
    rival: int = NO_WAY
    invincible: bool = False

    @property
    def code(self) -> int:
        return self.stick | self.rival << 3 | self.invincible << 6

    @classmethod
    def of(cls, code: int) -> "Input":
        return cls(code & 7, code >> 3 & 7, code >> 6 == 1)


class Credits(NamedTuple):
    """The names of the bot that played and of the file that the brains came from, if any."""

    bot: str = ""
    brain: str = ""


class Recording(NamedTuple):
    """A timeline up to one frame. It shares nothing that changes, so any thread may save it."""

    setup: Setup
    game: Game
    inputs: bytes
    targets: Targets
    stages: list[Stage]
    credits: Credits


def runs_of(inputs: bytes | bytearray) -> Iterator[tuple[Input, int]]:
    """Yield each input with the number of frames for which it was held."""
    for run in re.finditer(rb"(?s)(.)\1*+", inputs):
        yield Input.of(run[1][0]), run.end() - run.start()


def rival_of(game: Game) -> int | None:
    """Return the number of the hunter that a second player would steer."""
    ranked = [(RIVALS.index(kind), number) for number, (kind, _) in enumerate(game.shore.lairs)]
    return min(ranked)[1] if ranked else None


class Timeline:
    """New frames ask users' brains and note their answers; old frames only read those notes."""

    def __init__(
        self,
        setup: Setup,
        inputs: bytes = b"",
        targets: Targets | None = None,
        stages: Sequence[Stage] = (),
        credits: Credits | None = None,
    ) -> None:
        self.setup = setup
        mode = checked_mode(setup.mode)
        self._campaign = Campaign(mode, setup.seed, setup.shore, setup.level, stages)
        self.game = game_of(
            begin(self._campaign, checked_level(setup.level, mode), setup.seed, None)
        )
        """Between steps it has our own brains, so a copy that looks ahead leaves no notes."""
        self.inputs = bytearray(inputs)
        self.targets = dict(targets or {})
        self.credits = credits or Credits()
        self.invincible = False
        self._checkpoints = [self.game.copy()]
        self._noting = BRAINS
        self._ours = BRAINS

    def use_brains(self, brains: Mapping[str, Brain]) -> None:
        """Let users' brains drive new frames."""
        self._noting = noting(checked_brains(brains), self.targets)

    def watch_built_in(self, brain: Brain | None) -> None:
        """Have a function, which must answer alike, asked in place of our own brains.

        It is asked at once about the choices that the hunters are acting on.
        """
        self._ours = (brain,) * len(BRAINS) if brain else BRAINS
        if brain:
            self.seek(self.game.frame)

    def step(
        self, stick: Direction | None, frames: int = 1, rival: Direction | None = None
    ) -> None:
        """Play new frames, forgetting any that were wound back. A failure undoes them."""
        start = self.game.frame
        self._forget_after(start)
        given = Input(_code(stick), _code(rival), self.invincible)
        brains = self._noting
        if self._ours is not BRAINS:
            brains = tuple(self._ours[0] if brain in BRAINS else brain for brain in brains)
        try:
            self._play(given, frames, brains)
        except BaseException:
            self._forget_after(start)
            self.seek(start)
            raise
        self.inputs += bytes([given.code]) * (self.game.frame - start)

    def advance(self, frames: int = 1) -> None:
        """Play frames that were recorded, as far as they go."""
        self._replay(frames, self._ours)

    def seek(self, frame: int) -> None:
        frame = max(0, min(frame, len(self.inputs)))
        watched_from = frame if self._ours is BRAINS else max(frame - LONGEST_CHOICE_FRAMES, 0)
        nearest = min(watched_from // CHECKPOINT_FRAMES, len(self._checkpoints) - 1)
        self.game = self._checkpoints[nearest].copy()
        state_of(self.game).brains = BRAINS
        self._replay(watched_from - self.game.frame, BRAINS)
        self.advance(frame - self.game.frame)

    def recording(self, since: Game | None = None) -> Recording:
        """Given the game as it was earlier, return only the stretch that came after that."""
        game = self.game
        start, first_level = (since.frame, since.level + 1) if since else (-1, self.setup.level)
        recent = takewhile(lambda moment: moment[0] > start, reversed(self.targets))
        return Recording(
            self.setup,
            game.copy(),
            bytes(self.inputs[max(start, 0) : game.frame]),
            {moment: self.targets[moment] for moment in sorted(recent) if moment[0] <= game.frame},
            [self._campaign(level) for level in range(first_level, game.level + 1)],
            self.credits,
        )

    def _replay(self, frames: int, ours: tuple[Brain, ...]) -> None:
        start, brains = self.game.frame, recalling(self.targets, ours) if self.targets else ours
        for given, length in runs_of(self.inputs[start : start + max(frames, 0)]):
            self._play(given, length, brains)

    def _play(self, given: Input, frames: int, brains: tuple[Brain, ...]) -> None:
        game, state, events = self.game, state_of(self.game), 0
        state.brains, state.invincible = brains, given.invincible
        while frames > 0 and game.phase != "over":
            count = CHECKPOINT_FRAMES - game.frame % CHECKPOINT_FRAMES
            if self.setup.versus:
                count = 1  # a new shore's rival must be steered from its first frame
                if (number := rival_of(game)) is not None:
                    game.steer(number, STICKS[given.rival])
            game.step(STICKS[given.stick], min(count, frames))
            frames -= count
            events |= state.events
            if game.frame == len(self._checkpoints) * CHECKPOINT_FRAMES:
                self._checkpoints.append(game.copy())
        state.brains, state.events = BRAINS, events

    def _forget_after(self, frame: int) -> None:
        del self.inputs[frame:]
        del self._checkpoints[frame // CHECKPOINT_FRAMES + 1 :]
        while self.targets and next(reversed(self.targets))[0] > frame:
            self.targets.popitem()


def _code(stick: Direction | None) -> int:
    return NO_WAY if stick is None else int(stick)
