"""Saving a session: its scores, its replays, and the game itself while it is unfinished."""

import copy
from collections.abc import Sequence
from enum import Enum, auto
from typing import Final

from tideglass.app.profile.records import Records, Score, branch_of
from tideglass.app.profile.settings import UNSIGNED
from tideglass.app.profile.unfinished import SplitReplay, Unfinished
from tideglass.app.session.plan import Plan
from tideglass.app.session.seat import Seat
from tideglass.app.session.summary import Summary
from tideglass.app.shell import Shell
from tideglass.game.events import Event
from tideglass.game.game import Game
from tideglass.replay.file import write_replay
from tideglass.replay.timeline import Timeline

AUTOSAVE_FRAMES: Final = 180
WORTH_SAVING: Final = {Event.BANKED, Event.LURED, Event.CAUGHT, Event.NEW_LEVEL}
WORTH_SAVING_IN_A_PAGE: Final = {*WORTH_SAVING, Event.GLASS, Event.PEARL}
"""A page can be closed with no time for a last save."""


class Occasion(Enum):
    """Writing a long game's replay whole takes time, so it waits for a fitting one of these."""

    IN_PLAY = auto()
    STOP = auto()
    END = auto()


def is_time_to_save(game: Game, is_page: bool) -> bool:
    """Call this after each frame of play."""
    worth_saving = WORTH_SAVING_IN_A_PAGE if is_page else WORTH_SAVING
    return not worth_saving.isdisjoint(game.events) or not game.frame % AUTOSAVE_FRAMES


class Saver:
    def __init__(self, shell: Shell, plan: Plan, seats: list[Seat]) -> None:
        self._shell, self._seats = shell, seats
        self._saved_scores = self._scores_in_play()
        self._taken_up: set[Seat] = set()
        """Those whose id another copy of the game may be using too."""
        self._name = f"{plan.slot}-{shell.random_number():x}-{shell.random_number():x}"
        self._rival = _whole_replay(plan.race) if isinstance(plan.race, Timeline) else ""
        self.replaces: Sequence[Unfinished] = ()
        """The saved games that go as soon as this one is saved."""
        self._game_saved_at: object = None
        self._replays_saved_at: object = None

    @property
    def _ids(self) -> list[str]:
        return [seat.id for seat in self._seats]

    def take_up(self, saved: Unfinished, summary: Summary) -> None:
        """Begin from a saved game, which stays as it is until something happens."""
        self.replaces, self._taken_up = [saved], set(self._seats)
        self._game_saved_at = self._replays_saved_at = self._moment(summary, saved.label)
        for seat in self._seats:
            seat.replay()  # now, so that the first save in play is as quick as the rest

    def note_rewind(self) -> None:
        self._game_saved_at = self._replays_saved_at = None

    def save(self, summary: Summary, label: str | None, occasion: Occasion) -> None:
        """Without a label, the game is not kept for continuing.

        If nothing has happened, nothing is written: another window may have gone on with it.
        """
        shell, moment = self._shell, self._moment(summary, label)
        is_news = moment != self._game_saved_at or not shell.saved.is_stored(self._name)
        if label and not is_news:
            scores = [seat.claim.score for seat in self._seats]
            is_news = shell.saved.was_discarded(self._ids, scores)
        if not is_news and moment == self._replays_saved_at:
            return
        replays = [seat.replay() for seat in self._seats]
        if not summary.aids:
            self._save_scores(summary.plan)
        if self._is_time_for_replays(replays, occasion):
            shell.host.record(self._seats[summary.player].timeline.recording())
            shell.saved.keep_replays(self._ids, replays)
            self._replays_saved_at = moment
        self._game_saved_at = moment
        if label and is_news:
            cleared = self._seats[summary.player].timeline.game.levels_cleared
            details = {**summary.details(), "ids": self._ids, "cleared": cleared}
            slot, order = summary.plan.slot, shell.saved.next_order()
            rival = self._rival if isinstance(summary.plan.race, Timeline) else ""
            game = Unfinished(self._name, slot, label, order, details, replays, rival)
            shell.saved.keep(game, self.replaces)
            self.replaces = ()

    def finish(self) -> None:
        """The game has been played to its end."""
        self._shell.saved.finish(self._name, self.replaces)
        self.replaces = ()

    def abandon(self) -> None:
        """Another game takes its place, and takes over whatever it had yet to replace."""
        self._shell.saved.finish(self._name)

    def copies(self) -> list[Unfinished]:
        """Return its own save, or the one that it was continued from if it has none yet."""
        names = {self._name, *(game.name for game in self.replaces)}
        games = self._shell.saved.unfinished()
        return [game for game in games if game.name in names and game.ids == self._ids]

    def _moment(self, summary: Summary, label: str | None) -> object:
        frames = [seat.timeline.game.frame for seat in self._seats]
        return frames, summary.player, len(summary.aids), label is None

    def _scores_in_play(self) -> dict[Seat, int]:
        return {seat: seat.claim.score for seat in self._seats if not seat.finished}

    def _branch(self) -> dict[str, int]:
        """Give out new ids. Return the old ones, each with the score at which it was left.

        A saved game can be continued in several windows and homes, which know nothing of each
        other. So that no two write to one row, a continued game takes a new id when it first
        scores. So does any game when it ends, since a copy that goes on replaces the old row.
        """
        continued = {}
        for seat, saved_score in self._saved_scores.items():
            if seat.finished or (seat in self._taken_up and seat.claim.score > saved_score):
                continued[seat.id] = saved_score
                seat.id = branch_of(seat.id, self._shell.random_number())
                self._taken_up.discard(seat)
        self._saved_scores = self._scores_in_play()
        return continued

    def _is_time_for_replays(self, replays: list[SplitReplay], occasion: Occasion) -> bool:
        if occasion is Occasion.END or not any(replay.parts for replay in replays):
            return True
        # Users' brains make a replay ten times as large, and have no score that needs one.
        return occasion is Occasion.STOP and not any(seat.timeline.targets for seat in self._seats)

    def _save_scores(self, plan: Plan) -> None:
        today, continued = self._shell.host.today(), self._branch()
        rows = [
            Score(seat.id, UNSIGNED, game.score, game.level, today)
            for seat in self._seats
            if (game := seat.timeline.game).score
        ]
        if rows:
            days = {plan.day: rows[0].score} if plan.day else {}
            self._shell.profile.add(
                Records(scores={plan.mode: rows}, days=days, continued=continued)
            )


def _whole_replay(timeline: Timeline) -> str:
    """A replay that is being raced may be wound to any frame."""
    whole = copy.copy(timeline)
    whole.seek(len(whole.inputs))
    return write_replay(whole.recording())
