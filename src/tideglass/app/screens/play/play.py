"""A game in progress: what the player's presses do to it, and what follows from its events."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from tideglass.app.coaching.coach import Coach
from tideglass.app.game_runner import GameRunner, draw_corner_button
from tideglass.app.host import Prose
from tideglass.app.input.presses import WAYS, Press
from tideglass.app.profile.unfinished import Unfinished
from tideglass.app.screens.play.milestones import after_game, after_shore
from tideglass.app.screens.play.pause import PauseMenu
from tideglass.app.screens.play.questions import PlayQuestions
from tideglass.app.screens.play.state import COUNTDOWN_SECONDS, PlayState
from tideglass.app.screens.play.view import draw_play, draw_words, has_time_controls
from tideglass.app.session.aids import LEARNING, SLOWED
from tideglass.app.session.plan import Plan
from tideglass.app.session.players import Players
from tideglass.app.session.saver import Occasion, is_time_to_save
from tideglass.app.session.session import Session
from tideglass.app.shell import Screen, Shell
from tideglass.draw.canvas import Canvas
from tideglass.errors import TideglassError
from tideglass.game.events import Event
from tideglass.game.game import Game
from tideglass.replay.file import MAX_HOURS

REWIND_SPEED: Final = 2
NO_BRAINS: Final = "Your brain file is not open, so the usual hunters are playing."
TOO_LONG: Final = f"This game has lasted {MAX_HOURS} hours, as long as any can, so it ends here."
RUN_IS_KEPT: Final = "A fresh score. Your run is under Continue until you clear this shore."


class Play(Screen):
    animated = True
    repeats = ("step",)
    steers = True

    def __init__(
        self, shell: Shell, session: Session, play_state: PlayState = PlayState.RUNNING
    ) -> None:
        super().__init__(shell)
        self.session = session
        self.play_state = play_state
        self.runner = GameRunner(shell, lambda: session.game, self._step)
        self.players = Players(session.plan.party == "versus")
        self.coach = Coach(session)
        self.ask = PlayQuestions(session, self._stop)
        self.countdown = COUNTDOWN_SECONDS
        self._after_shore: list[Screen] = []
        if session.plan.learn:
            self.toggle_learn()

    @classmethod
    def start(cls, shell: Shell, make: Callable[[], Session], play_state: PlayState) -> None:
        """Put a game in the place of any other, unless the player's files prevent it."""
        files, session = shell.files, None
        try:
            session = make()
            if files.brain and session.plan.brains:
                session.use_brain(files.brain)
            elif session.plan.brains:
                shell.notices.append(NO_BRAINS)
            if session.plan.bot:
                session.use_bot(files.bot)
                play_state = PlayState.RUNNING
            elif play_state is PlayState.AUTOPILOT:
                session.use_bot("autopilot")
        except TideglassError as error:
            files.report(error)
            if session:
                session.close()
            return
        shell.pop_to()
        shell.speaker.hush()
        shell.push(play := cls(shell, session, play_state))
        play._take_up()

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def best(self) -> int:
        return self.session.best

    @property
    def assisted(self) -> bool:
        return has_time_controls(self.session, self.runner)

    @property
    def is_urgent(self) -> bool:
        """A shore's first pictures are slow to make, but Tuck is safe in his burrow then."""
        is_running = self.play_state is PlayState.RUNNING and not self.coach.is_holding
        return is_running and self.game.crab.position != self.game.shore.burrow

    @property
    def wide(self) -> bool:
        return self.runner.learn is not None

    def handle(self, press: Press) -> None:
        action = press.action
        if action in (*WAYS, "confirm", "tap"):
            self.coach.go_on()
        if action in WAYS:
            self._steer(press)
        elif action in ("back", "pause"):
            self.pause()
        elif action == "restart":
            self.retry()
        elif action == "learn":
            self.ask.to_unrank("Learn mode?", "Open learn mode", self._switch_learn_mode)
        elif self.play_state is PlayState.WAITING and action in ("confirm", "tap"):
            self.play_state = PlayState.RUNNING
        elif action == "tap":
            self.players.forget()
        elif self.assisted and action == "rewind":
            self.play_state = PlayState.REWINDING
            self.shell.speaker.hush()
        elif self.assisted:
            self.runner.handle(press)

    def release(self, press: Press) -> None:
        if press.action in WAYS:
            self.players.release(press)
        elif press.action == "rewind" and self.play_state is PlayState.REWINDING:
            on_autopilot = self.session.bot and not self.shell.files.bot
            self.play_state = PlayState.AUTOPILOT if on_autopilot else PlayState.RUNNING
            self.players.forget()

    def _steer(self, press: Press) -> None:
        if self.play_state is PlayState.AUTOPILOT:
            self.session.use_bot(None)
        if self.play_state in (PlayState.AUTOPILOT, PlayState.WAITING):
            self.play_state = PlayState.RUNNING
        self.players.press(press)

    def pause(self) -> None:
        if self.on_top:
            self._stop()
            self.shell.push(PauseMenu(self.shell, self))

    def interrupt(self) -> None:
        still = self.runner.frozen or self.play_state is PlayState.WAITING or self.session.over
        if still or self.session.bot:
            self.session.save()
        else:
            self.pause()

    def _stop(self) -> None:
        """Whatever now covers the game, it will count down before it goes on."""
        self.players.forget()
        self.session.save()
        self.shell.speaker.hush()
        if self.play_state in (PlayState.RUNNING, PlayState.COUNTING) and not self.session.bot:
            self.play_state, self.countdown = PlayState.COUNTING, COUNTDOWN_SECONDS

    def retry(self, level: int | None = None) -> None:
        """Begin a new game on this shore. A longer run stays saved, in case of a slip."""
        session, plan = self.session, self.session.retry_plan()
        plan = plan._replace(level=level or plan.level)
        is_a_run = session.game.level > session.plan.level and session.under_way and not session.bot
        if len(session.seats) > 1:
            self.ask.to_end("Restart?", "Restart", lambda: self.play_instead(plan))
        elif is_a_run or session.ending_is_due:
            session.save()
            if self._start_instead(plan, (), session.saver.copies()):
                self.shell.notices.append(RUN_IS_KEPT)
        elif self._start_instead(plan, session.saver.replaces, session.left_behind):
            session.saver.abandon()

    def play_instead(self, plan: Plan) -> None:
        if self._start_instead(plan, self.session.saver.replaces):
            self.session.saver.abandon()

    def _start_instead(
        self, plan: Plan, replaces: Sequence[Unfinished], left_behind: Sequence[Unfinished] = ()
    ) -> bool:
        """Say whether the new game could be started."""
        make = partial(self.session.successor, plan, replaces, left_behind)
        state = PlayState.RUNNING if plan.party == "solo" else PlayState.WAITING
        self.start(self.shell, make, state)
        return self not in self.shell.screens

    def toggle_learn(self) -> None:
        self.runner.toggle_learn()
        learn = self.runner.learn
        self.session.record_brains(learn.recorder if learn else None)

    def _switch_learn_mode(self) -> None:
        self.shell.pop_to(self)
        self.session.add_aid(LEARNING)
        self.toggle_learn()

    def close(self) -> None:
        self.shell.speaker.hush()
        self.session.close()

    def update(self, seconds: float) -> None:
        session, speed = self.session, self.shell.settings.speed
        if speed < 100 and SLOWED not in session.aids and speed != session.declined_speed:
            self.ask.to_slow(speed)
            return
        if self.play_state is PlayState.REWINDING:
            frames = self.runner.pacer.frames(seconds * REWIND_SPEED)
            session.rewind(frames)
        elif self.play_state is PlayState.COUNTING:
            self.countdown -= seconds
            if self.countdown <= 0 or self.runner.frozen or session.game.phase != "playing":
                self.play_state = PlayState.RUNNING
        elif self.coach.is_holding:
            self.coach.pass_time(seconds)
            self.shell.speaker.play_along(session.game)  # or each lesson would restart the tune
        elif self.play_state is not PlayState.WAITING:
            self.runner.run(seconds, speed / 100 if SLOWED in session.aids else 1)

    def _step(self) -> bool:
        session, game, players = self.session, self.session.game, self.players
        if session.seat.finished:
            return False
        remember, move, rival = self.shell.settings.remember_turns, None, None
        try:
            if game.phase == "playing":
                bot = session.bot
                move = bot(game) if bot else players.crab(game, session.player, remember)
                rival = players.rival(game, session.player, remember)
            session.timeline.step(move, rival=rival)
        except TideglassError as error:
            self.shell.files.report(error)
            self.pause()
            return False
        session.begun = session.begun or move is not None
        self.shell.speaker.hear(game)
        self.coach.watch()
        events = game.events
        if session.race:
            session.race.follow(game)
        if Event.CAUGHT in events or Event.CLEARED in events:
            players.forget()
        if Event.CLEARED in events:
            self._note_cleared()
        if Event.NEW_LIFE in events or session.seat.finished:
            self._move_on(is_new_shore=Event.NEW_LEVEL in events)
        if session.over or is_time_to_save(game, self.shell.host.is_page):
            session.save(Occasion.IN_PLAY if self.on_top else Occasion.STOP)
        is_waiting = self.play_state is PlayState.WAITING or self.coach.is_holding
        return self.on_top and not is_waiting

    def _take_up(self) -> None:
        """A game may have been left between clearing a shore and seeing what follows."""
        game = self.game
        if game.phase == "cleared" or (game.phase == "over" and game.lives):
            self._note_cleared()
        if self.session.over:
            self._move_on(is_new_shore=False)

    def _note_cleared(self) -> None:
        session = self.session
        again = partial(self.retry, self.game.level)
        self._after_shore = after_shore(self.shell, session, self._go_to, again)
        has_card = bool(self._after_shore) and not self.assisted
        if session.race and not has_card and (verdict := session.race.verdict(self.game)):
            self.shell.notices.append(verdict)

    def _move_on(self, is_new_shore: bool) -> None:
        """A life, a shore or a game has ended. Show what follows, or pass the turn."""
        session, shell = self.session, self.shell
        screens, self._after_shore = self._after_shore, []
        if session.seat.seconds_left == 0:
            shell.speaker.effect("refuse")
            shell.notices.append("Time is up!")
        if session.seat.is_too_long:
            shell.notices.append(TOO_LONG)
        session.ending_is_due = session.over and bool(screens) and not self.assisted
        if session.over and not self.assisted:
            session.save()
            screens += after_game(shell, session, self.play_instead)
        lost_turn = session.plan.party == "turns" and not is_new_shore
        if (session.seat.finished or lost_turn) and session.pass_turn():
            self.play_state = PlayState.WAITING
        if not self.assisted:
            for screen in reversed(screens):
                shell.push(screen)

    def _go_to(self, level: int, race: bool) -> None:
        """Answer the map, between two shores."""
        if level == self.game.level:
            if race or self.session.plan.race is True:  # a race with a friend goes on by itself
                self.session.race_against(race)
            self.shell.pop_to(self)
        else:
            plan = self.session.plan._replace(level=level, seed=None, race=race)
            self.ask.to_end("Start from there?", "New game", lambda: self.play_instead(plan))

    def prose(self) -> Prose:
        return self.runner.prose(self.session.brain_file)

    def draw(self, canvas: Canvas) -> None:
        session, runner, state = self.session, self.runner, self.play_state
        layout = draw_play(canvas, session, runner, state, self.players.kept_turn(session.player))
        if self.on_top:
            draw_corner_button(canvas, self.shell, "pause", Press("pause"))
            draw_words(canvas, layout, session, runner, state, self.countdown, self.coach)
