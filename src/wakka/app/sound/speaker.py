"""Which sounds a game calls for. One-shots follow its events; the loop follows its state."""

from typing import Final

from wakka.app.scene import FROZEN_SHARE
from wakka.app.sound.tunes import SIRENS
from wakka.engine import codes
from wakka.events import Event
from wakka.game import Game

_CUES: Final = {
    Event.PELLET: "pellet",
    Event.GHOST_EATEN: "ghost",
    Event.FRUIT_EATEN: "fruit",
    Event.EXTRA_LIFE: "extra life",
    Event.CLEARED: "cleared",
}


class Speaker:
    """Collects one frame's requests for the host."""

    def __init__(self) -> None:
        self.sounds: list[str] = []
        self.loop: str | None = None
        self.hush = False
        """Whether to cut off the sounds that are already playing."""

    def play(self, name: str) -> None:
        if name not in self.sounds:
            self.sounds.append(name)

    def silence(self) -> None:
        self.sounds, self.loop, self.hush = [], None, True

    def hear_step(self, game: Game) -> None:
        """Call this after each step of a game that is being played or watched."""
        state = game.state
        pauses = state.rules.pauses
        if state.frame == 1:
            self.play("start" if pauses.first_ready else "choose")
        for event in game.events:
            if event is Event.DOT:
                self.play(f"munch{state.food_left % 2}")
            elif event in _CUES:
                self.play(_CUES[event])
            elif event is Event.CAUGHT and not pauses.dying and Event.CLEARED not in game.events:
                self.play("death")
        folds_at = round(pauses.dying * (1 - FROZEN_SHARE))
        if state.phase == codes.DYING and state.pause_left == folds_at:
            self.play("death")

    def hum(self, game: Game) -> None:
        """Keep the game's background sound going for this frame."""
        state = game.state
        if state.phase not in (codes.PLAYING, codes.GHOST_EATEN):
            return
        if state.eyes:
            self.loop = "eyes"
        elif state.fright > 1:
            self.loop = "fright"
        else:
            eaten = 1 - int(state.food_left) / int(state.board.total_food)
            self.loop = f"siren{min(int(eaten**1.5 * SIRENS), SIRENS - 1)}"
