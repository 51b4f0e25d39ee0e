"""What every form of the environment is made of: some games with the same settings."""

from __future__ import annotations

import os
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from gymnasium.error import ResetNeeded

from tideglass.disk import reported, write_whole
from tideglass.engine.phases import new_game
from tideglass.engine.sight import Brain
from tideglass.engine.stage import Stage
from tideglass.env.episode import PROGRESS, RECORD, RECORD_SIZE, Arena, write_record
from tideglass.env.observer import OBSERVERS
from tideglass.env.settings import SEEDS, EnvOptions
from tideglass.errors import TideglassError
from tideglass.game.arguments import campaign_for, checked_brains
from tideglass.game.game import Game, game_of
from tideglass.game.modes import Campaign, Choice
from tideglass.hunters import BRAINS
from tideglass.replay.file import MAX_FRAMES, MAX_HOURS, write_replay
from tideglass.replay.notes import Targets, noting, without_noting
from tideglass.replay.timeline import Credits, Recording, Setup
from tideglass.scripts.source import Source


class Episode(NamedTuple):
    settings: EnvOptions
    seed: int
    targets: Targets
    """What users' brains have answered, which a replay needs."""


class Fleet:
    def __init__(self, count: int, settings: EnvOptions) -> None:
        self.settings = settings
        self.observer = OBSERVERS[settings.observation](settings.room, count)
        # Starting a game now brings any mistake in the brains to light at once.
        trial, terms = Episode(settings, 0, {}), settings.terms
        sample = new_game(_campaign(settings, 0), settings.level, 0, _brains(trial))
        self.arenas = [Arena(terms, writer, sample.copy()) for writer in self.observer.writers]
        self.episodes: list[Episode | None] = [None] * count
        self.record_bytes = bytearray(count * RECORD_SIZE)
        self.records = np.frombuffer(self.record_bytes, "<i8").reshape(count, len(RECORD)).T
        """A row for each name in RECORD."""

    def begin(self, index: int, settings: EnvOptions, seed: int) -> None:
        episode, arena = Episode(settings, seed, {}), self.arenas[index]
        arena.begin(_campaign(settings, seed), settings.level, seed, _brains(episode))
        self.episodes[index] = episode
        write_record(arena, self.record_bytes, index)

    def episode(self, index: int) -> Episode:
        if (episode := self.episodes[index]) is None:
            raise ResetNeeded("call reset() first")
        return episode

    def game(self, index: int) -> Game:
        """Return a copy that can be played on without leaving a trace in the episode."""
        state = self.arenas[index].state.copy()
        state.brains = without_noting(state.brains)
        return game_of(state)

    def save_replay(self, index: int, path: str | os.PathLike[str]) -> None:
        (settings, seed, targets), arena = self.episode(index), self.arenas[index]
        state = arena.state
        if state.frame > MAX_FRAMES:
            raise TideglassError(f"this episode is too long; a replay holds {MAX_HOURS} hours")
        brain = settings.brains.name if isinstance(settings.brains, Source) else "brains"
        recording = Recording(
            Setup(settings.mode, settings.level, seed, settings.shore),
            game_of(state),
            arena.inputs(),
            targets,
            [state.campaign(level) for level in range(settings.level, state.level + 1)],
            Credits("agent", os.path.basename(brain) if settings.brains else ""),
        )
        with reported(os.fspath(path), "write this file"):
            write_whole(os.fspath(path), write_replay(recording).encode())

    def __reduce__(self) -> tuple[Any, ...]:
        """Arrays that view a buffer do not survive copying, so a copy is built anew."""
        progress = []
        for episode, arena in zip(self.episodes, self.arenas, strict=True):
            fields = {name: getattr(arena, name) for name in PROGRESS}
            fields["state"] = state = arena.state.copy()
            state.brains = BRAINS  # a file's functions cannot be pickled
            progress.append((episode, arena.dice.counter, fields))
        return Fleet, (len(self.arenas), self.settings), progress

    def __setstate__(self, progress: list[tuple[Episode | None, int, dict[str, Any]]]) -> None:
        for index, (episode, counter, fields) in enumerate(progress):
            if episode is not None:
                self.episodes[index], arena = episode, self.arenas[index]
                for name, value in fields.items():
                    setattr(arena, name, value)
                arena.dice.counter, arena.state.brains = counter, _brains(episode)
                arena.writer.write(arena.state)
                write_record(arena, self.record_bytes, index)


def _campaign(settings: EnvOptions, seed: int) -> Campaign:
    mode, shore, level = settings.mode, settings.shore, settings.level
    if settings.seeds is None:
        return campaign_for(mode, shore, seed)
    return Campaign(mode, seed, shore, level, [_first_stage(mode, shore, level, seed)])


@lru_cache(len(SEEDS["train"]) + len(SEEDS["test"]))
def _first_stage(mode: str, shore: Choice, level: int, seed: int) -> Stage:
    """A set's shores come round again, and making one costs as much as a thousand steps."""
    return campaign_for(mode, shore, seed)(level)


def _brains(episode: Episode) -> tuple[Brain, ...]:
    """A file is run afresh for each episode, so that none depends on those before."""
    brains = episode.settings.brains
    if brains is None:
        return BRAINS
    if isinstance(brains, Source):
        from tideglass.scripts.loader import Loader  # most environments never need it

        brains = Loader().brains(brains, episode.seed).brains
    return noting(checked_brains(brains), episode.targets)
