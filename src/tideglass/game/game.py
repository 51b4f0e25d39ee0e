"""`tideglass.Game`: the engine, as users drive it."""

from __future__ import annotations

from collections.abc import Mapping
from hashlib import blake2b
from typing import Any, Final, cast, final

from tideglass.dice import seeded
from tideglass.engine import codes, crab, tide
from tideglass.engine.finds import finds_of, load_value
from tideglass.engine.frame import advance
from tideglass.engine.phases import new_game, pause_frames, shore_frames
from tideglass.engine.rules import FPS
from tideglass.engine.sight import Brain
from tideglass.engine.state import State
from tideglass.engine.views import CrabView, HunterView
from tideglass.errors import TideglassError
from tideglass.game import arguments
from tideglass.game.arguments import whole_number
from tideglass.game.events import Event, events_in
from tideglass.game.modes import Campaign
from tideglass.grid import DIRECTIONS, NO_WAY, Direction, Tile
from tideglass.notebook_hook import notebook_png
from tideglass.shores.shore import Shore

MAX_FRAMES: Final = 1 << 40
_STICKS: Final[dict[object, int]] = {None: NO_WAY, 0: 0, 1: 1, 2: 2, 3: 3}


@final
class Game:
    """One game of Tideglass. The same arguments and the same steps always give the same game.

    `mode` is "coast", "rockpools", "drift" or "paddle". `shore` is a `Shore` or a path, to play on
    every level, or "random" for a new one on each. `brains` maps hunters to functions.
    """

    def __init__(
        self,
        mode: Any = "coast",
        level: Any = 1,
        seed: Any = 0,
        shore: Any = None,
        brains: Any = None,
        _state: State | None = None,
    ) -> None:
        self._state: State = _start(mode, level, seed, shore, brains) if _state is None else _state

    def step(self, stick: object = None, frames: Any = 1) -> None:
        """Play some frames with the stick held in a `Direction`, or centred for None."""
        count = frames if type(frames) is int else whole_number(frames, "frames")
        if not 0 <= count <= MAX_FRAMES:
            raise TideglassError(f"frames must be from 0 to {MAX_FRAMES:,}, not {count}")
        way = _way_of(stick)
        self._state.events = 0
        advance(self._state, way, count)

    def steer(self, hunter: Any, stick: object = None) -> None:
        """Hold a hunter's stick, in place of its brain, until the shore is cleared."""
        number = arguments.checked_hunter(hunter, len(self._state.hunters))
        self._state.hunters[number].stick = _way_of(stick)

    def copy(self, seed: Any = None) -> Game:
        """Return an independent game with the same future, or with other luck if given a seed."""
        state = self._state.copy()
        if seed is not None:
            state.luck = seeded(whole_number(seed, "seed")).counter
        return game_of(state)

    def digest(self) -> str:
        """Return a string that is equal for equal states, on every platform and build."""
        stage = self._state.stage
        setting = stage.shore.rows, stage.haste, stage.par, stage.last, stage.gentle
        return blake2b(repr((setting, self._state.plain())).encode(), digest_size=10).hexdigest()

    def set_brains(self, brains: Any) -> None:
        """Replace brains from now on. Kinds that are not named get their own back."""
        self._state.brains = arguments.checked_brains(brains)

    def assist(self, invincible: object = False) -> None:
        self._state.invincible = bool(invincible)

    def is_wet(self, tile: Any) -> bool:
        return crab.is_tile_wet(self._state, tile)

    @property
    def mode(self) -> str:
        return cast(Campaign, self._state.campaign).mode

    @property
    def fps(self) -> int:
        return FPS

    @property
    def frame(self) -> int:
        return self._state.frame

    @property
    def phase(self) -> str:
        """One of "ready", "playing", "caught", "cleared" and "over"."""
        return codes.PHASES[self._state.phase]

    @property
    def phase_progress(self) -> float:
        """How much of a pause has gone, from 0 to 1."""
        return 1 - int(self._state.pause_left) / int(pause_frames(self._state.phase))

    @property
    def events(self) -> tuple[Event, ...]:
        """What happened in the last call of `step`."""
        return events_in(self._state.events) if self._state.events else ()

    @property
    def score(self) -> int:
        return self._state.score

    @property
    def last_award(self) -> tuple[int, Tile, int] | None:
        """The latest points on this shore, with the tile and the frame at which they were won."""
        points, cell, frame = self._state.award
        return (points, self._state.stage.graph.tile(cell), frame) if self.shore_score else None

    @property
    def lives(self) -> int:
        """Shells left, counting the one that he is wearing."""
        return self._state.lives

    @property
    def level(self) -> int:
        return self._state.level

    @property
    def levels_cleared(self) -> int:
        return self._state.levels_cleared

    @property
    def shore(self) -> Shore:
        return self._state.stage.shore

    @property
    def shore_name(self) -> str:
        return self._state.stage.name

    @property
    def shore_score(self) -> int:
        return self._state.score - self._state.shore_start[0]

    @property
    def shore_seconds(self) -> float:
        """The time that has been played on this shore, over all its lives."""
        return int(shore_frames(self._state)) / FPS

    @property
    def shore_catches(self) -> int:
        return self._state.catches

    @property
    def par(self) -> int | None:
        return int(self._state.stage.par) or None

    @property
    def haste(self) -> int:
        return self._state.stage.haste

    @property
    def tide(self) -> str:
        """One of "low", "rising", "high" and "falling"."""
        return codes.TIDES[self._state.tide]

    @property
    def tide_frames_left(self) -> int:
        return self._state.tide_due - self._state.clock

    @property
    def tide_progress(self) -> float:
        return 1 - self.tide_frames_left / int(tide.duration(self._state.tide))

    @property
    def crab(self) -> CrabView:
        return CrabView(self._state)

    @property
    def hunters(self) -> tuple[HunterView, ...]:
        return tuple([HunterView(self._state, hunter.number) for hunter in self._state.hunters])

    @property
    def legal_moves(self) -> tuple[Direction, ...]:
        """The ways that are open from Tuck's tile."""
        cell = self._state.crab.cell
        ways = self._state.stage.graph.links[cell]
        return tuple([DIRECTIONS[way] for way, to in enumerate(ways) if to != cell])

    @property
    def finds(self) -> list[Tile]:
        """The tiles where finds lie, row by row."""
        return finds_of(self._state)

    @property
    def finds_left(self) -> int:
        return self._state.finds_left

    @property
    def load_value(self) -> int:
        """What banking would score now."""
        return load_value(self._state)

    @property
    def prints(self) -> list[Tile]:
        """Tuck's last footprints, oldest first."""
        return crab.prints_of(self._state)

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[object, tuple[State]]:
        return game_of, (self._state,)

    def _repr_png_(self) -> bytes:
        return notebook_png(self)

    def __repr__(self) -> str:
        return f"<Game {self.mode}: {self.phase}, level {self.level}, score {self.score}>"


def game_of(state: State) -> Game:
    return Game(None, None, None, None, None, state)


def state_of(game: Game) -> State:
    """For this package's own use: the engine's record is no part of the public interface."""
    return game._state


def begin(campaign: Campaign, level: int, seed: int, brains: Mapping[str, Brain] | None) -> State:
    return new_game(campaign, level, seeded(seed).counter, arguments.checked_brains(brains))


def _start(mode: object, level: object, seed: object, shore: object, brains: Any) -> State:
    name, number = arguments.checked_mode(mode), whole_number(seed, "seed")
    campaign = arguments.campaign_for(name, arguments.checked_shore(shore), number)
    return begin(campaign, arguments.checked_level(level, name), number, brains)


def _way_of(stick: object) -> int:
    try:
        return _STICKS[stick]
    except (KeyError, TypeError):
        raise TideglassError(f"the stick is a Direction or None, not {stick!r:.60}") from None
