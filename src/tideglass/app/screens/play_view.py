"""What is drawn for a game in progress: the shore, its buttons, and any words over it."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from tideglass.app.input.presses import Press
from tideglass.app.screens.game_runner import draw_corner_button, draw_in_middle
from tideglass.app.screens.hints import draw_hint, hint_for
from tideglass.app.screens.phrases import PLAYERS, with_key
from tideglass.app.screens.play_state import BEAT_SECONDS, PlayState
from tideglass.app.session.session import Session
from tideglass.app.widgets import Control
from tideglass.draw.canvas import Canvas
from tideglass.replay.timeline import rival_of
from tideglass.scene.game_picture import Extras, Layout

if TYPE_CHECKING:
    from tideglass.app.screens.play import Play


def draw_play(canvas: Canvas, play: Play) -> None:
    session, bar = play.session, []
    if play.assisted:
        rewind = Control(
            "Rewind", Press("rewind"), play.play_state is PlayState.REWINDING, held=True
        )
        bar = [*play.runner.controls(), rewind]
    extras = Extras(
        best=session.best,
        caption=session.chief_aid,
        rival=f"P{2 - session.player}",
        turn=play.players.kept_turn(session.player),
        label=PLAYERS[session.player] if len(session.seats) > 1 else "",
    )
    layout = play.runner.draw(canvas, extras, bar, session.brain_file)
    if play.on_top:
        draw_corner_button(canvas, play.shell, "pause", Press("pause"))
        _draw_words(canvas, layout, play)


def _roles(session: Session) -> str:
    if len(session.seats) == 1:
        return ""
    roles, rival = f"{PLAYERS[session.player]} is Tuck. ", rival_of(session.game)
    if session.plan.party == "versus" and rival is not None:
        roles += f"{PLAYERS[1 - session.player]} is the {session.game.hunters[rival].name}. "
    return roles


def _draw_words(canvas: Canvas, layout: Layout, play: Play) -> None:
    session, game = play.session, play.game
    if play.play_state is PlayState.COUNTING:
        draw_in_middle(canvas, layout, f" {max(ceil(play.countdown / BEAT_SECONDS), 1)} ", 36)
    elif play.play_state is PlayState.WAITING:
        draw_in_middle(canvas, layout, f"{_roles(session)}Steer when you are ready.", 18)
    elif session.over:
        rewind = f"Hold {with_key(play.shell, 'Rewind', 'rewind')}, or pause"
        words = f"Game over. {rewind if play.assisted else 'Pause'} for the menu."
        draw_in_middle(canvas, layout, words, 18)
    elif play.play_state is PlayState.CHAUFFEURED:
        draw_hint(canvas, layout, ("Steer to take over", None), game)
    elif not (play.runner.lens or session.bot or session.plan.party == "versus"):
        on_coast = game.mode == "coast" and session.plan.shore is None
        if hint := hint_for(game, play.shell.controls.device, on_coast):
            draw_hint(canvas, layout, hint, game)
