"""Chooses the one thing to say to the player of a game, if there is anything."""

from typing import Final

from tideglass.app.coaching import hints
from tideglass.app.coaching.catch_report import CatchReport, report_catch
from tideglass.app.coaching.first_lessons import FirstLessons
from tideglass.app.session.session import Session
from tideglass.app.ui.callouts import (
    Callout,
    draw_callout,
    draw_ring,
    mark_ground_of,
)
from tideglass.draw.canvas import Canvas
from tideglass.game.campaigns import CAMPAIGNS
from tideglass.game.events import Event
from tideglass.grid import Tile
from tideglass.scene.layout import Layout

SPIKES_FRAMES: Final = 150


class Coach:
    def __init__(self, session: Session) -> None:
        self._session, self._shell = session, session.shell
        self._lessons = FirstLessons(session.shell.lessons_learnt)
        self._is_newcomer = session.shell.profile.reached == 1
        self._spikes_frames = 0
        self._catch: CatchReport | None = None
        self._carried: list[Tile] = session.game.crab.carried

    @property
    def is_holding(self) -> bool:
        """Whether the game must stand still for a lesson."""
        return self._lessons.showing is not None and self._is_first_time

    @property
    def _is_first_time(self) -> bool:
        session, game = self._session, self._session.game
        on_first_shore = (game.mode, game.level, session.plan.shore) == ("coast", 1, None)
        is_alone = session.plan.party == "solo" and session.makes_progress
        return on_first_shore and is_alone and self._is_newcomer

    def watch(self) -> None:
        """Call this after each frame of the game."""
        game = self._session.game
        if Event.CAUGHT in game.events:
            self._catch = report_catch(game, self._carried)
        elif self._catch and not self._catch.is_current(game):
            self._catch = None
        self._carried = game.crab.carried
        if self._lessons.left and self._is_first_time:
            self._lessons.watch(game)
        self._spikes_frames += self._is_first_time and self._spikes_hint() is not None

    def pass_time(self, seconds: float) -> None:
        self._lessons.pass_time(seconds)

    def go_on(self) -> None:
        self._lessons.go_on()

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        game, callout = self._session.game, None
        if self.is_holding and (lesson := self._lessons.lesson(game, self._shell.controls.device)):
            callout, hunter = lesson
            key = layout, hunter.name, game.tide
            canvas.reuse(key, lambda: mark_ground_of(canvas, layout, game, hunter))
        elif self._catch and self._catch.is_current(game):
            callout = self._catch.callout
            if game.phase != "caught":  # the hunter has gone back to its lair
                callout = callout._replace(about=None)
            for tile in self._catch.dropped:
                draw_ring(canvas, layout, tile, 0.55)
        elif game.phase in ("ready", "playing"):
            callout = self._hint()
        if callout:
            draw_callout(canvas, layout, game, callout)

    def _spikes_hint(self) -> Callout | None:
        """It follows the first lesson, for long enough to be read."""
        is_due = self._shell.lessons_learnt and self._spikes_frames < SPIKES_FRAMES
        return hints.spikes_hint(self._session.game) if is_due else None

    def _hint(self) -> Callout | None:
        game, device = self._session.game, self._shell.controls.device
        if game.mode == "paddle":
            return hints.beginners_hint(game, device)
        if self._is_first_time:
            lure = None if self._lessons.left else hints.lure_hint(game)
            return self._spikes_hint() or lure or hints.beginners_hint(game, device)
        is_ours = game.mode in CAMPAIGNS and self._session.plan.shore is None
        return hints.introduction(game) if is_ours else None
