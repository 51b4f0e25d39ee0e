"""Runs a game at its own rate, whatever the display's is."""


class Pacer:
    def __init__(self) -> None:
        # Starting halfway keeps a display of the same rate from jittering between 0 and 2 steps.
        self._owed = 0.5

    def frames(self, seconds: float, fps: float) -> int:
        """Return how many frames have fallen due."""
        whole, self._owed = divmod(self._owed + seconds * fps, 1)
        return int(whole)
