"""One player's part in a sitting."""

from tideglass.app.profile.records import Score
from tideglass.replay.timeline import Timeline


class Seat:
    def __init__(self, timeline: Timeline, game_id: str) -> None:
        self.timeline = timeline
        self.id = game_id
        self.entry: Score | None = None
        """Its row in the table, as last saved."""

    @property
    def finished(self) -> bool:
        game = self.timeline.game
        won_round = self.timeline.setup.versus and game.phase == "ready" and game.levels_cleared > 0
        return game.phase == "over" or won_round
