"""A game for each player, whose turn it is, and who or what helps them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from tideglass.app.learn.recorder import BrainRecorder
from tideglass.app.profile.best_runs import best_run, offer_run
from tideglass.app.profile.records import Records, ShoreRecord
from tideglass.app.profile.unfinished import Unfinished
from tideglass.app.session.aids import BOT, GENTLE_AIDS, OWN_BRAINS, SLOWED, aids_in
from tideglass.app.session.plan import Plan
from tideglass.app.session.race import Race
from tideglass.app.session.saver import Occasion, Saver
from tideglass.app.session.seat import Seat
from tideglass.app.session.stars import record_of
from tideglass.app.session.summary import Summary, summary_of
from tideglass.app.session.versus import round_stage
from tideglass.app.shell import Shell
from tideglass.bots import Bot
from tideglass.bots.built_in import BUILT_IN
from tideglass.engine.sight import Sight
from tideglass.game.campaigns import CAMPAIGNS
from tideglass.game.game import Game
from tideglass.grid import Tile
from tideglass.replay.timeline import Setup, Timeline
from tideglass.replay.track import at_start_of, shore_frames, track_from
from tideglass.scripts.bot_file import DrawingBot
from tideglass.scripts.brain_file import BrainFile
from tideglass.scripts.source import Source
from tideglass.sketch import Drawing


class Session:
    """It stops counting for the top ten, for good, as soon as anything gives the player help."""

    def __init__(self, shell: Shell, plan: Plan, seats: list[Seat], aids: list[str]) -> None:
        self.shell, self.plan, self.seats, self.aids = shell, plan, seats, aids
        self.player = 0
        self.begun = False
        """Whether anyone has moved. A false start replaces nothing."""
        self.bot: Bot | None = None
        self.brain_file: BrainFile | None = None
        self._recorder: BrainRecorder | None = None
        self.best = self._best()
        self.ending_is_due = False
        """Whether the game is won, but must be kept until its ending has been seen."""
        self.declined_speed: int | None = None
        """A slower speed in the settings that the player has chosen not to use in this game."""
        self.saver = Saver(shell, plan, seats)
        self.left_behind: Sequence[Unfinished] = ()
        """The run that this is a retry from. It stays saved until this shore has been cleared."""
        self.race: Race | None = None
        self.race_against(plan.race)
        for seat in seats:
            seat.timeline.invincible = plan.invincible

    @classmethod
    def new(cls, shell: Shell, plan: Plan, replaces: Sequence[Unfinished] = ()) -> Session:
        seed = shell.options.seed if plan.seed is None else plan.seed
        seed = int(plan.day.replace("-", "")) if plan.day else seed
        seed = shell.random_number() if seed is None else seed
        setup = Setup(plan.mode, plan.level, seed, plan.shore, plan.party == "versus")
        stages, seats = [round_stage(setup)] if setup.versus else [], []
        for _ in range(1 if plan.party == "solo" else 2):
            game_id = f"{plan.mode}-{shell.random_number():x}-{shell.random_number():x}"
            seats.append(Seat(Timeline(setup, stages=stages), game_id, timed=True))
        plan = plan._replace(timed=True)
        session = cls(shell, plan, seats, aids_in(plan, shell.profile.reached_in(plan.mode)))
        session.saver.replaces = replaces
        return session

    @classmethod
    def resume(cls, shell: Shell, saved: Unfinished, timelines: list[Timeline]) -> Session:
        """`timelines` has each player's, and then the rival's if there is one."""
        plan, player, aids = summary = summary_of(saved, timelines[0].setup)
        if saved.rival:
            *timelines, rival = timelines
            plan = plan._replace(race=rival)
        seats = [Seat(*pair, plan.timed) for pair in zip(timelines, saved.ids, strict=True)]
        session = cls(shell, plan, seats, aids)
        session.player, session.begun, session.ending_is_due = player, True, session.over
        session.saver.take_up(saved, summary)
        return session

    @property
    def seat(self) -> Seat:
        return self.seats[self.player]

    @property
    def timeline(self) -> Timeline:
        return self.seat.timeline

    @property
    def game(self) -> Game:
        return self.timeline.game

    @property
    def drawing(self) -> Drawing | None:
        return self.bot.drawing_for(self.game) if isinstance(self.bot, DrawingBot) else None

    @property
    def over(self) -> bool:
        return all(seat.finished for seat in self.seats)

    @property
    def under_way(self) -> bool:
        return self.begun and not self.over

    @property
    def makes_progress(self) -> bool:
        return self.plan.mode in CAMPAIGNS and all(aid in GENTLE_AIDS for aid in self.aids)

    @property
    def chief_aid(self) -> str:
        """The latest reason that the game is unranked. A bot that has handed over comes last."""
        present = [aid for aid in self.aids if aid != BOT or self.bot]
        return (present or self.aids or [""])[-1]

    @property
    def is_ranked(self) -> bool:
        return not self.aids

    @property
    def is_best_yet(self) -> bool:
        """Another window may have set a new best since this game began."""
        score = self.game.score
        return self.is_ranked and 0 < self.best < score and self._best() <= score

    @property
    def score_to_beat(self) -> int | None:
        """The other player's, once they have had a turn."""
        others = (seat.timeline.game for seat in self.seats if seat is not self.seat)
        return next((game.score for game in others if game.frame), None)

    def race_against(self, run: Timeline | bool) -> None:
        """Race a replay, or with True the player's own best runs, or with False nobody."""
        self.plan = self.plan._replace(race=run)
        replay = run if isinstance(run, Timeline) else None
        self.race = Race(self.shell.host.store, replay, self.timeline) if run else None

    def add_aid(self, aid: str) -> None:
        """What was scored without help stays in the table."""
        if aid not in self.aids:
            self.save(Occasion.END)
            self.aids.append(aid)

    def use_brain(self, source: Source) -> None:
        brain_file = self.shell.files.loader.brains(source, self.timeline.setup.seed)
        self.add_aid(OWN_BRAINS)
        if self.brain_file:
            self.brain_file.close()
        self.brain_file = brain_file
        for seat in self.seats:
            seat.timeline.use_brains(
                dict.fromkeys(brain_file.brains, partial(self._aim, brain_file))
            )
        self._credit(brain=source.name)

    def record_brains(self, recorder: BrainRecorder | None) -> None:
        """Have every brain's choices recorded, for learn mode, or with None no longer."""
        self._recorder = recorder
        for seat in self.seats:
            seat.timeline.watch_built_in(recorder.ask_built_in if recorder else None)

    def _aim(self, file: BrainFile, sight: Sight) -> Tile:
        if self._recorder:
            return self._recorder.ask(file, sight)
        return file.brains[sight.me.name](sight)

    def use_bot(self, choice: Source | str | None) -> None:
        """Let a file or a built-in bot play, or with None hand the game back to the player."""
        seed, old = self.timeline.setup.seed, self.bot
        if choice is None:
            self.bot = None
        elif isinstance(choice, str):
            self._hand_to(BUILT_IN[choice](seed), choice)
        else:
            self._hand_to(DrawingBot(self.shell.files.loader.bot(choice, seed)), choice.name)
        if close := getattr(old, "close", None):  # only a file's bot has anything to close
            close()

    def _hand_to(self, bot: Bot, name: str) -> None:
        self.bot = bot
        self.add_aid(BOT)
        self._credit(bot=name)

    def _credit(self, **names: str) -> None:
        for seat in self.seats:
            seat.timeline.credits = seat.timeline.credits._replace(**names)

    def pass_turn(self) -> bool:
        """Hand over to the other player if they can still play. Say whether that happened."""
        other = (self.player + 1) % len(self.seats)
        if other == self.player or self.seats[other].finished:
            return False
        self.player = other
        return True

    def note_cleared(self) -> ShoreRecord:
        """Keep what the shore that has just been cleared has earned, and return that."""
        game, profile, record = self.game, self.shell.profile, record_of(self.game, self.aids)
        self.saver.replaces, self.left_behind = [*self.saver.replaces, *self.left_behind], ()
        if self.makes_progress:
            stop = CAMPAIGNS[game.mode][game.level - 1]
            profile.add(Records(shores={stop.file_name: record}))
        if self.makes_progress and self.is_ranked:
            best = best_run(profile.store, game.shore)
            is_quickest = not (best and best.cleared_at and best.cleared_at <= shore_frames(game))
            if is_quickest and (run := at_start_of(self.timeline, game.level)):
                offer_run(profile, game.shore, track_from(run))
        return record

    def retry_plan(self) -> Plan:
        """Return the plan of a new game that begins on this shore, with the same luck."""
        level = self.plan.level if self.plan.party == "versus" else self.game.level
        return self.plan._replace(level=level, seed=self.timeline.setup.seed)

    def successor(
        self, plan: Plan, replaces: Sequence[Unfinished], left_behind: Sequence[Unfinished]
    ) -> Session:
        """Return a game to take this one's place, with the player's answer about speed."""
        session = Session.new(self.shell, plan, replaces)
        session.left_behind = left_behind
        session.declined_speed = self.declined_speed if self.is_ranked else None
        if SLOWED in self.aids and self.shell.settings.speed < 100:
            session.add_aid(SLOWED)
        return session

    def rewind(self, frames: int) -> None:
        self.seat.rewind(frames)
        self.saver.note_rewind()
        if self.race:
            self.race.follow(self.game)

    def save(self, occasion: Occasion = Occasion.STOP) -> None:
        if not self.begun:
            return
        is_done = self.over and not self.ending_is_due
        label = None if is_done or self.bot else self._label()
        summary = Summary(self.plan, self.player, list(self.aids))
        self.saver.save(summary, label, Occasion.END if self.over else occasion)
        if is_done:
            self.saver.finish()

    def close(self) -> None:
        self.save(Occasion.END)
        self.begun = False
        if self.bot:
            self.use_bot(None)
        if self.brain_file:
            self.brain_file.close()

    def _label(self) -> str:
        plan, game = self.plan, self.game
        kind = self.chief_aid if plan.slot == "workshop" and self.aids else plan.name
        return f"{kind}: {'the ending' if self.over else game.shore_name}, {game.score:,} points"

    def _best(self) -> int:
        profile, plan = self.shell.profile, self.plan
        if plan.party == "versus" or plan.shore is not None:
            return 0
        if plan.day:
            return profile.records.days.get(plan.day, 0)
        ours = [seat.id for seat in self.seats]
        return next((row.score for row in profile.table(plan.mode) if row.id not in ours), 0)
