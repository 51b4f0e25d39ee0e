"""The end of a game: each player's score, and what to do next."""

from collections.abc import Callable
from functools import partial

from tideglass.app.cutscenes.vignettes import draw_on_beach
from tideglass.app.host import Share
from tideglass.app.input.presses import Press
from tideglass.app.screens.watch.replay_viewer import watch
from tideglass.app.session.plan import Plan
from tideglass.app.session.seat import Seat
from tideglass.app.session.session import Session
from tideglass.app.shell import Shell
from tideglass.app.ui.menu import Menu
from tideglass.app.ui.menu_item import Item
from tideglass.app.ui.phrases import PLAYERS
from tideglass.art.faces import Mood
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect
from tideglass.replay.file import SUFFIX, write_replay
from tideglass.replay.timeline import Timeline


class Results(Menu):
    picture_height = 120

    def __init__(self, shell: Shell, session: Session, play: Callable[[Plan], None]) -> None:
        super().__init__(shell)
        self.session, self.play = session, play
        self.games = games = [seat.timeline.game for seat in session.seats]
        if len(games) == 1 and session.seat.is_too_long:
            self.title = "Time for bed"
        elif len(games) == 1:
            self.title = "Home and dry!" if games[0].lives else "Out of shells"
        elif games[0].score == games[1].score:
            self.title = "A draw"
        else:
            self.title = f"{PLAYERS[games[1].score > games[0].score]} wins"

    def update(self, seconds: float) -> None:
        if self.session.ending_is_due:
            self.session.ending_is_due = False
            self.session.save()

    def text(self) -> list[str]:
        if len(self.games) > 1:
            return [f"{who}: {each.score:,}" for who, each in zip(PLAYERS, self.games, strict=True)]
        return [self._result(), *(["Your best yet!"] if self.session.is_best_yet else [])]

    def draw_picture(self, canvas: Canvas, area: Rect) -> None:
        games, cast = self.games, list[tuple[str, Mood]]()
        if games[1:]:
            best = max(game.score for game in games)
            cast = [("tuck", "glad" if game.score == best else "sad") for game in games]
        else:
            cast = [("tuck", "glad")] if games[0].lives else [("bare", "sad"), ("gull", "glad")]
        draw_on_beach(canvas, area, cast)

    def items(self) -> list[Item]:
        session, plan, game = self.session, self.session.plan, self.games[0]
        fresh = plan._replace(seed=None, level=1 if plan.mode == "drift" else plan.level)
        fresh = fresh._replace(day=plan.day and self.shell.host.today())
        fresh = plan if isinstance(plan.race, Timeline) else fresh
        again = Item("Play again", partial(self.play, fresh), icon="play")
        retry = Item("Try this shore again", partial(self.play, session.retry_plan()), icon="again")
        if plan.party != "solo" or game.lives:
            items = [again]
        else:
            items = [again, retry] if plan.mode == "drift" else [retry]
        if plan.day:
            items.append(Item("Copy the result", self._copy, icon="copy"))
        for who, seat in zip(PLAYERS, session.seats, strict=False):
            label = f"Watch {who.lower()}" if len(session.seats) > 1 else "Watch the replay"
            items.append(Item(label, partial(self._watch, seat), icon="eye"))
        return [*items, Item("Leave", self.shell.pop_to, icon="home")]

    def handle(self, press: Press) -> None:
        if press.action in ("back", "cancel"):
            self.shell.pop_to()
        elif press.action == "restart":
            self.play(self.session.retry_plan())
        else:
            super().handle(press)

    def _result(self) -> str:
        game = self.games[0]
        shores = "shore" if game.levels_cleared == 1 else "shores"
        return f"{game.score:,} points, {game.levels_cleared} {shores} cleared"

    def _copy(self) -> None:
        aids = "".join(f" ({aid.lower()})" for aid in self.session.aids)
        text = f"Tideglass, drift of {self.session.plan.day}: {self._result()}{aids}"
        self.shell.requests.append(Share("replay", *self._replay(self.session.seat), text))

    def _watch(self, seat: Seat) -> None:
        name, text = self._replay(seat)
        watch(self.shell, text, name, self.play)

    def _replay(self, seat: Seat) -> tuple[str, str]:
        """Return its name and its text."""
        day = self.session.plan.day
        name = f"drift-{day}" if day else "game"
        return name + SUFFIX, write_replay(seat.timeline.recording())
