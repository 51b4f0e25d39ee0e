"""What clearing a shore earns, and why it earned no more."""

from collections.abc import Sequence

from tideglass.app.profile.records import STARS, ShoreRecord
from tideglass.art.text import clock
from tideglass.game.game import Game


def record_of(game: Game, aids: Sequence[str]) -> ShoreRecord:
    if aids:
        return ShoreRecord(0, STARS[:1])
    earned = True, not game.shore_catches, game.shore_seconds < (game.par or 0)
    stars = tuple(star for star, won in zip(STARS, earned, strict=True) if won)
    return ShoreRecord(game.shore_score, stars)


def why_withheld(game: Game, aids: Sequence[str]) -> str:
    """Return "" if every star was earned."""
    if aids:
        return f"{aids[-1]}: such a game earns only the first star."
    _, never_caught, under_par = STARS
    stars, reasons = record_of(game, aids).stars, []
    if never_caught not in stars:
        times = {1: "once", 2: "twice"}.get(game.shore_catches, f"{game.shore_catches} times")
        reasons.append(f"Caught {times}.")
    if under_par not in stars and game.par:
        reasons.append(f"Took {clock(int(game.shore_seconds))}, and par is {clock(game.par)}.")
    return " ".join(reasons)
