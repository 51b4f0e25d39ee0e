"""What is drawn for a game in progress: the shore, its buttons, and any words over it."""

from functools import partial
from math import ceil
from typing import Final

from tideglass.app.coaching.coach import Coach
from tideglass.app.game_runner import GameRunner
from tideglass.app.input.presses import Press
from tideglass.app.screens.play.state import BEAT_SECONDS, PlayState
from tideglass.app.session.session import Session
from tideglass.app.ui.callouts import Callout, draw_callout
from tideglass.app.ui.phrases import PLAYERS, with_key
from tideglass.app.ui.widgets import Control
from tideglass.art.animals import animal
from tideglass.art.picture import TILE
from tideglass.draw.canvas import Canvas
from tideglass.grid import Direction
from tideglass.replay.timeline import rival_of
from tideglass.replay.track import Track, shore_frames
from tideglass.scene.game_picture import Extras, Layout

FAINT: Final = 0.45


def has_time_controls(session: Session, runner: GameRunner) -> bool:
    """Say whether the game may be frozen, stepped and rewound."""
    return runner.learn is not None or session.plan.practice


def draw_play(
    canvas: Canvas, session: Session, runner: GameRunner, state: PlayState, turn: Direction | None
) -> Layout:
    """`turn` is the one that Tuck will take when he can."""
    bar = []
    if has_time_controls(session, runner):
        rewind = Control("Rewind", Press("rewind"), state is PlayState.REWINDING, held=True)
        bar = [*runner.controls(), rewind]
    aid = "" if session.plan.party == "versus" else session.chief_aid
    extras = Extras(
        best=session.best,
        target=_target(session),
        seconds_left=session.seat.seconds_left,
        caption="Steer to take over" if state is PlayState.AUTOPILOT else aid,
        rival=f"P{2 - session.player}",
        turn=turn,
        drawing=session.drawing,
        label=PLAYERS[session.player] if len(session.seats) > 1 else "",
    )
    layout = runner.draw(canvas, extras, bar, session.brain_file)
    if session.race and session.race.track:
        _draw_rival_run(canvas, layout, session.race.track, shore_frames(session.game))
    return layout


def _target(session: Session) -> str:
    if session.race:
        return session.race.standing(session.game)
    if (theirs := session.score_to_beat) is None:
        return ""
    lead = session.game.score - theirs
    return f"{lead:,} ahead" if lead > 0 else f"To beat {theirs:,}"


def _draw_rival_run(canvas: Canvas, layout: Layout, track: Track, frame: int) -> None:
    if place := track.place_at(frame):
        x, y, way = place
        tuck = animal("crab", way, "still", 0)
        canvas.sprite(tuck, *layout.point(x, y), layout.tile_size / TILE, FAINT, layout.rect)


def _roles(session: Session) -> str:
    if len(session.seats) == 1:
        return ""
    roles, rival = f"{PLAYERS[session.player]} is Tuck. ", rival_of(session.game)
    if session.plan.party == "versus" and rival is not None:
        roles += f"{PLAYERS[1 - session.player]} is the {session.game.hunters[rival].name}. "
    if (theirs := session.score_to_beat) is not None and theirs >= session.game.score:
        roles += f"The score to beat is {theirs:,}. "
    return roles


def draw_words(
    canvas: Canvas,
    layout: Layout,
    session: Session,
    runner: GameRunner,
    state: PlayState,
    countdown: float,
    coach: Coach,
) -> None:
    game = session.game
    tuck, say = game.crab.position, partial(draw_callout, canvas, layout, game)
    if state is PlayState.COUNTING:
        say(Callout(str(max(ceil(countdown / BEAT_SECONDS), 1)), tuck, zoom=1.8))
    elif state is PlayState.WAITING:
        say(Callout("Steer when you are ready.", tuck, _roles(session).strip()))
    elif session.over:
        rewind = f"Hold {with_key(session.shell, 'Rewind', 'rewind')}, or pause"
        way_out = rewind if has_time_controls(session, runner) else "Pause"
        say(Callout("Game over.", text=f"{way_out} for the menu."))
    elif not (runner.learn or session.bot or session.plan.party == "versus"):
        coach.draw(canvas, layout)
