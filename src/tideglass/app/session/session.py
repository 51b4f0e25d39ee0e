"""One sitting: a game for each player, whose turn it is, and keeping what they achieve."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from tideglass.app.learn.recorder import BrainRecorder
from tideglass.app.profile.records import STARS, Records, Score, ShoreRecord, is_id
from tideglass.app.profile.settings import UNSIGNED
from tideglass.app.profile.unfinished import SplitReplay, Unfinished
from tideglass.app.session.aids import BOT, GENTLE_AIDS, OWN_BRAINS, aids_in
from tideglass.app.session.plan import PARTIES, Plan
from tideglass.app.session.seat import Seat
from tideglass.app.shell import Shell
from tideglass.engine.sight import Sight
from tideglass.errors import TideglassError
from tideglass.game.coast import CAMPAIGNS
from tideglass.game.game import Game
from tideglass.grid import Tile
from tideglass.replay.timeline import Setup, Timeline

if TYPE_CHECKING:
    from tideglass.bots import Bot
    from tideglass.scripts.brain_file import BrainFile
    from tideglass.scripts.loader import Source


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
        self.replaces: Sequence[Unfinished] = ()
        """The saved games that go as soon as this one is saved."""
        self.left_behind: Sequence[Unfinished] = ()
        """The run that this is a retry from. It stays saved until this shore has been cleared."""
        self._name = f"{plan.slot}-{shell.random_number():x}-{shell.random_number():x}"
        self._saved_at = self._replays_saved_at = self._moment()
        self._score_in_replays: int | None = None
        for seat in seats:
            seat.timeline.invincible = plan.invincible

    @classmethod
    def new(cls, shell: Shell, plan: Plan, replaces: Sequence[Unfinished] = ()) -> Session:
        seed = shell.options.seed if plan.seed is None else plan.seed
        seed = int(plan.day.replace("-", "")) if plan.day else seed
        seed = shell.random_number() if seed is None else seed
        setup = Setup(plan.mode, plan.level, seed, plan.shore, plan.party == "versus")
        seats = []
        for _ in range(1 if plan.party == "solo" else 2):
            game_id = f"{plan.mode}-{shell.random_number():x}-{shell.random_number():x}"
            seats.append(Seat(Timeline(setup), game_id))
        session = cls(shell, plan, seats, aids_in(plan, shell.profile.reached_in(plan.mode)))
        session.replaces = replaces
        return session

    @classmethod
    def resume(cls, shell: Shell, saved: Unfinished, timelines: list[Timeline]) -> Session:
        mode, level, _, shore, _ = timelines[0].setup
        match saved.details:
            case {
                "ids": list(ids),
                "player": int(player),
                "aids": list(aids),
                "plan": [str(party), str(day), bool(practice), bool(invincible), bool(learn)],
            } if (
                party in PARTIES
                and 0 <= player < len(ids) == len(timelines)
                and all(map(is_id, ids))
            ):
                day = day if re.fullmatch(r"\d{4}-\d\d-\d\d", day) else ""
                brains = saved.slot == "workshop" and OWN_BRAINS in aids
                plan = Plan(mode, level, shore, party, day, practice, invincible, learn, brains)
                seats = [Seat(*pair) for pair in zip(timelines, ids, strict=True)]
                session = cls(shell, plan, seats, list(map(str, aids)))
                session.player, session.begun, session.replaces = player, True, [saved]
                session.ending_is_due = session.over
                session._saved_at = session._replays_saved_at = session._moment()
                for seat in seats:
                    seat.replay()  # now, so that the first save in play is as quick as the rest
                return session
        raise TideglassError("the saved game is damaged")

    @property
    def seat(self) -> Seat:
        return self.seats[self.player]

    @property
    def ids(self) -> list[str]:
        return [seat.id for seat in self.seats]

    @property
    def timeline(self) -> Timeline:
        return self.seat.timeline

    @property
    def game(self) -> Game:
        return self.timeline.game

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

    def add_aid(self, aid: str) -> None:
        """What was scored without help stays in the table."""
        if aid not in self.aids:
            self.save()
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
        from tideglass.bots.built_in import BUILT_IN  # most games never need it

        seed, old = self.timeline.setup.seed, self.bot
        if choice is None:
            self.bot = None
        elif isinstance(choice, str):
            self._hand_to(BUILT_IN[choice](seed), choice)
        else:
            self._hand_to(self.shell.files.loader.bot(choice, seed), choice.name)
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

    def award_stars(self) -> ShoreRecord:
        """Call this when a shore has just been cleared."""
        game = self.game
        self.replaces, self.left_behind = [*self.replaces, *self.left_behind], ()
        earned = True, not game.shore_catches, game.shore_seconds < (game.par or 0)
        stars = tuple(star for star, won in zip(STARS, earned, strict=True) if won)
        record = ShoreRecord(0, stars[:1]) if self.aids else ShoreRecord(game.shore_score, stars)
        if self.makes_progress:
            stop = CAMPAIGNS[game.mode][game.level - 1]
            self.shell.profile.add(Records(shores={stop.file_name: record}))
        return record

    def retry_plan(self) -> Plan:
        """Return the plan of a new game that begins on this shore, with the same luck."""
        level = self.plan.level if self.plan.party == "versus" else self.game.level
        return self.plan._replace(level=level, seed=self.timeline.setup.seed)

    def rewind(self, frames: int) -> None:
        self.seat.rewind(frames)
        self._saved_at = self._replays_saved_at = ()

    def save(self, in_play: bool = False) -> None:
        """Keep the scores and the game. Whole replays wait for a stop, or a short game's points.

        If nothing has happened, nothing is written: another window may have gone on with it.
        """
        shell, moment = self.shell, self._moment()
        last = self._saved_at if in_play else self._replays_saved_at
        if not self.begun or (moment == last and shell.saved.is_stored(self._name)):
            return
        replays = [seat.replay() for seat in self.seats]
        self._save_scores()
        is_short = not any(replay.parts for replay in replays)
        if not in_play or (is_short and self.game.score != self._score_in_replays):
            shell.host.record(self.timeline.recording())
            shell.saved.keep_replays(self.ids, replays)
            self._replays_saved_at, self._score_in_replays = moment, self.game.score
        is_news = moment != self._saved_at or not shell.saved.is_stored(self._name)
        self._saved_at = moment
        if self.over and not self.ending_is_due:
            shell.saved.finish(self._name, self.replaces)
        elif is_news and self.bot is None:
            shell.saved.keep(self._unfinished(replays), self.replaces)
            self.replaces = ()

    def abandon(self) -> None:
        """It will not be offered for continuing."""
        self.shell.saved.finish(self._name)

    def saved_copies(self) -> list[Unfinished]:
        """Return its own save, or the one that it was continued from if it has none yet."""
        names, ids = {self._name, *(game.name for game in self.replaces)}, self.ids
        return [
            each for each in self.shell.saved.unfinished() if each.name in names and each.ids == ids
        ]

    def close(self) -> None:
        self.save()
        self.begun = False
        if self.bot:
            self.use_bot(None)
        if self.brain_file:
            self.brain_file.close()

    def _moment(self) -> tuple[object, ...]:
        frames = [seat.timeline.game.frame for seat in self.seats]
        return frames, self.player, len(self.aids), self.ending_is_due

    def _save_scores(self) -> None:
        plan, today = self.plan, self.shell.host.today()
        games = {seat.id: seat.timeline.game for seat in self.seats if seat.timeline.game.score}
        rows = [
            Score(name, UNSIGNED, game.score, game.level, today) for name, game in games.items()
        ]
        if rows and self.is_ranked:
            days = {plan.day: rows[0].score} if plan.day else {}
            self.shell.profile.add(Records(scores={plan.mode: rows}, days=days))

    def _unfinished(self, replays: list[SplitReplay]) -> Unfinished:
        plan, game = self.plan, self.game
        details = {
            "ids": self.ids,
            "player": self.player,
            "aids": list(self.aids),
            "cleared": game.levels_cleared,
            "plan": [plan.party, plan.day, plan.practice, plan.invincible, plan.learn],
        }
        kind = self.chief_aid if plan.slot == "workshop" else plan.name
        label = f"{kind}: {'the ending' if self.over else game.shore_name}, {game.score:,} points"
        order = self.shell.saved.next_order()
        return Unfinished(self._name, plan.slot, label, order, details, replays)

    def _best(self) -> int:
        profile, plan = self.shell.profile, self.plan
        return profile.records.days.get(plan.day, 0) if plan.day else profile.best(plan.mode)
