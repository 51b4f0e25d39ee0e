"""One sitting: a board for each player, whose turn it is, and keeping their scores."""

from collections.abc import Mapping
from typing import NamedTuple

from wakka.app.profile_file import Score
from wakka.app.shell import Shell
from wakka.bots import Bot
from wakka.engine.codes import ROAMING
from wakka.engine.rules import Brain
from wakka.engine.sight import Sight
from wakka.game import Game
from wakka.replay.timeline import Assists, Setup, Timeline
from wakka.scripts.brain_file import BrainFile, is_for
from wakka.scripts.script import Script


class Practice(NamedTuple):
    level: int = 1
    invincible: bool = False


class Seat:
    def __init__(self, setup: Setup, score_id: str) -> None:
        self.timeline = Timeline(setup)
        self.score_id = score_id
        self.entry: Score | None = None
        """Its row in the table, as last saved."""


def try_out(brains: Mapping[str, Brain], game: Game) -> None:
    """Ask each brain once now, so that a mistake shows on saving and not at the next junction."""
    for view, ghost in zip(game.ghosts, game.state.ghosts, strict=True):
        if view.name in brains and ghost.place == ROAMING:
            brains[view.name](Sight(game.state, ghost))


class Session:
    """It stops counting for the table for good as soon as anything gives the player help."""

    def __init__(self, shell: Shell, players: int = 1, practice: Practice | None = None) -> None:
        self.shell = shell
        options = shell.options
        self.name = shell.game
        seed = shell.random_number() if options.seed is None else options.seed
        setup = Setup(self.name, practice.level if practice else options.level, seed, options.maze)
        self.seats = [
            Seat(setup, f"{self.name}-{shell.random_number():08x}{shell.random_number():08x}")
            for _ in range(players)
        ]
        self.player = 0
        self.timeline = self.seats[0].timeline
        """The board of the player whose turn it is."""
        self.practice = practice
        self.high_score = shell.profile.high_score(self.name)
        self.bot: Bot | None = options.bot(seed) if options.bot else None
        self.brain_file: BrainFile | None = None
        self.aid = ""
        """What keeps it out of the table, if anything does."""
        if practice:
            self.timeline.assists = Assists(practice.invincible)
        for applies, aid in (
            (options.bot, "BOT"),
            (practice, "PRACTICE"),
            (self.game.maze != self.game.rules.maze, "OTHER MAZE"),
            (options.level > 1, "LATE START"),
        ):
            if applies:
                self.unrank(aid)
        if options.brain and is_for(options.brain, self.game.rules):
            self.use_brain(options.brain)

    @property
    def game(self) -> Game:
        return self.timeline.game

    @property
    def over(self) -> bool:
        return self.timeline.game.phase == "over" and self._other().timeline.game.phase == "over"

    def _other(self) -> Seat:
        return self.seats[self.player - 1]

    def use_brain(self, script: Script) -> None:
        brain_file = BrainFile(script, self.game.rules)
        if self.game.frame:
            try_out(brain_file.spares, self.game)
        self.brain_file = brain_file
        self.unrank("OWN GHOSTS")
        for seat in self.seats:
            seat.timeline.use_brains(brain_file.brains, brain_file.spares)

    def unrank(self, aid: str) -> None:
        """What was scored without help stays in the table."""
        if not self.aid:
            self.save()
            self.aid = aid
            self.high_score = self.shell.profile.high_score(self.name)

    def pass_turn(self) -> bool:
        """Hand over to the other player if they have a life left. Say whether that happened."""
        other = self._other()
        if other.timeline is self.timeline or other.timeline.game.phase == "over":
            return False
        self.player, self.timeline = self.seats.index(other), other.timeline
        return True

    def save_scores(self) -> None:
        if self.aid:
            return
        shell = self.shell
        for seat in self.seats:
            game, old = seat.timeline.game, seat.entry
            if game.score and (old is None or (old.score, old.level) != (game.score, game.level)):
                initials = shell.settings.initials if old is None else old.initials
                today = shell.host.today()
                seat.entry = Score(seat.score_id, initials, game.score, game.level, today)
                shell.profile.enter(self.name, seat.entry)

    def save(self) -> None:
        """Keep the scores and the replays as they stand."""
        self.save_scores()
        for seat in sorted(self.seats, key=lambda seat: seat is self.seats[self.player]):
            game = seat.timeline.game
            if game.frame:
                recording = seat.timeline.recording()
                self.shell.host.record(recording)
                # A false start must not replace the last game.
                if game.score or game.state.pacman.walked or game.phase == "over":
                    self.shell.profile.keep_replay(recording, None if self.aid else seat.entry)

    def record_holders(self) -> list[tuple[int, Score]]:
        """Return the players whose scores are in the table, each with their row."""
        table = self.shell.profile.table(self.name)
        return [
            (player, seat.entry)
            for player, seat in enumerate(self.seats)
            if seat.entry and seat.entry in table
        ]
