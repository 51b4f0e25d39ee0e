"""Turns what happens in the app into what a host should play."""

from tideglass.game.game import Game
from tideglass.sound import cues
from tideglass.sound.feeds import EffectFeed, MusicFeed
from tideglass.sound.music_mixer import Mood
from tideglass.sound.output import Sound


class Speaker:
    def __init__(self) -> None:
        self._music, self._effects = MusicFeed(), EffectFeed()
        self._tune: str | None = None
        self._game: Game | None = None
        self._load = 0
        self._hushed = False
        self._effects_were_on = False

    def effect(self, name: str) -> None:
        self._effects.ask_for(name)

    def hear(self, game: Game) -> None:
        """Call this after each frame of a game that is being played or watched."""
        if game.events:
            for name in cues.effects_of(game, self._load):
                self.effect(name)
        self._load = game.crab.load

    def play_along(self, game: Game) -> None:
        """Keep a game's music going for this frame."""
        self._tune, self._game = cues.piece_for(game), game

    def play_tune(self, name: str) -> None:
        """Keep "title", "interlude" or "ending" going for this frame."""
        self._tune, self._game = name, None

    def hush(self) -> None:
        """Cut off all that has been asked for so far."""
        self._hushed, self._tune = True, None
        self._effects.cancel()

    def take(self, seconds: float, music_volume: float, effects_volume: float) -> Sound:
        """Return the sound of a frame that came `seconds` after the last."""
        tune = self._tune if music_volume else None
        changes = self._hushed or tune != self._music.tune
        stop_music = changes and self._music.tune is not None
        stop_effects = self._effects_were_on and (self._hushed or not effects_volume)
        if changes:
            self._music.change_to(tune)
        if not effects_volume:
            self._effects.cancel()
        music = self._music.more(seconds, self._mood)
        samples, started = self._effects.new_samples(), self._effects.start(seconds)
        self._tune, self._hushed, self._effects_were_on = None, False, effects_volume > 0
        return Sound(
            stop_music, stop_effects, music, samples, started, music_volume, effects_volume
        )

    def _mood(self) -> Mood:
        return cues.mood_of(self._game) if self._game else cues.TUNE_MOODS[str(self._tune)]
