"""A game in progress."""

from collections.abc import Sequence
from typing import Final

from wakka.app.art.colours import RED, TEXT
from wakka.app.art.picture import arc
from wakka.app.canvas import Canvas
from wakka.app.input.controls import WAYS
from wakka.app.input.keys import label_of
from wakka.app.input.stick import Stick
from wakka.app.looks import look_of
from wakka.app.profile_file import Score
from wakka.app.scene import Extras, Scene, centre_of
from wakka.app.screens.intermission import Intermission
from wakka.app.screens.menu import cycled
from wakka.app.screens.pause import PauseMenu
from wakka.app.screens.scores import Initials
from wakka.app.screens.watching import Watching
from wakka.app.session import Practice, Session
from wakka.app.shell import Shell
from wakka.app.widgets import Control
from wakka.errors import WakkaError
from wakka.events import Event
from wakka.grid import Direction
from wakka.replay.timeline import FORCED_MODES, Timeline
from wakka.scripts.brain_file import BrainFile

ENDING_SECONDS: Final = 2
HANDOVER_SECONDS: Final = 1.5
REWIND_SPEED: Final = 2
MOST_MARKS: Final = 40
PLAYERS: Final = ("PLAYER ONE", "PLAYER TWO")


def start_game(shell: Shell, players: int = 1, practice: Practice | None = None) -> "Play | None":
    """Start the chosen game, unless the player's own files stand in the way."""
    try:
        screen = Play(shell, Session(shell, players, practice))
    except WakkaError as error:
        shell.fault = str(error)
        return None
    shell.speaker.silence()
    shell.push(screen)
    return screen


class Play(Watching):
    repeats = False

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self.session = session
        self.look = look_of(session.name)
        self.depth = len(shell.screens) + 1
        self.stick = Stick()
        self.rewinding = False
        self.chauffeured = False
        """Whether the bot is only driving until the player steers."""
        self.waiting = False
        """Whether play is held until the player does something."""
        self.standstill = 0.0
        self.signed = False
        self.since_save = 0.0
        if shell.options.learn:
            self.toggle_lens()

    @property
    def timeline(self) -> Timeline:
        return self.session.timeline

    @property
    def brain_file(self) -> BrainFile | None:
        return self.session.brain_file

    @property
    def assisted(self) -> bool:
        return self.lens is not None or self.session.practice is not None

    def toggle_lens(self) -> None:
        super().toggle_lens()
        self.session.unrank("LEARN MODE")
        self.timeline.assists = self.timeline.assists._replace(mode=None)

    def handle(self, action: str) -> None:
        self.waiting = False
        if action in WAYS:
            self.stick.press(Direction(WAYS.index(action)))
            if self.chauffeured:
                self.session.bot = None
        elif action == "back":
            holders = self._unsigned() if self.session.over else []
            self.shell.go_back()
            self._ask_initials(holders)
        elif action == "restart":
            self.restart()
        elif self.session.over and action in ("confirm", "tap", "pause"):
            self._move_on()
        elif action == "pause":
            self.pause()
        elif action == "learn":
            self.toggle_lens()
        elif self.assisted and action != "cancel":
            self._assist(action)

    def _assist(self, action: str) -> None:
        timeline = self.timeline
        if action == "rewind":
            self.rewinding = True
            self.shell.speaker.silence()
        elif action == "force" and self.lens:
            aims = timeline.game.rules.hunting.aims
            mode = cycled(FORCED_MODES, timeline.assists.mode, 1) if aims else None
            timeline.assists = timeline.assists._replace(mode=mode)
        else:
            super().handle(action)

    def release(self, action: str) -> None:
        if action in WAYS:
            self.stick.release(Direction(WAYS.index(action)))
        elif action == "rewind" and self.rewinding:
            self.rewinding = False
            self.stick.forget()

    def pause(self) -> None:
        if self.shell.screens[-1] is self and not self.waiting:
            self.stick.forget()
            self.session.save()
            self.shell.speaker.silence()
            self.shell.push(PauseMenu(self.shell, self))

    def interrupt(self) -> None:
        if self.session.bot is None and not (self.session.over or self.frozen or self.waiting):
            self.pause()

    def restart(self) -> "Play | None":
        shell = self.shell
        shell.pop_to(self.depth - 1)
        fresh = start_game(shell, len(self.session.seats), self.session.practice)
        if fresh:
            if self.lens:
                fresh.open_lens().focus = self.lens.focus
            fresh.slow, fresh.timeline.assists = self.slow, self.timeline.assists
        return fresh

    def close(self) -> None:
        self.session.save()

    def update(self, seconds: float) -> None:
        session, speed = self.session, self.shell.settings.speed
        self.repeats = self.frozen
        if speed < 100:
            session.unrank("SLOWED")
        if self.rewinding:
            frames = self.pacer.frames(seconds * REWIND_SPEED, session.game.fps)
            self.timeline.seek(session.game.frame - frames)
            self.standstill = 0
        elif self.standstill > 0:
            self.standstill -= seconds
            if self.standstill <= 0 and session.over:
                self._after_ending()
        elif session.game.phase == "over":
            self._hand_over()
        elif not self.waiting:
            self.run(seconds, speed / 100)
            self.since_save += seconds
            if self.since_save >= self.shell.host.autosave_seconds:
                self.since_save = 0
                session.save_scores()

    def step(self) -> bool:
        session, game = self.session, self.session.game
        if game.phase == "over":
            return False
        try:
            if session.bot is None:
                move = self.stick.read(game, self.shell.settings.remember_turns)
            else:
                move = session.bot(game) if game.phase == "playing" else None
            self.timeline.step(move)
        except WakkaError as error:
            self.fail(error)
            return False
        self.shell.speaker.hear_step(game)
        return not game.events or self._follow(game.events)

    def fail(self, error: WakkaError) -> None:
        self.shell.fault = str(error)
        self.pause()

    def _follow(self, events: tuple[Event, ...]) -> bool:
        """React to a step's events. Say whether play goes straight on."""
        session = self.session
        if Event.CAUGHT in events or Event.CLEARED in events:
            self.stick.forget()
        if Event.LIFE_LOST in events or Event.NEW_LEVEL in events or Event.GAME_OVER in events:
            self.stick.forget()
            session.save()
        if Event.GAME_OVER in events:
            self.standstill = ENDING_SECONDS
            for event, line in ((Event.CAUGHT, self.look.lost), (Event.CLEARED, self.look.won)):
                if self.look.prints_result and event in events:
                    self.shell.host.say(line)
        elif Event.LIFE_LOST in events:
            self._hand_over()
        elif Event.NEW_LEVEL in events and session.game.level - 1 in self.look.intermissions:
            self.shell.push(
                Intermission(self.shell, self.look.intermissions[session.game.level - 1])
            )
        return self.standstill <= 0 and self.shell.screens[-1] is self

    def _hand_over(self) -> None:
        if self.session.pass_turn():
            self.standstill = HANDOVER_SECONDS

    def _after_ending(self) -> None:
        if self.shell.exits_on("end"):
            self.shell.quitting = True
        elif self.look.after_game == "leave" and not self.assisted:
            self._move_on()

    def _move_on(self) -> None:
        """The game is over: sign any records, and then leave or play again."""
        shell = self.shell
        holders = self._unsigned()
        self.signed = True
        if self.look.after_game == "leave" and not self.assisted:
            shell.quitting = shell.exits_on("end")
            shell.pop_to(self.depth - 1)
        elif not holders:
            self.restart()
        self._ask_initials(holders)

    def _unsigned(self) -> list[tuple[int, Score]]:
        return [] if self.signed else self.session.record_holders()

    def _ask_initials(self, holders: list[tuple[int, Score]]) -> None:
        for player, score in reversed(holders):
            heading = PLAYERS[player] if len(self.session.seats) > 1 else "HIGH SCORE!"
            self.shell.push(Initials(self.shell, self.session.name, score, heading))

    def extras(self) -> Extras:
        session, settings, game = self.session, self.shell.settings, self.session.game
        between_turns = self.standstill > 0 or game.phase == "ready"
        return Extras(
            session.high_score,
            tuple([seat.timeline.game.score for seat in session.seats]),
            session.player,
            "REWIND" if self.rewinding else session.aid,
            self.calm,
            settings.ghost_badges,
            (),
            self.stick.waiting(game),
            PLAYERS[session.player] if between_turns and len(session.seats) > 1 else "",
        )

    def controls(self) -> Sequence[Control]:
        if self.session.practice is None:
            return ()
        rewind = ("Hold: rewind", "rewind", self.rewinding)
        return (rewind, ("Slow", "slow", self.slow), ("Freeze", "confirm", self.frozen))

    def learning_controls(self) -> Sequence[Control]:
        forced = self.timeline.assists.mode
        force = ((forced or "force").title(), "force", forced is not None)
        return (*super().learning_controls(), force, ("Rewind", "rewind", self.rewinding))

    def draw(self, canvas: Canvas) -> None:
        scene = self.draw_game(canvas)
        if self.session.over and self.standstill <= 0:
            self._draw_prompt(scene)
        elif self.waiting:
            scene.banner("STEER TO BEGIN", self.session.game.maze.fruit[1], TEXT)
        canvas.view = scene.layout.maze
        for problem in self.shell.maze_problems[:MOST_MARKS]:
            if problem.tile:
                canvas.line(arc(*centre_of(problem.tile), 6, 0, 360), 1.4, RED)

    def _draw_prompt(self, scene: Scene) -> None:
        row = scene.state.board.maze.fruit[1]
        scene.banner(f"{label_of(self.shell.settings.keys['restart'])}: PLAY AGAIN", row + 3, TEXT)
        if self._unsigned():
            scene.banner("SPACE: SIGN YOUR SCORE", row + 6, TEXT)
