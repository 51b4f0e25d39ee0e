"""What every form of the environment is made of: some games with the same options."""

from __future__ import annotations

import os
from functools import lru_cache
from typing import Any, Final, NamedTuple

import numpy as np
from gymnasium.error import ResetNeeded

from tideglass.engine.phases import new_game
from tideglass.engine.sight import Brain
from tideglass.engine.stage import Stage
from tideglass.env.episode import PROGRESS, RECORD, RECORD_SIZE, Episode, write_record
from tideglass.env.file_brains import FileBrains
from tideglass.env.observer import make_observer
from tideglass.env.options import EnvOptions
from tideglass.env.tasks import TASKS
from tideglass.env.writer import capacity_for
from tideglass.errors import TideglassError
from tideglass.game.arguments import campaign_for, checked_brains
from tideglass.game.game import Game, game_of
from tideglass.game.modes import Campaign, Choice, stage_for
from tideglass.hunters import BRAINS
from tideglass.replay.file import MAX_FRAMES, MAX_HOURS
from tideglass.replay.notes import Targets, noting, without_noting
from tideglass.replay.timeline import Credits, Recording, Setup
from tideglass.scripts.source import Source
from tideglass.shores.paths import CACHE

KEPT_SHORES: Final = 1200
"""A set's shores come round again, and making one costs as much as hundreds of steps."""
KEPT_SEARCH_BYTES: Final = 128_000_000
"""So do the hunters' searches across them, which would outgrow the cache that play needs."""


class EpisodeSetup(NamedTuple):
    options: EnvOptions
    shore_seed: int
    luck_seed: int
    targets: Targets
    """What users' brains have answered, which a replay needs."""


class Batch:
    def __init__(self, count: int, options: EnvOptions) -> None:
        self.options = options
        if options.seeds is not None:
            CACHE.limit = KEPT_SEARCH_BYTES
        # Starting a game now brings any mistake in the shores or the brains to light at once.
        trial = EpisodeSetup(options, 0, 0, {})
        sample = new_game(_campaign(options, 0), options.level, 0, _brains(trial))
        self.capacity = capacity_for(sample.stage.shore)
        self.observer = make_observer(options.observation, self.capacity, count, options.view_range)
        rules = options.step_rules
        self.episodes = [Episode(rules, writer, sample.copy()) for writer in self.observer.writers]
        self.setups: list[EpisodeSetup | None] = [None] * count
        self.record_bytes = bytearray(count * RECORD_SIZE)
        self.records = np.frombuffer(self.record_bytes, "<i8").reshape(count, len(RECORD)).T
        """A row for each name in RECORD."""
        self.shore_seeds = np.zeros(count, np.int64)

    def checked_options(self, given: dict[str, Any] | None) -> tuple[EnvOptions, int | None]:
        """Return what the options of `reset` make of ours, and the shore's seed if it is given."""
        options = self.options.for_episode(given)
        if given and (needed := capacity_for(first_stage(options).shore)) != self.capacity:
            raise TideglassError(
                f"that shore is shown with room for {needed}, but this environment has "
                f"{self.capacity}; make another environment with it as `shore`"
            )
        return options, options.checked_shore_seed(given)

    def begin(self, index: int, options: EnvOptions, shore_seed: int, luck_seed: int) -> None:
        setup, episode = EpisodeSetup(options, shore_seed, luck_seed, {}), self.episodes[index]
        episode.begin(_campaign(options, shore_seed), options.level, luck_seed, _brains(setup))
        self._note(index, setup)

    def _note(self, index: int, setup: EpisodeSetup) -> None:
        self.setups[index] = setup
        # Only a seed's lowest 64 bits count, so one that is too large is given as its equal.
        self.shore_seeds[index] = (setup.shore_seed + (1 << 63)) % (1 << 64) - (1 << 63)
        write_record(self.episodes[index], self.record_bytes, index)

    def setup(self, index: int) -> EpisodeSetup:
        if (setup := self.setups[index]) is None:
            raise ResetNeeded("call reset() first")
        return setup

    def game(self, index: int) -> Game:
        """Return a copy that can be played on without leaving a trace in the episode."""
        state = self.episodes[index].state.copy()
        state.brains = without_noting(state.brains)
        return game_of(state)

    def recording(self, index: int) -> Recording:
        (options, _, seed, targets), episode = self.setup(index), self.episodes[index]
        state, game = episode.state, self.game(index)
        if state.frame > MAX_FRAMES:
            raise TideglassError(f"this episode is too long; a replay holds {MAX_HOURS} hours")
        brain = options.brains.name if isinstance(options.brains, Source) else "brains"
        return Recording(
            Setup(game.mode, options.level, seed, game.shore if options.task else options.shore),
            game,
            episode.inputs(),
            dict(targets),
            [state.campaign(level) for level in range(options.level, state.level + 1)],
            Credits("agent", os.path.basename(brain) if options.brains else ""),
        )

    def __reduce__(self) -> tuple[Any, ...]:
        """Arrays that view a buffer do not survive copying, so a copy is built anew."""
        progress = []
        for setup, episode in zip(self.setups, self.episodes, strict=True):
            fields = {name: getattr(episode, name) for name in PROGRESS}
            fields["state"] = state = episode.state.copy()
            state.brains = BRAINS  # `__setstate__` makes them anew
            progress.append((setup, episode.dice.counter, fields))
        return Batch, (len(self.episodes), self.options), progress

    def __setstate__(self, progress: list[tuple[EpisodeSetup | None, int, dict[str, Any]]]) -> None:
        for index, (setup, counter, fields) in enumerate(progress):
            if setup is not None:
                episode = self.episodes[index]
                for name, value in fields.items():
                    setattr(episode, name, value)
                episode.dice.counter, episode.state.brains = counter, _brains(setup)
                episode.state.campaign = _campaign(setup.options, setup.shore_seed)
                episode.writer.write(episode.state)
                self._note(index, setup)


def first_stage(options: EnvOptions) -> Stage:
    """Return a sample of what an episode with these options begins on."""
    return _campaign(options, 0)(options.level)


def _campaign(options: EnvOptions, seed: int) -> Campaign:
    mode, shore, level = options.mode, options.shore, options.level
    if options.task:
        make = _task_stage if options.seeds is None else _kept_task_stage
        stage = make(options.task, options.size, options.hunters, options.haste, seed)
        return Campaign("drift", seed, stage.shore, 1, [stage])
    if options.seeds is None:
        return campaign_for(mode, shore, seed)
    return Campaign(mode, seed, shore, level, [_kept_stage(mode, shore, level, seed)])


def _task_stage(
    task: str, size: tuple[int, int], hunters: tuple[str, ...], haste: int, seed: int
) -> Stage:
    shore = TASKS[task].generate(seed, size, hunters)
    return stage_for("drift", 1, shore, f"{task.split('-')[1]} {seed}", haste, par=0)


_kept_task_stage: Final = lru_cache(KEPT_SHORES)(_task_stage)


@lru_cache(KEPT_SHORES)
def _kept_stage(mode: str, shore: Choice, level: int, seed: int) -> Stage:
    return campaign_for(mode, shore, seed)(level)


def _brains(setup: EpisodeSetup) -> tuple[Brain, ...]:
    """A file is run afresh for each episode, so that none depends on those before."""
    brains = setup.options.brains
    if brains is None:
        return BRAINS
    if isinstance(brains, Source):
        brains = FileBrains(brains, setup.luck_seed).by_kind()
    return noting(checked_brains(brains), setup.targets)
