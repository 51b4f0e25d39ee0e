"""What the player is asked before a game in progress is ended, left or unranked."""

from collections.abc import Callable
from functools import partial
from typing import Final

from tideglass.app.session.aids import SLOWED
from tideglass.app.session.session import Session
from tideglass.app.ui.menu import Ask

UNRANKS: Final = "From here on, this game will not count for the top ten or for stars."

Go = Callable[[], object]


class PlayQuestions:
    """Where there is nothing to lose, each goes ahead unasked. `stop` halts the game to ask."""

    def __init__(self, session: Session, stop: Callable[[], None]) -> None:
        self._session, self._shell, self._stop = session, session.shell, stop

    def to_end(self, title: str, yes: str, go: Go) -> None:
        is_kept = self._session.is_ranked or self._shell.profile.score_of(self._session.seat.id)
        text = "This game will end." + " What you have scored is kept." * bool(is_kept)
        self._ask(self._session.under_way and not self._session.bot, title, text, yes, go)

    def to_leave(self, title: str, yes: str, go: Go) -> None:
        text = "This game will be saved, and you can continue it from the title."
        self._ask(self._session.under_way and not self._session.bot, title, text, yes, go)

    def to_unrank(self, title: str, yes: str, go: Go) -> None:
        self._ask(self._session.under_way and self._session.is_ranked, title, UNRANKS, yes, go)

    def to_slow(self, speed: int) -> None:
        session = self._session
        if session.over or not session.is_ranked:
            session.add_aid(SLOWED)
            return
        self._stop()
        session.declined_speed = speed
        title, slow = f"Play at {speed}% speed?", partial(session.add_aid, SLOWED)
        self._shell.push(Ask(self._shell, title, UNRANKS, "Slow it down", slow, "Keep full speed"))

    def _ask(self, needed: bool, title: str, text: str, yes: str, go: Go) -> None:
        if not needed:
            go()
            return
        self._stop()
        self._shell.push(Ask(self._shell, title, text, yes, go))
