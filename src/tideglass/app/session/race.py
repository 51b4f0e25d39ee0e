"""Racing an earlier run, the player's own or a friend's, shore by shore."""

from typing import Final

from tideglass.app.profile.best_runs import best_run
from tideglass.app.profile.store import Store
from tideglass.app.session.plan import Plan
from tideglass.engine.rules import FPS
from tideglass.game.game import Game
from tideglass.game.modes import Campaign
from tideglass.replay.timeline import Timeline
from tideglass.replay.track import (
    MOST_SAMPLES,
    Track,
    at_start_of,
    finds_gathered,
    shore_frames,
    track_from,
)

LEVEL_SECONDS: Final = 0.15
"""A track knows when a find was taken only to a tenth of a second."""
DEAD_HEAT_SECONDS: Final = 0.05


def plan_to_race(replay: Timeline, today: str) -> Plan:
    """Return a game like a replay's, from the shore that it is showing."""
    (mode, _, seed, shore, _), game = replay.setup, replay.game
    if Campaign(mode, seed, shore)(game.level).shore != game.shore:
        shore = game.shore  # another release had another shore there
    is_todays = mode == "drift" and shore is None and str(seed) == today.replace("-", "")
    return Plan(mode, game.level, shore, day=today if is_todays else "", seed=seed, race=replay)


class Race:
    def __init__(self, store: Store, replay: Timeline | None, own: Timeline) -> None:
        """Without a replay, it is against the player's own best runs."""
        self._store, self._replay, self._own = store, replay, own
        self._level = self._gathered = self._gathered_at = 0
        self.track: Track | None = None
        self._begin_shore(own.game)
        self.follow(own.game)

    def follow(self, game: Game) -> None:
        """Call this after each frame, and each rewind."""
        if game.level != self._level or shore_frames(game) < self._gathered_at:
            self._begin_shore(game)
        if finds_gathered(game) > self._gathered:
            self._gathered, self._gathered_at = finds_gathered(game), shore_frames(game)

    def lead(self, game: Game) -> float | None:
        """Return by how many seconds the player is ahead, or None if the run never got so far.

        It is how much sooner they had as many finds, and at the end how much sooner they cleared.
        """
        track, now = self.track, shore_frames(game)
        if track is None:
            return None
        if game.phase == "cleared":
            return None if track.cleared_at is None else (track.cleared_at - now) / FPS
        level_at = track.frame_of(self._gathered)
        if level_at is None:
            return None
        # Once the run has had its next find, the gap can only be wider than that.
        passed_at = track.frame_of(self._gathered + 1) or track.cleared_at
        lead = level_at - self._gathered_at
        return min(lead, lead if passed_at is None else passed_at - now) / FPS

    def standing(self, game: Game) -> str:
        if (lead := self.lead(game)) is None:
            return "Further on" if self._is_outdone(game) else ""
        if abs(lead) < LEVEL_SECONDS:
            return "Neck and neck"
        return f"{abs(lead):.1f} s {'ahead' if lead > 0 else 'behind'}"

    def verdict(self, game: Game) -> str:
        """Call this when the shore has just been cleared."""
        if (lead := self.lead(game)) is None:
            won = "You won the race: that run had not cleared this shore."
            return won if self._is_outdone(game) else ""
        if abs(lead) < DEAD_HEAT_SECONDS:
            return "A dead heat!"
        return f"You {'won' if lead > 0 else 'lost'} the race by {abs(lead):.1f} s."

    def _is_outdone(self, game: Game) -> bool:
        """Of a run that never got so far. A very long one is cut short, and may have, later."""
        if self.track is None:
            return False
        is_cut_short = len(self.track.samples) >= MOST_SAMPLES
        return not is_cut_short or self.track.place_at(shore_frames(game)) is not None

    def _begin_shore(self, game: Game) -> None:
        """The game may be part of the way through it, if it was continued or wound back."""
        self._level, self._gathered, self._gathered_at = game.level, 0, 0
        own = at_start_of(self._own, game.level) if shore_frames(game) else None
        if own and (so_far := track_from(own, last_frame=game.frame)).samples:
            self._gathered = so_far.samples[-1].gathered
            self._gathered_at = so_far.frame_of(self._gathered) or 0
        self.track = self._track_for(game)

    def _track_for(self, game: Game) -> Track | None:
        if self._replay is None:
            best = best_run(self._store, game.shore)
            is_this_run = best and game.phase == "cleared" and best.cleared_at == shore_frames(game)
            return None if is_this_run else best
        theirs = at_start_of(self._replay, game.level)
        return track_from(theirs) if theirs and theirs.game.shore == game.shore else None
