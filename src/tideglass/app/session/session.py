"""One sitting: a game for each player, whose turn it is, and keeping what they achieve."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from tideglass.app.profile.recordings import Unfinished
from tideglass.app.profile.records import STARS, Records, Score, ShoreRecord, is_id
from tideglass.app.profile.settings import UNSIGNED
from tideglass.app.session.aids import BOT, GENTLE_AIDS, OWN_BRAINS, aids_in
from tideglass.app.session.plan import PARTIES, Plan
from tideglass.app.session.seat import Seat
from tideglass.app.shell import Shell
from tideglass.errors import TideglassError
from tideglass.game.coast import COAST
from tideglass.game.game import Game
from tideglass.replay.timeline import Recording, Setup, Timeline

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
        self.best = self._best()
        for seat in seats:
            seat.timeline.invincible = plan.invincible

    @classmethod
    def new(cls, shell: Shell, plan: Plan) -> Session:
        seed = int(plan.day.replace("-", "")) if plan.day else shell.options.seed
        seed = shell.random_number() if seed is None else seed
        setup = Setup(plan.mode, plan.level, seed, plan.shore, plan.party == "versus")
        seats = []
        for _ in range(1 if plan.party == "solo" else 2):
            game_id = f"{plan.mode}-{shell.random_number():x}-{shell.random_number():x}"
            seats.append(Seat(Timeline(setup), game_id))
        return cls(shell, plan, seats, aids_in(plan, shell.profile.reached))

    @classmethod
    def resume(cls, shell: Shell, saved: Unfinished) -> Session:
        timelines = saved.timelines()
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
                session.player, session.begun = player, True
                return session
        raise TideglassError("the saved game is damaged")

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
    def over(self) -> bool:
        return all(seat.finished for seat in self.seats)

    @property
    def under_way(self) -> bool:
        return self.begun and not self.over

    @property
    def makes_progress(self) -> bool:
        return self.plan.mode == "coast" and all(aid in GENTLE_AIDS for aid in self.aids)

    @property
    def chief_aid(self) -> str:
        """The latest reason that the game is unranked. A bot that has handed over comes last."""
        present = [aid for aid in self.aids if aid != BOT or self.bot]
        return (present or self.aids or [""])[-1]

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
            seat.timeline.use_brains(brain_file.brains)
        self._credit(brain=source.name)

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
        earned = True, not game.shore_catches, game.shore_seconds < (game.par or 0)
        stars = tuple(star for star, won in zip(STARS, earned, strict=True) if won)
        record = ShoreRecord(0, stars[:1]) if self.aids else ShoreRecord(game.shore_score, stars)
        if self.makes_progress:
            self.shell.profile.add(Records(shores={COAST[game.level - 1].file_name: record}))
        return record

    def save(self) -> None:
        """Keep the scores, and with them the recordings that they came from."""
        if not self.begun:
            return
        shell, plan = self.shell, self.plan
        recordings = [seat.timeline.recording() for seat in self.seats]
        shell.host.record(recordings[self.player])
        entries = [None if self.aids else self._entry(seat) for seat in self.seats]
        if scores := [entry for entry in entries if entry]:
            days = {plan.day: scores[0].score} if plan.day else {}
            shell.profile.add(Records(scores={plan.mode: scores}, days=days))
        goes_on = not self.over and self.bot is None
        shell.saved.keep(recordings, entries, self._unfinished(recordings) if goes_on else None)
        if self.over:
            self.abandon()

    def abandon(self) -> None:
        """It will not be offered for continuing."""
        self.shell.saved.finish(self.seats[0].id)

    def close(self) -> None:
        self.save()
        self.begun = False
        if self.bot:
            self.use_bot(None)
        if self.brain_file:
            self.brain_file.close()

    def _entry(self, seat: Seat) -> Score | None:
        game = seat.timeline.game
        if game.score:
            seat.entry = Score(seat.id, UNSIGNED, game.score, game.level, self.shell.host.today())
        return seat.entry

    def _unfinished(self, recordings: list[Recording]) -> Unfinished:
        plan, game = self.plan, self.game
        details = {
            "ids": [seat.id for seat in self.seats],
            "player": self.player,
            "aids": list(self.aids),
            "cleared": game.levels_cleared,
            "plan": [plan.party, plan.day, plan.practice, plan.invincible, plan.learn],
        }
        kind = self.chief_aid if plan.slot == "workshop" else plan.name
        label = f"{kind}: {game.shore_name}, {game.score:,} points"
        return Unfinished(plan.slot, label, 0, details, recordings)

    def _best(self) -> int:
        profile, plan = self.shell.profile, self.plan
        return profile.records.days.get(plan.day, 0) if plan.day else profile.best(plan.mode)
